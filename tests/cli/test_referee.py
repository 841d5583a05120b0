import json
import subprocess

from tests.support.process import FOURLEAF, run


def test_a_clue_on_the_command_line():
    finished = run(*FOURLEAF, "referee", "mice", "mouse", "tree")
    assert (finished.returncode, finished.stdout) == (0, "illegal: MICE is a form of MOUSE.\n")


def test_too_few_words_is_a_usage_error():
    finished = run(*FOURLEAF, "referee", "mice", "mouse")
    assert finished.returncode == 2 and "two keywords" in finished.stderr


def test_each_bad_line_gets_an_error_in_its_place_and_the_rest_go_on():
    bad = [
        b"",
        b"{",
        b"\xff",
        b"[" * 9000,
        b"x" * 200_000,
        b'{"clue": 1}',
        b'{"clue": "a", "pair": ["b"]}',
    ]
    lines = [
        b'{"clue": "mice", "pair": ["mouse", "tree"]}',
        *bad,
        b'{"clue": "13", "pair": ["a", "b"]}',
    ]
    command = [*FOURLEAF, "referee", "--jsonl"]
    output = subprocess.run(command, input=b"\r\n".join(lines), capture_output=True, check=True)
    first, *errors, last = map(json.loads, output.stdout.splitlines())
    assert (first["verdict"], first["reason"]) == ("illegal", "form")
    assert [sorted(error) for error in errors] == [["error", "message"]] * len(bad)
    assert (last["verdict"], last["reason"]) == ("legal", None)
