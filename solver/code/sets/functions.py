"""First Functions

Give a piece of code a name, and use it again and again. Build Wordle from small parts.

Order: 45

Example:
    def shout(word):
        return word.upper() + "!"

    print("start")
    print(shout("ha"))
    print(shout("ho") * 2)
"""

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
WORDS = "a on eye pot noon that wolf level kayak smart window drawer racecar rooster stressed".split()
PAIRS = """
    on no, on one, one on, cat act, cat cot, to too, too to, meet meat, loop polo, pool poll, tea tease,
    heart earth, lemon melon, lemon demon, dessert deserts, desert dessert, listen silent, below elbow
""".split(",")
PANGRAMS = [
    "the five boxing wizards jump quickly",
    "how vexingly quick daft zebras jump",
    "the quick brown fox jumps over the lazy dog",
]
# With no letter twice in a guess, the simple rule for yellow is also Wordle's own.
PLAIN_GUESSES = "crane react trace heart earth lemon melon stone notes tiger mouse plant cloud".split()
REPEATING = "apple paper sheep geese level hello llama otter robot speed erase eerie".split()


def reverse_word(word):
    """Your first function

    A function is a piece of code with a name. `def` makes one. It is given a value in its round brackets, and
    `return` hands an answer back. This prints haha:

        def double(word):
            return word + word

        print(double("ha"))

    Write `reverse_word(word)`. It returns the word backwards. It needs no `input` and no `print`: Check gives
    it a word, and looks at what it returns. Python shows a string in single quotes, so `'flow'` is the same
    as `"flow"`.

    Hint: You turned a word backwards before, with a slice that had a step of -1.
    Hint: Your line is indented under `def`, and starts with `return`.

    Starter:
        def reverse_word(word):
            # Change the line below.
            return word


        print(reverse_word("wolf"))

    >>> reverse_word("wolf")
    'flow'
    >>> reverse_word("stressed")
    'desserts'
    """
    return word[::-1]


def reverse_word_input(random):
    return (random.choice(WORDS),)


def reverse_word_wrong_not_turned(word):
    """The word comes back as it went in. A slice makes a copy, so put the slice itself after `return`."""
    return word


def reverse_word_wrong_one_colon(word):
    """With one colon, -1 says where to stop. A step comes after two colons."""
    return word[:-1]


def is_palindrome(word):
    """True or False

    A function can answer a question by returning `True` or `False`. They start with capitals, and have no
    quotes. A function can also call another one, and your `reverse_word` is here for you to use.

    Write `is_palindrome(word)`. It is given a word in small letters. It returns `True` if the word reads the
    same backwards, and `False` if it does not. Put your code in place of `pass`, a line that does nothing.

    Hint: `reverse_word(word)` gives you the word backwards. What should you compare that with?
    Hint: Use `if` and `else`, with a `return` under each.

    >>> is_palindrome("kayak")
    True
    >>> is_palindrome("window")
    False
    """
    if reverse_word(word) == word:
        return True
    else:
        return False


def is_palindrome_input(random):
    return (random.choice(WORDS),)


def is_palindrome_wrong_answers_in_quotes(word):
    """With quotes, `"True"` is just a string. Take the quotes off `True` and `False`."""
    return str(is_palindrome(word))


def is_palindrome_wrong_no_false(word):
    """For other words you return nothing, which Python calls `None`. Return `False` for them."""
    return is_palindrome(word) or None


def is_palindrome_wrong_only_the_ends(word):
    """You compare only the first and last letters. Compare the whole word with the whole word backwards."""
    return word[0] == word[-1]


def is_palindrome_wrong_never_true(word):
    """Compare the word with what `reverse_word(word)` returns. Without its brackets, it is never called."""
    return word == reverse_word


def is_anagram(first, second):
    """Anagrams

    A function can be given more than one value, with commas between them. And `sorted` works on a string too:
    `sorted("cab")` is `["a", "b", "c"]`.

    Two words are anagrams if they have just the same letters, the same number of times, in any order. Write
    `is_anagram(first, second)`. It is given two different words in small letters. It returns `True` if they
    are anagrams, and `False` if they are not.

    Hint: Print `sorted("lemon")` and `sorted("melon")`. What do you see?
    Hint: `==` can compare two lists.

    >>> is_anagram("lemon", "melon")
    True
    >>> is_anagram("pool", "poll")
    False
    """
    if sorted(first) == sorted(second):
        return True
    else:
        return False


def is_anagram_input(random):
    return tuple(random.choice(PAIRS).split())


def is_anagram_wrong_only_the_lengths(first, second):
    """You compare only the lengths. The letters must be the same too."""
    return len(first) == len(second)


def is_anagram_wrong_letters_only_looked_for(first, second):
    """You check that each letter is in the other word, but not how often. Try sorting the letters."""
    return all(letter in second for letter in first)


def is_anagram_wrong_repeats_not_counted(first, second):
    """pool and poll have the same length and use the same letters, but not as often. Try sorting them."""
    return len(first) == len(second) and all(letter in second for letter in first)


def is_anagram_wrong_never_true(first, second):
    """`sorted` does not change a word. It gives a new list, so compare the two lists that it gives."""
    return first == second


def is_anagram_wrong_one_letter_decides(first, second):
    """You return after looking at just one letter. Try sorting both words, and comparing them whole."""
    return first[0] in second


def is_anagram_wrong_only_the_first_words_letters(first, second):
    """You check the letters of the first word, but the second may have others too. Try sorting both."""
    return all(first.count(letter) == second.count(letter) for letter in first)


def is_pangram(sentence):
    """Every letter

    `return` ends a function at once, even in the middle of a loop. So you can stop as soon as you are sure of
    the answer, but you must not stop before.

    A pangram uses every letter from a to z. Write `is_pangram(sentence)`. It is given small letters and
    spaces. It returns `True` if all 26 letters are there, and `False` if any is missing.

    Hint: Loop through the alphabet, and not through the sentence.
    Hint: One missing letter is enough to say `False`. When can you be sure enough to say `True`?

    Starter:
        def is_pangram(sentence):
            alphabet = "abcdefghijklmnopqrstuvwxyz"
            # Look for each letter.

    >>> is_pangram("the five boxing wizards jump quickly")
    True
    >>> is_pangram("the five boxing wizards run quickly")
    False
    """
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    for letter in alphabet:
        if letter not in sentence:
            return False
    return True


def is_pangram_input(random):
    return (random.choice(["a cat", "hello", "a lazy zebra", *PANGRAMS]),)


def is_pangram_cases():
    return [(ALPHABET,), *((ALPHABET.replace(letter, " "),) for letter in ALPHABET)]


def is_pangram_wrong_only_a_is_tested(sentence):
    """You return after looking for just the letter a. Put `return True` after the loop, not inside it."""
    return "a" in sentence


def is_pangram_wrong_only_z_counts(sentence):
    """Only the last letter, z, decides your answer. Return `False` as soon as any letter is missing."""
    return "z" in sentence


def is_pangram_wrong_loop_through_the_sentence(sentence):
    """You ask whether the sentence’s letters are in the alphabet. Ask it the other way round."""
    return all(letter in ALPHABET for letter in sentence)


def is_pangram_wrong_no_true(sentence):
    """For a pangram you return nothing, which Python calls `None`. After the loop, return `True`."""
    return is_pangram(sentence) and None


def is_pangram_wrong_only_the_length(sentence):
    """A long sentence can still miss a letter. Look for each of the 26 in turn."""
    return len(sentence) >= 26


def letter_colour(secret, guess, place):
    """One letter’s colour

    In Wordle you guess a secret word of five letters, and each letter of your guess gets a colour:

    - `"G"`, for green, if the secret has that letter in the same place.
    - `"Y"`, for yellow, if the secret has that letter, but not in that place.
    - `"-"`, for grey, if the secret does not have it at all.

    Write `letter_colour(secret, guess, place)`. It is given two words in small letters, and an index from 0
    to 4. It returns the colour for the letter of the guess at that index.

    Hint: First pick out the letter of the guess, and keep it in a variable.
    Hint: There are three answers, so use `if`, `elif` and `else`. A green letter is in the secret too, so
    which test must come first?

    >>> letter_colour("heart", "lemon", 1)
    'G'
    >>> letter_colour("heart", "tiger", 0)
    'Y'
    >>> letter_colour("heart", "tiger", 1)
    '-'
    """
    letter = guess[place]
    if letter == secret[place]:
        return "G"
    elif letter in secret:
        return "Y"
    else:
        return "-"


def letter_colour_input(random):
    return (*colour_guess_input(random), random.randint(0, 4))


def letter_colour_cases():
    return [("otter", "tiger", 0), ("geese", "stone", 4), ("robot", "cloud", 2), ("level", "tiger", 3)]


def letter_colour_wrong_yellow_tested_first(secret, guess, place):
    """Nothing is ever green. A green letter is in the secret too, so test for green before yellow."""
    return "Y" if guess[place] in secret else "-"


def letter_colour_wrong_words_swapped(secret, guess, place):
    """You look for the secret’s letter in the guess. Look for the guess’s letter in the secret."""
    if guess[place] == secret[place]:
        return "G"
    return "Y" if secret[place] in guess else "-"


def letter_colour_wrong_never_yellow(secret, guess, place):
    """Nothing is ever yellow. Use `in` to look for the one letter in the whole of the secret."""
    return "G" if guess[place] == secret[place] else "-"


def letter_colour_wrong_green_only_the_first_time(secret, guess, place):
    """`index` finds only the first place of a letter. Compare the letters that the two words have here."""
    if guess[place] not in secret:
        return "-"
    return "G" if secret.index(guess[place]) == place else "Y"


def colour_guess(secret, guess):
    """Colour a guess

    Big functions are made from small ones. Your `letter_colour` is here for you to use.

    Write `colour_guess(secret, guess)`. It is given two words of five small letters, and the guess has no
    letter twice. It returns the five colours, in order, as one string.

    Hint: Call `letter_colour` once for each place. Which loop gives you 0, 1, 2, 3 and 4?
    Hint: Start with an empty string, and add each colour to it. Return it when the loop has finished.

    >>> colour_guess("heart", "react")
    'YGG-G'
    >>> colour_guess("lemon", "melon")
    'YGYGG'
    """
    colours = ""
    for place in range(5):
        colours += letter_colour(secret, guess, place)
    return colours


def colour_guess_input(random):
    return random.choice(PLAIN_GUESSES + REPEATING), random.choice(PLAIN_GUESSES)


def colour_guess_wrong_return_in_the_loop(secret, guess):
    """You return after the first letter. Line `return` up with `for`, so that it runs after the loop."""
    return colour_guess(secret, guess)[0]


def colour_guess_wrong_only_the_last_colour(secret, guess):
    """Only the last colour is left. Start your string before the loop, and add to it with `+=`."""
    return colour_guess(secret, guess)[-1]


def colour_guess_wrong_last_place_missed(secret, guess):
    """The last colour is missing. `range` stops just before the number that you give it."""
    return colour_guess(secret, guess)[:4]


def colour_guess_wrong_first_place_missed(secret, guess):
    """The first colour is missing. Places start at 0."""
    return colour_guess(secret, guess)[1:]


def colour_guess_wrong_words_given_the_wrong_way_round(secret, guess):
    """You are colouring the secret. Give `letter_colour` the secret first, and then the guess."""
    return colour_guess(guess, secret)


def play_wordle():
    r"""Play Wordle

    This task is a whole program again, with `input` and `print`. Your `colour_guess` is here for you to use.

    Ask for a secret word. Then ask for guesses, and print the colours after each one, even the right one.
    Stop when a guess is right, or after six guesses. Then print `You win` or `You lose`. Print no other
    messages. Every word will have five small letters.

    To play with a friend, put `print("\n" * 40)` after you ask for the word. It scrolls the word away.

    Hint: It has the same shape as hangman. The loop goes round while two things are both true.
    Hint: The loop’s test needs a guess before any is typed. You can start with `guess = ""`.
    Hint: The sixth guess can still win. After the loop, look at the guess and not at the count.

    Input:
        heart
        cloud
        react
        heart
    Output:
        -----
        YGG-G
        GGGGG
        You win
    """
    secret = input("Secret word? ")
    guess = ""
    count = 0
    while guess != secret and count < 6:
        guess = input("Guess? ")
        count += 1
        print(colour_guess(secret, guess))
    if guess == secret:
        print("You win")
    else:
        print("You lose")


def play_wordle_input(random):
    secret, *misses = random.sample(PLAIN_GUESSES, random.randint(1, 7))
    return "\n".join([secret, *misses, secret][:7])


def play_wordle_wrong_sixth_guess_cannot_win():
    """A right sixth guess loses. After the loop, test whether the guess is the secret."""
    secret = input("Secret word? ")
    guess = ""
    count = 0
    while guess != secret and count < 6:
        guess = input("Guess? ")
        count += 1
        print(colour_guess(secret, guess))
    print("You win" if count < 6 else "You lose")


def play_wordle_wrong_only_five_guesses():
    """The player gets only five guesses. Check where your count starts, and where the loop stops."""
    secret = input("Secret word? ")
    guess = ""
    count = 1
    while guess != secret and count < 6:
        guess = input("Guess? ")
        count += 1
        print(colour_guess(secret, guess))
    print("You win" if guess == secret else "You lose")


def play_wordle_wrong_more_than_six_guesses():
    """Your game asks for a seventh guess. Keep a count, and go round only while it is less than 6."""
    secret = input("Secret word? ")
    guess = ""
    while guess != secret:
        guess = input("Guess? ")
        print(colour_guess(secret, guess))
    print("You win")


def play_wordle_wrong_last_guess_not_coloured():
    """The last guess gets no colours. Print them straight after you ask for each guess."""
    secret = input("Secret word? ")
    guess = input("Guess? ")
    count = 1
    while guess != secret and count < 6:
        print(colour_guess(secret, guess))
        guess = input("Guess? ")
        count += 1
    print("You win" if guess == secret else "You lose")


def play_wordle_wrong_colours_not_printed():
    """No colours are shown. `colour_guess` only returns them, so put the call inside a `print`."""
    secret = input("Secret word? ")
    guess = ""
    count = 0
    while guess != secret and count < 6:
        guess = input("Guess? ")
        count += 1
        colour_guess(secret, guess)
    print("You win" if guess == secret else "You lose")


def true_colours(secret, guess):
    """Wordle’s true colours

    When a guess has a letter twice, the real Wordle is stricter. Each letter of the secret can give its
    colour to only one letter of the guess. The greens take theirs first. Then the yellows take from what is
    left, from left to right. So against heart, only the first e of sheep is yellow.

    Write `true_colours(secret, guess)`. It is like `colour_guess`, but either word may repeat a letter.

    `remove` may help. `spare.remove("e")` takes one e out of a list called `spare`.

    Hint: Go through the places twice. The first time, list the secret’s letters that no green has taken.
    Hint: The second time, build the colours. A letter that is not green is yellow only if it is in your list.
    Hint: When a letter turns yellow, take it out of the list, so that it cannot be used again.

    Extension: yes

    >>> true_colours("heart", "sheep")
    '-YY--'
    >>> true_colours("stone", "geese")
    '---YG'
    >>> true_colours("apple", "paper")
    'YYGY-'
    """
    spare = []
    for place in range(5):
        if guess[place] != secret[place]:
            spare.append(secret[place])
    colours = ""
    for place in range(5):
        if guess[place] == secret[place]:
            colours += "G"
        elif guess[place] in spare:
            colours += "Y"
            spare.remove(guess[place])
        else:
            colours += "-"
    return colours


def true_colours_input(random):
    return random.choice(REPEATING + PLAIN_GUESSES), random.choice(REPEATING)


def true_colours_wrong_simple_rule(secret, guess):
    """That is the simple rule, where a letter of the secret can be used many times. Keep a list of the ones
    that are still spare.
    """
    return colour_guess(secret, guess)


def true_colours_wrong_yellows_not_used_up(secret, guess):
    """One spare letter makes two yellows. Remove it from your list when it has made one."""
    spare = [secret[place] for place in range(5) if guess[place] != secret[place]]
    colours = ""
    for place in range(5):
        if guess[place] == secret[place]:
            colours += "G"
        elif guess[place] in spare:
            colours += "Y"
        else:
            colours += "-"
    return colours


def true_colours_wrong_greens_not_first(secret, guess):
    """A yellow takes a letter that a later green needs. Deal with all the greens first, in a loop of their
    own.
    """
    spare = list(secret)
    colours = ""
    for place in range(5):
        if guess[place] == secret[place]:
            colours += "G"
        elif guess[place] in spare:
            colours += "Y"
        else:
            colours += "-"
        if guess[place] in spare:
            spare.remove(guess[place])
    return colours
