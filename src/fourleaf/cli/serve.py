"""`fourleaf serve`."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from functools import partial

from yarl import URL

from fourleaf.cli import flags
from fourleaf.cli.running import run_server


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Each flag can also be set in the environment, as FOURLEAF_PORT is for --port."
    setting, switch = partial(flags.setting, parser), partial(flags.switch, parser)
    setting(
        "--host", help="address to listen on (default: all, or 127.0.0.1 with --trusted-proxies)"
    )
    setting("--port", "4444", type=flags.number("a port", 65535), help="default: 4444; 0 for any")
    flags.database(parser)
    switch("--open", "open the game in your browser, even if it is already running")
    switch("--share", "also open a public HTTPS address, through Cloudflare's cloudflared")
    about = "the address for invitations; everything is served under its path"
    setting("--public-url", type=_url, metavar="URL", help=about)
    about = "how many reverse proxies add to X-Forwarded-For (default: 0, ignore it)"
    setting("--trusted-proxies", "0", type=flags.number("a number", 9), metavar="N", help=about)
    about = "default: json, or text with --open"
    setting("--log-format", type=_log_format, metavar="json|text", help=about)
    switch("--no-rate-limits", "lift the limits on rates and per address, for load tests")


def _url(text: str) -> str:
    """Returns it as a browser sends it, with a name such as müller.example in ASCII."""
    parts = re.fullmatch(r"(https?://[^/?#@\s]+)(/.*)?", text)
    try:
        origin = str(URL(parts[1]).origin()) if parts else ""
    except ValueError:
        origin = ""
    if not (parts and re.fullmatch(r"https?://[\w.:\[\]-]+", origin, re.ASCII)):
        raise ArgumentTypeError(f"{text!r} is not an address such as https://clover.example.org")
    path = (parts[2] or "").removesuffix("/")
    # The path goes into routes, cookies and pages as it is.
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", path, re.ASCII):
        raise ArgumentTypeError(
            f"the path of {text!r} may have only plain letters, digits, - and _, as in /clover"
        )
    if path == "/healthz":
        raise ArgumentTypeError("the path /healthz is taken by the health check")
    return origin + path


def _log_format(text: str) -> str:
    if text not in ("json", "text"):
        raise ArgumentTypeError(f"{text!r} is neither json nor text")
    return text


run = run_server
