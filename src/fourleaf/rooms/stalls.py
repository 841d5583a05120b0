"""A player who is connected but does nothing. Once nudged in vain, they count as away."""

from msgspec.structs import replace

from fourleaf.rooms import roles
from fourleaf.rooms.state import Moment, Room
from fourleaf.rules import Guessing, Refusal, Writing

TO_ANSWER = 20  # seconds
QUIET = 45  # seconds for which nothing must have moved before a Spectator may nudge


def nudge(room: Room, seat: int, moment: Moment) -> Room:
    game = room.running
    if game and seat not in game.players:
        raise Refusal("not_playing")
    awaited = roles.nudgeable(room, seat, moment.away)
    if game and isinstance(game.phase, Guessing):
        if not game.may_speak(seat) and abs(moment.now - room.updated) < QUIET:
            raise Refusal("too_soon")  # or it would be a way to comment on a move
        # If those who had not agreed are now away, one who has must still ask for the check.
        if set(roles.waiting_for(room, moment.away)) - game.phase.agreed:
            awaited -= game.phase.agreed
    new = {room.players[other].id: moment.now + TO_ANSWER for other in sorted(awaited)}
    return replace(room, nudged=new | room.nudged) if new.keys() - room.nudged.keys() else room


def answered(room: Room, player: int) -> Room:
    """A late writer, whom everybody is waiting for, can answer only by handing in."""
    if player not in room.nudged:
        return room
    game = room.running
    if game and game.phase != Writing() and any(room.players[s].id == player for s in game.writers):
        return room
    return replace(room, nudged={id_: at for id_, at in room.nudged.items() if id_ != player})


def unanswering(room: Room, now: float) -> set[int]:
    """Their seats. A time too far ahead was set before the clock went back."""
    over = {id_ for id_, at in room.nudged.items() if not 0 < at - now <= TO_ANSWER}
    return {seat for seat, player in enumerate(room.players) if player.id in over}
