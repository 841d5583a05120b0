import pytest

from tests.browser.harness import chromium
from tests.browser.harness.person import Person
from tests.support.client import Table
from tests.support.needs import missing
from tests.support.relay import Relay


@pytest.fixture(scope="session")
def browsers():
    started = chromium.Browsers()
    yield started
    started.close()


@pytest.fixture
def browser(browsers, request):
    back_forward_cache = bool(request.node.get_closest_marker("back_forward_cache"))
    with browsers.in_use():
        yield browsers.get(back_forward_cache) or missing("Chromium")


@pytest.fixture
def person(browser, request):
    """Opens a separate browser context for each person, and fails on any error in a page."""
    people, marked = [], request.node.get_closest_marker
    options = {
        # Playwright can miss the requests of a page that a service worker controls.
        "service_workers": "block" if marked("intercepts") else "allow",
        "double_taps": bool(marked("double_taps")),
    }

    def arrive(name, **device):
        people.append(Person(browser, name, **options, **(device or chromium.PHONE)))
        return people[-1]

    yield arrive
    for someone in people:
        someone.context.close()
    assert [error for someone in people for error in someone.errors] == []


@pytest.fixture
def relay(server):
    relays = []

    def start(**options):
        relays.append(Relay(server, **options))
        return relays[-1]

    yield start
    for started in relays:
        started.close()


@pytest.fixture
def table(server):
    """Ann, Bob and Cy in a lobby, played by script until `sit` gives one of them a browser."""
    seated = Table(server)
    for name in ("Ann", "Bob", "Cy"):
        seated.join(name)
    return seated


@pytest.fixture
def sit(table, person, server):
    def open_seat(seat, url=server.url, **device):
        someone = person(table.view()["players"][seat]["name"], **device)
        someone.page.goto(f"{url}/r/{table.room}#token={table.at(seat).token}")
        someone.page.locator("main h1").wait_for(state="attached")
        return someone

    return open_seat


@pytest.fixture
def answer(table):
    """Starts the guessing of Ann's board, and gives its four cards as they should lie."""
    table.start(first=0)
    lying = table.at(0).view()["own"]["cards"]
    table.write_all()
    return lying
