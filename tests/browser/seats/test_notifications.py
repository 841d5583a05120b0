"""The switch and the service worker. A browser's own `subscribe` would call its maker's service,
so these pages are handed a subscription at the stand-in."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import chromium
from tests.browser.harness.inspection import layout_faults, wcag_faults
from tests.push.notified import bodies, key_of, wait

_PUSH = """(subscription, answer) => {
  if (!window.PushManager || !window.Notification) return;
  const made = (key) => ({
    ...subscription,
    options: { applicationServerKey: new Uint8Array(key).buffer },
    toJSON: () => subscription,
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  });
  PushManager.prototype.getSubscription = async () =>
    localStorage.subscribed ? made(JSON.parse(localStorage.subscribed)) : null;
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    localStorage.subscribed = JSON.stringify([...key]);
    return made(key);
  };
  Object.defineProperty(Notification, "permission", { get: () => localStorage.asked ?? "default" });
  Notification.requestPermission = async () => (localStorage.asked = answer);
}"""
# In the page, since Playwright can miss the requests of one that a service worker controls.
_FAIL_ONCE = """(path) => {
  const real = fetch;
  window.fetch = (url, options) => {
    if (!String(url).endsWith(path)) return real(url, options);
    window.fetch = real;
    return Promise.reject(new TypeError("Failed to fetch"));
  };
}"""
_HIDE = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_IPHONE = "delete window.PushManager; delete window.Notification; navigator.standalone = false"
_OLD_IPHONE = f"{_IPHONE}; delete window.OffscreenCanvas"
_SHARE = "navigator.share = async ({ text }) => (window.shared = text)"
# Runs the worker's own handlers, and notes what they ask of the browser.
_RECEIVE = """async ([text, open]) => {
  const did = {}, raise = (type, fields) => new Promise((waitUntil) =>
    dispatchEvent(Object.assign(new Event(type), { ...fields, waitUntil })));
  registration.showNotification = async (title, options) => (did.shown = { title, ...options });
  clients.openWindow = async (url) => (did.opened = url);
  clients.matchAll = async () =>
    open.map((url) => ({ url, focus: async () => (did.focused = url) }));
  await raise("push", { data: text && { text: () => text } });
  await raise("notificationclick", { notification: { data: did.shown.data, close() {} } });
  return did;
}"""
# A browser gives the worker the new subscription, or leaves it to make one.
_REPLACE = """([subscription, given]) => new Promise((waitUntil) => {
  const made = { toJSON: () => subscription };
  registration.pushManager.subscribe = async () => (given ? null : made);
  const fields = { newSubscription: given ? made : null, waitUntil };
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), fields));
})"""


@pytest.fixture
def server(serve, push_service):
    return serve(push_services=push_service.alone())


@pytest.fixture
def phone(server, push_service):
    return push_service.phone(key_of(server))


@pytest.fixture
def bob_at_the_pinboard(sit, phone):
    def arrive(answer="granted", script="", **where):
        bob = sit(1, **where)
        bob.context.add_init_script(f"({_PUSH})({json.dumps(phone.subscription)}, '{answer}')")
        bob.context.add_init_script(f"{_SHARE}; {script}")
        bob.page.goto(f"{bob.page.url}/pins")
        return bob, bob.page.get_by_role("switch")

    return arrive


def test_a_tap_starts_notifications_and_another_stops_them(bob_at_the_pinboard, table, phone):
    bob, switch = bob_at_the_pinboard()
    expect(switch).not_to_be_checked()
    assert bob.page.evaluate("Notification.permission") == "default"
    bob.tap(switch)
    expect(switch).to_be_checked()
    assert layout_faults(bob) == wcag_faults(bob) == []
    table.players[0].send("call")
    assert phone.message()["body"] == "Ann is calling everybody to a game."
    bob.page.reload()
    expect(switch).to_be_checked()
    bob.tap(switch)
    expect(switch).not_to_be_checked()
    wait(601, table.server)
    table.players[0].send("call")
    wait(2, table.server)
    assert bodies(phone) == [] and bob.page.evaluate("localStorage.subscribed") is None


def test_a_subscription_that_the_browser_replaces_goes_on_working(
    bob_at_the_pinboard, table, phone, push_service
):
    bob, switch = bob_at_the_pinboard()
    bob.tap(switch)
    expect(switch).to_be_checked()
    bob.page.wait_for_function("() => navigator.serviceWorker.controller")
    second, third = (push_service.phone(phone.server_key) for _ in range(2))
    for new, given in ((second, True), (third, False)):
        bob.context.service_workers[0].evaluate(_REPLACE, [new.subscription, given])
    table.players[0].send("call")
    wait(2, table.server)
    assert [len(bodies(one)) for one in (phone, second, third)] == [0, 0, 1]


@pytest.mark.parametrize("hidings, told", [([True], 1), ([True, False], 0)])
def test_a_hidden_page_is_told_of_the_guessing(bob_at_the_pinboard, table, phone, hidings, told):
    bob, switch = bob_at_the_pinboard()
    bob.tap(switch)
    expect(switch).to_be_checked()
    with bob.page.expect_response("**/subscription"):
        bob.follow("Back to the room")
    for hidden in hidings:
        with bob.page.expect_response("**/subscription"):
            bob.page.evaluate(_HIDE, hidden)
    table.start().write_all()
    wait(2, table.server)
    assert bodies(phone) == ["The guessing has started."] * told


def test_without_a_network_the_switch_stays_off_and_can_be_tried_again(bob_at_the_pinboard):
    bob, switch = bob_at_the_pinboard()
    bob.page.evaluate(_FAIL_ONCE, "/api/push")
    bob.tap(switch)
    expect(bob.page.locator(".notify p")).not_to_be_empty()
    expect(switch).not_to_be_checked()
    bob.tap(switch)
    expect(switch).to_be_checked()
    expect(bob.page.locator(".notify p")).to_be_empty()


@pytest.mark.parametrize("why", ["blocked", "Add to Home Screen", "can't show", "https"])
def test_where_push_cannot_work_it_says_why_and_offers_a_nudge(bob_at_the_pinboard, table, why):
    host = chromium.HOME_NETWORK_HOST if why == "https" else "127.0.0.1"
    url = f"http://{host}:{table.server.port}"
    phones = {"Add to Home Screen": _IPHONE, "can't show": _OLD_IPHONE}
    bob, switch = bob_at_the_pinboard("denied", phones.get(why, ""), url=url)
    if why == "blocked":
        bob.tap(switch)
    bob.sees(why)
    expect(switch).to_be_hidden()
    assert layout_faults(bob) == wcag_faults(bob) == []
    bob.press("Nudge the group")
    assert bob.page.wait_for_function("() => window.shared").json_value().endswith(table.room)


def test_a_message_is_shown_and_opens_its_page_under_any_base(serve, person):
    home, ann = serve(public_url="http://127.0.0.1/clover").url + "/clover", person("Ann")
    with ann.context.expect_event("serviceworker") as started:
        ann.page.goto(f"{home}/")
    ann.page.wait_for_function("() => navigator.serviceWorker.controller")
    worker, page = started.value, f"{home}/r/a/pins/b"
    text = json.dumps({"title": "Sunday lot", "body": "News", "tag": "a", "path": "/r/a/pins/b"})
    did = worker.evaluate(_RECEIVE, [text, [f"{home}/r/a"]])
    assert (did["shown"]["title"], did["shown"]["body"]) == ("Sunday lot", "News")
    assert did["opened"] == page and ann.page.request.get(did["shown"]["icon"]).ok
    did = worker.evaluate(_RECEIVE, [text, [page]])
    assert did["focused"] == page and "opened" not in did
    assert worker.evaluate(_RECEIVE, [None, []])["opened"] == f"{home}/"
