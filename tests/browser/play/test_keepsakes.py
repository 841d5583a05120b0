"""What is left of an evening: the end screen, the record's highlights, and pictures."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.support.client import CLUES

MARKUP = "<img src=x onerror=alert(1)> & <b>bold</b>"


@pytest.fixture
def evening(table, answer):
    """A finished game, in which Ann's third clue had a note and two cheers."""
    table.at(0).send("note", notes=["", "", MARKUP, "W" * 80])
    table.finish([3, 6, 4])
    for seat, board, side in ((1, 0, 2), (2, 0, 2), (0, 2, 1)):
        table.at(seat).send("applaud", board=board, side=side)


def test_the_end_shows_each_writer_and_the_clue_of_the_night(evening, sit):
    bob = sit(1)
    writers = ["Ann 3 points", "Bob 6 points", "Cy 4 points"]
    expect(bob.page.locator(".writer")).to_have_text(writers)
    for text in ("Clue of the night", CLUES[0][2], MARKUP, "Ann"):
        expect(bob.page.locator(".favourite")).to_contain_text(text)
    assert layout_faults(bob) + wcag_faults(bob) == []


def test_late_applause_can_change_the_clue_of_the_night(table, answer, sit):
    table.finish([0, 6, 0])
    bob = sit(1)
    expect(bob.page.locator(".favourite")).to_contain_text(CLUES[1][0])
    table.at(0).send("applaud", board=2, side=3)
    expect(bob.page.locator(".favourite")).to_contain_text(CLUES[2][3])


def test_the_record_and_its_recaps_keep_notes_and_applause(evening, sit):
    bob = sit(1)
    bob.press("Record of Legends")
    sheet = bob.page.locator("dialog").last
    expect(sheet.locator(".clue-line b")).to_have_text([CLUES[0][2], CLUES[2][1]])
    expect(sheet.locator(".writer-figures li")).to_have_text(
        [
            "Ann1 board written · 2 cheers",
            "Bob1 board written · 1 perfect",
            "Cy1 board written · 1 cheer",
        ]
    )
    rows = sheet.locator(".writer-figures li").all()
    assert len({row.bounding_box()["x"] for row in rows}) == 1  # one under another
    assert layout_faults(bob) + wcag_faults(bob) == []
    bob.press("Recap")
    expect(sheet.locator(".recap-board .why").first).to_have_text(MARKUP)
    expect(sheet.locator(".recap-board .cheers")).to_have_text(["2", "1"])
    assert layout_faults(bob) + wcag_faults(bob) == []


def test_a_picture_of_a_board_is_downloaded_with_its_notes_in_bounds(table, answer, sit):
    table.at(0).send("note", notes=["W" * 80] * 4)
    table.play_board(1)
    bob = sit(1)
    with bob.page.expect_download() as download:
        bob.press("Share a picture")
    assert download.value.suggested_filename.endswith(".png")
    with Image.open(download.value.path()) as picture:
        width, height = picture.size
        assert len(picture.getcolors(width * height)) > 100
        for strip in ((0, 0, 36, height), (width - 36, 0, width, height), (532, 990, 548, 1400)):
            assert len(picture.crop(strip).getcolors(width * height)) == 1


def test_a_picture_of_the_evening_goes_to_the_share_sheet(evening, sit):
    bob = sit(1)
    bob.page.evaluate("""() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        window.shared = [file.type, (await createImageBitmap(file)).width];
      };
    }""")
    bob.press("Share a picture")
    assert bob.page.wait_for_function("() => window.shared").json_value() == ["image/png", 1080]
