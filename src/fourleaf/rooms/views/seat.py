"""What only one seat may know."""

from typing import Literal

from msgspec import UNSET, UnsetType

from fourleaf.rooms import news, words
from fourleaf.rooms.decide import can
from fourleaf.rooms.game import crowd, timers, writing
from fourleaf.rooms.state import Caller, Moment, Room
from fourleaf.rooms.views import types as v
from fourleaf.rules import Board, Writing


def seat_view(room: Room, at: Moment, public: v.PublicView) -> v.SeatView:
    by, seat = at.by, at.seat
    view = v.SeatView(seat, can(room, at), device=by.member.device or UNSET)
    view.owner, view.borrowed = by.owns or UNSET, not by.confirmed or UNSET
    view.way_on = _way_on(room, at, view.can, public.waiting_for)
    cheers = room.reveals.cheers
    view.cheered = [(n, side) for n, side, id_ in cheers if id_ == by.member.id] or UNSET
    if "answer_claim" in view.can:
        view.claims = [v.ClaimView(claim.member, claim.number) for claim in room.members.claims]
    if room.game is None:
        typed = room.record.typed_by if by.confirmed else {}
        view.own_scores = [number for number, id_ in typed.items() if id_ == by.member.id] or UNSET
        view.may_upload = (seat == public.host and words.may_replace(room, by)) or UNSET
        return view
    play = room.game.play
    has_clock = room.game.deadline is not None or room.game.paused is not None
    view.timed = (has_clock and timers.binds(room, seat)) or UNSET
    mine = [board for board in play.waiting if board.writer == seat and seat in play.players]
    if isinstance(play.phase, Writing):
        view.written = [_own(room, board) for board in mine if board.clues] or UNSET
    if unwritten := play.unwritten(seat):
        view.own = _own(room, unwritten)
    elif view.written is not UNSET:
        view.own = view.written[-1]
    if room.is_crowd and play.spectator not in (None, seat) and seat in play.players:
        own = crowd.solving(room, by.member.id)
        is_scored = own.attempts and not room.guessing
        view.yours = v.Yours(own.attempts, own.points if is_scored else None, own.layout)
    board = room.guessing and room.guessing.board
    if board and board.writer == seat and len(room.on_one_device(seat)) == 1:
        view.spectating = v.Spectating(board.number, room.game.sheet(board).notes, board.lying)
    return view


def _way_on(
    room: Room, at: Moment, offered: list[str], needed: list[int]
) -> Literal["begin", "drop", "nudge"] | UnsetType:
    """The one thing to do about those who keep this seat waiting."""
    if "begin" in offered and writing.is_guessable(room):
        return "begin"
    others = set(needed) - room.on_one_device(at.seat)
    if "nudge" in offered:
        return "nudge"
    return "drop" if "drop" in offered and others and others <= at.away else UNSET


def _own(room: Room, board: Board) -> v.Own:
    sheet = room.playing.sheet(board)
    clues = board.clues or sheet.draft
    ruled = writing.rulings(room, board, clues)
    return v.Own(
        board=board.number,
        cards=board.lying,
        clues=clues,
        rulings=[v.RulingView(r.verdict, r.reason, dict(r.details)) for r in ruled],
        done=board.clues is not None,
        notes=sheet.notes,
    )


def news_view(room: Room, told: int | None, viewer: Caller | None, now: float) -> v.News:
    def name(id_: int | None) -> str:
        return member.name if id_ is not None and (member := room.members.by_id.get(id_)) else ""

    events = [
        v.EventView(event.kind, event.by, name(event.by), event.who, name(event.who))  # type: ignore[arg-type]
        for event in news.since(room, told, viewer, now)
    ]
    return v.News(news.latest(room), events)
