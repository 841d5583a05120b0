"""Getting back into a seat whose token was lost, and letting a screen into a locked room."""

from typing import ClassVar

from fourleaf.rooms import guards
from fourleaf.rooms.command import Command, Sent
from fourleaf.rooms.members import tokens
from fourleaf.rooms.settings import Number
from fourleaf.rooms.state import Change, Claim, Moment, Room, Spell, Token
from fourleaf.rules import Refusal

MAX_CLAIMS = 6
WELCOME = 30 * 60
_GAME_LEFT = 60  # seconds without a change, before the seats of a deserted game can be borrowed


class AskToBeLetIn(Command, frozen=True):
    member: int | None  # None for a screen
    key: str

    def apply(self, room: Room, at: Moment) -> Change:
        if self.key in room.members.tokens:
            return Change(room)
        if self.member is not None:
            seat = room.seat_of(self.member)
            if seat not in at.away:
                raise Refusal("still_here", name=room.player_at(seat).name)
            if welcome := welcoming(room, at.now):
                return Change(_let_in(room, self.member, self.key, vouched=welcome.by_owner))
            deserted = len(at.away | room.bot_seats) == len(room.members.seats)
            settled = room.game is None or at.now - room.updated >= _GAME_LEFT
            if deserted and settled and not room.is_locked(at.now):  # there is nobody to ask
                return Change(_let_in(room, self.member, self.key, vouched=False))
        claims = room.members.claims
        if any(claim.key == self.key for claim in claims):
            return Change(room)
        number = at.rng.choice(sorted(set(range(1000, 10000)) - {c.number for c in claims}))
        claims = (*claims, Claim(self.member, self.key, number))[-MAX_CLAIMS:]
        return Change(room.with_members(claims=claims))


def welcoming(room: Room, now: float) -> Spell | None:
    welcome = room.members.welcome
    holds = welcome and welcome.until and 0 < welcome.until - now <= WELCOME
    return welcome if holds and room.game is None else None


class WelcomeBack(Sent, frozen=True):
    """The group has a new address, so everybody's browser is empty. One yes does for them all."""

    guards: ClassVar = guards.HOST_BETWEEN_GAMES

    def apply(self, room: Room, at: Moment) -> Change:
        for id_, key in {claim.member: claim.key for claim in room.members.claims}.items():
            room = room if id_ is None else _let_in(room, id_, key, vouched=at.by.owns)
        for seat, player in enumerate(room.players):
            if at.by.owns and player.lent and seat not in at.away:
                room = tokens.with_borrowers(room, player.id, "confirmed")
        return Change(room.with_members(welcome=Spell(at.by.owns, at.now + WELCOME)))


class AnswerClaim(Sent, frozen=True):
    number: Number
    grant: bool
    # Even a Spectator may answer, or a guesser could be locked out for a whole board.
    guards: ClassVar = (guards.host,)

    @staticmethod
    def is_useful(room: Room, at: Moment) -> bool:
        return bool(room.members.claims)

    def apply(self, room: Room, at: Moment) -> Change:
        claims = room.members.claims
        asked = next((claim for claim in claims if claim.number == self.number), None)
        if asked is None:
            raise Refusal("no_such_claim")
        room = room.with_members(claims=tuple(claim for claim in claims if claim is not asked))
        if not self.grant:
            return Change(room)
        if asked.member is None:
            return Change(tokens.with_token(room, asked.key, Token(None, "screen")))
        if at.by.owns and asked.member != room.members.owner:  # the lost tokens end
            room = tokens.without(room, asked.member, lambda *_: True)
        return Change(_let_in(room, asked.member, asked.key, vouched=at.by.owns))


def _let_in(room: Room, member: int, key: str, *, vouched: bool) -> Room:
    """Only the owner's word confirms a token, and never for the owner's own seat."""
    confirmed = vouched and member != room.members.owner
    claims = tuple(claim for claim in room.members.claims if claim.member != member)
    token = Token(member, "confirmed" if confirmed else "borrowed")
    return tokens.with_token(room.with_members(claims=claims), key, token)
