"""`fourleaf serve`. The server's imports wait until it runs, so that other commands start fast."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from fourleaf.cli import flags
from fourleaf.cli.flags import setting


def register(add: Callable[..., ArgumentParser]) -> None:
    epilog = "Each flag can also be set in the environment, as FOURLEAF_PORT is for --port."
    parser = add("serve", help="start the game server", epilog=epilog)
    setting(parser, "--host", "0.0.0.0", help="address to listen on (default: all)")
    setting(
        parser,
        "--port",
        "4444",
        type=flags.number("a port", 65535),
        help="default: 4444; 0 for any",
    )
    flags.database(parser)
    setting(parser, "--public-url", type=_url, metavar="URL", help="the address for invitations")
    setting(
        parser,
        "--trusted-proxies",
        "0",
        type=flags.number("a number", 9),
        metavar="N",
        help="how many reverse proxies add to X-Forwarded-For (default: 0, ignore it)",
    )
    setting(
        parser, "--log-format", "json", type=_log_format, metavar="json|text", help="default: json"
    )
    flags.switch(
        parser, "--no-rate-limits", "lift the limits on rates and per address, for load tests"
    )
    parser.set_defaults(run=_run)


def _url(text: str) -> str:
    if not re.fullmatch(r"https?://[^/\s]+/?", text):
        raise ArgumentTypeError(f"{text!r} is not an address such as https://clover.example.org")
    return text.rstrip("/")


def _log_format(text: str) -> str:
    if text not in ("json", "text"):
        raise ArgumentTypeError(f"{text!r} is neither json nor text")
    return text


def _run(args: Namespace) -> int:
    from fourleaf.cli.running import run_server

    run_server(args)
    return 0
