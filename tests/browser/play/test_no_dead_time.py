"""What there is to do, see and hear while it is somebody else's turn."""

from playwright.sync_api import expect

from tests.browser.harness.chromium import DESKTOP, PHONE
from tests.browser.harness.person import spoiled
from tests.browser.harness.reveals import hold_reveal_at, watch
from tests.support.client import CLUES

NOTE = "<b>Paris</b> & back"

# Notes the pitch of each tone, and each buzz.
_LISTEN = """() => {
  Object.assign(window, { tones: [], buzzes: [] });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    tones.push(this.frequency.value);
    start.call(this, at);
  };
  navigator.vibrate = (pattern) => buzzes.push(pattern);
}"""
TURN, PLACE, RIGHT, WRONG = [523, 784], [330], [659, 880], [220, 185]


def write_note(someone, side, text):
    someone.page.locator("dialog input").nth(side).fill(text)
    someone.press("Close and keep")


def test_notes_are_written_before_and_during_the_guessing_and_read_at_the_reveal(table, sit):
    table.start(first=0)
    ann, bob = sit(0), sit(1)
    ann.press("Add a note for the reveal")
    write_note(ann, 0, NOTE)
    ann.write(CLUES[0])
    table.remember(ann.answer)
    table.write_all()
    ann.press("My answer and notes")
    expect(ann.page.locator("dialog input").first).to_have_value(NOTE)
    expect(ann.page.locator("dialog .word")).to_have_text([w for card in ann.answer for w in card])
    with table.at(0).socket() as spectator:
        write_note(ann, 3, "Sorry!")
        spectator.until(lambda view: view["spectating"]["notes"][3])
    bob.sees("Fill all four slots")
    assert "Paris" not in bob.page.content()
    expect(bob.button("My answer and notes")).to_have_count(0)
    table.play_board()
    expect(bob.page.locator(".reveal .why")).to_have_text([NOTE, "Sorry!"])


def test_those_who_wait_see_how_many_clues_are_typed_and_not_which(table, sit, person):
    table.start().write(table.at(0))
    ann, bob, tv = sit(0), sit(1), watch(person, table, "/screen", **DESKTOP)
    bob.type_clues(CLUES[1][:2])
    for someone, rows in ((ann, ".roster li"), (tv, ".stage-writers li")):
        expect(someone.page.locator(f"main {rows}", has_text="Bob")).to_contain_text("2 of 4")
        assert CLUES[1][0] not in someone.page.content()
    expect(tv.page.locator(".stage-writers li", has_text="Bob").locator(".inked")).to_have_count(2)


def test_a_watchers_own_board_is_private_and_outlasts_a_reload(table, person, answer):
    watcher = watch(person, table)
    watcher.press("Just watch")
    watcher.press("Play along")
    watcher.lay_out(answer)
    watcher.sees("Lock it in before the team's answer is shown")
    assert table.view()["table"]["slots"] == [None] * 4
    watcher.press("Watch the team")
    watcher.sees_board([None] * 4)
    watcher.page.reload()
    watcher.press("Just watch")
    watcher.press("Play along")
    watcher.sees_board(answer)
    watcher.press("Lock it in")
    watcher.sees("Locked in")
    table.play_board(2)
    watcher.sees("On your own board: 6 points")


def listening(someone):
    someone.page.evaluate(_LISTEN)
    someone.tap(someone.page.locator(".title"))  # a browser is silent until its first tap
    return someone


def heard(someone):
    return someone.page.evaluate("tones.splice(0)")


def test_a_card_sounds_the_same_right_or_wrong_until_it_is_judged(table, sit):
    table.start(first=0)
    answer = table.at(0).view()["own"]["cards"]
    ann, bob = (listening(sit(seat, speaker=True, **PHONE)) for seat in (0, 1))
    table.write_all()
    ann.sees("Not a word")
    bob.sees("Fill all four slots")
    assert (heard(ann), heard(bob)) == ([], TURN)
    for slot, words in enumerate(spoiled(answer, 2)):
        bob.lay(words, slot)
        expect(ann.slot(slot)).to_contain_text(words[0])
        assert heard(ann) == heard(bob) == PLACE
    table.decider.send("check", rev=table.rev)
    bob.sees("Last attempt!")
    assert heard(bob) == WRONG
    hold_reveal_at(bob, "[data-mark=wrong]")
    table.attempt(2)
    bob.page.locator(".staging [data-mark=wrong]").wait_for()
    assert [tone for tone in heard(bob) if [tone] != PLACE] == RIGHT + RIGHT + WRONG


def test_the_mute_is_remembered(table, sit, answer):
    ann, bob = (sit(seat, speaker=True, **PHONE) for seat in (0, 1))
    bob.from_menu("Language and display")
    bob.choose("Sounds", "Off")
    bob.page.reload()
    for someone in (ann, bob):
        listening(someone)
    bob.place(answer[0][0], 0)
    expect(ann.slot(0)).to_contain_text(answer[0][0])
    assert heard(ann) == PLACE and ann.page.evaluate("buzzes")
    assert heard(bob) == bob.page.evaluate("buzzes") == []
