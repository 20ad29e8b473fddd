"""Dictionaries

Look things up by name: score Scrabble tiles, write in code, count letters, and find the biggest families of
anagrams in English.

Order: 50
Data: words.txt

Example:
    points = {"c": 3, "a": 1}
    points["t"] = 1
    points["c"] = points["c"] * 2
    for letter in points:
        print(letter, points[letter])
    print("t" in points, "z" in points)
"""


def tile_score(word, values):
    """Score the tiles

    A dictionary pairs each key with a value. In this one, the keys are letters and the values are points:

        values = {"c": 3, "a": 1, "t": 1}

    Square brackets look a key up, so `values["c"]` is 3.

    Write `tile_score(word, values)`. It returns the points for all the letters of the word, added up. Every
    letter is in the dictionary. Scrabble has other values in other languages, so use the ones you are given.

    Hint: Go through the letters of the word, and keep a running total.
    Hint: A key can be in a variable. `values[letter]` has no quotes, because `letter` is a variable.

    >>> tile_score("cat", {"c": 3, "a": 1, "t": 1})
    5
    >>> tile_score("zoo", {"o": 1, "x": 8, "z": 10})
    12
    """
    score = 0
    for letter in word:
        score += values[letter]
    return score


def encipher(message, swaps):
    """A secret alphabet

    A dictionary can hold a secret code. `{"a": "x", "t": "q"}` says to write x for a, and q for t.

    Looking up a key that is not there stops the program with a `KeyError`. So ask first: `"a" in swaps` is
    `True` if `"a"` is one of the keys.

    Write `encipher(message, swaps)`. It returns the message with each letter swapped once, as the dictionary
    says. Anything that is not a key, such as a space, stays as it is.

    Hint: Start with an empty string, and add one character to it for each character of the message.
    Hint: There are two things that you might add, so you need `if` and `else`.

    >>> encipher("a cat", {"a": "x", "t": "q"})
    'x cxq'
    >>> encipher("noon", {"n": "o", "o": "n"})
    'onno'
    """
    secret = ""
    for letter in message:
        if letter in swaps:
            secret += swaps[letter]
        else:
            secret += letter
    return secret


def letter_counts(text):
    """Count the letters

    `counts = {}` makes an empty dictionary. Then `counts["b"] = 1` puts in the key `"b"`, and gives it a
    value. Once a key is there, its value can be changed like any variable.

    Write `letter_counts(text)`. The text has only small letters and spaces. Return a dictionary that says how
    often each letter is there. Leave out spaces, and letters that are not in the text. The keys may be in any
    order, and a text with no letters gives `{}`.

    Hint: Think of a tally chart. What do you do the first time that you meet a letter? And the next time?
    Hint: `letter in counts` tells you whether you have met it before.
    Hint: `counts[letter] += 1` works only if the key is there already.

    >>> letter_counts("banana")
    {'b': 1, 'a': 3, 'n': 2}
    >>> letter_counts("to do")
    {'t': 1, 'o': 2, 'd': 1}
    """
    counts = {}
    for letter in text:
        if letter in counts:
            counts[letter] += 1
        elif letter != " ":
            counts[letter] = 1
    return counts


def commonest_letter(text):
    """The commonest letter

    Code breakers start by counting. The commonest letter in a long secret message usually stands for e.

    `for letter in counts:` goes through a dictionary’s keys. `for letter in sorted(counts):` goes through
    them from A to Z.

    Write `commonest_letter(text)`. The text has small letters, at least one, and perhaps spaces. Return the
    letter that is there most often. If there is a tie, return the one that comes first in the alphabet.

    Hint: Your `letter_counts` can do the counting.
    Hint: Remember two things as you go: the best letter so far, and its count.
    Hint: If you go from A to Z, should a letter that only equals the best take its place?

    >>> commonest_letter("phhw ph khuh")
    'h'
    >>> commonest_letter("toot")
    'o'
    """
    counts = letter_counts(text)
    most = 0
    for letter in sorted(counts):
        if counts[letter] > most:
            most = counts[letter]
            best = letter
    return best


def anagram_families(words):
    """Anagram families

    Anagrams have the same letters, so they look alike once their letters are sorted: `tea` and `eat` both
    become `aet`. In Python, that is `"".join(sorted(word))`. Call it the word’s family name.

    A dictionary’s values can be lists. If `families["aet"]` is a list, `families["aet"].append("tea")` adds
    to it.

    Write `anagram_families(words)`. It is given a list of different words. Return a dictionary with the
    family names as its keys. Each value is a list of that family’s words, in the order they were given. A
    word with no anagrams is a family of one, and no words give `{}`.

    Hint: This is like counting letters, with a list in place of each count.
    Hint: The first time that you meet a family name, it needs a new list.

    >>> anagram_families(["tea", "dog", "eat"])
    {'aet': ['tea', 'eat'], 'dgo': ['dog']}
    >>> anagram_families(["to", "too"])
    {'ot': ['to'], 'oot': ['too']}
    """
    families = {}
    for word in words:
        name = "".join(sorted(word))
        if name not in families:
            families[name] = []
        families[name].append(word)
    return families


def big_families():
    """The biggest families in English

    The starter asks for a number, and makes a list of all the words in the file `words.txt`. You will learn
    how that works in the next set.

    Print every anagram family that has at least that many words. Give each family a line, with spaces
    between its words. Keep the order that `anagram_families` gives: a dictionary remembers the order in which
    its keys went in. If no family is big enough, print nothing.

    Then run it on the full word list, and type 6. Can you find the biggest family of all?

    Hint: Call `anagram_families` once, and then go through the keys of what it returns.
    Hint: A family’s size is the length of its list, not of its name.
    Hint: `" ".join(["tea", "eat"])` is `"tea eat"`.

    Starter:
        size = int(input("At least how many words? "))
        with open("words.txt") as file:
            words = file.read().split()

        # Print the families that are big enough.

    Input: 2
    File words.txt:
        act
        ate
        cat
        dog
        eat
        tea
    Output:
        act cat
        ate eat tea
    """
    size = int(input("At least how many words? "))
    with open("words.txt") as file:
        words = file.read().split()
    families = anagram_families(words)
    for name in families:
        if len(families[name]) >= size:
            print(" ".join(families[name]))


def could_stand_for(code, word):
    """Crack a code word

    In a code word puzzle, each code letter always stands for the same real letter, and no two code letters
    stand for the same one. So `xqqz` could be `moon`. It could not be `main`, where q would be both a and i.
    Nor could it be `noon`, where x and z would both be n. A letter may stand for itself.

    Write `could_stand_for(code, word)`. It returns `True` if the code could stand for the word, and `False`
    if not. The two may have different lengths, and then it could not.

    Hint: Go through the places. Keep a dictionary of what each code letter has stood for so far.
    Hint: A code letter that you have met before must mean what it meant then. What must be true of a new one?
    Hint: `letter in meanings.values()` looks among a dictionary’s values, and not its keys.

    Extension: yes

    >>> could_stand_for("xqqz", "moon")
    True
    >>> could_stand_for("xqqz", "main")
    False
    >>> could_stand_for("xqqz", "noon")
    False
    """
    if len(code) != len(word):
        return False
    meanings = {}
    for place in range(len(code)):
        if code[place] not in meanings:
            if word[place] in meanings.values():
                return False
            meanings[code[place]] = word[place]
        elif meanings[code[place]] != word[place]:
            return False
    return True


# Inputs

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
WORDS = """
    a at to be cat dog zoo bee egg fox jam moon noon deed book tree quiz frog toot jazz kiwi apple llama
    zebra puppy pizza level otter banana rabbit pepper
""".split()
FAMILIES = [
    ["on", "no"],
    ["to", "too"],  # the same letters, but not as often
    ["act", "cat"],
    ["tea", "eat", "ate"],
    ["top", "pot", "opt", "toot"],
    ["stop", "post", "spot", "tops", "stoop"],
    ["lemon", "melon"],
    ["heart", "earth"],
    ["listen", "silent", "tinsel"],
]


def some_text(random):
    return " ".join(random.choice(WORDS) for _ in range(random.randint(1, 3)))


def some_anagrams(random):
    pool = [word for family in random.sample(FAMILIES, random.randint(1, 3)) for word in family]
    return random.sample(pool, random.randint(1, len(pool)))


def tile_score_input(random):
    word = random.choice(WORDS)
    letters = sorted(set(word + random.choice(["", "s", "ex"])))
    return word, {letter: random.choice([1, 2, 3, 4, 5, 8, 10]) for letter in letters}


def encipher_input(random):
    message = some_text(random)
    letters = sorted(set(message) - {" "})
    keys = random.sample(letters, random.randint(1, min(4, len(letters))))
    return message, dict(zip(keys, random.sample(sorted({*letters, *"wxyz"}), len(keys)), strict=True))


def letter_counts_input(random):
    return (some_text(random),)


def letter_counts_cases():
    return [("",), (" ",)]


commonest_letter_input = letter_counts_input


def commonest_letter_cases():
    return [("z",), ("a b c",), ("ba",), ("ab",), ("buzz",)]


def anagram_families_input(random):
    return (some_anagrams(random),)


def anagram_families_cases():
    return [([],)]


def big_families_input(random):
    words = sorted(some_anagrams(random))
    return {"input": str(random.randint(1, 3)), "words.txt": "".join(f"{word}\n" for word in words)}


def could_stand_for_input(random):
    word = random.choice(WORDS)
    like = random.choice([word, random.choice([other for other in WORDS if len(other) == len(word)])])
    shift = random.randint(0, 25)
    return "".join(ALPHABET[(ALPHABET.index(letter) + shift) % 26] for letter in like), word


def could_stand_for_cases():
    return [("xy", "cat"), ("xyz", "at"), ("xxy", "bee"), ("xyxy", "noon"), ("on", "no"), ("xx", "at")]


# Known mistakes in scoring


def tile_score_wrong_only_the_first_letter(word, values):
    """Only the first letter is scored. Is `return` inside the loop?"""
    return values[word[0]]


def tile_score_wrong_only_the_last_letter(word, values):
    """Only the last letter is scored. `=` replaces the score, and `+=` adds to it. Set it to 0 only once,
    before the loop.
    """
    return values[word[-1]]


def tile_score_wrong_whole_dictionary_added(word, values):
    """You add up the whole dictionary. Loop through the word, and look up each of its letters."""
    return sum(values.values())


def tile_score_wrong_repeats_scored_once(word, values):
    """A letter that is there twice is scored only once. Loop through the word, and not the dictionary."""
    return sum(values[letter] for letter in values if letter in word)


# Known mistakes in writing in code


def encipher_wrong_other_characters_lost(message, swaps):
    """Characters that are not keys go missing. Add an `else` that keeps them."""
    return "".join(swaps.get(letter, "") for letter in message)


def encipher_wrong_missing_key(message, swaps):
    """Your code looks up characters that are not keys. Ask with `in` before you look one up."""
    return "".join(swaps[letter] for letter in message)


def encipher_wrong_swapped_twice(message, swaps):
    """Some letters are swapped, and then swapped again. `replace` cannot tell old letters from new ones.
    Build a new string, a character at a time.
    """
    for letter in swaps:
        message = message.replace(letter, swaps[letter])
    return message


def encipher_wrong_old_letter_kept_too(message, swaps):
    """The old letter is added as well as the new one. Put that line under an `else`."""
    return "".join(swaps.get(letter, "") + letter for letter in message)


def encipher_wrong_only_the_first_letter(message, swaps):
    """Only the first character comes back. Is `return` inside the loop?"""
    return encipher(message[:1], swaps)


# Known mistakes in counting


def letter_counts_wrong_spaces_counted(text):
    """Spaces are counted as if they were letters. Leave them out."""
    return {letter: text.count(letter) for letter in text}


def letter_counts_wrong_counts_start_at_0(text):
    """Every count is one too low. When you first meet a letter, you have seen it once already."""
    return {letter: count - 1 for letter, count in letter_counts(text).items()}


def letter_counts_wrong_counts_start_at_2(text):
    """Every count is one too high. Is a new letter set to 1, and then raised as well?"""
    return {letter: count + 1 for letter, count in letter_counts(text).items()}


def letter_counts_wrong_always_1(text):
    """Every count stays at 1. If the letter is a key already, add to its value. Write `+= 1`, not `=+ 1`."""
    return dict.fromkeys(letter_counts(text), 1)


def letter_counts_wrong_key_never_put_in(text):
    """`+= 1` needs a value to add to. If the letter is not a key yet, put it in with `=`."""
    counts = {}
    for letter in text.replace(" ", ""):
        counts[letter] += 1
    return counts


def commonest_letter_wrong_tie_to_the_first_seen(text):
    """A tie goes to the letter that is first in the text. Go through the letters from A to Z."""
    counts = letter_counts(text)
    return max(counts, key=counts.get)


def commonest_letter_wrong_tie_to_the_last(text):
    """A tie goes to the letter that is last in the alphabet. With `>=`, an equal count takes over."""
    counts = letter_counts(text)
    return max(sorted(counts, reverse=True), key=counts.get)


def commonest_letter_wrong_count_returned(text):
    """You return the highest count. Return the letter that has it."""
    return max(letter_counts(text).values())


def commonest_letter_wrong_last_in_the_alphabet(text):
    """You get the letter that is last in the alphabet. Compare the counts, and when one is better, remember
    the count as well as the letter.
    """
    return max(letter_counts(text))


# Known mistakes in families


def anagram_families_wrong_only_the_last_word(words):
    """Each family keeps only its last word. Make a new list only if the name is not a key yet."""
    return {name: family[-1:] for name, family in anagram_families(words).items()}


def anagram_families_wrong_first_word_lost(words):
    """Each family loses its first word. After you make a new list, that word must go in it too."""
    return {name: family[1:] for name, family in anagram_families(words).items()}


def anagram_families_wrong_words_in_place_of_lists(words):
    """Each value is one word, and it should be a list of words. `[word]` is a list with one word in it."""
    return {name: family[-1] for name, family in anagram_families(words).items()}


def big_families_wrong_exact_size_left_out():
    """Families of exactly that size are left out. “At least” is `>=`."""
    size = int(input())
    with open("words.txt") as file:
        for family in anagram_families(file.read().split()).values():
            if len(family) > size:
                print(" ".join(family))


def big_families_wrong_only_the_exact_size():
    """Only families of exactly that size are printed. Bigger ones count too."""
    size = int(input())
    with open("words.txt") as file:
        for family in anagram_families(file.read().split()).values():
            if len(family) == size:
                print(" ".join(family))


def big_families_wrong_name_measured():
    """You measure the family’s name. Look the name up, and measure its list of words."""
    size = int(input())
    with open("words.txt") as file:
        for name, family in anagram_families(file.read().split()).items():
            if len(name) >= size:
                print(" ".join(family))


# Known mistakes in code words


def could_stand_for_wrong_letter_shared(code, word):
    """Two code letters are allowed to stand for the same real letter. Before you give a new code letter its
    meaning, check that no other has it.
    """
    return len(code) == len(word) and len(set(zip(code, word, strict=True))) == len(set(code))


def could_stand_for_wrong_meaning_changes(code, word):
    """One code letter is allowed to stand for two real letters. Check it against what it meant before."""
    return len(code) == len(word) and len(set(zip(code, word, strict=True))) == len(set(word))


def could_stand_for_wrong_only_different_letters_counted(code, word):
    """Having as many different letters is not enough. The repeats must be in the same places."""
    return len(code) == len(word) and len(set(code)) == len(set(word))


def could_stand_for_wrong_lengths_not_compared(code, word):
    """The code and the word may have different lengths. Check that first."""
    return could_stand_for(code, "".join(word[place] for place in range(len(code))))


def could_stand_for_wrong_only_counts_compared(code, word):
    """It is not enough for two letters to come equally often. They must come in the same places."""
    return [code.count(letter) for letter in code] == [word.count(letter) for letter in word]
