"""A real game for the README's pictures. The deal is fixed, so that the clues can be good ones."""

from random import Random
from unittest.mock import patch

from fourleaf.decks import _deal
from fourleaf.rules import turned
from tests.browser.chromium import PHONE
from tests.browser.person import attempt
from tests.support.client import seat_table

CARDS = [
    ["moon", "pillow", "ladder", "nose"],
    ["dog", "sand", "violin", "glove"],
    ["robot", "king", "bread", "island"],
    ["button", "mirror", "tower", "circus"],
    ["hammer", "ghost", "tomato", "train"],
]
CLUES = ["werewolf", "pharaoh", "Paris", "clown"]


def _fixed_board(writer, words, rng, make_board=_deal.make_board):
    board, cards = make_board(writer, words, Random(3)), [CARDS[4]] * 5
    for slot, placed in enumerate(board.answer):
        cards[placed.card] = turned(CARDS[slot], -placed.turn)
    return type(board)(writer, tuple(map(tuple, cards)), board.answer)


def showcase(person, server):
    table = seat_table(server)
    with patch.object(_deal, "make_board", _fixed_board):
        table.start(first=0)
    looks = {**PHONE, "device_scale_factor": 1.5}
    ann, bob = person("Ann", **looks), person("Bob", **looks)
    cy = person("Cy", **looks, color_scheme="dark")
    for someone, player in zip((ann, bob, cy), table, strict=True):
        someone.page.goto(f"{server.url}/r/{table.room}#token={player.token}")
    ann.type_clues(CLUES[:2])
    ann.sees("That clue is allowed")
    yield "writing", ann
    ann.page.keyboard.type(f"\n{CLUES[2]}\n{CLUES[3]}\n")
    ann.sees("Waiting for Bob and Cy")
    table.write_all()
    bob.lay_out(CARDS[:2])
    cy.pick("circus")
    bob.sees("Cy")
    yield "guessing", bob
    cy.pick("circus")
    attempt([bob, cy], CARDS[:4])
    cy.sees("6 points")
    yield "reveal", cy
