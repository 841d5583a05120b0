"""The house rule's clocks. Each runs only for somebody who can act."""

from msgspec.structs import replace

from fourleaf import rules
from fourleaf.rooms import commands, progress, roles, writing
from fourleaf.rooms.state import Change, Moment, Room
from fourleaf.rules import Game, Guessing, Refusal, Writing

RESTED = 20  # seconds: a draft that changed later than this may end in half a word
_SLACK = 5  # seconds by which the clocks of two servers may differ
_TO_LOOK_AGAIN = 10  # the least that is left of an attempt when a guesser comes back to it


def time_up(room: Room, moment: Moment) -> Change:
    """What a timer decides: to stop or start an attempt's clock, or that the time is up."""
    room = adjusted(room, moment)
    if room.deadline is None or moment.now < room.deadline:
        return Change(room)
    game = roles.require_game(room)
    if isinstance(game.phase, Writing):
        if _awaiting_a_device(room, game) - moment.away:
            return Change(replace(room, deadline=None))
        room = _hand_in_drafts(room, moment)
        game = roles.require_game(room)
    if room.deadline is not None and room.deadline <= moment.now:
        change = progress.advance(room, rules.play(game, None, rules.TimeUp()), moment.now)
    else:
        change = Change(room)  # the drafts completed the writing
    return change._replace(room=adjusted(change.room, moment))


def _longest(room: Room) -> int:
    guessing = room.game and isinstance(room.game.phase, Guessing)
    return room.settings.guessing_seconds if guessing else room.settings.writing_seconds


def _is_too_far(room: Room, now: float) -> bool:
    """The clock went back while no server held the room."""
    return room.deadline is not None and room.deadline - now > _longest(room) + _SLACK


def needs_adjusting(room: Room, away: frozenset[int], now: float) -> bool:
    if room.deadline is None and room.paused is None:
        return False
    if _is_too_far(room, now):
        return True
    game = room.game
    if game is None or not isinstance(game.phase, Guessing):
        return False
    return _is_seen(room, game, away) == (room.deadline is None)


def adjusted(room: Room, moment: Moment) -> Room:
    """An attempt's clock stands still while no guesser can see the board."""
    if not needs_adjusting(room, moment.away, moment.now):
        return room
    if _is_too_far(room, moment.now):
        return replace(room, deadline=moment.now + _longest(room))
    if room.deadline is None:
        return replace(room, deadline=moment.now + (room.paused or 0), paused=None)
    least = min(_TO_LOOK_AGAIN, room.settings.guessing_seconds)
    return replace(room, deadline=None, paused=max(room.deadline - moment.now, least))


def _is_seen(room: Room, game: Game, away: frozenset[int]) -> bool:
    away, writers = roles.not_awaited(room, away), game.writers
    return any(s not in away and writers.isdisjoint(room.on_one_device(s)) for s in game.guessers)


def pick_up(room: Room, seat: int, now: float) -> Room:
    """On a shared device, a writer's time starts when it reaches them."""
    game, seconds = roles.require_game(room), room.settings.writing_seconds
    if seat not in game.players:
        raise Refusal("not_playing")
    if not seconds or game.phase != Writing() or seat not in _awaiting_a_device(room, game):
        return room
    picked_up = (*room.picked_up, room.players[seat].id)
    return replace(room, picked_up=picked_up, deadline=now + seconds)


def _awaiting_a_device(room: Room, game: Game) -> set[int]:
    sharing = {seat for seat in game.writers if len(room.on_one_device(seat)) > 1}
    return {seat for seat in sharing if room.players[seat].id not in room.picked_up}


def _hand_in_drafts(room: Room, moment: Moment) -> Room:
    """Four allowed clues count even if nobody pressed Done, unless they are still being typed."""
    for seat, player in enumerate(room.players):
        if moment.now - room.drafted_at.get(player.id, 0) < RESTED:
            continue
        try:
            command = commands.Write(room.drafts.get(player.id, writing.BLANK), keep=True)
            room = writing.write(room, seat, command, moment.now).room
        except Refusal:
            continue
    return room
