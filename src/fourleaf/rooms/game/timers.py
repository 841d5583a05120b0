"""The house rule's clocks. Each runs only while those whom it binds can play."""

from typing import ClassVar

from fourleaf import rules
from fourleaf.rooms import guards
from fourleaf.rooms.command import Command, Sent
from fourleaf.rooms.game import crowd, flow, writing
from fourleaf.rooms.game.waiting import not_awaited
from fourleaf.rooms.members.identity import as_member
from fourleaf.rooms.state import Change, Event, Moment, Room
from fourleaf.rules import Refusal, Writing
from fourleaf.rules.internal import crowd_rules

RESTED = 20  # seconds: a draft that changed later than this may end in half a word
_SLACK = 5  # seconds by which the clocks of two servers may differ
_TO_LOOK_AGAIN = 10  # the least that is left when a player comes back to a clock


class Tick(Command, frozen=True):
    """The server looks at the clock: to stop it, to start it, or to say that the time is up."""

    def apply(self, room: Room, at: Moment) -> Change:
        room = adjusted(room, at)
        game = room.game
        if game is None or game.deadline is None or at.now < game.deadline:
            return Change(room)
        if room.guessing:
            return _time_up(room, at).after(Event("attempt_over"))
        handed_in = _hand_in_drafts(room, at)
        room = handed_in.room
        if room.playing.play.phase != Writing():
            return handed_in.after(Event("writing_over"))
        if room.is_crowd and not writing.is_guessable(room):  # the host begins, once there is one
            return Change(room.with_game(deadline=None), (Event("nothing_written"),))
        if _awaiting_a_device(room) - at.away:  # the others' time starts when it reaches them
            return Change(room.with_game(deadline=None), (Event("time_to_pass"),))
        change = _time_up(room, at)
        return change.after(Event("writing_over" if change.room.guessing else "nothing_written"))


class StopClock(Command, frozen=True):
    """No time passes while no server holds the room. `since` is when the last one let go."""

    since: float

    def apply(self, room: Room, at: Moment) -> Change:
        if room.game is None or room.game.deadline is None:
            return Change(room)
        return Change(_paused(room, self.since))


def _time_up(room: Room, at: Moment) -> Change:
    play = room.playing.play
    if not room.is_crowd:
        return flow.advance(room, rules.play(play, None, rules.TimeUp()), at.now)
    if room.guessing:
        return crowd.close(room, at)
    return flow.advance(room, crowd_rules.begin(play), at.now)


def _longest(room: Room) -> int:
    return room.settings.guessing_seconds if room.guessing else room.settings.writing_seconds


def _paused(room: Room, since: float) -> Room:
    left = max((room.playing.deadline or 0) - since, _TO_LOOK_AGAIN)
    return room.with_game(deadline=None, paused=min(left, _longest(room)))


def needs_adjusting(room: Room, away: frozenset[int], now: float) -> bool:
    game = room.game
    if game is None or (game.deadline is None and game.paused is None):
        return False
    if game.deadline is not None and game.deadline - now > _longest(room) + _SLACK:
        return True  # another server's clock is ahead
    if room.guessing:
        return _is_seen(room, away) == (game.deadline is None)
    return game.deadline is None and not away.issuperset(game.play.players)


def adjusted(room: Room, at: Moment) -> Room:
    """An attempt's clock stands still while no guesser can see the board."""
    if not needs_adjusting(room, at.away, at.now):
        return room
    game = room.playing
    if game.deadline is None:
        return room.with_game(deadline=at.now + (game.paused or 0), paused=None)
    return adjusted(_paused(room, at.now), at)


def _is_seen(room: Room, away: frozenset[int]) -> bool:
    play, away = room.playing.play, not_awaited(room, away)
    writers = play.writers
    return any(s not in away and writers.isdisjoint(room.on_one_device(s)) for s in play.guessers)


def binds(room: Room, seat: int) -> bool:
    """Whether the clock that is running, if any, is this seat's."""
    play = room.playing.play
    if room.is_crowd and room.guessing:
        is_solver = seat in play.players and seat != play.spectator
        return is_solver and crowd.solving(room, room.members.seats[seat]).may_try
    if room.guessing:
        return seat in play.guessers and seat not in play.writers
    return seat in play.writers and seat not in _awaiting_a_device(room)


class PickUp(Sent, frozen=True):
    """On a shared device, a writer's time starts when it reaches them."""

    guards: ClassVar = (guards.playing,)

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        timed = room.settings.writing_seconds and room.playing.play.phase == Writing()
        return bool(timed) and at.seat in _awaiting_a_device(room)

    def apply(self, room: Room, at: Moment) -> Change:
        if not self.is_useful(room, at):
            return Change(room)
        picked_up, deadline = (*room.playing.picked_up, at.seat), at.now + _longest(room)
        return Change(room.with_game(picked_up=picked_up, deadline=deadline, paused=None))


def _awaiting_a_device(room: Room) -> set[int]:
    if room.is_crowd:
        return set()
    game = room.playing
    devices = [player.device for player in room.players if player.device]
    sharing = {seat for seat in game.play.writers if devices.count(room.player_at(seat).device) > 1}
    return sharing.difference(game.picked_up)


def _hand_in_drafts(room: Room, at: Moment) -> Change:
    """Four allowed clues count even if nobody pressed Done, unless they are still being typed."""
    change = Change(room)
    for seat in sorted(room.playing.play.writers):
        board = room.playing.play.unwritten(seat)
        sheet = room.playing.sheet(board) if board else None
        if sheet and at.now - sheet.drafted_at >= RESTED:
            try:
                as_writer = at.but(caller=as_member(room, seat))
                change = writing.Write(sheet.draft, keep=True).apply(change.room, as_writer)
            except Refusal:
                continue
    return change
