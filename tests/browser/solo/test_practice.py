"""A newcomer who does what the practice board says, and one who does not."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.chromium import PHONE
from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.browser.harness.practising import LAST_PRACTICE_WORD, follow_the_marks


def test_a_newcomer_is_corrected_and_ends_by_writing_a_clue(server, person):
    mum = person("Mum")
    mum.page.goto(f"{server.url}/practice")
    mum.sees("MONKEY links BANANA and TREE")
    mum.lay_word("tree", 2, 2)
    mum.sees("Not quite. Tap the word TREE")
    assert mum.board()[1:] == [None] * 3
    mum.pick_word("tree")
    mum.sees("Now tap the marked place beside MONKEY")
    assert layout_faults(mum) + wcag_faults(mum) == []
    mum.tap_at(mum.spot(1, 0))
    mum.sees("BEACH links SAND and WAVE")
    follow_the_marks(mum)
    mum.sees("Now the last slot")
    mum.lay_word("ghost", 3, 2)
    mum.press("Check it")
    mum.sees("Not quite. Tap the word CAKE")
    follow_the_marks(mum)
    mum.press("Check it")
    mum.sees("4 points: one for each right card. All four at the first attempt score 6.")
    field = mum.page.get_by_label("Clue for pillow and clock")
    field.fill("clocks")
    mum.press("Done")
    mum.sees("CLOCKS is a form of CLOCK")
    assert layout_faults(mum) + wcag_faults(mum) == []
    field.fill("alarm")
    field.press("Enter")
    mum.sees("That clue is allowed")
    mum.follow("Play a real game")
    expect(mum.page).to_have_url(f"{server.url}/")


@pytest.mark.parametrize(("lang", "keyword"), [("fr", "horloge"), ("es", "reloj"), ("de", "Uhr")])
def test_the_practice_is_played_and_refereed_in_each_language(server, person, lang, keyword):
    mum = person("Mum", **PHONE, locale=lang)
    mum.page.goto(f"{server.url}/practice")
    follow_the_marks(mum)
    follow_the_marks(mum)
    mum.lay_word(LAST_PRACTICE_WORD[lang], 3, 2)
    mum.tap(mum.page.locator(".bar .primary"))
    mum.clue_fields().fill(keyword)
    mum.clue_fields().press("Enter")
    expect(mum.clue_fields()).to_have_attribute("aria-invalid", "true")
    assert layout_faults(mum) == []


@pytest.mark.parametrize(
    ("change", "cause"), [({"lang": "xx"}, "lang"), ({"pair": ["clock"]}, "pair")]
)
def test_a_ruling_that_is_badly_asked_for_names_the_cause(server, person, change, cause):
    asked = {"clue": "alarm", "pair": ["pillow", "clock"], **change}
    reply = person("Ann").page.request.post(f"{server.url}/api/practice/ruling", data=asked)
    assert reply.status == 400
    assert cause in reply.text()
