"""Word Ladders

Turn cold into warm, one letter at a time. Breadth-first search finds the shortest way, just as it finds a
route on a map.

Order: 85
Data: words.txt

Example:
    queue = ["b"]
    while queue != []:
        word = queue.pop(0)
        print(word, queue)
        if len(word) < 3:
            queue.append(word + "a")
            queue.append(word + "e")
"""


def one_apart(first, second):
    """One letter apart

    Lewis Carroll, who wrote about Alice, made up word ladders in 1877. Each step changes exactly one letter,
    and leaves the others where they are: `cat`, `cot`, `dot`, `dog`.

    A test is itself `True` or `False`, so a function can return one, as in `return count > 3`.

    Write `one_apart(first, second)`. It returns `True` if the words are the same length and differ in exactly
    one place, and `False` if not.

    Hint: Deal with different lengths first.
    Hint: Go through the places, and count those where the two words differ.

    >>> one_apart("cat", "cot")
    True
    >>> one_apart("cat", "act")
    False
    >>> one_apart("cat", "cat")
    False
    """
    if len(first) != len(second):
        return False
    differences = 0
    for place in range(len(first)):
        if first[place] != second[place]:
            differences += 1
    return differences == 1


def is_ladder(rungs, words):
    """Check a ladder

    A set is written in curly brackets, like `{"cat", "cot"}`. It has no order and no repeats, and `in` finds
    things in it almost at once, however big it is. From here on, `words` is a set.

    Write `is_ladder(rungs, words)`. The rungs are a list of at least one word. Return `True` if every rung is
    in `words`, and each is one letter apart from the next. If not, return `False`. A word may be used twice.

    Hint: There are two rules, so you could use two loops.
    Hint: Four rungs have only three steps. Compare `rungs[place - 1]` with `rungs[place]`: where must `place`
    start?

    >>> is_ladder(["cat", "cot", "dot"], {"cat", "cot", "dot"})
    True
    >>> is_ladder(["cat", "dat", "dot"], {"cat", "cot", "dot"})
    False
    >>> is_ladder(["cat", "dot"], {"cat", "cot", "dot"})
    False
    """
    for rung in rungs:
        if rung not in words:
            return False
    for place in range(1, len(rungs)):
        if not one_apart(rungs[place - 1], rungs[place]):
            return False
    return True


def neighbours(word, words):
    """Where can you go next?

    A word’s neighbours are the words that are one letter apart from it. You could try `one_apart` on all
    60,000 words, but there is a much quicker way. Try each of the 26 letters in each place, and look the
    result up in the set. For `cat`, that is only 78 tries.

    Write `neighbours(word, words)`. It returns a list, in any order, of the word’s neighbours that are in the
    set. Each is there once, and a word is not its own neighbour. All the letters are small.

    Hint: Use one loop for the places, and another inside it for the letters of the alphabet.
    Hint: A string cannot be changed. Build a new one from `word[:place]`, the new letter, and the rest.
    Hint: What do you get when the new letter is the same as the old one?

    Starter:
        def neighbours(word, words):
            found = []
            # Add the neighbours.
            return found

    >>> sorted(neighbours("cat", {"act", "bat", "cat", "cats", "cot"}))
    ['bat', 'cot']
    >>> sorted(neighbours("emu", {"cat", "emu"}))
    []
    """
    found = []
    for place in range(len(word)):
        for letter in "abcdefghijklmnopqrstuvwxyz":
            other = word[:place] + letter + word[place + 1 :]
            if other != word and other in words:
                found.append(other)
    return found


def steps_from(start, words):
    """Spread out like a ripple

    Breadth-first search finds every word that is one step away, then every word that is two steps away, and
    so on. So it always reaches a word first by a shortest way.

    It uses a queue: a list of words that wait their turn. `queue.pop(0)` takes the word at the front. Each of
    its neighbours that you have not met before is one step further away, and joins the back. When the queue
    is empty, you have finished.

    Write `steps_from(start, words)`. The start is in the set. Return a dictionary that gives the fewest steps
    to each word that can be reached, with 0 for the start. Leave out the words that cannot be reached.

    Hint: Begin with only the start in the dictionary, and only the start in the queue.
    Hint: You do not know how many turns it will take, so use `while`. The dictionary says who has been met.
    Hint: A new neighbour’s number is one more than the number of the word that you took from the queue.

    >>> steps_from("cat", {"bat", "cat", "cot", "dot", "emu"})
    {'cat': 0, 'bat': 1, 'cot': 1, 'dot': 2}
    >>> steps_from("emu", {"cat", "emu"})
    {'emu': 0}
    """
    steps = {start: 0}
    queue = [start]
    while queue != []:
        word = queue.pop(0)
        for other in neighbours(word, words):
            if other not in steps:
                steps[other] = steps[word] + 1
                queue.append(other)
    return steps


def shortest_ladder(start, goal, words):
    """The shortest ladder

    Suppose that you know how many steps every word is from the goal. Then you cannot get lost: from a word
    that is 3 steps away, go to a neighbour that is 2 steps away, and so on down to 0.

    Write `shortest_ladder(start, goal, words)`. Both words are in the set. Return a shortest ladder as a
    list, with the start first and the goal last. If several are equally short, any one will do. If there is
    no ladder, return `[]`. If the start is the goal, the ladder is just that word.

    Hint: Call `steps_from` once. Which word should it spread out from?
    Hint: If the start is not in that dictionary, what does that tell you?
    Hint: Until you are at the goal, look through your word’s neighbours for one whose number is one lower.

    >>> shortest_ladder("cat", "dog", {"bat", "cat", "cot", "dog", "dot"})
    ['cat', 'cot', 'dot', 'dog']
    >>> shortest_ladder("cat", "emu", {"cat", "cot", "emu"})
    []
    """
    steps = steps_from(goal, words)
    if start not in steps:
        return []
    ladder = [start]
    while ladder[-1] != goal:
        word = ladder[-1]
        for other in neighbours(word, words):
            if steps[other] < steps[word]:
                closer = other
        ladder.append(closer)
    return ladder


def ladder_solver():
    """A ladder solver

    Ask for a start word, and then for a goal word. Print a shortest ladder between them, a word on each line,
    using the words in `words.txt`. If there is none, or if either word is not in the file, print `No ladder`.
    It must be quick with thousands of words.

    Then run it on the full word list. Try `cold` to `warm`, and `ape` to `man`. Can a friend do as well?

    Hint: `set(file.read().split())` makes a set of the file’s words.
    Hint: `shortest_ladder` expects both words to be in the set, so check them before you call it.

    Input:
        cat
        dog
    File words.txt:
        bat
        cat
        cot
        dog
        dot
    Output:
        cat
        cot
        dot
        dog

    Input:
        cat
        cut
    File words.txt:
        cat
        cot
    Output: No ladder
    """
    start = input("From: ")
    goal = input("To: ")
    with open("words.txt") as file:
        words = set(file.read().split())
    ladder = []
    if start in words and goal in words:
        ladder = shortest_ladder(start, goal, words)
    if ladder == []:
        print("No ladder")
    for word in ladder:
        print(word)


def count_ladders(start, goal, words):
    """How many shortest ladders?

    There are two shortest ladders from `cat` to `dog`: one through `cot` and `cog`, and one through `cot` and
    `dot`.

    Write `count_ladders(start, goal, words)`. Both words are in the set. Return the number of different
    shortest ladders, or 0 if there is no ladder. If the start is the goal, there is 1.

    Hint: A shortest ladder to a word comes through a neighbour that is one step closer to the start.
    Hint: If you knew how many shortest ladders reach each of those neighbours, how many would reach the word?
    Hint: Keep the counts in a second dictionary, and fill it in from the nearest words to the furthest.

    Extension: yes

    >>> count_ladders("cat", "dog", {"cat", "cog", "cot", "dog", "dot"})
    2
    >>> count_ladders("cat", "emu", {"cat", "emu"})
    0
    """
    steps = steps_from(start, words)
    if goal not in steps:
        return 0
    counts = {start: 1}
    for distance in range(1, steps[goal] + 1):
        for word in steps:
            if steps[word] == distance:
                counts[word] = 0
                for other in neighbours(word, words):
                    if steps[other] == distance - 1:
                        counts[word] += counts[other]
    return counts[goal]


# Inputs

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
GROUPS = [  # each has rings in it, so that there is a long way round as well as a short one
    "cat cot dot dog cog hat hot hog".split(),
    "pen pin pit pet hen ten tin bit bet bin".split(),
    "map mop top tap tip hip hop lap lip".split(),
    "cold cord card ward warm word worm wood good gold".split(),
    "make cake cane lane lake like line mine mane".split(),
]
STRANGERS = "emu owl cats at kiwi".split()


def some_words(random):
    words = [word for word in random.choice(GROUPS) if random.randint(0, 5) > 1]
    return sorted({*words, *random.sample(STRANGERS, random.randint(0 if words else 1, 1))})


def two_words_and_all(random):
    words = some_words(random)
    start = random.choice(words)
    furthest = list(steps_from(start, words))[-1]
    return start, random.choice([furthest, furthest, random.choice(words)]), set(words)


def puzzle_without_ties(random):
    """One with a single shortest ladder at most, so that every right answer is the same."""
    start, goal, words = two_words_and_all(random)
    while count_ladders(start, goal, words) > 1:
        words.remove(random.choice(shortest_ladder(start, goal, words)[1:-1]))
    return start, goal, words


def one_apart_input(random):
    return tuple(random.choices(random.choice(GROUPS), k=2))


def one_apart_cases():
    pairs = "cat,cats cats,cat cat,cots cots,cat a,i on,no too,top see,set ten,net"
    return [tuple(pair.split(",")) for pair in pairs.split()]


def is_ladder_input(random):
    group = random.choice(GROUPS)
    rungs = [random.choice(group)]
    for _ in range(random.randint(0, 3)):
        near = neighbours(rungs[-1], group)
        rungs.append(random.choice(random.choice([near, near, near, group])))
    missing = random.choice(["", "", random.choice(rungs)])
    return rungs, {*rungs, "emu"} - {missing}


def neighbours_input(random):
    words = some_words(random)
    return random.choice(words), set(words)


def neighbours_cases():
    """Between them they need every letter of the alphabet."""
    groups = """
        cat,bat,eat,fat,hat,mat hat,cat,oat,pat,rat,sat,vat hot,dot,got,jot,lot,not,tot too,zoo,woo,top
        cut,cat,cub bin,kin,bun pet,yet,pit fog,fox suit,quit see,set,bee
    """
    return [(group.split(",")[0], set(group.split(","))) for group in groups.split()]


steps_from_input = neighbours_input
shortest_ladder_input = puzzle_without_ties
count_ladders_input = two_words_and_all


def steps_from_cases():
    return [(word, set(group)) for group in GROUPS for word in group[:2]]


def shortest_ladder_cases():
    """Both ways round a ring, so that no fixed order of trying can be lucky."""
    ring = "cat bat bit big dig dog cog cot".split()
    pairs = [(start, goal, set(ring)) for start in ring for goal in ring]
    return [pair for pair in pairs if count_ladders(*pair) == 1]


def count_ladders_cases():
    return [(group[0], goal, set(group)) for group in GROUPS for goal in group]


def with_file(start, goal, words):
    return {"input": f"{start}\n{goal}", "words.txt": "".join(f"{word}\n" for word in sorted(words))}


def ladder_solver_input(random):
    start, goal, words = puzzle_without_ties(random)
    missing = random.choice(["", "", "", "", start, goal])
    return with_file(start, goal, words - {missing} or {"yak"})


def ladder_solver_large(random, size):
    """Keep the words in a set, and not a list. In `neighbours`, try the 26 letters in each place, and do not
    go through all the words.

    Sizes: 400, 6000 words
    Seconds: 4
    """
    # Two islands of made-up words, so that a search from either end has to visit half of them.
    islands = []
    for letters in ["bcdfghjk", "lmnprstv"]:
        every = [a + b + c + d for a in letters for b in letters for c in letters for d in letters]
        islands.append(every[: size // 2])
    return with_file(random.choice(islands[0]), random.choice(islands[1]), islands[0] + islands[1])


# Known mistakes in checking


def one_apart_wrong_same_word_allowed(first, second):
    """A word counts as one apart from itself. There must be exactly one difference."""
    return first == second or one_apart(first, second)


def one_apart_wrong_any_difference(first, second):
    """Any difference at all gives `True`. Count the differences, and decide after the loop."""
    return len(first) == len(second) and first != second


def one_apart_wrong_lengths_not_compared(first, second):
    """The words may have different lengths. Compare the lengths before your loop."""
    return one_apart(first, "".join(second[place] for place in range(len(first))))


def one_apart_wrong_extra_letters_ignored(first, second):
    """The longer word’s extra letters are ignored. Words of different lengths are never one apart."""
    return one_apart(first[: len(second)], second[: len(first)])


def one_apart_wrong_places_ignored(first, second):
    """You look for each letter anywhere in the other word. Compare the letters in the same place."""
    return len(first) == len(second) and sum(letter not in second for letter in first) == 1


def is_ladder_wrong_words_not_checked(rungs, words):
    """A rung that is not in `words` gets through. Check every rung."""
    return is_ladder(rungs, {*words, *rungs})


def is_ladder_wrong_last_rung_not_checked(rungs, words):
    """The last rung is never looked up in `words`. There is one more rung than there are steps."""
    return is_ladder(rungs[:-1], words) and is_ladder(rungs, set(rungs)) if rungs[1:] else True


def is_ladder_wrong_first_rung_not_checked(rungs, words):
    """The first rung is never looked up in `words`. There is one more rung than there are steps."""
    return set(rungs[1:]) <= words and is_ladder(rungs, set(rungs))


def is_ladder_wrong_only_the_first_step(rungs, words):
    """Only the first step is checked. Is `return True` inside the loop?"""
    return set(rungs) <= words and is_ladder(rungs[:2], words)


def is_ladder_wrong_last_compared_with_first(rungs, words):
    """The first rung is compared with the last. When `place` is 0, `rungs[place - 1]` is the last rung."""
    return is_ladder([rungs[-1], *rungs], words)


def is_ladder_wrong_one_step_too_many(rungs, words):
    """The last rung has no next one. There is one step fewer than there are rungs, so stop one sooner."""
    return set(rungs) <= words and all(one_apart(rung, rungs[place + 1]) for place, rung in enumerate(rungs))


def neighbours_wrong_own_neighbour(word, words):
    """The word is listed as its own neighbour. Skip the try that puts the same letter back."""
    return neighbours(word, words) + [word] * len(word) * (word in words)


def neighbours_wrong_last_letter_never_changed(word, words):
    """The last letter is never changed. `range(len(word))` already stops at the last place."""
    return [other for other in neighbours(word, words) if other[-1] == word[-1]]


def neighbours_wrong_every_copy_replaced(word, words):
    """`replace` changes every copy of a letter, such as both e’s in `see`. Use slices to change one place."""
    tries = [word.replace(old, new) for old in word for new in ALPHABET]
    return [other for other in tries if other != word and other in words]


def neighbours_wrong_letter_inserted(word, words):
    """The new letter is pushed in, and the old one stays. The rest of the word starts at `place + 1`."""
    tries = [word[:place] + letter + word[place:] for place in range(len(word)) for letter in ALPHABET]
    return [other for other in tries if other in words]


# Known mistakes in searching


def steps_from_wrong_taken_from_the_back(start, words):
    """Some words are reached the long way round. `pop()` takes the newest word, but a queue serves the one
    that has waited longest: use `pop(0)`.
    """
    steps = {start: 0}
    queue = [start]
    while queue != []:
        word = queue.pop()
        for other in neighbours(word, words):
            if other not in steps:
                steps[other] = steps[word] + 1
                queue.append(other)
    return steps


def steps_from_wrong_never_queued(start, words):
    """The search stops after one step. Each new word must join the queue, and `return` comes after the
    `while` loop.
    """
    return {word: count for word, count in steps_from(start, words).items() if count <= 1}


def steps_from_wrong_turns_counted(start, words):
    """You count the turns of the loop. A new word is one step further than the word that led to it, so look
    that word’s number up.
    """
    steps = {start: 0}
    queue = [start]
    for turn, word in enumerate(queue, 1):
        for other in neighbours(word, words):
            if other not in steps:
                steps[other] = turn
                queue.append(other)
    return steps


def steps_from_wrong_start_is_1(start, words):
    """Every number is one too high. The start is 0 steps away."""
    return {word: count + 1 for word, count in steps_from(start, words).items()}


def shortest_ladder_wrong_backwards(start, goal, words):
    """Your ladder goes from the goal to the start. Turn it round, or spread out from the goal."""
    return shortest_ladder(start, goal, words)[::-1]


def shortest_ladder_wrong_start_left_out(start, goal, words):
    """The start is missing. Put it in the ladder before the loop."""
    return shortest_ladder(start, goal, words)[1:]


def shortest_ladder_wrong_goal_left_out(start, goal, words):
    """The goal is missing. It is the last rung."""
    return shortest_ladder(start, goal, words)[:-1]


def shortest_ladder_wrong_no_ladder_not_handled(start, goal, words):
    """When there is no ladder, the start is not in the dictionary of steps. Check for that first."""
    return shortest_ladder(start, goal, words)[: steps_from(goal, words)[start] + 1]


def ladder_solver_wrong_words_not_checked():
    """A ladder is printed although the goal is not in the file. Check both words first."""
    start, goal = input(), input()
    with open("words.txt") as file:
        print("\n".join(shortest_ladder(start, goal, set(file.read().split()))) or "No ladder")


def ladder_solver_wrong_no_message():
    """When both words are in the file but no ladder joins them, you must still print `No ladder`."""
    start, goal = input(), input()
    with open("words.txt") as file:
        words = set(file.read().split())
    print("\n".join(shortest_ladder(start, goal, words)) if {start, goal} <= words else "No ladder")


def count_ladders_wrong_only_one_found(start, goal, words):
    """You never count more than one. A word that has been met already may be reached again, just as quickly,
    by another way.
    """
    return min(count_ladders(start, goal, words), 1)


def count_ladders_wrong_only_the_last_step(start, goal, words):
    """You count the neighbours that lead to the goal. Each may have several ladders of its own: add those."""
    steps = steps_from(start, words)
    if start == goal or goal not in steps:
        return int(start == goal)
    return sum(steps[other] < steps[goal] for other in neighbours(goal, words))


def count_ladders_wrong_only_the_first_step(start, goal, words):
    """You count the first steps that lead closer. Each may have several ladders of its own: add those."""
    return count_ladders_wrong_only_the_last_step(goal, start, words)
