"""The one reader for every list that users bring.

Bytes become text (`sheets`, by way of `files` or `workbook`), and text becomes a table (`shapes`). For names,
`layout` finds the heading and the column, and `doubts` picks out the rows that are unlike the rest.
"""

from solver.lists.files import MAX_BYTES
from solver.lists.layout import AmbiguousListError
from solver.lists.name_list import NameList, read_names
from solver.lists.word_list import WordList, read_words

__all__ = ["MAX_BYTES", "AmbiguousListError", "NameList", "WordList", "read_names", "read_words"]
