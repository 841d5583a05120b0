"""Each screen says whom it waits for, and has a way on when they never come."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.harness.clumsy import able_to_wait, nudge_in_vain, pass_time
from tests.browser.harness.inspection import layout_faults
from tests.support.client import CLUES
from tests.support.waiting import eventually


@pytest.fixture
def connect():
    """Keeps scripted players connected, however much time passes."""
    with ExitStack() as sockets:
        yield lambda *players: [sockets.enter_context(player.socket()) for player in players]


def test_a_spectator_goes_on_when_one_guesser_is_idle_and_the_other_has_gone(
    table, answer, sit, clock, connect
):
    ann = able_to_wait(sit(0))
    connect(table.at(1))
    table.lay(table.answer()).at(1).send("agree", rev=table.rev)
    ann.sees("Waiting for Cy to agree.")
    pass_time(clock, 61)
    ann.sees("Waiting for Bob to check the board.")
    nudge_in_vain(ann, clock, "Bob")
    ann.sees("No answer from Bob")
    assert layout_faults(ann) == []
    ann.press("My answer and notes")
    ann.press("Close and keep")
    ann.tap(ann.page.get_by_role("button", name="Go on without"))
    ann.press("Skip")
    ann.sees("6 points")


def test_a_guesser_is_told_of_an_idle_teammate_and_not_of_a_late_writer(table, sit, clock, connect):
    table.join("Di")
    table.start(first=0)
    for seat in (0, 1, 2):
        table.write(table.at(seat))
    table.at(0).send("begin")
    connect(*table)
    cy = able_to_wait(sit(2))
    table.lay(table.answer())
    cy.press("I agree")
    cy.sees("Waiting for Bob to agree. Bob has the last word.")
    nudge_in_vain(cy, clock, "Bob")
    cy.press("Check it")
    cy.sees("6 points")


def test_a_latecomer_sees_who_holds_up_a_reveal(table, answer, sit):
    table.play_board()
    table.join("Di")
    di = sit(3)
    di.sees("Waiting for Ann, Bob, and Cy to go on.")
    expect(di.button("Next board")).to_be_hidden()


def test_of_two_players_the_quick_one_can_change_either_board_and_starts_when_she_can_guess(
    table, sit
):
    table.players.pop().send("leave")
    table.start(first=0)
    for clues in CLUES[2:4]:
        table.write(table.at(0), clues)
    ann = sit(0)
    ann.sees("Still writing: Bob")
    expect(ann.button("Start without them")).to_be_hidden()
    table.write(table.at(1))
    expect(ann.button("Start without them")).to_be_visible()
    ann.tap(ann.button("Change my clues").first)
    expect(ann.clue_fields().first).to_have_value(CLUES[2][0])


def test_a_writer_who_is_left_alone_is_told_that_going_on_ends_the_game(table, sit, clock):
    table.start().write(table.at(1))
    bob = sit(1)
    pass_time(clock, 61)
    bob.press("Go on without Ann and Cy")
    bob.sees("nobody is left to play with, so this ends the game")
    bob.press("Skip")
    bob.sees("Too few players are left")


def test_a_shared_device_waits_agrees_and_nudges_as_one(table, sit, clock, connect):
    tablet = sit(0)
    link = tablet.page.url
    tablet.page.goto("about:blank")
    tablet.page.goto(f"{link}#token={table.at(1).token}")
    expect(tablet.page.locator("main .roster li", has_text="on this device")).to_have_count(2)
    able_to_wait(tablet)
    connect(table.at(2))
    table.start(first=1)
    for seat in (0, 1):
        table.write(table.at(seat))
    tablet.sees("Still writing: Cy")
    tablet.press("Ann: change clues")
    tablet.press("I am Ann: show my cards")
    expect(tablet.clue_fields().first).to_have_value(CLUES[0][0])
    tablet.press("Done")
    tablet.sees("Still writing: Cy")
    table.write_all().lay(table.answer())
    tablet.press("I agree")
    nudge_in_vain(tablet, clock, "Cy")
    tablet.press("Check it")
    tablet.press("Next board")
    tablet.sees("Cy's clues")
    table.lay(table.answer(), table.at(0))
    tablet.press("Check it")
    tablet.sees("12 points")


def commands_of(someone):
    """The kinds of command that their page sends from its next load on, as a set that grows."""
    sent = set()
    someone.page.on(
        "websocket",
        lambda socket: socket.on("framesent", lambda frame: sent.add(json.loads(frame)["type"])),
    )
    return sent


class Evening:
    """Bob does only what his screen offers. Cy does his own part by script, and no more."""

    def __init__(self, table, bob, clock):
        self.table, self.bob, self.clock = table, bob, clock
        self.own, self.cy = table.players[1:3]

    def play_to_the_total(self):
        while (view := self.own.view())["phase"] != "over":
            task, seats = view["awaiting"]["task"], view["awaiting"]["seats"]
            if 1 in seats:
                self.own_move(task, view)
            elif 2 in seats:
                self.cys_move(task)
            else:
                self.get_on(view)
            eventually(lambda view=view: _standing(self.own.view()) != _standing(view))
        self.bob.sees("out of")

    def own_move(self, task, view):
        bob, table = self.bob, self.table
        if task == "start":
            bob.press("Start the game")
            if not all(player["here"] for player in view["players"]):
                bob.press("Start the game")
        elif task == "clues":
            bob.write(CLUES[1])
            table.remember(bob.answer)
        elif task == "cards":
            bob.place(view["table"]["cards"][0][0], 0)
            eventually(lambda: table.view()["table"]["slots"][0])
            table.lay(table.answer(), self.own)
        elif task == "next":
            expect(bob.page.locator(".reveal")).to_be_visible()
            bob.tap(bob.page.locator(".bar .primary"))
        else:
            bob.press(
                "Check it" if view["awaiting"]["seats"] == [1] or task == "check" else "I agree"
            )

    def cys_move(self, task):
        if task == "clues":
            self.table.write(self.cy)
        elif task == "cards":
            self.table.lay(self.table.answer(), self.cy)
        else:
            self.cy.send("agree", rev=self.table.rev)

    def get_on(self, view):
        bob, players = self.bob, [view["players"][seat] for seat in view["awaiting"]["seats"]]
        why = bob.page.locator("main :is(h1, .hint, .bar-note):not(.unseen)").locator(
            "visible=true"
        )
        for player in players:
            expect(why.filter(has_text=player["name"])).to_have_count(1)
        if view["way_on"] == "nudge":
            names = " and ".join(player["name"] for player in players if player["here"])
            nudge_in_vain(bob, self.clock, names)
        elif view["way_on"] == "begin":
            bob.press("Start without them")
            bob.press("Start without them")
        else:
            bob.tap(bob.page.get_by_role("button", name="Go on without"))
            bob.press("Skip")
            eventually(lambda: self.own.view().get("way_on") != "drop")


def _standing(view):
    return [view.get(key) for key in ("phase", "awaiting", "way_on", "points")]


MOMENTS = {
    "lobby": lambda table: None,
    "writing": lambda table: table.start(first=1).write(table.at(3)),
    "guessing": lambda table: table.start(first=1).write_all().attempt(2),
}


@pytest.mark.parametrize(
    ("moment", "idle", "controls"),
    [
        ("lobby", ["Ann"], {"nudge", "start", "write", "begin", "place", "agree", "next", "drop"}),
        ("writing", [], {"write", "begin", "agree", "next", "drop"}),
        ("guessing", ["Ann", "Di"], {"nudge", "agree", "next"}),
    ],
)
def test_four_finish_a_game_by_the_pages_controls_though_two_are_idle_or_gone(
    table, sit, clock, connect, moment, idle, controls
):
    table.join("Di")
    MOMENTS[moment](table)
    bob = sit(1)
    sent = commands_of(bob)
    able_to_wait(bob)
    connect(
        *(table.at(seat) for seat, name in ((0, "Ann"), (3, "Di")) if name in idle), table.at(2)
    )
    pass_time(clock, 61)
    Evening(table, bob, clock).play_to_the_total()
    assert sent >= controls
