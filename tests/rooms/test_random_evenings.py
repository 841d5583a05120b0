"""Random commands from random seats, while people come and go and the clock runs."""

from contextlib import suppress
from functools import cache
from itertools import pairwise
from random import Random

from msgspec.json import decode, encode
from msgspec.structs import replace

from fourleaf.rooms import receipts
from fourleaf.rooms.decide import TABLE, decide
from fourleaf.rooms.game import waiting
from fourleaf.rooms.members.identity import identify
from fourleaf.rooms.record.legends import NO_RECORD
from fourleaf.rooms.views.encoded import Views
from fourleaf.rooms.views.public import public_view
from fourleaf.rules import Refusal
from fourleaf.storage import room_format
from tests.support.client import CLUES, NAMES, Refused
from tests.support.local import LocalPlayer, command, local_table

KINDS = list(TABLE)
NOBODY = frozenset()
CROWDS_OWN = {"try", "close", "pick", "skip", "finish"}  # test_random_crowds.py reaches these
WEIGHTS = dict.fromkeys(KINDS, 1) | {"leave": 0.1, "remove": 0.2, "abandon": 0.1, "add_bot": 0.1}
WEIGHTS |= {"sit_out": 0.1, "use_device": 1}
WEIGHTS |= dict.fromkeys(["start", "write", "agree", "check", "next"], 8) | {"place": 25}
# The refusals that say "not you" or "not now", whatever the command's fields hold.
ROLE_CODES = {
    "already_written",
    "game_running",
    "chat_off",
    "locked_in",
    "no_swap",
    "not_in_a_crowd",
    "only_in_a_crowd",
    "not_decider",
    "not_host",
    "borrowed_seat",
    "nothing_to_guess",
    "not_playing",
    "not_written",
    "quiet_while_writing",
    "spectator_silent",
    "wrong_phase",
}


def some_layout(view, rng):
    """One that keeps the cards that a solver had right."""
    kept = {}
    for attempt in view.get("yours", {}).get("attempts", ()):
        kept = {slot: p for slot, p in enumerate(attempt["layout"]) if attempt["right"][slot]}
    spare = [
        card for card in rng.sample(range(5), 5) if all(p["card"] != card for p in kept.values())
    ]
    return [kept.get(slot) or {"card": spare.pop(), "turn": rng.randrange(4)} for slot in range(4)]


def fields_for(table, view, rng):
    """Likely fields for every kind of command."""
    room, shown = table.room, view.get("table", {})
    ids = [player.id for player in room.players]
    gaps = [slot for slot, laid in enumerate(shown.get("slots", ())) if not laid]
    card = {"card": rng.randrange(6)}
    turn = {**card, "turn": rng.randrange(4)}
    rev = {"rev": shown.get("rev", 0)}
    round_ = {"round": shown.get("round", 0)}
    in_game = [ids[seat] for seat in room.game.play.players] if room.game else ids
    return {kind: {} for kind in KINDS} | {
        "configure": {
            "decoys": rng.randint(1, 2),
            "first": rng.choice([None, *ids]),
            "writing_seconds": rng.choice([0, 60]),
            "guessing_seconds": rng.choice([0, 60]),
            "boards": rng.choice([0, 0, 2]),
            "swap": rng.random() < 0.7,
        },
        "rename": {"name": rng.choice(NAMES)},
        "remove": {"player": rng.choice(ids)},
        "hand_on": {"player": rng.choice(ids)},
        "use_device": {"device": rng.choice("abc") * 8},
        "drop": {"player": rng.choice(in_game)},
        "reorder": {"players": rng.sample(ids, len(ids))[:6]},
        "answer_claim": {
            "number": room.members.claims[0].number if room.members.claims else 0,
            "grant": rng.random() < 0.5,
        },
        "draft": {"clues": rng.choice([*CLUES, ["", "", "", ""]])},
        "write": {"clues": rng.choice(CLUES)},
        "note": {"notes": rng.choice(CLUES)},
        "applaud": {"board": rng.randrange(2), "side": rng.randrange(4)},
        "look_back": {"looking": rng.random() < 0.4},
        "place": {**turn, "slot": rng.choice(gaps or range(4))},
        "turn": turn,
        "take_back": card,
        "point": card,
        "agree": rev,
        "check": rev,
        "take_part": {"role": rng.choice(["player"] * 6 + ["guesser", "presenter"])},
        "swap": {"slot": rng.randrange(4)},
        "try": {**round_, "layout": some_layout(view, rng)},
        "close": round_,
        "pick": {"player": rng.choice(ids)},
        "skip": {"player": rng.choice(ids)},
        "next": rev,
        "chat": {"text": "hello"},
        "react": {"emoji": "🍀"},
        "add_score": {"date": "2025-01-01", "players": NAMES[:3], "decoys": 1, "total": 12},
        "remove_score": {"number": rng.choice([0, *room.record.box_scores])},
        "remove_game": {"number": rng.randint(0, room.record.rev)},
    }


def outcomes_of(room, moment, fields):
    """Of every kind of command. Anything raised but a Refusal fails every test here."""
    # Nearly any command is also a sign of life, which is all that `here` is.
    alive = decide(room, command("here"), moment).room

    def outcome(kind):
        try:
            change = decide(room, command(kind, **fields[kind]), moment)
        except Refusal as refusal:
            return refusal.code
        is_same = change.room == room or (kind != "here" and change.room == alive)
        return "unchanged" if is_same else "changed"

    return {kind: outcome(kind) for kind in KINDS}


def players_at(table, seats):
    """One token for each of these seats that a person holds."""
    callers = filter(None, (identify(table.room, key) for key in table.room.members.tokens))
    by_seat = {by.seat: LocalPlayer(table, by.key, by.member.id) for by in callers}
    return [by_seat[seat] for seat in sorted(seats) if seat in by_seat]


def evening(seed):
    """Each step: the room, one seat's view, and what every kind of command from it would do."""
    rng = Random(seed)
    table = local_table(2 + seed % 4, seed=seed)
    if seed % 6 == 1:  # too rare to leave to chance: one device and a timer
        table.host.send("configure", writing_seconds=60, guessing_seconds=60)
        for player in table:
            player.send("use_device", device="a" * 8)
        table.host.send("start")
        if seed == 7:  # and a first board that is guessed while the others still write
            table.host.send("write", clues=CLUES[0], keep=True)
            table.host.send("begin")
    for step in range(300):
        seated = players_at(table, range(len(table.room.players)))
        if len(seated) < 2 or rng.random() < 0.01:
            with suppress(Refused):
                table.join(f"Guest {step}")
            continue
        player = rng.choice(seated)
        table.away = {other for other in seated if other is not player and rng.random() < 0.2}
        view, room, moment = player.view(), table.room, table.moment
        moment = moment.but(caller=identify(room, player.key))
        fields = fields_for(table, view, rng)
        outcomes = outcomes_of(room, moment, fields)
        yield room, view, outcomes
        kinds = [kind for kind in KINDS if outcomes[kind] == "changed"]
        [kind] = rng.choices(kinds, [WEIGHTS[kind] for kind in kinds])
        if table.away and rng.random() < 0.05:
            table.claim(min(table.away, key=lambda other: other.id), f"claim-{step}")
        elif rng.random() < 0.04:
            table.wait(45)
        else:
            player.send(kind, **fields[kind])


@cache
def evenings():
    return [list(evening(seed)) for seed in range(12)]


def steps():
    return (step for one in evenings() for step in one)


def test_the_evenings_reach_every_phase_status_and_command():
    assert len({view["phase"] for _, view, _ in steps()}) == 5
    assert len({p["status"] for _, view, _ in steps() for p in view["players"]}) == 5
    changing = {kind for _, _, outcomes in steps() for kind in KINDS if outcomes[kind] == "changed"}
    assert changing == set(KINDS) - {"point"} - CROWDS_OWN


def test_a_view_offers_every_command_that_would_change_the_room():
    for _, view, outcomes in steps():
        changing = {kind for kind in KINDS if outcomes[kind] == "changed"}
        if view["players"][view["you"]]["here"]:  # or the command itself brings their role back
            assert changing <= set(view["can"])


def test_a_view_offers_no_command_that_the_seat_may_not_send():
    for _, view, outcomes in steps():
        assert {kind: outcomes[kind] for kind in view["can"] if outcomes[kind] in ROLE_CODES} == {}


def test_a_snapshot_restores_the_room():
    for room, _, _ in steps():
        assert room_format.restore(None, [room_format.snapshot(room)]) == room


def test_patches_restore_the_room_at_every_step():
    for one in evenings():
        rooms = [room for room, _, _ in one]
        restored = room_format.restore(None, [room_format.snapshot(rooms[0])])
        for before, after in pairwise(rooms):
            restored = room_format.restore(restored, [room_format.patch(before, after, None)])
            assert restored == after


def test_a_patch_files_its_commands_receipt():
    before, receipt = local_table().room, receipts.receipt_for(1, "a")
    after = replace(before, receipts=receipts.filed(before.receipts, receipt))
    patch = room_format.patch(before, before, receipt)
    assert room_format.restore(before, [patch]) == after != before


def test_followed_views_are_the_same_bytes_as_new_ones():
    """Those carried over from an earlier room are the ones that would be built afresh."""
    followed = 0
    for one in evenings():
        for (before, *_), (after, *_) in pairwise(one):
            views, now = Views(before, NOBODY, before.updated), after.updated + 1
            for key in before.members.tokens:
                views.whole(key)
            assert not views.follow(after, frozenset({0}), now)
            if views.follow(after, NOBODY, now):
                followed += 1
                for key in (None, *after.members.tokens):
                    assert views.whole(key) == Views(after, NOBODY, now).whole(key)
                public = decode(encode(public_view(after, NOBODY, now, NO_RECORD)))
                assert decode(views.whole(None)) == {"you": None, "can": [], **public}
    assert followed > 300


def press_on(table, mine):
    """One step by the seats of one device, from what they are offered. Nobody else does a thing."""
    views = {player: player.view() for player in mine if player.seat is not None}
    for kind in ("write", "next", "check", "begin", "drop", "nudge"):
        for player, view in views.items():
            if kind not in view["can"]:
                continue
            if kind == "write":
                return player.send("write", clues=CLUES[0], keep=True)
            if kind == "check":
                slots = view["table"]["slots"]
                spare = set(range(5)) - {laid["card"] for laid in slots if laid}
                if None in slots:
                    return player.send("place", slot=slots.index(None), card=min(spare), turn=0)
            if kind in ("next", "check"):
                return player.send(kind, rev=view["table"]["rev"])
            if kind == "begin":
                return player.send(kind)
            awaited = [view["players"][seat] for seat in view["waiting_for"]]
            if kind == "drop" and (gone := [p for p in awaited if not p["here"]]):
                return player.send("drop", player=gone[0]["id"])
            if kind == "nudge":
                return nudge_and_wait(table, player, views)
    raise AssertionError(f"no way on: {views}")


def nudge_and_wait(table, player, views):
    for own, view in views.items():
        if "agree" in view["can"] and None not in view["table"]["slots"]:
            with suppress(Refused):  # an earlier one may have ended the attempt
                own.send("agree", rev=view["table"]["rev"])
    table.now += waiting.QUIET
    with suppress(Refused):
        player.send("nudge")
    table.now += waiting.TO_ANSWER


def test_from_any_state_one_device_gets_on_while_everybody_else_stays_connected_and_idle():
    tried = set()
    endings = [step for step in steps() if step[1]["phase"] == "over"]
    for room, view, _ in list(steps())[::7] + endings:
        if room.bot_seats or view["players"][view["you"]]["status"] == "watching":
            continue
        table = local_table(0)
        table.room, table.now = room.with_members(nudged={}), room.updated
        if room.game:
            table.room = table.room.with_game(looking_back=())
        mine = players_at(table, room.on_one_device(view["you"]))
        tried.add((view["phase"], len(mine) > 1))
        for _ in range(200):
            if any("start" in player.view()["can"] for player in mine):
                break
            press_on(table, mine)
        else:
            raise AssertionError(f"it went round in circles: {view}")
    assert len(tried) == 10


def test_no_attempts_clock_runs_while_every_guesser_is_writing_or_shares_with_a_writer():
    unseen = [
        room
        for room, view, _ in steps()
        if view["phase"] == "guessing" and room.settings.guessing_seconds
        if all(
            room.game.play.writers & room.on_one_device(seat) for seat in room.game.play.guessers
        )
    ]
    assert unseen and [room.game.deadline for room in unseen if room.game.deadline] == []
