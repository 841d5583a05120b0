"""The `fourleaf` command. Its flags are public; its Python is not."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from fourleaf.cli.failure import Failure
from fourleaf.languages import say
from fourleaf.rules import Refusal

# Each module's commands, in the order of the help.
_COMMANDS = {
    "serve": ["serve"],
    "deck": ["deck"],
    "referee": ["referee"],
    "suggest": ["suggest"],
    "solve": ["solve"],
    "daily": ["daily"],
    "printing": ["print"],
    "copies": ["backup", "copy"],
    "rooms": ["rooms", "owner-link"],
}


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors in (
        "strict",
        "surrogateescape",
    ):
        # Redirected output on Windows is in a code page, which may lack a letter of a path.
        sys.stdout.reconfigure(errors="backslashreplace")
    argv = sys.argv[1:] if argv is None else argv
    args = _parser(argv[0] if argv else "").parse_args(argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except Refusal as refusal:
        return _fail(say(f"error.{refusal.code}", refusal.details))
    except Failure as failure:
        return _fail(str(failure))
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would flush again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _parser(command: str) -> argparse.ArgumentParser:
    """For that command alone, if it is one, so that it does not wait for the others' imports."""
    parser = argparse.ArgumentParser(
        prog="fourleaf", description="Play the cooperative word game So Clover! in the browser."
    )
    modules = [module for module, names in _COMMANDS.items() if command in names]
    if not modules:
        from importlib.metadata import version

        parser.add_argument(
            "--version", action="version", version=f"fourleaf {version('fourleaf')}"
        )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for module in modules or _COMMANDS:
        import_module(f"fourleaf.cli.{module}").register(commands.add_parser)
    return parser


def _fail(message: str) -> int:
    print(f"fourleaf: {message}", file=sys.stderr)
    return 1
