"""Moving cards, agreeing, and checking a layout."""

from typing import ClassVar

from fourleaf import rules
from fourleaf.rooms import guards
from fourleaf.rooms.command import Quarter, Sent
from fourleaf.rooms.game import flow
from fourleaf.rooms.game.waiting import not_awaited
from fourleaf.rooms.settings import Number
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rules import Guessing, Placement, Refusal

_Laid = Placement | None
FourPlaces = tuple[Placement, Placement, Placement, Placement]


def open_attempt(room: Room, round_: int | None = None) -> Guessing:
    """The attempt that a command means. It is stale if that has been checked."""
    if (phase := room.guessing) is None or round_ not in (None, phase.round):
        raise Refusal("stale")
    return phase


class _Move(Sent, frozen=True, kw_only=True):
    """A delayed move must not land on another attempt, or undo what its maker never saw."""

    card: Number
    round: Number | None = None
    seen: tuple[_Laid, _Laid, _Laid, _Laid] | None = None  # the slots, as its maker saw them
    agreed: Number | None = None  # how many had agreed
    guards: ClassVar = guards.GUESSING_AT_A_TABLE

    def make(self, room: Room, at: Moment, move: rules.Move, to: int | None = None) -> Change:
        table, seen = open_attempt(room, self.round), self.seen
        if self.agreed is not None and len(table.agreed) > self.agreed:
            raise Refusal("stale")
        # Only the slots that it touches count, so that guessers can move cards at the same time.
        for slot in (table.slot_of(self.card), to) if seen else ():
            if seen and slot is not None and seen[slot] != table.slots[slot]:
                raise Refusal("stale")
        return flow.make(room, at, move)


class Place(_Move, frozen=True):
    slot: Quarter
    turn: Quarter

    def apply(self, room: Room, at: Moment) -> Change:
        return self.make(room, at, rules.Place(self.card, self.slot, self.turn), self.slot)


class Turn(_Move, frozen=True):
    turn: Quarter

    def apply(self, room: Room, at: Moment) -> Change:
        return self.make(room, at, rules.Turn(self.card, self.turn))


class TakeBack(_Move, frozen=True):
    def apply(self, room: Room, at: Moment) -> Change:
        return self.make(room, at, rules.TakeBack(self.card))


class Agree(Sent, frozen=True):
    rev: Number
    agreed: bool = True  # False takes an agreement back
    guards: ClassVar = guards.GUESSING_AT_A_TABLE

    def apply(self, room: Room, at: Moment) -> Change:
        return flow.make(room, at, rules.Agree(self.rev, self.agreed), not_awaited(room, at.away))


class Check(Sent, frozen=True):
    """The decider has the last word. With `layout` and `round`, even if cards have moved since."""

    rev: Number
    layout: FourPlaces | None = None
    round: Number | None = None
    guards: ClassVar = guards.GUESSING_AT_A_TABLE

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return at.seat == room.playing.play.decider(not_awaited(room, at.away))

    def apply(self, room: Room, at: Moment) -> Change:
        play, table, away = room.playing.play, open_attempt(room), not_awaited(room, at.away)
        rev, agreed = self.rev, table.agreed
        if self.layout and self.round == table.round and rev != play.rev:
            for slot, placed in enumerate(self.layout):
                if not table.is_locked(slot):
                    play = rules.play(play, at.seat, rules.Place(placed.card, slot, placed.turn))
            rev, agreed = play.rev, frozenset()
        overruled = set(play.awaited(away)) - agreed - room.on_one_device(at.seat)
        change = flow.advance(room, rules.play(play, at.seat, rules.Check(rev), away=away), at.now)
        return change.after(at.did("decided")) if overruled - room.bot_seats else change


class Point(Sent, frozen=True):
    """Changes nothing: the live side passes it on."""

    card: Number | None
    guards: ClassVar = (guards.voice, *guards.GUESSING_AT_A_TABLE)
    is_silent: ClassVar = True

    def apply(self, room: Room, at: Moment) -> Change:
        if self.card is not None and self.card >= len(open_attempt(room).turns):
            raise Refusal("no_such_card")
        return Change(room)
