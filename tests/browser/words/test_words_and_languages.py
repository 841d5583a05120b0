import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import fourleaf
from fourleaf import decks
from fourleaf.languages import LANGUAGES, say
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.inspection import layout_faults
from tests.browser.harness.person import shown, spoiled
from tests.browser.harness.reveals import finish_ahead_of, play_on
from tests.support.client import Table

OURS = ["ICE CREAM", "Großvater Wilhelm", "Ελλάδα", *(f"Joke {n}" for n in range(57))]
_TOKEN = """async (code) => {
  const { build } = document.documentElement.dataset;
  return (await import(`/static/${build}/memory/rooms.js`)).tokensFor(code)[0];
}"""


def test_a_game_with_an_uploaded_list(table, sit):
    ann = sit(0)
    ann.press("Words")
    ann.press("Use your own words")
    content = "\r\n".join(["Our words", "", "Word", *OURS, "ice cream"]).encode("utf-16")
    ann.page.get_by_label("choose a file").set_input_files(
        {"name": "ours.csv", "mimeType": "text/csv", "buffer": content}
    )
    ann.sees("60 words found")
    ann.sees('Line 64: "ice cream" is already in the list')
    ann.press("Play with these alone")
    expect(ann.page.locator("dialog")).to_have_count(0)
    ann.press("Words")
    ann.sees("60 words of your own")
    with ann.page.expect_download() as download:
        ann.press("Download your words")
    assert decks.read(download.value.path().read_bytes()).words == tuple(OURS)
    ann.press("Print a paper kit")
    with ann.page.expect_download() as download:
        ann.press("Download the PDF")
    assert download.value.path().read_bytes().startswith(b"%PDF")

    table.start(first=1).write_all()
    ann.sees("Tap a word, then its place")
    assert set(ann.page.locator(".word").all_text_contents()) < set(map(shown, OURS))
    finish_ahead_of(table, ann, seat=0)
    ann.sees("18 out of 18")


def test_a_game_in_german_on_a_small_phone_clips_no_text(server, person):
    def de(key, **details):
        return say(key, details, "de")

    def inspect(screen):
        if found := layout_faults(jens):
            faults[screen] = found

    def settle_on(layout):
        jens.lay_out(layout)
        jens.press(de("agree.agree"))
        inspect("agreed")
        with table.watch() as watcher:
            rev = watcher.until(lambda view: view["table"]["agreed"])["table"]["rev"]
        cy.send("agree", rev=rev)

    jens, faults = person("Jens", **PHONE, locale="de-DE"), {}
    jens.page.goto(server.url)
    jens.page.get_by_label(de("your_name")).fill("Jens")
    inspect("home")
    jens.press(de("home.create"))
    jens.sees(de("lobby.add_bot"))
    table = Table(server, jens.page.url.rsplit("/", 1)[1])
    table.adopt(jens.page.evaluate(_TOKEN, table.room))
    bob, cy = table.join("Bob"), table.join("Cy")
    jens.set_up("Whose board is first", "Bob")
    inspect("lobby")
    jens.press(de("lobby.start"))

    jens.type_clues(["vielleicht", "obwohl", "trotzdem", "xqzrt"])
    assert {word for card in jens.answer for word in card} < set(decks.builtin("de"))
    jens.sees(de("ruling.unknown", clue="XQZRT"))
    inspect("writing")
    jens.press(de("write.done"))
    jens.sees(de("doubt.title", count=1))
    inspect("doubt")
    jens.press(de("doubt.keep", count=1))
    jens.sees(de("wait.rewrite"))
    inspect("waiting")
    table.remember(jens.answer)
    answer = bob.view()["own"]["cards"]
    for player in (bob, cy):
        table.write(player, ["101", "102", "103", "104"])

    settle_on(spoiled(answer, 1))
    jens.sees(de("guess.second", count=3))
    inspect("second attempt")
    settle_on(answer)
    jens.sees(de("reveal.mended"))
    inspect("reveal")
    jens.sees(de("reveal.at_first"))
    jens.sees_board(answer)
    play_on(table, 2, held=[0])
    table.next()
    for key in ("reveal.next", "reveal.next", "reveal.finish"):
        jens.press(de(key))
    jens.sees(de("end.out_of", maximum=18))
    inspect("end")
    for key, inside in (
        ("record.title", "record.csv"),
        ("menu", "menu.your_seat"),
        ("rules.title", "rules.intro"),
    ):
        jens.press(de(key))
        jens.sees(de(inside))
        inspect(key)
        jens.page.keyboard.press("Escape")
    assert not faults, json.dumps(faults, indent=1)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_hint_fits_above_the_board(server, person, lang):
    path = Path(fourleaf.__file__).parent / f"languages/{lang}/messages.json"
    details = {
        "count": 3,
        "name": "Alexander",
        "clue": "MONKEYS",
        "given": "BANANA",
        "word": "TREES",
    }
    keys = [key for key in json.loads(path.read_bytes()) if key.startswith(("hint.", "guess."))]
    hints = [
        say(key, details, lang)
        for key in (*keys, "practice.find", "practice.place", "practice.wrong", "practice.last")
    ]
    someone = person("Ann", **PHONE, locale=lang)
    someone.page.goto(f"{server.url}/practice")
    expect(someone.page.locator("html")).to_have_attribute("lang", lang)
    overflowing = someone.page.locator(".hint").evaluate(
        """(hint, texts) => texts.filter((text) => {
          hint.textContent = text;
          return hint.offsetHeight > parseFloat(getComputedStyle(hint).minHeight) + 2;
        })""",
        hints,
    )
    assert overflowing == []


def test_a_player_changes_language_and_keeps_their_seat(table, sit):
    ann = sit(0)
    ann.from_menu("Language and display")
    ann.page.get_by_role("combobox", name="Language").select_option(label="Français")
    ann.sees(say("lobby.start", {}, "fr"))
    assert table.view()["settings"]["deck"] == "en"
