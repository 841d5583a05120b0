"""Owners, borrowers and members who come back, as a family meets them."""

from fourleaf import decks
from tests.puzzles.test_pinboard import WEEK, Pinned, call, listed
from tests.rooms.test_own_words import IN_JOKES, RUSSIAN, upload
from tests.rooms.test_ownership import delete
from tests.support.client import refused, seat_table
from tests.support.local import local_table, names

FRENCH = "fenêtre maison chien château fromage voiture école forêt jardin oiseau".split()


def borrow(table, player):
    """A visitor taps that name in the empty room."""
    table.away = set(table)
    visitor = table.claim(player, "visitor")
    table.away = set()
    assert visitor.view()["borrowed"]
    return visitor


def test_an_owner_on_a_shared_tablet_keeps_the_room_and_is_told_of_a_borrower():
    table = local_table()
    ann, kid, _ = table
    for player in (ann, kid):
        player.send("use_device", device="a" * 8)
    visitor = borrow(table, ann)
    visitor.send("use_device", device="b" * 8)
    table.arrive(ann)
    assert ann.view()["owner"] and visitor.seat is None
    assert "device" not in ann.view()  # so the tablet does not think that her seat has moved
    assert [(e.kind, e.who) for e in table.room.news.values() if e.private] == [("seat_used", 0)]


def test_a_visitor_who_once_borrowed_the_heirs_seat_does_not_inherit_the_room():
    table = local_table()
    ann, bob, _ = table
    visitor = borrow(table, bob)
    table.wait(3 * WEEK)
    table.away = {bob}
    ann.send("hand_on", player=bob.id)
    with refused("not_owner"):
        visitor.send("remove_game", number=0)
    assert [bool(p.view().get("owner")) for p in (ann, bob, visitor)] == [False, True, False]


def test_a_borrower_sees_no_card_of_a_game_that_the_member_starts():
    table = local_table()
    ann = table.players[0]
    visitor = borrow(table, ann)
    assert "own" in ann.send("start") and "own" not in visitor.view()
    with refused("bad_token"):
        visitor.send("abandon")


def test_a_visitor_who_removes_everybody_and_locks_the_room_shuts_nobody_out():
    table = local_table()
    group = list(table)
    table.away = set(group)
    visitor = table.join("Di")
    for player in group:
        visitor.send("remove", player=player.id)
    visitor.send("configure", locked=True)
    visitor.send("leave")
    table.away = set()
    for player in group:
        table.sit_again(player)
    assert names(group[0].send("configure", locked=False)) == ["Ann", "Bob", "Cy"]


def test_somebody_who_is_removed_and_comes_back_has_their_board_and_their_try(server):
    table = seat_table(server)
    ann, bob, _ = table
    own, solved = Pinned(bob), Pinned(ann)
    solved.solve(bob, 2)
    ann.send("remove", player=bob.id)
    table.post("seats", {"token": bob.token}).json()
    assert solved.view(bob)["points"] == 2 and listed(bob)["waiting"] == 0
    with refused("spectator_silent"):
        own.post(bob, "attempts", attempt=1, layout=[{"card": n, "turn": 0} for n in range(4)])


def test_a_new_name_keeps_a_players_figures_and_old_pins_together(server):
    table = seat_table(server)
    ann, bob, _ = table
    pin = Pinned(ann)
    pin.solve(bob)
    table.play_game()
    bob.send("rename", name="Bobby")
    table.play_game()
    figures = {one["name"]: one["boards"] for one in table.get("highlights").json()["players"]}
    assert figures == {"Ann": 2, "Bobby": 2, "Cy": 2}
    assert [(s["name"], s["player"]) for s in pin.view(bob)["solvers"]] == [("Bobby", bob.id)]


def test_an_owner_who_leaves_after_welcoming_the_group_back_still_owns_the_room():
    table = local_table()
    ann, bob, cy = table
    table.away = {bob, cy}
    ann.send("welcome_back")
    new_bob = table.claim(bob, "new")
    table.away = {cy}
    ann.send("leave")
    assert "start" in new_bob.view()["can"] and "owner" not in new_bob.view()
    table.sit_again(ann)
    assert ann.view()["owner"]


def test_a_former_owner_keeps_her_seat_and_cannot_replace_the_words(server):
    table = seat_table(server)
    ann, bob, _ = table
    upload(table, IN_JOKES)
    ann.send("hand_on", player=bob.id)
    bob.send("leave")
    assert "start" in ann.view()["can"]
    with refused("not_owner"):
        upload(table, ["other"], by=ann)


def test_the_writer_or_the_owner_takes_a_pin_down_and_nobody_else(server):
    ann, bob, cy = seat_table(server)
    first, second = Pinned(bob), Pinned(bob)
    with refused("not_owner"):
        call(cy, "DELETE", f"puzzles/{first.code}")
    for player, pin in ((bob, first), (ann, second)):
        call(player, "DELETE", f"puzzles/{pin.code}")
    assert listed(cy)["pins"] == []


def test_a_blank_pin_can_be_discarded_for_one_with_the_rooms_new_words(server):
    table = seat_table(server)
    bob = table.players[1]
    blank = Pinned(bob, None)
    upload(table, RUSSIAN, "use=alone")
    call(bob, "DELETE", f"puzzles/{blank.code}")
    with refused("no_such_puzzle"):
        blank.view(bob)
    assert {word for card in Pinned(bob, None).lying for word in card} <= set(RUSSIAN)


def test_somebody_at_a_pin_of_a_deleted_room_is_told_that_the_room_has_gone(server):
    ann, bob, _ = seat_table(server)
    Pinned(ann).attempt(bob, 1, 2)
    with bob.socket() as page:
        delete(ann)
        said = next(m for m in iter(page.receive, None) if m["type"] == "error")
    assert said["error"] == "no_such_room"
    with refused("no_such_room"):
        listed(bob)


def test_a_weeks_total_counts_what_its_reader_has_finished_and_outlasts_monday(server, clock):
    ann, bob, cy = seat_table(server)
    clock.skip(-clock.now() % WEEK + 4 * 86400 + 60)  # to a Monday
    Pinned(ann).solve(bob, 2)
    Pinned(bob).solve(cy)
    totals = [{"total": 2, "maximum": 6}, {"total": 8, "maximum": 12}]
    assert [listed(player)["week"] for player in (ann, bob)] == totals
    clock.skip(WEEK)
    assert [listed(player)["last_week"] for player in (ann, bob)] == totals
    assert listed(bob)["week"]["maximum"] == 0


def test_french_words_are_mixed_with_the_french_deck(server):
    table = seat_table(server)
    upload(table, FRENCH, "use=mixed")
    assert table.view()["settings"]["deck"] == "fr"


def test_bots_play_a_list_again_once_its_language_is_changed_back(server):
    table = seat_table(server)
    words = list(decks.builtin("en")[:30])
    for language, can_play in (("en", True), ("ru", False), ("en", True)):
        upload(table, words, f"use=alone&language={language}")
        assert table.view()["bots_can_play"] == can_play
    french = list(decks.builtin("fr")[:30])
    for language in ("fr", "de"):
        upload(table, french, f"use=alone&language={language}")
    assert table.host.send("configure", own_language="fr")["bots_can_play"]
