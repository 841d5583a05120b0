"""Who holds which role at this moment, and what each seat may do."""

from collections.abc import Iterable

from fourleaf.rooms.state import Room
from fourleaf.rules import Game, Guessing, Refusal, Writing

FORGOTTEN_GAME = 24 * 3600


def host_seat(room: Room, away: frozenset[int]) -> int | None:
    """The owner's seat or, while that is away, the first person who is not.

    Somebody who arrived during a game has no say over it.
    """
    own = stand_in = None
    for seat, player in enumerate(room.players):
        if player.id == room.host and not player.gone:
            own = seat
        elif stand_in is None and seat not in away and not player.bot:
            stand_in = seat if seat < room.dealt_in or not room.running else None
    return stand_in if (own is None or own in away) and stand_in is not None else own


def may_clear_away(room: Room, away: frozenset[int], now: float) -> bool:
    """Whether a game has been left lying so long that even a newcomer may end it."""
    deserted = (away | room.bot_seats).issuperset(range(room.dealt_in))
    return deserted and now - (room.dealt_at or room.updated) > FORGOTTEN_GAME


def require_acting_host(room: Room, seat: int, away: frozenset[int]) -> None:
    if seat != host_seat(room, away):
        raise Refusal("not_host")


def require_host(room: Room, seat: int, away: frozenset[int]) -> None:
    require_acting_host(room, seat, away)
    require_unsilenced(room, seat, away)


def not_awaited(room: Room, away: frozenset[int]) -> frozenset[int]:
    """Where people are guessing, nobody waits for a bot, or for one who is still at a reveal."""
    if room.looking_back:
        away |= {seat for seat, p in enumerate(room.players) if p.id in room.looking_back}
    bots = room.bot_seats
    return away if not bots or (room.game and bots.issuperset(room.game.guessers)) else away | bots


def waiting_for(room: Room, away: frozenset[int]) -> list[int]:
    """The people without whom nothing moves."""
    game = room.running
    seats: Iterable[int | None]
    if game is None:
        seats = [host_seat(room, away)]
    elif isinstance(game.phase, Guessing):
        seats = game.awaited(not_awaited(room, away))
    else:
        seats = sorted(game.writers) if isinstance(game.phase, Writing) else game.players
    return [seat for seat in seats if seat is not None and not room.players[seat].bot]


def nudgeable(room: Room, seat: int, away: frozenset[int]) -> set[int]:
    """Whom this seat may ask whether they are still there. Elsewhere it has a way on by itself."""
    game = room.running
    if game and not (isinstance(game.phase, Guessing) or game.phase == Writing(hurried=True)):
        return set()
    if game and (seat not in game.players or seat in game.writers):
        return set()
    return set(waiting_for(room, away)) - away - room.on_one_device(seat)


def _is_spectator(room: Room, game: Game, seat: int) -> bool:
    """Or might be: they could have left, and come back under any name."""
    if not isinstance(game.phase, Guessing):
        return False
    writer = room.players[game.phase.board.writer]
    player = room.players[seat]
    back = writer.gone and (player.id >= writer.left_before or player.id == writer.id)
    return seat == game.phase.board.writer or (back and seat >= room.dealt_in)


def may_speak(room: Room, seat: int) -> bool:
    game = room.game
    if game and isinstance(game.phase, Writing):
        return game.phase.hurried and bool(game.results)  # while a last board is awaited
    return not (game and _is_spectator(room, game, seat))


def is_silenced(room: Room, seat: int, away: frozenset[int]) -> bool:
    """Even a change of name could be a hint, so long as a person is there to take it.

    On a shared device, it is the guessers who have their hands on the Spectator's seat.
    """
    game = room.game
    if game is None or not _is_spectator(room, game, seat):
        return False
    if not room.on_one_device(seat).isdisjoint(game.guessers):
        return False
    return not all(other in away or room.players[other].bot for other in game.guessers)


def require_unsilenced(room: Room, seat: int, away: frozenset[int]) -> None:
    if is_silenced(room, seat, away):
        raise Refusal("spectator_silent")


def require_voice(room: Room, seat: int) -> None:
    """The one gate on chat, reactions and pointers."""
    if room.game and not may_speak(room, seat):
        writing = isinstance(room.game.phase, Writing)
        raise Refusal("quiet_while_writing" if writing else "spectator_silent")


def require_between_games(room: Room) -> None:
    if room.running:
        raise Refusal("game_running")


def require_game(room: Room) -> Game:
    game = room.running
    if game is None:
        raise Refusal("wrong_phase")
    return game


def require_guesser(room: Room, seat: int) -> Game:
    require_voice(room, seat)
    game = require_game(room)
    if not isinstance(game.phase, Guessing):
        raise Refusal("wrong_phase")
    if seat not in game.players:
        raise Refusal("not_playing")
    return game
