"""Walks through a big table's game and a crowd's. Each yields a screen's name and its reader."""

from playwright.sync_api import expect

from tests.browser.harness import chromium
from tests.browser.harness.person import spoiled
from tests.support.client import Table, answer_from
from tests.support.client import spoiled as spoiled_layout

CLUES = ["seldom", "perhaps", "whereas", "nevertheless"]
WORDS = """apple bread candle desert engine forest garden hammer island jacket kettle ladder mirror
needle orange pencil queen river saddle tiger umbrella valley window yacht zebra""".split()


def _long_name(number):
    return f"Maximiliana Wolfeschlegel {number}"


def big_table(person, server):
    """Nine play: one only guesses, one swaps a card, and the host cuts the game to two boards."""
    ann, gran, tv = person("Ann"), person("Gran"), person("TV", **chromium.LAPTOP)
    link = ann.open_room(server.url)
    table = Table(server, link.rsplit("/", 1)[1])
    others = [table.join(_long_name(number)) for number in range(7)]
    gran.join(link)
    gran.from_menu("Your seat")
    gran.choose("In a game", "Only guesses")
    yield "role", gran
    ann.sees("only guesses")
    ann.choose("Boards to play", "2")
    ann.sees("2 boards")
    yield "lobby", ann
    ann.press("Settings")
    ann.choose("Whose board is first", _long_name(0))
    ann.choose("A writer may swap a card", "Yes")
    yield "settings", ann
    ann.close_sheet()
    tv.page.goto(f"{link}/screen")
    tv.sees("Invite friends")
    yield "screen-lobby", tv
    for player in others:
        player.view()
    ann.press("Start the game")
    ann.study()
    before = ann.answer
    ann.press("Stuck? Swap a card")
    yield "swap", ann
    ann.tap(ann.page.locator("dialog .button").first)
    expect(ann.button("Stuck? Swap a card")).to_have_count(0)
    ann.study()
    assert ann.answer[0] != before[0] and ann.answer[1:] == before[1:]
    gran.sees("You'll guess with the others")
    yield "only-guessing", gran
    tv.sees("0 of 4")
    yield "screen-writing", tv
    ann.write(CLUES)
    answers = [player.view()["own"]["cards"] for player in others]
    for player in others:
        table.write(player, CLUES)
    gran.lay_out(answers[0])
    gran.press("I agree")
    ann.sees("1 of 8")
    yield "guessing", ann
    yield "screen-guessing", tv
    for board in (1, 2):
        decider = others[board]
        table.lay(table.answer(), decider)
        decider.send("check", rev=table.rev)
        for someone in (ann, gran):
            someone.sees("6 points")
            someone.press("Next board" if board == 1 else "See the total")
    ann.sees("out of 12")
    ann.sees("a big table")
    yield "end", ann
    gran.page.goto(f"{link}/pins")
    gran.press("More boards")
    gran.sees("Ann's board")
    yield "pinboard", gran


def crowd(person, server):
    """A presenter with 25 words and 28 pupils, of whom Bob has a browser. One comes late."""
    ann, bob, tv = person("Ann"), person(_long_name(99)), person("TV", **chromium.LAPTOP)
    link = ann.open_room(server.url)
    ann.set_up("Who is playing", "A class or a crowd, up to 200")
    ann.press("Words")
    ann.press("Use your own words")
    ann.field("Paste words").fill("\n".join(WORDS))
    ann.press("Preview")
    ann.press("Play with these alone")
    ann.sees("your own words")
    table = Table(server, link.rsplit("/", 1)[1])
    pupils = [table.join(_long_name(number)) for number in range(27)]
    bob.page.goto(link)
    bob.sees("Your host: Ann")
    yield "door", bob
    bob.join(link)
    bob.sees("You're in")
    yield "lobby", bob
    ann.sees("28 have joined")
    yield "presenter-lobby", ann
    ann.press("Players")
    ann.press(f"Rename {_long_name(0)}")
    ann.field("Their name").fill("Max")
    ann.press("Save")
    expect(ann.button("Rename Max")).to_be_visible()
    yield "presenter-players", ann
    ann.close_sheet()
    tv.page.goto(f"{link}/screen")
    tv.sees("28 have joined")
    yield "screen-lobby", tv
    sockets = [pupil.socket() for pupil in pupils]
    ann.press("Start the game")
    bob.write(CLUES)
    yield "waiting", bob
    lying = pupils[1].view()["own"]["cards"]
    for number, pupil in enumerate(pupils[:20]):
        pupil.send("write", clues=[f"{number}{side}" for side in range(4)])
    tv.sees("21 of 28 have written")
    yield "screen-writing", tv
    rows = ann.page.locator(".crowd-boards li")
    ann.tap(
        rows.filter(has_text="Max", has_not_text="Maximiliana").get_by_role("button", name="Skip")
    )
    ann.press("Skip")
    ann.tap(
        rows.filter(has_text="10 · 11")
        .filter(has_not_text="110")
        .get_by_role("button", name="Play next")
    )
    ann.sees("comes next")
    yield "presenter-writing", ann
    ann.press("Start the guessing")
    ann.sees("7 players are still writing")
    ann.press("Start the guessing")
    bob.lay_out(spoiled(lying, 2))
    yield "solving", bob
    bob.press("Lock it in")
    bob.sees("Locked in.")
    expect(bob.page.locator("[data-mark=locked], [data-mark=wrong]")).to_have_count(0)
    yield "locked-in", bob
    on = table.view()["table"]
    answer = answer_from(lying, on["cards"])
    for pupil in pupils[2:22]:
        pupil.send("try", layout=answer, round=on["round"])
    for pupil in pupils[22:]:
        pupil.send("try", layout=spoiled_layout(answer, 3), round=on["round"])
    tv.sees("26 of 27 have locked in")
    yield "screen-guessing", tv
    yield "presenter-guessing", ann
    ann.press("Close the attempt")
    bob.sees("Last attempt! 2 cards are right")
    yield "second-attempt", bob
    late = person("Latecomer")
    late.join(link)
    late.sees("Lock it in")
    bob.page.reload()
    bob.lay_out(lying)
    bob.press("Lock it in")
    bob.sees("Locked in.")
    ann.press("Close the attempt")
    bob.sees("4 points")
    bob.sees("points on average")
    yield "reveal", bob
    tv.sees("Found by 26 of 26.")
    tv.sees("5 chose")
    yield "screen-reveal", tv
    ann.sees("The average of 26 solvers.")
    yield "presenter-reveal", ann
    yield "late-reveal", late
    ann.press("Finish now")
    ann.sees("The boards played so far count")
    ann.press("Finish now")
    bob.sees("out of 6")
    yield "end", bob
    ann.press("Recap")
    ann.sees("Found by")
    yield "recap", ann
    for socket in sockets:
        socket.close()
