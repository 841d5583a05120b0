"""The commands to offer a seat, so that a client needs no rules of its own."""

from fourleaf.rooms import roles
from fourleaf.rooms.state import Room
from fourleaf.rooms.writing import own_boards
from fourleaf.rules import Game, Guessing, Reveal, Writing


def offers(
    room: Room, seat: int, away: frozenset[int], now: float, host: int | None, decider: int | None
) -> list[str]:
    game = room.running
    can = ["leave", "use_device"]
    if roles.may_speak(room, seat):
        can += ("chat", "react")
    if not roles.is_silenced(room, seat, away):
        can.append("rename")
        if game and seat in game.players:
            can += ("sit_out",) if away.isdisjoint(game.players) else ("sit_out", "drop")
        if seat == host:
            can.append("remove")
            can += (
                ("abandon",)
                if game
                else ("configure", "reorder", "add_bot", "start", "to_lobby", "welcome_back")
            )
        elif game and roles.may_clear_away(room, away, now):
            can.append("abandon")
    if roles.nudgeable(room, seat, away):
        can.append("nudge")
    if room.players[seat].id in room.nudged:
        can.append("here")
    if game and isinstance(game.phase, Reveal) and game.spectator != seat:
        can.append("applaud")
    if game and (isinstance(game.phase, Guessing) or room.players[seat].id in room.looking_back):
        can.append("look_back")
    if game is None:
        can += ("add_score", "remove_score", "call")
    elif seat in game.players:
        can += _moves(game, seat, decider)
    return can


def _moves(game: Game, seat: int, decider: int | None) -> list[str]:
    writing = game.unwritten(seat) is not None
    can = ["draft", "write", "pick_up"] if writing else []
    if own_boards(game, seat):
        can.append("note")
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
