"""The inputs that the Word Game's tasks are checked on, and how to make each simpler."""

from collections.abc import Iterator
from random import Random

from solver.code.judge.shrinking import shorter
from solver.code.judge.tasks import Input
from solver.puzzles.wordgame.simple import can_make

Words = tuple[str, ...]

# Familiar words with many letters in common, so that any of them makes several others and nearly makes more.
WORDS: Words = tuple(
    """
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
    """.split()  # noqa: SIM905
)
_SOURCES = [word for word in WORDS if 4 <= len(word) <= 6]
_LONG_LETTERS = "terminalposd"

EDGES: list[tuple[str, Words]] = [
    ("star", ("tart", "rats", "art")),  # a letter needed twice; a word too short
    ("star", ("star",)),  # the source word, alone in the file
    ("tars", ("stars", "starts")),  # its orders are parts of longer words
    ("toot", ("toot", "too", "otto")),  # several orders spell one word
    ("tea", ("eat", "teat", "at")),
    ("zzzz", ("buzz", "fizz")),
    ("stare", ("tears", "arts", "tear", "aster", "star")),  # A to Z mixes the lengths
    ("stop", ("triangle", "spot", "a", "post", "stops", "opts")),
    ("banana", ("abound", "nana", "banana", "baba", "ban")),
    ("stab", ("bats", "bat", "stab", "tabs")),
    ("this", ("this", "hits", "hit")),
    ("stare", ("rates", "rate", "rat", "rats", "ears", "tear", "tea")),
    ("leaste", ("tea", "tease", "stale", "east", "last", "sale", "late", "least", "steal", "tale", "teas")),
    *((word, (word[::-1] + "a", word)) for word in ("quiz", "waxy", "joke", "chef", "five", "judge", "back")),
]


def _shuffled(random: Random, letters: str) -> str:
    return "".join(random.sample(letters, len(letters)))


def _words_for(random: Random, letters: str, each: int) -> Words:
    """Some words that the letters make, some that need a letter too often, and some others."""
    own = set(letters)
    near = [word for word in WORDS if own.issuperset(word)]
    made = [word for word in near if can_make(word, letters)]
    groups = [made, made, near, WORDS]
    words = list(
        dict.fromkeys(word for group in groups for word in random.sample(group, min(each, len(group))))
    )
    return tuple(random.sample(words, len(words)))


def random_puzzle(random: Random) -> tuple[str, Words]:
    letters = random.choice(_SOURCES)
    if len(letters) < 6 and random.random() < 0.5:
        letters += random.choice("sset" + letters)
    return letters if random.random() < 0.4 else _shuffled(random, letters), _words_for(random, letters, 3)


def random_pair(random: Random) -> Input:
    letters, words = random_puzzle(random)
    return random.choice(words), letters


def large_puzzle(random: Random, size: int) -> Input:
    """Seven letters with every word. Eight are mostly alike, and have few words, so permutations can cope."""
    if size == 8:
        return "assesses", ("sees", "assesses", "seas", "assess", "asset", "sass", "ease")
    return long_puzzle(random, size)


def long_puzzle(random: Random, size: int) -> Input:
    """So many different letters. The fewest and the most come with long lists, the latter partly made up."""
    letters = _LONG_LETTERS[:size]
    words = {letters, *(WORDS if size == 7 else _words_for(random, letters, 3))}  # one needs every letter
    if letters == _LONG_LETTERS:
        words |= {*WORDS, *(random.choice(WORDS) + random.choice(_SOURCES) for _ in range(1500))}
    return _shuffled(random, letters), tuple(random.sample(sorted(words), len(words)))


def simpler_puzzles(letters: str, words: Words, *rest: object) -> Iterator[Input]:
    """Fewer words, fewer letters, or one letter gone from the letters and the words together."""
    for fewer in shorter(words):
        yield letters, fewer, *rest
    for less in shorter(letters, least=4):
        yield less, words, *rest
    if len(letters) > 4 and len(words) <= 3:
        for letter in dict.fromkeys(letters):
            cut = tuple(word.replace(letter, "", 1) for word in words)
            if len(set(cut)) == len(cut) and set(cut) <= set(WORDS):  # real words make a clearer example
                yield letters.replace(letter, "", 1), cut, *rest


def simpler_pairs(word: str, letters: str) -> Iterator[Input]:
    yield from ((word, less) for less in shorter(letters))
    yield from ((less, letters) for less in shorter(word) if less in WORDS)
