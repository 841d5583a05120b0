import time

from tests.support.client import PATIENCE, request


def eventually(condition):
    """Poll for what no message announces."""
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return result


def health(server):
    return request(server, "GET", "/healthz").status
