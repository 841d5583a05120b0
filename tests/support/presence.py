"""Tables at which a player is present exactly while their socket is open."""

from contextlib import ExitStack, contextmanager

from fourleaf.live.timings import Timings

INSTANT = Timings(request=0, grace=0)


@contextmanager
def connected(table):
    """A socket for each player, by seat."""
    with ExitStack() as stack:
        yield [stack.enter_context(player.socket()) for player in table]


def hang_up(table, socket):
    """Close a player's socket, and wait until they count as away."""
    seat = socket.view["you"]
    with table.watch() as watcher:
        socket.close()
        watcher.until(lambda view: not view["players"][seat]["here"])
