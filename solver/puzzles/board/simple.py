"""Every legal play, found the textbook way: Appel and Jacobson's backtracking through a trie.

It shares no search or scoring with solve.py, which the tests hold to it and the benchmark races against it.
"""

from string import ascii_uppercase
from typing import TypeAlias

from solver.puzzles.board.editions import Edition

Trie: TypeAlias = "dict[str, Trie]"
Found = dict[tuple[str, str], int]  # the score of each coordinate and word, in capitals
END = "$"  # the key that marks a whole word


def make_trie(words: list[str]) -> Trie:
    root: Trie = {}
    for word in words:
        node = root
        for letter in word.upper() + END:
            node = node.setdefault(letter, {})
    return root


def follow(node: Trie, letters: str) -> Trie:
    """The node that some letters lead to, which is empty if no word goes that way."""
    for letter in letters.upper():
        node = node.get(letter, {})
    return node


def all_plays(rows: list[str], rack: str, trie: Trie, edition: Edition) -> Found:
    """Plays down are plays across on the board turned over its diagonal, which moves no premium."""
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    found: Found = {}
    for number in range(15):
        Row(rows, columns, number, trie, edition, found, down=False).search(rack)
        Row(columns, rows, number, trie, edition, found, down=True).search(rack)
    return found


class Row:
    """The search for plays along one row."""

    def __init__(
        self,
        rows: list[str],
        columns: list[str],
        number: int,
        trie: Trie,
        edition: Edition,
        found: Found,
        down: bool,
    ) -> None:
        self.number, self.trie, self.edition, self.found, self.down = number, trie, edition, found, down
        self.text = rows[number] + "."
        self.crossing: dict[int, str] = {}  # the tiles above and below each gap that has any
        self.allowed: dict[int, set[str]] = {}  # the letters that make a word with them
        for x, column in enumerate(columns):
            above, below = column[:number].split(".")[-1], column[number + 1 :].split(".")[0]
            if self.text[x] == "." and (above or below):
                node = follow(trie, above)
                self.crossing[x] = above + below
                self.allowed[x] = {letter for letter in node if END in follow(node[letter], below)}
        beside = {x for x in range(15) if self.text[x - 1] != "." or self.text[x + 1] != "."}
        self.anchors = {x for x in beside | set(self.crossing) if self.text[x] == "."}
        if number == 7 and set("".join(rows)) == {"."}:
            self.anchors = {7}

    def search(self, rack: str) -> None:
        for anchor in self.anchors:
            before = self.text[:anchor].split(".")[-1]
            if before:
                self.extend_right(before, follow(self.trie, before), anchor, anchor, rack)
            else:
                room = anchor - 1 - max((x for x in self.anchors if x < anchor), default=-1)
                self.left_part("", self.trie, anchor, room, rack)

    def left_part(self, word: str, node: Trie, anchor: int, room: int, rack: str) -> None:
        self.extend_right(word, node, anchor, anchor, rack)
        if room:
            for letter, tile, rest in choices(node, rack):
                self.left_part(word + tile, node[letter], anchor, room - 1, rest)

    def extend_right(self, word: str, node: Trie, anchor: int, x: int, rack: str) -> None:
        if self.text[x] != ".":
            if self.text[x].upper() in node:
                self.extend_right(word + self.text[x], node[self.text[x].upper()], anchor, x + 1, rack)
            return
        if END in node and x > anchor and len(word) > 1:
            self.record(word, x - len(word))
        if x < 15:
            for letter, tile, rest in choices(node, rack):
                if letter in self.allowed.get(x, ascii_uppercase):
                    self.extend_right(word + tile, node[letter], anchor, x + 1, rest)

    def record(self, word: str, start: int) -> None:
        """Score a play. Of the ways to place its blanks, keep the best."""
        values = self.edition.values
        main, times, cross, placed = 0, 1, 0, []
        for x, tile in enumerate(word, start):
            if self.text[x] != ".":
                main += values[tile]
                continue
            premium = self.edition.premiums[self.number * 15 + x]
            placed.append(x)
            main += values[tile] * premium.letter
            times *= premium.word
            if x in self.crossing:
                others = sum(values[other] for other in self.crossing[x])
                cross += (others + values[tile] * premium.letter) * premium.word
        if self.down and len(placed) == 1 and placed[0] in self.crossing:
            return  # it was found across
        score = main * times + cross + (self.edition.bingo if len(placed) == 7 else 0)
        if self.down:
            key = f"{ascii_uppercase[self.number]}{start + 1}", word.upper()
        else:
            key = f"{self.number + 1}{ascii_uppercase[start]}", word.upper()
        self.found[key] = max(score, self.found.get(key, 0))


def choices(node: Trie, rack: str) -> list[tuple[str, str, str]]:
    """Each way to go on from a node: the letter, the tile that stands for it, and the rack that is left."""
    ways = [(letter, letter, rack.replace(letter, "", 1)) for letter in node if letter in rack]
    if "?" in rack:
        rest = rack.replace("?", "", 1)
        ways += [(letter, letter.lower(), rest) for letter in node if letter != END]
    return ways
