"""Word lists and paper kits, which are read and made in a process of their own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from fourleaf import decks
from fourleaf.decks.internal import write
from fourleaf.kit import make_kit
from fourleaf.lexicon.identifying import guess_language, share_known
from fourleaf.live.work_queue import Caller, WorkQueue
from fourleaf.live.worker_process import WorkerProcess

MAX_REMARKS = 100
MAX_WAITING = 40

T = TypeVar("T")

_process = WorkerProcess()
_queue = WorkQueue(MAX_WAITING, when_idle=_process.stop)


class Upload(NamedTuple):
    words: tuple[str, ...]
    remarks: tuple[decks.Remark, ...]
    more_remarks: int
    language: str
    known: dict[str, float]  # by language: the share of the words that are everyday in it


async def _elsewhere(work: Callable[[], T], caller: Caller, rank: int = 0) -> T:
    return await _queue.do(partial(_process.call, work), caller, rank)


def _read(data: bytes) -> Upload:
    found = decks.read(data)
    words, shown = found.words, found.remarks[:MAX_REMARKS]
    more = len(found.remarks) - len(shown)
    lang = guess_language(words)
    return Upload(words, shown, more, lang, {tag: share_known(words, tag) for tag in ("en", lang)})


async def read_list(data: bytes, caller: Caller) -> Upload:
    return await _elsewhere(partial(_read, data), caller)


async def write_list(words: Sequence[str], caller: Caller) -> bytes:
    return await _elsewhere(partial(write, words), caller)


async def kit(
    words: Sequence[str], paper: Literal["a4", "letter"], lang: str, caller: Caller
) -> bytes:
    """A group that is waiting to play with its list goes before any kit."""
    return await _elsewhere(partial(make_kit, words, paper=paper, lang=lang), caller, rank=1)
