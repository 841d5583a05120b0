import json
import re
from pathlib import Path
from typing import get_args

import pytest

import fourleaf
from fourleaf.languages import LANGUAGES
from fourleaf.referee import rule
from fourleaf.rooms.game.waiting import Task
from fourleaf.rooms.state import Told
from fourleaf.rules import pairs

SOURCE = Path(fourleaf.__file__).parent


def catalogue(lang):
    return json.loads((SOURCE / f"languages/{lang}/messages.json").read_bytes())


def shape(message):
    """Whether it has plural forms, and its placeholders."""
    text = message["other"] if isinstance(message, dict) else message
    assert text.strip()
    return isinstance(message, dict), set(re.findall(r"\{(\w+)\}", text))


def test_there_are_four_languages_at_least():
    assert {"en", "fr", "es", "de"} <= set(LANGUAGES)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_message_is_missing_or_has_other_placeholders(lang):
    shapes = [{key: shape(text) for key, text in catalogue(name).items()} for name in (lang, "en")]
    assert shapes[0] == shapes[1]


def test_every_message_that_the_code_names_exists():
    def named(glob, pattern):
        texts = (path.read_text("utf-8") for path in SOURCE.rglob(glob))
        return {key for text in texts for key in re.findall(pattern, text)}

    groups = "|".join({key.partition(".")[0] for key in catalogue("en")})
    keys = named("*.js", r'\bt\(\s*"([\w.]+)"') | named("*.js", rf'"((?:{groups})\.\w+)"')
    keys |= {f"remark.{code}" for code in named("*.py", r'(?:Remark|remark_on)\("(\w+)"')}
    keys |= {f"ruling.{code}" for code in named("*.py", r'Ruling\("\w+", "(\w+)"')}
    for prefix, values in named("*.js", r'worded\("([\w.]+)", \[(.*?)\]'):
        keys = keys - {prefix} | {prefix + value for value in re.findall(r'"(\w+)"', values)}
    assert len(keys) > 200 and "settings.mode_crowd" in keys
    assert {key for key in keys if not key.endswith(".js")} - catalogue("en").keys() == set()


def test_every_event_and_every_wait_has_its_sentence():
    keys = {f"told.{kind}" for kind in get_args(Told)}
    keys |= {f"awaited.{task}" for task in get_args(Task)}
    assert len(keys) > 20
    assert keys - catalogue("en").keys() == set()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_practice_board_sets_a_good_example(lang):
    cards = [card.split(",") for card in catalogue(lang)["sample.cards"].split("|")]
    clues = catalogue(lang)["sample.clues"].split(",")
    assert [len(card) for card in cards] == [4] * 5
    for clue, pair in zip(clues, pairs(cards[:4]), strict=True):
        assert rule(clue, pair, lang=lang).verdict == "legal"
