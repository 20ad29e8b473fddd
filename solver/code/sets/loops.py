"""For Loops

Do something with every letter. Write in Julius Caesar’s cipher, and then break it.

Order: 35

Example:
    turned = ""
    for letter in "top":
        turned = letter + turned
        print(turned)
    print("done")
"""

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
WORDS = "ox cat emu sky bee lion otter queue zebra banana rhythm iguana penguin kangaroo education".split()
MESSAGES = """
    hi, cat, zoo, go up, pizza, run away, lazy fox, we win, meet at six, walk my dog, bring the jam,
    keep very quiet, look under your bed
""".split(",")
MESSAGES_FULL_OF_E = """
    bee, tree, sheep, see me, we see, cheese, meet me here, keep the secret, see the geese,
    we need eleven eggs, the queen sleeps, seven zebras were here, we go up to see a bee
""".split(",")


def cheer():
    """Give me an A

    A `for` loop runs its indented lines once for each letter of a string. Each time round, its variable holds
    the next letter. This prints a, b and c, and then prints done just once:

        for letter in "abc":
            print(letter)
        print("done")

    Ask for a word. For each of its letters, print `Give me` and the letter. At the end, print the whole word
    with `!` joined on.

    Hint: Your loop should go through the word that was typed, in place of `"abc"`.
    Hint: One `print` happens for every letter, and one happens only once. Which of them is indented?

    Input: WIN
    Output:
        Give me W
        Give me I
        Give me N
        WIN!
    """
    word = input("Word? ")
    for letter in word:
        print("Give me", letter)
    print(word + "!")


def cheer_input(random):
    return random.choice(WORDS).upper()


def cheer_wrong_last_print_in_the_loop():
    """The whole word comes after every letter. Take the indent off that line, so it runs after the loop."""
    word = input("Word? ")
    for letter in word:
        print("Give me", letter)
        print(word + "!")


def cheer_wrong_word_for_letter():
    """Each line has the whole word. Inside the loop, print the variable that comes after `for`."""
    word = input("Word? ")
    for letter in word:
        print("Give me", word)
    print(word + "!")


def cheer_wrong_variable_in_quotes():
    """Your loop goes through w, o, r, d. Take the quotes off your variable."""
    word = input("Word? ")
    for letter in "word":
        print("Give me", letter)
    print(word + "!")


def cheer_wrong_no_last_line():
    """The loop is right. After it, print the whole word and `!`."""
    word = input("Word? ")
    for letter in word:
        print("Give me", letter)


def count_vowels():
    """Count the vowels

    To count things, start a variable at 0 before the loop. `count += 1` adds one to it. An `if` can go inside
    a loop, and its own lines are then indented twice.

    Ask for a word, which will be in small letters. Print how many of its letters are vowels: a, e, i, o or u.

    Hint: There are three stages: start the count, look at each letter, and print the count.
    Hint: `in` tells you whether a letter is one of the vowels. Add one only when it is.
    Hint: The count starts before the loop and is printed after it, so those two lines have no indent.

    Input: banana
    Output: 3

    Input: sky
    Output: 0
    """
    word = input("Word? ")
    count = 0
    for letter in word:
        if letter in "aeiou":
            count += 1
    print(count)


def count_vowels_input(random):
    return random.choice(WORDS)


def count_vowels_wrong_count_starts_again():
    """Only the last letter counts. Is `count = 0` inside your loop? It belongs before the loop."""
    word = input("Word? ")
    for letter in word:
        count = 0
        if letter in "aeiou":
            count += 1
    print(count)


def count_vowels_wrong_never_past_1():
    """Your count never gets past 1. `= 1` and `=+ 1` both set it to 1. To add one, write `+= 1`."""
    word = input("Word? ")
    count = 0
    for letter in word:
        if letter in "aeiou":
            count = 1
    print(count)


def count_vowels_wrong_every_letter_counted():
    """Every letter is counted. Add one only under an `if`. A test like `== "a" or "e"` is always true, so use
    `in`.
    """
    print(len(input("Word? ")))


def count_vowels_wrong_repeats_counted_once():
    """A vowel that comes twice is counted once. Loop through the word, and not through the vowels."""
    word = input("Word? ")
    count = 0
    for letter in "aeiou":
        if letter in word:
            count += 1
    print(count)


def count_vowels_wrong_print_in_the_loop():
    """You print the count after every letter. Take the indent off your `print`, so it runs at the end."""
    word = input("Word? ")
    count = 0
    for letter in word:
        if letter in "aeiou":
            count += 1
        print(count)


def count_vowels_wrong_a_vowel_missing(each="u"):
    """It seems that {each} is missing from your vowels. There are five.

    Each: a e i o u
    """
    word = input("Word? ")
    print(sum(letter in "aeiou" and letter != each for letter in word))


def drop_vowels():
    """Missing vowels

    You can build a string in the same way as a count. Start with `""`, the empty string, and join letters to
    its end with `+=`. Also, `not in` is the opposite of `in`.

    Make a puzzle for a friend. Ask for some words, which will be in small letters. Print them on one line
    with every a, e, i, o and u left out. Keep the spaces.

    Hint: Do not try to take letters out. Build a new string from the ones that you want to keep.
    Hint: A space is not in the vowels, so it needs no test of its own.

    Input: penguin
    Output: pngn

    Input: walk my dog
    Output: wlk my dg
    """
    text = input("Words? ")
    puzzle = ""
    for letter in text:
        if letter not in "aeiou":
            puzzle += letter
    print(puzzle)


def drop_vowels_input(random):
    return random.choice(WORDS + MESSAGES).strip()


def drop_vowels_wrong_vowels_kept():
    """You keep the vowels and drop the rest. Keep a letter when it is `not in` the vowels."""
    text = input("Words? ")
    puzzle = ""
    for letter in text:
        if letter in "aeiou":
            puzzle += letter
    print(puzzle)


def drop_vowels_wrong_only_the_last_letter():
    """Only one letter is left. `=` throws away what you had, but `+=` adds to it."""
    text = input("Words? ")
    puzzle = ""
    for letter in text:
        if letter not in "aeiou":
            puzzle = letter
    print(puzzle)


def drop_vowels_wrong_a_line_for_each_letter():
    """The letters are right, but each `print` starts a new line. Build one string, and print it once."""
    text = input("Words? ")
    for letter in text:
        if letter not in "aeiou":
            print(letter)


def drop_vowels_wrong_built_backwards():
    """Your letters are backwards. Join each new one to the end of the string, and not to its front."""
    text = input("Words? ")
    puzzle = ""
    for letter in text:
        if letter not in "aeiou":
            puzzle = letter + puzzle
    print(puzzle)


def drop_vowels_wrong_print_in_the_loop():
    """You print the string while it is still growing. Take the indent off your `print`."""
    text = input("Words? ")
    puzzle = ""
    for letter in text:
        if letter not in "aeiou":
            puzzle += letter
        print(puzzle)


def word_triangle():
    """A word triangle

    A loop can go through numbers too. `range` starts at its first number, and stops just before its second.
    This prints 1, 2 and 3:

        for number in range(1, 4):
            print(number)

    With only one number, it starts at 0. So `range(3)` gives 0, 1 and 2.

    Ask for a word. Print its first letter, then its first two letters, and so on up to the whole word.

    Hint: Each line is a slice: `word[:1]`, then `word[:2]`. A variable can take the place of that number.
    Hint: For a word of 4 letters, your loop needs 1, 2, 3 and 4. Where must the range stop?

    Input: lion
    Output:
        l
        li
        lio
        lion
    """
    word = input("Word? ")
    for length in range(1, len(word) + 1):
        print(word[:length])


def word_triangle_input(random):
    return random.choice(WORDS)


def word_triangle_wrong_last_line_missing():
    """The whole word is never printed. `range` stops just before its second number, so go one further."""
    word = input("Word? ")
    for length in range(1, len(word)):
        print(word[:length])


def word_triangle_wrong_single_letters():
    """Each line has one letter. Use a slice, with a colon, to get all the letters up to there."""
    word = input("Word? ")
    for letter in word:
        print(letter)


def word_triangle_wrong_always_four_lines():
    """You always print four lines. Use `len` to work out where the range should stop."""
    word = input("Word? ")
    for length in range(1, 5):
        print(word[:length])


def shift_letter():
    """Shift a letter

    Julius Caesar hid messages by moving each letter along the alphabet. With a shift of 3, a becomes d. After
    z comes a again, so y becomes b. Three things will help you:

    - `int` turns typed text into a number. The first lines do that for you.
    - `index` finds a letter’s place: `alphabet.index("c")` is 2.
    - `%` gives the remainder after dividing. `27 % 26` is 1, and `5 % 26` is still 5.

    Ask for a small letter, and then for a shift from 1 to 25. Print the letter that it becomes. You need no
    loop.

    Hint: Go from the letter to its place, then to the new place, and then to the letter that is there.
    Hint: y is at place 24, and 24 + 3 is 27. The last place is 25. What turns 27 into 1, the place of b?
    Hint: Python does `%` before `+`, so put the adding in round brackets.

    Starter:
        alphabet = "abcdefghijklmnopqrstuvwxyz"
        letter = input("Letter? ")
        shift = int(input("Shift? "))

    Input:
        a
        3
    Output: d

    Input:
        y
        3
    Output: b
    """
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    letter = input("Letter? ")
    shift = int(input("Shift? "))
    place = alphabet.index(letter)
    new_place = (place + shift) % 26
    print(alphabet[new_place])


def shift_letter_input(random):
    return f"{random.choice(ALPHABET)}\n{random.randint(1, 25)}"


def shift_letter_cases():
    return ["y\n1", "z\n1", "z\n25"]


def shift_letter_wrong_no_wrapping_round():
    """Your new place goes past z. Use `% 26` on the whole sum, in round brackets, to come back round to a."""
    letter = input("Letter? ")
    shift = int(input("Shift? "))
    print(ALPHABET[ALPHABET.index(letter) + shift])


def shift_letter_wrong_wraps_at_25():
    """You come back round to a too soon. The last place is 25, but there are 26 letters."""
    letter = input("Letter? ")
    shift = int(input("Shift? "))
    print(ALPHABET[(ALPHABET.index(letter) + shift) % 25])


def shift_letter_wrong_place_printed():
    """That number is the right place. Print the letter that is at that place in the alphabet."""
    letter = input("Letter? ")
    shift = int(input("Shift? "))
    print((ALPHABET.index(letter) + shift) % 26)


def shift_letter_wrong_always_3():
    """You always move 3 places. Use the shift that was typed."""
    letter = input("Letter? ")
    shift = int(input("Shift? "))
    print(ALPHABET[(ALPHABET.index(letter) + 3) % 26])


def caesar_cipher():
    """Caesar’s cipher

    Now shift a whole message. Ask for the message, which will have only small letters and spaces. Then ask
    for a shift from 1 to 25.

    Print the message with every letter shifted, on one line. Spaces stay as they are.

    Hint: Build a new string, as you did in Missing vowels. Shift each letter as you did in the last task.
    Hint: A space is not in the alphabet, so `index` cannot find it. Test for it first, with `if`.
    Hint: Both the `if` and the `else` must add something to your new string.

    Starter:
        alphabet = "abcdefghijklmnopqrstuvwxyz"
        message = input("Message? ")
        shift = int(input("Shift? "))

    Input:
        cat
        1
    Output: dbu

    Input:
        lazy fox
        3
    Output: odcb ira
    """
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    message = input("Message? ")
    shift = int(input("Shift? "))
    secret = ""
    for letter in message:
        if letter == " ":
            secret += " "
        else:
            place = alphabet.index(letter)
            secret += alphabet[(place + shift) % 26]
    print(secret)


def caesar_cipher_input(random):
    return f"{random.choice(MESSAGES).strip()}\n{random.randint(1, 25)}"


def shifted(message, shift):
    return message.translate(str.maketrans(ALPHABET, ALPHABET[shift:] + ALPHABET[:shift]))


def caesar_cipher_wrong_spaces_lost():
    """The letters are right, but the spaces have gone. When you meet a space, add it to your string."""
    message = input("Message? ")
    print(shifted(message, int(input("Shift? "))).replace(" ", ""))


def caesar_cipher_wrong_spaces_looked_up():
    """A space is not in the alphabet. Use `if` to copy a space as it is, and shift only the letters."""
    message = input("Message? ")
    shift = int(input("Shift? "))
    print("".join(ALPHABET[(ALPHABET.index(letter) + shift) % 26] for letter in message))


def caesar_cipher_wrong_no_wrapping_round():
    """A new place goes past z. Use `% 26` on the whole sum, in round brackets, to come back round to a."""
    message = input("Message? ")
    shift = int(input("Shift? "))
    print("".join(" " if letter == " " else ALPHABET[ALPHABET.index(letter) + shift] for letter in message))


def caesar_cipher_wrong_only_the_last_letter():
    """Only the last letter is left. Start your string before the loop, and add to it with `+=` inside."""
    message = input("Message? ")
    print(shifted(message, int(input("Shift? ")))[-1])


def caesar_cipher_wrong_a_line_for_each_letter():
    """The letters are right, but each `print` starts a new line. Build one string, and print it once."""
    message = input("Message? ")
    for letter in shifted(message, int(input("Shift? "))):
        print(letter)


def caesar_cipher_wrong_letters_shifted_again():
    """Some letters move more than once, because `replace` also changes the ones that you have done. Build a
    new string, a letter at a time.
    """
    message = input("Message? ")
    shift = int(input("Shift? "))
    for letter in message:
        message = message.replace(letter, shifted(letter, shift))
    print(message)


def caesar_cipher_wrong_print_in_the_loop():
    """You print the string while it is still growing. Take the indent off your `print`."""
    message = input("Message? ")
    secret = shifted(message, int(input("Shift? ")))
    for length in range(1, len(secret) + 1):
        print(secret[:length])


def break_caesar():
    """Break the cipher

    You have caught a secret message, but you do not know its shift. There are only 26, so try them all! A
    loop can go inside another loop. The inner one runs right through, each time round the outer one.

    Ask for a message of small letters and spaces. Print 26 lines: the message shifted by 0, then by 1, and so
    on up to 25. Each line has just the shift, a space and the shifted message.

    One line will make sense. What does `orwm vh pxum` say?

    Hint: Your last program makes one of these lines. It needs to run once for each shift.
    Hint: Put a `for` with a `range` above that code, and indent the code under it.
    Hint: Each shift needs a new empty string, and one `print`. Which loop do those two lines belong to?

    Starter:
        alphabet = "abcdefghijklmnopqrstuvwxyz"
        message = input("Message? ")

    Input: uc ugl
    Output:
        0 uc ugl
        1 vd vhm
        2 we win
        3 xf xjo
        4 yg ykp
        5 zh zlq
        6 ai amr
        7 bj bns
        8 ck cot
        9 dl dpu
        10 em eqv
        11 fn frw
        12 go gsx
        13 hp hty
        14 iq iuz
        15 jr jva
        16 ks kwb
        17 lt lxc
        18 mu myd
        19 nv nze
        20 ow oaf
        21 px pbg
        22 qy qch
        23 rz rdi
        24 sa sej
        25 tb tfk
    """
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    message = input("Message? ")
    for shift in range(26):
        attempt = ""
        for letter in message:
            if letter == " ":
                attempt += " "
            else:
                place = alphabet.index(letter)
                attempt += alphabet[(place + shift) % 26]
        print(shift, attempt)


def break_caesar_input(random):
    return shifted(random.choice(MESSAGES[:8]).strip(), random.randint(1, 3))


def break_caesar_wrong_string_not_emptied():
    """Your lines get longer and longer. Start with an empty string again for each shift."""
    message = input("Message? ")
    attempt = ""
    for shift in range(26):
        attempt += shifted(message, shift)
        print(shift, attempt)


def break_caesar_wrong_stops_at_24():
    """The line for 25 is missing. `range` stops just before the number that you give it."""
    message = input("Message? ")
    for shift in range(25):
        print(shift, shifted(message, shift))


def break_caesar_wrong_starts_at_1():
    """The line for 0 is missing. Start your range at 0."""
    message = input("Message? ")
    for shift in range(1, 26):
        print(shift, shifted(message, shift))


def break_caesar_wrong_only_the_last_shift():
    """Only the last shift is printed. Indent your `print` once, so that it is inside the outer loop."""
    print(25, shifted(input("Message? "), 25))


def break_caesar_wrong_no_numbers():
    """The messages are right. Print the shift at the start of each line too."""
    message = input("Message? ")
    for shift in range(26):
        print(shifted(message, shift))


def break_caesar_wrong_shifted_backwards():
    """You move the letters backwards. That finds the message too, but this task adds each shift."""
    message = input("Message? ")
    for shift in range(26):
        print(shift, shifted(message, -shift))


def break_caesar_wrong_from_1_to_26():
    """Your shifts go from 1 to 26. They should go from 0 to 25."""
    message = input("Message? ")
    for shift in range(1, 27):
        print(shift, shifted(message, shift))


def crack_caesar():
    """Crack it in one go

    The commonest letter in English is e. So the commonest letter in a secret message is probably a shifted e,
    and that gives away the shift. `count` will help: `"banana".count("a")` is 3.

    Ask for a secret message of small letters and spaces. Print only the real message. In every test, the real
    message has more of e than of any other letter.

    Hint: First find the commonest letter. Go through the alphabet, and remember the best letter so far.
    Hint: e is at place 4. If the commonest letter is h, at place 7, what was the shift?
    Hint: To undo a shift, take it away. `% 26` works below 0 too: `-1 % 26` is 25.

    Extension: yes
    Starter:
        alphabet = "abcdefghijklmnopqrstuvwxyz"
        message = input("Message? ")

    Input: phhw ph khuh
    Output: meet me here

    Input: zebbpb
    Output: cheese
    """
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    message = input("Message? ")
    commonest = "a"
    for letter in alphabet:
        if message.count(letter) > message.count(commonest):
            commonest = letter
    shift = alphabet.index(commonest) - 4
    real = ""
    for letter in message:
        if letter == " ":
            real += " "
        else:
            real += alphabet[(alphabet.index(letter) - shift) % 26]
    print(real)


def crack_caesar_input(random):
    return shifted(random.choice(MESSAGES_FULL_OF_E).strip(), random.randint(0, 25))


def crack_caesar_wrong_shift_added():
    """You found the shift, but then you added it again. Take it away to get back to the real message."""
    message = input("Message? ")
    print(shifted(message, ALPHABET.index(max(ALPHABET, key=message.count)) - 4))


def crack_caesar_wrong_commonest_becomes_a():
    """Your commonest letter turns into a. It should turn into e, which is 4 places further on."""
    message = input("Message? ")
    print(shifted(message, -ALPHABET.index(max(ALPHABET, key=message.count))))


def crack_caesar_wrong_e_at_place_5():
    """Every letter is one place too far on. Python counts from 0, so e is at place 4."""
    message = input("Message? ")
    print(shifted(message, 5 - ALPHABET.index(max(ALPHABET, key=message.count))))


def crack_caesar_wrong_spaces_counted():
    """Here there are more spaces than any letter. Look for the commonest among the alphabet only."""
    message = input("Message? ")
    print(shifted(message, 4 - ALPHABET.index(max(message, key=message.count))))
