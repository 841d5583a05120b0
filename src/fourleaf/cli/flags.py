"""Flags that can also be set in the environment, as FOURLEAF_PORT is for --port."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any


def _variable(flag: str) -> str | None:
    return os.environ.get("FOURLEAF_" + flag.removeprefix("--").replace("-", "_").upper()) or None


def setting(parser: ArgumentParser, flag: str, default: str | None = None, **options: Any) -> None:
    # argparse checks a default that is a string just as it would a typed value.
    parser.add_argument(flag, default=_variable(flag) or default, **options)


def switch(parser: ArgumentParser, flag: str, help: str) -> None:
    is_set = (_variable(flag) or "0").lower() not in ("0", "false", "no", "off")
    parser.add_argument(flag, action="store_true", default=is_set, help=help)


def database(parser: ArgumentParser) -> None:
    help = "a SQLite file (default: in your data folder), or a postgresql:// URL"
    setting(parser, "--db", metavar="PATH_OR_URL", help=help)


def number(what: str, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and int(text) <= most):
            raise ArgumentTypeError(f"{text!r} is not {what} from 0 to {most}")
        return int(text)

    return read
