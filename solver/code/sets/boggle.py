"""Boggle

Find every word in a grid of letters by backtracking: follow a trail, and when it goes wrong, step back and
try another way.

Order: 90
Data: words.txt

Example:
    def explore(trail):
        print(trail)
        for letter in "ate":
            longer = trail + letter
            if longer in ["ta", "te", "tea"]:
                explore(longer)
        print("back from", trail)

    explore("t")
"""


def squares_with(grid, letter):
    """Find a letter

    A grid is a list of strings, one for each row. `["cat", "oxo"]` is this:

        c a t
        o x o

    Rows and columns count from 0, so the t is `grid[0][2]`. We write its square as `(0, 2)`: the row, then
    the column. A pair in round brackets is a tuple, which is like a list that cannot be changed. Adding one
    to a list takes two pairs of brackets: `squares.append((0, 2))`.

    Write `squares_with(grid, letter)`. It returns a list, in any order, of the squares that have that letter.
    All the rows are the same length, but a grid may be wider than it is tall, or taller than it is wide.

    Hint: Use one loop for the row numbers, and another inside it for the column numbers.
    Hint: `len(grid)` is the number of rows. What is the number of columns?

    Starter:
        def squares_with(grid, letter):
            squares = []
            # Add each square that has the letter.
            return squares

    >>> sorted(squares_with(["cat", "oxo"], "o"))
    [(1, 0), (1, 2)]
    >>> sorted(squares_with(["cat", "oxo"], "z"))
    []
    """
    squares = []
    for row in range(len(grid)):
        for column in range(len(grid[row])):
            if grid[row][column] == letter:
                squares.append((row, column))
    return squares


def touching(first, second):
    """Do they touch?

    In Boggle you may move to any square that touches yours: up, down, left, right or diagonally. A square
    does not touch itself.

    `row, column = first` takes a tuple apart. `abs` takes off a minus sign, so `abs(1 - 3)` is 2: how far
    apart 1 and 3 are.

    Write `touching(first, second)`. It is given two squares, and returns `True` if they touch and `False` if
    not.

    Hint: Draw a square and the eight around it. How far apart can the rows be? And the columns?
    Hint: Both must be close enough, and there is one special case.

    >>> touching((0, 0), (1, 1))
    True
    >>> touching((0, 2), (0, 0))
    False
    >>> touching((1, 1), (1, 1))
    False
    """
    if first == second:
        return False
    row, column = first
    other_row, other_column = second
    return abs(row - other_row) <= 1 and abs(column - other_column) <= 1


def next_squares(grid, trail, letter):
    """The next move

    A trail is a list of the squares that you have used so far, in order. The next square must touch the last
    one, and a word may not use any square twice. If the trail is empty, you may start anywhere.

    Write `next_squares(grid, trail, letter)`. It returns a list, in any order, of the squares with that
    letter where the trail could go next.

    Hint: `squares_with` gives you the squares to choose from. Keep those that obey the rules.
    Hint: The last square is `trail[-1]`, but an empty trail has no last square. Test for that first.

    Starter:
        def next_squares(grid, trail, letter):
            allowed = []
            # Add the squares that obey the rules.
            return allowed

    >>> sorted(next_squares(["cat", "oxo"], [(0, 0)], "o"))
    [(1, 0)]
    >>> sorted(next_squares(["cat", "oxo"], [(1, 0), (1, 1)], "o"))
    [(1, 2)]
    >>> sorted(next_squares(["cat", "oxo"], [], "o"))
    [(1, 0), (1, 2)]
    """
    allowed = []
    for square in squares_with(grid, letter):
        if square not in trail:
            if trail == [] or touching(trail[-1], square):
                allowed.append(square)
    return allowed


def can_finish(grid, trail, rest):
    """Try it, and step back

    You are part of the way through a word, and `rest` is the letters that are still to find. There may be
    several squares for the next letter, and you cannot tell which is right. So try one, and ask whether the
    word can be finished from there. If not, step back and try the next. That is backtracking.

    `trail + [square]` makes a longer trail and leaves the old one alone, ready for the next try.

    Write `can_finish(grid, trail, rest)`. It returns `True` if the trail can go on to spell all of `rest`,
    and `False` if not. With no letters left, it has finished. With an empty trail, it looks for a whole word.

    Hint: Start with the base case. Then loop through the `next_squares` for the first letter of `rest`.
    Hint: For each, call `can_finish` with a longer trail and a shorter rest.
    Hint: One way that works is enough for yes. When can you be sure of no?

    >>> can_finish(["cat", "oxo"], [(0, 0)], "oat")
    True
    >>> can_finish(["cat", "oxo"], [], "cot")
    False
    >>> can_finish(["cat", "oxo"], [], "tax")
    True
    """
    if rest == "":
        return True
    for square in next_squares(grid, trail, rest[0]):
        if can_finish(grid, trail + [square], rest[1:]):
            return True
    return False


def boggle_solver():
    """A Boggle solver

    Ask for a grid, typed on one line with a space between its rows, such as `cat oxo`. Print every word in
    `words.txt` that has three letters or more and can be spelt in the grid. Print each once, on its own line
    and in the file’s order. If there are none, print nothing.

    Then give yourself three minutes with `stea rnil dope gact`, and run it on the full word list. How many
    words did you miss?

    Hint: `split` turns the line into a grid.
    Hint: Go through the words, and ask about each. What is the trail before you have found any letters?

    Input: cat oxo
    File words.txt:
        at
        cat
        coat
        cot
        tax
    Output:
        cat
        coat
        tax
    """
    grid = input("Rows: ").split()
    with open("words.txt") as file:
        words = file.read().split()
    for word in words:
        if len(word) >= 3 and can_finish(grid, [], word):
            print(word)


def word_squares(rows, words):
    """Word squares

    A word square reads the same across and down. Its first row is also its first column, and so on:

        c a t
        a g e
        t e n

    Write `word_squares(rows, words)`. The rows are the start of a square: a list of one or more words that
    fit together so far. `words` is a list of different words, all as long as the rows. Return a list, in any
    order, of every square that can be made by adding rows from `words`. Each square is a list of all its
    rows. A word may be used twice.

    Hint: With `cat` and `age` in place, the next row must start with `te`. Where do those letters come from?
    Hint: Try each word that starts in the right way, and collect all the squares that it leads to.
    Hint: When there are enough rows, return a list with one square in it.

    Extension: yes
    Starter:
        def word_squares(rows, words):
            squares = []
            # Add every finished square.
            return squares

    >>> sorted(word_squares(["cat"], ["age", "ant", "tea", "ten"]))
    [['cat', 'age', 'tea'], ['cat', 'age', 'ten']]
    >>> sorted(word_squares(["cat", "ant"], ["age", "ant", "tea", "ten"]))
    []
    """
    if len(rows) == len(rows[0]):
        return [rows]
    start = ""
    for row in rows:
        start += row[len(rows)]
    squares = []
    for word in words:
        if word[: len(start)] == start:
            squares += word_squares(rows + [word], words)
    return squares


# Inputs

BOARDS = {  # with words that are there, and words that need a jump or a square twice
    "to pa": "at top tap pat pot pop atop toot",
    "cat oxo": "ox cat coat cot tax taco tact too coax",
    "te ae rt": "tea tree eat tear rate treat tart art teeth",
    "sea ten": "sea set see seen ten teen tee tea sent nest net ease",
    "ban ana nab": "an ban nab banana nana baa band",
    "dog oel tfr": "do dog doe dot got log foot toe fed golf good led red",
    "noon": "no on noon non moon",
    "stop eart": "to sea seat star stop rat pot port tart toast taste trot",
}
SQUARE_WORDS = [
    "at to on no an".split(),
    "cat age ago ant ape are tea ten toe top".split(),
    "bat are ape tea ten bee ear eel eye era".split(),
    "card area rear dart dark acre ball lead lady".split(),
]


def any_board(random):
    rows = random.choice(list(BOARDS))
    return rows.split(), BOARDS[rows].split()


def any_trail(random, grid):
    trail = []
    for _ in range(random.randint(0, 3)):
        letters = sorted(set("".join(grid)))
        if ways_on := [square for letter in letters for square in next_squares(grid, trail, letter)]:
            trail.append(random.choice(ways_on))
    return trail


def squares_with_input(random):
    grid, words = any_board(random)
    return grid, random.choice("".join(words))


def squares_with_cases():
    return [(["no", "no"], "o"), (["a"], "a")]


def touching_input(random):
    row, column = random.randint(0, 3), random.randint(0, 3)
    return (row, column), (abs(row + random.randint(-2, 2)), abs(column + random.randint(-2, 2)))


def touching_cases():
    return [((2, 2), (row, column)) for row in range(5) for column in range(5)]


def next_squares_input(random):
    grid, _ = any_board(random)
    return grid, any_trail(random, grid), random.choice("".join(grid))


def can_finish_input(random):
    grid, words = any_board(random)
    word = random.choice(words)
    trail = random.choice([[], *([square] for square in squares_with(grid, word[0]))])
    return grid, trail, word[len(trail) :]


def can_finish_cases():
    finished = [(["a"], [(0, 0)], ""), (["a"], [], "")]
    # The first try goes wrong, and the second needs the square that it used.
    needs_a_step_back = [(["noo"], [], "oon"), (["oon"], [], "oon")]
    every = [(rows.split(), [], word) for rows, words in BOARDS.items() for word in words.split()]
    return finished + needs_a_step_back + every


def word_squares_cases():
    return [(["eel"], ["eel", "eye", "leg"])]


def boggle_solver_input(random):
    grid, words = any_board(random)
    chosen = sorted(random.sample(words, random.randint(1, len(words))))
    return {"input": " ".join(grid), "words.txt": "".join(f"{word}\n" for word in chosen)}


def word_squares_input(random):
    pool = random.choice(SQUARE_WORDS)
    rows = [random.choice([pool[0], random.choice(pool)])]
    if squares := word_squares(rows, pool):
        rows = random.choice(squares)[: random.choice([1, 1, 1, 2, len(rows[0])])]
    return rows, sorted(word for word in pool if random.randint(0, 4))


# Known mistakes in the grid


def squares_with_wrong_column_first(grid, letter):
    """Your squares have the column first. The row comes first."""
    return [(column, row) for row, column in squares_with(grid, letter)]


def squares_with_wrong_one_in_each_row(grid, letter):
    """You find only the first in each row, as `index` and `find` do. Look at every column."""
    return [(row, text.index(letter)) for row, text in enumerate(grid) if letter in text]


def squares_with_wrong_row_found_by_index(grid, letter):
    """When two rows are the same, `index` always finds the first. Loop over the row numbers."""
    return [(grid.index(grid[row]), column) for row, column in squares_with(grid, letter)]


def squares_with_wrong_grid_taken_as_square(grid, letter):
    """You use the number of rows for the columns too. The number of columns is the length of a row."""
    places = range(len(grid))
    return [(row, column) for row in places for column in places if grid[row][column] == letter]


def squares_with_wrong_lists_for_tuples(grid, letter):
    """Your squares are lists. Use round brackets, to make tuples."""
    return [list(square) for square in squares_with(grid, letter)]


def touching_wrong_touches_itself(first, second):
    """A square counts as touching itself. Deal with that case first."""
    return first == second or touching(first, second)


def touching_wrong_no_diagonals(first, second):
    """Diagonal moves are left out. The row and the column may both change by 1."""
    return touching(first, second) and (first[0] == second[0] or first[1] == second[1])


def touching_wrong_only_diagonals(first, second):
    """Only diagonal moves are allowed. The rows, or the columns, may also be 0 apart."""
    return touching(first, second) and first[0] != second[0] and first[1] != second[1]


def touching_wrong_either_is_enough(first, second, each="close"):
    """It is not enough for the rows or the columns to be close. Both must be.

    Each: close next
    """
    gaps = {abs(first[0] - second[0]), abs(first[1] - second[1])}
    return first != second and (min(gaps) <= 1 if each == "close" else 1 in gaps)


def touching_wrong_distances_added(first, second):
    """You add the two distances, so a jump of two in a straight line gets through. Test each by itself."""
    return 0 < abs(first[0] - second[0]) + abs(first[1] - second[1]) <= 2


def touching_wrong_minus_signs(first, second):
    """A difference such as -2 is less than 1, but it is too far. Use `abs`."""
    return first != second and first[0] - second[0] <= 1 and first[1] - second[1] <= 1


def next_squares_wrong_square_used_twice(grid, trail, letter):
    """A square that is in the trail already is offered again. Leave those out."""
    return next_squares(grid, trail[-1:], letter)


def next_squares_wrong_jumps_allowed(grid, trail, letter):
    """A square is offered that does not touch the end of the trail."""
    return [square for square in squares_with(grid, letter) if square not in trail]


def next_squares_wrong_first_square_used(grid, trail, letter):
    """You go on from the first square of the trail. Go on from its last."""
    return next_squares(grid, trail[::-1], letter)


def next_squares_wrong_empty_trail(grid, trail, letter):
    """An empty trail has no last square. It may go to any square that has the letter."""
    squares = squares_with(grid, letter)
    return [square for square in squares if square not in trail and touching(trail[-1], square)]


def next_squares_wrong_cannot_start(grid, trail, letter):
    """An empty trail is offered nothing. It may go to any square that has the letter."""
    return next_squares(grid, trail, letter) if trail else []


# Known mistakes in backtracking


def can_finish_wrong_never_steps_back(grid, trail, rest):
    """Only the first square is tried. If it fails, try the next: return `False` only after the loop."""
    for letter in rest:
        squares = next_squares(grid, trail, letter)
        if not squares:
            return False
        trail = [*trail, squares[0]]
    return True


def can_finish_wrong_failed_square_kept(grid, trail, rest):
    """A square stays in the trail after its try has failed. `append` changes the trail for good, so `pop` the
    square off again, or pass `trail + [square]`.
    """
    if rest == "":
        return True
    for square in next_squares(grid, trail, rest[0]):
        trail.append(square)
        if can_finish_wrong_failed_square_kept(grid, trail, rest[1:]):
            return True
    return False


def can_finish_wrong_trail_forgotten(grid, trail, rest):
    """A square can be used twice, because only the newest one is passed on. Pass the whole trail, with the
    new square on its end.
    """
    squares = next_squares(grid, trail, rest[:1])
    return not rest or any(can_finish_wrong_trail_forgotten(grid, [square], rest[1:]) for square in squares)


def can_finish_wrong_trail_never_grows(grid, trail, rest):
    """The trail never gets longer. Add the square to the trail that you pass on."""
    return all(next_squares(grid, trail, letter) for letter in rest)


def boggle_solver_wrong_short_words():
    """Words of two letters are printed. A word needs three or more, not counting its line end."""
    grid = input().split()
    with open("words.txt") as file:
        for word in file.read().split():
            if can_finish(grid, [], word):
                print(word)


def boggle_solver_wrong_three_letters_left_out():
    """Words of exactly three letters are left out. “Three or more” is `>= 3`."""
    grid = input().split()
    with open("words.txt") as file:
        for word in file.read().split():
            if len(word) > 3 and can_finish(grid, [], word):
                print(word)


def boggle_solver_wrong_line_not_split():
    """The grid is still one string, so each of its characters is taken for a row. Split it at the spaces."""
    grid = input()
    with open("words.txt") as file:
        for word in file.read().split():
            if len(word) >= 3 and can_finish(grid, [], word):
                print(word)


def word_squares_wrong_only_the_first(rows, words):
    """You stop at the first square. Collect them all, and return the list after the loop."""
    return word_squares(rows, words)[:1]


def word_squares_wrong_only_the_first_column(rows, words):
    """Only a new row’s first letter is checked. It must take one letter from each of the rows above it."""
    if len(rows) == len(rows[0]):
        return [rows]
    fitting = [word for word in words if word[0] == rows[0][len(rows)]]
    return [it for word in fitting for it in word_squares_wrong_only_the_first_column([*rows, word], words)]


def word_squares_wrong_rows_run_together(rows, words):
    """The rows of your squares are all in one list. The base case must return a list of squares: `[rows]`."""
    return [row for square in word_squares(rows, words) for row in square]
