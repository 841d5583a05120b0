"""A game's life in a room: the deal, the timers, and the end."""

from datetime import UTC, datetime

from msgspec.structs import replace

from fourleaf.decks.internal import lay_out
from fourleaf.rooms import bot_boards, reveals, words
from fourleaf.rooms.record import Legend, Mark, Recap
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rules import MAX_PLAYERS, Game, Guessing, Over, Refusal, new_game
from fourleaf.rules.internal import is_pair


def start(room: Room, moment: Moment) -> Change:
    settings, count, rng = room.settings, len(room.players), moment.rng
    if count < 2:
        raise Refusal("too_few_players")
    if count > MAX_PLAYERS:
        raise Refusal("room_full", limit=MAX_PLAYERS)  # the owner came back to a full table
    if room.bot_seats:
        words.require_fit_for_bots(room)
    drawn, seen = words.draw_for(room, rng)
    boards = lay_out(drawn, count, settings.decoys, rng)
    if room.bot_seats:
        boards, seen = bot_boards.from_the_book(room, boards, seen, rng)
    first = rng.randrange(count) if settings.first is None else room.seat_of(settings.first)
    # Revisions never repeat in a room, so a command from the last game can't land in this one.
    game = new_game(boards, first=first, rev=room.version)
    deadline = moment.now + settings.writing_seconds if settings.writing_seconds else None
    room = replace(room, games=room.games + 1, dealt_at=moment.now, dealt_in=count, seen=seen)
    room = replace(_cleared(room), highlights=reveals.highlights(room))
    return Change(replace(room, game=game, marks=_marks(room), deadline=deadline))


def _marks(room: Room) -> tuple[Mark, ...]:
    applies: dict[Mark, bool] = {
        "two_players": is_pair(len(room.players)),
        "timers": bool(room.settings.writing_seconds or room.settings.guessing_seconds),
        "bots": bool(room.bot_seats),
    }
    return tuple(mark for mark in applies if applies[mark])


def advance(room: Room, game: Game, now: float) -> Change:
    """Put the game's next state in the room, with all that follows from it."""
    if game is room.game:
        return Change(room)
    phase = game.phase
    if len(game.results) > len(room.played):
        room = replace(reveals.with_results(room, game), looking_back=())
    if isinstance(phase, Over):
        return _finish(room, game, now) if game.results else Change(abandon(room))
    deadline, paused = room.deadline, room.paused
    if room.game and game.rev != room.game.rev:
        seconds = room.settings.guessing_seconds
        if not isinstance(phase, Guessing):
            deadline = paused = None
        elif phase.round == game.rev:
            deadline, paused = now + seconds if seconds else None, None
    return Change(replace(room, game=game, deadline=deadline, paused=paused))


def _cleared(room: Room) -> Room:
    return replace(room, played=(), written_by=(), cheers=(), ended=None)


def abandon(room: Room) -> Room:
    """Back to the lobby, with nothing recorded."""
    return _cleared(_put_away(room))


def _put_away(room: Room) -> Room:
    players = tuple(player for player in room.players if not player.gone)
    room = replace(room, deadline=None, paused=None, picked_up=(), drafts={}, drafted_at={})
    return replace(room, game=None, players=players, dealt_in=0, notes={}, looking_back=())


def _finish(room: Room, game: Game, now: float) -> Change:
    names = [player.name for player in room.players]
    took_part = sorted({*game.players, *(result.board.writer for result in game.results)})
    number = room.record_rev + 1
    legend = Legend(
        number=number,
        date=f"{datetime.fromtimestamp(now, UTC):%Y-%m-%dT%H:%M:%SZ}",
        players=tuple(names[seat] for seat in took_part),
        decoys=room.settings.decoys,
        points=tuple(result.points for result in game.results),
        total=game.total,
        maximum=game.maximum,
        marks=room.marks,
    )
    recap = Recap(room.played)
    over = replace(_put_away(room), game=game, record_rev=number, last_legend=number, ended=legend)
    return Change(replace(over, ended_before=room.joined, score_closed=False), legend, recap)
