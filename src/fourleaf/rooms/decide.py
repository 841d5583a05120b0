"""From a room and a command to the next room, or a Refusal. Nothing here stores or sends."""

from typing import assert_never

from msgspec.structs import replace

from fourleaf import decks, rules
from fourleaf.rooms import box_scores, progress, roles, seats, user_text, words, writing
from fourleaf.rooms import commands as c
from fourleaf.rooms.settings import Configure
from fourleaf.rooms.state import Change, Line, Moment, Room
from fourleaf.rules import Guessing, Refusal

CHAT_LINES = 30


def decide(room: Room, seat: int, command: c.Command, moment: Moment) -> Change:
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
            return Change(writing.draft(room, seat, command))
        case c.Write():
            return writing.write(room, seat, command, moment.now)
        case c.Rewrite():
            return Change(writing.rewrite(room, seat))
        case c.Chat() | c.React():
            return Change(_say(room, seat, command))
        case c.Leave():
            return seats.unseat(room, seat, moment)
        case c.Rename(name=name):
            roles.require_unsilenced(room, seat, moment.away)
            return Change(seats.rename(room, seat, name))
        case c.Drop(player=player):
            roles.require_unsilenced(room, seat, moment.away)
            return seats.drop(room, seat, room.seat_of(player), moment)
        case c.AnswerClaim(number=number, grant=grant):
            # Even a Spectator may answer, or a guesser could be locked out for a whole board.
            if seat != roles.host_seat(room, moment.away):
                raise Refusal("not_host")
            return Change(seats.answer_claim(room, number, grant))
        case c.AddScore():
            roles.require_between_games(room)
            return box_scores.add(room, command, moment.now)
        case c.RemoveScore(number=number):
            roles.require_between_games(room)
            return box_scores.remove(room, number)
        case _:
            roles.require_host(room, seat, moment.away)
            return _as_host(room, command, moment)


def time_up(room: Room, moment: Moment) -> Change:
    """What a timer decides. It is no change unless the deadline still stands and has passed."""
    if room.deadline is None or moment.now < room.deadline:
        return Change(room)
    game = roles.require_game(room)
    if isinstance(game.phase, rules.Writing):
        room = writing.hand_in_drafts(room, moment)
        game = roles.require_game(room)
        if game.phase != rules.Writing():
            return Change(room)
    return progress.advance(room, rules.play(game, None, rules.TimeUp()), moment.now)


def _as_host(
    room: Room,
    command: Configure | c.Start | c.AddBot | c.Abandon | c.Remove | c.Reorder,
    moment: Moment,
) -> Change:
    if isinstance(command, c.Remove):
        return seats.unseat(room, room.seat_of(command.player), moment)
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
    decks.builtin(settings.deck)
    if settings.own_use != "off" and not room.words:
        raise Refusal("no_own_words")
    return replace(room, settings=settings)


def _as_move(
    game: rules.Game,
    command: c.Place | c.Turn | c.TakeBack | c.Agree | c.Check | c.Next | c.Begin,
) -> rules.Move:
    match command:
        case c.Place() | c.Turn() | c.TakeBack():
            # A move that was delayed on its way must not land on the next attempt or board.
            if isinstance(game.phase, Guessing) and command.round not in (None, game.phase.round):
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
