"""Each page opens on one thing, and offers only what its reader can use."""

import io
import json

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from fourleaf.languages import LANGUAGES
from fourleaf.languages.messages import catalogue_file
from tests.browser.harness.chromium import HOME_NETWORK_HOST, LAPTOP
from tests.browser.harness.hands import resize
from tests.browser.harness.inspection import layout_faults
from tests.support.client import Table

LONG_NAMES = [
    f"{name} Wolfeschlegelstein" for name in ("Annie", "Bobby", "Cyrus", "Diana", "Edgar", "Fiona")
]

_COUNT = """() => {
  const shown = (e) => e.checkVisibility() && !e.closest(".unseen, [aria-hidden=true]");
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  let words = 0;
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (shown(parentElement)) words += (data.match(/\\S*\\p{L}\\S*/gu) ?? []).length;
  }
  const controls = [...document.querySelectorAll("a, button, input, select, summary")];
  return [words, controls.filter(shown).length];
}"""


def words_and_controls(someone):
    someone.settle()
    return someone.page.evaluate(_COUNT)


def test_a_lobby_has_few_words_and_controls(server, person):
    ann, bob = person("Ann"), person("Bob")
    link = ann.open_room(server.url.replace("127.0.0.1", HOME_NETWORK_HOST))
    for guest in (bob, person("Cy"), person("Di")):
        guest.join(link)
    for someone in (ann, bob):
        someone.sees("Di")
    words, controls = words_and_controls(bob)
    assert 10 < words <= 50 and 4 < controls <= 8
    bob.sees("Ann will start the game.")
    expect(bob.page.get_by_role("link", name="Learn in one minute")).to_be_in_viewport()
    assert 8 < words_and_controls(ann)[1] <= 14
    expect(ann.button("Start the game")).to_be_in_viewport(ratio=1)
    ann.page.reload()
    ann.sees("Who is here")
    expect(ann.page.locator(".qr")).to_have_count(0)  # there are enough players


def test_a_real_decoder_reads_the_invitation(server, person):
    ann = person("Ann", **LAPTOP, color_scheme="dark")
    link = ann.open_room(server.url.replace("127.0.0.1", HOME_NETWORK_HOST))
    ann.page.locator(".qr path").wait_for(state="attached")
    picture = Image.open(io.BytesIO(ann.page.screenshot()))
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [link]


def test_the_home_page_opens_on_its_main_button_and_the_daily(server, person):
    ann = person("Ann")
    ann.page.goto(server.url)
    expect(ann.button("Start a new room")).to_be_in_viewport(ratio=1)
    expect(ann.page.get_by_role("link", name="Daily clover")).to_be_in_viewport(ratio=1)
    expect(ann.page.get_by_role("combobox")).to_have_count(0)


def menu_of(someone):
    someone.press("Menu")
    someone.sees("Language and display")
    return someone.page.locator("dialog .tiles .button").all_text_contents()


def test_a_menu_offers_only_what_can_be_used(server, table, sit, person):
    assert not {"Lock the room", "You own this room", "End this game"} & set(menu_of(sit(1)))
    assert {"Lock the room", "You own this room"} <= set(menu_of(sit(0)))
    di = person("Di")
    di.page.goto(server.url)
    di.press("Play solo")
    di.study()
    assert menu_of(di) == ["Language and display", "End this game"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_player_reads_a_flag_and_a_count_has_its_plural_forms(lang):
    messages = json.loads(catalogue_file(lang))
    for_the_terminal = {"columns", "encoding", "no_column", "packs", "sheet"}
    flagged = {key for key, message in messages.items() if " --" in str(message)}
    assert flagged == {f"remark.{name}" for name in for_the_terminal}
    counted = {
        key
        for key, message in messages.items()
        if isinstance(message, str) and "{count}" in message
    }
    no_noun_follows = {"agree.count", "applause.give", "home.more", "seat.typed"}
    never_one = {"practice.perfect", "push.pinned_many", "push.solved_many"}
    assert counted <= no_noun_follows | never_one


@pytest.fixture
def long_names(server):
    table = Table(server)
    for name in LONG_NAMES:
        table.join(name)
    return table


def test_five_long_names_are_awaited_in_a_few_lines(server, long_names, person):
    table = long_names.start(first=0).write_all()
    ann = person("Ann")
    ann.page.goto(f"{server.url}/r/{table.room}#token={table.at(0).token}")
    ann.page.locator(".tabletop").wait_for()
    resize(ann, 375, 548)
    table.lay(table.answer())
    ann.sees("4 others")
    assert [fault for fault in layout_faults(ann) if "Wolfeschlegelstein's" not in fault] == []


def test_a_tv_fits_six_long_names_and_a_line_of_chat(server, long_names, person):
    table, tv = long_names, person("TV", **LAPTOP)
    tv.page.goto(f"{server.url}/r/{table.room}/screen")
    tv.sees("Invite friends")
    expect(tv.page.locator(".stage-note")).to_be_in_viewport(ratio=1)
    table.start(first=0)
    tv.sees("0 of 4")
    expect(tv.page.locator(".stage-note")).to_be_in_viewport(ratio=1)
    table.write_all()
    table.at(1).send("chat", text="Surely the top one is right, unless it is the decoy? " * 5)
    expect(tv.page.locator(".lines b")).to_be_in_viewport(ratio=1)
    for row in tv.page.locator(".side .roster li").all():
        expect(row).to_be_in_viewport(ratio=1)
    assert tv.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
