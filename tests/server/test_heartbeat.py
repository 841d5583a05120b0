"""A quiet socket stays open for as long as it answers pings."""

import time

import pytest

from tests.support.client import PATIENCE, seat_table


@pytest.mark.waits
def test_pings_are_answered_both_ways(serve):
    with seat_table(serve(heartbeat_seconds=1)).host.socket() as ann:
        time.sleep(3)
        assert ann.raw.ping(b"there?").wait(PATIENCE)
        assert ann.send("chat", text="still here")["chat"]
