"""Name Scores

Project Euler’s problem 22, a step at a time: from one letter’s value to the whole program.

Order: 60
Data: names.txt

Example:
    total = 0
    for letter in "BAD":
        total += ord(letter) - ord("A") + 1
        print(letter, total)
"""


def letter_value(letter):
    """A letter’s value

    A letter is worth its place in the alphabet: A is 1, B is 2, and so on up to Z, which is 26.

    A computer keeps each character as a number, and `ord` gives that number. `ord("A")` is 65, `ord("B")` is
    66, and so on.

    Write `letter_value(letter)`. It is given one capital letter, and returns the letter’s value.

    Hint: You could keep the whole alphabet in one string. Where in it is the letter?
    Hint: `"ABC".index("C")` is 2, because Python counts places from 0. So is `ord("C") - ord("A")`.

    Task name: letter
    Starter:
        def letter_value(letter):
            # Return the value in place of this 0.
            return 0

    >>> letter_value("A")
    1
    >>> letter_value("C")
    3
    >>> letter_value("Z")
    26
    """
    return ord(letter) - ord("A") + 1


def name_value(name):
    """A name’s value

    A name is worth the values of its letters, added up. COLIN is 3 + 15 + 12 + 9 + 14, which is 53.

    Write `name_value(name)`. It is given a name in capitals, and returns the name’s value.

    Hint: `for letter in name:` gives you the letters one at a time.
    Hint: Keep a running total. Start it before the loop, and return it after the loop.

    Task name: name
    Starter:
        def name_value(name):
            value = 0
            # Add each letter’s value.
            return value

    >>> name_value("COLIN")
    53
    >>> name_value("ANNA")
    30
    """
    value = 0
    for letter in name:
        value += letter_value(letter)
    return value


def split_names(text):
    """The names in the file

    The puzzle’s file is one long line, such as `"MARY","JO","AL"`. Each name is in double quotes, with commas
    between them and no spaces.

    `split` can cut at any character: `"a-b".split("-")` is `["a", "b"]`. `strip` can take any character off
    both ends: `"*a*".strip("*")` is `"a"`. To write a double quote, put it in single ones: `'"'`.

    Write `split_names(text)`. It is given that line, and returns a list of the names, without their quotes
    and in the same order. There is always at least one.

    Hint: What stands between the names? Cut the text there, and print the pieces.
    Hint: Each piece still has a quote at both ends. Take those off before you add it to the list.

    Task name: split
    Starter:
        def split_names(text):
            names = []
            # Put each name in the list.
            return names

    >>> split_names('"MARY","JO","AL"')
    ['MARY', 'JO', 'AL']
    >>> split_names('"ZOE"')
    ['ZOE']
    """
    names = []
    for piece in text.strip().split(","):
        names.append(piece.strip('"'))
    return names


def total_score(names):
    """The total score

    Sort some names from A to Z and number their places from 1. A name’s score is its value times its place.
    Of BO and AL, AL comes first and scores 13 × 1, and BO scores 17 × 2. The total is 47.

    Write `total_score(names)`. It is given a list of names in capitals, in any order and with none twice,
    and returns the total of their scores.

    Hint: `sorted(names)` gives a new list in A to Z order.
    Hint: You need two numbers that change as the loop goes round: the place and the total.

    Task name: total
    Starter:
        def total_score(names):
            total = 0
            # Sort, then add each score.
            return total

    >>> total_score(["BO", "AL"])
    47
    >>> total_score(["ZOE", "COLIN", "ADA"])
    250
    """
    total = 0
    place = 1
    for name in sorted(names):
        value = name_value(name)
        total += value * place
        place += 1
    return total


def program():
    """The whole program

    This is Project Euler’s problem 22. The file `names.txt` is one line of names in capitals, each in double
    quotes, with commas between. It may have just two names, or over 5,000. They are all different, and none
    has more than 11 letters.

    Write a program that reads the file and prints the total of the names’ scores. A name’s score is its value
    (A is 1 and Z is 26) times its place, from 1, in A to Z order.

    Hint: You have written every part already. Which function takes the text, and which comes after it?
    Hint: If the total is wrong, print the first and last names of your sorted list. Are they clean?

    Starter:
        with open("names.txt") as file:
            text = file.read()

        # Print the total.

    File names.txt: "BO","AL"
    Output: 47

    File names.txt: "ZOE","COLIN","ADA"
    Output: 250
    """
    with open("names.txt") as file:
        names = split_names(file.read())
    print(total_score(names))


def top_scorer(names):
    """The top scorer

    Is it better to have a long name, or one near the end of the register? As before, a name’s score is its
    value times its place, from 1, in A to Z order.

    Write `top_scorer(names)`. It is given a list of names in capitals, in any order, with at least one and
    none twice. It returns the name with the highest score. If there is a tie, it returns the one that comes
    first from A to Z. Try it on your own class.

    Hint: Go through the sorted names, as you did for the total.
    Hint: In place of a total, remember the best score so far, and whose it is.

    Task name: top
    Extension: yes

    >>> top_scorer(["ZOE", "COLIN", "ADA"])
    'ZOE'
    >>> top_scorer(["BEN", "AMY", "ADA", "CHRISTOPHER", "ED"])
    'CHRISTOPHER'
    """
    best_score = 0
    place = 1
    for name in sorted(names):
        score = name_value(name) * place
        if score > best_score:
            best_score = score
            best_name = name
        place += 1
    return best_name


# Inputs

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
NAMES = """
    AL BO JO ADA AMY ANN BEN EVE FAY IAN IVY JOE JOY KAI LEO LIZ MAX MAY MIA RAJ SAM TOM UMA ZOE ALAN ANNA
    ANNE EMMA MARY NOAH OMAR OTTO VERA WILL CHLOE COLIN DAVID FELIX GRACE PRIYA QUINN YUSUF HANNAH XAVIER
    ALEXANDRA CHRISTOPHER
""".split()


def file_text(names):
    return ",".join(f'"{name}"' for name in names)


def some_names(random, fewest=1):
    return random.sample(NAMES, random.randint(fewest, 8))


def awkward_lists():
    return [
        ["B", "A"],
        ["ANNA", "ANN", "ANNE"],  # one name starts another
        ["MAY", "AMY"],  # equal values
        ["AMY", "ADA"],  # one initial
        ["ZOE", "MAX", "BO", "AL"],
        ["CHRISTOPHER", "CHRISTOPHE", "CHRISTINE", "CHRISTINA"],
        [ALPHABET[:11], ALPHABET[11:22], ALPHABET[22:]],
        *(["A", letter] for letter in ALPHABET[1:]),
    ]


def letter_value_cases():
    return [(letter,) for letter in ALPHABET]


def name_value_cases():
    return [(name,) for name in [*ALPHABET, *NAMES, ALPHABET]]


def split_names_input(random):
    return (file_text(some_names(random)),)


def total_score_input(random):
    return (some_names(random),)


def total_score_cases():
    return [(names,) for names in awkward_lists()]


top_scorer_input = total_score_input


def top_scorer_cases():
    return [(["BO", "ANNE"],)]  # a tie


def program_input(random):
    return {"names.txt": file_text(some_names(random, fewest=2))}


def program_cases():
    return [{"names.txt": file_text(names)} for names in awkward_lists()]


def program_large(random, size):
    """Sort once, with the language’s own sort, and count the places as you go through the sorted list.

    Sizes: 20, 80, 320, 1300, 5200 names
    Seconds: 15
    """
    names = {}  # made up: the starts of two real names, and then a whole one
    while len(names) < max(size, 2):
        start = "".join(name[: random.randint(0, 3)] for name in random.sample(NAMES, 2))
        names[(start + random.choice(NAMES))[:11]] = None
    return {"names.txt": file_text(names)}


# Workings


def total_score_explain(names):
    scores = [f"{name} scores {name_value(name)} × {place}" for place, name in enumerate(sorted(names), 1)]
    return f"Here {', '.join(scores)}. Print your own workings, and compare." if len(scores) <= 5 else ""


def program_explain():
    with open("names.txt") as file:
        return total_score_explain(split_names(file.read()))


# Known mistakes in a letter's value


def letter_value_wrong_from_0(letter):
    """Your answer is what you get if A is worth 0 and not 1. `index` and `ord(…) - ord('A')` both count
    from 0.

    Label: A is worth 0
    Common: yes
    """
    return ord(letter) - ord("A")


def letter_value_wrong_from_2(letter):
    """Your answer is what you get if A is worth 2 and not 1. One too many is added to each letter.

    Label: A is worth 2
    """
    return ord(letter) - ord("A") + 2


def letter_value_wrong_character_codes_as_values(letter):
    """Your answer is what you get if A is worth 65, its character code. Take enough off to make A 1."""
    return ord(letter)


def letter_value_wrong_capitals_valued_as_small_letters(letter):
    """Your answer is what you get if capitals are counted from small a. `ord('a')` is 97 but `ord('A')` is
    65, and these letters are capitals.
    """
    return ord(letter) - ord("a") + 1


def letter_value_wrong_small_letters_valued_as_capitals(letter):
    """Your answer is what you get if the letters are made small but counted from capital A. `ord('A')` is 65
    but `ord('a')` is 97.
    """
    return ord(letter.lower()) - ord("A") + 1


def letter_value_wrong_nothing_found(letter):
    """Is the answer ever changed from 0? Or are capitals being looked for among small letters?

    Label: always 0
    """
    return ALPHABET.lower().find(letter) + 1


def letter_value_wrong_a_letter_missing_from_the_alphabet(letter, each="Q"):
    """Your answer is what you get if {each} is missing from your alphabet. Check your letters one by one.

    Each: B C D E F G H I J K L M N O P Q R S T U V W X Y Z
    """
    return ALPHABET.replace(each, "").find(letter) + 1


def letter_value_wrong_a_letter_not_found(letter, each="Q"):
    """{each} is missing from your alphabet, it seems. Check your letters one by one.

    Label: a letter missing from the alphabet
    Each: B C D E F G H I J K L M N O P Q R S T U V W X Y Z
    """
    return ALPHABET.replace(each, "").index(letter) + 1


def letter_value_wrong_two_letters_swapped(letter, each="WV"):
    """Your answer is what you get if your alphabet has {each}, the wrong way round. Check your letters one
    by one.

    Each: CB DC ED FE GF HG IH JI KJ LK ML NM ON PO QP RQ SR TS UT VU WV XW YX ZY
    """
    return ALPHABET.replace(each[::-1], each).index(letter) + 1


# Known mistakes in a name's value


def name_value_wrong_only_the_first_letter(name):
    """Your answer is what you get if only a name’s first letter counts. Is `return` inside the loop?"""
    return name_value(name[:1])


def name_value_wrong_only_the_last_letter(name):
    """Your answer is what you get if only a name’s last letter counts. `=` replaces, and `+=` adds."""
    return name_value(name[-1:])


def name_value_wrong_first_letter_skipped(name):
    """Your answer is what you get if each name loses its first letter. Indexes start at 0."""
    return name_value(name[1:])


def name_value_wrong_last_letter_skipped(name):
    """Your answer is what you get if each name loses its last letter. A range or slice already stops before
    its end.
    """
    return name_value(name[:-1])


def name_value_wrong_repeated_letters_counted_once(name):
    """Your answer is what you get if a repeated letter counts only once. ANNA has two of each."""
    return name_value(set(name))


def name_value_wrong_letter_sought_in_the_name(name):
    """Your answer is what you get if a letter is worth its place in the name. Look it up in the alphabet."""
    value = 0
    for letter in name:
        value += name.index(letter) + 1
    return value


# Known mistakes in reading the names


def split_names_wrong_quotes_kept(text):
    """Your answer is what you get if the quotes stay on the names, where they count as letters. Take them off
    both ends.

    Common: yes
    """
    return text.split(",")


def split_names_wrong_split_at_the_quotes(text):
    """Your answer is what you get if the commas between the names count as names too. Print your list."""
    return text.split('"')


def split_names_wrong_end_quotes_kept(text):
    """Your answer is what you get if the file’s very first and last quotes stay on their names. Splitting
    leaves those two.
    """
    return text.split('","')


def split_names_wrong_first_quote_kept(text):
    """Your answer is what you get if the file’s first name keeps its opening quote. A quote sorts before A.

    Label: end quotes kept
    """
    return text[:-1].split('","')


def split_names_wrong_names_mangled(text):
    """Your answer is what you get if a letter is cut off the end of each name. Print your list, and check
    your slice.
    """
    return [name[:-1] for name in split_names(text)]


def split_names_wrong_first_name_mangled(text):
    """Your answer is what you get if the file’s first name loses its first letter. Print the first and last
    names in your list, and check your slices.
    """
    return text[2:-1].split('","')


def split_names_wrong_last_name_mangled(text):
    """Your answer is what you get if the file’s last name loses its last letter. Print the first and last
    names in your list, and check your slices.
    """
    return text[1:-2].split('","')


def split_names_wrong_first_name_lost(text):
    """Your answer is what you get if the file’s first name is lost. Print your list, and check your
    slices.
    """
    return split_names(text)[1:]


def split_names_wrong_last_name_lost(text):
    """Your answer is what you get if the file’s last name is lost. No comma follows it."""
    return split_names(text)[:-1]


def split_names_wrong_not_split(text):
    """Your answer is what you get if the whole text is taken as one name. Split it at the commas."""
    return text.replace('"', "").split()


def split_names_wrong_run_together(text):
    """Your answer is what you get if the whole text is taken as one name. Split it at the commas.

    Label: not split
    """
    return ["".join(split_names(text))]


def split_names_wrong_only_the_ends_trimmed(text):
    """Your answer is what you get if the whole text is taken as one name. Split it at the commas.

    Label: not split
    """
    return [text[1:-1]]


def program_wrong_quotes_kept(each="-1"):
    """Your answer is what you get if the quotes count as letters worth {each}. Take them off each name first.

    Each: -62 -1 2
    """
    with open("names.txt") as file:
        names = split_names(file.read())
    places = range(1, len(names) + 1)
    print(total_score(names) + 2 * int(each) * sum(places))


# Known mistakes in the total


def total_score_wrong_places_start_at_0(names):
    """Your answer is what you get if places start at 0. The first name is in place 1.

    Common: yes
    """
    total = 0
    place = 0
    for name in sorted(names):
        value = name_value(name)
        total += value * place
        place += 1
    return total


def total_score_wrong_places_start_at_2(names):
    """Your answer is what you get if places start at 2. Is the place raised too early, or is there an empty
    name first?
    """
    return total_score(["", *names])


def total_score_wrong_not_sorted(names):
    """Your answer is what you get if the names are not sorted. `sorted(names)` gives a new list, which you
    must keep and use.

    Common: yes
    """
    total = 0
    place = 1
    for name in names:
        value = name_value(name)
        total += value * place
        place += 1
    return total


def total_score_wrong_sorted_backwards(names):
    """Your answer is what you get if the names are sorted from Z to A. Sort them from A to Z."""
    total = 0
    place = 1
    for name in sorted(names, reverse=True):
        value = name_value(name)
        total += value * place
        place += 1
    return total


def total_score_wrong_sorted_by_length(names):
    """Your answer is what you get if short names come before long ones. Sort them from A to Z only."""
    total = 0
    place = 1
    for name in sorted(sorted(names), key=len):
        value = name_value(name)
        total += value * place
        place += 1
    return total


def total_score_wrong_sorted_by_value(names):
    """Your answer is what you get if the names are sorted by their values. Sort the names themselves."""
    total = 0
    place = 1
    for name in sorted(names, key=name_value):
        value = name_value(name)
        total += value * place
        place += 1
    return total


def total_score_wrong_sorted_by_first_letter(names):
    """Your answer is what you get if only first letters are sorted. ADA comes before AMY."""
    total = 0
    place = 1
    for name in sorted(names, key=lambda name: name[:1]):
        value = name_value(name)
        total += value * place
        place += 1
    return total


def total_score_wrong_places_not_used(names):
    """Your answer is what you get if values are not multiplied by places. A score is a value times a place,
    which must rise.
    """
    return sum(name_value(name) for name in names)


def total_score_wrong_place_added(names):
    """Your answer is what you get if the place is added to the value. Multiply them."""
    total = 0
    place = 1
    for name in sorted(names):
        value = name_value(name)
        total += value + place
        place += 1
    return total


def total_score_wrong_value_not_reset(names):
    """Your answer is what you get if each name’s value starts from the last one’s. Set it back to 0 for each
    name.

    Common: yes
    """
    value = 0
    total = 0
    place = 1
    for name in sorted(names):
        value += name_value(name)
        total += value * place
        place += 1
    return total


def total_score_wrong_only_the_last_score(names):
    """Your answer is what you get if only the last name’s score counts. `=` replaces, and `+=` adds."""
    total = 0
    place = 1
    for name in sorted(names):
        value = name_value(name)
        total = value * place
        place += 1
    return total


def total_score_wrong_only_the_first_score(names):
    """Your answer is what you get if only the first name’s score counts. Is `return` inside the loop?"""
    return total_score(sorted(names)[:1])


def total_score_wrong_last_name_skipped(names):
    """Your answer is what you get if the last name in order is left out. Check where your loop ends."""
    return total_score(sorted(names)[:-1])


def total_score_wrong_first_name_skipped(names):
    """Your answer is what you get if the first name in order is left out. A list’s indexes start at 0."""
    return total_score(["", *sorted(names)[1:]])


def total_score_wrong_brackets_missing(names):
    """Your answer is what you get if 1 is added after the multiplying. `value * i + 1` is not
    `value * (i + 1)`.
    """
    total = 0
    for i, name in enumerate(sorted(names)):
        total += name_value(name) * i + 1
    return total


def total_score_wrong_scored_after_every_letter(names):
    """Your answer is what you get if a score is added after every letter. Is that line inside the loop over
    the letters?
    """
    total = 0
    place = 1
    for name in sorted(names):
        value = 0
        for letter in name:
            value += letter_value(letter)
            total += value * place
        place += 1
    return total


def total_score_wrong_place_found_by_value(names):
    """Your answer is what you get if names of equal value share a place. `index` finds only the first of
    them.
    """
    values = [name_value(name) for name in sorted(names)]
    return sum(value * (values.index(value) + 1) for value in values)


# Known mistakes in the top scorer


def top_scorer_wrong_places_not_used(names):
    """You find the name with the highest value. Its score is its value times its place."""
    return max(sorted(names), key=name_value)


def top_scorer_wrong_not_sorted(names):
    """Your answer is what you get if the names are not sorted before they are given places."""
    return max(names, key=lambda name: name_value(name) * (names.index(name) + 1))


def top_scorer_wrong_places_start_at_0(names):
    """Your answer is what you get if places start at 0. The first name is in place 1."""
    return max(sorted(names), key=lambda name: name_value(name) * sorted(names).index(name))


def top_scorer_wrong_tie_to_the_last(names):
    """A tie goes to the later name. With `>=`, an equal score takes over."""
    return max(names, key=lambda name: (name_value(name) * (sorted(names).index(name) + 1), name))


def top_scorer_wrong_always_the_last(names):
    """You always get the last name in order. When a score is better, remember the score as well as the
    name.
    """
    return max(names)


def top_scorer_wrong_score_returned(names):
    """You return the highest score. Return the name that has it."""
    return max(name_value(name) * place for place, name in enumerate(sorted(names), 1))
