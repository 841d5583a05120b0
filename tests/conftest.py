import pytest

from fourleaf.rooms import hub, live
from fourleaf.server.site import Options
from tests.support.clock import Clock
from tests.support.server import Server


@pytest.fixture
def serve(tmp_path):
    """Starts servers with the given Options, and stops them afterwards."""
    servers = []

    def start(database=None, **options):
        servers.append(Server(database or tmp_path / f"{len(servers)}.db", Options(**options)))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def clock(monkeypatch):
    """The clock of every server in this process."""
    clock = Clock()
    for module in (hub, live):
        monkeypatch.setattr(module, "time", clock)
    return clock
