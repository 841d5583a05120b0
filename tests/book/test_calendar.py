import json
import sys
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from itertools import product

import pytest

from bench.daily import decoy_tempts, returns
from fourleaf.book.calendar import CYCLE, CYCLE_START, FIRST_DAY, LAST_DAY, look_up
from fourleaf.book.daily import board_for, herrings
from fourleaf.book.entries import book
from fourleaf.languages import lines
from fourleaf.rules import pairs, turned
from tests.support.process import FOURLEAF, complaint, run
from tools.daily import completed

each_language = pytest.mark.parametrize("lang", ["en", "fr", "es", "de"])

# Of `fourleaf daily --date 2024-01-01 --days 1099`, as the previous release printed it.
SERVED = {
    "de": "9a475baeb1760f08fa2ba9ad1b950a3ec23653dbdd8d6493f4dc2506aa75b1a0",
    "en": "45d8945524c17eb363bb3a6c61f1b74d523efbf5b56524b74cbfcf452e424ed8",
    "es": "7b27faac09775c49f4aafbd6a9c7ebe9ba3a8e8b2c096376ebe2c3ab7f2f8e3d",
    "fr": "850dfa7f6866546e7f7aa1b02ad34882466f3697d8377274c99e4a6ebb2020be",
}


def dates(first, count):
    return [first + timedelta(n) for n in range(count)]


def days(lang, first=CYCLE_START, count=CYCLE.days):
    return [look_up(day, lang) for day in dates(first, count)]


def pairs_of(some_days):
    return {frozenset(pair) for day in some_days for pair in pairs(day.cards)}


def answer_words(some_days):
    return [word for day in some_days for pair in pairs(day.cards) for word in pair]


@each_language
def test_a_date_that_has_been_served_keeps_its_board_and_its_reasons(lang):
    printed = run(*FOURLEAF, "daily", "--date", "2024-01-01", "--days", "1099", "--lang", lang)
    assert sha256(printed.stdout.encode()).hexdigest() == SERVED[lang]


@each_language
def test_the_calendar_has_a_line_for_each_date_in_order(lang):
    every_date = dates(FIRST_DAY, (LAST_DAY - FIRST_DAY).days + 1)
    assert [line[:10] for line in lines(lang, "daily.tsv")] == list(map(str, every_date))


@each_language
def test_in_ten_years_no_board_returns_and_a_pair_only_late_and_in_new_company(lang):
    back = returns(lang)
    assert CYCLE.days > 3653 and (back.boards, back.company) == (0, 0)
    assert back.pair_gap > (366 if lang == "en" else 182) and back.word_gap > 14


@each_language
def test_after_its_last_day_the_cycle_starts_again_with_a_fortnight_of_other_words(lang):
    assert look_up(LAST_DAY + timedelta(1), lang) == look_up(CYCLE_START, lang)
    for first in dates(LAST_DAY - timedelta(14), 15):
        words = answer_words(days(lang, first, 15))
        assert len(set(words)) == len(words)


def test_no_english_pair_of_the_cycles_first_year_is_in_an_earlier_day():
    earlier = days("en", FIRST_DAY, (CYCLE_START - FIRST_DAY).days)
    assert pairs_of(earlier).isdisjoint(pairs_of(days("en", CYCLE_START, 366)))


@each_language
def test_every_day_has_twenty_words_and_four_entries_that_are_meant_for_the_daily(lang):
    for day in days(lang):
        assert len({word for card in day.cards for word in card}) == 20
        assert [entry.use for entry in book(lang).entries_for(day.cards)] == ["daily"] * 4


@each_language
def test_a_bot_spoils_no_day_that_the_page_lists(lang):
    listed = pairs_of(days(lang, date(2026, 12, 25), 10 + CYCLE.days))
    assert listed.isdisjoint(frozenset(entry.pair) for entry in book(lang).spare)


@each_language
def test_the_clues_get_subtler_from_monday_to_saturday(lang):
    levels = [sum(e.level for e in book(lang).entries_for(d.cards)) for d in days(lang, count=6)]
    assert levels == sorted(set(levels))


@each_language
def test_the_answer_lies_anywhere_among_the_cards(lang):
    assert len({board_for(day, lang).answer[0] for day in dates(CYCLE_START, 200)}) == 20


@each_language
def test_every_decoy_has_a_red_herring_and_no_herring_completes_another_answer(lang):
    for day in days(lang):
        decoy, words = day.cards[4], {herring.word for herring in day.herrings}
        on_the_decoy = [edge for edge, word in enumerate(decoy) if word in words]
        assert on_the_decoy and all((a - b) % 2 == 0 for a, b in product(on_the_decoy, repeat=2))
        assert words.isdisjoint(answer_words([day]))
        for herring in day.herrings:
            assert herring.word in decoy + day.cards[(herring.side + 2) % 4]


@each_language
def test_the_decoy_tempts_the_guessing_bot(lang):
    assert sum(decoy_tempts(board_for(day, lang), lang) for day in dates(CYCLE_START, 7)) >= 6


def test_red_herrings_are_named_for_a_past_day_but_not_for_a_board_from_elsewhere():
    day = date(2027, 1, 2)
    board = board_for(day, "en")
    named = {board.clues[h.side]: h.word for h in herrings(board, day, "en")}
    assert named == {"rim": "edge", "ribs": "bone", "paddle": "boat", "check": "test"}
    assert herrings(replace(board, answer=board.answer[::-1]), day, "en") == ()


def test_a_deleted_day_is_dealt_again_to_fit_the_days_on_both_sides():
    kept = days("fr", count=15)
    gap = kept.pop(7).date
    dealt = completed("fr", kept, dates(CYCLE_START, 15))
    assert [day for day in dealt if day.date != gap] == kept and dealt[7].herrings
    assert len(set(answer_words(dealt))) == 15 * 8


def test_a_daily_reads_only_the_book_and_the_calendar_and_only_once():
    script = """if True:
        import datetime, os, sys
        from fourleaf.book import daily
        def tell(event, args):
            if event == "open" and "fourleaf" in str(args[0]):
                print(os.path.basename(args[0]))
        sys.addaudithook(tell)
        daily.load("de")
        print("loaded")
        daily.board_for(datetime.date.max, "de")
    """
    assert run(sys.executable, "-c", script).stdout.split() == ["book.tsv", "daily.tsv", "loaded"]


def test_the_command_prints_a_line_a_day_with_an_answer_that_fits_its_reasons():
    flags = ("--date", "2027-03-01", "--days", "3", "--lang", "fr")
    printed = [json.loads(line) for line in run(*FOURLEAF, "daily", *flags).stdout.splitlines()]
    assert [line["date"] for line in printed] == ["2027-03-01", "2027-03-02", "2027-03-03"]
    for line in printed:
        lying = [turned(line["cards"][p["card"]], p["turn"]) for p in line["answer"]]
        entries = book("fr").entries_for(lying)
        assert [set(e.pair) for e in entries] == [set(pair) for pair in pairs(lying)]
        assert [[e.clue for e in entries], [e.why for e in entries]] == [line["clues"], line["why"]]


def test_the_command_says_which_languages_and_dates_have_a_daily():
    assert "de, en, es, fr" in complaint(run(*FOURLEAF, "daily", "--lang", "../x"))
    assert "2024-01-01" in complaint(run(*FOURLEAF, "daily", "--date", "2023-12-31"))
