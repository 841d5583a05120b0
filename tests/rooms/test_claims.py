import pytest

from tests.support.client import refused
from tests.support.local import LocalPlayer, local_table


def seat_for(table, key):
    return LocalPlayer(table, key, None).seat


@pytest.fixture
def table():
    """Ann is the host and the Spectator. Bob has lost his token, and asks for his seat."""
    table = local_table().start().write_all()
    table.away = {table.players[1]}
    table.claim(table.players[1], "new")
    return table


def test_only_the_host_sees_a_claim_and_can_grant_it(table):
    ann, bob, cy = table
    [claim] = ann.view()["claims"]
    assert "claims" not in cy.view()
    with refused("not_host"):
        cy.send("answer_claim", number=claim["number"], grant=True)
    assert seat_for(table, "new") is None
    ann.send("answer_claim", number=claim["number"], grant=True)
    assert (seat_for(table, "new"), bob.seat) == (1, None)


def test_a_claim_that_is_turned_down_is_gone(table):
    ann, bob, _ = table
    [claim] = ann.view()["claims"]
    ann.send("answer_claim", number=claim["number"], grant=False)
    with refused("no_such_claim"):
        ann.send("answer_claim", number=claim["number"], grant=True)
    assert bob.seat == 1


def test_the_seat_of_somebody_who_is_there_cannot_be_claimed(table):
    with refused("still_here"):
        table.claim(table.players[2], "other")


def test_a_deserted_lobby_hands_a_seat_over_at_once():
    table = local_table()
    table.away = set(table)
    table.claim(table.players[1], "new")
    assert seat_for(table, "new") == 1


def test_a_deserted_game_guards_its_cards_for_a_minute_and_then_only_lends_them():
    table = local_table().start()
    table.away = set(table)
    assert table.claim(table.players[1], "soon").seat is None
    table.wait(60)
    view = table.claim(table.players[1], "later").view()
    assert (view["you"], view["borrowed"]) == (1, True)
