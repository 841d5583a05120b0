"""Steps through the practice board."""

from tests.browser.harness.person import middle

LAST_PRACTICE_WORD = {"en": "cake", "fr": "gâteau", "es": "pastel", "de": "Kuchen"}


def follow_the_marks(mum):
    mum.settle()
    mum.tap_at(middle(mum.page.locator(".word.shown")))
    slot = mum.page.locator(".outline.shown").locator("..").get_attribute("data-at")
    mum.tap_at(mum.spot(slot, int(mum.page.locator(".outline.shown").get_attribute("data-edge"))))
