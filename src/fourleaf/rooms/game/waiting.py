"""Who is awaited and for what. A player who is nudged in vain counts as away."""

from typing import ClassVar, Literal

from msgspec import Struct

from fourleaf.rooms import guards
from fourleaf.rooms.command import Sent
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rules import Guessing, Refusal, Reveal, Writing

TO_ANSWER = 20  # seconds
QUIET = 45  # seconds for which nothing must have moved before a Spectator may nudge

Task = Literal["start", "clues", "cards", "agreement", "check", "next"]


class Awaiting(Struct, gc=False):
    """Who has yet to do something, and what."""

    task: Task
    seats: list[int]  # people's, never bots'


def not_awaited(room: Room, away: frozenset[int]) -> frozenset[int]:
    """Where people are guessing, nobody waits for a bot, or for one who is still at a reveal."""
    game = room.playing
    if game.looking_back:
        away |= {seat for seat, id_ in enumerate(room.members.seats) if id_ in game.looking_back}
    bots = room.bot_seats if "bots" in game.marks else ()
    return away.union(bots) if bots and not set(bots).issuperset(game.play.guessers) else away


def needed(room: Room, away: frozenset[int]) -> list[int]:
    """The people without whom nothing moves, whether or not they have done their part."""
    if room.game is None or (room.is_crowd and isinstance(room.game.play.phase, Reveal)):
        return [seat for seat in [guards.host_seat(room, away)] if seat is not None]
    if room.is_crowd:  # never its solvers: at a second attempt, that would tell who was perfect
        return sorted(room.game.play.writers)
    play, bots = room.game.play, room.bot_seats
    if isinstance(play.phase, Guessing):
        seats = list(play.awaited(not_awaited(room, away)))
    else:
        seats = sorted(play.writers if isinstance(play.phase, Writing) else play.players)
    return [seat for seat in seats if seat not in bots]


def awaited(room: Room, seats: list[int]) -> Awaiting:
    """Which of those who are `needed` have yet to do something, and what it is."""
    if room.game is None:
        return Awaiting("start", seats)
    play = room.game.play
    if not isinstance(play.phase, Guessing):
        return Awaiting("clues" if isinstance(play.phase, Writing) else "next", seats)
    undecided = [seat for seat in seats if seat not in play.phase.agreed]
    if undecided and play.unwritten(undecided[0]) and play.writers.issuperset(undecided):
        return Awaiting("clues", undecided)
    if not all(play.phase.slots):
        return Awaiting("cards", seats)
    # A lost connection never checks a layout, so one of those who have agreed must still ask.
    return Awaiting("agreement", undecided) if undecided else Awaiting("check", seats)


def _among(room: Room, at: Moment, seats: list[int]) -> set[int]:
    """Those of them whom the caller could nudge. A writer, or anybody at a reveal, needs nobody."""
    play = room.game and room.game.play
    if play and (at.seat in play.writers or isinstance(play.phase, Reveal)):
        return set()
    return set(seats) - at.away - room.on_one_device(at.seat)


def _not_a_latecomer(room: Room, at: Moment) -> str | None:
    return guards.playing(room, at) if room.game else None


class Nudge(Sent, frozen=True):
    guards: ClassVar = (guards.at_a_table, _not_a_latecomer)

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return bool(_among(room, at, needed(room, at.away)))

    def apply(self, room: Room, at: Moment) -> Change:
        if guards.must_be_silent(room, at.seat) and abs(at.now - room.updated) < QUIET:
            raise Refusal("too_soon")  # or it would be a way to comment on a move
        nudged, ids = room.members.nudged, room.members.seats
        seats = _among(room, at, awaited(room, needed(room, at.away)).seats)
        new = {ids[s]: at.now + TO_ANSWER for s in sorted(seats) if ids[s] not in nudged}
        return Change(room.with_members(nudged=nudged | new) if new else room)


class Here(Sent, frozen=True):
    """A sign of life and nothing more."""

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return at.by.member.id in room.members.nudged

    def apply(self, room: Room, at: Moment) -> Change:
        return Change(room)


def answered(room: Room, id_: int) -> Room:
    """A late writer, whom everybody is waiting for, can answer only by handing in."""
    nudged, play = room.members.nudged, room.game and room.game.play
    if id_ not in nudged:
        return room
    if play and play.phase != Writing() and room.members.seats.index(id_) in play.writers:
        return room
    return room.with_members(nudged={other: at for other, at in nudged.items() if other != id_})


def unanswering(room: Room, now: float) -> set[int]:
    """Their seats. A time too far ahead was set before the clock went back."""
    over = (id_ for id_, at in room.members.nudged.items() if not 0 < at - now <= TO_ANSWER)
    return set(map(room.members.seats.index, over))
