"""A person at a browser. They use only what is on the screen."""

import re
from itertools import count

from playwright.sync_api import expect

from tests.browser.harness.translation import translated

expect.set_options(timeout=15_000)

_clues = count(1001)
_POLL_MS = 40  # asking at every frame would have the browser draw them all
# Ends at once the moment in which a new screen ignores taps (ui/settle.js), and counts the new
# screens that have yet to be drawn: cards get their size only then.
_NO_SETTLING = """{
  const nextFrame = requestAnimationFrame.bind(window); // the real one, even under a stopped clock
  new MutationObserver(() => {
    if (!("settling" in document.documentElement.dataset)) return;
    delete document.documentElement.dataset.settling;
    window.undrawn = (window.undrawn ?? 0) + 1;
    nextFrame(() => nextFrame(() => window.undrawn--));
  }).observe(document, { subtree: true, attributeFilter: ["data-settling"] });
}"""
_STEADY = "!window.undrawn && !('settling' in document.documentElement.dataset)"
_STILL = f"{_STEADY} && document.fonts.status === 'loaded' && !document.getAnimations().length"

# Reads a card as an eye does: by where each word is drawn, not by the order of the markup.
_READ = """(cards) => cards.map((card) => {
  const middle = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [cx, cy] = middle(card), words = [];
  for (const word of card.querySelectorAll(".word")) {
    const [x, y] = middle(word), [dx, dy] = [x - cx, y - cy];
    const edge = Math.abs(dy) > Math.abs(dx) ? (dy < 0 ? 0 : 2) : (dx > 0 ? 1 : 3);
    words[edge] = word.textContent.replaceAll("ẞ", "ß");
  }
  const [bx, by] = middle(card.closest(".clover") ?? card);
  return {words, slot: cy < by ? (cx < bx ? 0 : 1) : (cx < bx ? 3 : 2)};
})"""


class Person:
    def __init__(self, browser, name, speaker=False, double_taps=False, **device):
        self.name = name
        self.double_taps = double_taps  # whether their pages guard against one, as real ones do
        self.touch = device.get("has_touch", False)
        self.lang = device.get("locale", "en")[:2]  # steps name things in English all the same
        self.context = browser.new_context(**{"reduced_motion": "reduce", **device})
        self.context.set_default_timeout(15_000)
        if not speaker:  # a page that may make sounds works at it all the time
            self.context.add_init_script("delete window.AudioContext")
        if not double_taps:
            self.context.add_init_script(_NO_SETTLING)
        self.errors = []
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", self._note_policy_breach)
        self.page = self.context.new_page()
        self.answer = None  # the cards they wrote for, by slot, as they lay

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def button(self, name):
        within = self.page.locator("dialog[open]:last-of-type, body:not(:has(dialog[open]))")
        name = translated(name, self.lang, whole=True)
        return within.get_by_role("button", name=name, exact=isinstance(name, str))

    def field(self, label, exact=False):
        return self.page.get_by_label(translated(label, self.lang, whole=exact), exact=exact)

    def text(self, text):
        return self.page.get_by_text(translated(text, self.lang))

    def steady(self):
        """Wait until a new screen is drawn, and takes taps."""
        self.page.wait_for_function(f"() => {_STEADY}", polling=_POLL_MS)

    def tap(self, target, **options):
        if self.double_taps:  # otherwise Playwright's own wait for a still target is enough
            self.steady()
        (target.tap if self.touch else target.click)(**options)

    def press(self, name):
        self.tap(self.button(name))

    def follow(self, name):
        self.tap(self.page.get_by_role("link", name=translated(name, self.lang)))

    def sees(self, text):
        drawn = self.text(text).and_(self.page.locator(":not(.unseen, .unseen *)"))
        expect(drawn.locator("visible=true").first).to_be_visible()

    def hears(self, text):
        expect(self.page.get_by_role("log")).to_contain_text(text)

    def choose(self, label, option):
        label, option = translated(label, self.lang), translated(option, self.lang, whole=True)
        field = self.page.get_by_role("combobox", name=label)
        if not isinstance(option, str):
            option = field.locator("option", has_text=option).first.text_content()
        field.select_option(label=option)

    def set_up(self, label, option, sheet="Settings"):
        """The host makes one choice in a sheet of the lobby."""
        self.press(sheet)
        self.choose(label, option)
        self.close_sheet()

    def from_menu(self, *names):
        for name in ("Menu", *names):
            self.press(name)

    def close_sheet(self):
        before = self.page.locator("dialog").count()
        self.press("Close")
        expect(self.page.locator("dialog")).to_have_count(before - 1)

    def open_room(self, url):
        self.page.goto(url)
        self.field("Your name").fill(self.name)
        self.press("Start a new room")
        self.sees("Invite friends")
        return self.page.url

    def join(self, link):
        self.page.goto(link)
        self.field("Your name").fill(self.name)
        self.press("Join")
        expect(self.button("Menu")).to_be_visible()

    def settle(self):
        self.page.wait_for_function(f"() => {_STILL}", polling=_POLL_MS)

    def board(self):
        """The four slots as they look on this screen: each a card's words from the top, or None."""
        self.settle()
        clover = self.page.locator(".clover").first
        seen = {card["slot"]: card["words"] for card in clover.locator(".card").evaluate_all(_READ)}
        return [seen.get(slot) for slot in range(4)]

    def sees_board(self, expected):
        for slot, words in enumerate(expected):
            expect(self.slot(slot).locator(".word")).to_have_text([*map(shown, words or [])])
        assert self.board() == expected

    def clue_fields(self):
        return self.page.locator(".leaf input")

    def study(self):
        expect(self.clue_fields()).to_have_count(4)
        self.answer = self.board()

    def type_clues(self, clues=None):
        self.study()
        clues = clues or [str(next(_clues)) for _ in range(4)]
        self.tap(self.clue_fields().first)
        for side, clue in enumerate(clues):
            if side:
                self.tap(self.page.locator(".bar .primary"))
            self.page.keyboard.type(clue)
        return clues

    def write(self, clues=None):
        clues = self.type_clues(clues)
        self.tap(self.page.locator(".bar .primary"))
        expect(self.clue_fields()).to_have_count(0)
        return clues

    def card(self, word):
        exactly = self.page.locator(".word", has_text=_only(word))
        return self.page.locator(".tabletop .card:not(.ghost)", has=exactly)

    def slot(self, slot):
        return self.page.locator(".clover").first.locator(f'.slot[data-at="{slot}"]')

    def pick(self, word):
        self.tap(self.card(word), position={"x": 14, "y": 14})

    def turn(self, word):
        self.tap(self.card(word).locator(".turner"))

    def place(self, word, slot):
        if self.touch:
            self.pick(word)
            self.tap(self.slot(slot))
        else:
            self.steady()
            self.card(word).drag_to(self.slot(slot))
        expect(self.slot(slot)).to_contain_text(shown(word))

    def lay(self, words, slot):
        """Put a card in a slot, and turn it until it lies as `words` do."""
        self.place(words[0], slot)
        for _ in range(self.board()[slot].index(words[0]) * 3 % 4):
            self.turn(words[0])

    def word(self, word):
        return self.card(word).locator(".word", has_text=_only(word))

    def spot(self, slot, side):
        """Where a word lies in this slot to face this side, as they are on the screen."""
        box = self.slot(slot).bounding_box()
        across, down = ((0.5, 0.12), (0.88, 0.5), (0.5, 0.88), (0.12, 0.5))[side]
        return box["x"] + box["width"] * across, box["y"] + box["height"] * down

    def tap_at(self, point):
        self.settle()
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)

    def pick_word(self, word):
        self.settle()
        self.tap_at(middle(self.word(word)))

    def lay_word(self, word, slot, side):
        """Two taps."""
        self.pick_word(word)
        self.tap_at(self.spot(slot, side))

    def lay_out(self, layout):
        expect(self.page.locator(".tabletop")).to_be_visible()
        for slot, words in enumerate(layout):
            lying = self.board()[slot] if words else None
            if words and not lying:  # by a word, which takes half as many taps
                side = 0 if slot < 2 else 2
                self.lay_word(words[side], slot, side)
                expect(self.slot(slot).locator(".word")).to_have_text([*map(shown, words)])
            elif lying != words:
                self.lay(words, slot)


def shown(word):
    """As a card holds it, ready to be drawn in capitals."""
    return word.replace("ß", "ẞ")


def _only(word):
    return re.compile(f"^{re.escape(shown(word))}$")


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def quarter_on(words):
    return words[3:] + words[:3]


def spoiled(answer, wrong):
    """The answer with its last `wrong` cards turned a quarter too far."""
    return [quarter_on(words) if slot >= 4 - wrong else words for slot, words in enumerate(answer)]


def attempt(guessers, layout):
    """The first guesser lays the cards out, and all agree."""
    guessers[0].lay_out(layout)
    for guesser in guessers:
        guesser.sees_board(layout)
    for guesser in guessers[:-1]:
        guesser.press("I agree")
    guessers[-1].press("Check it")


def move_on(people, label="Next board"):
    """Each leaves a reveal by their own tap."""
    for someone in people:
        someone.press(label)


def start_game(people, url):
    """The first of them is the host, and the first Spectator."""
    host, *guests = people
    link = host.open_room(url)
    for guest in guests:
        guest.join(link)
    host.set_up("Whose board is first", host.name)
    host.press("Start the game")
    return link
