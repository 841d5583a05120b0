import json
from collections import Counter
from datetime import date, timedelta

import pytest

from fourleaf import decks
from fourleaf.book.daily import board_for
from fourleaf.book.entries import book
from fourleaf.bots.internal import guessed_ties
from fourleaf.referee import rule
from fourleaf.rules import pairs, turned
from tests.support.process import FOURLEAF, complaint, run

LANGS = ["en", "fr", "es", "de"]
each_language = pytest.mark.parametrize("lang", LANGS)


@each_language
def test_the_book_is_large_spread_over_the_deck_and_passed_by_the_referee(lang):
    entries, deck = book(lang).entries, set(decks.builtin(lang))
    assert (
        len({frozenset(e.pair) for e in entries})
        == len(entries)
        >= (4000 if lang == "en" else 1500)
    )
    used = {word for entry in entries for word in entry.pair}
    assert used <= deck and len(used) > 0.98 * len(deck)
    assert {entry.level for entry in entries} == {1, 2, 3}
    assert [e for e in entries if not 0 < len(e.why) <= 80] == []
    verdicts = Counter(rule(e.clue, e.pair, lang=lang).verdict for e in entries)
    assert not verdicts["illegal"] and verdicts["doubtful"] < 0.01 * len(entries)


@each_language
def test_no_daily_pair_comes_back_soon_or_is_left_for_the_bots(lang):
    days = [date(2027, 2, 10) + timedelta(n) for n in range(366 if lang == "en" else 184)]
    boards = [board_for(day, lang) for day in days]
    used = Counter(frozenset(pair) for board in boards for pair in board.pairs)
    assert max(used.values()) == 1
    assert used.keys().isdisjoint(frozenset(entry.pair) for entry in book(lang).spare)
    assert {len({word for card in board.cards for word in card}) for board in boards} == {20}
    assert len({board.answer[0] for board in boards}) > 15


@each_language
def test_the_clues_get_subtler_from_monday_to_saturday(lang):
    week = [board_for(date(2027, 1, 4) + timedelta(n), lang) for n in range(6)]
    levels = [sum(e.level for e in book(lang).entries_for(board.lying)) for board in week]
    assert levels == sorted(set(levels))


@each_language
def test_a_red_herring_shares_no_card_with_its_clues_pair(lang):
    deck = decks.builtin(lang)
    for week in range(4):
        saturday = board_for(date(2027, 1, 2) + timedelta(weeks=week), lang)
        meant = {word for pair in pairs(saturday.lying) for word in pair}
        for side, pulls in enumerate(guessed_ties(deck, saturday.clues, lang).T):
            spare = {*saturday.lying[side], *saturday.lying[(side + 1) % 4]} - meant
            assert spare.isdisjoint(deck[at] for at in (-pulls).argsort()[:10])


def test_the_command_prints_a_line_a_day_with_an_answer_that_fits_its_reasons():
    flags = ("--date", "2027-03-01", "--days", "3", "--lang", "fr")
    lines = [json.loads(line) for line in run(*FOURLEAF, "daily", *flags).stdout.splitlines()]
    assert [line["date"] for line in lines] == ["2027-03-01", "2027-03-02", "2027-03-03"]
    for line in lines:
        lying = [turned(line["cards"][p["card"]], p["turn"]) for p in line["answer"]]
        entries = book("fr").entries_for(lying)
        assert [set(e.pair) for e in entries] == [set(pair) for pair in pairs(lying)]
        assert [[e.clue for e in entries], [e.why for e in entries]] == [line["clues"], line["why"]]
    assert "de, en, es, fr" in complaint(run(*FOURLEAF, "daily", "--lang", "../x"))
