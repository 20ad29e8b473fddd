"""The exports of flash-card programs, as plain lines of a term and its definition."""

import re
from html import unescape

_TAG_OR_SOUND = r"</?[A-Za-z]+(?: [^<>\n]*| ?/)?>|\[sound:[^\[\]\n]*\]"
# Quizlet can put all its cards on one line. A semicolon ends a card only if a term and a tab come next.
_END_OF_CARD = r";(?=[^;\t]*\t)"


def without_card_markup(text: str) -> str:
    r"""A card on each line, without the HTML and sounds that Anki keeps. Other text stays as it is.

    >>> without_card_markup("<b>ant</b>\tan insect; a worker;bee&nbsp;\ta flier")
    'ant\tan insect; a worker\nbee \ta flier'
    """
    if "\t" not in text and "#html:true" not in text[:200]:
        return text
    text = re.sub(_TAG_OR_SOUND, "", _without_bookkeeping(text))
    text = re.sub(r"&#?\w+;", lambda entity: unescape(entity[0]).strip() or " ", text)
    return text if "\n" in text.strip() else re.sub(_END_OF_CARD, "\n", text)


def _without_bookkeeping(text: str) -> str:
    """Anki's first lines say which columns come before the term: its id, its type and its deck."""
    count = len(re.findall(r"(?m)^#(?:guid|notetype|deck) column:\d", text[:500]))
    return re.sub(rf"(?m)^(?:[^\t\n]*\t){{{count}}}", "", text) if count else text
