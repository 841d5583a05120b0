"""People sit down and get up. Giving up a seat does not give up the membership."""

import dataclasses
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from fourleaf.rooms import guards, rudeness, user_text, words
from fourleaf.rooms.command import Command, Sent
from fourleaf.rooms.game import flow
from fourleaf.rooms.guards import Guard
from fourleaf.rooms.members import tokens
from fourleaf.rooms.members.identity import identify
from fourleaf.rooms.settings import MAX_AT_A_TABLE, MAX_IN_A_CROWD, Number
from fourleaf.rooms.state import Change, Event, Member, Moment, Role, Room, Standing, Token
from fourleaf.rules import Refusal

MAX_MEMBERS = 1000
_BOT_NAMES = ("Sprout", "Pixel", "Moss", "Widget", "Thistle", "Cog")


def seated(room: Room) -> list[Member]:
    return [player for player in room.players if player.standing == "seated"]


def capacity(room: Room) -> int:
    if not room.is_crowd:
        return MAX_AT_A_TABLE
    return MAX_IN_A_CROWD + any(player.role == "presenter" for player in seated(room))


class SitDown(Command, frozen=True):
    """With a new token, a new member. With a member's token, that same member."""

    name: str | None
    key: str

    def apply(self, room: Room, at: Moment) -> Change:
        caller, members = identify(room, self.key), room.members
        if caller and caller.seat is not None:
            return Change(room)  # the same request again, after a lost reply
        if caller is None and self.key in members.tokens:
            raise Refusal("bad_token")
        member = caller.member if caller else Member(members.next_id, "")
        if caller is None or (self.name is not None and caller.confirmed):
            member = member.but(name=_free_name(room, self.name or "", member.id))
        is_shut_out = member.standing == "barred" if caller else members.owner is not None
        if room.is_locked(at.now) and is_shut_out:
            raise Refusal("room_locked")
        if not (caller and caller.owns):  # the owner sits down even at a full table
            _require_space(room)
        if caller:
            return _seat(room, member)
        # Granting this key's claim as well would give one token two seats.
        claims = tuple(claim for claim in members.claims if claim.key != self.key)
        owner = member.id if members.owner is None else members.owner
        room = _with_space_for_a_member(room).with_member(member)
        room = room.with_members(next_id=member.id + 1, owner=owner, claims=claims)
        return _seat(tokens.with_token(room, self.key, Token(member.id)), member)


class Arrive(Command, frozen=True):
    """A member opens the room. That ends any borrowing, and seats an owner who was removed."""

    @staticmethod
    def is_needed(room: Room, key: str) -> bool:
        caller = identify(room, key)
        if caller is None or not caller.confirmed:
            return False
        return caller.member.lent or (caller.owns and caller.member.standing == "removed")

    def apply(self, room: Room, at: Moment) -> Change:
        back = tokens.reclaim(room, at.by)
        if at.by.owns and at.by.member.standing == "removed":
            return _seat(back.room, back.room.members.by_id[at.by.member.id]).after(*back.events)
        return back


def _require_space(room: Room) -> None:
    if len(seated(room)) >= capacity(room):
        raise Refusal("room_full", limit=capacity(room))


def _with_space_for_a_member(room: Room) -> Room:
    """Past the limit, the room forgets a visitor who has gone and has nothing to their name."""
    members = room.members
    if len(members.by_id) < MAX_MEMBERS:
        return room
    for id_, member in members.by_id.items():
        if not (member.took_part or id_ in members.seats or id_ == members.owner):
            return _forget(room, id_)
    raise Refusal("room_full", limit=MAX_MEMBERS)


def _forget(room: Room, id_: int) -> Room:
    room = tokens.without(room, id_, lambda *_: True)
    by_id = {other: member for other, member in room.members.by_id.items() if other != id_}
    receipts = {other: kept for other, kept in room.receipts.items() if other != id_}
    return room.with_members(by_id=by_id).but(receipts=receipts)


def _seat(room: Room, member: Member) -> Change:
    """Whoever left during this game gets their old place. A name that is taken gets a number."""
    taken = {user_text.name_key(player.name) for player in seated(room)}
    numbered = (f"{member.name[: user_text.MAX_NAME - 4]} {n}" for n in range(2, len(taken) + 3))
    name = next(n for n in (member.name, *numbered) if user_text.name_key(n) not in taken)
    room = room.with_member(member.but(name=name, standing="seated"))
    if member.id not in room.members.seats:
        room = room.with_members(seats=(*room.members.seats, member.id))
    elif room.game:
        room = room.with_game(gone={k: v for k, v in room.game.gone.items() if k != member.id})
    if room.game and room.is_crowd and member.role != "presenter":  # a latecomer solves at once
        play = room.game.play
        players = tuple(sorted({*play.players, room.seat_of(member.id)}))
        room = room.with_game(play=dataclasses.replace(play, players=players))
    return Change(room, () if member.bot else (Event("joined", member.id),))


def _free_name(room: Room, text: str, own_id: int) -> str:
    name = user_text.name(text)
    rudeness.require_polite_name(room, name)
    key = user_text.name_key(name)
    for player in seated(room):
        if player.id != own_id and user_text.name_key(player.name) == key:
            raise Refusal("name_taken", name=player.name, player=player.id)
    return name


class AddBot(Sent, frozen=True):
    players: Number | None = None  # how many its sender saw at the table
    guards: ClassVar = (*guards.HOST_BETWEEN_GAMES, guards.at_a_table)

    def apply(self, room: Room, at: Moment) -> Change:
        if self.players not in (None, len(room.members.seats)):
            raise Refusal("stale")
        words.require_fit_for_bots(room)
        _require_space(room)
        taken = {user_text.name_key(player.name) for player in room.players}
        name = next((n for n in _BOT_NAMES if user_text.name_key(n) not in taken), _BOT_NAMES[0])
        bot = Member(room.members.next_id, name, bot=True)
        return _seat(room.with_members(next_id=bot.id + 1), bot)


def _subject(room: Room, at: Moment, player: int | None, *for_another: Guard) -> Member:
    """The caller or, if these guards let them through, the person whom they name."""
    if player is None or player == at.by.member.id:
        return at.by.member
    guards.require(room, at, *for_another)
    if (member := room.player_at(room.seat_of(player))).bot:
        raise Refusal("no_such_seat")
    return member


class TakePart(Sent, frozen=True):
    role: Role
    player: Number | None = None  # somebody else, for whom the host chooses
    guards: ClassVar = (guards.between_games,)

    def apply(self, room: Room, at: Moment) -> Change:
        member = _subject(room, at, self.player, guards.in_charge)
        return Change(room.with_member(member.but(role=self.role)))


class Rename(Sent, frozen=True):
    name: str
    player: Number | None = None  # somebody else, whom a crowd's host renames
    guards: ClassVar = (guards.unsilenced, guards.confirmed)

    def apply(self, room: Room, at: Moment) -> Change:
        member = _subject(room, at, self.player, guards.in_charge, guards.in_a_crowd)
        return Change(room.with_member(member.but(name=_free_name(room, self.name, member.id))))


class UseDevice(Sent, frozen=True):
    device: Annotated[str, Meta(pattern=r"^[0-9a-f]{8,32}\Z")]

    def apply(self, room: Room, at: Moment) -> Change:
        return Change(room.with_member(at.by.member.but(device=self.device)))


class Reorder(Sent, frozen=True):
    players: Annotated[tuple[Number, ...], Meta(max_length=201)]
    guards: ClassVar = guards.HOST_BETWEEN_GAMES

    def apply(self, room: Room, at: Moment) -> Change:
        if sorted(self.players) != sorted(room.members.seats):
            raise Refusal("bad_order")
        same = self.players == room.members.seats
        return Change(room if same else room.with_members(seats=self.players))


class Leave(Sent, frozen=True):
    def apply(self, room: Room, at: Moment) -> Change:
        if not at.by.confirmed:  # a borrower only gives the seat back
            return Change(tokens.without(room, at.by.member.id, lambda key, _: key == at.by.key))
        return _unseat(room, at.seat, "left", at).after(at.did("left"))


class Remove(Sent, frozen=True):
    player: Number
    guards: ClassVar = (guards.in_charge, guards.unsilenced)

    def apply(self, room: Room, at: Moment) -> Change:
        seat = room.seat_of(self.player)
        if seat == at.seat:
            return Leave().apply(room, at)
        change = _unseat(room, seat, "barred" if at.by.owns else "removed", at)
        return change if room.player_at(seat).bot else change.after(at.did("removed", self.player))


def _unseat(room: Room, seat: int, standing: Standing, at: Moment) -> Change:
    members, leaver = room.members, room.player_at(seat)
    room = room.with_member(leaver.but(standing=standing, device="")).with_members(
        claims=tuple(claim for claim in members.claims if claim.member != leaver.id),
        nudged={id_: when for id_, when in members.nudged.items() if id_ != leaver.id},
    )
    if room.settings.first == leaver.id:
        room = room.but(settings=replace(room.settings, first=None))
    # A player's place stays until the game's end, so that none shifts.
    if room.game and (seat < room.game.dealt_in or room.is_crowd):
        gone = {**room.game.gone, leaver.id: members.next_id}
        return flow.leave_game(room.with_game(gone=gone), seat, at)
    room = room.with_members(seats=(*members.seats[:seat], *members.seats[seat + 1 :]))
    return Change(_forget(room, leaver.id) if leaver.bot else room)
