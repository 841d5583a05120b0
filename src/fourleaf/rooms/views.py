"""Builds each view up from what its viewer may know. Nothing is ever copied and scrubbed."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import UNSET, Struct, UnsetType
from msgspec.json import encode
from msgspec.structs import asdict, replace

from fourleaf.rooms import roles, words, writing
from fourleaf.rooms import view_types as v
from fourleaf.rooms.record import Legend, best_before
from fourleaf.rooms.state import Room
from fourleaf.rules import Game, Guessing, Over, Reveal, Slots, Writing

_PHASES: dict[type, v.PhaseName] = {
    Writing: "writing",
    Guessing: "guessing",
    Reveal: "reveal",
    Over: "over",
}
_RECENT = 3600  # after this many seconds, a returning group wants the lobby, not the last score
_NONE_RIGHT = (False,) * 4


class _Spread(Struct, gc=False):
    """The fields of a Table that change as its cards are moved."""

    rev: int
    turns: tuple[int, ...]
    slots: list[v.Laid | None]
    agreed: list[int]


class Views:
    """Every view of a room at one moment. The public part is encoded once for all of them."""

    __slots__ = ("_away", "_decider", "_fixed", "_host", "_public", "_room", "_seats")

    def __init__(
        self, room: Room, away: frozenset[int], now: float, legends: Sequence[Legend] = ()
    ) -> None:
        public = public_view(room, away, now, legends)
        self._room = room
        self._away = away
        self._host = public.host
        self._decider = public.table.decider if public.table else None
        self._seats: dict[int | None, bytes] = {}
        if room.game and isinstance(room.game.phase, Guessing):
            self._fixed = _all_but_spread(public)
            self._lay(room.game.rev, room.game.phase, now)
        else:
            self._public = encode(public)[1:]

    def follow(self, room: Room, away: frozenset[int], now: float) -> bool:
        """Move on to a later room, if it differs only in where the cards lie and who agrees.

        That is nearly every change, and it leaves the rest of each view as it is.
        """
        phase = _only_cards_moved(self._room, room)
        if not (phase and room.game and away == self._away):
            return False
        self._room = room
        self._lay(room.game.rev, phase, now)
        return True

    def _lay(self, rev: int, phase: Guessing, now: float) -> None:
        spread = encode(_Spread(rev, phase.turns, _slots(phase), sorted(phase.agreed)))
        left = _seconds_left(self._room, now)
        timer = b"" if left is UNSET else b',"seconds_left":' + encode(left)
        self._public = b"%b,%b%b}" % (self._fixed, spread[1:], timer)

    def for_seat(self, seat: int | None) -> bytes:
        if seat not in self._seats:
            self._seats[seat] = encode(self._seat_view(seat))[:-1] + b","
        return self._seats[seat] + self._public

    def _seat_view(self, seat: int | None) -> v.SeatView:
        if seat is None:
            return v.SeatView(None, [])
        room = self._room
        can = roles.allowed(room, seat, self._away, self._host, self._decider)
        view = v.SeatView(seat, can)
        if room.game and ("write" in can or isinstance(room.game.phase, Writing)):
            view.own = _own(room, room.game, seat)
        if room.claims and seat == self._host:
            view.claims = [v.ClaimView(claim.player, claim.number) for claim in room.claims]
        return view


def _all_but_spread(public: v.PublicView) -> bytes:
    """The public fields that a move leaves alone, ending inside the table's open braces."""
    assert public.table
    table = {k: x for k, x in asdict(public.table).items() if k not in _Spread.__struct_fields__}
    rest = replace(public, table=UNSET, seconds_left=UNSET)
    return b'%b,"table":%b' % (encode(rest)[1:-1], encode(table)[:-1])


def _only_cards_moved(before: Room, after: Room) -> Guessing | None:
    """The later table, if so. It lists what may differ, so a new field of Room is compared too."""
    old, new = before.game, after.game
    if not (old and new and isinstance(old.phase, Guessing) and isinstance(new.phase, Guessing)):
        return None
    # A round names one attempt at one board, and results change only between rounds.
    if (old.phase.round, old.players, old.waiting) != (new.phase.round, new.players, new.waiting):
        return None
    rest = replace(
        before, game=new, version=after.version, updated=after.updated, receipts=after.receipts
    )
    return new.phase if rest == after else None


def public_view(
    room: Room, away: frozenset[int], now: float, legends: Sequence[Legend]
) -> v.PublicView:
    game = room.game
    view = v.PublicView(
        room.code,
        _PHASES[type(game.phase)] if game else "lobby",
        _players(room, away),
        roles.host_seat(room, away),
        room.settings,
        room.chat,
        room.record_rev,
    )
    if not room.running:
        view.language, view.own_words = words.language(room), len(room.words)
        view.bots_can_play = words.bots_can_play(room)
    if game is None:
        return view
    view.points = [result.points for result in game.results]
    view.total, view.boards, view.maximum = sum(view.points), game.boards, game.maximum
    view.seconds_left = _seconds_left(room, now)
    match game.phase:
        case Guessing() as phase:
            view.table = guessing_table(game, phase, roles.not_awaited(room, away))
        case Reveal():
            view.table = _revealed_table(game, roles.not_awaited(room, away))
        case Over():
            view.legends = list(legends)
            view.ending = _ending(room, legends, now)
    return view


def _seconds_left(room: Room, now: float) -> float | UnsetType:
    return UNSET if room.deadline is None else round(max(0.0, room.deadline - now), 1)


def _players(room: Room, away: frozenset[int]) -> list[v.PlayerView]:
    game = room.running
    writers = game.writers if game else ()

    def status(seat: int) -> v.Status:
        if game is None:
            return "seated"
        if seat in game.players:
            return "writing" if seat in writers else "playing"
        return "gone" if room.players[seat].gone else "watching"

    return [
        v.PlayerView(player.id, player.name, seat not in away, status(seat), player.bot)
        for seat, player in enumerate(room.players)
    ]


def guessing_table(game: Game, phase: Guessing, away: frozenset[int]) -> v.Table:
    first, awaited = phase.first, game.awaited(away)
    return v.Table(
        rev=game.rev,
        round=phase.round,
        spectator=phase.board.writer,
        decider=awaited[0] if awaited else None,
        attempt=2 if first else 1,
        clues=phase.board.clues or (),
        cards=phase.board.cards,
        turns=phase.turns,
        slots=_slots(phase),
        attempts=(first,) if first else (),
        agreed=sorted(phase.agreed),
        awaited=awaited,
    )


def _revealed_table(game: Game, away: frozenset[int]) -> v.RevealedTable:
    result = game.results[-1]
    board, last = result.board, result.attempts[-1]
    return v.RevealedTable(
        rev=game.rev,
        round=game.rev,
        spectator=board.writer,
        decider=game.decider(away),
        attempt=len(result.attempts),
        clues=board.clues or (),
        cards=board.cards,
        turns=(0,) * len(board.cards),
        slots=_laid(last.layout, last.right),
        attempts=result.attempts,
        agreed=[],
        awaited=(),
        answer=board.answer,
        points=result.points,
    )


def _slots(phase: Guessing) -> list[v.Laid | None]:
    return _laid(phase.slots, phase.first.right if phase.first else _NONE_RIGHT)


def _laid(slots: Slots, right: Sequence[bool]) -> list[v.Laid | None]:
    marked = zip(slots, right, strict=True)
    return [v.Laid(p.card, p.turn, ok) if p else None for p, ok in marked]


def _ending(room: Room, legends: Sequence[Legend], now: float) -> v.Ending | UnsetType:
    for legend in reversed(legends):
        if legend.number == room.last_legend:
            age = now - datetime.fromisoformat(legend.date).timestamp()
            return v.Ending(legend, best_before(legend, legends), age < _RECENT)
    return UNSET


def _own(room: Room, game: Game, seat: int) -> v.Own | UnsetType:
    mine = [board for board in game.waiting if board.writer == seat]
    if not mine or seat not in game.players:
        return UNSET
    board = game.unwritten(seat) or mine[-1]
    clues = board.clues or room.drafts.get(room.players[seat].id, writing.BLANK)
    ruled = writing.rulings(room, board, clues)
    return v.Own(
        board=writing.board_number(game, seat, board),
        cards=board.lying,
        clues=clues,
        rulings=[v.RulingView(r.verdict, r.reason, dict(r.details)) for r in ruled],
        done=board.clues is not None,
    )
