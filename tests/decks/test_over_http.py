"""Choosing and printing a list over HTTP."""

import json

import pytest

from tests.kit.reading import cards_of
from tests.support.client import Refused, Table, request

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


def readings(table, text):
    [pack] = table.post("words/preview", text.encode(), table.host.token).json()["packs"]
    return {reading["pack"]: ", ".join(reading["words"]) for reading in pack["readings"]}


def test_a_preview_offers_each_likely_reading_with_its_first_words(table):
    pairs = "1. le lit - bed\n2. la clé - key\n3. le mur - wall"
    offered = readings(table, pairs)
    assert offered == {
        "1:auto": "le lit, la clé, le mur",
        "1:2": "bed, key, wall",
        "1:1,2": "le lit, bed, la clé, key",
    }
    for pack, first in offered.items():
        found = table.post(f"words/preview?pack={pack}", pairs.encode(), table.host.token).json()
        assert ", ".join(found["words"][:4]) == first


def test_a_doubtful_first_row_is_a_second_reading_and_a_plain_list_has_one(table):
    assert readings(table, "Beasts\n\nowl\nelk") == {
        "1:auto": "Beasts, owl, elk",
        "1:1:headings": "owl, elk",
    }
    assert readings(table, "owl\nelk\nyak") == {"1:auto": "owl, elk, yak"}
    assert readings(table, "Word,Notes\nowl,wise\nelk,big") == {"1:auto": "owl, elk"}


def test_a_list_that_is_too_long_offers_its_packs_and_is_not_taken(table):
    packs = {name: [f"{name} {n}" for n in range(5001)] for name in ("Sea", "Sky")}
    body, token = json.dumps(packs).encode(), table.host.token
    found = table.post("words/preview", body, token).json()
    assert found["words"] == []
    offered = [(p["name"], p["on"], p["readings"][0]["words"][0]) for p in found["packs"]]
    assert offered == [("Sea", False, "Sea 0"), ("Sky", False, "Sky 0")]
    assert len(table.post("words/preview?pack=2", body, token).json()["words"]) == 5001
    with pytest.raises(Refused, match="too_many_words"):
        request(table.server, "PUT", f"/api/rooms/{table.room}/words", body, token=token).json()


def test_a_preview_names_the_encoding_that_it_guessed_and_takes_another(table):
    def read(query=""):
        body = "фонарь\nрека\nякорь\nзонт\nпоезд".encode("cp1251")
        return table.post(f"words/preview{query}", body, table.host.token).json()

    guessed = read()
    assert (guessed["words"][0], guessed["encoding"]) == ("фонарь", "cp1251")
    assert "cp1252" in guessed["encodings"]
    assert read("?encoding=cp1252")["words"][0] == "ôîíàðü"
    with pytest.raises(Refused, match="malformed"):
        read("?encoding=punycode")
