"""A spy learns from half the deals, then bets on the other half."""

import json
from collections import Counter, defaultdict
from dataclasses import replace
from math import sqrt

import pytest

from fourleaf.decks import _deal, builtin
from fourleaf.rules import Placement, turned
from tests.support.client import CLUES
from tests.support.local import local_table

RANK = {word: rank for rank, word in enumerate(builtin())}
ORDERS = {"deck": RANK.get, "alphabet": str, "length": len}
CHANCE = {"decoy": 1 / 5, "slot": 1 / 5, "turn": 1 / 4}


def deals(count):
    """The bytes of a guesser's first view, and the answer behind them."""
    table = local_table(first=1, strictness="relaxed")  # the same rulings, for far less work
    for _ in range(count):
        table.players[0].send("start")
        for seat in range(3):
            table.players[seat].send("write", clues=CLUES[seat])
        yield table.bytes_for(table.players[2].key), table.room.game.play.phase.board.answer
        table.players[0].send("abandon")


def signs(message):
    """Whatever a guesser could measure."""
    shown = json.loads(message)["table"]
    cards = shown["cards"]
    found = {"nothing": 0, "size": len(message), "rev": shown["rev"] % 20}
    found["size without words"] = len(message) - sum(len(word) for card in cards for word in card)
    found["turns"] = tuple(shown["turns"])
    for name, key in ORDERS.items():
        for pick in (min, max):
            best = [pick(map(key, card)) for card in cards]
            found[f"{pick.__name__} card by {name}"] = best.index(pick(best))
            found[f"{pick.__name__} edge by {name}"] = cards[0].index(pick(cards[0], key=key))
    return found


def secrets(answer):
    found = {("slot", slot): p.card for slot, p in enumerate(answer)}
    found |= {("turn", f"of slot {slot}"): p.turn for slot, p in enumerate(answer)}
    found |= {("turn", f"of card {p.card}"): p.turn for p in answer if p.card == 0}
    [found["decoy", 0]] = set(range(5)) - {p.card for p in answer}
    return found


def found_out(count):
    """The kinds of secret that some sign predicts at over four standard deviations above chance."""
    studied = [(signs(message), secrets(answer)) for message, answer in deals(count)]
    lessons, bets, wins = defaultdict(Counter), Counter(), Counter()
    for number, (seen, hidden) in enumerate(studied):
        for sign, value in seen.items():
            for secret, truth in hidden.items():
                lesson = lessons[sign, value, secret]
                if number < count // 2:
                    lesson[truth] += 1
                elif lesson:
                    bets[sign, secret] += 1
                    wins[sign, secret] += max(lesson, key=lesson.get) == truth
    return {
        kind
        for (sign, (kind, which)), n in bets.items()
        if (p := CHANCE[kind]) and wins[sign, (kind, which)] > n * p + 4 * sqrt(n * p * (1 - p))
    }


def test_a_thousand_deals_betray_no_decoy_slot_or_turn():
    assert found_out(1000) == set()


def decoy_last(board, rng):
    answer = (Placement(card, rng.randrange(4)) for card in rng.sample(range(4), 4))
    return replace(board, answer=tuple(answer))


def first_slot_is_earliest_in_the_deck(board, rng):
    answer = sorted(board.answer, key=lambda p: min(map(RANK.get, board.cards[p.card])))
    return replace(board, answer=tuple(answer))


def top_word_is_first_in_the_alphabet(board, rng):
    def upright(card):
        return min(range(4), key=lambda turn: turned(board.cards[card], turn))

    return replace(board, answer=tuple(Placement(p.card, upright(p.card)) for p in board.answer))


@pytest.mark.parametrize(
    ("leak", "secret"),
    [
        (decoy_last, "decoy"),
        (first_slot_is_earliest_in_the_deck, "slot"),
        (top_word_is_first_in_the_alphabet, "turn"),
    ],
)
def test_the_same_study_catches_a_leaky_dealer(monkeypatch, leak, secret):
    def make_board(writer, words, rng, fairly=_deal.make_board):
        return leak(fairly(writer, words, rng), rng)

    monkeypatch.setattr(_deal, "make_board", make_board)
    assert secret in found_out(200)
