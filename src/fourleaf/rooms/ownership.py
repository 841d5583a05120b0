"""Whose room it is. Acting as host gets a game going; only the owner can destroy anything."""

from msgspec.structs import replace

from fourleaf.rooms import user_text
from fourleaf.rooms.state import Player, Room
from fourleaf.rules import Refusal

MAX_OWNER_KEYS = 12


def require_owner(room: Room, key: str, *, or_else: str = "") -> None:
    """`or_else` is the key that made the thing in question, and so may unmake it."""
    if not (room.is_owner(key) or (key and key == or_else)):
        raise Refusal("not_owner")


def hand_on(room: Room, key: str, player_id: int) -> Room:
    require_owner(room, key)
    heir = room.players[room.seat_of(player_id)]
    if heir.bot:
        raise Refusal("no_such_seat")
    if heir.id == room.host:
        return room
    # The heir may be playing with the token of a seat that they took back.
    return replace(room, host=heir.id, owner_keys=heir.other_keys[-1:])


def bequeath(room: Room, away: frozenset[int]) -> Room:
    """The owner is leaving. With nobody else about, the room goes to whoever next sits down."""
    heirs = [
        (seat in away, seat)
        for seat, player in enumerate(room.players)
        if not (player.gone or player.bot or player.id == room.host)
    ]
    return replace(room, host=room.players[min(heirs)[1]].id if heirs else room.host, owner_keys=())


def has_owner(room: Room) -> bool:
    return bool(room.absent_owner) or any(p.id == room.host and not p.gone for p in room.players)


def come_back(room: Room, key: str) -> Room:
    """An owner who was taken off the table sits down again, even as a seventh or past a lock."""
    owner = room.absent_owner
    if owner is None or not room.is_owner(key):
        return room
    taken = {user_text.name_key(player.name) for player in room.players if not player.gone}
    names = (owner.name, *(f"{owner.name[: user_text.MAX_NAME - 2]} {n}" for n in range(2, 9)))
    name = next(name for name in names if user_text.name_key(name) not in taken)
    return replace(room, players=(*room.players, replace(owner, name=name)), absent_owner=None)


def with_owner_key(room: Room, key: str) -> Room:
    """One more proof of ownership, from whoever runs the server."""
    if not has_owner(room):
        owner = Player(room.joined, "Owner", key)
        return replace(room, absent_owner=owner, host=owner.id, joined=room.joined + 1)
    return replace(room, owner_keys=(*room.owner_keys, key)[-MAX_OWNER_KEYS:])
