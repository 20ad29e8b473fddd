"""The home page's one box, which takes a rack of letters or a crossword pattern."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby, islice

from solver.errors import InputError
from solver.letters import fold
from solver.lexicon import Lexicon
from solver.lexicon.queries import BLANK, read_pattern, read_rack
from solver.prose import counted
from solver.web.markup import Child, Element, el
from solver.web.own_words import lexicon_for
from solver.web.protocol import Request, address
from solver.web.widgets import tile, word_button

_WORDS_SHOWN = 8
_RACK = re.compile(r"[^?_.*@#\[-]*[?_ ]*")  # any blanks come last
_BLANKS_IN_A_BAG = 2
_LENGTHS = re.compile(r"(^|[\s(])\d+([\s,-]+\d+)*\)?$")  # as after a clue: (3,5)


def is_pattern(typed: str) -> bool:
    """Whether the places of the letters matter.

    >>> [text for text in ["retina?", "ca??", "c?o?s", "?at", "ca???", "un*", "3,5"] if is_pattern(text)]
    ['c?o?s', '?at', 'ca???', 'un*', '3,5']
    """
    blanks = typed.count("?") + typed.count("_")
    return not _RACK.fullmatch(typed) or blanks > _BLANKS_IN_A_BAG or bool(_LENGTHS.search(typed))


def quick_answer(request: Request) -> tuple[Child, str]:
    """The best few words with links to the rest, and what to tell a screen reader."""
    typed = fold(request.text("letters"))
    if not typed:
        return el("p.note", "The longest words appear here."), ""
    return (
        _for_pattern(request, _tidied(typed)) if is_pattern(typed) else _for_rack(request, read_rack(typed))
    )


def address_for_pattern(request: Request) -> str:
    """Where Enter leads: to the first tool that takes the pattern, or nowhere if it is a rack."""
    typed = fold(request.text("letters"))
    places = _pattern_addresses(request, _tidied(typed)) if is_pattern(typed) else {}
    return next(iter(places.values()), "")


def _for_rack(request: Request, rack: str) -> tuple[Child, str]:
    lexicon = lexicon_for(request)
    words = lexicon.search(rack=rack)
    shown = list(islice(_most_telling(words, rack, lexicon), _WORDS_SHOWN))
    count = counted(len(words), "word")
    best = (
        _best(shown, _rack_tiles(shown[0], rack))
        if shown
        else el("p.note", "No word to show from these letters.")
    )
    return [best, bool(words) and _onward(f"{count}:", _rack_addresses(request, rack))], count


def _most_telling(words: Sequence[str], rack: str, lexicon: Lexicon) -> Iterator[str]:
    """The longest first, and the most familiar among those. The word that was typed is no news.

    A rack that ends in blanks may have been meant as a pattern, so the words that fit both ways lead.
    """
    start = rack.rstrip(BLANK)
    for _, same_length in groupby(sorted(words, key=len, reverse=True), key=len):
        fit = _familiar_first(list(same_length), lexicon)
        yield from sorted(fit, key=lambda word: (word == rack, not word.startswith(start)))


def _familiar_first(words: Sequence[str], lexicon: Lexicon) -> Iterator[str]:
    in_order = chain.from_iterable(lexicon.by_commonness(words))
    return filter(lexicon.may_ask, in_order)  # the front page is often on a classroom's wall


def _rack_tiles(word: str, rack: str) -> Iterator[Element]:
    left = list(rack)
    for letter in word:
        is_held = letter in left
        left.remove(letter if is_held else BLANK)
        yield tile(letter, "centre" if is_held else "blank")


def _tidied(pattern: str) -> str:
    """Spaces between all the places part no words, and hyphens are gaps if nothing else is.

    >>> [_tidied(pattern) for pattern in ["c _ o _ s", "c-o-s", "x-r?y", "1-3"]]
    ['c_o_s', 'c?o?s', 'x-r?y', '1-3']
    """
    if re.fullmatch(r"\D( \D)+", pattern):
        pattern = pattern.replace(" ", "")
    return pattern.replace("-", "?") if re.fullmatch("[a-z -]+", pattern) else pattern


def _for_pattern(request: Request, pattern: str) -> tuple[Child, str]:
    places = _pattern_addresses(request, pattern)
    if re.search(r"[\s\d]|-(?![^\[]*\])", pattern):  # a word break or a length
        return _handed_on("That is the pattern of a word or phrase.", places)
    try:
        shape = read_pattern(pattern)
    except InputError as error:
        raise InputError(str(error), "letters") from None
    lexicon = lexicon_for(request)
    words = lexicon.search(pattern=shape)
    shown = list(islice(_familiar_first(words, lexicon), _WORDS_SHOWN))
    if not shown:
        return _handed_on("No word to show for this pattern. It may be a name or a phrase.", places)
    known = shape.fixed_places(shown[0])
    tiles = (tile(letter, "centre" if place in known else "blank") for place, letter in enumerate(shown[0]))
    count = counted(len(words), "word fits", "words fit")
    return [_best(shown, tiles), _onward(f"{count} the pattern:", places)], count


def _handed_on(reason: str, places: Mapping[str, str]) -> tuple[Child, str]:
    if not places:
        raise InputError(
            "A pattern has letters, ? for each gap, and spaces or lengths such as 3,5.", "letters"
        )
    title, href = next(iter(places.items()))
    return [
        el("p.note", reason),
        el("p.onward", el("a.button.primary", f"Solve it in {title}", href=href)),
    ], reason


def _best(words: Sequence[str], tiles_of_first: Child) -> Child:
    best, *others = words
    return [
        word_button(best, tiles_of_first, style="longest", aria_label=best),
        bool(others) and el("ul.words", [el("li", word_button(word)) for word in others]),
    ]


def _onward(caption: str, places: Mapping[str, str]) -> Element:
    return el("p.onward", el("span", caption), [el("a", title, href=href) for title, href in places.items()])


def _rack_addresses(request: Request, rack: str) -> dict[str, str]:
    """The address of each tool that can do more with these letters, by its title."""
    return {
        tool.title: address(tool.name, "solve", {tool.letters_field: rack})
        for tool in request.tools.values()
        if tool.letters_field and (tool.takes_blanks or BLANK not in rack)
    }


def _pattern_addresses(request: Request, pattern: str) -> dict[str, str]:
    marks = {character for character in pattern if not character.isalpha()}
    return {
        tool.title: address(tool.name, "solve", {"pattern": pattern})
        for tool in request.tools.values()
        if marks <= set(tool.pattern_marks)
    }
