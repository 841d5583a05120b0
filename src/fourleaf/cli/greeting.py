"""What the server tells the person at its terminal."""

import io
import os
import sys
from contextlib import suppress

import segno

from fourleaf.server.listen import Listening
from fourleaf.server.site import Site
from fourleaf.tunnel.keeper import TROUBLES, Progress

_WHITE_ON_BLACK, _PLAIN = "\x1b[38;5;231;48;5;16m", "\x1b[0m"  # not among the 16 that themes change
_OPENING = "Opening a link for friends elsewhere, through Cloudflare..."
_INSTALLING = {
    "darwin": "Run `brew install cloudflared` in another terminal",
    "win32": "Run `winget install --id Cloudflare.cloudflared` in another terminal",
}
_INSTALLING_ELSEWHERE = (
    "Install the .deb, .rpm or program from https://github.com/cloudflare/cloudflared/releases"
)


def greet(server: Listening, database: str, opens_browser: bool) -> None:
    site = server.site
    if opens_browser:  # whose lobby shows the QR code
        print("Fourleaf is running, and opens in your browser. If it doesn't, use the first link.")
    else:
        if site.shared_url and site.reach != "computer" and not site.options.share:
            _print_qr_code(site.shared_url)
        print("Fourleaf is ready.")
    print(f"  On this computer:  {server.local_url}")
    if site.shared_url:
        print(f"  On other devices:  {site.shared_url}")
    print(f"  Games are kept in: {database}")
    if site.reach == "network":
        print("The link for other devices works only on this Wi-Fi or home network.")
        if len(site.addresses) > 1 and not site.options.public_url:
            print(f"If it doesn't open there, try {' or '.join(site.addresses[1:4])}")
    if site.options.proxies and not site.addresses:
        print("Only a proxy on this computer can reach it. For one elsewhere, set --host.")
    if site.options.share:
        print(_OPENING)
    elif site.reach != "anybody" and not site.options.proxies:
        button, flag = 'press "Invite friends elsewhere" in a room', "start Fourleaf with --share"
        print(f"For friends elsewhere, {button if opens_browser else flag}.")
    if opens_browser:
        print("\nKeep this window open while you play. Closing it, or Ctrl+C, stops the game.")
    else:
        print("Press Ctrl+C to stop.")
    sys.stdout.flush()


def report_sharing(site: Site, before: Progress) -> None:
    now = site.tunnel.progress
    if (now.state, now.trouble) == (before.state, before.trouble):
        return
    with suppress(OSError):  # the tunnel goes on if nobody reads the terminal
        if now.state == "on":
            assert site.invitation_url
            _print_qr_code(site.invitation_url)
            print(f"  For friends anywhere: {site.invitation_url}")
            print(
                "Anybody with this link can reach the game, through Cloudflare, which can see it."
            )
        elif now.trouble == "not_installed":
            print(f"There is no link for friends elsewhere: {TROUBLES[now.trouble]}.")
            print(f"  {_INSTALLING.get(sys.platform, _INSTALLING_ELSEWHERE)}")
            print("The game still works at home.")
        elif now.trouble:
            when = " in a few minutes" if now.trouble == "rate_limited" else ""
            print(f"Sharing failed: {TROUBLES[now.trouble]}.")
            print(f"The game still works at home. Trying again{when}; the link may change.")
        else:
            print(_OPENING if now.state == "starting" else "The link for friends is closed.")
        sys.stdout.flush()


def _print_qr_code(url: str) -> None:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=4)
    try:
        drawing.getvalue().encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return  # a terminal that has no block characters
    # The blocks are the code's light parts, so they have to be white on black in any theme.
    # Windows' old console is dark, and would print the escapes as they are.
    coloured = sys.stdout.isatty() and (sys.platform != "win32" or "WT_SESSION" in os.environ)
    for line in drawing.getvalue().splitlines():
        print(f"{_WHITE_ON_BLACK}{line}{_PLAIN}" if coloured else line)
