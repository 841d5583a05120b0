"""A room's words: a built-in deck, a list of its own, or both."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from fourleaf import decks
from fourleaf.decks._deal import draw, draw_mixed
from fourleaf.decks._reader import same_word
from fourleaf.lexicon.spelling import fold
from fourleaf.lexicon.words import lexicon
from fourleaf.rooms.state import OwnUse, Room
from fourleaf.rules import Refusal

LANGUAGES = ("en", "fr", "es", "de")  # those that the referee knows
UNKNOWN = "und"

_EVERYDAY = 25  # see Entry.frequency
_ENOUGH_FOR_A_LANGUAGE = 0.6
_TOO_STRANGE_FOR_BOTS = 0.2  # the share of dealt words that they would not know
_SMALL_GAME = 80  # words


def language(room: Room) -> str:
    settings = room.settings
    return settings.own_language if settings.own_use == "alone" else settings.deck.partition("-")[0]


def pool(room: Room) -> Sequence[str]:
    """Every word that could be dealt."""
    return [*_own(room), *_builtin(room)]


def _own(room: Room) -> Sequence[str]:
    return room.words if room.settings.own_use != "off" else ()


def _builtin(room: Room) -> Sequence[str]:
    if room.settings.own_use == "alone":
        return ()
    deck = decks.builtin(room.settings.deck)
    own = set(map(same_word, _own(room)))
    return [word for word in deck if same_word(word) not in own] if own else deck


def draw_for(room: Room, rng: Random) -> tuple[list[str], tuple[str, ...]]:
    players, decoys = len(room.players), room.settings.decoys
    if room.settings.own_use == "mixed":
        return draw_mixed(_own(room), _builtin(room), room.seen, players, decoys, rng)
    return draw(_own(room) or _builtin(room), room.seen, players, decoys, rng)


def bots_can_play(room: Room) -> bool:
    if language(room) != "en":
        return False
    use, count = room.settings.own_use, len(room.words)
    if use == "off":
        return True
    dealt = 1 if use == "alone" else max(min(1 / 3, count / _SMALL_GAME), count / (count + 880))
    return dealt * (1 - room.words_in_english) <= _TOO_STRANGE_FOR_BOTS


def require_fit_for_bots(room: Room) -> None:
    if not bots_can_play(room):
        raise Refusal("bots_cannot_play")


def share_known(words: Sequence[str], lang: str) -> float:
    known, sample = lexicon(lang), words[:: len(words) // 300 + 1]
    if known is None or not sample:
        return 0

    def is_everyday(word: str) -> bool:
        entries = [known.entry(fold(part)) for part in word.split()]
        return all(e.standing[:1] in ("d", "n") and e.frequency >= _EVERYDAY for e in entries)

    return sum(map(is_everyday, sample)) / len(sample)


def guess_language(words: Sequence[str]) -> str:
    """Slow the first time, as it may load every lexicon."""
    if share_known(words, "en") >= 0.85:
        return "en"
    share, lang = max((share_known(words, lang), lang) for lang in LANGUAGES)
    return lang if share >= _ENOUGH_FOR_A_LANGUAGE else UNKNOWN


def with_own(room: Room, words: tuple[str, ...], use: OwnUse, lang: str, in_english: float) -> Room:
    settings = replace(room.settings, own_use=use, own_language=lang)
    return replace(room, words=words, words_in_english=in_english, settings=settings)
