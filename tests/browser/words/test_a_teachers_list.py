"""A short vocabulary list, from the paste to the game or the printer."""

import pytest
from playwright.sync_api import expect

from fourleaf import decks
from fourleaf.decks.internal import ENCODINGS
from tests.browser.harness.clumsy import double_tap, no_sheet, tap_beside_the_sheet
from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.browser.harness.words import (
    ask_for_words,
    bring,
    own_words,
    paste,
    shows,
    switch,
    type_word,
)
from tests.decks.files import workbook
from tests.kit.reading import cards_of
from tests.support.client import request
from tests.support.waiting import eventually

VOCABULARY = {
    "le lit": "bed",
    "la table": "table",
    "la chaise": "chair",
    "la porte": "door",
    "le mur": "wall",
    "la clé": "key",
    "le toit": "roof",
    "la fenêtre": "window",
    "le chien": "dog",
    "le chat": "cat",
    "le cheval": "horse",
    "la vache": "cow",
    "la pomme": "apple",
    "le lait": "milk",
    "le fromage": "cheese",
    "le beurre": "butter",
    "la lune": "moon",
    "le soleil": "sun",
    "la pluie": "rain",
    "la neige": "snow",
    "le livre": "book",
    "le stylo": "pen",
    "la voiture": "car",
    "le bateau": "boat",
    "la plage": "beach",
}
LINES = "\n".join(f"{word} - {meaning}" for word, meaning in VOCABULARY.items())


def give(table, words, use="mixed"):
    path = f"/api/rooms/{table.room}/words?use={use}"
    request(table.server, "PUT", path, "\n".join(words).encode(), token=table.host.token).json()


def settings(table):
    return table.view()["settings"]


def test_five_taps_lead_from_pasting_25_words_to_the_first_clue_of_six_pupils(table, sit):
    for name in ("Di", "Eve", "Flo"):
        table.join(name)
    ann = sit(0)
    ask_for_words(ann)
    ann.field("Paste words").fill(LINES)
    ann.page.evaluate("window.taps = 0; addEventListener('pointerup', () => taps++, true)")
    ann.press("Preview")
    shows(ann, list(VOCABULARY))
    ann.press("Play with these alone")
    ann.press("Start the game")
    ann.study()
    keyword = ann.answer[0][0]
    ann.tap(ann.clue_fields().first)
    ann.page.keyboard.type(keyword.split()[1])
    assert ann.page.evaluate("taps") <= 5
    ann.sees(f"{keyword.upper()} is one of your two words")
    dealt = {word for player in table for card in player.view()["own"]["cards"] for word in card}
    assert dealt <= set(VOCABULARY)


def test_the_host_is_asked_between_readings_and_french_words_get_the_french_deck(table, sit):
    ann = sit(0)
    paste(ann, LINES)
    ann.sees("Which are your words?")
    assert layout_faults(ann) + wcag_faults(ann) == []
    for first, words in (("bed, table", VOCABULARY.values()), ("le lit, la table", VOCABULARY)):
        ann.tap(ann.page.get_by_role("radio", name=first))
        shows(ann, list(words))
        expect(ann.page.get_by_role("radio", name=first)).to_be_checked()
    ann.press("Mix with the deck")
    no_sheet(ann)
    assert (settings(table)["deck"], own_words(table)) == ("fr", list(VOCABULARY))


def test_a_list_that_is_too_long_offers_its_sheets(sit):
    sheets = {name: [[f"{name} {n}"] for n in range(5001)] for name in ("Sea", "Sky")}
    ann = sit(0)
    bring(ann, workbook(**sheets))
    ann.sees("Choose among them.")
    switch(ann, "Sky")
    ann.sees("5001 words found")
    switch(ann, "Sea")
    ann.sees("more than 10000 words")
    expect(ann.page.get_by_role("checkbox", name="Sky (5001)")).to_be_checked()


def test_wrong_letters_are_mended_by_naming_the_files_language(sit):
    ann = sit(0)
    bring(ann, "ışık - light\nağaç - tree\nev - house".encode("cp1254"))
    ann.choose("Wrong letters?", "English, French, Spanish, German")
    shows(ann, ["ýþýk", "aðaç", "ev"])
    ann.choose("Wrong letters?", "Turkish")
    shows(ann, ["ışık", "ağaç", "ev"])
    expect(ann.page.get_by_role("radio", name="ışık, ağaç")).to_be_checked()
    ann.choose("Wrong letters?", "UTF-8")
    ann.sees("Line 1 has letters that can't be made out")
    expect(ann.page.locator("dialog[open]:last-of-type select")).to_have_value("cp1254")
    labels = ann.page.locator("dialog[open]:last-of-type option").all_text_contents()
    assert len(labels) == len(ENCODINGS)
    assert [label for label in labels if label.isupper() and "UTF" not in label] == []
    assert layout_faults(ann) == []


def test_a_file_whose_letters_cannot_be_made_out_is_offered_the_encodings(sit):
    ann = sit(0)
    bring(ann, "ďż˝\nkot".encode("cp1250"))  # in UTF-8, the mark of a lost letter
    ann.sees("has letters that can't be made out")
    ann.choose("Wrong letters?", "Polish, Czech, Hungarian")
    ann.sees("2 words found")


def test_more_words_are_added_or_replace_the_list_and_either_is_undone(table, sit):
    had = list(decks.builtin("en")[:44])
    give(table, had)
    ann = sit(0)
    for choice, words in (
        ("Add them", [*had, "quokka", "wombat"]),
        ("Replace", ["quokka", "wombat"]),
    ):
        paste(ann, "quokka, wombat")
        ann.press("Mix with the deck")
        ann.sees("44 words of your own")
        tap_beside_the_sheet(ann)
        ann.press("Mix with the deck")
        assert own_words(table) == had
        ann.press(choice)
        no_sheet(ann)
        assert own_words(table) == words
        ann.press("Words")
        ann.press("Undo the last change to your words")
        ann.sees("44 words of your own")
        assert own_words(table) == had
        ann.close_sheet()
    ann.press("Words")
    ann.press("Undo the last change to your words")
    ann.sees("2 words of your own")


def test_typed_words_are_parted_a_twin_is_refused_and_striking_all_clears_the_list(table, sit):
    give(table, ["Biscuit"])
    ann = sit(0)
    ann.press("Words")
    ann.press("Edit your words")
    ann.press("Add a word")
    type_word(ann, "BISCUIT")
    ann.sees("BISCUIT is in the list already.")
    type_word(ann, "cat, dog, fish")
    shows(ann, ["Biscuit", "cat", "dog", "fish"])
    for word in ("Biscuit", "cat", "dog", "fish"):
        ann.press(f"Leave out {word}")
    ann.sees("Saving removes your list.")
    ann.press("Save")
    no_sheet(ann)
    assert not table.view().get("own_words")


def test_pasted_words_outlast_a_preview_a_stray_tap_and_a_deal(table, sit):
    ann = sit(0)
    paste(ann, "quokka, wombat")
    ann.sees("2 words found")
    ann.close_sheet()
    tap_beside_the_sheet(ann)
    ann.sees("Close without saving?")
    ann.press("Go on")
    ann.press("Preview")
    ann.sees("2 words found")
    table.start()
    expect(ann.clue_fields()).to_have_count(4)
    expect(ann.field("Paste words")).to_have_value("quokka, wombat")


@pytest.mark.double_taps
def test_a_struck_word_stays_struck_through_a_double_tap_and_another_tabs_save(table, sit):
    give(table, ["apple", "pear", "plum"])
    ann = sit(0)
    ann.press("Words")
    ann.press("Edit your words")
    double_tap(ann, "Leave out pear")
    tap_beside_the_sheet(ann)
    ann.press("Go on")
    give(table, ["apple", "pear", "fig"])
    ann.press("Save")
    ann.sees("The list was changed somewhere else.")
    shows(ann, ["apple", "fig"])
    ann.press("Save")
    no_sheet(ann)
    assert own_words(table) == ["apple", "fig"]


def test_bots_play_a_list_whose_language_was_changed_saved_and_changed_back(table, sit):
    give(table, decks.builtin("en")[:30], "alone")
    ann = sit(0)
    for language, tag in (("German", "de"), ("English", "en")):
        ann.press("Words")
        ann.choose("Their language", language)
        eventually(lambda tag=tag: settings(table)["own_language"] == tag)
        ann.press("Edit your words")
        ann.press("Save")
        no_sheet(ann)
    ann.press("Add a bot")
    ann.sees("Sprout")


def test_a_kit_of_25_words_says_how_many_can_play_and_mixes_in_their_deck(table, sit):
    def printed(choice):
        ann.page.locator("dialog").last.get_by_label("Words").select_option(label=choice)
        with ann.page.expect_download() as download:
            ann.press("Download the PDF")
        cards = cards_of(download.value.path().read_bytes())
        return {word for card in cards for word in card if word}

    def is_mixed_on_request():
        ann.sees("enough for 1 of the 6 players")
        assert printed("Only yours") == ours
        mixed = printed("With the deck")
        assert len(mixed) >= 120 and ours < mixed <= ours | french

    ours, french = ({word.upper() for word in words} for words in (VOCABULARY, decks.builtin("fr")))
    ann = sit(0)
    paste(ann, LINES)
    ann.press("Print these as a kit")
    is_mixed_on_request()
    ann.close_sheet()
    ann.press("Play with these alone")
    no_sheet(ann)
    ann.press("Words")
    ann.press("Print a paper kit")
    is_mixed_on_request()
