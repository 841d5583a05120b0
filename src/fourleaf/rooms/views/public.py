"""What anybody who may look at a room may know."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from msgspec import UNSET, UnsetType
from msgspec.structs import astuple

from fourleaf.rooms import guards, pinboard, words
from fourleaf.rooms.game import waiting, writing
from fourleaf.rooms.members import claims, seats
from fourleaf.rooms.record.legends import PlayedBoard, Record
from fourleaf.rooms.settings import ShownSettings
from fourleaf.rooms.state import Member, Room
from fourleaf.rooms.views import types as v
from fourleaf.rules import Attempt, Game, Guessing, Reveal, Slots
from fourleaf.rules.internal import PERFECT

_RECENT = 3600  # after this many seconds, a returning group wants the lobby, not the last score
_NONE_RIGHT = (False,) * 4


def public_view(
    room: Room, away: frozenset[int], now: float, record: Record, *, with_people: bool = True
) -> v.PublicView:
    """Without people, it leaves out all that takes longer to work out for more of them."""
    needed = waiting.needed(room, away) if with_people else []
    view = v.PublicView(
        room=room.code,
        phase="over" if room.last else "lobby",
        players=players_at(room, away, range(len(room.members.seats))) if with_people else [],
        host=guards.host_seat(room, away),
        settings=ShownSettings(*astuple(room.settings), locked=room.is_locked(now)),  # type: ignore[misc]
        chat=() if room.is_crowd and not room.settings.crowd_chat else room.chat,
        record_rev=room.record.rev,
        game=room.games,
        waiting_for=needed,
        language=words.language(room),
        pin_rev=room.pinboard.rev,
        reveal_rev=room.reveals.rev,
        awaiting=waiting.awaited(room, needed),
        free_seats=free_seats(room) if with_people else 1,
    )
    if game := room.game:
        play = game.play
        _score(view, [board.points for board in room.reveals.boards], play.boards)
        view.phase, view.seconds_left = "writing", seconds_left(room, now)
        view.seconds_paused = UNSET if game.paused is None else round(game.paused, 1)
        if room.is_crowd and play.spectator is not None:
            view.table = _crowds_table(play, room.reveals.boards)
            view.phase = "guessing" if isinstance(play.phase, Guessing) else "reveal"
        elif isinstance(play.phase, Guessing):
            view.phase = "guessing"
            view.table = guessing_table(play, play.phase, waiting.not_awaited(room, away))
        elif isinstance(play.phase, Reveal):
            decider = play.decider(waiting.not_awaited(room, away))
            view.phase, view.table = "reveal", _revealed(play, room.reveals.boards[-1], decider)
        return view
    view.own_words, view.bots_can_play = len(room.words.own), words.bots_can_play(room)
    view.called, view.welcoming = pinboard.is_called(room, now), bool(claims.welcoming(room, now))
    if last := room.last:
        legend = last.legend
        _score(view, list(legend.points), legend.maximum // PERFECT)
        recent = now - datetime.fromisoformat(legend.date).timestamp() < _RECENT
        view.ending = v.Ending(legend, record.best_before(legend), recent, last.closed, last.before)
    return view


def door(room: Room, away: frozenset[int], now: float) -> v.Door:
    host, locked = guards.host_seat(room, away), room.is_locked(now)
    shown: Sequence[int] = range(len(room.members.seats))
    if room.is_crowd:
        shown, host = ([], None) if host is None else ([host], 0)
    players = [
        v.PlayerView(p.id, p.name, p.here, "gone" if p.status == "gone" else "seated", p.bot, False)
        for p in players_at(room, away, shown)
    ]
    running, lang, is_crowd = room.game is not None, words.language(room), room.is_crowd or UNSET
    return v.Door(room.code, players, host, locked, running, free_seats(room), lang, is_crowd)


def free_seats(room: Room) -> int:
    return max(0, seats.capacity(room) - len(seats.seated(room)))


def _score(view: v.PublicView, points: list[int], boards: int) -> None:
    view.points, view.total = points, sum(points)
    view.boards, view.maximum = boards, PERFECT * boards


def seconds_left(room: Room, now: float) -> float | UnsetType:
    deadline = room.game.deadline if room.game else None
    return UNSET if deadline is None else round(max(0.0, deadline - now), 1)


def players_at(room: Room, away: frozenset[int], shown: Iterable[int]) -> list[v.PlayerView]:
    game = room.game
    unwritten = {b.writer: b for b in reversed(game.play.waiting) if not b.clues} if game else {}
    playing = set(game.play.players) if game else ()

    def status(seat: int, player: Member) -> v.Status:
        if game is None:
            return "seated"
        if seat in playing:
            return "writing" if seat in unwritten else "playing"
        return "watching" if player.standing == "seated" else "gone"

    return [
        v.PlayerView(
            player.id,
            player.name,
            here=seat not in away,
            status=status(seat, player),
            bot=player.bot,
            nudged=player.id in room.members.nudged,
            typed=writing.clues_typed(room, unwritten[seat]) if seat in unwritten else UNSET,
            looking_back=bool(game and player.id in game.looking_back) or UNSET,
            borrowed=(player.lent and seat not in away) or UNSET,
            role=UNSET if player.role == "player" else player.role,
        )
        for seat in shown
        for player in [room.player_at(seat)]
    ]


def guessing_table(play: Game, phase: Guessing, away: frozenset[int]) -> v.Table:
    return _table(play, phase, play.awaited(away), (phase.first,) if phase.first else ())


def _crowds_table(play: Game, scored: Sequence[PlayedBoard]) -> v.Table:
    """Nothing lies on it, and it waits for no seat."""
    if isinstance(play.phase, Guessing):
        return _table(play, play.phase, (), ())
    return _revealed(play, scored[-1], None)


def _table(
    play: Game, phase: Guessing, awaited: tuple[int, ...], attempts: tuple[Attempt, ...]
) -> v.Table:
    return v.Table(
        rev=play.rev,
        round=phase.round,
        spectator=phase.board.writer,
        decider=awaited[0] if awaited else None,
        attempt=2 if phase.first else 1,
        clues=phase.board.clues or (),
        cards=phase.board.cards,
        turns=phase.turns,
        slots=slots_of(phase),
        attempts=attempts,
        agreed=sorted(phase.agreed),
        awaited=awaited,
    )


def _revealed(play: Game, board: PlayedBoard, decider: int | None) -> v.RevealedTable:
    attempts = play.results[-1].attempts
    last = attempts[-1]
    return v.RevealedTable(
        rev=play.rev,
        round=play.rev,
        spectator=play.results[-1].board.writer,
        decider=decider,
        attempt=len(attempts),
        clues=board.clues,
        cards=board.cards,
        turns=(0,) * len(board.cards),
        slots=_laid(last.layout, last.right),
        attempts=board.attempts,
        agreed=[],
        awaited=(),
        answer=board.answer,
        points=board.points,
        notes=board.notes,
        applause=board.applause,
        doubted=board.doubted,
        crowd=board.crowd,
    )


def slots_of(phase: Guessing) -> list[v.Laid | None]:
    return _laid(phase.slots, phase.first.right if phase.first else _NONE_RIGHT)


def _laid(slots: Slots, right: Sequence[bool]) -> list[v.Laid | None]:
    marked = zip(slots, right, strict=True)
    return [v.Laid(p.card, p.turn, ok) if p else None for p, ok in marked]
