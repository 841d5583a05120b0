"""Word lists and paper kits, which are read and made in a process of their own."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple, TypeVar

from fourleaf import decks
from fourleaf.decks.internal import File, PackView, Pick, overview, write
from fourleaf.kit import make_kit
from fourleaf.languages.by_letters import UNKNOWN
from fourleaf.lexicon.identifying import guess_language, share_known
from fourleaf.work.process import WorkerProcess
from fourleaf.work.queue import Requester, WorkQueue

MAX_REMARKS = 100
MAX_WAITING = 40
_KITS_HELD = 8

T = TypeVar("T")
Paper = Literal["a4", "letter"]

_process = WorkerProcess()
_queue = WorkQueue(MAX_WAITING, when_idle=_process.stop)


class Upload(NamedTuple):
    words: tuple[str, ...]
    remarks: tuple[decks.Remark, ...]
    more_remarks: int
    language: str
    known: dict[str, float]  # by language: the share of the words that are everyday in it
    packs: list[PackView]


async def _elsewhere(work: Callable[[], T], caller: Requester) -> T:
    return await _queue.do(partial(_process.call, work), caller)


def _read(
    data: bytes, picks: Mapping[int, Pick] | None, lang: str | None, encoding: str | None
) -> Upload:
    file = File(data, encoding=encoding)
    if picks is not None:
        file.pick(picks)
    found = file.read(lang)
    words, shown = found.words, found.remarks[:MAX_REMARKS]
    more = len(found.remarks) - len(shown)
    lang = lang or guess_language(words)
    known = {tag: share_known(words, tag) for tag in ("en", lang)}
    return Upload(words, shown, more, lang, known, overview(file))


async def read_list(
    data: bytes,
    caller: Requester,
    picks: Mapping[int, Pick] | None = None,
    lang: str | None = None,
    encoding: str | None = None,
) -> Upload:
    return await _elsewhere(partial(_read, data, picks, lang, encoding), caller)


async def write_list(words: Sequence[str], caller: Requester) -> bytes:
    return await _elsewhere(partial(write, words), caller)


async def kit(
    words: Sequence[str],
    paper: Paper,
    lang: str,
    caller: Requester,
    words_lang: str = UNKNOWN,
    deck: Sequence[str] = (),
) -> bytes:
    """A group that is waiting to play with its list goes before any kit."""
    work = partial(_kit, tuple(words), paper, lang, words_lang, tuple(deck))
    return await _queue.do(work, caller, rank=1)


@lru_cache(maxsize=_KITS_HELD)  # most rooms print a built-in deck
def _kit(
    words: tuple[str, ...], paper: Paper, lang: str, words_lang: str, deck: tuple[str, ...]
) -> bytes:
    work = partial(make_kit, words, paper=paper, lang=lang, words_lang=words_lang, deck=deck)
    return _process.call(work)
