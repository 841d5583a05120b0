import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.browser.harness.words import bring, own_words, shows, switch, type_word
from tests.kit.reading import cards_of

ANSWERS = [a + b for a in ("sea", "sun", "moon", "fire") for b in "abcdefghijklmnop"]
SPARES = [f"spare{word}" for word in ANSWERS]
FORM = "Timestamp,Email Address,Suggest a word,And a place?\n" + "\n".join(
    f"2026/01/05 10:11:{n % 60:02},guest{n}@example.org,{spare},{word}"
    for n, (spare, word) in enumerate(zip(SPARES, ANSWERS, strict=True))
)


def has_own(host, count):
    expect(host.page.locator("dialog")).to_have_count(0)
    host.press("Words")
    host.sees(f"{count} words of your own")
    host.close_sheet()


def test_a_host_imports_a_form_changes_the_column_strikes_a_word_and_plays(table, sit):
    ann = sit(0)
    bring(ann, FORM)
    shows(ann, SPARES)
    expect(ann.page.get_by_role("checkbox", name="Suggest a word", exact=True)).to_be_in_viewport()
    ann.tap(ann.page.get_by_role("checkbox", name="Suggest a word", exact=True))
    ann.sees("There are no words")
    expect(ann.button("Mix with the deck")).to_be_hidden()
    expect(ann.button("Play with these alone")).to_be_hidden()
    ann.tap(ann.page.get_by_role("checkbox", name="And a place?", exact=True))
    shows(ann, ANSWERS)
    ann.press("Leave out seaa")
    ann.sees("63 words found")
    assert layout_faults(ann) == wcag_faults(ann) == []
    ann.press("Play with these alone")
    has_own(ann, 63)
    assert own_words(table) == ANSWERS[1:]

    table.start(first=1).write_all()
    expect(ann.page.locator(".tabletop .word")).to_have_count(20)
    assert set(ann.page.locator(".tabletop .word").all_text_contents()) < set(ANSWERS[1:])
    table.finish()
    ann.sees(re.compile("6 points|18 out of 18"))  # she may linger at the first reveal


def test_packs_are_switched_and_a_struck_word_stays_struck(table, sit):
    ann = sit(0)
    bring(ann, json.dumps({"Kitchen": ["kettle", "ladle"], "Garden": ["rake", "trowel"]}))
    ann.press("Leave out rake")
    switch(ann, "Garden")
    shows(ann, ["kettle", "ladle"])
    switch(ann, "Kitchen")
    ann.sees("0 words found")
    switch(ann, "Garden")
    shows(ann, ["trowel"])
    ann.press("Put rake back")
    shows(ann, ["rake", "trowel"])


@pytest.mark.intercepts
def test_the_first_row_is_switched_and_goes_back_if_the_network_is_lost(table, sit):
    ann = sit(0)
    bring(ann, "Word\napple\npear")
    shows(ann, ["apple", "pear"])
    switch(ann, "Leave out the first row")
    shows(ann, ["Word", "apple", "pear"])
    ann.page.route("**/words/preview*", lambda route: route.abort())
    switch(ann, "Leave out the first row")
    expect(ann.page.locator(".sheet-foot .problem")).not_to_be_empty()
    expect(ann.page.get_by_role("checkbox", name="the first row")).not_to_be_checked()
    ann.press("Mix with the deck")
    has_own(ann, 3)


def test_the_rooms_list_is_edited_without_its_file(table, sit):
    ann = sit(0)
    bring(ann, "aple\npear\nplum")
    ann.press("Mix with the deck")
    has_own(ann, 3)
    ann.set_up("Your words", "Not used", sheet="Words")
    ann.page.reload()
    ann.press("Words")
    ann.press("Edit your words")
    ann.press("Change aple")
    type_word(ann, "an apple that is far too long")
    ann.sees("at most 20 letters")
    type_word(ann, "apple, red")
    shows(ann, ["apple, red", "pear", "plum"])
    expect(ann.button("Change apple, red")).to_be_focused()
    ann.press("Leave out pear")
    ann.press("Add a word")
    type_word(ann, "fig")
    shows(ann, ["apple, red", "plum", "fig"])
    ann.press("Save")
    expect(ann.page.locator("dialog")).to_have_count(0)
    assert own_words(table) == ["apple, red", "plum", "fig"]
    assert table.view()["settings"]["own_use"] == "off"


def test_a_short_list_is_printed_from_the_preview_or_the_lobby(table, sit):
    def printed():
        with ann.page.expect_download() as download:
            ann.press("Download the PDF")
        cards = cards_of(download.value.path().read_bytes())
        return sorted(word.lower() for card in cards for word in card)

    ann, short = sit(0), ANSWERS[:24]
    bring(ann, "\n".join(short))
    ann.press("Print these as a kit")
    assert printed() == short
    ann.close_sheet()
    ann.press("Mix with the deck")
    has_own(ann, 24)
    ann.press("Words")
    ann.press("Print a paper kit")
    ann.page.locator("dialog").last.get_by_label("Words").select_option(label="Only yours")
    assert printed() == short
