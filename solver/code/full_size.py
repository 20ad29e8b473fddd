"""The full-size data files that an exercise set can ask for with `Data:`."""

from collections.abc import Callable, Iterable
from random import Random

from solver.lexicon import Level, Lexicon
from solver.lexicon.facts import Facts

# Each file's credit, which goes wherever a copy of it does.
CREDITS = {
    "names.txt": "names.txt holds the first names of the 1990 US census (US Census Bureau, public domain).",
    "words.txt": "words.txt is drawn from SCOWL, copyright 2000-2018 by Kevin Atkinson. It may be used, "
    "copied and changed for any purpose if this notice goes with it, and has no warranty. "
    "Letterbench’s About page leads to the full notices.",
}


def full_size_files(names: Iterable[str], read: Callable[[str], bytes], facts: Facts) -> dict[str, str]:
    """The text of each of these files that we have. `read` gives the site's data files."""
    makers = {"names.txt": lambda: _names(read), "words.txt": lambda: _words(facts)}
    return {name: makers[name]() for name in names if name in makers}


def _names(read: Callable[[str], bytes]) -> str:
    """One line of names in quotes, shuffled so that they need sorting."""
    lines = read("census-names.txt").decode().splitlines()
    names = [line.upper() for line in lines if not line.startswith("#")]
    Random(22).shuffle(names)
    return ",".join(f'"{name}"' for name in names)


def _words(facts: Facts) -> str:
    lexicon = Lexicon.assemble(facts, Level.named("common"))
    return "".join(f"{word}\n" for word in lexicon if lexicon.may_ask(word))
