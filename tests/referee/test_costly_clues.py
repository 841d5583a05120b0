"""Text that is built to be slow. These count the work that it causes."""

import unicodedata

import pytest

from fourleaf.bots import _vocabulary
from fourleaf.lexicon import compounds
from fourleaf.lexicon.table import Table
from fourleaf.lexicon.words import lexicon
from fourleaf.referee import rule
from fourleaf.rooms import user_text

HEAP = "a" + "\u0301\u0316" * 4000


def calls_to(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(args) or real(*args))
    return calls


@pytest.mark.parametrize("lang", ["en", "fr", "es", "de", "und"])
def test_a_heap_of_accents_is_not_normalised_whole(lang, monkeypatch):
    calls = calls_to(monkeypatch, unicodedata, "normalize")
    assert rule(HEAP, ["cat", "dog"], lang=lang).reason == "too_long"
    assert not calls
    assert rule("piano", [HEAP, "dog"], [HEAP], lang=lang).verdict == "legal"
    assert all(len(text) <= 1000 for _, text in calls)


def test_a_clue_is_measured_with_its_accents_joined():
    assert rule(unicodedata.normalize("NFD", "ᾄ" * 40), ["cat", "dog"]).reason != "too_long"


@pytest.mark.parametrize(
    "clue",
    [
        "eioeoeueoeeisoeaeueoeeioeaeoeueeisoeaeue",
        "aueeaueenaueaäueaenuesnaueaereaeeraueaäa",
        "aue" * 13,
        "ae" * 20,
        "oel" * 13,
        "ei" * 20,
        "eisseeaue" * 4,
    ],
)
def test_a_german_clue_is_tried_in_few_places_and_spellings(clue, monkeypatch):
    lexicon("de")
    tried, looked_up = (
        calls_to(monkeypatch, compounds, "_head"),
        calls_to(monkeypatch, Table, "get"),
    )
    assert rule(clue, ["Maus", "Baum"], lang="de").verdict != "illegal"
    assert len(tried) <= 4 * len(clue)
    assert len(looked_up) <= 8 * len(clue)


def test_a_table_knows_the_start_of_every_key_on_every_page():
    keys = sorted(f"{n * 7:05}" for n in range(1000))
    table = Table("".join(f"{key}\tx\n" for key in keys).encode())
    starts = {key[:end] for key in keys for end in range(1, 6)}
    asked = {f"{n:05}"[:end] for n in range(8000) for end in range(1, 6)} | {"!", "z"}
    assert set(filter(table.has_prefix, asked)) == starts


def test_a_bot_reads_no_more_of_a_word_that_unfolds(monkeypatch):
    calls = calls_to(monkeypatch, _vocabulary, "_readings")
    assert _vocabulary.rows_of("\ufdfa" * 40) == ()
    assert [len(word) for word, _ in calls] == [100]


def test_the_spaces_round_a_name_are_not_normalised(monkeypatch):
    calls = calls_to(monkeypatch, unicodedata, "normalize")
    user_text.name_key.cache_clear()
    assert user_text.name("Ann" + "\u3000" * 10_000) == "Ann"
    assert calls == [("NFKC", "Ann")]
