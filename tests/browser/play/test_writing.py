"""Scenario rows about writing clues."""

from playwright.sync_api import expect

from tests.browser.harness.chromium import LAPTOP
from tests.browser.harness.inspection import layout_faults

CLUES = ["seldom", "perhaps", "whereas", "albeit"]


def test_a_keyword_is_refused_as_it_is_typed_and_again_at_done(table, sit):
    table.start()
    ann = sit(0)
    ann.study()
    keyword = ann.answer[0][0]
    ann.type_clues([keyword])
    ann.sees(f"{keyword.upper()} is one of your two words.")
    for clue in CLUES[1:]:
        ann.page.keyboard.type(f"\n{clue}")
    ann.press("Done")
    expect(ann.clue_fields().first).to_be_focused()
    assert not table.at(0).view()["own"]["done"]


def test_drafts_survive_a_cut_and_a_reload_and_follow_the_seat(table, sit, relay):
    table.start()
    network = relay()
    ann = sit(0, network.url)
    ann.type_clues(CLUES[:1])
    ann.sees("That clue is allowed")
    network.cut()
    ann.page.keyboard.type(f"\n{CLUES[1]}")
    ann.sees("Reconnecting")
    ann.page.goto("about:blank")
    network.mend()
    ann.page.goto(f"{network.url}/r/{table.room}")
    laptop = sit(0, **LAPTOP)
    for someone in (ann, laptop):
        for side, clue in enumerate([*CLUES[:2], "", ""]):
            expect(someone.clue_fields().nth(side)).to_have_value(clue)


def test_text_caret_and_focus_stay_while_others_act(table, sit):
    table.start()
    ann = sit(0, **LAPTOP)
    ann.type_clues(["ligh"])
    ann.page.keyboard.press("ArrowLeft")
    table.write(table.at(1))
    table.join("Di")
    ann.hears("Bob is ready.")
    ann.sees("Di")
    ann.page.keyboard.type("-")
    expect(ann.page.locator(":focus")).to_have_value("lig-h")


def test_the_last_clue_with_the_keyboard_open(table, sit):
    table.start(first=0)
    table.write(table.at(1))
    table.write(table.at(2))
    ann = sit(0)
    ann.page.set_viewport_size({"width": 360, "height": 340})
    ann.type_clues(CLUES)
    field = ann.clue_fields().last
    expect(field).to_be_focused()
    keywords = [
        ann.page.locator(".clover").get_by_text(card[3], exact=True)
        for card in (ann.answer[3], ann.answer[0])
    ]
    for part in (field, *keywords, ann.page.get_by_role("heading"), ann.button("Done")):
        expect(part).to_be_in_viewport(ratio=1)
    assert all(
        k.bounding_box()["y"] + 20 < ann.button("Done").bounding_box()["y"] for k in keywords
    )
    ann.press("Done")
    ann.sees("Not a word")
    assert table.view()["table"]["clues"] == CLUES


def test_a_writer_takes_their_clues_back(table, sit):
    table.start()
    ann = sit(0)
    ann.write(CLUES)
    ann.press("Change my clues")
    expect(ann.clue_fields().last).to_have_value(CLUES[3])


def test_a_slow_writer_keeps_writing_while_the_others_start(table, sit):
    table.start(first=0)
    table.write(table.at(1))
    table.write(table.at(2))
    ann, bob = sit(0), sit(1)
    ann.type_clues(CLUES[:3])
    bob.press("Start without them")
    bob.sees("their boards will come last")
    bob.press("Start without them")
    bob.sees("Not a word")
    ann.sees("your board comes last")
    ann.page.keyboard.type(f"\n{CLUES[3]}\n")
    ann.sees("Tap a word, then its place")


def test_a_doubt_shows_without_moving_the_field_and_can_be_kept(table, sit):
    table.start()
    ann = sit(0)
    ann.type_clues(CLUES[:3])
    ann.press("Next pair")
    before = ann.clue_fields().last.bounding_box()
    ann.page.keyboard.type("definately")
    ann.sees("Did you mean DEFINITELY?")
    assert ann.clue_fields().last.bounding_box() == before
    ann.press("Done")
    ann.press("Keep it")
    ann.sees("Still writing: Bob and Cy")
    assert table.at(0).view()["own"]["clues"][3] == "definately"


def test_a_long_clue_shows_whole_as_it_is_typed(table, sit):
    table.start()
    ann = sit(0)
    ann.type_clues(["KRANKENSCHWESTER", "Donaudampfschifffahrtsgesellschaft", "WWWWWWWWWWWW"])
    assert layout_faults(ann) == []
    size = ann.clue_fields().first.evaluate("field => getComputedStyle(field).fontSize")
    assert float(size.removesuffix("px")) >= 16  # or iOS zooms in on the field


def test_typing_over_a_clue_with_a_sharp_s_loses_no_letter(table, sit):
    table.start()
    ann = sit(0)
    ann.type_clues(["Straße"])
    ann.page.keyboard.press("ControlOrMeta+a")
    ann.page.keyboard.type("Weg")
    expect(ann.clue_fields().first).to_have_value("Weg")


def test_an_emoji_and_a_word_from_another_leaf_are_each_explained(table, sit):
    table.start()
    ann = sit(0)
    ann.type_clues(["🐱"])
    ann.sees("A clue needs letters or digits.")
    elsewhere = ann.answer[2][2]
    ann.clue_fields().first.fill(elsewhere.replace(" ", "-"))
    ann.sees(f"{elsewhere.upper()} is one of your words, on another leaf.")
