"""Input and Print

Your first programs. Print words, ask for words, and put your name up in stars.

Order: 10

Example:
    word = input("Type a word: ")
    print("word")
    print(word)
    print(word + word)
Input: can
"""

WORDS = """
    ox cat owl frog lion otter tiger zebra rabbit dragon wizard dolphin penguin elephant crocodile butterfly
""".split()
NAMES = "Jo Ada Kai Leo Omar Emma Priya Yusuf Hannah Xavier Jasmine Muhammad Alexandra".split()
PAIRS = """
    up set, out look, over hang, house boat, cup tea, work house, take over, break out, horse race, light sun
""".split(",")


def say_hello():
    """Say hello

    `print` shows some text. The text goes in quotes, and the quotes go in round brackets. This program shows
    the letters abc:

        print("abc")

    Write a program that prints `hello`, in small letters. Press Run to see what it does. Then press Check.

    Hint: Type `print("abc")` on line 2, and press Run. Which part of the line came out?
    Hint: Change only what is between the two quotes. `print` has a small p.

    Form: exact
    Starter:
        # Python skips lines that start with #. Type on line 2.

    Output: hello
    """
    print("hello")


def say_hello_wrong_example_copied():
    """That prints abc, so your `print` works. Now change the letters between the quotes."""
    print("abc")


def say_hello_wrong_capital_letter():
    """Very close! To Python, `H` and `h` are different letters. This task wants a small h."""
    print("Hello")


def word_square():
    """A word square

    Python runs a program from the top, a line at a time. Each `print` starts a new line.

    A word square reads the same across and down. Print this one, in capitals:

        CAT
        ARE
        TEN

    Hint: The square has three lines. How many times will you need `print`?
    Hint: Put each `print` on a line of its own, with one word in its quotes.

    Form: exact

    Output:
        CAT
        ARE
        TEN
    """
    print("CAT")
    print("ARE")
    print("TEN")


def word_square_wrong_all_on_one_line():
    """The words are right, but they are on one line. Give each word a `print` of its own."""
    print("CAT ARE TEN")


def word_square_wrong_small_letters():
    """The words are right, but they are in small letters. Type them in capitals."""
    print("cat")
    print("are")
    print("ten")


def word_square_wrong_only_one_row():
    """That is the first row. Add a `print` below it for each of the other two."""
    print("CAT")


def echo_word():
    """Echo

    `input` asks a question, and waits for you to type. A variable is a name that keeps what you typed. Here
    the variable is `pet`. It has no quotes, because we want what it keeps:

        pet = input("What is your pet? ")
        print(pet)

    Ask for one word. Then print that word twice, on two lines. You may always choose your own question.

    Hint: Start with a line like the one that asks about your pet. Call your variable `word`.
    Hint: Ask only once. A variable keeps its word, so you can print it as often as you like.

    Input: owl
    Output:
        owl
        owl

    Input: dragon
    Output:
        dragon
        dragon
    """
    word = input("Word? ")
    print(word)
    print(word)


def echo_word_input(random):
    return random.choice(WORDS)


def echo_word_wrong_variable_in_quotes():
    """With quotes, `"word"` is just the letters w, o, r, d. Take the quotes off to print what was typed."""
    word = input("Word? ")
    print("word")
    print("word")


def echo_word_wrong_example_printed():
    """That is right for owl, but any word could be typed. Print your variable."""
    word = input("Word? ")
    print("owl")
    print("owl")


def echo_word_wrong_printed_once():
    """Your program prints the word once. The word that you type does not count, so print it again."""
    word = input("Word? ")
    print(word)


def echo_word_wrong_all_on_one_line():
    """Both words are on one line. Use `print` twice."""
    word = input("Word? ")
    print(word, word)


def echo_word_wrong_words_joined():
    """The two words are stuck together. Give each one a `print` of its own."""
    word = input("Word? ")
    print(word + word)


def echo_word_explain():
    return "Check that each `print` has your variable in it, with no quotes round it."


def join_words():
    """Both ways round

    Text in Python is called a string. `+` joins two strings, with no space between them. So
    `print("rain" + "bow")` prints rainbow. It joins variables too.

    Ask for a word, and then for another. Print them joined together. On the next line, print them joined the
    other way round.

    Hint: You need `input` twice, and two variables with different names.
    Hint: If your variables are `first` and `second`, what goes between them to join them? Use no quotes.

    Input:
        house
        boat
    Output:
        houseboat
        boathouse

    Input:
        out
        look
    Output:
        outlook
        lookout
    """
    first = input("First word? ")
    second = input("Second word? ")
    print(first + second)
    print(second + first)


def join_words_input(random):
    return "\n".join(random.choice(PAIRS).split())


def join_words_wrong_space_between():
    """There is a space between the words. A comma puts one in. Join them with just `+`."""
    first = input("First word? ")
    second = input("Second word? ")
    print(first, second)
    print(second, first)


def join_words_wrong_variables_in_quotes():
    """Your program joins the names of the variables. Take the quotes off to join the words they keep."""
    first = input("First word? ")
    second = input("Second word? ")
    print("first" + "second")
    print("second" + "first")


def join_words_wrong_one_variable_for_both():
    """The second word has wiped out the first. A variable keeps one thing, so give each word its own."""
    word = input("First word? ")
    word = input("Second word? ")
    print(word + word)
    print(word + word)


def join_words_wrong_only_one_way():
    """The first line is right. Now add a `print` that has the second word in front."""
    first = input("First word? ")
    second = input("Second word? ")
    print(first + second)


def join_words_wrong_lines_swapped():
    """Both words are right, but the lines have changed places. Start with the word that was typed first."""
    first = input("First word? ")
    second = input("Second word? ")
    print(second + first)
    print(first + second)


def join_words_explain():
    return "Check that each `print` has both of your variables in it, with no quotes round them."


def word_length():
    """How many letters?

    `len` gives the length of a string, so `len("cat")` is 3.

    `print` can show several things on one line. Put commas between them, and it adds the spaces for you. So
    `print("I am", 12, "today")` prints I am 12 today.

    Ask for a word. Print how long it is, in a sentence like `otter has 5 letters`.

    Hint: The sentence has four parts. Which two change with the word, and which two never change?
    Hint: The parts that never change go in quotes. `len` works on a variable too.

    Input: otter
    Output: otter has 5 letters

    Input: ox
    Output: ox has 2 letters
    """
    word = input("Word? ")
    length = len(word)
    print(word, "has", length, "letters")


def word_length_input(random):
    return random.choice(WORDS)


def word_length_wrong_variable_in_quotes():
    """You always get 4, because `len("word")` counts w, o, r, d. Take the quotes off your variable."""
    word = input("Word? ")
    length = len("word")
    print(word, "has", length, "letters")


def word_length_wrong_always_5():
    """Not every word has 5 letters. Let `len` do the counting."""
    word = input("Word? ")
    length = 5
    print(word, "has", length, "letters")


def word_length_wrong_extra_spaces():
    """Nearly! Each comma adds a space for you, so you need no spaces inside the quotes."""
    word = input("Word? ")
    length = len(word)
    print(word, " has ", length, " letters")


def word_length_wrong_only_the_number():
    """The number is right. Now put it in the sentence, with commas between the four parts."""
    word = input("Word? ")
    length = len(word)
    print(length)


def word_blanks():
    """Hide the word

    `*` repeats a string, so `"ha" * 3` is `"hahaha"`. The number has no quotes.

    A game of hangman starts with a blank for each letter. Ask for a word. Print one `-` for each of its
    letters, all on one line and with no spaces.

    Hint: First make your program print five dashes, using `*`.
    Hint: Now swap the 5 for something that gives the length of any word. You met it in the last task.

    Input: otter
    Output: -----

    Input: ox
    Output: --
    """
    word = input("Word? ")
    length = len(word)
    print("-" * length)


def word_blanks_input(random):
    return random.choice(WORDS)


def word_blanks_wrong_always_5():
    """You always print five dashes. Use `len` to find how many this word needs."""
    word = input("Word? ")
    length = 5
    print("-" * length)


def word_blanks_wrong_word_repeated():
    """The number is right, but you repeat the word. Repeat a dash in its place."""
    word = input("Word? ")
    length = len(word)
    print(word * length)


def word_blanks_wrong_underscores():
    """The number is right, but those are `_` marks. Use the minus sign, `-`."""
    word = input("Word? ")
    length = len(word)
    print("_" * length)


def word_blanks_wrong_spaces_between():
    """The number is right. Take the space out of the string that you repeat."""
    word = input("Word? ")
    length = len(word)
    print("- " * length)


def word_banner():
    """Your name in stars

    Python does sums too. Round brackets say what to work out first, so `"z" * (1 + 2)` is `"zzz"`.

    Ask for a name. Print it in a box of stars, with one space on each side of the name. The box must fit a
    name of any length.

        *******
        * Ada *
        *******

    Hint: Get the middle line right first: a star, the name and a star.
    Hint: Ada has 3 letters, and the top line has 7 stars. How many more stars than letters is that?
    Hint: Work out the width of the box, and keep it in a variable. Use it for the top and for the bottom.

    Form: exact

    Input: Ada
    Output:
        *******
        * Ada *
        *******

    Input: Muhammad
    Output:
        ************
        * Muhammad *
        ************
    """
    name = input("Name? ")
    width = len(name) + 4
    print("*" * width)
    print("*", name, "*")
    print("*" * width)


def word_banner_input(random):
    return random.choice(NAMES)


def word_banner_wrong_box_for_ada():
    """Your box fits only names of 3 letters. Work out its width from the length of the name."""
    name = input("Name? ")
    width = 7
    print("*" * width)
    print("*", name, "*")
    print("*" * width)


def word_banner_wrong_sides_not_counted():
    """The top and bottom are only as long as the name. They must cover the spaces and stars beside it."""
    name = input("Name? ")
    width = len(name)
    print("*" * width)
    print("*", name, "*")
    print("*" * width)


def word_banner_wrong_two_stars_short():
    """The top and bottom are two stars short. Each side of the name has a space and a star."""
    name = input("Name? ")
    width = len(name) + 2
    print("*" * width)
    print("*", name, "*")
    print("*" * width)


def word_banner_wrong_no_spaces():
    """The name touches the stars. It needs a space on each side, and `+` adds none."""
    name = input("Name? ")
    width = len(name) + 4
    print("*" * width)
    print("*" + name + "*")
    print("*" * width)


def crossword_boxes():
    """Crossword boxes

    Ask for a word. Draw a row of empty boxes for it, one for each letter. Each box has three dashes on top,
    and three spaces inside. Here are the boxes for cat:

        +---+---+---+
        |   |   |   |
        +---+---+---+

    The sides are made of `|`, the upright bar.

    Hint: Look at the top line. Which piece of it repeats, and what is left over at the end?
    Hint: You can use `*` and `+` together: `"na" * 2 + "!"` is `"nana!"`.

    Extension: yes
    Form: exact

    Input: cat
    Output:
        +---+---+---+
        |   |   |   |
        +---+---+---+

    Input: ox
    Output:
        +---+---+
        |   |   |
        +---+---+
    """
    word = input("Word? ")
    edge = "+---" * len(word) + "+"
    middle = "|   " * len(word) + "|"
    print(edge)
    print(middle)
    print(edge)


def crossword_boxes_input(random):
    return random.choice(WORDS)


def crossword_boxes_wrong_last_box_open():
    """The last box has no right side. Join one more piece to the end of each line."""
    word = input("Word? ")
    edge = "+---" * len(word)
    middle = "|   " * len(word)
    print(edge)
    print(middle)
    print(edge)


def crossword_boxes_wrong_double_walls():
    """Boxes that touch should share a wall. Repeat a box with no right side, and close only the last one."""
    word = input("Word? ")
    edge = "+---+" * len(word)
    middle = "|   |" * len(word)
    print(edge)
    print(middle)
    print(edge)
