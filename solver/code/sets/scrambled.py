"""Scrambled Scrabble

Fill the gaps in a word so that vowels and consonants alternate, and make it worth as much as you can.

Order: 70

Example:
    pile = ["z", "y", "h"]
    word = ""
    for letter in "a-e-":
        if letter == "-":
            letter = pile.pop(0)
        word += letter
    print(word, pile)
"""

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
VOWELS = "aeiou"


def word_value(word):
    """A word’s value

    A letter is worth its place in the alphabet: a is 1, b is 2, and so on up to z, which is 26. A word is
    worth its letters, added up.

    Write `word_value(word)`. It is given a word in small letters, and returns the word’s value.

    Hint: You could keep the whole alphabet in one string. Where in it is each letter?
    Hint: `"abc".index("c")` is 2, because Python counts places from 0.

    Task name: value
    Starter:
        def word_value(word):
            value = 0
            # Add each letter’s value.
            return value

    >>> word_value("cab")
    6
    >>> word_value("azeciy")
    69
    """
    value = 0
    for letter in word:
        value += ALPHABET.index(letter) + 1
    return value


def kind_of(letter):
    """Vowel or consonant?

    The vowels are a, e, i, o and u. Every other letter is a consonant, even y.

    Write `kind_of(letter)`. It is given one small letter. It returns `"V"` for a vowel and `"C"` for a
    consonant.

    Hint: `in` asks whether a string has a letter in it.
    Hint: `letter == "a" or "e"` is always true, because `"e"` alone counts as true.

    Task name: kind
    Starter:
        def kind_of(letter):
            # Return "V" if it is a vowel.
            return "C"

    >>> kind_of("e")
    'V'
    >>> kind_of("t")
    'C'
    >>> kind_of("y")
    'C'
    """
    if letter in VOWELS:
        return "V"
    return "C"


def fits(target, pattern):
    """Does the pattern fit?

    A target such as `a-eci-` has fixed letters, and a hyphen for each gap. A pattern such as `VCVCVC` is just
    as long, and says which kind of letter belongs in each place.

    Write `fits(target, pattern)`. It returns `True` if every fixed letter is of the kind that the pattern has
    in its place, and `False` if not. A gap fits either kind.

    Hint: To go through two strings together, loop over the places: `range(len(target))`.
    Hint: One letter is enough to say no. How many must you look at before you can say yes?

    Starter:
        def fits(target, pattern):
            # Look for a letter of the wrong kind.
            return True

    >>> fits("a-eci-", "VCVCVC")
    True
    >>> fits("a-b", "VCV")
    False
    >>> fits("--", "CV")
    True
    """
    for place in range(len(target)):
        letter = target[place]
        if letter != "-" and kind_of(letter) != pattern[place]:
            return False
    return True


def pile_of(letters, kind):
    """Split the bank

    The gaps are filled from a bank of letters. A vowel and a consonant never compete for a gap, so it helps
    to split the bank into two piles.

    Write `pile_of(letters, kind)`. The kind is `"V"` or `"C"`. It returns a list of the letters of that kind,
    in the same order, with any repeats.

    Hint: `pile.append(letter)` adds to the end of a list.
    Hint: You have a function that gives a letter’s kind.

    Task name: pile
    Starter:
        def pile_of(letters, kind):
            pile = []
            # Add the letters of that kind.
            return pile

    >>> pile_of("zuuhea", "V")
    ['u', 'u', 'e', 'a']
    >>> pile_of("zuuhea", "C")
    ['z', 'h']
    """
    pile = []
    for letter in letters:
        if kind_of(letter) == kind:
            pile.append(letter)
    return pile


def fill(target, pattern, vowels, consonants):
    """Fill the gaps

    Write `fill(target, pattern, vowels, consonants)`. The last two are piles: lists of letters with the most
    valuable first. The pattern fits, and the piles have enough.

    Go from left to right, and give each gap the first unused letter of the pile that its place needs. Return
    the finished word as a string.

    `pile.pop(0)` takes the first item out of a list, and gives it to you.

    Hint: A string cannot be changed, but you can add to a new one with `+=`.
    Hint: Each place has a fixed letter, or needs a vowel, or needs a consonant. Use `if`, `elif` and `else`.

    Starter:
        def fill(target, pattern, vowels, consonants):
            word = ""
            # Build it up.
            return word

    >>> fill("a-eci-", "VCVCVC", [], ["z", "y", "h"])
    'azeciy'
    >>> fill("-t-", "VCV", ["u", "e", "a"], ["b"])
    'ute'
    """
    word = ""
    for place in range(len(target)):
        if target[place] != "-":
            word += target[place]
        elif pattern[place] == "V":
            word += vowels.pop(0)
        else:
            word += consonants.pop(0)
    return word


def patterns_that_fit(target):
    patterns = []
    for pair in ["VC", "CV"]:
        pattern = (pair * len(target))[: len(target)]
        if fits(target, pattern):
            patterns.append(pattern)
    return patterns


def best_word(target, pattern, bank):
    vowels = pile_of(bank, "V")
    consonants = pile_of(bank, "C")
    gaps = []
    for place in range(len(target)):
        if target[place] == "-":
            gaps.append(pattern[place])
    if gaps.count("V") > len(vowels) or gaps.count("C") > len(consonants):
        return None
    return fill(target, pattern, vowels, consonants)


def program():
    """The whole program

    The input is three lines: a number N, from 1 to 1,024; a target of N small letters and hyphens; and a bank
    of N small letters, from z to a. The starter asks no questions, so just type them after you press Run.

    Fill every hyphen from the bank, using each of its letters once at most, so that vowels and consonants
    alternate through the whole word. It may start with either, and need not be a real word. Print the highest
    value that the whole word can have, or `Cannot be done!` if there is no way.

    A letter is worth its place in the alphabet, and the vowels are a, e, i, o and u. There is always at least
    one fixed letter, and the fixed letters may clash with each other.

    Your functions do most of the work. What is left is to make the patterns, and to see whether the piles are
    big enough. `max` gives the highest number in a list, if you need it.

    Hint: Only two patterns alternate. Which of them, if either, do the fixed letters allow?
    Hint: To make a pattern, repeat a pair and then slice it: `("VC" * 3)[:3]` is `"VCV"`.
    Hint: A pattern can fail in two ways: it may not fit, or a pile may be too small. Before you fill, count
    the gaps that need a vowel, and those that need a consonant.

    Form: exact
    Starter:
        n = int(input())
        target = input()
        bank = input()

        # Print the best value.

    Input:
        6
        a-eci-
        zyhdcb
    Output: 69

    Input:
        5
        --ap-
        ufdcb
    Output: Cannot be done!
    """
    input()  # not kept, since len can work it out
    target = input()
    bank = input()
    values = []
    for pattern in patterns_that_fit(target):
        word = best_word(target, pattern, bank)
        if word is not None:
            values.append(word_value(word))
    if values != []:
        print(max(values))
    else:
        print("Cannot be done!")


def best_from_bank(bank):
    """No target at all

    Now there is only a bank, and your word may be any length. Vowels and consonants must still alternate,
    starting with either, and each letter of the bank may be used once at most.

    Write `best_from_bank(bank)`. The bank has at least one small letter, and runs from z to a. Return the
    highest value that a word can have. From `zyhea`, you could make `zeyah`, which uses every letter.

    Hint: Split the bank into its two piles. If one is much bigger, how many of its letters can you use?
    Hint: A word can start and end with the same kind of letter.

    Task name: bank
    Extension: yes

    >>> best_from_bank("zyhea")
    65
    >>> best_from_bank("zyha")
    52
    """
    vowels = pile_of(bank, "V")
    consonants = pile_of(bank, "C")
    used = vowels[: len(consonants) + 1] + consonants[: len(vowels) + 1]
    return word_value("".join(used))


# Inputs. As the exercise promises, a target has a fixed letter, and its bank is as long and runs from z to a.

LETTERS = {"V": VOWELS, "C": "bcdfghjklmnpqrstvwxyyyz"}


def three_lines(target, bank):
    return f"{len(target)}\n{target}\n{bank}\n"


def any_pattern(random, size):
    return (random.choice(["VC", "CV"]) * size)[:size]


def solvable_puzzle(random, size, share_of_gaps):
    pattern, fixed = any_pattern(random, size), random.randrange(size)
    target = bank = ""
    for place, kind in enumerate(pattern):
        is_gap = random.random() < share_of_gaps and place != fixed
        letter, spare = random.choice(LETTERS[kind]), random.choice(ALPHABET + VOWELS * 3)
        target += "-" if is_gap else letter
        bank += letter if is_gap else spare
    return target, "".join(sorted(bank, reverse=True))


def any_puzzle(random):
    """Usually one that can be done. Some have another bank, and some a letter changed."""
    change = random.choice(["none", "none", "none", "bank", "letter"])
    target, bank = solvable_puzzle(random, random.randint(2, 6), 0.5)
    if change == "bank":
        bank = "".join(sorted(random.choices(ALPHABET + VOWELS * 3, k=len(bank)), reverse=True))
    if change == "letter":
        place = random.randrange(len(target))
        target = target[:place] + random.choice(ALPHABET + VOWELS * 3) + target[place + 1 :]
    return target, bank


def word_value_input(random):
    return ("".join(random.choices(ALPHABET, k=random.randint(1, 6))),)


def word_value_cases():
    return [(word,) for word in [*ALPHABET, ALPHABET, "banana"]]


def kind_of_cases():
    return [(letter,) for letter in ALPHABET]


def fits_input(random):
    target, _ = any_puzzle(random)
    return target, any_pattern(random, len(target))


def fits_cases():
    alone = [(letter, kind) for letter in "-aeiouby" for kind in "VC"]
    return alone + [
        (target, pattern) for target in ["b-a", "a-b", "aaa", "---"] for pattern in ["VCV", "CVC"]
    ]


def pile_of_input(random):
    kind, letters = random.choice("VC"), random.choices(ALPHABET + VOWELS * 3, k=random.randint(1, 6))
    return "".join(sorted(letters, reverse=True)), kind


def pile_of_cases():
    return [(ALPHABET[::-1], "V"), (ALPHABET[::-1], "C"), ("zz", "C"), ("b", "V")]


def fill_input(random):
    target, bank = solvable_puzzle(random, random.randint(2, 7), 0.7)
    return target, patterns_that_fit(target)[0], pile_of(bank, "V"), pile_of(bank, "C")


def best_from_bank_input(random):
    return pile_of_input(random)[:1]


def program_input(random):
    return three_lines(*any_puzzle(random))


def program_cases():
    puzzles = """
        a,z ab,zz aa,zb bb,ea abcd,zyea
        a-b,zea b-a,zea a--a,zyea b--b,zyea -abb,zyea ab-b-b,zyuuea aa-,zea -a--e,zyxea b---b,zyuea
        a-,ea -a,za -b,zy --a,zya --b,zyx ----a,zyxea ----b,uoicb ---b,zuba
        -a-,zzb -b-,uua -a-,zea -b-,zya --b,zua ---a,zyua z-z-,zzua -z-z-,zzuaa u-u-,zuub -a-a-a,dcbaaa
    """.split()
    puzzles += [f"{letter},a" for letter in ALPHABET]  # each letter's value
    puzzles += [f"{letter}-,ub" for letter in ALPHABET]  # its kind when it is fixed
    puzzles += [f"a-,{letter}a" for letter in ALPHABET[1:]]  # and when it is in the bank
    return [three_lines(*puzzle.split(",")) for puzzle in puzzles]


def program_large(random, size):
    """There may be 1,024. You need not try every filling: which letter is always best for a gap?

    Sizes: 7, 8, 9, 10, 11, 12, 14, 16, 18, 20, 24, 28, 33, 64, 129, 256, 513, 1023, 1024 letters
    Seconds: 3
    """
    has_one_letter = size in (11, 33, 513)
    target, bank = solvable_puzzle(random, size, 1 if has_one_letter else 0.7)
    if size in (14, 129):  # a clash at the very end
        target = target[:-1] + ("b" if patterns_that_fit(target)[0][-1] == "V" else "a")
    return three_lines(target, bank)


# Workings


def program_explain():
    _, target, bank = input(), input(), input()
    for pattern in patterns_that_fit(target):
        if word := best_word(target, pattern, bank):
            return f"The best word here is `{word}`, worth {' + '.join(str(word_value(it)) for it in word)}."
        return "The bank does not have the vowels and consonants that these gaps need."
    return "These fixed letters clash, so no filling can make the word alternate."


# Known mistakes in a word's value


def word_value_wrong_a_is_worth_0(word):
    """Your answer is what you get if a is worth 0 and not 1. `index` and `ord(…) - ord('a')` both count
    from 0.

    Common: yes
    """
    return sum(ALPHABET.index(letter) for letter in word)


def word_value_wrong_character_codes_as_values(word):
    """Your answer is what you get if a is worth 97, its character code. Take enough off to make a 1."""
    return sum(ord(letter) for letter in word)


def word_value_wrong_small_letters_valued_as_capitals(word):
    """Your answer is what you get if letters are counted from capital A. `ord('A')` is 65 but `ord('a')` is
    97, and these letters are small.
    """
    return sum(ord(letter) - ord("A") + 1 for letter in word)


def word_value_wrong_only_the_first_letter(word):
    """Your answer is what you get if only the first letter counts. Is `return` inside the loop?"""
    return word_value(word[:1])


def word_value_wrong_only_the_last_letter(word):
    """Your answer is what you get if only the last letter counts. `=` replaces, and `+=` adds."""
    return word_value(word[-1:])


def word_value_wrong_last_letter_skipped(word):
    """Your answer is what you get if the last letter is left out. Check where your loop ends."""
    return word_value(word[:-1])


def word_value_wrong_a_letter_missing_from_the_alphabet(word, each="q"):
    """Your answer is what you get if {each} is missing from your alphabet. Check your letters one by one.

    Each: b c d e f g h i j k l m n o p q r s t u v w x y z
    """
    return sum(ALPHABET.replace(each, "").find(letter) + 1 for letter in word)


def word_value_wrong_a_letter_not_found(word, each="q"):
    """The letter {each} is missing from your alphabet, it seems. Check your letters one by one.

    Label: a letter missing from the alphabet
    Each: b c d e f g h i j k l m n o p q r s t u v w x y z
    """
    return sum(ALPHABET.replace(each, "").index(letter) + 1 for letter in word)


def word_value_wrong_two_letters_swapped(word, each="wv"):
    """Your answer is what you get if your alphabet has {each}, the wrong way round. Check your letters one
    by one.

    Each: cb dc ed fe gf hg ih ji kj lk ml nm on po qp rq sr ts ut vu wv xw yx zy
    """
    return sum(ALPHABET.replace(each[::-1], each).index(letter) + 1 for letter in word)


# Known mistakes in a letter's kind


def kind_of_wrong_y_as_a_vowel(letter):
    """Your answer is what you get if y is a vowel. In this puzzle it is a consonant.

    Common: yes
    """
    return "V" if letter in "aeiouy" else "C"


def kind_of_wrong_a_vowel_forgotten(letter, each="u"):
    """Your answer is what you get if {each} is a consonant. The vowels are a, e, i, o and u.

    Each: a e i o u
    """
    return "C" if letter == each else kind_of(letter)


def kind_of_wrong_always_a_vowel(letter):
    """Every letter seems to be taken for a vowel. Is there a test like `letter == "a" or "e"`? That is always
    true.
    """
    return "V"


# Known mistakes in fitting


def fits_wrong_gaps_taken_for_consonants(target, pattern):
    """Your answer is what you get if a hyphen counts as a consonant. A gap fits either kind."""
    return fits(target.replace("-", "b"), pattern)


def fits_wrong_only_the_first_place(target, pattern):
    """Your answer is what you get if only the first place is checked. Is `return True` inside the loop?"""
    return fits(target[:1], pattern)


def fits_wrong_first_fixed_letter(target, pattern):
    """Your answer is what you get if only the first fixed letter is checked. A later one may disagree with
    it, and then it cannot be done.

    Label: clashes missed
    Common: yes
    """
    for place in range(len(target)):
        if target[place] != "-":
            return kind_of(target[place]) == pattern[place]
    return True


def fits_wrong_last_fixed_letter(target, pattern):
    """Your answer is what you get if only the last fixed letter is checked. An earlier one may disagree with
    it.

    Label: clashes missed
    """
    is_fitting = True
    for place in range(len(target)):
        if target[place] != "-":
            is_fitting = kind_of(target[place]) == pattern[place]
    return is_fitting


def fits_wrong_last_place_skipped(target, pattern):
    """Your answer is what you get if the last place is never checked. Check where your loop ends."""
    return fits(target[:-1], pattern)


def patterns_that_fit_wrong_neighbours(target):
    """Your answer is what you get if fixed letters are compared only when they stand side by side. They can
    clash across a gap too, as in `a-b`.

    Label: clashes missed
    """
    for place in range(1, len(target)):
        pair = target[place - 1 : place + 1]
        if "-" not in pair and kind_of(pair[0]) == kind_of(pair[1]):
            return []
    first = len(target) - len(target.lstrip("-"))
    return patterns_that_fit(target[: first + 1].ljust(len(target), "-"))


def patterns_that_fit_wrong_always_starts_with_a_vowel(target):
    """Your answer is what you get if the word must start with a vowel. It may start with either."""
    return [pattern for pattern in patterns_that_fit(target) if pattern[0] == "V"]


def patterns_that_fit_wrong_always_starts_with_a_consonant(target):
    """Your answer is what you get if the word must start with a consonant. It may start with either."""
    return [pattern for pattern in patterns_that_fit(target) if pattern[0] == "C"]


def patterns_that_fit_wrong_place_of_the_fixed_letter_ignored(target):
    """Your answer is what you get if the word starts with the same kind as its first fixed letter. That
    depends on whether the letter’s place is odd or even.
    """
    return patterns_that_fit(target.lstrip("-")[0].ljust(len(target), "-"))


# Known mistakes in filling


def pile_of_wrong_repeated_letters_lost(letters, kind):
    """Your answer is what you get if a repeated letter is kept only once. Every copy can be used."""
    return list(dict.fromkeys(pile_of(letters, kind)))


def pile_of_wrong_always_the_vowels(letters, kind):
    """Your answer is what you get if the pile is always the vowels. Use the `kind` that you are given."""
    return pile_of(letters, "V")


def fill_wrong_letters_reused(target, pattern, vowels, consonants):
    """Your answer is what you get if the best letter is used again and again. Each can be used only once."""
    return fill(target, pattern, vowels[:1] * len(target), consonants[:1] * len(target))


def fill_wrong_worst_letters_first(target, pattern, vowels, consonants):
    """Your answer is what you get if the least valuable letters are used first. The best are at the front,
    and `pop()` takes from the end.
    """
    return fill(target, pattern, vowels[::-1], consonants[::-1])


def fill_wrong_piles_indexed_by_place(target, pattern, vowels, consonants):
    """Your answer is what you get if a gap’s place chooses its letter. Count the letters used from
    each pile.
    """
    word = ""
    for place in range(len(target)):
        if target[place] != "-":
            word += target[place]
        elif pattern[place] == "V":
            word += vowels[place]
        else:
            word += consonants[place]
    return word


def best_word_wrong_letters_reused(target, pattern, bank):
    """Your answer is what you get if the best letter is used again and again. Each can be used only once.

    Common: yes
    """
    best = pile_of(bank, "V")[:1] + pile_of(bank, "C")[:1]
    return best_word(target, pattern, best * len(target))


def best_word_wrong_fixed_letters_not_counted(target, pattern, bank):
    """Your answer is what you get if only the letters from the bank count. The whole word does.

    Common: yes
    """
    word = best_word(target, pattern, bank)
    return word and "".join(word[place] for place in range(len(word)) if target[place] == "-")


def best_word_wrong_fixed_letters_taken_from_the_bank(target, pattern, bank):
    """Your answer is what you get if fixed letters use up the bank’s. They are extra."""
    for letter in target:
        bank = bank.replace(letter, "", 1)
    return best_word(target, pattern, bank)


def best_word_wrong_gaps_left(target, pattern, bank):
    """Your answer is what you get if a gap that cannot be filled is left empty. Then it cannot be done.

    Label: shortage missed
    Common: yes
    """
    nothing = [""] * len(target)
    return fill(target, pattern, pile_of(bank, "V") + nothing, pile_of(bank, "C") + nothing)


def best_word_wrong_unchecked(target, pattern, bank):
    """Letters seem to be taken from a pile that has run out. First check that the bank has enough of each
    kind.

    Label: shortage missed
    """
    return fill(target, pattern, pile_of(bank, "V"), pile_of(bank, "C"))


def best_word_wrong_exactly_enough_refused(target, pattern, bank):
    """Your answer is what you get if a pile needs a letter to spare. Exactly enough is enough."""
    vowels = pile_of(bank, "V")
    consonants = pile_of(bank, "C")
    gaps = []
    for place in range(len(target)):
        if target[place] == "-":
            gaps.append(pattern[place])
    if gaps.count("V") >= len(vowels) or gaps.count("C") >= len(consonants):
        return None
    return fill(target, pattern, vowels, consonants)


def program_wrong_alternation_ignored():
    """Your answer is what you get if any letter can go in any gap. Vowels and consonants must alternate."""
    _, target, bank = input(), input(), input()
    print(word_value(target.replace("-", "") + bank[: target.count("-")]))


def program_wrong_prints_the_word():
    """Your program prints the word and not its value. Print the number."""
    _, target, bank = input(), input(), input()
    words = [best_word(target, pattern, bank) for pattern in patterns_that_fit(target)]
    print(words[0] if any(words) else "Cannot be done!")


# Known mistakes with no target


def best_from_bank_wrong_every_letter_used(bank):
    """You use every letter. If one pile is much bigger, some of its letters cannot alternate."""
    return word_value(bank)


def best_from_bank_wrong_piles_kept_equal(bank):
    """You take as many from each pile. The bigger can give one more, to start and end the word."""
    pairs = zip(pile_of(bank, "V"), pile_of(bank, "C"), strict=False)
    return sum(word_value(vowel + consonant) for vowel, consonant in pairs)


def best_from_bank_wrong_only_consonants_spare(bank):
    """You allow one more consonant than vowels, but not the other way round. A word may start with either."""
    vowels, consonants = pile_of(bank, "V"), pile_of(bank, "C")
    return word_value("".join(vowels[: len(consonants)] + consonants[: len(vowels) + 1]))
