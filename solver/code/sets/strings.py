"""Strings and Slices

Pick letters out of words, cut words up and turn them round. Talk in Pig Latin, and make palindromes.

Order: 20

Example:
    word = "planet"
    print(word[0])
    print(word[1])
    print(word[-1])
    print(word[0:4])
"""

FIRST_NAMES = "Jo Ada Kai Leo Omar Emma Priya Yusuf Hannah Xavier".split()
LAST_NAMES = "Li Ali Khan Patel Jones Smith Novak Okafor Murphy Lovelace".split()
WORDS = "cat pig frog lion tiger zebra rabbit dragon wizard banana dolphin penguin elephant kangaroo".split()
WORDS_IN_WORDS = "cart pear seat wink bark pink farm start spine scare plane clamp yearn trusty".split()
MIRROR_WORDS = "on pot net star flow wolf sleep smart drawer reward deliver stressed".split()
HALVES = "po ey kay lev mad rad civ ref race rota revi redd".split()
MESSAGES = "hi run hide help secret attack lookout treasure meetatnoon followthecat underthebridge".split()


def initials():
    """Initials

    Each letter of a string has a place, called its index. Python counts from 0. Put an index in square
    brackets to get that letter. If `word` is `"otter"`, then `word[0]` is `"o"` and `word[3]` is `"e"`.

        o t t e r
        0 1 2 3 4

    Ask for a first name, and then for a last name. Print the first letter of each, with nothing between them.

    Hint: Keep the two names in two variables. What is the index of a first letter?
    Hint: Pick a letter out of each name. Join the two with `+`.

    Input:
        Ada
        Lovelace
    Output: AL

    Input:
        Omar
        Khan
    Output: OK
    """
    first = input("First name? ")
    last = input("Last name? ")
    print(first[0] + last[0])


def initials_input(random):
    return f"{random.choice(FIRST_NAMES)}\n{random.choice(LAST_NAMES)}"


def initials_wrong_counted_from_1():
    """Those are the second letters. Python starts counting at 0."""
    first = input("First name? ")
    last = input("Last name? ")
    print(first[1] + last[1])


def initials_wrong_space_between():
    """The letters are right, but there is a space between them. Join them with `+`, not a comma."""
    first = input("First name? ")
    last = input("Last name? ")
    print(first[0], last[0])


def initials_wrong_whole_first_name():
    """The whole first name is printed. Each name needs square brackets of its own."""
    first = input("First name? ")
    last = input("Last name? ")
    print(first + last[0])


def crossword_hint():
    """A crossword hint

    An index with a minus sign counts from the end. `word[-1]` is the last letter, however long the word is.

    Ask for a word, which will have three letters or more. Print its first letter and its last letter, with
    one `-` for each letter in between.

    Hint: The hint has three parts: a letter, some dashes and a letter. Get the two letters working first.
    Hint: otter has 5 letters and 3 dashes. cat has 3 letters and 1 dash. What is the rule?
    Hint: `*` repeats a string. Put round brackets around the sum that says how many times.

    Input: otter
    Output: o---r

    Input: cat
    Output: c-t
    """
    word = input("Word? ")
    dashes = "-" * (len(word) - 2)
    print(word[0] + dashes + word[-1])


def crossword_hint_input(random):
    return random.choice(WORDS)


def crossword_hint_wrong_a_dash_for_every_letter():
    """There are two dashes too many. The first and last letters are shown, so they need none."""
    word = input("Word? ")
    dashes = "-" * len(word)
    print(word[0] + dashes + word[-1])


def crossword_hint_wrong_always_three_dashes():
    """You always print three dashes. Use `len` to work out how many this word needs."""
    word = input("Word? ")
    dashes = "---"
    print(word[0] + dashes + word[-1])


def crossword_hint_wrong_counted_from_1():
    """Your hint starts with the second letter. The first letter has index 0."""
    word = input("Word? ")
    dashes = "-" * (len(word) - 2)
    print(word[1] + dashes + word[-1])


def crossword_hint_wrong_last_letter_at_4():
    """Index 4 is the last letter only in a word of five letters. Count from the end."""
    word = input("Word? ")
    dashes = "-" * (len(word) - 2)
    print(word[0] + dashes + word[4])


def crossword_hint_wrong_spaces_between():
    """The parts are right, but commas put spaces between them. Join them with `+`."""
    word = input("Word? ")
    dashes = "-" * (len(word) - 2)
    print(word[0], dashes, word[-1])


def heads_and_tails():
    """Heads and tails

    A slice is a piece of a string. It starts at one index, and stops just before another. Leave a number out
    to go all the way to that end. If `word` is `"planets"`:

        word[1:5]    is "lane"
        word[3:]     is "nets"
        word[:-3]    is "plan"

    Some words hide two more. Ask for a word. Print it without its first letter. On the next line, print it
    without its last letter.

    Hint: For the first line, at which index should the slice start? Let it run to the end.
    Hint: `word[:-3]` leaves off the last three letters. You want to leave off just one.

    Input: start
    Output:
        tart
        star

    Input: pear
    Output:
        ear
        pea
    """
    word = input("Word? ")
    print(word[1:])
    print(word[:-1])


def heads_and_tails_input(random):
    return random.choice(WORDS_IN_WORDS)


def heads_and_tails_wrong_counted_from_1():
    """The first line has lost two letters. The second letter has index 1, so start there."""
    word = input("Word? ")
    print(word[2:])
    print(word[:-1])


def heads_and_tails_wrong_two_cut_from_the_end():
    """The second line has lost two letters. A slice already stops just before its second index."""
    word = input("Word? ")
    print(word[1:])
    print(word[:-2])


def heads_and_tails_wrong_only_for_five_letters():
    """That works for words of five letters. For any length, leave a number out or count from the end."""
    word = input("Word? ")
    print(word[1:5])
    print(word[0:4])


def heads_and_tails_wrong_no_colon():
    """Each line has just one letter. A slice needs a colon in its square brackets."""
    word = input("Word? ")
    print(word[1])
    print(word[-1])


def heads_and_tails_wrong_colon_on_the_wrong_side():
    """The second line has only the last letter. To stop just before -1, put the colon in front of it."""
    word = input("Word? ")
    print(word[1:])
    print(word[-1:])


def pig_latin():
    """Pig Latin

    `word.upper()` gives a copy of `word` in capitals, and `word.lower()` gives one in small letters. The
    word itself does not change, so print the copy or keep it in a variable.

    Pig Latin is a secret language. Move the first letter of a word to its end, and then add ay. So pig
    becomes igpay.

    Ask for a word. Print it in Pig Latin, all in capitals.

    Hint: The new word has three parts. For pig they are ig, p and ay.
    Hint: One part is a slice, one is a single letter, and one never changes. Join them with `+`.
    Hint: Keep the new word in a variable. Turn it into capitals last of all.

    Input: pig
    Output: IGPAY

    Input: wizard
    Output: IZARDWAY
    """
    word = input("Word? ")
    secret = word[1:] + word[0] + "ay"
    print(secret.upper())


def pig_latin_input(random):
    return random.choice([word for word in WORDS if word[0] not in "aeiou"])


def pig_latin_wrong_small_letters():
    """The letters are right, but small. `.upper()` makes a copy in capitals, and you must print that copy."""
    word = input("Word? ")
    secret = word[1:] + word[0] + "ay"
    print(secret)


def pig_latin_wrong_only_ay_in_capitals():
    """Only AY is in capitals. Join the three parts first, and then use `.upper()` on the whole word."""
    word = input("Word? ")
    print(word[1:] + word[0] + "ay".upper())


def pig_latin_wrong_first_letter_kept():
    """The first letter is still at the front. Start with a slice that leaves it off."""
    word = input("Word? ")
    secret = word + word[0] + "ay"
    print(secret.upper())


def pig_latin_wrong_first_letter_lost():
    """The first letter has gone. It belongs just before AY."""
    word = input("Word? ")
    secret = word[1:] + "ay"
    print(secret.upper())


def backwards():
    """Backwards

    A slice can have a third number, called its step. A step of 2 takes every second letter, so
    `"planets"[::2]` is `"paes"`. A step with a minus sign goes from right to left, so `"planets"[::-2]` is
    `"seap"`.

    Ask for a word. Print all of its letters backwards.

    Hint: You want to go from right to left, and to miss no letter.
    Hint: Keep both colons, with nothing before them. How big is each step, and which way does it go?

    Input: stressed
    Output: desserts

    Input: wolf
    Output: flow
    """
    word = input("Word? ")
    print(word[::-1])


def backwards_input(random):
    return random.choice(MIRROR_WORDS)


def backwards_wrong_one_colon():
    """With one colon, -1 says where to stop. A step comes after two colons."""
    word = input("Word? ")
    print(word[:-1])


def backwards_wrong_step_of_2():
    """You are going the right way, but you miss every second letter. Take smaller steps."""
    word = input("Word? ")
    print(word[::-2])


def backwards_wrong_not_turned():
    """The word comes out as it went in. Does your step have a minus sign? Do you print the slice?"""
    word = input("Word? ")
    print(word)


def make_palindrome():
    """A palindrome machine

    A palindrome reads the same forwards and backwards, like racecar. You can make one from any letters.
    Write them forwards and then backwards, but write the middle letter only once: race, then car.

    Ask for some letters. Print the palindrome that they make. Then try it on your name!

    Hint: race backwards is ecar. Which letter of that do you not want?
    Hint: Take two steps. Keep the backwards letters in a variable, and then take a slice of that variable.

    Input: race
    Output: racecar

    Input: kay
    Output: kayak
    """
    start = input("Letters? ")
    turned = start[::-1]
    print(start + turned[1:])


def make_palindrome_input(random):
    return random.choice(HALVES)


def make_palindrome_wrong_middle_letter_twice():
    """That is a palindrome, but its middle letter is there twice. Slice one of them off."""
    start = input("Letters? ")
    turned = start[::-1]
    print(start + turned)


def make_palindrome_wrong_cut_at_the_wrong_end():
    """You cut the wrong end off the backwards part. The spare letter is at its front."""
    start = input("Letters? ")
    turned = start[::-1]
    print(start + turned[:-1])


def make_palindrome_wrong_only_the_second_half():
    """That is the second half. Join the letters that were typed to the front of it."""
    start = input("Letters? ")
    turned = start[::-1]
    print(turned[1:])


def rail_fence():
    """The rail fence cipher

    Spies write a message in a zigzag, on two rails. Then they read the top rail, and then the bottom one.
    So secret becomes sceert:

        s   c   e
          e   r   t

    Ask for a message, which will have no spaces. Print it in this cipher, on one line with no spaces.

    Hint: Write the index under each letter of secret. Which indexes are on each rail?
    Hint: A slice can have a start and a step together: `"abcdefgh"[2::3]` is `"cf"`.

    Extension: yes

    Input: secret
    Output: sceert

    Input: lookout
    Output: lootoku
    """
    message = input("Message? ")
    top = message[::2]
    bottom = message[1::2]
    print(top + bottom)


def rail_fence_input(random):
    return random.choice(MESSAGES)


def rail_fence_wrong_rails_swapped():
    """The bottom rail comes first in your answer. The top rail is the one that starts at index 0."""
    message = input("Message? ")
    top = message[::2]
    bottom = message[1::2]
    print(bottom + top)


def rail_fence_wrong_only_the_top_rail():
    """That is the top rail. Join the bottom rail to it, which starts one letter later."""
    message = input("Message? ")
    top = message[::2]
    print(top)


def rail_fence_wrong_last_letter_lost():
    """The last letter is lost. A slice stops before -1, so leave its middle number out."""
    message = input("Message? ")
    top = message[0:-1:2]
    bottom = message[1:-1:2]
    print(top + bottom)


def rail_fence_explain():
    message = input()
    return f"The top rail is `{message[::2]}`, and the other is `{message[1::2]}`. Are yours?"
