import pytest

from fourleaf import decks
from fourleaf.languages import LANGUAGES
from fourleaf.rooms.rudeness import rude_words
from tests.support.client import CLUES, refused
from tests.support.crowds import Crowd
from tests.support.local import LocalTable, local_table

RUDE = (
    "FUCK", "motherfucker", "Sh1t", "shiiiit", "s h i t", "b.i.t.c.h", "BigPenis", "wankers99",
    "ｓｈｉｔ", "sh\u200bit", "a$$hole", "Enculé", "grosse merde", "COÑO", "hijo de puta",
    "Scheiße", "Hurensöhne", "Arschlöcher",
)  # fmt: skip
INNOCENT = (
    "Scunthorpe", "Cassandra", "Dickens", "Hancock", "assassin", "cocktail", "shiitake", "Essex",
    "Nigeria", "snigger", "therapist", "Penistone", "Yoshito", "Dominique", "pique-nique",
    "computadora", "cono", "año", "penne", "Marschall", "Barsch", "Fickle", "J. R. R. Tolkien",
    "Team 455", "slavery", "gay", "Fanny", "assess", "Emmerdale", "Ana L",
)  # fmt: skip


@pytest.mark.parametrize("lang", [*LANGUAGES, "und"])
def test_rude_words_are_found_in_disguise_and_innocent_ones_are_not(lang):
    assert [text for text in RUDE if not rude_words(text, lang)] == []
    assert [text for text in INNOCENT if rude_words(text, lang)] == []


@pytest.mark.parametrize(
    ("word", "rude", "fine"), [("bite", "fr", "en"), ("con", "fr", "es"), ("Ass", "en", "de")]
)
def test_a_word_that_is_rude_in_one_language_is_fine_in_another(word, rude, fine):
    assert rude_words(word, rude) and not rude_words(word, fine)


@pytest.mark.parametrize("deck", [*LANGUAGES, "en-kids"])
def test_no_word_of_a_deck_is_rude(deck):
    assert [word for word in decks.builtin(deck) if rude_words(word, deck[:2])] == []


def test_a_crowd_refuses_rude_names_clues_notes_and_chat():
    crowd = Crowd(LocalTable(), 2, crowd_chat=True)
    pupil = crowd.solvers[0]
    with refused("rude_name"):
        crowd.table.join("Sh1thead")
    with refused("rude_name"):
        pupil.send("rename", name="Arschloch")
    assert pupil.send("rename", name="Dick")
    with refused("rude_text"):
        pupil.send("chat", text="oh merde")
    crowd.start()
    clues = ["bollocks", *CLUES[0][1:]]
    assert pupil.send("draft", clues=clues)["own"]["rulings"][0]["reason"] == "rude"
    with refused("illegal_clue"):
        pupil.send("write", clues=clues, keep=True)
    for kind in ("write", "note"):
        with refused("rude_text"):
            pupil.send(kind, clues=CLUES[0], notes=clues)


def test_a_table_allows_them_and_so_does_a_crowd_whose_host_says_so():
    for table in (local_table(), Crowd(LocalTable(), 2, rude_words=True).table):
        player = table.join("Shithead")
        table.start()
        assert player.send("write", clues=["bollocks", *CLUES[0][1:]], keep=True)["own"]["done"]
