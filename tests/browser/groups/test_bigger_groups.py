import json

import pytest

from tests.browser.harness.groups import big_table, crowd
from tests.browser.harness.inspection import layout_faults, wcag_faults


@pytest.mark.timeout(240)
@pytest.mark.parametrize("game", [big_table, crowd])
def test_a_whole_game_is_played_and_every_screen_fits_long_names(server, person, game):
    faults = {}
    for screen, someone in game(person, server):
        # A title ends in an ellipsis on purpose.
        found = [fault for fault in layout_faults(someone) if not fault.startswith("clipped: B.")]
        if someone.name == "TV" and someone.page.evaluate(
            "document.body.scrollHeight > innerHeight"
        ):
            found.append("the big screen scrolls")
        if found := found + (wcag_faults(someone) if game is crowd else []):
            faults[screen] = found
    assert not faults, json.dumps(faults, indent=1)
