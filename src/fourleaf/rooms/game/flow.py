"""A game's next state in its room, with all that follows from it: reveals, clocks and the end."""

from datetime import UTC, datetime
from typing import get_args

from msgspec import UNSET
from msgspec.structs import replace

from fourleaf import rules
from fourleaf.rooms import words
from fourleaf.rooms.record.legends import Legend, Mark, PlayedBoard, Recap
from fourleaf.rooms.state import Change, Event, Finished, Moment, Reveals, Room, Unplayed
from fourleaf.rules import Game, Guessing, Over, Writing
from fourleaf.rules.internal import crowd_rules

MOST_PINNED = 12  # of one game's boards


def make(room: Room, at: Moment, move: rules.Move, away: frozenset[int] = frozenset()) -> Change:
    """The caller makes a move."""
    return advance(room, rules.play(room.playing.play, at.seat, move, away=away), at.now)


def advance(room: Room, play: Game, now: float) -> Change:
    game = room.playing
    if play is game.play:
        return Change(room)
    phase, before = play.phase, game.play.phase
    if isinstance(phase, Guessing) and isinstance(before, Guessing) and phase.round == before.round:
        return Change(room.but(game=game.but(play=play)))  # only cards have moved
    if len(play.results) > len(room.reveals.boards):
        room = _with_reveal(room, play.results[-1])
    if isinstance(phase, Over):
        return _finish(room, play, now) if play.results else abandon(room).after(Event("too_few"))
    if play.rev != game.play.rev:
        seconds = room.settings.guessing_seconds if isinstance(phase, Guessing) else 0
        room = room.with_game(deadline=now + seconds if seconds else None, paused=None)
    if game.solving and isinstance(phase, Guessing) and phase.first is None:
        room = room.with_game(solving={})
    begins = isinstance(before, Writing) and isinstance(phase, Guessing)
    return Change(room.with_game(play=play), (Event("guessing"),) if begins else ())


def _with_reveal(room: Room, result: rules.Result) -> Room:
    board = result.board
    writer, sheet = room.player_at(board.writer), room.playing.sheet(board)
    played = PlayedBoard(
        writer.name,
        board.cards,
        board.clues or (),
        board.answer,
        result.attempts,
        result.points,
        notes=sheet.notes,
        bot=writer.bot,
        player=writer.id,
        number=board.number,
        doubted=sheet.doubted,
    )
    if room.is_crowd:
        tally = crowd_rules.tally(board, room.playing.solving.values())
        played = replace(played, attempts=(), points=tally.points, crowd=tally)
        room = room.with_member(writer.but(took_part=True))
    reveals = room.reveals.but(boards=(*room.reveals.boards, played))
    return room.with_game(looking_back=()).but(reveals=reveals)


def leave_game(room: Room, seat: int, at: Moment) -> Change:
    play = room.playing.play
    if seat not in play.players:
        return Change(room)
    if room.guessing and room.guessing.agreed and play.guessers == (seat,):
        # The last guesser goes. The layout that they agreed to is checked, not thrown away.
        room = advance(room, rules.play(play, None, rules.TimeUp()), at.now).room
    play = rules.play(room.playing.play, seat, rules.Leave())
    # Bots don't play on by themselves.
    while play.players and room.bot_seats.issuperset(play.players) and play.phase != Over():
        play = rules.play(play, play.players[0], rules.Leave())
    return advance(room, play, at.now)


def with_mark(room: Room, mark: Mark) -> Room:
    """Marks keep one order, since only games with equal marks compare."""
    marks = {*room.playing.marks, mark}
    return room.with_game(marks=tuple(one for one in get_args(Mark) if one in marks))


def abandon(room: Room) -> Change:
    """Back to the lobby, with nothing recorded."""
    return Change(_put_away(room).but(reveals=Reveals()))


def _put_away(room: Room) -> Room:
    seats = tuple(player.id for player in room.players if player.standing == "seated")
    return room.with_members(seats=seats).but(game=None)


def _with_unplayed(room: Room, play: Game) -> Room:
    """The written boards that are left go to the pinboard, unless their writer was removed."""
    written = [(board, room.player_at(board.writer)) for board in play.waiting if board.clues]
    kept = [(board, by) for board, by in written if by.standing in ("seated", "left")]
    for board, writer in kept[:MOST_PINNED]:
        sheet, strictness = room.playing.sheet(board), room.settings.strictness
        one = Unplayed(board, writer.id, sheet, words.language(room), strictness)
        pinboard = room.pinboard.but(unplayed=(*room.pinboard.unplayed, one))
        room = room.with_member(writer.but(took_part=True)).but(pinboard=pinboard)
    return room


def _finish(room: Room, play: Game, now: float) -> Change:
    writers = {result.board.writer for result in play.results}
    took_part = sorted(writers if room.is_crowd else writers.union(play.players))
    legend = Legend(
        number=room.record.rev + 1,
        date=f"{datetime.fromtimestamp(now, UTC):%Y-%m-%dT%H:%M:%SZ}",
        players=tuple(room.player_at(seat).name for seat in took_part),
        decoys=room.settings.decoys,
        points=tuple(board.points for board in room.reveals.boards),
        total=sum(board.points for board in room.reveals.boards),
        maximum=play.maximum,
        marks=room.playing.marks,
        writers=tuple(room.player_at(result.board.writer).name for result in play.results),
        crowd=len(writers.union(play.players)) if room.is_crowd else UNSET,
    )
    room = _with_unplayed(room, play)
    last = Finished(legend, room.members.next_id)
    over = _put_away(room).but(last=last, record=room.record.but(rev=legend.number))
    return Change(over, (), legend, Recap(room.reveals.boards))
