import os
import sys
from pathlib import Path

from tests.support.client import request, seat_table
from tests.support.process import run, serving

ROOT = Path(__file__).parents[2]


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
