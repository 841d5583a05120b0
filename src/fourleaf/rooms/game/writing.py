"""Drafts, notes and hand-ins. This is the one place where a room consults the referee."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

from fourleaf import referee, rules
from fourleaf.rooms import guards, rudeness, user_text, words
from fourleaf.rooms.command import Command, Quarter, Sent
from fourleaf.rooms.game import bot_boards, flow, reveals
from fourleaf.rooms.settings import Number
from fourleaf.rooms.state import BLANK, Change, Moment, Room, sheet_number
from fourleaf.rules import Board, Card, Clues, Game, Guessing, Refusal, Writing
from fourleaf.rules.internal import crowd_rules

_RUDE = referee.Ruling("illegal", "rude")


def rulings(room: Room, board: Board, clues: Clues) -> list[referee.Ruling]:
    ruled = rule_on(board.pairs, clues, room.settings.strictness, words.language(room))
    return [_RUDE if rudeness.bars(room, c) else r for c, r in zip(clues, ruled, strict=True)]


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


def doubts_kept(ruled: list[referee.Ruling], keep: bool) -> tuple[int, ...]:
    """The sides whose clues are doubtful. Refuses those without `keep`, and any illegal one."""
    for verdict in ("illegal",) if keep else ("illegal", "doubtful"):
        for side, ruling in enumerate(ruled):
            if ruling.verdict == verdict:
                reason, why = ruling.reason or "", ruling.sentence()
                raise Refusal(f"{verdict}_clue", side=side, reason=reason, why=why)
    return tuple(side for side, ruling in enumerate(ruled) if ruling.verdict == "doubtful")


def own_boards(play: Game, seat: int) -> list[Board]:
    """Those that are yet to be scored, in the order of play."""
    on_table = [play.phase.board] if isinstance(play.phase, Guessing) else []
    return [board for board in (*on_table, *play.waiting) if board.writer == seat]


def clues_typed(room: Room, board: Board) -> int:
    """All that the others learn of a draft."""
    return sum(map(bool, room.playing.sheet(board).draft))


def _with_sheet(room: Room, board: Board, **changes: object) -> Room:
    sheet = room.playing.sheet(board).but(**changes)
    return room.with_game(sheets={**room.playing.sheets, sheet_number(board): sheet})


def writer(room: Room, at: Moment) -> str | None:
    if refusal := guards.playing(room, at):
        return refusal
    play = room.playing.play
    if play.unwritten(at.seat):
        return None
    return "already_written" if isinstance(play.phase, Writing) else "wrong_phase"


def _unwritten(room: Room, seat: int, number: int | None) -> Board:
    board = room.playing.play.unwritten(seat)
    if board is None or number not in (None, board.number):
        raise Refusal("stale")
    return board


class Draft(Sent, frozen=True):
    clues: Clues
    board: Number | None = None
    guards: ClassVar = (writer,)
    is_silent: ClassVar = True

    def apply(self, room: Room, at: Moment) -> Change:
        board, clues = _unwritten(room, at.seat, self.board), user_text.clues(self.clues)
        if room.playing.sheet(board).draft == clues:
            return Change(room)
        return Change(_with_sheet(room, board, draft=clues, drafted_at=at.now))


class Write(Sent, frozen=True):
    clues: Clues
    keep: bool = False
    board: Number | None = None
    notes: Clues | None = None
    guards: ClassVar = (writer,)

    def apply(self, room: Room, at: Moment) -> Change:
        board, clues = _unwritten(room, at.seat, self.board), user_text.clues(self.clues)
        doubted = doubts_kept(rulings(room, board, clues), self.keep)
        notes = user_text.notes(self.notes) if self.notes else room.playing.sheet(board).notes
        rudeness.require_polite(room, *notes)
        room = _with_sheet(room, board, draft=BLANK, notes=notes, doubted=doubted)
        return flow.make(room, at, rules.Write(clues))


def _may_swap(room: Room, at: Moment) -> str | None:
    sheets = (room.playing.sheets.get(2 * at.seat + number) for number in (0, 1))
    has_swapped = any(sheet and sheet.swapped for sheet in sheets)
    return None if room.settings.swap and not has_swapped else "no_swap"


class Swap(Sent, frozen=True):
    """House rule: once in a game, a writer trades one of their cards for a new one."""

    slot: Quarter
    board: Number | None = None
    guards: ClassVar = (writer, _may_swap)
    reads_words: ClassVar = True

    def apply(self, room: Room, at: Moment) -> Change:
        play, board = room.playing.play, _unwritten(room, at.seat, self.board)
        new, old = words.spare_card(room, board, at.rng), board.answer[self.slot].card
        cards = (*board.cards[:old], new, *board.cards[old + 1 :])
        waiting = tuple(replace(b, cards=cards) if b is board else b for b in play.waiting)
        room = _with_sheet(room, board, swapped=True).with_game(play=replace(play, waiting=waiting))
        seen = room.words.but(seen=tuple(dict.fromkeys((*room.words.seen, *new))))
        return Change(flow.with_mark(room, "swaps").but(words=seen))


class WriteAsBot(Command, frozen=True):
    """A bot hands in, having paired its sixteen words as it likes."""

    lying: Sequence[Card]
    clues: Clues
    notes: Clues | None

    def apply(self, room: Room, at: Moment) -> Change:
        room = bot_boards.rearranged(room, at.seat, self.lying)
        return Write(self.clues, keep=True, notes=self.notes).apply(room, at)


class Note(Sent, frozen=True):
    """Says why each clue was chosen. A note that comes after its board's reveal joins it there."""

    notes: Clues
    board: Number | None = None
    is_silent: ClassVar = True

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        unscored = room.game and own_boards(room.game.play, at.seat)
        return bool(unscored) or any(b.player == at.by.member.id for b in room.reveals.boards)

    def apply(self, room: Room, at: Moment) -> Change:
        notes = user_text.notes(self.notes)
        rudeness.require_polite(room, *notes)
        for board in own_boards(room.game.play, at.seat) if room.game else ():
            if self.board in (None, board.number):
                same = room.playing.sheet(board).notes == notes
                return Change(room if same else _with_sheet(room, board, notes=notes))
        for index, played in enumerate(room.reveals.boards):
            if (played.player, played.number) == (at.by.member.id, self.board or 0):
                return reveals.amend(room, index, notes=notes)
        raise Refusal(guards.playing(room, at) or ("stale" if self.board else "not_playing"))


def _unhurried(room: Room, at: Moment) -> str | None:
    return None if room.playing.play.phase == Writing() else "wrong_phase"


class Rewrite(Sent, frozen=True):
    """Turns clues that were handed in back into a draft: those of `board`, or else the latest."""

    board: Number | None = None
    guards: ClassVar = (guards.playing, _unhurried)

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return any(board.clues for board in own_boards(room.playing.play, at.seat))

    def apply(self, room: Room, at: Moment) -> Change:
        before = room.playing.play
        play = rules.play(before, at.seat, rules.Rewrite(self.board))
        [board] = (old for old, new in zip(before.waiting, play.waiting, strict=True) if old != new)
        return Change(_with_sheet(room, board, draft=board.clues).with_game(play=play))


def is_guessable(room: Room) -> bool:
    """Whether some board is ready, with somebody who is free to guess it."""
    play = room.playing.play
    if room.is_crowd:  # where nobody goes on writing
        return any(board.clues for board in play.waiting)
    finished = set(play.players) - play.writers
    return any(board.clues and finished - {board.writer} for board in play.waiting)


def _finished(room: Room, at: Moment) -> str | None:
    play = room.playing.play
    if room.is_crowd:
        return None if is_guessable(room) else "nothing_to_guess"
    if at.seat in play.writers:
        return "not_written"
    return None if len(play.players) > 2 or is_guessable(room) else "nothing_to_guess"


class Begin(Sent, frozen=True):
    guards: ClassVar = (guards.leading, _unhurried, _finished)

    def apply(self, room: Room, at: Moment) -> Change:
        if room.is_crowd:
            change = flow.advance(room, crowd_rules.begin(room.playing.play), at.now)
        else:
            change = flow.make(room, at, rules.Begin())
        return change.after(at.did("began"))
