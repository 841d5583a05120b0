import os
import signal
import socket
import sys

import pytest

from fourleaf import cli
from fourleaf.decks import builtin
from tests.support.client import seat_table
from tests.support.process import FOURLEAF, complaint, run, run_forked, serving

LOOPBACK = ("--host", "127.0.0.1")


def test_deck_words_prints_one_word_a_line():
    finished = run(*FOURLEAF, "deck", "words", "en")
    assert (finished.returncode, finished.stdout.splitlines()) == (0, list(builtin("en")))


def test_an_unknown_deck_gets_one_line_that_names_the_known_ones():
    assert "de, en, en-kids, es, fr" in complaint(run(*FOURLEAF, "deck", "words", "xx"))


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        line = complaint(run_forked("serve", *LOOPBACK, "--port", port, "--db", tmp_path / "a.db"))
    assert f"port {port} is already in use" in line


@pytest.mark.parametrize("name", [".", "notes.txt", "notes.txt/a.db"])
def test_a_database_that_cannot_be_opened_gets_one_line(tmp_path, name):
    (tmp_path / "notes.txt").write_text("milk and eggs\n" * 20)
    line = complaint(run_forked("serve", *LOOPBACK, "--port", "0", "--db", tmp_path / name))
    assert f"can't open the database {tmp_path / name}" in line


def test_the_server_greets_with_the_address_to_share_and_stops_cleanly_on_ctrl_c(tmp_path):
    flags = ("--db", tmp_path / "a.db", "--public-url", "https://fourleaf.example/")
    with serving(*flags, program=FOURLEAF) as server:
        assert "https://fourleaf.example\n" in server.greeting
        assert "█" in server.greeting
        with seat_table(server).host.socket():
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(20) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME is how Linux names the folder")
def test_games_are_kept_in_the_users_data_folder_by_default(tmp_path):
    database = tmp_path / "fourleaf" / "fourleaf.db"
    with serving(env={**os.environ, "XDG_DATA_HOME": str(tmp_path)}) as server:
        assert str(database) in server.greeting
    assert database.exists()


@pytest.mark.parametrize("command", cli._COMMANDS)
def test_each_command_has_help_with_flags_of_its_own(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main([command, "--help"])
    usage = capsys.readouterr().out.splitlines()[0]
    assert usage.startswith(f"usage: fourleaf {command} [") and not usage.endswith("[-h]")


def test_the_list_of_commands_waits_for_none_of_their_libraries():
    finished = run(sys.executable, "-X", "importtime", *FOURLEAF[1:], "--help")
    assert "owner-link" in finished.stdout and "fourleaf.cli.failure" in finished.stderr
    assert not any(library in finished.stderr for library in ("numpy", "aiohttp", "reportlab"))
