"""From a room and a command to the next room, or a Refusal. Nothing here stores or sends."""

from typing import assert_never

from msgspec.structs import replace

from fourleaf import decks, rules
from fourleaf.rooms import (
    box_scores,
    claims,
    ownership,
    pinboard,
    progress,
    reveals,
    roles,
    seats,
    stalls,
    timers,
    user_text,
    words,
    writing,
)
from fourleaf.rooms import commands as c
from fourleaf.rooms.settings import Configure
from fourleaf.rooms.state import Change, Line, Moment, Room
from fourleaf.rules import Guessing, Refusal

CHAT_LINES = 30


def decide(room: Room, seat: int, command: c.Command, moment: Moment) -> Change:
    if command.game not in (None, room.games):
        raise Refusal("stale")
    if isinstance(command, (c.Draft, c.Note, c.Point)):
        return _obey(room, seat, command, moment)  # typing must tell nobody anything
    # Any other command is a sign of life.
    player = room.players[seat].id
    if (awake := stalls.answered(room, player)) is not room:
        moment = moment._replace(away=moment.away - {seat})
    change = _obey(awake, seat, command, moment)
    if change.room is awake:
        return change if isinstance(command, c.Here) else Change(room)
    after = timers.adjusted(stalls.answered(change.room, player), moment)
    return change if after is change.room else change._replace(room=after)


def _obey(room: Room, seat: int, command: c.Command, moment: Moment) -> Change:
    match command:
        case c.Place() | c.Turn() | c.TakeBack() | c.Begin():
            game = roles.require_game(room)
            return progress.advance(
                room, rules.play(game, seat, _as_move(game, command)), moment.now
            )
        case c.Agree() | c.Check() | c.Next():
            game = roles.require_game(room)
            away = roles.not_awaited(room, moment.away)
            game = rules.play(game, seat, _as_move(game, command), away=away)
            return progress.advance(room, game, moment.now)
        case c.Point(card=card):
            _require_pointable(room, seat, card)
            return Change(room)
        case c.Draft():
            return Change(writing.draft(room, seat, command, moment.now))
        case c.Write():
            return writing.write(room, seat, command, moment.now)
        case c.Note():
            return Change(writing.note(room, seat, command))
        case c.Applaud():
            return reveals.applaud(room, seat, command)
        case c.LookBack(looking=looking):
            return Change(reveals.look_back(room, seat, looking))
        case c.Rewrite():
            return Change(writing.rewrite(room, seat))
        case c.Chat() | c.React():
            return Change(_say(room, seat, command))
        case c.Leave():
            return seats.leave(room, seat, moment)
        case c.UseDevice(device=device):
            return Change(seats.use_device(room, seat, device))
        case c.PickUp():
            return Change(timers.pick_up(room, seat, moment.now))
        case c.Nudge():
            return Change(stalls.nudge(room, seat, moment))
        case c.Here():
            return Change(room)
        case c.SitOut():
            roles.require_unsilenced(room, seat, moment.away)
            if seat not in roles.require_game(room).players:
                raise Refusal("not_playing")
            return seats.leave_game(room, seat, moment)
        case c.HandOn(player=player):
            roles.require_between_games(room)
            return Change(ownership.hand_on(room, moment.by, player))
        case c.Abandon() if room.running and roles.may_clear_away(room, moment.away, moment.now):
            return Change(progress.abandon(room))
        case Configure() if command.changes().keys() == {"locked"}:
            # At any time, and even by a Spectator: a nuisance does not wait for a reveal.
            roles.require_acting_host(room, seat, moment.away)
            return Change(_configure(room, command))
        case Configure() if command.changes().keys() == {"title"}:
            roles.require_host(room, seat, moment.away)
            return Change(_configure(room, command))
        case c.Call():
            roles.require_between_games(room)
            return Change(pinboard.call(room, seat, moment.now))
        case c.Rename(name=name):
            roles.require_unsilenced(room, seat, moment.away)
            return Change(seats.rename(room, seat, name))
        case c.Drop(player=player):
            roles.require_unsilenced(room, seat, moment.away)
            return seats.drop(room, seat, room.seat_of(player), moment)
        case c.AnswerClaim(number=number, grant=grant):
            # Even a Spectator may answer, or a guesser could be locked out for a whole board.
            roles.require_acting_host(room, seat, moment.away)
            return Change(claims.answer_claim(room, number, grant))
        case c.AddScore():
            roles.require_between_games(room)
            return box_scores.add(room, command, moment)
        case c.RemoveScore(number=number):
            roles.require_between_games(room)
            return box_scores.remove(room, number, moment.by)
        case _:
            roles.require_host(room, seat, moment.away)
            return _as_host(room, seat, command, moment)


def _as_host(
    room: Room,
    seat: int,
    command: Configure
    | c.Start
    | c.AddBot
    | c.Abandon
    | c.Remove
    | c.Reorder
    | c.ToLobby
    | c.WelcomeBack,
    moment: Moment,
) -> Change:
    if isinstance(command, c.Remove):
        return seats.remove(room, seat, room.seat_of(command.player), moment)
    if isinstance(command, c.Abandon):
        roles.require_game(room)
        return Change(progress.abandon(room))
    roles.require_between_games(room)
    match command:
        case c.Start():
            return progress.start(room, moment)
        case c.AddBot():
            words.require_fit_for_bots(room)
            return Change(seats.add_bot(room))
        case c.WelcomeBack():
            return Change(claims.welcome_back(room, moment.now))
        case c.ToLobby():
            return Change(room if room.score_closed else replace(room, score_closed=True))
        case c.Reorder(players=ids):
            return Change(seats.reorder(room, ids))
        case Configure():
            return Change(_configure(room, command))
        case _:
            assert_never(command)


def _configure(room: Room, command: Configure) -> Room:
    if isinstance(command.first, int):
        room.seat_of(command.first)
    settings = replace(room.settings, **command.changes())
    settings = replace(settings, title=user_text.title(settings.title))
    decks.builtin(settings.deck)
    if settings.own_use != "off" and not room.words:
        raise Refusal("no_own_words")
    return replace(
        room, settings=settings, welcome_until=0 if command.locked else room.welcome_until
    )


def _as_move(
    game: rules.Game,
    command: c.Place | c.Turn | c.TakeBack | c.Agree | c.Check | c.Next | c.Begin,
) -> rules.Move:
    match command:
        case c.Place() | c.Turn() | c.TakeBack():
            if isinstance(game.phase, Guessing) and _is_overtaken(game.phase, command):
                raise Refusal("stale")
            if isinstance(command, c.Place):
                return rules.Place(command.card, command.slot, command.turn)
            if isinstance(command, c.Turn):
                return rules.Turn(command.card, command.turn)
            return rules.TakeBack(command.card)
        case c.Agree():
            return rules.Agree(command.rev)
        case c.Check():
            return rules.Check(command.rev)
        case c.Next():
            return rules.Next(command.rev)
        case c.Begin():
            return rules.Begin()


def _is_overtaken(table: Guessing, move: c.Place | c.Turn | c.TakeBack) -> bool:
    """A delayed move must not land on another attempt, or undo what its maker never saw.

    Only the slots that it touches count, so that guessers can move cards at the same time.
    """
    if move.round not in (None, table.round):
        return True
    touched = (table.slot_of(move.card), move.slot if isinstance(move, c.Place) else None)
    seen = move.seen
    return seen is not None and any(s is not None and seen[s] != table.slots[s] for s in touched)


def _require_pointable(room: Room, seat: int, card: int | None) -> None:
    phase = roles.require_guesser(room, seat).phase
    if isinstance(phase, Guessing) and card is not None and card >= len(phase.turns):
        raise Refusal("no_such_card")


def _say(room: Room, seat: int, command: c.Chat | c.React) -> Room:
    roles.require_voice(room, seat)
    player = room.players[seat]
    text = command.emoji if isinstance(command, c.React) else user_text.chat(command.text)
    number = room.chat[-1].number + 1 if room.chat else 1
    line = Line(number, player.id, player.name, text, isinstance(command, c.React))
    return replace(room, chat=(*room.chat, line)[-CHAT_LINES:])
