import pytest

from fourleaf import decks
from tests.support.client import refused, request, seat_table
from tests.support.process import FOURLEAF, complaint, run

IN_JOKES = [f"joke{n}" for n in range(15)]
RUSSIAN = [f"слово{a}{b}" for a in "абвгдежз" for b in "абвгдежзиклм"]


def upload(table, words, query="", by=None):
    body = words if isinstance(words, bytes) else "\n".join(words).encode()
    path = f"/api/rooms/{table.room}/words?{query}"
    return request(table.server, "PUT", path, body, token=(by or table.host).token).json()


def dealt(table):
    table.play_game()
    boards = table.get(f"legends/{table.legends()[-1]['number']}").json()["boards"]
    return [word for board in boards for card in board["cards"] for word in card]


def test_fifteen_in_jokes_turn_up_in_every_game_and_the_deck_still_never_repeats(server):
    table = seat_table(server)
    upload(table, [*IN_JOKES, "MOON"], "use=mixed")
    first, second = dealt(table), dealt(table)
    assert set(first) & set(second) == {*IN_JOKES, "MOON"}
    assert len(set(first)) == 60 and "moon" not in first + second


def test_a_list_played_alone_stays_with_the_room_and_can_be_downloaded(server):
    table = seat_table(server)
    upload(table, RUSSIAN, "use=alone")
    server.restart()
    assert set(dealt(table)) <= set(RUSSIAN)
    assert decks.read(table.get("words.txt").body).words == tuple(RUSSIAN)


def test_six_play_with_twenty_five_words_alone(server):
    table = seat_table(server, 6)
    upload(table, RUSSIAN[:25], "use=alone")
    assert set(table.start().players[5].view()["own"]["cards"][0]) < set(RUSSIAN[:25])


def test_too_few_words_gets_the_exact_figure_at_the_upload_and_at_the_deal(server):
    table = seat_table(server, 5, decoys=2)
    path, body = f"/api/rooms/{table.room}/words?use=alone", "\n".join(RUSSIAN[:23]).encode()
    reply = request(server, "PUT", path, body, token=table.host.token)
    assert b"5 players with 2 decoys need 24 words; this list has 23." in reply.body
    upload(table, RUSSIAN[:23])
    table.host.send("configure", own_use="alone")
    with refused("too_few_words"):
        table.host.send("start")


@pytest.mark.parametrize(
    ("body", "code"),
    [(b"", "no_words"), (b"%PDF-", "not_a_list"), (b"a\n" * 600_000, "file_too_large")],
    ids=["empty", "pdf", "large"],
)
def test_a_failed_import_leaves_the_deck_as_it_was(server, body, code):
    table = seat_table(server)
    upload(table, IN_JOKES)
    before = table.view()
    with refused(code):
        upload(table, body)
    assert table.view() == before and before["own_words"] == 15


def test_only_the_host_uploads_and_only_between_games_and_a_preview_changes_nothing(server):
    table = seat_table(server)
    preview = table.post("words/preview", b"cat\nCAT", table.host.token).json()
    assert (preview["words"], preview["remarks"][0]["code"]) == (["cat"], "duplicate")
    with refused("no_own_words"):
        table.host.send("configure", own_use="mixed")
    with refused("not_host"):
        upload(table, IN_JOKES, by=table.players[1])
    with refused("game_running"):
        upload(table.start(), IN_JOKES)


@pytest.mark.parametrize("lang", ["en", "fr", "es", "de"])
def test_a_lists_language_is_guessed(server, lang):
    table = seat_table(server)
    upload(table, decks.builtin(lang)[100:200], "use=alone")
    assert (table.view()["language"], table.view()["bots_can_play"]) == (lang, True)


def test_in_an_unknown_language_the_referee_calls_nothing_made_up(server):
    table = seat_table(server)
    upload(table, RUSSIAN, "use=alone")
    assert table.view()["language"] == "und"
    ann = table.start().players[0]
    keyword = ann.view()["own"]["cards"][0][0]
    rulings = ann.send("draft", clues=[keyword.upper(), "два слова", "кошка", "xqzrt"])["own"][
        "rulings"
    ]
    assert [ruling["reason"] for ruling in rulings] == ["keyword", "many_words", None, None]


def test_the_referee_uses_the_language_of_the_rooms_deck(server):
    ann = seat_table(server, deck="de").start().players[0]
    rulings = ann.send("draft", clues=["vielleicht", "xqzrt", "", ""])["own"]["rulings"]
    assert [ruling["verdict"] for ruling in rulings[:2]] == ["legal", "doubtful"]


def test_bots_are_refused_a_deck_that_they_cannot_play(server):
    table = seat_table(server, 2)
    table.host.send("add_bot")
    upload(table, RUSSIAN, "use=alone")
    for command in ("add_bot", "start"):
        with refused("bots_cannot_play"):
            table.host.send(command)


def test_the_rooms_kit_is_a_pdf_or_a_clear_refusal(server):
    table = seat_table(server)
    assert table.get("kit.pdf?paper=letter&lang=de").body.startswith(b"%PDF")
    upload(table, ["猫"])
    with refused("missing_glyph"):
        table.get("kit.pdf").json()


def test_the_command_line_uses_the_same_reader(tmp_path):
    (tmp_path / "ours.csv").write_bytes("Word\r\ncafé\r\nCAFÉ\r\n".encode("utf-16"))
    finished = run(*FOURLEAF, "deck", "words", tmp_path / "ours.csv", encoding="utf-8")
    assert (finished.returncode, finished.stdout) == (0, "café\n")
    assert [line[:7] for line in finished.stderr.splitlines()] == ["Line 1:", "Line 3:"]
    assert "can't read" in complaint(run(*FOURLEAF, "deck", "words", tmp_path))
