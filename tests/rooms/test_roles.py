import pytest

from tests.support.client import refused
from tests.support.local import local_table, statuses


def test_a_stand_in_hosts_while_the_host_is_away():
    table = local_table()
    ann, bob, _ = table
    with refused("not_host"):
        bob.send("start")
    table.away = {ann}
    assert bob.send("configure", decoys=2)["host"] == 1
    table.away = set()
    assert table.host is ann


def test_when_the_owner_leaves_somebody_who_is_there_stands_in():
    table = local_table()
    ann, bob, cy = table
    table.away = {bob}
    ann.send("leave")
    assert table.host is cy and "owner" not in cy.view()


def test_the_deciders_role_passes_left_and_comes_back():
    table = local_table(4).start().write_all()
    _, bob, cy, _ = table
    table.away = {bob}
    assert (table.decider, table.view()["table"]["awaited"]) == (cy, [2, 3])
    table.away = set()
    assert table.decider is bob


def test_a_game_needs_two_players():
    with refused("too_few_players"):
        local_table(1).start()


def test_the_first_spectator_is_drawn_by_lot_unless_chosen():
    def first(**settings):
        tables = [local_table(seed=seed, **settings) for seed in range(15)]
        for table in tables:
            table.host.send("start")
        return {table.write_all().view()["table"]["spectator"] for table in tables}

    assert first() == {0, 1, 2}
    assert first(first=2) == {2}


def test_the_host_can_abandon_a_game_and_nothing_is_recorded():
    table = local_table().start().write_all()
    table.play_board()
    assert table.host.send("abandon")["phase"] == "lobby"
    assert table.legends == []


def test_a_slow_writer_goes_on_writing_and_is_not_waited_for():
    table = local_table(4).start(first=0)
    ann, bob, cy, di = table
    for player in (ann, cy, di):
        table.write(player)
    view = cy.send("begin")
    assert statuses(view) == ["playing", "writing", "playing", "playing"]
    assert (view["table"]["decider"], view["table"]["awaited"]) == (2, [2, 3])
    assert "own" not in view
    assert "own" not in table.write(bob)
    table.finish()
    assert [board.writer for board in table.recaps[1].boards] == ["Ann", "Cy", "Di", "Bob"]


TALK = [("chat", {"text": "hello"}), ("react", {"emoji": "🍀"}), ("point", {"card": 0})]


@pytest.mark.parametrize(("kind", "fields"), TALK)
def test_nobody_talks_during_writing(kind, fields):
    table = local_table().start()
    table.write(table.players[1])
    for player in (*table, table.join("Di")):
        with refused("quiet_while_writing"):
            player.send(kind, **fields)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [*TALK, ("rename", {"name": "Warm"}), ("abandon", {}), ("remove", {"player": 1})],
)
def test_the_spectator_can_give_no_sign_even_as_host(kind, fields):
    ann, _, _ = local_table().start().write_all()
    with refused("spectator_silent"):
        ann.send(kind, **fields)


def test_the_spectator_speaks_again_at_the_reveal():
    table = local_table().start().write_all()
    table.players[1].send("react", emoji="🤔")
    table.play_board()
    chat = table.players[0].send("chat", text=" well\ndone ")["chat"]
    assert [(line["name"], line["text"], line["reaction"]) for line in chat] == [
        ("Bob", "🤔", True),
        ("Ann", "well done", False),
    ]


def test_a_spectator_left_alone_can_end_the_game():
    table = local_table().start().write_all()
    ann, *others = table
    table.away = set(others)
    assert ann.send("abandon")["phase"] == "lobby"


def test_the_chat_keeps_its_last_thirty_lines():
    ann, _, _ = local_table()
    for number in range(1, 36):
        chat = ann.send("chat", text=str(number))["chat"]
    assert [line["number"] for line in chat] == list(range(6, 36))
