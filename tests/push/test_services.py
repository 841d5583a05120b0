"""The list of hosts. These are only strings: nothing here connects."""

import pytest

from fourleaf.push.services import Services


@pytest.mark.parametrize(
    "host, path",
    [
        ("fcm.googleapis.com", "/fcm/send/c1K-r_m:APA91bH"),
        ("android.googleapis.com", "/gcm/send/abc"),
        ("jmt17.google.com", "/fcm/send/c1K-r_m:APA91bH"),
        ("updates.push.services.mozilla.com", "/wpush/v2/gAAAAAB_x-y=="),
        ("web.push.apple.com", "/QGuQ-yavXu"),
        ("wns2-par02p.notify.windows.com", "/w/?token=BQYAAA%2bx%2f%3d"),
    ],
)
def test_the_real_services_are_known(host, path):
    assert Services().host_of(f"https://{host}{path}") == host


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/x",
        "//fcm.googleapis.com/x",
        " https://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://web.push.apple.com:8443/x",
        "https://fcm.googleapis.com.example.invalid/x",
        "https://fcm.googleapis.com@example.invalid/x",
        "https://user@fcm.googleapis.com/x",
        "https://example.invalid\\.push.apple.com/x",
        "https://example.invalid#.push.apple.com/x",
        "https://example.invalid?.push.apple.com/x",
        "https://example.invalid/.push.apple.com/x",
        "https://notpush.apple.com/x",
        "https://.push.apple.com/x",
        "https://a.fcm.googleapis.com/x",
        "https://fcm.googleapis.com./x",
        "https://ｆcm.googleapis.com/x",
        "https://fcm.googleapis.com/x\r\nHost: example.invalid",
        "https://fcm.googleapis.com/x\n",
        "https://fcm.googleapis.com/é",
        "https://127.0.0.1/x",
        "https://localhost/x",
        pytest.param("https://fcm.googleapis.com/" + "x" * 2048, id="long"),
    ],
)
def test_nothing_else_is(endpoint):
    assert Services().host_of(endpoint) is None
