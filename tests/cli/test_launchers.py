"""./run and the Mac's launcher, with real pip, on a stand-in project that needs no download."""

import os
import shutil
import socket
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.process import complaint, run

ROOT = Path(__file__).parents[2]
COMMAND = "Start Fourleaf.command"
PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
# Like hatchling, it installs a .pth file with the full path of the source.
BACKEND = """
import pathlib, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    name, info = "fourleaf-1-py3-none-any.whl", "fourleaf-1.dist-info"
    metadata = "Metadata-Version: 2.1\\nName: fourleaf\\nVersion: 1\\nRequires-Dist: part\\n"
    with zipfile.ZipFile(f"{folder}/{name}", "w") as wheel:
        wheel.writestr("_fourleaf.pth", str(pathlib.Path("src").resolve()))
        wheel.writestr(f"{info}/METADATA", metadata)
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(f"{info}/RECORD", "")
    return name
"""


@pytest.fixture
def packages(tmp_path):
    """`part` 1 is a wheel. `part` 2 is source that won't build, as cryptography on an Intel Mac."""
    folder = tmp_path / "packages"
    folder.mkdir()
    with zipfile.ZipFile(folder / "part-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(
            "part-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: part\nVersion: 1\n"
        )
        wheel.writestr("part-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("part-1.dist-info/RECORD", "")
    with zipfile.ZipFile(folder / "part-2.zip", "w") as source:
        source.writestr("part-2/pyproject.toml", PROJECT)
        source.writestr("part-2/backend.py", "raise SystemExit('this needs Rust')")
    return folder


@pytest.fixture
def project(tmp_path, packages, monkeypatch):
    folder = tmp_path / "Zoë's games & more (1)"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    for name in ("run", COMMAND):
        shutil.copy(ROOT / name, folder)
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "backend.py").write_text(BACKEND)
    (folder / "src/fourleaf").mkdir(parents=True)
    (folder / "src/fourleaf/__main__.py").write_text("import sys; print(sys.argv[1:])")
    for name in [name for name in os.environ if name.startswith(("PIP_", "PYTHONPATH"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PYTHON", sys.executable)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(packages))
    return folder


def double_click(folder, *flags):
    return run(folder / COMMAND, *flags, cwd="/", input="\n")


def advice(finished):
    """What a failed launcher says before it waits."""
    *_, said, waiting = finished.stderr.splitlines()
    assert finished.returncode == 1 and waiting.startswith("Press Return")
    assert said.startswith("fourleaf: ") and "Traceback" not in said
    return said


def test_two_double_clicks_set_up_once_from_wheels_and_later_starts_need_no_packages(
    project, packages
):
    with ThreadPoolExecutor() as clicks:
        for finished in clicks.map(double_click, [project] * 2):
            assert finished.stdout == "['serve', '--open']\n", finished.stderr
    [pth] = project.glob(".venv/lib/*/site-packages/_fourleaf.pth")
    assert pth.read_bytes().isascii()  # Windows would read it in its own code page
    shutil.rmtree(packages)
    later = run(project / "run", "--db", "my games.db")
    assert (later.stdout, later.stderr) == ("['serve', '--db', 'my games.db']\n", "")
    moved = project.rename(project.with_name("moved"))
    assert double_click(moved).stdout == "['serve', '--open']\n"


def test_without_a_network_it_says_so(project, monkeypatch):
    with socket.socket() as closed:  # bound, so that the port is ours, but not listening
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{closed.getsockname()[1]}/")
        monkeypatch.setenv("PIP_RETRIES", "1")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("PIP_NO_INDEX")
        monkeypatch.delenv("PIP_FIND_LINKS")
        assert "needs the internet" in advice(double_click(project))


def test_a_package_that_will_not_build_is_not_blamed_on_the_internet(project, packages):
    (packages / "part-1-py3-none-any.whl").unlink()
    assert "not found ready-made for this Python" in advice(double_click(project))
    assert not (project / ".venv").exists()  # the next start may have another Python


def test_a_folder_that_cannot_be_written_in_is_named(project):
    (project / ".venv-lock.db").mkdir()  # permissions would not stop root
    assert "can't write in its folder" in advice(double_click(project))


def test_a_python_without_venv_is_told_what_to_install(project, tmp_path, monkeypatch):
    (tmp_path / "venv.py").write_text("raise SystemExit('ensurepip is not available')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "could not make the folder .venv" in advice(double_click(project))


@pytest.mark.parametrize("found", ["Python 3.9.6", "none"])
def test_run_says_in_one_line_that_python_is_old_or_missing(project, tmp_path, monkeypatch, found):
    python = tmp_path / "python3"
    if found != "none":
        python.write_text(f'#!/bin/sh\n[ "$1" = --version ] && echo "{found}"\n')
        python.chmod(0o755)
    monkeypatch.setenv("PYTHON", str(python))
    said = complaint(run(project / "run"))
    assert f"Python 3.11 or later is needed (found: {found})" in said and "python.org" in said


def test_alone_it_says_to_unpack_the_zip_and_keeps_the_window_open(tmp_path):
    launcher = shutil.copy(ROOT / COMMAND, tmp_path)
    with subprocess.Popen([launcher], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as window:
        assert b"ZIP" in window.stderr.readline() and b"Press Return" in window.stderr.readline()
        assert window.poll() is None
    assert window.returncode == 1


def test_the_windows_launcher_is_ascii_with_crlf():
    text = (ROOT / "Start Fourleaf.bat").read_bytes()
    assert text.isascii() and text.count(b"\n") == text.count(b"\r\n") > 0
