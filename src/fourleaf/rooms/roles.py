"""Who holds which role at this moment, and what each seat may do."""

from fourleaf.rooms.state import Room
from fourleaf.rules import Game, Guessing, Refusal, Reveal, Writing


def host_seat(room: Room, away: frozenset[int]) -> int | None:
    """The host or, while they are away, the first person who is not."""
    own = stand_in = None
    for seat, player in enumerate(room.players):
        if player.id == room.host:
            own = seat
        elif stand_in is None and seat not in away and not player.bot:
            stand_in = seat
    return stand_in if (own is None or own in away) and stand_in is not None else own


def require_host(room: Room, seat: int, away: frozenset[int]) -> None:
    if seat != host_seat(room, away):
        raise Refusal("not_host")
    require_unsilenced(room, seat, away)


def not_awaited(room: Room, away: frozenset[int]) -> frozenset[int]:
    """Where people are guessing, nobody waits for a bot."""
    bots = room.bot_seats
    return away if not bots or (room.game and bots.issuperset(room.game.guessers)) else away | bots


def is_silenced(room: Room, seat: int, away: frozenset[int]) -> bool:
    """Even a change of name could be a hint, so long as a person is there to take it."""
    game = room.game
    if game is None or not isinstance(game.phase, Guessing) or game.may_speak(seat):
        return False
    return not all(other in away or room.players[other].bot for other in game.guessers)


def require_unsilenced(room: Room, seat: int, away: frozenset[int]) -> None:
    if is_silenced(room, seat, away):
        raise Refusal("spectator_silent")


def require_voice(room: Room, seat: int) -> None:
    """The one gate on chat, reactions and pointers."""
    if room.game and not room.game.may_speak(seat):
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


def allowed(
    room: Room, seat: int, away: frozenset[int], host: int | None, decider: int | None
) -> list[str]:
    """The commands to offer this seat, so that a client needs no rules of its own."""
    game = room.running
    can = ["leave"]
    if game is None or game.may_speak(seat):
        can += ("chat", "react")
    if not is_silenced(room, seat, away):
        can.append("rename")
        if game and seat in game.players and not away.isdisjoint(game.players):
            can.append("drop")
        if seat == host:
            can.append("remove")
            can += ("abandon",) if game else ("configure", "reorder", "add_bot", "start")
    if game is None:
        can += ("add_score", "remove_score")
    elif seat in game.players:
        can += _moves(game, seat, decider)
    return can


def _moves(game: Game, seat: int, decider: int | None) -> list[str]:
    writing = game.unwritten(seat) is not None
    can = ["draft", "write"] if writing else []
    match game.phase:
        case Guessing() if game.may_speak(seat):
            can += ("place", "turn", "take_back", "point", "agree")
            if seat == decider:
                can.append("check")
        case Reveal():
            can.append("next")
        case Writing(hurried=False):
            if any(board.writer == seat and board.clues for board in game.waiting):
                can.append("rewrite")
            if not writing:
                can.append("begin")
    return can
