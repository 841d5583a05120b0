"""Moving cards, agreeing, and checking a layout."""

from collections.abc import Set
from dataclasses import replace

from fourleaf.rules._attempts import Attempts
from fourleaf.rules._game import NOBODY, Game, Guessing, Reveal
from fourleaf.rules._geometry import Placement
from fourleaf.rules._moves import Agree, Check, Place, TakeBack, Turn
from fourleaf.rules._refusal import Refusal


def guess(
    game: Game, seat: int, move: Place | Turn | TakeBack | Agree | Check, away: Set[int]
) -> Game:
    table = game.phase
    if not isinstance(table, Guessing):
        raise Refusal("wrong_phase")
    if seat == table.board.writer:
        raise Refusal("spectator_silent")
    if isinstance(move, (Agree, Check)):
        return _settle(game, table, seat, move, away)
    if not 0 <= move.card < len(table.turns):
        raise Refusal("no_such_card")
    match move:
        case Place(card, slot, turn):
            return _move(game, table, card, slot, turn)
        case Turn(card, turn):
            return _move(game, table, card, table.slot_of(card), turn)
        case TakeBack(card):
            return _move(game, table, card, None, table.turns[card])


def require_current(game: Game, rev: int) -> None:
    if rev != game.rev:
        raise Refusal("stale")


def _move(game: Game, table: Guessing, card: int, slot: int | None, turn: int) -> Game:
    if not 0 <= turn < 4 or not (slot is None or 0 <= slot < 4):
        raise Refusal("bad_placement")
    source = table.slot_of(card)
    if table.first and any(at is not None and table.is_locked(at) for at in (source, slot)):
        raise Refusal("locked")
    laid = list(table.slots)
    if source is not None:
        laid[source] = None if slot is None else laid[slot]
    if slot is not None:
        laid[slot] = Placement(card, turn)
    slots = tuple(laid)
    turns = (*table.turns[:card], turn, *table.turns[card + 1 :])
    if slots == table.slots:
        # Turning a spare card leaves the layout, and so the agreements, as they were.
        return game if turns == table.turns else replace(game, phase=replace(table, turns=turns))
    moved = Guessing(table.board, table.round, slots, turns, table.first, NOBODY)
    return Game(game.players, game.waiting, game.results, moved, game.rev + 1, game.limit)


def _settle(game: Game, table: Guessing, seat: int, move: Agree | Check, away: Set[int]) -> Game:
    require_current(game, move.rev)
    if isinstance(move, Check) and seat != game.decider(away):
        raise Refusal("not_decider")
    if isinstance(move, Agree) and not move.agreed:
        withdrawn = replace(game, phase=replace(table, agreed=table.agreed - {seat}))
        return withdrawn if seat in table.agreed else game
    if None in table.slots:
        raise Refusal("layout_incomplete")
    agreed = table.agreed | {seat}
    if isinstance(move, Check) or agreed.issuperset(game.awaited(away)):
        return check(game, table)
    return game if seat in table.agreed else replace(game, phase=replace(table, agreed=agreed))


def check(game: Game, table: Guessing) -> Game:
    attempts = Attempts(table.board, (table.first,) if table.first else ()).check(table.slots)
    rev = game.rev + 1
    if result := attempts.result:
        return replace(game, results=(*game.results, result), phase=Reveal(), rev=rev)
    [first] = attempts.made
    return replace(game, phase=Guessing(table.board, rev, first.kept, table.turns, first), rev=rev)
