"""While and Lists

Keep going until the game is won, and keep many things in one list. Then play hangman against a friend.

Order: 40

Example:
    word = "spin"
    found = []
    while len(word) > 1:
        found.append(word)
        word = word[1:]
    print(found)
    print(word)
"""

ANIMALS = "ox ant bee cat owl yak frog lion otter tiger zebra rabbit penguin".split()
SECRETS = "ox cat bee moon frog otter zebra banana rabbit".split()
PHRASES = """
    hello, thank you, be right back, laugh out loud, United Kingdom, random access memory,
    as soon as possible, European Space Agency, see you later, self contained underwater breathing apparatus
""".split(",")
CHAIN_WORDS = "cat toad dog goat tiger rat trout deer rabbit eagle eel lion newt gecko owl".split()


def keep_guessing():
    """Keep guessing

    A `while` loop goes round for as long as its test is true. `!=` means “is not the same as”. This asks
    again and again, until you say yes:

        answer = input("Are we there yet? ")
        while answer != "yes":
            answer = input("Are we there yet? ")

    Ask for a secret word. Then ask for guesses, until one is the secret word. At the end, print how many
    guesses were made. The right guess counts too.

    Hint: Get the loop working first. It should go round while the guess is not the secret.
    Hint: Keep a count, and add one each time you ask for a guess. Was there a guess before the loop?

    Input:
        owl
        cat
        bee
        owl
    Output: 3

    Input:
        frog
        frog
    Output: 1
    """
    secret = input("Secret word? ")
    guess = input("Guess? ")
    count = 1
    while guess != secret:
        guess = input("Guess again? ")
        count += 1
    print(count)


def keep_guessing_input(random):
    secret, *misses = random.sample(ANIMALS, random.randint(1, 7))
    return "\n".join([secret, *misses, secret])


def keep_guessing_wrong_one_guess_not_counted():
    """Your count is one too low. The guess before the loop counts too, and so does the right one."""
    secret = input("Secret word? ")
    guess = input("Guess? ")
    count = 0
    while guess != secret:
        guess = input("Guess again? ")
        count += 1
    print(count)


def keep_guessing_wrong_one_guess_too_many():
    """Your count is one too high. If every guess is made inside the loop, start the count at 0."""
    secret = input("Secret word? ")
    guess = ""
    count = 1
    while guess != secret:
        guess = input("Guess? ")
        count += 1
    print(count)


def keep_guessing_wrong_if_for_while():
    """You stop after two guesses. `if` runs its lines once at most, but `while` keeps going."""
    secret = input("Secret word? ")
    guess = input("Guess? ")
    count = 1
    if guess != secret:
        guess = input("Guess again? ")
        count += 1
    print(count)


def keep_guessing_wrong_never_asks_again():
    """The guess never changes. Inside the loop, ask for a new one and keep it in the same variable."""
    secret = input("Secret word? ")
    guess = input("Guess? ")
    count = 1
    while guess != secret:
        count += 1
    print(count)


def earlier_or_later():
    """Earlier or later?

    `<` and `>` work on words too, in dictionary order. `"ant" < "bee"` is true, because ant comes first.

    Make a guessing game that gives clues. Ask for a secret word, and then for guesses, all in small letters.
    After each wrong guess, print `earlier` if the secret comes before the guess in a dictionary, or `later`
    if it comes after. When the guess is right, print `correct` and stop. Print no other messages.

    Hint: Start from the same loop as in the last task. You need no count.
    Hint: Inside the loop, the guess is always wrong. Give the clue first, and then ask again.
    Hint: The loop ends only when the guess is right. So where does the last `print` go?

    Input:
        lion
        tiger
        cat
        lion
    Output:
        earlier
        later
        correct
    """
    secret = input("Secret word? ")
    guess = input("Guess? ")
    while guess != secret:
        if secret < guess:
            print("earlier")
        else:
            print("later")
        guess = input("Guess again? ")
    print("correct")


def earlier_or_later_input(random):
    return keep_guessing_input(random)


def earlier_or_later_wrong_clues_swapped():
    """Your clues are the wrong way round. Say earlier when the secret comes before the guess."""
    secret = input("Secret word? ")
    guess = input("Guess? ")
    while guess != secret:
        if secret > guess:
            print("earlier")
        else:
            print("later")
        guess = input("Guess again? ")
    print("correct")


def earlier_or_later_wrong_asks_before_the_clue():
    """The first guess gets no clue, and the right guess gets one. In the loop, give the clue and then ask."""
    secret = input("Secret word? ")
    guess = input("Guess? ")
    while guess != secret:
        guess = input("Guess again? ")
        if secret < guess:
            print("earlier")
        else:
            print("later")
    print("correct")


def earlier_or_later_wrong_clue_for_the_right_guess():
    """The right guess gets a clue too. `else` catches it, so test for later with `elif`."""
    secret = input("Secret word? ")
    guess = ""
    while guess != secret:
        guess = input("Guess? ")
        if secret < guess:
            print("earlier")
        else:
            print("later")
    print("correct")


def earlier_or_later_wrong_never_says_correct():
    """The clues are right, but the winner is not told. Print `correct` after the loop, with no indent."""
    secret = input("Secret word? ")
    guess = input("Guess? ")
    while guess != secret:
        if secret < guess:
            print("earlier")
        else:
            print("later")
        guess = input("Guess again? ")


def acronym():
    """Acronyms

    A list keeps many things in order. `split` cuts a string at its spaces, and gives a list of the words. So
    `"be right back".split()` is `["be", "right", "back"]`. A `for` loop goes through a list one item at a
    time, and `len` and `in` work on lists too.

    Ask for some words, all on one line. Print their first letters, joined together and in capitals.

    Hint: Split the line, and keep the list in a variable. Print it, to see what you have.
    Hint: Each time round your loop you get a whole word. Add its first letter to a string.

    Input: be right back
    Output: BRB

    Input: European Space Agency
    Output: ESA
    """
    text = input("Words? ")
    words = text.split()
    letters = ""
    for word in words:
        letters += word[0]
    print(letters.upper())


def acronym_input(random):
    return random.choice(PHRASES).strip()


def acronym_wrong_not_split():
    """Your loop goes through letters, not words. Keep the list that `split` gives, and loop through that."""
    print(input("Words? ").upper())


def acronym_wrong_small_letters():
    """The letters are right. Now print them in capitals, with `.upper()`."""
    print("".join(word[0] for word in input("Words? ").split()))


def acronym_wrong_only_the_last_word():
    """Only the last word’s letter is left. Start your string before the loop, and add to it with `+=`."""
    print(input("Words? ").split()[-1][0].upper())


def acronym_wrong_first_word_for_first_letter():
    """`words[0]` is the first word of the list. You want the first letter of your loop’s own variable."""
    words = input("Words? ").split()
    print(words[0].upper() * len(words))


def sort_words():
    """A to Z

    `words = []` makes an empty list, and `words.append("cat")` adds an item to its end. `sorted(words)` gives
    a new list with the items in order.

    Ask for words, one at a time, until `stop` is typed. They will be in small letters. Then print them from A
    to Z, one on each line. Do not print `stop`.

    Hint: You need two loops, one after the other. A `while` collects the words, and a `for` prints them.
    Hint: Ask once before the `while`. Inside it, add the word to your list, and then ask for the next.
    Hint: `append` changes the list itself, so it needs no `=`. But `sorted` gives a new list for you to use.

    Input:
        owl
        ant
        frog
        stop
    Output:
        ant
        frog
        owl
    """
    words = []
    word = input("Word? ")
    while word != "stop":
        words.append(word)
        word = input("Next word? ")
    for word in sorted(words):
        print(word)


def sort_words_input(random):
    return "\n".join([*random.sample(ANIMALS, random.randint(1, 6)), "stop"])


def words_until_stop():
    return list(iter(input, "stop"))


def sort_words_wrong_stop_kept():
    """The word stop is in your list. Test each word before you add it."""
    print("\n".join(sorted([*words_until_stop(), "stop"])))


def sort_words_wrong_first_word_lost():
    """The first word is lost, and stop is kept. Inside the loop, add the word before you ask for the next."""
    print("\n".join(sorted([*words_until_stop()[1:], "stop"])))


def sort_words_wrong_not_sorted():
    """The words are in the order they were typed. `sorted` gives a new list, so loop through that one."""
    print("\n".join(words_until_stop()))


def sort_words_wrong_whole_list_printed():
    """The order is right, but you print the whole list at once. Use a `for` loop to print each word."""
    print(sorted(words_until_stop()))


def hangman_board():
    """The hangman board

    A list has indexes, like a string. But you can change the items of a list. `join` then makes them into one
    string, with whatever you choose between them. This prints `_ _ t`:

        board = ["_"] * 3
        board[2] = "t"
        print(" ".join(board))

    To go through the places of a word, and not its letters, write `for place in range(len(word)):`.

    Ask for a secret word, and then for one letter. Both will be in small letters. Print the board, with that
    letter wherever it comes in the word, and `_` in every other place. Put spaces between them.

    Hint: Start with a list that has one `"_"` for each letter of the secret.
    Hint: Loop through the places of the secret. `secret[place]` is the letter at each.
    Hint: If the secret has the guess at that place, change the board at the same place.

    Input:
        banana
        a
    Output: _ a _ a _ a

    Input:
        cat
        z
    Output: _ _ _
    """
    secret = input("Secret word? ")
    guess = input("Letter? ")
    board = ["_"] * len(secret)
    for place in range(len(secret)):
        if secret[place] == guess:
            board[place] = guess
    print(" ".join(board))


def hangman_board_input(random):
    secret = random.choice(SECRETS)
    return f"{secret}\n{random.choice(secret + 's')}"


def hangman_board_wrong_only_the_first_place():
    """A letter that comes twice is shown only once. `index` finds just the first, so test every place."""
    secret = input("Secret word? ")
    guess = input("Letter? ")
    board = ["_"] * len(secret)
    if guess in secret:
        board[secret.index(guess)] = guess
    print(" ".join(board))


def hangman_board_wrong_counted_from_1():
    """The first letter is never shown. Its place is 0, so start your range there."""
    secret = input("Secret word? ")
    guess = input("Letter? ")
    board = ["_"] * len(secret)
    for place in range(1, len(secret)):
        if secret[place] == guess:
            board[place] = guess
    print(" ".join(board))


def hangman_board_wrong_board_never_changes():
    """Your board stays blank. Compare the guess with the letter at each place, and not with the place itself.
    Then use one `=` to change the board.
    """
    secret = input("Secret word? ")
    guess = input("Letter? ")
    print(" ".join(["_"] * len(secret)))


def hangman_board_wrong_not_joined():
    """Your list is right. Use `join` to print it without the brackets, commas and quotes."""
    secret = input("Secret word? ")
    guess = input("Letter? ")
    print([letter if letter == guess else "_" for letter in secret])


def hangman_board_wrong_no_spaces():
    """Your board is right, but it needs spaces. Put one between the quotes in front of `.join`."""
    secret = input("Secret word? ")
    guess = input("Letter? ")
    print("".join(letter if letter == guess else "_" for letter in secret))


def play_hangman():
    r"""Hangman

    Now make the whole game. Ask for a secret word, in small letters. The player has 6 lives. On each turn:

    1. Print the board, as in the last task, with every letter found so far.
    2. On the next line, print `Lives:` and how many are left.
    3. Ask for a letter. If it is not in the word, the player loses a life. No letter will be typed twice.

    Stop as soon as the board is full or no lives are left. Then print `You win` or `You lose`. On the last
    line, print `It was` and the word. Print no other messages.

    To play with a friend, put `print("\n" * 40)` after you ask for the word. It scrolls the word away.

    Hint: Make the board and the lives once, before the loop. One turn is one time round a `while` loop.
    Hint: The game goes on while two things are both true, so use `and`. One is that `"_"` is in the board.
    Hint: Fill in the board as you did in the last task. After that `for` loop, test whether the guess missed.

    Starter:
        secret = input("Secret word? ")
        # Make the board and the lives.

        # Take turns until the game is over.

        # Say how it ended.

    Input:
        bee
        e
        a
        b
    Output:
        _ _ _
        Lives: 6
        _ e e
        Lives: 6
        _ e e
        Lives: 5
        You win
        It was bee
    """
    secret = input("Secret word? ")
    board = ["_"] * len(secret)
    lives = 6
    while lives > 0 and "_" in board:
        print(" ".join(board))
        print("Lives:", lives)
        guess = input("Letter? ")
        for place in range(len(secret)):
            if secret[place] == guess:
                board[place] = guess
        if guess not in secret:
            lives = lives - 1
    if lives > 0:
        print("You win")
    else:
        print("You lose")
    print("It was", secret)


def play_hangman_input(random):
    secret = random.choice(SECRETS)
    hits = list(dict.fromkeys(secret))
    misses = [letter for letter in "sudlphwyk" if letter not in secret]
    typed = [secret]
    lives = 6
    misses_in_4 = random.randint(1, 3)
    while hits and lives:
        if random.randint(0, 3) + misses_in_4 < 4:
            typed.append(hits.pop(random.randrange(len(hits))))
        else:
            typed.append(misses.pop(0))
            lives -= 1
    return "\n".join(typed)


def play_hangman_wrong_found_letters_forgotten():
    """Your board forgets the letters that were found before. Make the blank board once, before the loop."""
    secret = input("Secret word? ")
    board = ["_"] * len(secret)
    lives = 6
    while lives > 0 and "_" in board:
        print(" ".join(board))
        print("Lives:", lives)
        guess = input("Letter? ")
        board = [letter if letter == guess else "_" for letter in secret]
        if guess not in secret:
            lives = lives - 1
    print("You win" if lives > 0 else "You lose")
    print("It was", secret)


def play_hangman_wrong_a_life_for_every_place():
    """A life is lost for every place that does not match. Test for a miss once, outside the `for` loop."""
    secret = input("Secret word? ")
    board = ["_"] * len(secret)
    lives = 6
    while lives > 0 and "_" in board:
        print(" ".join(board))
        print("Lives:", lives)
        guess = input("Letter? ")
        for place in range(len(secret)):
            if secret[place] == guess:
                board[place] = guess
            else:
                lives = lives - 1
    print("You win" if lives > 0 else "You lose")
    print("It was", secret)


def play_hangman_wrong_a_life_for_every_guess():
    """A right guess costs a life too. Take one away only if the guess is `not in` the secret."""
    secret = input("Secret word? ")
    board = ["_"] * len(secret)
    lives = 6
    while lives > 0 and "_" in board:
        print(" ".join(board))
        print("Lives:", lives)
        guess = input("Letter? ")
        for place in range(len(secret)):
            if secret[place] == guess:
                board[place] = guess
        lives = lives - 1
    print("You win" if lives > 0 else "You lose")
    print("It was", secret)


def play_hangman_wrong_goes_on_after_a_win():
    """Your game goes on when the board is full. The `while` must also test that there is a blank left."""
    secret = input("Secret word? ")
    board = ["_"] * len(secret)
    lives = 6
    while lives > 0:
        print(" ".join(board))
        print("Lives:", lives)
        guess = input("Letter? ")
        for place in range(len(secret)):
            if secret[place] == guess:
                board[place] = guess
        if guess not in secret:
            lives = lives - 1
    print("You lose")
    print("It was", secret)


def play_hangman_wrong_goes_on_with_no_lives():
    """Your game goes on with 0 lives. The `while` must also test that there are more than 0."""
    secret = input("Secret word? ")
    board = ["_"] * len(secret)
    lives = 6
    while "_" in board:
        print(" ".join(board))
        print("Lives:", lives)
        guess = input("Letter? ")
        for place in range(len(secret)):
            if secret[place] == guess:
                board[place] = guess
        if guess not in secret:
            lives = lives - 1
    print("You win")
    print("It was", secret)


def word_chain():
    """Word chain

    In a word chain, each word starts with the last letter of the word before: cat, toad, dog. No word may be
    used twice.

    Ask for words, one at a time, until one breaks either rule. They will be in small letters, and the first
    can be any word. Then print how many words are in the chain. The word that broke it does not count.

    Hint: Keep the chain in a list. Put the first word in it before the loop starts.
    Hint: `chain[-1]` is the last word of a list called `chain`. How do you get that word’s last letter?
    Hint: Go round while the new word passes two tests. `not in` and `len` both work on lists.

    Extension: yes

    Input:
        cat
        toad
        dog
        owl
    Output: 3

    Input:
        rat
        tiger
        rat
    Output: 2
    """
    chain = [input("First word? ")]
    word = input("Next word? ")
    while word[0] == chain[-1][-1] and word not in chain:
        chain.append(word)
        word = input("Next word? ")
    print(len(chain))


def word_chain_input(random):
    chain = [random.choice(CHAIN_WORDS)]
    for _ in range(random.randint(0, 7)):
        word = random.choice([word for word in CHAIN_WORDS if word[0] == chain[-1][-1]])
        if word in chain:
            return "\n".join([*chain, word])
        chain.append(word)
    return "\n".join([*chain, random.choice(["yak", "bee"])])


def word_chain_wrong_repeats_allowed():
    """A word that was used before should end the game. Test that it is `not in` your list."""
    chain = [input("First word? ")]
    word = input("Next word? ")
    while word[0] == chain[-1][-1]:
        chain.append(word)
        word = input("Next word? ")
    print(len(chain))


def word_chain_wrong_always_the_first_word():
    """You compare every word with the first one. Compare it with the word just before it."""
    chain = [input("First word? ")]
    word = input("Next word? ")
    while word[0] == chain[0][-1] and word not in chain:
        chain.append(word)
        word = input("Next word? ")
    print(len(chain))


def word_chain_wrong_one_too_many():
    """Your count is one too high. The word that breaks the chain is not part of it."""
    chain = [input("First word? ")]
    word = input("Next word? ")
    while word[0] == chain[-1][-1] and word not in chain:
        chain.append(word)
        word = input("Next word? ")
    print(len(chain) + 1)


def word_chain_wrong_one_too_few():
    """Your count is one too low. The first word is part of the chain too."""
    chain = [input("First word? ")]
    word = input("Next word? ")
    while word[0] == chain[-1][-1] and word not in chain:
        chain.append(word)
        word = input("Next word? ")
    print(len(chain) - 1)
