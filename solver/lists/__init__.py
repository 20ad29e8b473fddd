"""The one reader for every list that users bring.

Bytes become text (`files`), text or a workbook becomes a table (`shapes`, `xlsx`), and a table becomes
names (`headings`, `columns`, `names`) or words (`words`).
"""

from solver.lists.files import MAX_BYTES
from solver.lists.name_list import NameList, read_names
from solver.lists.questions import AmbiguousListError
from solver.lists.word_list import WordList, read_words

__all__ = ["MAX_BYTES", "AmbiguousListError", "NameList", "WordList", "read_names", "read_words"]
