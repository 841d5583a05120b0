"""Getting a seat back whose token was lost."""

from msgspec.structs import replace

from fourleaf.rooms.roles import FORGOTTEN_GAME
from fourleaf.rooms.state import Claim, Moment, Room
from fourleaf.rules import Refusal

MAX_CLAIMS = 6
MAX_OTHER_KEYS = 12
WELCOME = 30 * 60


def claim(room: Room, player_id: int, key: str, moment: Moment) -> Room:
    """Ask for a seat whose token was lost."""
    seat = room.seat_of(player_id)
    if seat not in moment.away:
        raise Refusal("still_here", name=room.players[seat].name)
    deserted = len(moment.away | room.bot_seats) == len(room.players)
    no_cards = not room.running or moment.now - room.updated > FORGOTTEN_GAME
    if is_welcoming(room, moment.now) or (deserted and no_cards and not room.settings.locked):
        return _seat(room, seat, key, vouched=False)  # no host to ask, and no cards to protect
    taken = {other.number for other in room.claims}
    number = moment.rng.choice([n for n in range(1000, 10000) if n not in taken])
    return replace(room, claims=(*room.claims, Claim(player_id, key, number))[-MAX_CLAIMS:])


def is_welcoming(room: Room, now: float) -> bool:
    return not room.running and 0 < room.welcome_until - now <= WELCOME


def welcome_back(room: Room, now: float) -> Room:
    """The group has a new address, so everybody's browser is empty. One yes does for them all."""
    for asked in {claim.player: claim for claim in room.claims}.values():
        room = _seat(room, room.seat_of(asked.player), asked.key, vouched=False)
    return replace(room, welcome_until=now + WELCOME)


def answer_claim(room: Room, number: int, grant: bool) -> Room:
    asked = next((claim for claim in room.claims if claim.number == number), None)
    if asked is None:
        raise Refusal("no_such_claim")
    if grant:
        return _seat(room, room.seat_of(asked.player), asked.key, vouched=True)
    return replace(room, claims=tuple(claim for claim in room.claims if claim is not asked))


def _seat(room: Room, seat: int, key: str, *, vouched: bool) -> Room:
    """The earlier tokens end only if a host has vouched for the claimant, and the owner's never."""
    player = room.players[seat]
    if vouched and player.id != room.host:
        player = replace(player, key=key, other_keys=())
    else:
        player = replace(player, other_keys=(*player.other_keys, key)[-MAX_OTHER_KEYS:])
    claims = tuple(claim for claim in room.claims if claim.player != player.id)
    return replace(room.with_player(seat, player), claims=claims)
