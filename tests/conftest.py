import gc
from functools import cache

import pytest

from fourleaf.server import assets
from fourleaf.server.site import Options
from tests.support.clock import SkippingClock
from tests.support.needs import missing
from tests.support.postgres import Postgres, programs
from tests.support.process import Restartable
from tests.support.push_service import PushService
from tests.support.server import Server

_MARKERS = [
    "back_forward_cache: its browser keeps the pages that it has left",
    "double_taps: its pages ignore taps for a moment after each new screen, as real ones do",
    "intercepts: routes a page's requests, so its browsers run no service worker",
    "waits: sits out seconds of real time, so `./test quick` leaves it out",
]
# What `./test quick` leaves out: these folders and files, and any test that uses these fixtures.
_NOT_QUICK = {
    "browser",
    "other_browsers",
    "postgres",
    "test_browser_linters.py",
    "test_installing.py",
    "test_launchers.py",
    "test_merging.py",
    "test_proxies.py",
}


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="no browser, database server, installation or wait"
    )


def pytest_configure(config):
    gc.set_threshold(50_000, 100)  # at the default, collecting garbage takes a tenth of the time
    for marker in _MARKERS:
        config.addinivalue_line("markers", marker)


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path.name in _NOT_QUICK) or None


def _is_quick(test):
    """A fixture with a parameter "postgres" asks for that fixture only once it runs."""
    params = test.callspec.params.values() if hasattr(test, "callspec") else ()
    needs = {*test.fixturenames, *(param for param in params if isinstance(param, str))}
    return needs.isdisjoint(_NOT_QUICK) and not test.get_closest_marker("waits")


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[test for test in items if not _is_quick(test)])
        items[:] = filter(_is_quick, items)


def pytest_collection_finish():
    gc.freeze()  # Hypothesis and pytest ask for full collections, which would walk every module


def pytest_sessionfinish():
    gc.freeze()  # or the run would end with seconds of collecting what the tests have cached


@pytest.fixture(scope="session", autouse=True)
def client_read_once():
    """Reading the client's files again is a third of the cost of each test's server."""
    with pytest.MonkeyPatch.context() as patch:
        walk = assets._walk
        patch.setattr(assets, "_walk", cache(lambda folder: list(walk(folder))))
        yield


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
