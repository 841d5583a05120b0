"""Tokens that are given out and taken back, and whose room it is."""

from collections.abc import Callable
from typing import ClassVar, Literal

from fourleaf.rooms import guards
from fourleaf.rooms.command import Command, Sent
from fourleaf.rooms.settings import Number
from fourleaf.rooms.state import Caller, Change, Event, Member, Moment, Room, Token
from fourleaf.rules import Refusal

MAX_TOKENS = 12  # of each kind for a member, beside their first
MOVE_LASTS = 10 * 60


def with_token(room: Room, key: str, token: Token) -> Room:
    """Past the limit, the oldest of its own kind goes: a borrowed one displaces no other."""
    tokens = {**room.members.tokens, key: token}
    alike = [k for k, t in tokens.items() if (t.member, t.proof) == (token.member, token.proof)]
    for old in alike[1:-MAX_TOKENS]:
        del tokens[old]
    return _with_tokens(room, tokens, token.member)


def without(room: Room, member: int, goes: Callable[[str, Token], bool]) -> Room:
    """Ends some of a member's tokens."""
    tokens = {k: t for k, t in room.members.tokens.items() if t.member != member or not goes(k, t)}
    return _with_tokens(room, tokens, member)


def _without_links(room: Room, owner: Caller) -> Room:
    """Ends the owner's links, but for one that they are using."""
    return without(room, owner.member.id, lambda k, t: t.proof == "owner_link" and k != owner.key)


def with_borrowers(room: Room, member: int, proof: Literal["confirmed", "ended"]) -> Room:
    """Confirms or ends every token that has borrowed a member's seat."""
    for key, token in room.members.tokens.items():
        if token.member == member and token.proof == "borrowed":
            room = with_token(room, key, Token(member, proof))
    return room


def _with_tokens(room: Room, tokens: dict[str, Token], id_: int | None) -> Room:
    room = room.with_members(tokens=tokens)
    if id_ is None:
        return room
    lent = any(token.member == id_ and token.proof == "borrowed" for token in tokens.values())
    return room.with_member(room.members.by_id[id_].but(lent=lent))


def reclaim(room: Room, caller: Caller) -> Change:
    """Borrowed tokens end when their member is here on a confirmed one. Both are told."""
    member = caller.member
    if not (caller.confirmed and member.lent):
        return Change(room)
    room = with_borrowers(room.with_member(member.but(device="")), member.id, "ended")
    return Change(room, (Event("seat_used", who=member.id, private=True),))


Purpose = Literal["move", "owner_link", "screen", "only"]


class Issue(Command, frozen=True):
    """A confirmed token makes a new one.

    `move` is for a link to another device, which works once and not for long. `owner_link` replaces
    the owner's saved link. `only` takes the place of every token of the member's but that link.
    """

    purpose: Purpose
    key: str
    guards: ClassVar = (guards.confirmed,)

    def apply(self, room: Room, at: Moment) -> Change:
        id_ = at.by.member.id
        if self.key in room.members.tokens:
            return Change(room)  # the same request again, after a lost reply
        match self.purpose:
            case "screen":
                token = Token(None, "screen")
            case "move":
                room = without(room, id_, lambda _, old: old.proof == "moving")
                token = Token(id_, "moving", at.now + MOVE_LASTS)
            case "only":
                room = without(room, id_, lambda _, old: old.proof != "owner_link")
                token = Token(id_)
            case "owner_link":
                if not at.by.owns:
                    raise Refusal("not_owner")
                room = _without_links(room, at.by)
                if room.members.tokens[at.by.key].proof == "owner_link":
                    raise Refusal("link_in_use")
                token = Token(id_, "owner_link")
        return Change(with_token(room, self.key, token))


class Redeem(Command, frozen=True):
    """Trades a link's token for one of the device's own. A link for moving is then spent."""

    link: str
    key: str

    def apply(self, room: Room, at: Moment) -> Change:
        link = room.members.tokens.get(self.link)
        if self.key in room.members.tokens:
            return Change(room)  # the same request again, after a lost reply
        fresh = link and (link.proof == "owner_link" or 0 < link.until - at.now <= MOVE_LASTS)
        if link is None or link.member is None or not fresh:
            raise Refusal("link_spent")
        room = without(room, link.member, lambda _, old: old.proof == "moving" and old is link)
        return Change(with_token(room, self.key, Token(link.member)))


class LetOwnerIn(Command, frozen=True):
    """Whoever runs the server gives the owner one more token."""

    key: str

    def apply(self, room: Room, at: Moment) -> Change:
        members = room.members
        if members.owner is None:
            owner = Member(members.next_id, "Owner", "removed")
            room = room.with_members(owner=owner.id, next_id=owner.id + 1)
        elif (owner := members.by_id[members.owner]).standing == "left":
            owner = owner.but(standing="removed")  # so that they sit down on arriving
        return Change(with_token(room.with_member(owner), self.key, Token(owner.id)))


class HandOn(Sent, frozen=True):
    """The one way in which a room changes hands."""

    player: Number
    guards: ClassVar = (guards.between_games, guards.owner)

    def apply(self, room: Room, at: Moment) -> Change:
        seat, old = room.seat_of(self.player), at.by.member.id
        heir = room.player_at(seat)
        if heir.bot:
            raise Refusal("no_such_seat")
        if heir.id == old:
            return Change(room)
        own = [t for t in room.members.tokens.values() if t == Token(heir.id)]
        if not own or (heir.lent and seat not in at.away):
            raise Refusal("heir_unconfirmed", name=heir.name)  # it would go to a lost token
        room = _without_links(room, at.by)
        room = with_token(room, at.by.key, Token(old))
        words = room.words.but(by=None) if room.words.by == old else room.words
        told = Event("handed_on", old, heir.id, private=True)
        return Change(room.with_members(owner=heir.id).but(words=words), (told,))
