"""Choosing and printing a list over HTTP."""

import pytest

from tests.kit.reading import cards_of
from tests.support.client import Refused, Table

TWO = b"English,French\ncat,chat\ndog,chien"
TURKISH = ["sinir", "sınır", "ılık", *(f"dağ {n}" for n in range(17))]


@pytest.fixture
def table(server):
    seated = Table(server)
    seated.join("Ann")
    seated.join("Bob")
    return seated


def preview(table, query):
    return table.post(f"words/preview{query}", TWO, table.host.token).json()


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("", "cat dog"),
        ("?pack=1", "cat dog"),
        ("?pack=1:2", "chat chien"),
        ("?pack=1:1,2", "cat chat dog chien"),
        ("?pack=1:2:words", "French chat chien"),
        ("?pack=1:", ""),
        ("?pack=none", ""),
    ],
)
def test_a_preview_reads_what_is_asked_for(table, query, words):
    assert preview(table, query)["words"] == words.split()


def test_a_preview_has_the_table(table):
    [pack] = preview(table, "")["packs"]
    assert (pack["first_row"], pack["header"]) == ("English, French", True)
    assert pack["columns"][1] == {
        "number": 2,
        "heading": "French",
        "cells": ["chat", "chien"],
        "on": False,
    }


@pytest.mark.parametrize(
    ("pack", "code"), [("2", "no_such_pack"), ("0", "malformed"), ("1:x", "malformed")]
)
def test_a_bad_choice_is_refused(table, pack, code):
    with pytest.raises(Refused, match=code):
        preview(table, f"?pack={pack}")


def test_a_stranger_cannot_print_a_list_but_the_host_can_and_the_room_does_not_take_it(table):
    body = "\n".join(TURKISH).encode()
    with pytest.raises(Refused, match="bad_token"):
        table.post("kit.pdf", body, "nobody").json()
    pdf = table.post("kit.pdf", body, table.host.token).body
    assert {"SİNİR", "SINIR"} < {word for card in cards_of(pdf) for word in card}
    for path in ("words", "kit.pdf?words=own"):
        with pytest.raises(Refused, match="no_own_words"):
            table.get(path).json()
