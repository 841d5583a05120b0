"""`fourleaf serve`. The server's imports wait until it runs, so that other commands start fast."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable


def register(add: Callable[..., ArgumentParser]) -> None:
    parser = add("serve", help="start the game server")
    parser.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
    parser.add_argument("--port", type=_port, default=4444, help="default: 4444; 0 for any")
    parser.add_argument("--db", metavar="PATH", help="SQLite file (default: in your data folder)")
    parser.add_argument("--public-url", metavar="URL", help="the address to put in invitations")
    parser.set_defaults(run=_run)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 65536):
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _run(args: Namespace) -> int:
    from fourleaf.cli.running import run_server

    run_server(args)
    return 0
