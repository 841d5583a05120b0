import pytest

from fourleaf.server import assets
from tests.other_browsers import drivers
from tests.other_browsers.visitor import Visitor

# No console output reaches WebKit's driver, so the pages keep their own errors, across reloads.
_LISTENER = b"""
function noteError(what) { sessionStorage.errors = `${sessionStorage.errors ?? ""}${what};`; }
addEventListener("error", (e) => noteError(e.message ?? e.target.outerHTML), true);
addEventListener("unhandledrejection", (e) => noteError(e.reason));
addEventListener("securitypolicyviolation", (e) => noteError(e.violatedDirective));
"""
_TAG = b'<script src="/static/BUILD/errors.js"></script>'


@pytest.fixture(autouse=True)
def pages_keep_their_errors(monkeypatch):
    walk = assets._walk

    def with_listener(folder):
        for name, data in walk(folder):
            is_page = name == "index.html"
            yield name, data.replace(b"<script", _TAG + b"<script", 1) if is_page else data
        yield "errors.js", _LISTENER
        yield "faulty.js", b"throw new Error('on purpose');"

    monkeypatch.setattr(assets, "_walk", with_listener)


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as started:
        yield started


@pytest.fixture
def visitor(driver, server):
    """Fails on any error in a page."""
    someone = Visitor(driver)
    yield someone
    errors = someone.take_errors()
    driver.get("about:blank")
    assert errors == ""
