import json
import subprocess
import sys

import pytest

from tests.bots.test_languages import board
from tests.support.process import FOURLEAF, run

BOARD = {
    "cards": [
        ["crown", "sock", "ladder", "desert"],
        ["beehive", "snow", "pencil", "taxi"],
        ["mirror", "carrot", "guitar", "cloud"],
        ["button", "soap", "drum", "hump"],
        ["lawyer", "kettle", "tennis", "wallet"],
    ],
    "clues": ["queen", "snowman", "band", "camel"],
}
ANSWER = [{"card": card, "turn": 0} for card in range(4)]


def send(text, *arguments):
    return subprocess.run([*FOURLEAF, *arguments], input=text, capture_output=True, text=True)


def ask(command, *questions):
    finished = send("\n".join(map(json.dumps, questions)), command, "--jsonl")
    return list(map(json.loads, finished.stdout.splitlines()))


def test_suggest_prints_a_clue_a_line():
    clues = run(*FOURLEAF, "suggest", "crown", "beehive", "--count", "3").stdout.split()
    assert len(clues) == 3 and "queen" in clues


@pytest.mark.parametrize("arguments", [["crown"], ["a", " "], ["a", "b", "--count", "0"]])
def test_suggest_explains_its_usage(arguments):
    assert run(*FOURLEAF, "suggest", *arguments).returncode == 2


def test_suggest_answers_lines():
    bad, good = ask("suggest", {"pair": ["crown"]}, {"pair": ["crown", "beehive"]})
    assert bad["error"] == "malformed" and "queen" in good["clues"]


def test_solve_answers_lines():
    first, second, few, impossible = ask(
        "solve",
        BOARD,
        {**BOARD, "first": {"layout": [*ANSWER[:3], None], "right": [True, True, False, False]}},
        {**BOARD, "cards": []},
        {**BOARD, "first": {"layout": [], "right": []}},
    )
    assert first == {"layout": ANSWER}
    assert second["layout"][:2] == ANSWER[:2] and second["layout"][2] != ANSWER[2]
    assert (few["error"], impossible["error"]) == ("card_count", "impossible_attempt")


def test_solve_prints_a_layout_for_people():
    lines = send(json.dumps(BOARD, indent=2), "solve").stdout.splitlines()
    assert (lines[0], lines[4]) == ("queen: CROWN + BEEHIVE", "top left: card 0, turn 0")
    finished = send("{", "solve")
    assert finished.returncode == 1 and "can't be read" in finished.stderr


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_solve_refuses_a_long_text_rather_than_read_its_start(mark):
    text = mark + json.dumps(BOARD).encode() + b" " * 70_000 + b"junk"
    finished = subprocess.run([*FOURLEAF, "solve"], input=text, capture_output=True)
    assert finished.returncode == 1 and b"65536" in finished.stderr


def test_other_commands_do_not_load_the_bots():
    code = "import sys, fourleaf.cli; sys.exit('fourleaf.bots' in sys.modules)"
    assert run(sys.executable, "-c", code).returncode == 0


def test_both_commands_take_a_language():
    assert "reine" in send("", "suggest", "couronne", "abeille", "--lang", "fr").stdout.split()
    cards, clues = board("de")
    finished = send(
        json.dumps({"cards": cards, "clues": clues}), "solve", "--lang", "de", "--jsonl"
    )
    assert json.loads(finished.stdout) == {"layout": ANSWER}
    refused = send("", "suggest", "a", "b", "--lang", "it")
    assert refused.returncode == 2 and "--lang" in refused.stderr
