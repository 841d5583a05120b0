"""What anybody with the link may know."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import UNSET, UnsetType

from fourleaf.rooms import claims, pinboard, reveals, roles, words, writing
from fourleaf.rooms.record import PlayedBoard, Record
from fourleaf.rooms.state import Player, Room
from fourleaf.rooms.views import types as v
from fourleaf.rules import Game, Guessing, Over, Reveal, Slots, Writing

_PHASES: dict[type, v.PhaseName] = {
    Writing: "writing",
    Guessing: "guessing",
    Reveal: "reveal",
    Over: "over",
}
_RECENT = 3600  # after this many seconds, a returning group wants the lobby, not the last score
_NONE_RIGHT = (False,) * 4


def public_view(room: Room, away: frozenset[int], now: float, record: Record) -> v.PublicView:
    game = room.game
    view = v.PublicView(
        room.code,
        _PHASES[type(game.phase)] if game else "lobby",
        _players(room, away),
        roles.host_seat(room, away),
        room.settings,
        room.chat,
        room.record_rev,
        room.games,
        roles.waiting_for(room, away),
        words.language(room),
    )
    if not room.running:
        view.own_words = len(room.words)
        view.pin_rev, view.called = room.pin_rev, pinboard.is_called(room, now)
        view.welcoming = claims.is_welcoming(room, now)
        view.bots_can_play = words.bots_can_play(room)
    if game is None:
        return view
    view.points = [result.points for result in game.results]
    view.total, view.boards, view.maximum = sum(view.points), game.boards, game.maximum
    view.seconds_left = seconds_left(room, now)
    if room.paused is not None:
        view.seconds_paused = round(room.paused, 1)
    match game.phase:
        case Guessing() as phase:
            view.table = guessing_table(game, phase, roles.not_awaited(room, away))
        case Reveal():
            view.table = _revealed_table(
                game, reveals.played(room)[-1], roles.not_awaited(room, away)
            )
        case Over():
            view.ending = _ending(room, record, now)
    return view


def seconds_left(room: Room, now: float) -> float | UnsetType:
    return UNSET if room.deadline is None else round(max(0.0, room.deadline - now), 1)


def _players(room: Room, away: frozenset[int]) -> list[v.PlayerView]:
    game = room.running
    writers = game.writers if game else ()

    def status(seat: int) -> v.Status:
        if game is None:
            return "seated"
        if seat in game.players:
            return "writing" if seat in writers else "playing"
        return "gone" if room.players[seat].gone else "watching"

    def view(seat: int, player: Player) -> v.PlayerView:
        return v.PlayerView(
            player.id,
            player.name,
            here=seat not in away,
            status=status(seat),
            bot=player.bot,
            nudged=player.id in room.nudged,
            typed=writing.clues_typed(room, player.id) if seat in writers else UNSET,
            looking_back=player.id in room.looking_back or UNSET,
        )

    return [view(seat, player) for seat, player in enumerate(room.players)]


def guessing_table(game: Game, phase: Guessing, away: frozenset[int]) -> v.Table:
    first, awaited = phase.first, game.awaited(away)
    return v.Table(
        rev=game.rev,
        round=phase.round,
        spectator=phase.board.writer,
        decider=awaited[0] if awaited else None,
        attempt=2 if first else 1,
        clues=phase.board.clues or (),
        cards=phase.board.cards,
        turns=phase.turns,
        slots=slots_of(phase),
        attempts=(first,) if first else (),
        agreed=sorted(phase.agreed),
        awaited=awaited,
    )


def _revealed_table(game: Game, played: PlayedBoard, away: frozenset[int]) -> v.RevealedTable:
    result = game.results[-1]
    board, last = result.board, result.attempts[-1]
    return v.RevealedTable(
        rev=game.rev,
        round=game.rev,
        spectator=board.writer,
        decider=game.decider(away),
        attempt=len(result.attempts),
        clues=board.clues or (),
        cards=board.cards,
        turns=(0,) * len(board.cards),
        slots=_laid(last.layout, last.right),
        attempts=result.attempts,
        agreed=[],
        awaited=(),
        answer=board.answer,
        points=result.points,
        notes=played.notes,
        applause=played.applause,
    )


def slots_of(phase: Guessing) -> list[v.Laid | None]:
    return _laid(phase.slots, phase.first.right if phase.first else _NONE_RIGHT)


def _laid(slots: Slots, right: Sequence[bool]) -> list[v.Laid | None]:
    marked = zip(slots, right, strict=True)
    return [v.Laid(p.card, p.turn, ok) if p else None for p, ok in marked]


def _ending(room: Room, record: Record, now: float) -> v.Ending | UnsetType:
    if (standing := record.standing(room.last_legend)) is None:
        return UNSET
    legend, best = standing
    age = now - datetime.fromisoformat(legend.date).timestamp()
    return v.Ending(legend, best, age < _RECENT, room.score_closed, room.ended_before)
