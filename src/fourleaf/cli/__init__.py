"""The `fourleaf` command. Its flags are public; its Python is not."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from fourleaf.cli import copies, daily, deck, printing, referee, rooms, serve, solve, suggest
from fourleaf.cli.failure import Failure
from fourleaf.languages import say
from fourleaf.rules import Refusal


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors in (
        "strict",
        "surrogateescape",
    ):
        # Redirected output on Windows is in a code page, which may lack a letter of a path.
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(
        prog="fourleaf", description="Play the cooperative word game So Clover! in the browser."
    )
    parser.add_argument("--version", action="version", version=f"fourleaf {version('fourleaf')}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for module in (serve, deck, referee, suggest, solve, daily, printing, copies, rooms):
        module.register(commands.add_parser)
    args = parser.parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except Refusal as refusal:
        return _fail(say(f"error.{refusal.code}", refusal.details))
    except Failure as failure:
        return _fail(str(failure))
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would flush again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _fail(message: str) -> int:
    print(f"fourleaf: {message}", file=sys.stderr)
    return 1
