"""A walk through every screen. The tests inspect each stop, and screenshots.py photographs it."""

from tests.browser.chromium import LAPTOP
from tests.browser.person import attempt, spoiled


def tour(person, url, device):
    """Yields the name of a screen, and the person on `device` who is looking at it."""
    ann, bob, cy = person("Ann", **device), person("Bob", **device), person("Cy", **LAPTOP)
    yield from _arrive(ann, url)
    link = ann.open_room(url)
    bob.page.goto(link)
    bob.sees("You're invited")
    yield "join", bob
    bob.join(link)
    cy.join(link)
    ann.choose("First Spectator", "Bob")
    yield "lobby", ann
    yield "guest-lobby", bob
    ann.press("Remove Cy")
    ann.sees("can join again")
    yield "remove", ann
    ann.close_sheet()
    yield from _bring_words(ann)
    tv = person("TV", **device)
    tv.page.goto(f"{link}/screen")
    tv.sees("Invite friends")
    yield "screen-lobby", tv
    ann.press("Start the game")
    yield from _play(ann, bob, cy, tv)
    yield from _look_back(ann)
    yield from _share_a_device(ann)
    yield from _play_alone(bob, tv, url)


def _arrive(ann, url):
    ann.page.goto(url)
    ann.sees("Start a new room")
    yield "home", ann
    ann.press("How to play")
    ann.sees("Write, in secret")
    yield "rules", ann
    ann.close_sheet()
    ann.press("Your rooms, streak and puzzles")
    yield "own-things", ann
    ann.page.goto(f"{url}/tv")
    ann.sees("Show a game")
    yield "tv-code", ann
    ann.page.goto(f"{url}/practice")
    ann.sees("MONKEY links BANANA")
    yield "practice", ann


def _bring_words(ann):
    ann.press("Use your own words")
    ann.page.get_by_label("Paste words").fill(
        "Word\nGrandad\nice cream\nGRANDAD\nTenerife\nBiscuit"
    )
    yield "own-words", ann
    ann.press("Preview")
    ann.sees("4 words found")
    ann.press("Play with these alone")
    ann.sees("this list has 4")
    yield "preview", ann
    ann.press("Mix with the deck")
    ann.sees("4 words of your own")
    ann.choose("Your words", "Not used")
    ann.button("Print a paper kit").scroll_into_view_if_needed()
    yield "deck", ann
    ann.press("Print a paper kit")
    ann.sees("six clovers")
    yield "kit", ann
    ann.close_sheet()


def _play(ann, bob, cy, tv):
    clues = ann.type_clues(["seldom", "perhaps"])
    ann.sees("That clue is allowed")
    yield "writing", ann
    for clue in ("whereas", "nevertheless"):
        ann.press("Next pair")
        ann.page.keyboard.type(clue)
        clues.append(clue)
    ann.press("Done")
    ann.sees("Waiting for Bob and Cy")
    yield "waiting", ann
    bob.write(clues)
    cy.write()
    ann.lay_out(bob.answer[:2])
    ann.pick(bob.answer[2][0])
    yield "guessing", ann
    yield "spectator", bob
    yield "screen-guessing", tv
    ann.pick(bob.answer[2][0])
    cy.press("🤔")
    cy.page.get_by_label("Message").fill("Surely the top one is right?")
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
    attempt([ann, cy], spoiled(bob.answer, 1))
    ann.sees("3 cards were right")
    yield "reveal", ann
    if ann.button("Second attempt").is_visible():
        ann.press("Second attempt")
        yield "reveal-attempt", ann
    yield "screen-reveal", tv
    for writer, guessers in ((cy, [ann, bob]), (ann, [cy, bob])):
        ann.press("Next board")
        attempt(guessers, writer.answer)
    ann.press("See the total")
    ann.sees("out of 18")
    yield "end", ann


def _look_back(ann):
    ann.press("Recap")
    ann.sees("Bob's clues")
    yield "recap", ann
    ann.close_sheet()
    ann.press("Record of Legends")
    for day, total in (("2024-03-01", "9"), ("2024-06-01", "13")):
        ann.press("Add a score from the box")
        ann.page.get_by_label("Date").fill(day)
        ann.page.get_by_label("Total", exact=True).fill(total)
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
    ann.press("Move to another device")
    ann.sees("whoever opens it")
    yield "move", ann
    ann.close_sheet()
    ann.press("Save the owner's link")
    ann.sees("somewhere private")
    yield "owner-link", ann
    ann.close_sheet()
    ann.close_sheet()


def _share_a_device(ann):
    ann.press("Back to the lobby")
    ann.choose("Decoy cards", "6 (harder)")
    ann.choose("Time for each attempt", "10 minutes")
    ann.press("Add a player on this device")
    ann.page.get_by_label("Their name").fill("Grandma Josephine")
    ann.press("Add")
    ann.sees("Grandma Josephine")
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
    bob.write(["seldom", "perhaps", "whereas", "albeit"])
    friend.page.goto(bob.page.url)
    friend.page.get_by_label("Your name").fill("Di")
    friend.press("Show me the cards")
    attempt([friend], bob.answer)
    friend.sees("6 points")
    yield "puzzle-solved", friend
    friend.press("Coach")
    friend.sees("A bot would have written")
    yield "coach", friend
    bob.page.reload()
    bob.sees("6 points")
    yield "puzzle-results", bob
    bob.page.goto(f"{url}/daily")
    bob.sees("Check it")
    yield "daily", bob
