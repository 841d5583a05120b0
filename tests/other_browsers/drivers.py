"""Starting a real Firefox or WebKit at a phone's size. Playwright drives only its own builds."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.needs import missing

WIDTH, HEIGHT = 360, 640

os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

_FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.auto": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # Every name means this computer, so whatever these settings miss can't leave it.
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}
# Otherwise the toolbar keeps the window 447 px wide.
_NARROW_WIDGETS = "* { min-width: 0; padding: 0; margin: 0; font-size: 1px; }"


def _program(*names):
    """./test puts geckodriver in the venv."""
    path = os.pathsep.join([f"{sys.prefix}/geckodriver/bin", os.environ["PATH"]])
    found = (shutil.which(name, path=path) for name in names)
    return next(filter(None, found), None) or missing(names[0])


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.enable_bidi = True
    options.add_argument("-headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        _program("geckodriver"), env={**os.environ, "HOME": str(folder)}
    )
    with webdriver.Firefox(options, service) as driver:
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": WIDTH, "height": HEIGHT}
        )
        yield driver


@contextmanager
def webkit(folder):
    """WebKitGTK has no telemetry to turn off."""
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser or missing("WebKit's MiniBrowser"))
    options.add_argument("--automation")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(_NARROW_WIDGETS)
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
    with _display() as display:
        env = {**os.environ, **homes, "DISPLAY": display, "GDK_BACKEND": "x11", "no_proxy": "*"}
        service = WebKitService(_program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            width, height = driver.execute_script("return [innerWidth, innerHeight]")
            driver.set_window_size(2 * WIDTH - width, 2 * HEIGHT - height)
            yield driver


@contextmanager
def _display():
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
