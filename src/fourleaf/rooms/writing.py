"""Drafts and hand-ins. This is the one place where a room consults the referee."""

from functools import lru_cache

from msgspec.structs import replace

from fourleaf import referee, rules
from fourleaf.rooms import commands, progress, reveals, roles, user_text, words
from fourleaf.rooms.state import Change, Room
from fourleaf.rules import Board, Clues, Game, Refusal

BLANK: Clues = ("", "", "", "")


def rulings(room: Room, board: Board, clues: Clues) -> list[referee.Ruling]:
    return rule_on(board.pairs, clues, room.settings.strictness, words.language(room))


# A writer's view is built again whenever anything in the room changes.
@lru_cache(maxsize=1024)
def rule_on(
    pairs: tuple[tuple[str, str], ...],
    clues: Clues,
    strictness: referee.Strictness = "standard",
    lang: str = "en",
) -> list[referee.Ruling]:
    def others(side: int) -> list[str]:
        return [word for other, pair in enumerate(pairs) if other != side for word in pair]

    return [
        referee.rule(clue, pairs[side], others(side), strictness=strictness, lang=lang)
        for side, clue in enumerate(clues)
    ]


def require_allowed(ruled: list[referee.Ruling], keep: bool) -> None:
    for verdict in ("illegal",) if keep else ("illegal", "doubtful"):
        for side, ruling in enumerate(ruled):
            if ruling.verdict == verdict:
                reason, why = ruling.reason or "", ruling.sentence()
                raise Refusal(f"{verdict}_clue", side=side, reason=reason, why=why)


def board_number(game: Game, seat: int, board: Board) -> int:
    """Which of this seat's boards it is: always 0, but for two players' second boards."""
    played = [result.board for result in game.results]
    if isinstance(game.phase, rules.Guessing):
        played.append(game.phase.board)
    return [b for b in (*played, *game.waiting) if b.writer == seat].index(board)


def draft(room: Room, seat: int, command: commands.Draft, now: float) -> Room:
    _unwritten(room, seat, command.board)
    clues = cleaned(command.clues)
    player = room.players[seat].id
    if room.drafts.get(player, BLANK) == clues:
        return room
    return replace(
        room, drafts={**room.drafts, player: clues}, drafted_at={**room.drafted_at, player: now}
    )


def write(room: Room, seat: int, command: commands.Write, now: float) -> Change:
    board = _unwritten(room, seat, command.board)
    clues = cleaned(command.clues)
    require_allowed(rulings(room, board, clues), command.keep)
    if command.notes is not None:
        room = _with_notes(room, board, command.notes)
    game = rules.play(roles.require_game(room), seat, rules.Write(clues))
    drafts = {id_: kept for id_, kept in room.drafts.items() if id_ != room.players[seat].id}
    return progress.advance(replace(room, drafts=drafts), game, now)


def own_boards(game: Game, seat: int) -> list[Board]:
    """Those that are yet to be scored, in the order of play."""
    on_table = [game.phase.board] if isinstance(game.phase, rules.Guessing) else []
    return [board for board in (*on_table, *game.waiting) if board.writer == seat]


def note(room: Room, seat: int, command: commands.Note) -> Room:
    game = roles.require_game(room)
    boards = own_boards(game, seat)
    if seat not in game.players or not boards:
        raise Refusal("not_playing")
    for board in boards:
        if command.board in (None, board_number(game, seat, board)):
            return _with_notes(room, board, command.notes)
    raise Refusal("stale")


def _with_notes(room: Room, board: Board, typed: Clues) -> Room:
    if (notes := cleaned_notes(typed)) == reveals.notes_on(room, board):
        return room
    return replace(room, notes={**room.notes, reveals.name_of(board): notes})


def clues_typed(room: Room, player: int) -> int:
    """All that the others learn of a draft."""
    return sum(map(bool, room.drafts.get(player, ())))


def rewrite(room: Room, seat: int) -> Room:
    before = roles.require_game(room)
    game = rules.play(before, seat, rules.Rewrite())
    clues = next(a.clues for a, b in zip(before.waiting, game.waiting, strict=True) if a != b)
    return replace(room, game=game, drafts={**room.drafts, room.players[seat].id: clues or BLANK})


def _unwritten(room: Room, seat: int, number: int | None) -> Board:
    game = roles.require_game(room)
    if seat not in game.players:
        raise Refusal("not_playing")
    board = game.unwritten(seat)
    if board is None:
        raise Refusal("already_written" if isinstance(game.phase, rules.Writing) else "wrong_phase")
    if number not in (None, board_number(game, seat, board)):
        raise Refusal("stale")
    return board


def cleaned(clues: Clues) -> Clues:
    top, right, bottom, left = map(user_text.clue, clues)
    return top, right, bottom, left


def cleaned_notes(notes: Clues) -> Clues:
    top, right, bottom, left = map(user_text.note, notes)
    return top, right, bottom, left
