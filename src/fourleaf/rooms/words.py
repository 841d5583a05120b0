"""A room's words: a built-in deck, a list of its own, or both."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from fourleaf import decks
from fourleaf.decks.internal import deck_of, draw, draw_both, require_enough, without
from fourleaf.languages import WITH_BOTS
from fourleaf.rooms import guards
from fourleaf.rooms.command import Command
from fourleaf.rooms.settings import OwnUse
from fourleaf.rooms.state import Caller, Change, Moment, Room, Words
from fourleaf.rules import Board, Card, Refusal, turned

_TOO_STRANGE_FOR_BOTS = 0.2  # the share of dealt words that they would not know
_SMALL_GAME = 80  # words


def language(room: Room) -> str:
    settings = room.settings
    return settings.own_language if settings.own_use == "alone" else settings.deck.partition("-")[0]


def deck_beside(room: Room) -> Sequence[str]:
    """The built-in words that may be dealt: with a list alone, only to fill up its boards."""
    settings = room.settings
    if settings.own_use == "off":
        return decks.builtin(settings.deck)
    alone = settings.own_use == "alone"
    deck = deck_of(settings.own_language, settings.deck) if alone else decks.builtin(settings.deck)
    return without(deck, room.words.own)


def draw_for(room: Room, writers: int, rng: Random) -> tuple[list[str], tuple[str, ...]]:
    """The words for a game, or with no writers for one board; and those that are now seen."""
    words, use, decoys = room.words, room.settings.own_use, room.settings.decoys
    if use == "off":
        return draw(deck_beside(room), words.seen, writers, decoys, rng)
    mixed = use == "mixed"
    return draw_both(words.own, deck_beside(room), words.seen, writers, decoys, rng, mixed=mixed)


def spare_card(room: Room, board: Board, rng: Random) -> Card:
    """A card of words that the board lacks, from those not yet dealt if there are enough."""
    held, use = {word for card in board.cards for word in card}, room.settings.own_use
    pool = [] if use == "off" else [word for word in room.words.own if word not in held]
    if use != "alone" or len(pool) < 4:
        pool += [word for word in deck_beside(room) if word not in held]
    if len(pool) < 4:
        raise Refusal("no_spare_card")
    seen = set(room.words.seen)
    fresh = [word for word in pool if word not in seen]
    return turned(rng.sample(fresh if len(fresh) >= 4 else pool, 4), 0)


def bots_can_play(room: Room) -> bool:
    if language(room) not in WITH_BOTS:
        return False
    use, count = room.settings.own_use, len(room.words.own)
    if use == "off":
        return True
    dealt = 1 if use == "alone" else max(min(1 / 3, count / _SMALL_GAME), count / (count + 880))
    return dealt * (1 - room.words.known.get(language(room), 0)) <= _TOO_STRANGE_FOR_BOTS


def require_fit_for_bots(room: Room) -> None:
    if not bots_can_play(room):
        raise Refusal("bots_cannot_play")


def may_replace(room: Room, caller: Caller) -> bool:
    """A stand-in may bring a list, and mend it, but not replace somebody else's."""
    words = room.words
    is_theirs = words.by == caller.member.id and (caller.confirmed or words.by_borrower)
    return not words.own or is_theirs or caller.owns


class SetWords(Command, frozen=True):
    """The host brings a list of the room's own. An empty one clears it."""

    own: tuple[str, ...]
    use: OwnUse
    language: str
    known: dict[str, float]
    guards: ClassVar = guards.SETTING_UP
    reads_words: ClassVar = True

    def apply(self, room: Room, at: Moment) -> Change:
        if not may_replace(room, at.by):
            raise Refusal("not_owner")
        deck, use = room.settings.deck, self.use if self.own else "off"
        is_foreign = self.language != deck.partition("-")[0] and deck_of(self.language)
        if use == "mixed" and is_foreign and self.known.get(deck.partition("-")[0], 0) < 0.5:
            deck = self.language  # French words are mixed with the French deck
        settings = replace(room.settings, own_use=use, own_language=self.language, deck=deck)
        is_mended = 2 * len(set(self.own).intersection(room.words.own)) > len(self.own)
        known = room.words.known | self.known if is_mended else self.known  # for a change back
        words = Words(self.own, at.by.member.id, not at.by.confirmed, known, room.words.seen)
        room = room.but(words=words, settings=settings)
        room = room.with_member(at.by.member.but(took_part=True))
        if use == "alone":
            have = len(self.own) + len(deck_beside(room))
            require_enough(have, len(room.members.seats), settings.decoys)
        return Change(room)
