"""A real game for the README's pictures. The deal is fixed, so that the clues can be good ones."""

from random import Random
from unittest.mock import patch

from fourleaf.decks import _deal
from fourleaf.rules import turned
from tests.browser.harness.chromium import PHONE
from tests.browser.pictures.animation import film
from tests.support.client import answer_from, seat_table

CARDS = [
    ["moon", "pillow", "ladder", "nose"],
    ["dog", "sand", "violin", "glove"],
    ["robot", "king", "bread", "island"],
    ["button", "mirror", "tower", "circus"],
    ["hammer", "ghost", "tomato", "train"],
]
CLUES = ["werewolf", "pharaoh", "Paris", "clown"]
NOTES = ["Once a month, anyway", "", "", "A red one!"]


def _fixed_board(writer, words, rng, make_board=_deal.make_board):
    board, cards = make_board(writer, words, Random(3)), [CARDS[4]] * 5
    for slot, placed in enumerate(board.answer):
        cards[placed.card] = turned(CARDS[slot], -placed.turn)
    return type(board)(writer, tuple(map(tuple, cards)), board.answer)


def _dealt(server):
    table = seat_table(server)
    with patch.object(_deal, "make_board", _fixed_board):
        return table.start(first=0)


def filmed_reveal(person, server):
    """The frames of a reveal in which the team took the decoy's ghost for the circus."""
    table = _dealt(server)
    ann, bob, cy = table
    ann.send("note", notes=NOTES)
    table.write(ann, CLUES)
    table.write_all()
    layout = answer_from([*CARDS[:3], turned(CARDS[4], 1)], table.view()["table"]["cards"])
    table.lay(layout).decider.send("check", rev=table.rev)
    table.lay(layout)
    page = person("Bob", **PHONE, reduced_motion="no-preference").page
    page.goto(f"{server.url}/r/{table.room}#token={bob.token}")
    page.locator(".tabletop").wait_for()
    table.decider.send("check", rev=table.rev)
    page.locator(".staging").wait_for()
    frames = film(page, lambda: not page.locator(".staging").count())
    for player, side in ((cy, 0), (bob, 0), (cy, 3)):
        player.send("applaud", side=side, board=0)
        frames += film(page, lambda: page.evaluate("!document.getAnimations().length"))
    return frames


def showcase(person, server):
    table = _dealt(server)
    looks = {**PHONE, "device_scale_factor": 1.5}
    ann, bob = person("Ann", **looks), person("Bob", **looks)
    cy = person("Cy", **looks, color_scheme="dark")
    ann.page.goto(server.url)
    ann.sees("Start a new room")
    yield "home", ann
    for someone, player in zip((ann, bob, cy), table, strict=True):
        someone.page.goto(f"{server.url}/r/{table.room}#token={player.token}")
    ann.type_clues(CLUES[:2])
    ann.sees("That clue is allowed")
    yield "writing", ann
    ann.page.keyboard.type(f"\n{CLUES[2]}\n{CLUES[3]}\n")
    ann.sees("Still writing: Bob and Cy")
    table.write_all()
    bob.lay_out(CARDS[:2])
    bob.page.locator(".toast").wait_for(state="detached")
    cy.pick("circus")
    bob.sees("Cy")
    yield "guessing", bob
