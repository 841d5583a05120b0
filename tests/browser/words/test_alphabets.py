"""Words in their own language, direction and capitals, and out of a translator's reach."""

import re

import pytest
from playwright.sync_api import expect

from fourleaf.rooms import user_text
from tests.browser.harness.person import attempt, spoiled
from tests.browser.harness.reveals import play_next_board
from tests.support.client import request

TURKISH = [f"sinir{first}{second}" for first in "abcçdefg" for second in "hıjklmnö"]
CLUES = ["fikira", "fikirb", "fikirc", "fikird"]

# Every text and label that holds one of the words, with how a browser would treat it.
_WORDS_ON_THE_PAGE = """(pattern) => {
  const holds = (text) => new RegExp(pattern, "u").test(text?.toLocaleLowerCase("tr") ?? "");
  return [...document.body.querySelectorAll("*")].flatMap((element) => {
    const own = [...element.childNodes].some((node) => node.nodeType === 3 && holds(node.data));
    const labelled = ["aria-label", "title"].some((name) => holds(element.getAttribute(name)));
    const lang = element.closest("[lang]").lang;
    const safe = !element.translate && (!own || lang === "tr");
    return own || labelled ? [{ safe, html: element.outerHTML.slice(0, 200) }] : [];
  });
}"""


def play_with(table, server, words, lang):
    path = f"/api/rooms/{table.room}/words?use=alone"
    request(server, "PUT", path, "\n".join(words).encode(), token=table.host.token)
    table.host.send("configure", own_language=lang)
    table.start(first=0)


def test_keywords_and_clues_keep_their_language_on_every_screen(server, table, sit):
    def look(someone, sign):
        someone.sees(sign)
        found = someone.page.evaluate(_WORDS_ON_THE_PAGE, "sinir|fikir")
        assert found and [word["html"] for word in found if not word["safe"]] == []

    play_with(table, server, TURKISH, "tr")
    ann, bob = sit(0), sit(1)
    ann.study()
    ann.clue_fields().first.fill(ann.answer[0][0])
    look(ann, re.compile("SİNİR.. is one of your two words"))
    ann.clue_fields().first.fill("")
    ann.write(CLUES)
    look(ann, "Still writing")
    for seat in (1, 2):
        table.write(table.at(seat))
    cy = sit(2)
    bob.pick_word(ann.answer[0][0])
    look(bob, "Which clue fits SİNİR")
    bob.pick_word(ann.answer[0][0])
    attempt([bob, cy], spoiled(ann.answer, 2))
    look(ann, "Last attempt")
    bob.press("Clues and their pairs")
    look(bob, "Clues and their pairs")
    bob.close_sheet()
    attempt([bob, cy], spoiled(ann.answer, 1))
    look(bob, "3 cards were right")
    for _ in range(2):
        bob.press("Next board")
        play_next_board(table, held=[0, 2])
    bob.press("See the total")
    look(bob, "out of 18")
    bob.press("Recap")
    look(bob, "Ann's clues")


@pytest.mark.parametrize(
    ("lang", "word", "shown"),
    [("tr", "sinir", "SİNİR"), ("und", "θάλασσα", "ΘΑΛΑΣΣΑ"), ("de", "Maße", "MAẞE")],
)
def test_cards_and_pictures_have_the_capitals_of_their_language(
    server, table, sit, lang, word, shown
):
    play_with(table, server, [f"{word}{number}" for number in range(60)], lang)
    ann = sit(0)
    ann.study()
    drawn = ann.page.evaluate(
        """async ([word, lang]) => {
          const at = `/static/${document.documentElement.dataset.build}`;
          (await import(`${at}/ui/words.js`)).setWordLanguage(lang);
          const { Painter } = await import(`${at}/frame/painter.js`);
          const drawn = [];
          CanvasRenderingContext2D.prototype.fillText = (text) => drawn.push(text);
          const four = Array(4).fill(word);
          new Painter(300).clover(four, Array(4).fill(four), 150, 150, 300);
          return drawn;
        }""",
        [word, lang],
    )
    assert set(drawn) == {shown}
    assert {text.rstrip("0123456789") for text in ann.page.locator(".word").all_inner_texts()} == {
        shown
    }


def test_right_to_left_names_keep_their_order_in_a_sentence(table, sit):
    table.at(1).send("rename", name="דנה")
    table.at(2).send("rename", name="علي")
    table.join("Di")
    table.start(first=0).write(table.at(0))
    ann = sit(0)
    waiting = ann.page.get_by_text("Still writing").first
    expect(waiting).to_contain_text("Di")
    lefts = waiting.evaluate(
        """({ firstChild: text }) => ["ד", "ع", "Di"].map((start) => {
          const range = new Range(), at = text.data.indexOf(start);
          range.setStart(text, at);
          range.setEnd(text, at + 1);
          const { top, left } = range.getBoundingClientRect();
          return [Math.round(top / 20), left];
        })"""
    )
    assert lefts == sorted(lefts)


def test_the_browser_and_the_server_keep_the_same_joiners(server, person):
    typed = ["کتاب\u200c\u200cخانه", "c\u200da\u200bt", "അവന്\u200d", "a❤\ufe0f\u200d🔥", "\u200cمی"]
    ann = person("Ann")
    ann.page.goto(server.url)
    tidied = ann.page.evaluate(
        """async (typed) => {
          const { build } = document.documentElement.dataset;
          return typed.map((await import(`/static/${build}/board/writing/writing-board.js`)).tidy);
        }""",
        typed,
    )
    assert tidied == [user_text.clue(text) for text in typed]
