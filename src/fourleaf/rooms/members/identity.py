"""Who is calling. `identify` is the one way from a token to a member, and it writes nothing."""

from fourleaf.rooms.state import Caller, Member, Room
from fourleaf.rules import Refusal


def identify(room: Room, key: str | None) -> Caller | None:
    members = room.members
    token = members.tokens.get(key or "")
    if key is None or token is None or token.member is None:
        return None
    confirmed = token.proof in ("confirmed", "owner_link")
    if not confirmed and token.proof != "borrowed":
        return None
    member = members.by_id[token.member]
    seat = members.seats.index(member.id) if member.standing == "seated" else None
    return Caller(key, member, seat, confirmed, confirmed and member.id == members.owner)


def as_member(room: Room, seat: int) -> Caller:
    """For a bot, or a timer that hands in somebody's draft."""
    return Caller("", room.player_at(seat), seat, confirmed=False, owns=False)


def seated(room: Room, key: str | None) -> Caller:
    """The caller, who must have a seat."""
    caller = identify(room, key)
    if caller is None or caller.seat is None:
        raise no_seat(room, key)
    return caller


def of_the_group(room: Room, key: str | None) -> Caller:
    """The caller, who must have a seat or have lost it to a stand-in, or be the owner."""
    caller = identify(room, key)
    if caller is None or not belongs(room, caller.member):
        raise no_seat(room, key)
    return caller


def belongs(room: Room, member: Member) -> bool:
    return member.standing in ("seated", "removed") or member.id == room.members.owner


def no_seat(room: Room, key: str | None) -> Refusal:
    """The refusal for a token that opens no seat. Its `why` lets a page say what happened."""
    if _is_asking(room, key):
        return Refusal("claim_pending")
    token = room.members.tokens.get(key or "")
    if token is None or token.member is None:
        return Refusal("bad_token")
    member = room.members.by_id[token.member]
    why = token.proof if token.proof in ("ended", "moving") else member.standing
    return Refusal("bad_token", why=why, name=member.name)


def require_admitted(room: Room, key: str | None, now: float) -> None:
    """A locked room shows itself only to its members, and to a screen that one of them let in."""
    if not room.is_locked(now):
        return
    caller, token = identify(room, key), room.members.tokens.get(key or "")
    if not (caller.member.standing != "barred" if caller else token and token.proof == "screen"):
        raise Refusal("claim_pending" if _is_asking(room, key) else "room_locked")


def _is_asking(room: Room, key: str | None) -> bool:
    return any(claim.key == key for claim in room.members.claims)
