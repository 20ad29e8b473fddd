r"""Files

Give your programs tens of thousands of words to work with, and build a spelling checker and a crossword
helper.

Order: 55
Data: words.txt

Example:
    with open("pets.txt", "w") as file:
        file.write("cat\nhorse\n")

    with open("pets.txt") as file:
        for line in file:
            word = line.strip()
            print(word, len(line), len(word))
"""


def count_words():
    """How many words?

    A program can read a file. This one opens `words.txt`, and prints its lines one at a time:

        with open("words.txt") as file:
            for line in file:
                print(line)

    The file has one word on each line, and no empty lines. Write a program that prints how many words it has.

    Check uses tiny files, so that you can see what went wrong. Run your program on the full word list too.

    Hint: Start a count at 0, before the loop.
    Hint: Print once, after the loop. Which lines should be indented, and how far?

    File words.txt:
        ant
        bee
        camel
    Output: 3
    """
    count = 0
    with open("words.txt") as file:
        for line in file:
            count += 1
    print(count)


def words_of_length():
    """Words of one length

    Each line of a file ends with a character that you cannot see, which means “new line”. So the line that
    holds `cat` has a length of 4! `line.strip()` gives you the word without it.

    Ask for a number, and use `int` on it as you did for Caesar’s shift. Print every word in `words.txt` that
    has exactly that many letters, each on its own line and in the file’s order. If there are none, print
    nothing.

    Hint: `input` gives a string, and a string never equals a number. So write `int(input(…))`.
    Hint: `line.strip()` does not change `line`. Keep what it gives you in a variable, and measure that.

    Input: 3
    File words.txt:
        ant
        bear
        cat
        ox
    Output:
        ant
        cat
    """
    length = int(input("How many letters? "))
    with open("words.txt") as file:
        for line in file:
            word = line.strip()
            if len(word) == length:
                print(word)


def longest_in_file():
    """The longest word

    What is the longest word in the list? Guess its length before you find out.

    Write a program that prints the longest word in `words.txt`. If there is a tie, print the one that comes
    first in the file. There is always at least one word.

    Hint: Keep the longest word so far in a variable. What could it be before you have read any?
    Hint: `>` between two words asks which is later in the alphabet. Compare their lengths.

    File words.txt:
        ant
        camel
        tiger
        yak
    Output: camel
    """
    longest = ""
    with open("words.txt") as file:
        for line in file:
            word = line.strip()
            if len(word) > len(longest):
                longest = word
    print(longest)


def spell_checker():
    """A spelling checker

    A loop can go through an open file only once. To use the words again and again, keep them in a list.
    `file.read()` gives the whole file as one string, and `.split()` cuts a string into a list of its words.

    Ask for a sentence, which has only small letters and spaces. Print each of its words that is not in
    `words.txt`, on its own line and in the sentence’s order. A word that is wrong twice is printed twice. If
    every word is right, print nothing.

    Hint: You need two lists: the words of the file, and the words of the sentence.
    Hint: Loop through the sentence’s words. `not in` asks whether something is missing from a list.

    Input: the kat sat on teh mat
    File words.txt:
        cat
        mat
        on
        sat
        the
    Output:
        kat
        teh
    """
    sentence = input("Sentence: ")
    with open("words.txt") as file:
        words = file.read().split()
    for word in sentence.split():
        if word not in words:
            print(word)


def matches_clue(word, pattern):
    """Does it fit the squares?

    In a crossword you often know some letters already. The pattern `c?t` means three squares: c, then any
    letter, then t.

    Write `matches_clue(word, pattern)`. It returns `True` if the word fits the pattern, and `False` if not.
    To fit, it must be just as long, and have each known letter in the right place. This task needs no file.

    Hint: Deal with the lengths first. Then you can look at the same place in both strings safely.
    Hint: `for place in range(len(word)):` lets you compare `word[place]` with `pattern[place]`.
    Hint: One wrong letter is enough to say no. When can you be sure of yes?

    >>> matches_clue("cat", "c?t")
    True
    >>> matches_clue("cap", "c?t")
    False
    >>> matches_clue("cats", "c?t")
    False
    """
    if len(word) != len(pattern):
        return False
    for place in range(len(word)):
        if pattern[place] != "?" and pattern[place] != word[place]:
            return False
    return True


def crossword_helper():
    """A crossword helper

    A function that returns `True` or `False` can be the whole test of an `if`, as in
    `if matches_clue("cat", "c?t"):`.

    Ask for a pattern, such as `c?t`. Print every word in `words.txt` that fits it, each on its own line and
    in the file’s order. If no word fits, print `No words fit`.

    Then run it on the full word list. Try `?y?h??`, or a crossword that someone is stuck on.

    Hint: Your `matches_clue` can test each word. Has the word lost its line end?
    Hint: You know that nothing fits only after the loop. Keep a count, or a variable that becomes `True`.

    Input: c?t
    File words.txt:
        cat
        coat
        cup
        cut
    Output:
        cat
        cut

    Input: z??
    File words.txt:
        cat
        zero
    Output: No words fit
    """
    pattern = input("Pattern: ")
    found = 0
    with open("words.txt") as file:
        for line in file:
            word = line.strip()
            if matches_clue(word, pattern):
                print(word)
                found += 1
    if found == 0:
        print("No words fit")


def hidden_words():
    """Hidden in the clue

    A cryptic crossword can hide its answer across the gaps in a clue. There is an animal in `he came late`:
    take out the spaces, and you can see `camel`.

    Ask for a clue, which has only small letters and spaces. Print each word in `words.txt` that has four
    letters or more and is hidden across at least one gap. Leave out any word that can be seen in the clue
    with its spaces still in, such as `came`. Print each once, on its own line and in the file’s order. If
    there are none, print nothing.

    Hint: `"a b".replace(" ", "")` is `"ab"`.
    Hint: `in` can look for a whole word inside a string. Which string must it be in, and which must it not?

    Extension: yes

    Input: he came late
    File words.txt:
        came
        camel
        eel
        elate
        tale
    Output:
        camel
        elate
    """
    clue = input("Clue: ")
    joined = clue.replace(" ", "")
    with open("words.txt") as file:
        for line in file:
            word = line.strip()
            if len(word) >= 4 and word in joined and word not in clue:
                print(word)


# Inputs

ANIMALS = "ox ant bee cat yak bear frog wolf camel tiger zebra badger rabbit dolphin penguin".split()
ALIKE = "at cat cut cot cap cup act bat hat cats coat cart boat book cook look moon noon chat".split()
SENTENCES = [
    "a cat",
    "the cat sat",
    "we like the hen",
    "he has an ant",
    "to be or not to be",
    "it is his hat",
]
CLUES = {  # with words that are hidden, too short, in plain sight or absent
    "be art": "bear art ear rate",
    "he came late": "camel elate came late eel tale",
    "grab bits": "rabbit grab bits rabbi bit crab",
    "go at once": "goat once ton atone tone",
    "lazy amaze brands": "zebra maze bran lazy ran band",
    "a hot terrier": "otter hotter hot tree",
    "go at a goat": "goat tag toga",
    "see all sea lions": "seal lion ions all eel",
    "be art be art": "bear beat ear",
}


def word_file(words):
    return "".join(f"{word}\n" for word in sorted(words))


def some_animals(random):
    return random.sample(ANIMALS, random.randint(1, 7))


def pattern_from(random, word):
    return "".join(random.choice([letter, "?"]) for letter in word)


def count_words_input(random):
    return {"words.txt": word_file(some_animals(random))}


def words_of_length_input(random):
    words = some_animals(random)
    length = len(random.choice(words)) + random.choice([0, 0, 0, 1])
    return {"input": str(length), "words.txt": word_file(words)}


def words_of_length_cases():
    return [{"input": "10", "words.txt": word_file(["a", "chimpanzee", "crocodile"])}]


longest_in_file_input = count_words_input


def spell_checker_input(random):
    right = random.choice(SENTENCES).split()
    typed = [random.choice([word, word, word[::-1], word[1:] or word, word + word[-1]]) for word in right]
    return {"input": " ".join(typed), "words.txt": word_file(set(right))}


def spell_checker_cases():
    return [{"input": "teh teh", "words.txt": "the\n"}, {"input": "ca", "words.txt": "cat\n"}]


def matches_clue_input(random):
    word = random.choice(ALIKE)
    as_long = [other for other in ALIKE if len(other) == len(word)]
    return word, pattern_from(random, random.choice(random.choice([[word], as_long, as_long, ALIKE])))


def matches_clue_cases():
    pairs = "at,??? cat,?? cat,cat act,ca? cat,b?t noon,n??k"
    return [tuple(pair.split(",")) for pair in pairs.split()]


def crossword_helper_input(random):
    words = random.sample(ALIKE, random.randint(1, 8))
    pattern = pattern_from(random, random.choice(random.choice([words, words, ALIKE])))
    return {"input": pattern, "words.txt": word_file(words)}


def hidden_words_input(random):
    clue = random.choice(list(CLUES))
    words = CLUES[clue].split()
    return {"input": clue, "words.txt": word_file(random.sample(words, random.randint(1, len(words))))}


# Known mistakes in reading lines


def file_words():
    with open("words.txt") as file:
        return file.read().split()


def print_each(items):
    for item in items:
        print(item)


def count_words_wrong_characters_counted():
    """You count the characters in the file. Count its lines."""
    print(len(word_file(file_words())))


def count_words_wrong_one_too_many():
    """Your count is one too high. Does it start at 0? If you split the file at its line ends, there is an
    empty piece after the last.
    """
    print(len(file_words()) + 1)


def count_words_wrong_printed_in_the_loop():
    """The count is printed for every line. Move `print` to the left, so that it runs after the loop."""
    print_each(range(1, len(file_words()) + 1))


def count_words_wrong_always_1():
    """The count never gets past 1. Set it to 0 before the loop, not inside it, and add with `+=`."""
    print(1)


def words_of_length_wrong_line_end_counted():
    """Your words are a letter short, because the line end is being counted. Measure what `line.strip()`
    gives you.
    """
    length = int(input())
    print_each(word for word in file_words() if len(word) + 1 == length)


def words_of_length_wrong_line_end_printed():
    """There is an empty line after each word, because its line end is printed too. Print what
    `line.strip()` gives you.
    """
    length = int(input())
    print_each(word + "\n" for word in file_words() if len(word) == length)


def words_of_length_wrong_longer_words_too():
    """Longer words are printed too. The length must be exactly the number."""
    length = int(input())
    print_each(word for word in file_words() if len(word) >= length)


def longest_in_file_wrong_tie_to_the_last():
    """A tie goes to the last word. With `>=`, a word that is only as long takes over. So it does if you
    compare a line that still has its line end with a word that has not.
    """
    print(max(reversed(file_words()), key=len))


def longest_in_file_wrong_last_word():
    """You get the last word in the file. Do you print the longest so far, and change it only when a longer
    word beats it? Compare lengths, and not the words themselves.
    """
    print(file_words()[-1])


def longest_in_file_wrong_printed_in_the_loop():
    """You print every word that is the longest so far. Print once, after the loop."""
    longest = ""
    for word in file_words():
        if len(word) > len(longest):
            longest = word
            print(longest)


def longest_in_file_wrong_length_printed():
    """You print the length. Print the word itself."""
    print(max(len(word) for word in file_words()))


# Known mistakes in checking spelling


def spell_checker_wrong_file_not_split():
    """A part of a word, such as `ca` in `cat`, passes as right. `in` finds any part of a string, so split the
    file into a list first.
    """
    print_each(word for word in input().split() if word not in word_file(file_words()))


def spell_checker_wrong_every_word_printed():
    """Every word is printed, even the right ones. Print your list of the file’s words: is it empty, or do
    they still have their line ends?
    """
    print_each(input().split())


def spell_checker_wrong_right_words_printed():
    """You print the words that are right. Print those that are `not in` the list."""
    print_each(word for word in input().split() if word in file_words())


def spell_checker_wrong_file_read_twice():
    """Only the first word is checked properly. After one `read`, the file has nothing left to give. Read it
    once, before the loop.
    """
    first, *others = input().split()
    print_each(others if first in file_words() else [first, *others])


# Known mistakes in crosswords


def matches_clue_wrong_longer_words_fit(word, pattern):
    """A word that is too long is allowed to fit. Compare the two lengths first."""
    return matches_clue(word[: len(pattern)], pattern)


def matches_clue_wrong_lengths_not_compared(word, pattern, each="word"):
    """The word and the pattern may have different lengths. Compare them before your loop.

    Each: word pattern
    """
    places = range(len(word if each == "word" else pattern))
    return all(pattern[place] == "?" or pattern[place] == word[place] for place in places)


def matches_clue_wrong_only_the_first_place(word, pattern):
    """Only the first square is checked. Is `return True` inside the loop?"""
    return len(word) == len(pattern) and pattern[0] in ("?", word[0])


def matches_clue_wrong_only_the_last_place(word, pattern):
    """Only the last square decides. Once a letter is wrong, the answer is `False`, whatever comes after."""
    return len(word) == len(pattern) and pattern[-1] in ("?", word[-1])


def matches_clue_wrong_question_mark_as_a_letter(word, pattern):
    """A `?` is compared as if it were a letter. Any letter fits there."""
    return word == pattern


def matches_clue_wrong_places_ignored(word, pattern):
    """A known letter is allowed anywhere in the word. It must be in the same place."""
    return len(word) == len(pattern) and all(letter in word + "?" for letter in pattern)


def matches_clue_wrong_never_fits(word, pattern):
    """A place is wrong only if it is not `?` and its letters differ. Join those tests with `and`."""
    return False


def crossword_helper_wrong_line_end_kept():
    """The words still have their line ends, so each seems a letter longer. Use `strip` before you test it."""
    pattern = input()
    print_each([word for word in file_words() if matches_clue(word + "\n", pattern)] or ["No words fit"])


def crossword_helper_wrong_no_message():
    """When no word fits, nothing is printed. Print `No words fit` then."""
    pattern = input()
    print_each(word for word in file_words() if matches_clue(word, pattern))


def crossword_helper_wrong_message_in_the_loop():
    """`No words fit` is printed for each word that does not fit. Decide once, after the loop."""
    pattern = input()
    print_each(word if matches_clue(word, pattern) else "No words fit" for word in file_words())


def crossword_helper_wrong_message_every_time():
    """`No words fit` is printed even when some did. Remember whether you found any."""
    pattern = input()
    print_each([*(word for word in file_words() if matches_clue(word, pattern)), "No words fit"])


def crossword_helper_wrong_pattern_given_first():
    """`matches_clue` takes the word first, and then the pattern. Are yours the other way round?"""
    pattern = input()
    print_each([word for word in file_words() if matches_clue(pattern, word)] or ["No words fit"])


def hidden_words_wrong_words_in_plain_sight():
    """You also print words that can be seen with the spaces still in. Leave out any that is `in` the clue."""
    joined = input().replace(" ", "")
    print_each(word for word in file_words() if len(word) >= 4 and word in joined)


def hidden_words_wrong_parts_of_one_word():
    """You also print words that lie inside one word of the clue. Look in the clue itself, and not in a list
    of its words.
    """
    parts = input().split()
    print_each(
        word for word in file_words() if len(word) >= 4 and word in "".join(parts) and word not in parts
    )


def hidden_words_wrong_four_letters_left_out():
    """Words of exactly four letters are left out. “Four or more” is `>= 4`."""
    clue = input()
    hidden = [word for word in file_words() if word in clue.replace(" ", "") and word not in clue]
    print_each(word for word in hidden if len(word) > 4)


def hidden_words_wrong_short_words():
    """Words of three letters are printed too. Check the length, without the line end."""
    clue = input()
    print_each(word for word in file_words() if word in clue.replace(" ", "") and word not in clue)
