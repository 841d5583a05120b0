"""What happens to a board once it is scored: its notes come out, and its clues are applauded."""

from msgspec.structs import replace

from fourleaf.rooms import commands, roles
from fourleaf.rooms.highlights import Highlights
from fourleaf.rooms.record import NO_NOTES, PlayedBoard, Recap
from fourleaf.rooms.state import Change, Room
from fourleaf.rules import Board, Clues, Game, Guessing, Refusal, Reveal


def name_of(board: Board) -> str:
    """No word is dealt twice in a game."""
    return board.cards[0][0]


def notes_on(room: Room, board: Board) -> Clues:
    return room.notes.get(name_of(board), NO_NOTES)


def with_results(room: Room, game: Game) -> Room:
    """Brings `played` up to date. A game stored by an earlier release may be boards ahead."""
    for result in game.results[len(room.played) :]:
        writer = room.players[result.board.writer]
        board = PlayedBoard.of(result, writer.name, notes_on(room, result.board), writer.bot)
        room = replace(room, played=(*room.played, board), written_by=(*room.written_by, writer.id))
    return room


def played(room: Room) -> tuple[PlayedBoard, ...]:
    return with_results(room, room.running).played if room.running else room.played


def applaud(room: Room, seat: int, command: commands.Applaud) -> Change:
    """At its reveal, or later for somebody who was still reading when the others moved on."""
    game, number = room.running, command.board
    if game:
        room = with_results(room, game)
    if number is None:
        if not (game and isinstance(game.phase, Reveal)):
            raise Refusal("stale" if game and (command.rev or 0) < game.rev else "wrong_phase")
        if command.rev != game.rev:
            raise Refusal("stale")
        number = len(room.played) - 1
    if number >= len(room.played):
        raise Refusal("stale")
    if room.written_by[number] == room.players[seat].id:
        raise Refusal("own_clue")
    cheer = (number, command.side, room.players[seat].id)
    if cheer in room.cheers:
        return Change(room)
    board = room.played[number]
    applause = tuple(count + (side == command.side) for side, count in enumerate(board.applause))
    boards = (*room.played[:number], replace(board, applause=applause), *room.played[number + 1 :])
    room = replace(room, played=boards, cheers=(*room.cheers, cheer))
    if game or room.ended is None:
        return Change(room)
    return Change(
        replace(room, record_rev=room.record_rev + 1), room.ended, Recap(boards), room.ended.number
    )


def look_back(room: Room, seat: int, looking: bool) -> Room:
    """Nobody waits for a player who is still at a reveal, and no clock runs for them."""
    game, player = roles.require_game(room), room.players[seat].id
    if (player in room.looking_back) == looking:
        return room
    if looking and not isinstance(game.phase, Guessing):
        raise Refusal("wrong_phase")
    return replace(room, looking_back=tuple(sorted(set(room.looking_back) ^ {player})))


def highlights(room: Room) -> Highlights:
    """The last game counts only now, because its applause may still grow."""
    if room.ended is None:
        return room.highlights
    return room.highlights.with_boards(room.played, room.ended.date)
