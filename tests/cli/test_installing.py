import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.client import request, seat_table
from tests.support.process import complaint, run, serving

ROOT = Path(__file__).parents[2]
OLD_PYTHON = '#!/bin/sh\n[ "$1" = --version ] && echo "Python 3.8.10"\n'
PYTHON_WITHOUT_VENV = '#!/bin/sh\n[ "$1" = -c ]\n'


@pytest.mark.parametrize(
    ("stub", "advice"),
    [
        (OLD_PYTHON, "Python 3.11 or later is needed (found: Python 3.8.10)"),
        (None, "Python 3.11 or later is needed (found: none)"),
        (PYTHON_WITHOUT_VENV, "install python3-venv"),
    ],
    ids=["too old", "missing", "no venv"],
)
def test_run_says_in_one_line_what_is_wrong_with_python(tmp_path, stub, advice):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    for name in ("run", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    python = tmp_path / "python3"
    if stub:
        python.write_text(stub)
        python.chmod(0o755)
    assert advice in complaint(run(tmp_path / "run", env={**os.environ, "PYTHON": str(python)}))


def succeed(*command):
    finished = run(sys.executable, "-m", *command)
    assert finished.returncode == 0, finished.stderr


def test_a_wheel_installed_outside_the_checkout_serves_the_page_and_plays_a_game(tmp_path):
    venv = tmp_path / "venv"
    succeed("pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    [wheel] = tmp_path.glob("fourleaf-*.whl")
    succeed("venv", "--without-pip", venv)
    succeed("pip", "--python", venv / "bin" / "python", "install", "--no-compile", wheel)
    program = [venv / "bin" / "fourleaf"]
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    with serving("--db", "games.db", program=program, cwd=tmp_path, env=env) as server:
        build = request(server, "GET", "/api/site").json()["build"]
        assert build.encode() in request(server, "GET", "/").body
        for file in ("main.js", "locales/en.json", "fonts/fredoka.woff2"):
            assert request(server, "GET", f"/static/{build}/{file}").status == 200
        assert seat_table(server).play_game([6, 4, 2])["total"] == 12
