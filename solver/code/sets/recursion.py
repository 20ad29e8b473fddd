"""Recursion

A function can call itself on a smaller puzzle. Use that to find every order of some letters, and words that
shrink to a single letter.

Order: 80
Data: words.txt

Example:
    def peel(word):
        if word == "":
            return
        print("down", word)
        peel(word[1:])
        print("up", word)

    peel("spin")
"""


def count_orders(length):
    """How many orders?

    In how many orders can four different tiles go? Any of the 4 can be first. That leaves the same puzzle
    with three tiles, so the answer is 4 times the answer for 3.

    A function that calls itself like this is recursive. It also needs a base case: a puzzle so small that it
    returns the answer at once. Here, one tile has one order.

    Write `count_orders(length)`, which returns the number of orders of that many different tiles. The length
    is at least 1. A loop would pass too, but try it without one.

    Hint: Start with an `if` for the base case.
    Hint: Suppose that `count_orders(length - 1)` already works. What must you do with what it returns?

    Without: factorial prod

    >>> count_orders(1)
    1
    >>> count_orders(3)
    6
    >>> count_orders(4)
    24
    """
    if length == 1:
        return 1
    smaller = count_orders(length - 1)
    return length * smaller


def mirror(word):
    """Mirror writing

    To write `star` backwards, write `tar` backwards, and then put the s on the end. A string is its first
    letter, `word[0]`, and the rest, `word[1:]`.

    Write `mirror(word)`, which returns the word backwards. The word may be empty. Try it with no loop and no
    `[::-1]`: let the function call itself. Then step through it, and watch the calls pile up.

    Hint: Which word is so short that there is nothing to do? It has no `word[0]`, so deal with it first.
    Hint: Trust `mirror` to turn the rest round. Where does the first letter belong then?

    >>> mirror("star")
    'rats'
    >>> mirror("")
    ''
    """
    if word == "":
        return ""
    rest = mirror(word[1:])
    return rest + word[0]


def is_joey(small, big):
    """Kangaroo words

    A kangaroo word carries a smaller word, its joey. The joey’s letters are there in the right order, though
    others may come between them. `chicken` carries `hen`, and `blossom` carries `bloom`.

    Look at the first letter of each word. If they are the same, both are dealt with. If not, the big word’s
    letter is no use. Either way, a smaller puzzle is left.

    Write `is_joey(small, big)`. It returns `True` if the big word carries the small one, and `False` if not.
    Each letter can be used only once. Either word may be empty, and every word carries the empty word.

    Hint: There are two base cases. What does it mean if the small word runs out? And if the big one does?
    Hint: If both run out together, every letter was found. So which must you test first?
    Hint: There are two different calls of `is_joey`, and each needs `return` in front of it.

    >>> is_joey("hen", "chicken")
    True
    >>> is_joey("neck", "chicken")
    False
    >>> is_joey("", "")
    True
    """
    if small == "":
        return True
    if big == "":
        return False
    if small[0] == big[0]:
        return is_joey(small[1:], big[1:])
    return is_joey(small, big[1:])


def arrangements(letters):
    """Every order

    You have counted the orders. Now make them. Each letter takes a turn at being first, and is followed by
    every order of the other letters. So this function calls itself inside a loop.

    `letters[:place] + letters[place + 1:]` is the string without the letter at that place.

    Write `arrangements(letters)`. It is given from one to five letters, all different. Return a list of all
    their orders, as strings. Your list may be in any order: the examples sort it.

    Hint: One letter has one order. The base case must still return a list.
    Hint: For `cat`, when c is first, `arrangements("at")` gives you `["at", "ta"]`. What do you do with each?
    Hint: You need one loop inside another: one for the first letter, and one for the endings.

    Without: permutations
    Starter:
        def arrangements(letters):
            orders = []
            # Deal with the base case, and then add every order.
            return orders

    >>> sorted(arrangements("on"))
    ['no', 'on']
    >>> sorted(arrangements("cat"))
    ['act', 'atc', 'cat', 'cta', 'tac', 'tca']
    """
    if len(letters) == 1:
        return [letters]
    orders = []
    for place in range(len(letters)):
        others = letters[:place] + letters[place + 1 :]
        for ending in arrangements(others):
            orders.append(letters[place] + ending)
    return orders


def shrink_chain(word, words):
    """Shrink a word

    Some words can lose one letter at a time, and be a word at every step: `chat`, `hat`, `at`, `a`. The other
    letters stay in their order. Take out the wrong letter, and you may reach a dead end. Then you must try
    another.

    Write `shrink_chain(word, words)`. Return such a chain as a list, from the word down to a single letter.
    Everything in it must be in the list `words`, even the first and the last. If there is no chain, return
    `[]`. If there are several, any one will do.

    `+` joins lists, so `["hat"] + ["at", "a"]` is `["hat", "at", "a"]`.

    Hint: There are two base cases: something that is not a word, and a word of one letter.
    Hint: Take out each letter in turn, as you did in `arrangements`, and ask for the chain of what is left.
    Hint: If that chain is not empty, you have nearly finished. Give up only when every letter has been tried.

    >>> shrink_chain("chat", ["a", "at", "chat", "hat"])
    ['chat', 'hat', 'at', 'a']
    >>> shrink_chain("pink", ["i", "ink", "pi", "pin", "pink"])
    ['pink', 'pin', 'pi', 'i']
    >>> shrink_chain("dog", ["a", "do", "dog"])
    []
    """
    if word not in words:
        return []
    if len(word) == 1:
        return [word]
    for place in range(len(word)):
        shorter = word[:place] + word[place + 1 :]
        chain = shrink_chain(shorter, words)
        if chain != []:
            return [word] + chain
    return []


def shrinking_words():
    """The longest shrinking words

    Ask for a length. For each word of that length in `words.txt` that can shrink to one letter, print its
    chain on one line, with spaces between the words. Keep the file’s order. If none can, print nothing. It
    must be quick with thousands of words.

    `in` looks through a list one item at a time, which is slow with 60,000 words. `set(words)` makes a set,
    where `in` is almost instant. A set has no order, so loop through the list and look things up in the set.

    Then run it on the full word list, and type 9. How long is the longest word that shrinks?

    Hint: Make the set once, before the loop. `shrink_chain` works just as well with a set.
    Hint: Print a chain only if it is not empty. `" ".join(chain)` puts the spaces in.

    Input: 3
    File words.txt:
        a
        at
        cat
        dog
        i
        in
        pin
    Output:
        cat at a
        pin in i
    """
    length = int(input("How many letters? "))
    with open("words.txt") as file:
        words = file.read().split()
    known = set(words)
    for word in words:
        if len(word) == length:
            chain = shrink_chain(word, known)
            if chain != []:
                print(" ".join(chain))


def ways_to_read(text, words):
    """Lost spaces

    The Romans often wrote with no spaces. Is `nowhere` one word, or `now here`, or `no where`?

    Write `ways_to_read(text, words)`. The text has at least one letter, and `words` is a list of different
    words. Return a list, in any order, of every way to cut the whole text into those words. Each way is a
    string with single spaces between its words. A word may be used more than once. If there is no way,
    return `[]`.

    Hint: Try each place for the first cut. If what comes before it is a word, what puzzle is left?
    Hint: It has the same shape as `arrangements`: a loop for the first word, and a loop for the endings.
    Hint: The whole text may be a word itself, and there may still be other ways.

    Extension: yes
    Starter:
        def ways_to_read(text, words):
            ways = []
            # Add every way.
            return ways

    >>> sorted(ways_to_read("nowhere", ["here", "no", "now", "nowhere", "where"]))
    ['no where', 'now here', 'nowhere']
    >>> sorted(ways_to_read("cats", ["at", "cat"]))
    []
    """
    ways = []
    if text in words:
        ways.append(text)
    for cut in range(1, len(text)):
        if text[:cut] in words:
            for ending in ways_to_read(text[cut:], words):
                ways.append(text[:cut] + " " + ending)
    return ways


# Inputs

WORDS = "a on cat owl star frog loop drawer lemon tiger kayak banana stressed".split()
KANGAROOS = "hen,chicken bloom,blossom rest,respite tutor,instructor lit,lighted see,observe joy,enjoyment"
SHRINKERS = [  # a word, and the words that it may pass through or get stuck at
    "at a",
    "cat at a",
    "pin in pi i",
    "chat hat cat at ha a",
    "pink ink pin in pi i",
    "band and bad ban an ad a",
    "spine pine spin pie pin sin in pi i",
    "plant pant plan ant pan pat an at a",
    "bride ride bid rid bide id i",
    "dog do",
]
RUN_TOGETHER = [
    "ago a go",
    "cancan can an",
    "nowhere no now here where her",
    "together to get her the",
    "carpet car pet carp",
    "notable no not table able tab",
    "season sea seas son on as a",
    "another an a not no other her the",
]


def count_orders_cases():
    return [(length,) for length in range(1, 13)]


def mirror_input(random):
    return (random.choice(WORDS),)


def is_joey_input(random):
    small, big = random.choice(KANGAROOS.split()).split(",")
    some = "".join(random.choices(big, k=random.randint(1, 3)))
    return random.choice([small, some, some, small[::-1], small + "s"]), big


def is_joey_cases():
    return [("", "a"), ("a", ""), ("a", "a"), ("too", "to"), ("no", "on"), ("at", "tat"), ("ox", "box")]


def arrangements_cases():
    return [(letters,) for letters in "a up owl star frog lemon".split()]


def count_chains(word, words):
    if word not in words or len(word) == 1:
        return int(word in words)
    return sum(count_chains(shorter, words) for shorter in set(one_shorter(word)))


def one_shorter(word):
    return [word[:place] + word[place + 1 :] for place in range(len(word))]


def without_ties(random, words):
    """The words, less enough of them that none has two chains. Then every right answer is the same."""
    words = sorted(set(words))
    while ties := [word for word in words if count_chains(word, words) > 1]:
        ways_on = [word for word in one_shorter(min(ties, key=len)) if count_chains(word, words)]
        words.remove(random.choice(ways_on))
    return words


def most_of(random, words):
    return [word for word in words if random.randint(0, 7) < 7]


def shrink_chain_input(random):
    words = random.choice(SHRINKERS).split()
    return words[0], without_ties(random, most_of(random, words))


def shrink_chain_cases():
    return [("a", ["a"]), ("b", ["a"]), ("at", ["a"]), ("at", ["at"]), ("tint", ["i", "in", "tin", "tint"])]


def shrinking_words_input(random):
    words = " ".join(random.sample(SHRINKERS, random.randint(1, 3))).split()
    words = without_ties(random, [words[0], *most_of(random, words)])
    return {"input": str(len(random.choice(words))), "words.txt": "".join(f"{word}\n" for word in words)}


def shrinking_words_large(random, size):
    """Make a set of the words once, before the loop, and give that set to `shrink_chain`.

    Sizes: 400, 16000 words
    Seconds: 4
    """
    # Made-up words that cannot shrink, so that every look-up in a list goes right through it.
    made_up = {"".join(random.choices("bdfghjlmprvwz", k=6)) for _ in range(size)}
    words = sorted(made_up | {"planet", "plant", "pant", "ant", "an", "a"})
    return {"input": "6", "words.txt": "".join(f"{word}\n" for word in words)}


def ways_to_read_input(random):
    words = random.choice(RUN_TOGETHER).split()
    return words[0] + random.choice(["", "", *words[1:]]), sorted(most_of(random, words))


# Known mistakes in the first steps


def count_orders_wrong_base_case_of_0(length):
    """Your base case seems to return 0, and anything times 0 is 0. One tile has one order."""
    return 0


def count_orders_wrong_added(length):
    """You add, where you should multiply. Each first tile can be followed by every order of the rest."""
    return sum(range(length + 1))


def count_orders_wrong_no_call(length):
    """You multiply by `length - 1` itself. Call the function, to get the orders of that many tiles."""
    return length * (length - 1) or 1


def count_orders_wrong_answer_not_returned(length):
    """Only the base case returns anything. The line that multiplies needs `return` too."""
    if length == 1:
        return 1
    length * count_orders_wrong_answer_not_returned(length - 1)
    return None


def mirror_wrong_first_letter_kept_first(word):
    """The word comes back as it was. The first letter must go after the mirrored rest."""
    return word


def mirror_wrong_rest_not_mirrored(word):
    """The first letter moves to the end, but the rest is not turned round. Call `mirror` on the rest."""
    return word[1:] + word[:1]


def mirror_wrong_empty_word(word):
    """Your base case misses the empty word, which has no `word[0]`."""
    return mirror(word[1:]) + word[0]


def mirror_wrong_last_letter_lost(word):
    """The word’s last letter is lost. A word of one letter, backwards, is still that letter."""
    return mirror(word[:-1])


def is_joey_wrong_base_cases_swapped(small, big):
    """You say no when both words run out together, but then every letter was found. Test the small word
    first.
    """
    return big != "" and is_joey(small, big[:-1])


def is_joey_wrong_order_ignored(small, big):
    """You check that each letter is somewhere in the big word. They must be in the right order too."""
    return all(letter in big for letter in small)


def is_joey_wrong_no_gaps_allowed(small, big):
    """`small in big` needs the letters side by side. A joey may have other letters between its own."""
    return small in big


def is_joey_wrong_letter_used_twice(small, big):
    """One letter of the big word is used twice. After a match, take the first letter off both words."""
    return is_joey("".join(it for place, it in enumerate(small) if small[place - 1 : place] != it), big)


def is_joey_wrong_answer_not_returned(small, big):
    """Your function calls itself, but throws the answer away. Put `return` in front of each call."""
    return is_joey(small, big) if "" in (small, big) else None


# Known mistakes in arranging


def arrangements_wrong_empty_base_case(letters):
    """Nothing gets into your list. Is there a base case? One letter has one order, so it is not `[]`."""
    return []


def arrangements_wrong_only_one_first_letter(letters):
    """Only one letter ever gets to be first. Is `return` inside a loop?"""
    return [letters]


def arrangements_wrong_earlier_letters_lost(letters):
    """The letters before the chosen one are lost. The others are those before it and those after it."""
    if len(letters) == 1:
        return [letters]
    orders = []
    for place in range(len(letters)):
        for ending in arrangements_wrong_earlier_letters_lost(letters[place + 1 :]):
            orders.append(letters[place] + ending)
    return orders


def arrangements_wrong_others_not_arranged(letters):
    """Each letter is first only once. It must go in front of every order of the others."""
    return [letter + letters.replace(letter, "") for letter in letters]


# Known mistakes in shrinking


def shrink_chain_wrong_stops_at_a_dead_end(word, words):
    """You follow the first shorter word that you find, and give up if it is a dead end. Return inside the
    loop only when a chain has been found.
    """
    if word not in words or len(word) == 1:
        return shrink_chain(word, words)
    ways_on = [shorter for shorter in one_shorter(word) if shorter in words]
    chain = ways_on and shrink_chain_wrong_stops_at_a_dead_end(ways_on[0], words)
    return chain and [word, *chain]


def shrink_chain_wrong_only_the_first_letter(word, words):
    """Only the first letter is ever taken out. Is `return []` inside the loop?"""
    chain = [word[place:] for place in range(len(word))]
    return chain if set(chain) <= set(words) else []


def shrink_chain_wrong_letter_taken_out_by_replace(word, words, each="-1"):
    """When a letter is there twice, `replace` cannot choose which copy goes. Use slices.

    Each: -1 1
    """
    if word not in words or len(word) == 1:
        return shrink_chain(word, words)
    for letter in word:
        shorter = word.replace(letter, "", int(each))
        if chain := shrink_chain_wrong_letter_taken_out_by_replace(shorter, words, each):
            return [word, *chain]
    return []


def shrink_chain_wrong_any_last_letter(word, words):
    """Any single letter is allowed to end the chain. It must be in `words` too, so test that first."""
    return shrink_chain(word, [*words, *word])


def shrink_chain_wrong_first_word_not_checked(word, words):
    """The word that you start from must be in `words` too."""
    return shrink_chain(word, [*words, word])


def shrink_chain_wrong_word_not_added(word, words):
    """Only the end of the chain comes back. Put the word in front of the shorter word’s chain."""
    return shrink_chain(word, words)[-1:]


def shrink_chain_wrong_backwards(word, words):
    """Your chain is backwards. The word goes in front of the shorter word’s chain."""
    return shrink_chain(word, words)[::-1]


def shrink_chain_wrong_dead_end_kept(word, words):
    """Your chain stops before it is down to one letter. Use a shorter word’s chain only if it is not `[]`."""
    if word not in words or len(word) == 1:
        return shrink_chain(word, words)
    ways_on = [shorter for shorter in one_shorter(word) if shorter in words]
    return ways_on and [word, *shrink_chain_wrong_dead_end_kept(ways_on[0], words)]


def shrinking_words_wrong_only_one_length_kept():
    """The chains need the shorter words too. Give `shrink_chain` all of the words."""
    length = int(input())
    with open("words.txt") as file:
        words = [word for word in file.read().split() if len(word) == length]
    for word in words:
        if shrink_chain(word, words):
            print(word)


def shrinking_words_wrong_chain_not_printed():
    """You print only the first word. Print its whole chain."""
    length = int(input())
    with open("words.txt") as file:
        words = file.read().split()
    for word in words:
        if len(word) == length and shrink_chain(word, words):
            print(word)


def shrinking_words_wrong_empty_lines():
    """You print an empty line for a word that cannot shrink. Print a chain only if it is not empty."""
    length = int(input())
    with open("words.txt") as file:
        words = file.read().split()
    for word in words:
        if len(word) == length:
            print(" ".join(shrink_chain(word, words)))


def ways_to_read_wrong_stops_at_a_whole_word(text, words):
    """When the text is a word, you look no further. There may be ways to cut it up as well."""
    return [way for way in ways_to_read(text, words) if not any(end in words for end in long_ends(way))]


def long_ends(way):
    """Each ending that has two words or more, without its spaces."""
    parts = way.split()
    return ["".join(parts[start:]) for start in range(len(parts) - 1)]


def ways_to_read_wrong_one_cut_at_most(text, words):
    """You cut only once. What is left after the first word may need cutting too."""
    return [way for way in ways_to_read(text, words) if way.count(" ") <= 1]


def ways_to_read_wrong_space_at_the_end(text, words):
    """Each way ends with a space. Put a space only between two words."""
    return [way + " " for way in ways_to_read(text, words)]
