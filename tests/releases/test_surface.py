"""A program that was written against a release keeps working. Never edit a release's file."""

import json
from pathlib import Path

import pytest

from tests.releases.surface import surface

RELEASES = sorted(Path(__file__).parent.glob("*.json"))


def breaks(then, now, path=""):
    if not isinstance(then, dict):
        return [] if then == now else [f"{path} was {then!r}"]
    found = [f"{path}/{name} is gone" for name in then if name not in now]
    for name, part in now.items():
        if name in then:
            found += breaks(then[name], part, f"{path}/{name}")
        elif isinstance(part, dict) and part.get("required") is True:
            found.append(f"{path}/{name} is new, and required")
    return found


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_no_name_argument_command_flag_or_route_of_a_release_is_lost(release):
    assert breaks(json.loads(release.read_bytes()), surface()) == []


def test_a_lost_flag_and_a_new_required_argument_are_noticed():
    changed = surface()
    del changed["command_line"]["serve"]["--port"]
    changed["library"]["decks.deal"]["arguments"]["seed"] = {"required": True}
    assert breaks(surface(), changed) == [
        "/library/decks.deal/arguments/seed is new, and required",
        "/command_line/serve/--port is gone",
    ]
