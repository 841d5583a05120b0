"""People come and go."""

from msgspec.structs import replace

from fourleaf import rules
from fourleaf.rooms import progress, roles, user_text
from fourleaf.rooms.state import Change, Claim, Moment, Player, Room
from fourleaf.rules import MAX_PLAYERS, Refusal

MAX_CLAIMS = 6
_BOT_NAMES = ("Sprout", "Pixel", "Moss", "Widget", "Thistle", "Cog")
_FORGOTTEN_GAME = 24 * 3600


def join(room: Room, name: str, key: str) -> Room:
    if room.seat_for(key) is not None:
        return room  # the same request again, after a lost reply
    seated = [player for player in room.players if not player.gone]
    player = Player(room.joined, _free_name(room, name), key)
    if len(seated) >= MAX_PLAYERS:
        raise Refusal("room_full", limit=MAX_PLAYERS)
    host = room.host if any(other.id == room.host for other in seated) else player.id
    # Granting this key's claim as well would give one token two seats.
    claims = tuple(claim for claim in room.claims if claim.key != key)
    players = (*room.players, player)
    return replace(room, players=players, joined=room.joined + 1, host=host, claims=claims)


def add_bot(room: Room) -> Room:
    if len(room.players) >= MAX_PLAYERS:
        raise Refusal("room_full", limit=MAX_PLAYERS)
    taken = {user_text.name_key(player.name) for player in room.players}
    name = next(name for name in _BOT_NAMES if user_text.name_key(name) not in taken)
    bot = Player(room.joined, name, key="", bot=True)
    return replace(room, players=(*room.players, bot), joined=room.joined + 1)


def rename(room: Room, seat: int, name: str) -> Room:
    return _with(room, seat, replace(room.players[seat], name=_free_name(room, name, seat)))


def _free_name(room: Room, text: str, own_seat: int | None = None) -> str:
    name = user_text.name(text)
    for seat, player in enumerate(room.players):
        same = user_text.name_key(player.name) == user_text.name_key(name)
        if same and seat != own_seat and not player.gone:
            raise Refusal("name_taken", name=player.name, player=player.id)
    return name


def _with(room: Room, seat: int, player: Player) -> Room:
    return replace(room, players=(*room.players[:seat], player, *room.players[seat + 1 :]))


def unseat(room: Room, seat: int, moment: Moment) -> Change:
    """The player leaves the room, and their token stops working."""
    leaver = room.players[seat]
    people = (s for s, player in enumerate(room.players) if not (player.gone or player.bot))
    heirs = [(other in moment.away, other) for other in people if other != seat]
    room = replace(
        room,
        host=room.players[min(heirs)[1]].id if heirs and room.host == leaver.id else room.host,
        claims=tuple(claim for claim in room.claims if claim.player != leaver.id),
        receipts={id_: kept for id_, kept in room.receipts.items() if id_ != leaver.id},
    )
    if room.settings.first == leaver.id:
        room = replace(room, settings=replace(room.settings, first=None))
    if seat >= room.dealt_in:
        return Change(replace(room, players=(*room.players[:seat], *room.players[seat + 1 :])))
    return leave_game(_with(room, seat, replace(leaver, gone=True, key="")), seat, moment)


def drop(room: Room, by: int, seat: int, moment: Moment) -> Change:
    """The game goes on without a player who has gone. They keep their seat for the next one."""
    game = roles.require_game(room)
    if by not in game.players or seat not in game.players:
        raise Refusal("not_playing")
    if seat not in moment.away:
        raise Refusal("still_here", name=room.players[seat].name)
    return leave_game(room, seat, moment)


def leave_game(room: Room, seat: int, moment: Moment) -> Change:
    game = roles.require_game(room)
    if seat not in game.players:
        return Change(room)
    game = rules.play(game, seat, rules.Leave())
    # Bots don't play on by themselves.
    while game.players and room.bot_seats.issuperset(game.players) and game.phase != rules.Over():
        game = rules.play(game, game.players[0], rules.Leave())
    return progress.advance(room, game, moment.now)


def reorder(room: Room, ids: tuple[int, ...]) -> Room:
    if sorted(ids) != sorted(player.id for player in room.players):
        raise Refusal("bad_order")
    return replace(room, players=tuple(room.players[room.seat_of(id_)] for id_ in ids))


def claim(room: Room, player_id: int, key: str, moment: Moment) -> Room:
    """Ask for a seat whose token was lost."""
    seat = room.seat_of(player_id)
    if seat not in moment.away:
        raise Refusal("still_here", name=room.players[seat].name)
    deserted = len(moment.away | room.bot_seats) == len(room.players)
    if deserted and (not room.running or moment.now - room.updated > _FORGOTTEN_GAME):
        # There is no host to ask, and no cards to protect.
        return _hand_over(room, seat, key)
    taken = {other.number for other in room.claims}
    number = moment.rng.choice([n for n in range(1000, 10000) if n not in taken])
    return replace(room, claims=(*room.claims, Claim(player_id, key, number))[-MAX_CLAIMS:])


def answer_claim(room: Room, number: int, grant: bool) -> Room:
    asked = next((claim for claim in room.claims if claim.number == number), None)
    if asked is None:
        raise Refusal("no_such_claim")
    if grant:
        return _hand_over(room, room.seat_of(asked.player), asked.key)
    return replace(room, claims=tuple(claim for claim in room.claims if claim is not asked))


def _hand_over(room: Room, seat: int, key: str) -> Room:
    player = room.players[seat]
    claims = tuple(claim for claim in room.claims if claim.player != player.id)
    return replace(_with(room, seat, replace(player, key=key)), claims=claims)
