"""People come and go."""

from msgspec.structs import replace

from fourleaf import rules
from fourleaf.rooms import ownership, progress, roles, user_text
from fourleaf.rooms.state import Change, Moment, Player, Room
from fourleaf.rules import MAX_PLAYERS, Refusal

_BOT_NAMES = ("Sprout", "Pixel", "Moss", "Widget", "Thistle", "Cog")


def join(room: Room, name: str, key: str) -> Room:
    if room.seat_for(key) is not None:
        return room  # the same request again, after a lost reply
    seated = [player for player in room.players if not player.gone]
    player = Player(room.joined, _free_name(room, name), key)
    if room.settings.locked and ownership.has_owner(room):
        raise Refusal("room_locked")
    if len(seated) >= MAX_PLAYERS:
        raise Refusal("room_full", limit=MAX_PLAYERS)
    host = room.host if ownership.has_owner(room) else player.id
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
    return room.with_player(seat, replace(room.players[seat], name=_free_name(room, name, seat)))


def _free_name(room: Room, text: str, own_seat: int | None = None) -> str:
    name = user_text.name(text)
    for seat, player in enumerate(room.players):
        same = user_text.name_key(player.name) == user_text.name_key(name)
        if same and seat != own_seat and not player.gone:
            raise Refusal("name_taken", name=player.name, player=player.id)
    return name


def use_device(room: Room, seat: int, device: str) -> Room:
    player = room.players[seat]
    if player.device == device:
        return room
    return room.with_player(seat, replace(player, device=device))


def leave(room: Room, seat: int, moment: Moment) -> Change:
    player = room.players[seat]
    if player.id != room.host:
        return _unseat(room, seat, moment)
    if room.is_owner(moment.by):
        return _unseat(ownership.bequeath(room, moment.away), seat, moment)
    # They only borrowed the owner's seat, and give it back.
    others = tuple(key for key in player.other_keys if key != moment.by)
    return Change(room.with_player(seat, replace(player, other_keys=others)))


def remove(room: Room, by: int, seat: int, moment: Moment) -> Change:
    if seat == by:
        return leave(room, seat, moment)
    if (player := room.players[seat]).id == room.host:
        room = replace(room, absent_owner=replace(player, other_keys=()))
    return _unseat(room, seat, moment)


def _unseat(room: Room, seat: int, moment: Moment) -> Change:
    leaver = room.players[seat]
    room = replace(
        room,
        claims=tuple(claim for claim in room.claims if claim.player != leaver.id),
        receipts={id_: kept for id_, kept in room.receipts.items() if id_ != leaver.id},
        nudged={id_: at for id_, at in room.nudged.items() if id_ != leaver.id},
    )
    if room.settings.first == leaver.id:
        room = replace(room, settings=replace(room.settings, first=None))
    if seat >= room.dealt_in:
        return Change(replace(room, players=(*room.players[:seat], *room.players[seat + 1 :])))
    gone = Player(leaver.id, leaver.name, "", True, leaver.bot, left_before=room.joined)
    return leave_game(room.with_player(seat, gone), seat, moment)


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
