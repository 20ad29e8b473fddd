"""Word Game

Find every word that some letters make: up to the whole program, then a newspaper’s rule, and then speed.

Order: 65
Data: words.txt

Example:
    letters = "star"
    for letter in "tart":
        print(letter, "tart".count(letter) <= letters.count(letter))
"""


def long_words(words, min_length):
    """Words that are long enough

    In the Word Game a short word does not count.

    Write `long_words(words, min_length)`. It is given a list of words and a number. It returns a list of the
    words that have at least that many letters, in the same order.

    Hint: `len(word)` is the number of letters in a word.
    Hint: Go through the words, and `append` some of them to the new list. Leave the old list as it is.

    Task name: long
    Starter:
        def long_words(words, min_length):
            kept = []
            # Add the long words.
            return kept

    >>> long_words(["tart", "art", "stare"], 4)
    ['tart', 'stare']
    >>> long_words(["a", "at"], 3)
    []
    """
    kept = []
    for word in words:
        if len(word) >= min_length:
            kept.append(word)
    return kept


def can_make(word, letters):
    """Can the letters make it?

    Each letter may be used as often as it is there, and no more. The letters of `star` make `rat`, but not
    `tart`, which needs a second t.

    `count` says how often something is in a string or a list: `"banana".count("a")` is 3.

    Write `can_make(word, letters)`. It returns `True` if the letters make the word, and `False` if not.

    Hint: For each letter of the word, compare how many the word needs with how many there are.
    Hint: One letter is enough to say no. How many must you look at before you can say yes?

    Task name: make
    Starter:
        def can_make(word, letters):
            # Look for a letter that the word needs too often.
            return True

    >>> can_make("rat", "star")
    True
    >>> can_make("tart", "star")
    False
    >>> can_make("nab", "banana")
    True
    """
    for letter in word:
        if word.count(letter) > letters.count(letter):
            return False
    return True


def by_counting(letters, words, min_length):
    """Search a list

    Write `by_counting(letters, words, min_length)`. The words are a list in no set order, with none twice.
    Return a list, from A to Z, of those that are long enough and that the letters make.

    Hint: Your last two functions do nearly all of the work.
    Hint: `sorted(found)` gives a new list, A to Z.

    Task name: search
    Starter:
        def by_counting(letters, words, min_length):
            found = []
            # Search.
            return found

    >>> by_counting("star", ["tart", "rats", "art", "arts"], 4)
    ['arts', 'rats']
    >>> by_counting("banana", ["nana", "abound", "banana", "ban"], 3)
    ['ban', 'banana', 'nana']
    """
    found = []
    for word in long_words(words, min_length):
        if can_make(word, letters):
            found.append(word)
    return sorted(found)


def read_words():
    with open("words.txt") as file:
        return file.read().split()


def program():
    """The whole program

    The input is one line of small letters, such as `manlier`. The starter’s `input()` asks no question, so
    just type them after you press Run. The file `words.txt` has a word on each line, in small letters and in
    no set order.

    Print every word of four letters or more that the letters make: each once, on a line of its own, from A to
    Z. If there are none, print nothing. It must be quick for up to eight letters.

    Hint: The starter reads everything for you. Which of your functions takes letters and words?
    Hint: Printing a list shows its brackets. Use a loop to print one word at a time.

    Starter:
        letters = input()
        with open("words.txt") as file:
            words = file.read().split()

        # Print the words that the letters make.

    Input: star
    File words.txt:
        tart
        rats
        art
        arts
    Output:
        arts
        rats

    Input: banana
    File words.txt:
        nana
        abound
        banana
        ban
    Output:
        banana
        nana
    """
    letters = input()
    for word in by_counting(letters, read_words(), 4):
        print(word)


def newspaper_words(letters, words):
    """A newspaper rule

    The newspaper does not allow a word that reaches four letters only by an added s. For this task, that is a
    word of exactly four letters, ending in s, whose first three letters are also in the list. So `bats` is
    out if `bat` is there, but `this` and `rates` stay.

    `not` turns a test round, so `not True` is `False`. You can test whether a word is out, and keep it if
    not.

    Write `newspaper_words(letters, words)`. It returns a list, from A to Z, of the words of four letters or
    more that the letters make and that this rule allows.

    Hint: `word[:3]` is a word’s first three letters, and `word[-1]` its last.
    Hint: Three things must all be true for a word to be out. Which list has the three-letter words in it?

    Task name: rule
    Starter:
        def newspaper_words(letters, words):
            found = []
            # Search.
            return found

    >>> newspaper_words("stab", ["bats", "bat", "stab"])
    ['stab']
    >>> newspaper_words("this", ["this", "hits", "hit"])
    ['this']
    """
    found = []
    for word in by_counting(letters, words, 4):
        is_short_plural = len(word) == 4 and word[3] == "s" and word[:3] in words
        if not is_short_plural:
            found.append(word)
    return found


def fast():
    """Fast enough for 12 letters

    A well-known answer to the whole program tries every order of the letters. The starter only counts those
    orders. Run it on 8 letters, then 9, then 10, and see what each extra letter does.

    Write the whole program again, so that it prints its words within three seconds for 12 letters. Is your
    first answer quick enough already? If so, work out why.

    Hint: Twelve letters have nearly 500 million orders. How many words does the file have?
    Hint: Turn the question round: go through the words, and ask of each whether the letters make it.

    Extension: yes
    Starter:
        from itertools import permutations

        letters = input()
        with open("words.txt") as file:
            words = file.read().split()

        # Replace these lines with a quicker way.
        orders = 0
        for order in permutations(letters):
            orders += 1
        print(orders, "orders")

    Input: star
    File words.txt:
        tart
        rats
        art
        arts
    Output:
        arts
        rats
    """
    letters = input()
    for word in by_counting(letters, read_words(), 4):
        print(word)


# Inputs

# Familiar words with many letters in common, so that any of them makes several others and nearly makes more.
WORDS = """
    a an as at in is it no on so to air ant ape are art ate bat den dot ear eat end lap let lie lip man mat
    men net nod oar one pan pat pea pen pet pin pit pod pot ran rat red rim sat sea set sip tan tap tar tea
    ten tie tin tip toe top zoo ants apes area arts bats best dens dots earn ears east eats ends idea item
    lamp lane last late lead lean lens less line lips list loop lose lost mail main male mane mate meal mean
    meat mile mine miss most nail name near neat nest nets nine nose note once open opts pale pans part pass
    past pear peat pens pest pets pole pool pose post pots rail rain rare rate rats read real rest ride rose
    sale salt same seal seat seen sees sets side slip soap sole spot stab star stem step stop tale tame taps
    tart team tear tent test this tide tile time toes tool toot tops tree alien arena asset dates eaten
    later learn least lemon linen liner manor meals means melon miner names notes onset paste pears plate
    poets posed rates salad sense slate sleep smile spare spear stale stare start state steal steam steep
    stone stops taste teams tears tease tides timer tones total treat trees animal assess banana inland
    letter linear listen little mailer manner marine master mental planet posted remain senses silent stream
    street tinsel animals deposit letters mineral painter planets present streets terminal triangle
    alignment back buzz chef cube five fizz fuzzy gift jazz joke judge maze quick quiz quite vex wave waxy
    whiz yoga zone
""".split()
SOURCES = [word for word in WORDS if 4 <= len(word) <= 6]
LONG_LETTERS = "terminalposd"
AWKWARD = [
    ("star", ["tart", "rats", "art"]),  # a letter needed twice; a word too short
    ("star", ["star"]),  # the source word, alone in the file
    ("tars", ["stars", "starts"]),  # its orders are parts of longer words
    ("toot", ["toot", "too", "otto"]),  # several orders spell one word
    ("tea", ["eat", "teat", "at"]),
    ("zzzz", ["buzz", "fizz"]),
    ("stare", ["tears", "arts", "tear", "aster", "star"]),  # A to Z mixes the lengths
    ("stop", ["triangle", "spot", "a", "post", "stops", "opts"]),
    ("banana", ["abound", "nana", "banana", "baba", "ban"]),
    ("stab", ["bats", "bat", "stab", "tabs"]),
    ("this", ["this", "hits", "hit"]),
    ("stare", ["rates", "rate", "rat", "rats", "ears", "tear", "tea"]),
    ("leaste", ["tea", "tease", "stale", "east", "last", "sale", "late", "least", "steal", "tale", "teas"]),
    *((word, [word[::-1] + "a", word]) for word in ["quiz", "waxy", "joke", "chef", "five", "judge", "back"]),
]


def shuffled(random, letters):
    return "".join(random.sample(letters, len(letters)))


def words_for(random, letters, count):
    """Some words that the letters make, some that need a letter too often, and some others."""
    near = list(filter(set(letters).issuperset, WORDS))
    made = [word for word in near if can_make(word, letters)] or near or WORDS
    words = [random.choice(random.choice([made, made, near or WORDS, WORDS])) for _ in range(count)]
    return list(dict.fromkeys(words))


def any_puzzle(random):
    letters = random.choice(SOURCES)
    letters += random.choice(["", "", "", "s", "e", "t", letters[0]]) if len(letters) < 6 else ""
    words = words_for(random, letters, random.randint(1, 12))
    return shuffled(random, letters) if random.random() > 0.4 else letters, words


def with_file(letters, words):
    return {"input": letters, "words.txt": "".join(f"{word}\n" for word in words)}


def long_words_input(random):
    return random.sample(WORDS, random.randint(1, 8)), random.randint(2, 6)


def long_words_cases():
    return [([], 4)]


def can_make_input(random):
    letters, words = any_puzzle(random)
    return words[0], letters


def can_make_cases():
    return [(word, letters) for letters, words in AWKWARD for word in words]


def by_counting_input(random):
    min_length = random.randint(3, 5)
    return *any_puzzle(random), min_length


def by_counting_cases():
    return [(letters, words, 4) for letters, words in AWKWARD]


def program_input(random):
    return with_file(*any_puzzle(random))


def program_cases():
    return [with_file(letters, words) for letters, words in AWKWARD]


def program_large(random, size):
    """Read the file once and keep its words in a set, or go through the words and not the orders.

    Sizes: 7, 8 letters
    Spare sizes: 9, 10, 12
    Seconds: 8
    """
    if size == 8:  # with few words, so that trying every order can cope
        return with_file("assesses", ["sees", "assesses", "seas", "assess", "asset", "sass", "ease"])
    return fast_large(random, size)


def fast_large(random, size):
    """No tuning will close that gap. Find a way whose work does not depend on the number of orders.

    Sizes: 7, 8, 9, 10, 11, 12 letters
    Seconds: 3
    """
    letters = LONG_LETTERS[:size]  # which is in the list, so that one word needs every letter
    words = {letters, *(WORDS if size == 7 else words_for(random, letters, random.randint(0, 20)))}
    if letters == LONG_LETTERS:
        words |= {*WORDS, *(random.choice(WORDS) + random.choice(SOURCES) for _ in range(1500))}
    return with_file(shuffled(random, letters), random.sample(sorted(words), len(words)))


def newspaper_words_input(random):
    letters, words = any_puzzle(random)
    stems = [word[:-1] for word in words if word[:-1] in WORDS and random.random() < 0.7]
    return letters, list(dict.fromkeys(words + stems))


def newspaper_words_cases():
    return [*AWKWARD, ("tease", ["tea", "tease"]), ("rates", ["rate", "rates"])]


fast_input = program_input
fast_cases = program_cases


# Workings


def by_counting_explain(letters, words, min_length):
    for word in long_words(words, min_length):
        for letter in word:
            need, have = word.count(letter), letters.count(letter)
            if need > have:
                return f"`{word}` needs {need} of `{letter}`, and the letters have {have or 'none'}."
    if len(words) > 1:
        return (
            "Try these words one at a time: one may be affecting another. Are letters used up, or is a list "
            "changed while a loop goes through it? Sort from A to Z, once all have been found."
        )
    return ""


def program_explain():
    return by_counting_explain(input(), read_words(), 4)


fast_explain = program_explain


# Known mistakes in lengths


def long_words_wrong_words_too_short(words, min_length):
    """Your answer is what you get if words one letter too short are let in. Check your comparison, and that a
    line end is not being counted as a letter.

    Common: yes
    """
    return long_words(words, min_length - 1)


def long_words_wrong_shortest_words_left_out(words, min_length):
    """Your answer is what you get if words of exactly the least length are left out. `>` is not `>=`.

    Common: yes
    """
    return [word for word in words if len(word) > min_length]


def long_words_wrong_length_not_checked(words, min_length):
    """Your answer is what you get if words of any length count. Leave out the short ones.

    Common: yes
    """
    return list(words)


def long_words_wrong_only_the_shortest_words(words, min_length):
    """Your answer is what you get if only words of exactly the least length count. Longer ones do too."""
    return [word for word in words if len(word) == min_length]


def long_words_wrong_length_fixed_at_4(words, min_length):
    """Your answer is what you get if the least length is always 4. Use `min_length`."""
    return long_words(words, 4)


def long_words_wrong_stops_at_the_first_word(words, min_length):
    """Your answer is what you get if only the first word is looked at. Is `return` inside the loop?"""
    return long_words(words[:1], min_length) if words else None


def long_words_wrong_list_changed_during_its_loop(words, min_length):
    """Your answer is what you get if words are removed from a list while a loop goes through it. The loop
    then skips the next word. Build a new list.
    """
    for word in words:
        if len(word) < min_length:
            words.remove(word)
    return words


def long_words_wrong_letters_added(words, min_length):
    """Your list has letters, and not words. `+=` adds a word’s letters one by one, so use `append`."""
    return list("".join(long_words(words, min_length)))


# Known mistakes in making a word


def can_make_wrong_letters_reused(word, letters):
    """Your answer is what you get if a letter can be used any number of times. It is not enough that a letter
    is there: count how many there are.

    Common: yes
    """
    return all(letter in letters for letter in word)


def can_make_wrong_repeated_letters_lost(word, letters):
    """Your answer is what you get if no letter can be used twice. If it is there twice, it can be."""
    return can_make(word, "".join(set(letters)))


def can_make_wrong_counts_must_be_equal(word, letters):
    """Your answer is what you get if a word must use every copy of its letters. Having more than you need is
    fine.
    """
    return all(word.count(letter) == letters.count(letter) for letter in word)


def can_make_wrong_must_use_every_letter(word, letters):
    """Your answer is what you get if a word must use all the letters. Some may be left over."""
    return len(word) == len(letters) and can_make(word, letters)


def can_make_wrong_longest_words_left_out(word, letters):
    """Your answer is what you get if words that use all the letters are left out. `range` stops before its
    end, and `<` is not `<=`.

    Common: yes
    """
    return len(word) < len(letters) and can_make(word, letters)


def can_make_wrong_letters_kept_in_order(word, letters):
    """Your answer is what you get if the letters must stay in their order. They may be rearranged:
    `combinations` does not do that, and `permutations` does.
    """
    for letter in word:
        if letter not in letters:
            return False
        letters = letters[letters.index(letter) + 1 :]
    return True


def can_make_wrong_word_sought_whole(word, letters):
    """Your answer is what you get if the word must be there in one piece. The letters may be rearranged."""
    return word in letters


def can_make_wrong_only_the_first_letter(word, letters):
    """Your answer is what you get if only a word’s first letter is checked. Is `return True` in the loop?"""
    return can_make(word[0] * word.count(word[0]), letters)


def can_make_wrong_only_the_last_letter(word, letters):
    """Your answer is what you get if only a word’s last letter decides. One missing letter rules a
    word out.
    """
    return can_make(word[-1] * word.count(word[-1]), letters)


def can_make_wrong_test_the_wrong_way_round(word, letters):
    """Your answer is what you get if the word must contain the letters. It is the letters that make
    the word.
    """
    return can_make(letters, word)


# Known mistakes in the search


def by_counting_wrong_not_sorted(letters, words, min_length):
    """Your answer is what you get if the words stay in the list’s order. Sort them from A to Z.

    Common: yes
    """
    return [word for word in long_words(words, min_length) if can_make(word, letters)]


def by_counting_wrong_sorted_by_length(letters, words, min_length):
    """Your answer is what you get if short words come before long ones. Sort them from A to Z only."""
    return sorted(by_counting(letters, words, min_length), key=len)


def by_counting_wrong_longest_first(letters, words, min_length):
    """Your answer is what you get if long words come before short ones. Sort them from A to Z only.

    Label: sorted by length
    """
    return sorted(by_counting(letters, words, min_length), key=len, reverse=True)


def by_counting_wrong_sorted_backwards(letters, words, min_length):
    """Your answer is what you get if the words go from Z to A. Sort them from A to Z."""
    return by_counting(letters, words, min_length)[::-1]


def by_counting_wrong_words_repeated(letters, words, min_length):
    """Your answer is what you get if a word is listed once for each way to pick its letters. With a repeated
    letter, two orders can spell one word. A set keeps each only once.

    Common: yes
    """
    found = []
    for word in by_counting(letters, words, min_length):
        ways = 1
        for place, letter in enumerate(word):
            ways *= letters.count(letter) - word[:place].count(letter)
        found += [word] * ways
    return found


def by_counting_wrong_source_word_left_out(letters, words, min_length):
    """Your answer is what you get if the letters as given do not count as a word. They do, if they
    are one.
    """
    return [word for word in by_counting(letters, words, min_length) if word != letters]


def by_counting_wrong_stops_at_the_first_word(letters, words, min_length):
    """Your answer is what you get if it stops at the first word found. Is `return` inside the loop?"""
    for word in long_words(words, min_length):
        if can_make(word, letters):
            return [word]
    return []


def by_counting_wrong_letters_used_up(letters, words, min_length):
    """Your answer is what you get if letters used for one word are gone for the next. Take a fresh copy for
    each word.
    """
    found, left = [], list(letters)
    for word in long_words(words, min_length):
        for letter in word:
            if letter not in left:
                break
            left.remove(letter)
        else:
            found.append(word)
    return sorted(found)


# Known mistakes in reading the file


def read_words_wrong_first_line_lost():
    """Your answer is what you get if the file’s first word is skipped. The file has no heading."""
    return read_words()[1:]


def read_words_wrong_last_line_lost():
    """Your answer is what you get if the file’s last word is skipped. Check your slice or your range."""
    return read_words()[:-1]


def read_words_wrong_file_not_split():
    """Your answer is what you get if orders are sought in the file’s whole text. There they can be part of a
    longer word. Split the text into words first.
    """
    parts = set()
    for word in read_words():
        parts |= {word[start:end] for end in range(len(word) + 1) for start in range(end)}
    return sorted(parts)


# Known mistakes in the newspaper's rule


def newspaper_words_wrong_rule_not_applied(letters, words):
    """Your answer is what you get if the rule about s is not applied. BATS is out if BAT is a word."""
    return by_counting(letters, words, 4)


def newspaper_words_wrong_stem_not_looked_up(letters, words):
    """Your answer is what you get if every four-letter word that ends in s is out. THIS stays: THI
    is no word.
    """
    return [word for word in by_counting(letters, words, 4) if not (len(word) == 4 and word[-1] == "s")]


def newspaper_words_wrong_long_plurals_left_out(letters, words):
    """Your answer is what you get if longer words with an added s are out too. The rule is for four
    letters.
    """
    return [word for word in by_counting(letters, words, 4) if not (word[-1] == "s" and word[:-1] in words)]


def newspaper_words_wrong_ending_not_checked(letters, words):
    """Your answer is what you get if any added letter rules a word out. Only an added s does."""
    return [word for word in by_counting(letters, words, 4) if not (len(word) == 4 and word[:3] in words)]


def newspaper_words_wrong_one_test_rules_out(letters, words):
    """Your answer is what you get if any one of the three tests rules a word out. All three must be true."""
    found = by_counting(letters, words, 4)
    return [word for word in found if not (len(word) == 4 or word[-1] == "s" or word[:3] in words)]
