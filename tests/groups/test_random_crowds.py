"""Random commands in a crowd, while people come and go and the clock runs."""

from contextlib import suppress
from functools import cache
from itertools import pairwise
from random import Random

from msgspec.json import decode

from fourleaf.rooms.game import crowd as solvers
from fourleaf.rooms.members.identity import identify
from fourleaf.rooms.views.crowd import views_of
from fourleaf.storage import room_format
from tests.rooms import test_random_evenings as evenings
from tests.rooms.test_getting_on import fork
from tests.support.client import Refused
from tests.support.crowds import Crowd
from tests.support.local import LocalTable

WEIGHTS = evenings.WEIGHTS | {"try": 40, "write": 20, "finish": 0.3, "skip": 0.5, "close": 4}


def lesson(seed):
    """Each step: the table, one seat's view, and what every kind of command from it would do."""
    rng = Random(seed)
    table = Crowd(LocalTable(seed), (3, 5, 14)[seed % 3], crowd_chat=seed % 2 == 0).table
    for step in range(250):
        seated = [player for player in table if player.seat is not None]
        if len(seated) < 3 or rng.random() < 0.03:
            with suppress(Refused):
                table.sit_again(rng.choice(table.players)) if step % 2 else table.join(f"N{step}")
            continue
        if rng.random() < 0.1:
            table.away = {player for player in seated if rng.random() < 0.2}
        if table.view()["host"] is None:  # only latecomers are here, so the owner comes back
            table.away = set()
            table.sit_again(table.players[0])
            continue
        table.wait(45 * (rng.random() < 0.04))
        player = table.host if rng.random() < 0.25 else rng.choice(seated)
        view, room = player.view(), table.room
        moment = table.moment.but(caller=identify(room, player.key))
        fields = evenings.fields_for(table, view, rng)
        outcomes = evenings.outcomes_of(room, moment, fields)
        yield fork(table), view, outcomes
        kinds = [kind for kind in outcomes if outcomes[kind] == "changed"]
        [kind] = rng.choices(kinds, [WEIGHTS[kind] for kind in kinds])
        player.send(kind, **fields[kind])


@cache
def lessons():
    return [list(lesson(seed)) for seed in range(6)]


def steps():
    return (step for one in lessons() for step in one)


def test_a_view_offers_just_what_the_seat_may_do_in_every_phase():
    reached = set()
    for _, view, outcomes in steps():
        changing = {kind for kind in outcomes if outcomes[kind] == "changed"}
        reached |= {view["phase"], *changing}
        assert changing <= set(view["can"])
        assert [kind for kind in view["can"] if outcomes[kind] in evenings.ROLE_CODES] == []
    assert reached >= {"lobby", "writing", "guessing", "reveal", "over", *evenings.CROWDS_OWN}


def test_no_attempt_stays_open_for_nobody_and_the_host_can_always_get_on():
    for table, _, _ in steps():
        assert not solvers.is_due(table.room, table.moment.away)
        view = table.host.view()
        way_on = {"writing": "finish", "guessing": "close", "reveal": "next"}
        assert way_on.get(view["phase"], "start") in view["can"]


def test_every_seat_in_a_view_is_one_of_its_own_players():
    for table, view, _ in steps():
        ids = [player["id"] for player in view["players"]]
        assert ids[view["host"]] == table.host.id and len(set(ids)) == len(ids)
        assert view["you"] == view["host"] or len(ids) <= 3
        assert {view["you"], *view["waiting_for"], *view["awaiting"]["seats"]} <= {*range(len(ids))}
        if "table" in view:
            writer = table.room.player_at(table.room.game.play.spectator)
            assert ids[view["table"]["spectator"]] == writer.id


def test_a_view_whose_stamp_has_not_changed_has_not_changed():
    def seen(table):
        views = views_of(table.room, table.moment.away, table.now)
        connected = [player.key for player in table if player not in table.away]
        shown = {key: decode(views.whole(key)) | {"seconds_left": 0} for key in connected}
        return {key: (views.stamp(key), shown[key]) for key in connected}

    spared = 0
    for one in lessons():
        for before, after in pairwise(seen(table) for table, _, _ in one):
            for key in before.keys() & after.keys():
                if before[key][0] and before[key][0] == after[key][0]:
                    spared += 1
                    assert before[key][1] == after[key][1]
    assert spared > 1000


def test_patches_restore_the_room_at_every_step():
    for one in lessons():
        rooms = [table.room for table, _, _ in one]
        restored = room_format.restore(None, [room_format.snapshot(rooms[0])])
        for before, after in pairwise(rooms):
            restored = room_format.restore(restored, [room_format.patch(before, after, None)])
            assert restored == after == room_format.restore(None, [room_format.snapshot(after)])
