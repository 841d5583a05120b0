"""Who holds which role at this moment, and the guards that commands are made with."""

from collections.abc import Callable

from fourleaf.rooms.state import Moment, Room
from fourleaf.rules import Refusal, Writing

Guard = Callable[[Room, Moment], str | None]
"""Gives the code of a refusal, or None to let the caller through."""


def require(room: Room, at: Moment, *guards: Guard) -> None:
    for guard in guards:
        if refusal := guard(room, at):
            raise Refusal(refusal)


def host_seat(room: Room, away: frozenset[int]) -> int | None:
    """The owner's seat or, while that is away, that of the first person who is not.

    Somebody who arrived during a game has no say over it, unless they are a presenter.
    """
    members, own, stand_in = room.members, None, None
    for seat, id_ in enumerate(members.seats):
        player = members.by_id[id_]
        if id_ == members.owner and player.standing == "seated":
            if (own := seat) not in away:
                return own
        elif stand_in is None and seat not in away and not player.bot:
            is_late = room.game and seat >= room.game.dealt_in and player.role != "presenter"
            stand_in = None if is_late else seat
    return own if stand_in is None else stand_in


def must_be_silent(room: Room, seat: int) -> bool:
    """Whether this seat is the Spectator's.

    That includes anybody who joined after the Spectator left, since it may be the same person.
    """
    if (phase := room.guessing) is None:
        return False
    writer = phase.board.writer
    left_before = room.playing.gone.get(room.members.seats[writer])
    return seat == writer or (left_before is not None and room.members.seats[seat] >= left_before)


def host(room: Room, at: Moment) -> str | None:
    return None if at.seat == host_seat(room, at.away) else "not_host"


def in_charge(room: Room, at: Moment) -> str | None:
    """The host, except a pupil who stands in for a crowd's owner: they only keep the game going."""
    members = room.members
    stands_in = members.owner != at.by.member.id and members.owner in members.seats
    return host(room, at) or ("not_owner" if room.is_crowd and stands_in else None)


def owner(room: Room, at: Moment) -> str | None:
    return None if at.by.owns else "not_owner"


def confirmed(room: Room, at: Moment) -> str | None:
    return None if at.by.confirmed else "borrowed_seat"


def between_games(room: Room, at: Moment) -> str | None:
    return "game_running" if room.game else None


def in_a_game(room: Room, at: Moment) -> str | None:
    return None if room.game else "wrong_phase"


def at_a_table(room: Room, at: Moment) -> str | None:
    return "not_in_a_crowd" if room.is_crowd else None


def in_a_crowd(room: Room, at: Moment) -> str | None:
    return None if room.is_crowd else "only_in_a_crowd"


def playing(room: Room, at: Moment) -> str | None:
    if room.game is None:
        return "wrong_phase"
    return None if at.seat in room.game.play.players else "not_playing"


def leading(room: Room, at: Moment) -> str | None:
    """Whoever may move a game on: any of its players at a table, and the host in a crowd."""
    return (host if room.game and room.is_crowd else playing)(room, at)


def guessing(room: Room, at: Moment) -> str | None:
    if refusal := playing(room, at):
        return refusal
    if (phase := room.guessing) is None:
        return "wrong_phase"
    return "spectator_silent" if phase.board.writer == at.seat else None


def voice(room: Room, at: Moment) -> str | None:
    """The one gate on chat, reactions and pointers."""
    if room.is_crowd and not room.settings.crowd_chat:
        return "chat_off"
    if room.game and isinstance(phase := room.game.play.phase, Writing):
        awaiting_a_last_board = phase.hurried and room.game.play.results
        return None if awaiting_a_last_board else "quiet_while_writing"
    return "spectator_silent" if must_be_silent(room, at.seat) else None


def unsilenced(room: Room, at: Moment) -> str | None:
    """Even a change of name could be a hint, so long as a person is there to take it.

    On a shared device, it is the guessers who have their hands on the Spectator's seat.
    """
    if not must_be_silent(room, at.seat):
        return None
    guessers = room.playing.play.guessers
    if not room.on_one_device(at.seat).isdisjoint(guessers):
        return None
    return None if (at.away | room.bot_seats).issuperset(guessers) else "spectator_silent"


HOST_BETWEEN_GAMES = (host, unsilenced, between_games)
SETTING_UP = (in_charge, unsilenced, between_games)
GUESSING_AT_A_TABLE = (at_a_table, guessing)
