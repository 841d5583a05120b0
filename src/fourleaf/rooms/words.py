"""A room's words: a built-in deck, a list of its own, or both."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from fourleaf import decks
from fourleaf.decks.internal import draw, draw_mixed, without
from fourleaf.languages import LANGUAGES
from fourleaf.languages.definition import Language
from fourleaf.rooms.settings import OwnUse
from fourleaf.rooms.state import Room
from fourleaf.rules import Refusal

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
    return without(deck, own) if (own := _own(room)) else deck


def draw_for(room: Room, rng: Random) -> tuple[list[str], tuple[str, ...]]:
    return _draw(room, len(room.players), rng)


def _draw(room: Room, players: int, rng: Random) -> tuple[list[str], tuple[str, ...]]:
    decoys = room.settings.decoys
    if room.settings.own_use == "mixed":
        return draw_mixed(_own(room), _builtin(room), room.seen, players, decoys, rng)
    return draw(_own(room) or _builtin(room), room.seen, players, decoys, rng)


def draw_one_board(room: Room, rng: Random) -> tuple[list[str], tuple[str, ...]]:
    return _draw(room, 0, rng)


def bots_can_play(room: Room) -> bool:
    if not LANGUAGES.get(language(room), Language()).has_bots:
        return False
    use, count = room.settings.own_use, len(room.words)
    if use == "off":
        return True
    dealt = 1 if use == "alone" else max(min(1 / 3, count / _SMALL_GAME), count / (count + 880))
    known = {"en": room.words_in_english, **room.words_known}.get(language(room), 0)
    return dealt * (1 - known) <= _TOO_STRANGE_FOR_BOTS


def require_fit_for_bots(room: Room) -> None:
    if not bots_can_play(room):
        raise Refusal("bots_cannot_play")


def may_replace(room: Room, key: str | None) -> bool:
    """A stand-in may bring a list, and mend it, but not replace somebody else's."""
    return not room.words or key == room.words_by or room.is_owner(key)


def with_own(
    room: Room, key: str, words: tuple[str, ...], use: OwnUse, lang: str, known: dict[str, float]
) -> Room:
    if not may_replace(room, key):
        raise Refusal("not_owner")
    settings = replace(room.settings, own_use=use, own_language=lang)
    return replace(
        room,
        words=words,
        words_by=key,
        words_in_english=known["en"],
        words_known=known,
        settings=settings,
    )
