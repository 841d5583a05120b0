"""No mouse and no sight: only keys, and the names and announcements that a screen reader gets."""

import re

from playwright.sync_api import expect

from tests.browser.harness.chromium import LAPTOP
from tests.browser.harness.hands import FOCUSED_NAME, tab_to
from tests.support.client import Table


def activate(someone, name):
    expect(someone.button(name)).to_be_enabled()
    tab_to(someone.page, f"^{name}$")
    someone.page.keyboard.press("Enter")


def lay_by_shortcuts(page, words, slot):
    tab_to(page, rf"^Spare card: .*\b{words[0]}\b")
    page.keyboard.press(str(slot + 1))
    while ", ".join(words) not in page.evaluate(FOCUSED_NAME):
        page.keyboard.press("r")


def lay_by_buttons(page, words, slot):
    tab_to(page, rf"^Spare card: .*\b{words[0]}\b")
    page.keyboard.press("Enter")
    tab_to(page, "^Empty slot, " + ("top left", "top right", "bottom right", "bottom left")[slot])
    page.keyboard.press("Space")
    while ", ".join(words) not in tab_to(page, "^Turn the card"):
        page.keyboard.press("Enter")


def test_a_whole_game_by_keyboard_alone(server, person):
    ann = person("Ann", **LAPTOP)
    page = ann.page
    page.goto(server.url)
    ann.sees("Your name")
    tab_to(page, "Your name")
    page.keyboard.type("Ann\n")
    ann.sees("Invite friends")
    table = Table(server, page.url.rsplit("/", 1)[1])
    bob, cy = table.join("Bob"), table.join("Cy")
    ann.hears("Cy has joined.")
    activate(ann, "Settings")
    tab_to(page, "Whose board is first")
    page.keyboard.type("Bob")
    page.keyboard.press("Escape")
    activate(ann, "Start the game")

    ann.sees("Type one word")
    first_pair = re.fullmatch(r"Clue for (\w+) and (\w+)", tab_to(page, "^Clue for")).groups()
    page.keyboard.type("seldom\nperhaps\nwhereas\nalbeit\n")
    ann.sees("Still writing: Bob and Cy")
    answers = [player.view()["own"]["cards"] for player in (bob, cy)]
    table.write_all()

    for lay, answer, other in zip(
        (lay_by_shortcuts, lay_by_buttons), answers, (cy, bob), strict=True
    ):
        ann.sees("Choose a word, then its place")
        for slot, words in enumerate(answer):
            lay(page, words, slot)
        activate(ann, "I agree")
        expect(ann.button(re.compile("You agreed|Decide now"))).to_be_visible()
        with table.watch() as watcher:
            rev = watcher.until(lambda view: view["table"]["agreed"])["table"]["rev"]
        other.send("agree", rev=rev)
        expect(page.locator(":focus")).to_contain_text("6 points")
        activate(ann, "Next board")

    ann.sees("Not a word")
    cards = table.view()["table"]["cards"]
    card = next(i for i, words in enumerate(cards) if first_pair[0] in words)
    right = {"card": card, "turn": -cards[card].index(first_pair[0]) % 4}
    layout = [right, *({"card": i, "turn": 0} for i in range(5) if i != card)]
    bob.send("place", slot=0, **right)
    ann.hears(f"{first_pair[0]} faces seldom")
    while "points" not in table.view()["table"]:
        table.lay(layout).decider.send("check", rev=table.rev)
    points = table.view()["table"]["points"]
    activate(ann, "See the total")
    expect(page.locator(":focus")).to_have_text(f"{12 + points} out of 18")
