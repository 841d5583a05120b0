"""Has a lexicon read on a thread before a room first needs it, so that deciding does no I/O."""

from fourleaf.languages import REFEREED
from fourleaf.lexicon.words import lexicon
from fourleaf.live.work_queue import WorkQueue

_queue = WorkQueue()
_unread = set(REFEREED)


async def ready(lang: str) -> None:
    if lang in _unread:
        await _queue.do(lambda: lexicon(lang))
        _unread.discard(lang)
