"""What only one seat may know."""

from msgspec import UNSET, UnsetType

from fourleaf.rooms import roles, writing
from fourleaf.rooms.state import Room
from fourleaf.rooms.views import types as v
from fourleaf.rules import Game, Writing


def seat_view(
    room: Room, seat: int | None, away: frozenset[int], host: int | None, decider: int | None
) -> v.SeatView:
    if seat is None:
        return v.SeatView(None, [])
    can = roles.allowed(room, seat, away, host, decider)
    view = v.SeatView(seat, can)
    if room.game and ("write" in can or isinstance(room.game.phase, Writing)):
        view.own = _own(room, room.game, seat)
    if room.claims and seat == host:
        view.claims = [v.ClaimView(claim.player, claim.number) for claim in room.claims]
    return view


def _own(room: Room, game: Game, seat: int) -> v.Own | UnsetType:
    mine = [board for board in game.waiting if board.writer == seat]
    if not mine or seat not in game.players:
        return UNSET
    board = game.unwritten(seat) or mine[-1]
    clues = board.clues or room.drafts.get(room.players[seat].id, writing.BLANK)
    ruled = writing.rulings(room, board, clues)
    return v.Own(
        board=writing.board_number(game, seat, board),
        cards=board.lying,
        clues=clues,
        rulings=[v.RulingView(r.verdict, r.reason, dict(r.details)) for r in ruled],
        done=board.clues is not None,
    )
