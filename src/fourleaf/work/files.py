"""Word lists and paper kits, which are read and made in a process of their own."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple, TypeVar

from msgspec import Struct

from fourleaf import decks
from fourleaf.decks.internal import ENCODINGS, File, PackView, Pick, overview, write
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


class RemarkView(Struct):
    code: str
    details: dict[str, str | int]
    message: str


class Preview(Struct):
    """A list as it was read, and the other ways to read it."""

    words: tuple[str, ...]
    language: str
    packs: list[PackView]
    remarks: list[RemarkView]
    more: int  # how many remarks are not listed
    encoding: str | None  # the code page that was guessed, if one was
    encodings: tuple[str, ...]  # those to choose from


class Upload(NamedTuple):
    preview: Preview
    remarks: tuple[decks.Remark, ...]
    known: dict[str, float]  # by language: the share of the words that are everyday in it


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
    remarks = [RemarkView(r.code, r.details, r.sentence()) for r in shown]
    guess = next((str(r.details["name"]) for r in shown if r.code == "encoding"), None)
    preview = Preview(words, lang, overview(file), remarks, more, guess, ENCODINGS)
    return Upload(preview, shown, known)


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
