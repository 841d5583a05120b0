"""What only one seat may know."""

from msgspec import UNSET, UnsetType

from fourleaf.rooms import reveals, words, writing
from fourleaf.rooms.state import Room
from fourleaf.rooms.views import types as v
from fourleaf.rules import Game, Guessing, Writing


def seat_view(room: Room, seat: int, key: str | None, can: list[str], is_host: bool) -> v.SeatView:
    """`key` matters because the owner and somebody who borrows their seat are told apart."""
    view = v.SeatView(seat, can, device=room.players[seat].device or UNSET)
    if room.is_owner(key):
        view.owner = True
    if not room.running:
        view.can += ["hand_on"] if view.owner else []
        view.own_scores = [number for number, by in room.scores_by.items() if by == key] or UNSET
        view.may_upload = (is_host and words.may_replace(room, key)) or UNSET
    if room.game and ("write" in can or isinstance(room.game.phase, Writing)):
        view.own = _own(room, room.game, seat)
    match room.game:
        case Game(phase=Guessing(board=board)) if board.writer == seat:
            if len(room.on_one_device(seat)) == 1:
                number = writing.board_number(room.game, seat, board)
                view.spectating = v.Spectating(number, reveals.notes_on(room, board), board.lying)
    player = room.players[seat].id
    view.cheered = [(board, side) for board, side, by in room.cheers if by == player] or UNSET
    if room.claims and is_host:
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
        notes=reveals.notes_on(room, board),
    )
