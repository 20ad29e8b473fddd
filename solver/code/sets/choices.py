"""If and Else

Programs that make choices. Guard a door, make plurals, and spot a palindrome in a whole sentence.

Order: 30

Example:
    word = input("Type a word: ")
    if len(word) > 5:
        print("long")
    else:
        print("short")
    print("done")
Input: otter
"""

GUESSES = "open sesame please same ses magic sesames season shazam abracadabra".split()
WORDS = "ox ant cat owl yak emu frog ibis lion eagle otter tiger zebra rabbit iguana urchin elephant".split()
NOUNS = "cat bus fox cow box dish moth song witch class brush month watch horse giraffe sandwich".split()
LOOKALIKES = "cat cot cap bat coat cart boat chat clap carrot parrot carpet".split()
SENTENCES = """
    eye, on, Bob, noon, that, Anna, level, my gym, Top spot, no lemon, Taco cat, window, Red rider,
    Step on no pets, Step on my pets, Never odd or even, Never odd or equal, Was it a cat I saw,
    Was it a dog I saw
""".split(",")
WHEELS = """
    on no, eat tea, eat ate, tea eta, art tar, art tart, ear are, arc car, stop tops, stop spot, stop top,
    heart earth, heart hear, angle glean, angel glean, table bleat, stable tables, listen silent, stone notes,
    can cancan, dragon dragon, trap part
""".split(",")


def magic_word():
    """The magic word

    `if` makes a choice. `==` asks whether two things are the same. When they are, the lines under `if` run.
    When they are not, the lines under `else` run. Those lines are indented: they start with four spaces.

        if pet == "dog":
            print("woof")
        else:
            print("miaow")

    Ask for a word. If it is `sesame`, print `open`. If it is anything else, print `locked`.

    Hint: Ask for the word first, and keep it in a variable. Then follow the shape of the lines about the pet.
    Hint: One `=` stores, and two compare. The `if` line and the `else` line each end with a colon.

    Input: sesame
    Output: open

    Input: please
    Output: locked
    """
    word = input("Magic word? ")
    if word == "sesame":
        print("open")
    else:
        print("locked")


def magic_word_input(random):
    return random.choice(GUESSES)


def magic_word_wrong_never_opens():
    """The door never opens. Check how you spelt sesame. It needs quotes, and your variable needs none."""
    word = input("Magic word? ")
    if word == "seseme":
        print("open")
    else:
        print("locked")


def magic_word_wrong_no_else():
    """A wrong word gets no answer. Add an `else`, lined up with the `if`."""
    word = input("Magic word? ")
    if word == "sesame":
        print("open")


def magic_word_wrong_always_says_locked():
    """The magic word gets both answers. A line that is not indented always runs, so put it under `else`."""
    word = input("Magic word? ")
    if word == "sesame":
        print("open")
    print("locked")


def magic_word_wrong_answers_swapped():
    """The two answers have changed places. The lines under `if` are for the magic word."""
    word = input("Magic word? ")
    if word == "sesame":
        print("locked")
    else:
        print("open")


def magic_word_wrong_part_of_the_word():
    """A piece of the magic word opens your door. Use `==` to test for the whole word."""
    word = input("Magic word? ")
    if word in "sesame":
        print("open")
    else:
        print("locked")


def longer_word():
    """The longer word wins

    `>` means more than, and `<` means less than. `>=` means at least, and `<=` means at most.

    `elif` is short for “else if”. It lets you choose from three ways or more, and only the first one that
    fits will run.

        if age < 13:
            print("child")
        elif age < 20:
            print("teenager")
        else:
            print("adult")

    Ask for a word, and then for another. Print the one that has more letters. If they are the same length,
    print `draw`.

    Hint: There are three things that can happen. Say them in words before you write any code.
    Hint: Compare the lengths of the words. Which function gives a length?

    Input:
        zebra
        elephant
    Output: elephant

    Input:
        frog
        owl
    Output: frog

    Input:
        cat
        yak
    Output: draw
    """
    first = input("First word? ")
    second = input("Second word? ")
    if len(first) > len(second):
        print(first)
    elif len(first) < len(second):
        print(second)
    else:
        print("draw")


def longer_word_input(random):
    return f"{random.choice(WORDS)}\n{random.choice(WORDS)}"


def longer_word_wrong_words_compared():
    """You compare the words, which tells you their order in a dictionary. Compare their lengths."""
    first = input("First word? ")
    second = input("Second word? ")
    if first > second:
        print(first)
    elif first < second:
        print(second)
    else:
        print("draw")


def longer_word_wrong_no_draw():
    """When the lengths are the same, your second word wins. Use `elif`, and keep `else` for the draw."""
    first = input("First word? ")
    second = input("Second word? ")
    if len(first) > len(second):
        print(first)
    else:
        print(second)


def longer_word_wrong_shorter_wins():
    """The shorter word wins in your program. The wide end of `>` or `<` faces the bigger number."""
    first = input("First word? ")
    second = input("Second word? ")
    if len(first) < len(second):
        print(first)
    elif len(first) > len(second):
        print(second)
    else:
        print("draw")


def longer_word_wrong_if_for_elif():
    """When the first word wins, you print draw too. A second `if` starts a new choice, so make it `elif`."""
    first = input("First word? ")
    second = input("Second word? ")
    if len(first) > len(second):
        print(first)
    if len(first) < len(second):
        print(second)
    else:
        print("draw")


def a_or_an():
    """A or an?

    `in` asks whether one string is inside another. `"t" in "otter"` is true, and `"z" in "otter"` is false.
    You can use it after `if`, as in `if letter in "xyz":`.

    Ask for an animal, which will be in small letters. If it starts with a vowel (a, e, i, o or u), print
    `an` and the animal. If not, print `a` and the animal.

    Hint: Only one letter of the animal matters. How do you pick it out?
    Hint: Put all five vowels in one string. Is your letter in it?

    Input: owl
    Output: an owl

    Input: tiger
    Output: a tiger
    """
    animal = input("Animal? ")
    if animal[0] in "aeiou":
        print("an", animal)
    else:
        print("a", animal)


def a_or_an_input(random):
    return random.choice(WORDS)


def a_or_an_cases():
    return WORDS


def a_or_an_wrong_never_an():
    """You never print an. Ask whether just the first letter is in the vowels, and put the letter first."""
    animal = input("Animal? ")
    if animal in "aeiou":
        print("an", animal)
    else:
        print("a", animal)


def a_or_an_wrong_second_letter():
    """You are testing the second letter. The first letter has index 0."""
    animal = input("Animal? ")
    if animal[1] in "aeiou":
        print("an", animal)
    else:
        print("a", animal)


def a_or_an_wrong_always_an():
    """You always print an. If you wrote `== "a" or "e"`, Python takes `"e"` alone as true. Use `in`."""
    print("an", input("Animal? "))


def a_or_an_wrong_a_vowel_missing(each="u"):
    """It seems that {each} is missing from your vowels. There are five.

    Each: a e i o u
    """
    animal = input("Animal? ")
    if animal[0] in "aeiou".replace(each, ""):
        print("an", animal)
    else:
        print("a", animal)


def a_or_an_wrong_y_as_a_vowel():
    """You count y as a vowel. Here the vowels are just a, e, i, o and u."""
    animal = input("Animal? ")
    if animal[0] in "aeiouy":
        print("an", animal)
    else:
        print("a", animal)


def a_or_an_wrong_no_space():
    """You choose well, but the two words are stuck together. A comma in `print` puts a space between them."""
    animal = input("Animal? ")
    if animal[0] in "aeiou":
        print("an" + animal)
    else:
        print("a" + animal)


def fits_hint():
    """Does it fit?

    `and` joins two tests. The whole thing is true only if both are true, as in `if age > 12 and age < 20:`.
    You can join three tests in the same way.

    A crossword hint such as `c--t` shows a word’s first letter, its last letter and its length. Ask for a
    hint, and then for a word. Print `yes` if the word fits in all three ways. If not, print `no`.

    Hint: Write the three tests on paper. Each compares something about the hint with the same thing about
    the word.
    Hint: You need index 0, index -1 and `len`. Each test has its own `==`.

    Starter:
        hint = input("Hint? ")
        word = input("Word? ")

    Input:
        c--t
        coat
    Output: yes

    Input:
        c--t
        cat
    Output: no
    """
    hint = input("Hint? ")
    word = input("Word? ")
    if word[0] == hint[0] and word[-1] == hint[-1] and len(word) == len(hint):
        print("yes")
    else:
        print("no")


def fits_hint_input(random):
    hint = random.choice(["c-t", "c--t", "b--t", "c----t"])
    return f"{hint}\n{random.choice(LOOKALIKES)}"


def fits_hint_wrong_length_not_tested():
    """A word of the wrong length gets a yes. Compare the two lengths as well."""
    hint = input("Hint? ")
    word = input("Word? ")
    if word[0] == hint[0] and word[-1] == hint[-1]:
        print("yes")
    else:
        print("no")


def fits_hint_wrong_last_letter_not_tested():
    """A word with the wrong last letter gets a yes. Compare the letters at index -1 as well."""
    hint = input("Hint? ")
    word = input("Word? ")
    if word[0] == hint[0] and len(word) == len(hint):
        print("yes")
    else:
        print("no")


def fits_hint_wrong_first_letter_not_tested():
    """A word with the wrong first letter gets a yes. Compare the letters at index 0 as well."""
    hint = input("Hint? ")
    word = input("Word? ")
    if word[-1] == hint[-1] and len(word) == len(hint):
        print("yes")
    else:
        print("no")


def fits_hint_wrong_one_test_is_enough():
    """A word gets a yes if it passes any one test. It must pass all three, so join them with `and`."""
    hint = input("Hint? ")
    word = input("Word? ")
    if word[0] == hint[0] or word[-1] == hint[-1] or len(word) == len(hint):
        print("yes")
    else:
        print("no")


def fits_hint_wrong_last_letter_at_3():
    """Index 3 is the last letter only in a word of four letters. Index -1 works for any length."""
    hint = input("Hint? ")
    word = input("Word? ")
    if word[0] == hint[0] and word[3] == hint[3] and len(word) == len(hint):
        print("yes")
    else:
        print("no")


def make_plural():
    """One fox, two foxes

    `or` joins two tests, and is true if either one is true. Write each test in full, as in
    `if pet == "cat" or pet == "dog":`.

    Ask for a word, which will be in small letters. Print its plural. If the word ends in s, x, ch or sh, add
    `es`. For any other word, add `s`.

    Hint: Two of the endings are one letter long, and two are two letters long.
    Hint: `word[-1]` is the last letter. For the last two, you need a slice that starts at -2.
    Hint: moth ends in h, but it just gets an s. Test for the whole of ch, and the whole of sh.

    Input: fox
    Output: foxes

    Input: witch
    Output: witches

    Input: moth
    Output: moths
    """
    word = input("Word? ")
    if word[-1] == "s" or word[-1] == "x":
        print(word + "es")
    elif word[-2:] == "ch" or word[-2:] == "sh":
        print(word + "es")
    else:
        print(word + "s")


def make_plural_input(random):
    return random.choice(NOUNS)


def make_plural_wrong_half_a_test_after_or():
    """Every word gets es. In `== "s" or "x"`, Python takes `"x"` alone as true. Write a whole test, with its
    own `==`, on each side of `or`.
    """
    print(input("Word? ") + "es")


def make_plural_wrong_two_letter_endings_missed():
    """Words that end in ch or sh get only an s. `word[-1]` and `word[-2]` are one letter each. To get two
    letters, you need a slice, with a colon.
    """
    word = input("Word? ")
    if word[-1] == "s" or word[-1] == "x":
        print(word + "es")
    elif word[-2] == "ch" or word[-2] == "sh":
        print(word + "es")
    else:
        print(word + "s")


def make_plural_wrong_any_h():
    """Every word that ends in h gets es, even moth. Look at the last two letters."""
    word = input("Word? ")
    if word[-1] in "sxh":
        print(word + "es")
    else:
        print(word + "s")


def make_plural_wrong_never_es():
    """No word gets es. Did you use `and`? A word cannot end in two ways at once, so use `or`."""
    print(input("Word? ") + "s")


def make_plural_wrong_anywhere_in_the_word():
    """`in` looks all through the word, so song gets es. Test only the end of the word."""
    word = input("Word? ")
    if "s" in word or "x" in word or "ch" in word:
        print(word + "es")
    else:
        print(word + "s")


def spot_palindrome():
    """A palindrome spotter

    `replace` gives a copy of a string with one thing swapped for another. `"banana".replace("a", "o")` is
    `"bonono"`. To take something out, swap it for `""`, the empty string.

    Whole sentences can be palindromes, if you ignore spaces and capitals. Ask for a word or a sentence, which
    will have only letters and spaces. Print `yes` if it is a palindrome, and `no` if it is not.

    Hint: Start with words like level. Is the text the same as the text backwards? A step of -1 turns it.
    Hint: Tidy the text before you test it. Make its letters small with `.lower()`, and take its spaces out.
    Hint: `lower` and `replace` make copies. Keep each one, in a line that starts `text =`.

    Input: level
    Output: yes

    Input: Never odd or even
    Output: yes

    Input: window
    Output: no
    """
    text = input("Sentence? ")
    text = text.lower()
    text = text.replace(" ", "")
    if text == text[::-1]:
        print("yes")
    else:
        print("no")


def spot_palindrome_input(random):
    return random.choice(SENTENCES).strip()


def spot_palindrome_wrong_capitals_count():
    """To Python, B is not b. Make the letters small, and keep that copy, before you turn the text round."""
    text = input("Sentence? ")
    text = text.replace(" ", "")
    if text == text[::-1]:
        print("yes")
    else:
        print("no")


def spot_palindrome_wrong_spaces_count():
    """The spaces are still there. Swap `" "` for `""`, and keep the copy that `replace` gives you."""
    text = input("Sentence? ")
    text = text.lower()
    if text == text[::-1]:
        print("yes")
    else:
        print("no")


def spot_palindrome_wrong_text_not_tidied():
    """The capitals and spaces still count. `text.lower()` on its own changes nothing: keep the copy, with
    `text = text.lower()`. The same goes for `replace`.
    """
    text = input("Sentence? ")
    if text == text[::-1]:
        print("yes")
    else:
        print("no")


def spot_palindrome_wrong_only_the_ends():
    """You compare only the first and last letters. Compare the whole text with the whole text backwards."""
    text = input("Sentence? ")
    text = text.lower()
    text = text.replace(" ", "")
    if text[0] == text[-1]:
        print("yes")
    else:
        print("no")


def word_wheel():
    """Word wheels

    Write heart round a wheel. Start at the e and go round once, and you read earth.

    Ask for a word, and then for another. Both will be in small letters. Print `yes` if you can read the
    second word by going exactly once round the first word’s wheel. If not, print `no`. You may start at any
    letter, but you may not go backwards.

    Hint: Go round the wheel twice, and write down the letters. Can you see earth in them?
    Hint: `in` can look for a whole word inside a string.
    Hint: ear is in there too, but it does not go all the way round. What else must you test?

    Extension: yes

    Input:
        heart
        earth
    Output: yes

    Input:
        stop
        spot
    Output: no

    Input:
        heart
        ear
    Output: no
    """
    first = input("First word? ")
    second = input("Second word? ")
    twice_round = first + first
    if second in twice_round and len(second) == len(first):
        print("yes")
    else:
        print("no")


def word_wheel_input(random):
    return "\n".join(random.choice(WHEELS).split())


def word_wheel_wrong_length_not_tested():
    """You say yes to a word that does not go exactly once round. Compare the lengths too."""
    first = input("First word? ")
    second = input("Second word? ")
    twice_round = first + first
    if second in twice_round:
        print("yes")
    else:
        print("no")


def word_wheel_wrong_only_from_the_second_letter():
    """You start only at the second letter. The word may start anywhere on the wheel."""
    first = input("First word? ")
    second = input("Second word? ")
    if second == first[1:] + first[0]:
        print("yes")
    else:
        print("no")
