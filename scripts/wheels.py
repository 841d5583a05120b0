"""Checks that pip needs no compiler for Fourleaf on Windows or a Mac. It needs the internet.

wheels.py                  resolves the dependencies for each system, and for two Pythons
wheels.py SYSTEM FOLDER    downloads those of one system, for Python 3.11
"""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

# Each has pip's name for the platform, sys_platform and platform_machine.
SYSTEMS = {
    "windows": ("win_amd64", "win32", "AMD64"),
    "intel-mac": ("macosx_12_0_x86_64", "darwin", "x86_64"),
    "apple-mac": ("macosx_12_0_arm64", "darwin", "arm64"),
}
PYTHONS = ("3.11", "3.14")
SOURCE_ONLY = ("http-ece",)  # pure Python, or its wheel would not fit the other systems
PIP = (sys.executable, "-m", "pip", "--quiet")


def download(system: str, python: str, folder: str) -> None:
    platform, name, machine = SYSTEMS[system]
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    listed = (*project["project"]["dependencies"], *project["build-system"]["requires"])
    # pip would judge the markers by this computer.
    there = {"sys_platform": name, "platform_machine": machine, "python_version": python}
    wanted = [
        f"{each.name}{each.specifier}"
        for each in map(Requirement, (*listed, "editables"))  # hatchling asks for that later
        if not each.marker or each.marker.evaluate(there)
    ]
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, *SOURCE_ONLY], check=True)
    target = ("--platform", platform, "--python-version", python, "--only-binary", ":all:")
    places = ("--find-links", folder, "--dest", folder)
    subprocess.run([*PIP, "download", *target, *places, *wanted], check=True)


def check_all() -> None:
    for system in SYSTEMS:
        for python in PYTHONS:
            with tempfile.TemporaryDirectory() as folder:
                download(system, python, folder)
                versions = dict(file.name.split("-")[:2] for file in Path(folder).iterdir())
            shown = (f"{name} {versions[name]}" for name in ("cryptography", "pywebpush"))
            print(f"{system}, Python {python}: {len(versions)} wheels, with {' and '.join(shown)}")


if __name__ == "__main__":
    if len(sys.argv) == 3:
        download(sys.argv[1], PYTHONS[0], sys.argv[2])
    else:
        check_all()
