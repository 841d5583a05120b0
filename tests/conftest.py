import pytest

from fourleaf.server.site import Options
from tests.support.clock import SkippingClock
from tests.support.needs import missing
from tests.support.postgres import Postgres, programs
from tests.support.push_service import PushService
from tests.support.restartable import Restartable
from tests.support.server import Server


@pytest.fixture
def serve(tmp_path, clock):
    """Starts servers with the given Options, and stops them afterwards."""
    servers = []

    def start(database=None, **options):
        servers.append(
            Server(database or tmp_path / f"{len(servers)}.db", Options(clock=clock, **options))
        )
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def clock():
    """The clock of every server that `serve` starts."""
    return SkippingClock()


@pytest.fixture
def launch():
    """Starts `fourleaf serve` processes on a database, and kills them afterwards."""
    processes = []

    def start(database, *flags, **options):
        processes.append(Restartable(database, *flags, **options))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()


@pytest.fixture
def push_service(tmp_path):
    with PushService(tmp_path) as service:
        yield service


@pytest.fixture(scope="session")
def postgres():
    """One cluster for each worker. A test that stops it has to start it again."""
    if not programs():
        missing("PostgreSQL")
    with Postgres(fsync=False) as cluster:
        yield cluster


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_schema()


@pytest.fixture(params=["sqlite", "postgres"])
def either_database(request, tmp_path):
    """An empty database of each kind, as `--db` takes it."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return str(tmp_path / "fourleaf.db")
