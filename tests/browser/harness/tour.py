"""A walk through every screen. The tests inspect each stop, and screenshots.py photographs it."""

from datetime import date

from fourleaf.book.daily import board_for
from tests.browser.harness import chromium
from tests.browser.harness.person import attempt, move_on, spoiled
from tests.browser.harness.practising import LAST_PRACTICE_WORD, follow_the_marks
from tests.browser.harness.reveals import LONGEST_NOTE, cheer, hold_reveal_at

# Words that the referee knows, and finds related to no keyword.
CLUES = {
    "en": ["seldom", "perhaps", "whereas", "nevertheless"],
    "fr": ["rarement", "pourtant", "lorsque", "néanmoins"],
    "es": ["quizás", "aunque", "todavía", "mientras"],
    "de": ["vielleicht", "obwohl", "trotzdem", "gleichwohl"],
}
PAST_DAY = date(2026, 1, 5)
# Between them: each size, each language and both themes. The longest words get the phone.
LOOKS = [
    ("PHONE", "de", "light"),
    ("PHONE", "fr", "dark"),
    ("TABLET", "es", "dark"),
    ("DESKTOP", "en", "light"),
]


def looks(size, lang, theme):
    return {**getattr(chromium, size), "locale": lang, "color_scheme": theme}


def tour(person, url, device):
    """Yields the name of a screen, and the person on `device` who is looking at it."""
    ann, bob, cy = person("Ann", **device), person("Bob", **device), person("Cy", **chromium.LAPTOP)
    yield from _arrive(ann, url)
    link = ann.open_room(url)
    bob.page.goto(link)
    bob.sees("You're invited")
    yield "join", bob
    bob.join(link)
    cy.join(link)
    ann.press("Settings")
    ann.choose("Whose board is first", "Bob")
    yield "settings", ann
    ann.close_sheet()
    yield "lobby", ann
    yield "guest-lobby", bob
    ann.press("Players")
    yield "seating", ann
    ann.press("Remove Cy")
    ann.sees("can join again")
    yield "remove", ann
    ann.close_sheet()
    ann.close_sheet()
    yield from _bring_words(ann)
    tv = person("TV", **device)
    tv.page.goto(url)  # a TV follows the room's language, unless somebody has chosen one
    tv.page.evaluate("lang => localStorage.setItem('fourleaf:language', `\"${lang}\"`)", tv.lang)
    tv.page.goto(f"{link}/screen")
    tv.sees("Invite friends")
    yield "screen-lobby", tv
    ann.press("Start the game")
    yield from _write(ann, bob, cy, tv)
    di = person("Di", **device)
    di.page.goto(link)
    yield from _guess(ann, bob, cy, di, tv)
    yield from _reveal(ann, bob, cy, di, tv)
    yield from _look_back(ann)
    yield from _share_a_device(ann)
    yield from _play_alone(bob, tv, url)


def _arrive(ann, url):
    ann.page.goto(url)
    ann.sees("Start a new room")
    yield "home", ann
    ann.from_menu("How to play")
    ann.sees("Write, in secret")
    yield "rules", ann
    ann.close_sheet()
    ann.press("Language and display")
    yield "preferences", ann
    ann.page.goto(f"{url}/tv")
    ann.sees("Show a game")
    yield "tv-code", ann
    ann.page.goto(f"{url}/practice")
    ann.page.locator(".word.shown").wait_for()
    yield "practice", ann
    follow_the_marks(ann)
    follow_the_marks(ann)
    ann.lay_word(LAST_PRACTICE_WORD[ann.lang], 3, 2)
    ann.press("Check it")
    ann.clue_fields().wait_for()
    yield "practice-clue", ann


def _bring_words(ann):
    ann.press("Words")
    ann.press("Use your own words")
    ann.field("Paste words").fill("Word\nGrandad\nice cream\nGRANDAD\nTenerife\nBiscuit")
    yield "own-words", ann
    ann.press("Preview")
    ann.sees("4 words found")
    yield "preview", ann
    ann.press("Mix with the deck")
    ann.sees("your own words")
    ann.press("Words")
    ann.sees("4 words of your own")
    ann.choose("Your words", "Not used")
    ann.page.get_by_role("combobox").first.select_option(ann.lang)  # they had brought English's
    ann.button("Print a paper kit").scroll_into_view_if_needed()
    yield "deck", ann
    ann.press("Print a paper kit")
    ann.sees("six clovers")
    yield "kit", ann
    ann.close_sheet()
    ann.close_sheet()


def _write(ann, bob, cy, tv):
    clues = CLUES[ann.lang]
    ann.type_clues(clues[:2])
    ann.sees("That clue is allowed")
    yield "writing", ann
    tv.sees("2 of 4")
    yield "screen-writing", tv
    for clue in clues[2:]:
        ann.press("Next pair")
        ann.page.keyboard.type(clue)
    ann.press("Done")
    ann.sees("Still writing")
    yield "waiting", ann
    ann.press("Practise while you wait")
    ann.sees("Check it")
    yield "warm-up", ann
    bob.write(clues)
    cy.write()
    ann.sees("Bob's clues")


def _guess(ann, bob, cy, di, tv):
    ann.lay_out(bob.answer[:2])
    ann.pick_word(bob.answer[2][2])
    yield "guessing", ann
    yield "spectator", bob
    bob.press("My answer and notes")
    bob.page.locator("dialog input").nth(0).fill("Think of last summer")
    bob.page.locator("dialog input").nth(2).fill(LONGEST_NOTE)
    yield "notes", bob
    bob.press("Close and keep")
    yield "screen-guessing", tv
    di.press("Just watch")
    di.press("Play along")
    di.lay_out(spoiled(bob.answer, 3))
    yield "play-along", di
    di.press("Lock it in")
    ann.pick_word(bob.answer[2][2])
    cy.press("🤔")
    cy.field("Message").fill("Surely the top one is right?")
    cy.press("Send")
    if ann.button("Chat").is_visible():
        ann.press("Chat")
        ann.sees("Surely")
        yield "chat", ann
        ann.close_sheet()
    attempt([ann, cy], spoiled(bob.answer, 2))
    ann.sees("Last attempt!")
    yield "second-attempt", ann
    ann.press("Clues and their pairs")
    yield "pairs", ann
    ann.close_sheet()


def _reveal(ann, bob, cy, di, tv):
    hold_reveal_at(di, "[data-mark=wrong]")
    attempt([ann, cy], spoiled(bob.answer, 1))
    di.page.locator(".staging [data-mark=wrong]").wait_for()
    yield "reveal-judging", di
    hold_reveal_at(di, ".telling:not(.unexplained)")
    ann.sees("3 cards were right.")
    ann.tap(cheer(ann, 2))
    cy.tap(cheer(cy, 0))
    cy.tap(cheer(cy, 2))
    yield "reveal", ann
    if ann.button("Second attempt").is_visible():
        ann.press("Second attempt")
        yield "reveal-attempt", ann
    yield "screen-reveal", tv
    bob.press("Coach")
    bob.sees("Not found.")
    yield "coach", bob
    bob.close_sheet()
    di.page.locator(".telling:not(.unexplained)").wait_for()
    di.sees("On your own board: 1 point.")
    yield "reveal-telling", di
    di.page.close()
    move_on([ann, bob, cy])
    attempt([ann, bob], cy.answer)
    move_on([ann, cy])
    attempt([cy], ann.answer)
    cy.sees("They haven't seen this board yet")  # Bob is still reading
    cy.press("Check it")
    ann.press("See the total")
    bob.press("Next board")
    bob.sees("You missed this one.")
    yield "reveal-missed", bob
    move_on([bob, cy], "See the total")
    ann.sees("Clue of the night")
    yield "end", ann
    tv.sees("Clue of the night")
    yield "screen-end", tv


def _look_back(ann):
    ann.press("Recap")
    ann.sees("Bob's clues")
    yield "recap", ann
    ann.close_sheet()
    ann.press("Record of Legends")
    ann.sees("Best-loved clues")
    ann.text("Around the table").scroll_into_view_if_needed()
    yield "highlights", ann
    for day, total in (("2024-03-01", "9"), ("2024-06-01", "13")):
        ann.press("Add a score from the box")
        ann.field("Date").fill(day)
        ann.field("Total", exact=True).fill(total)
        if total == "9":
            yield "box-score", ann
        ann.press("Add")
        ann.sees(f"{total}/18")
    yield "record", ann
    ann.close_sheet()
    ann.press("Menu")
    ann.sees("Your seat")
    yield "menu", ann
    ann.press("Show on a TV")
    ann.sees("Show it on this screen")
    yield "tv-steps", ann
    ann.close_sheet()
    ann.press("Your seat")
    yield "seat-menu", ann
    ann.press("Move to another device")
    ann.sees("It works once")
    yield "move", ann
    ann.close_sheet()
    ann.close_sheet()
    ann.press("You own this room")
    ann.press("Save the owner's link")
    ann.press("Make the link")
    ann.sees("Copy link")
    yield "owner-link", ann
    ann.page.goto(f"{ann.page.url}/pins")
    ann.sees("No time to meet?")
    yield "pinboard", ann
    ann.follow("Back to the room")


def _share_a_device(ann):
    ann.press("Back to the lobby")
    ann.set_up("Decoy cards", "6 (harder)")
    ann.set_up("Time for each attempt", "10 minutes")
    ann.press("Players")
    ann.press("Add a player on this device")
    ann.field("Their name").fill("Grandma Josephine")
    ann.press("Add")
    ann.button("Remove Grandma Josephine").wait_for()
    ann.close_sheet()
    ann.press("Start the game")
    ann.sees("Pass to Ann")
    yield "cover", ann
    for name in ("Ann", "Grandma Josephine"):
        ann.press(f"I am {name}: show my cards")
        ann.write()
    ann.press("Start without them")
    ann.sees("their boards will come last")
    yield "confirm", ann
    ann.press("Start without them")
    ann.page.locator(".tabletop").wait_for()
    yield "six-decoys", ann


def _play_alone(bob, friend, url):
    bob.page.goto(url)
    bob.sees("A game is on")
    yield "home-again", bob
    bob.from_menu("Your rooms, streak and puzzles")
    yield "own-things", bob
    bob.page.reload()
    bob.press("Play solo")
    bob.write()
    bob.sees("Sprout's clues")
    yield "solo", bob
    bob.press("Ask a bot")
    bob.sees("would try this")
    yield "opinion", bob
    bob.page.goto(f"{url}/p")
    bob.sees("Write four clues")
    yield "puzzle-name", bob
    bob.press("Show me the cards")
    bob.write(CLUES[bob.lang])
    friend.page.goto(bob.page.url)
    friend.field("Your name").fill("Di")
    friend.press("Show me the cards")
    attempt([friend], bob.answer)
    friend.sees("6 points")
    yield "puzzle-solved", friend
    bob.page.reload()
    bob.sees("6 points")
    yield "puzzle-results", bob
    bob.page.goto(f"{url}/daily")
    bob.sees("Check it")
    yield "daily", bob
    bob.page.goto(f"{url}/daily?day={PAST_DAY}")
    attempt([bob], [list(card) for card in board_for(PAST_DAY, bob.lang).lying])
    bob.sees("6 points")
    bob.page.evaluate("scrollTo(0, document.body.scrollHeight)")  # its extras are under the clues
    yield "daily-solved", bob
    for label, screen in (
        ("Write a better clue", "better-clue"),
        ("Figures and past days", "daily-figures"),
    ):
        bob.press(label)
        bob.page.locator("dialog[open]").wait_for()
        yield screen, bob
        bob.close_sheet()
