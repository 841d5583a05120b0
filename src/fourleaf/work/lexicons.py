"""Has a language's lexicon and book read on a thread before use, so deciding does no I/O."""

from fourleaf.book.entries import book
from fourleaf.languages import REFEREED
from fourleaf.lexicon.words import lexicon
from fourleaf.work.queue import WorkQueue

_queue = WorkQueue()
_unread = set(REFEREED)


async def ready(lang: str) -> None:
    if lang in _unread:
        await _queue.do(lambda: _read(lang))
        _unread.discard(lang)


def _read(lang: str) -> None:
    if words := lexicon(lang):
        words.read_all()
    book(lang)
