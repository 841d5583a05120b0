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

# Each command's module, which has `add_arguments` and `run`, and its line in the help.
_COMMANDS = {
    "serve": ("serve", "start the game server"),
    "deck": ("deck", "look at a deck"),
    "referee": ("referee", "rule on a clue"),
    "suggest": ("suggest", "suggest clues for a pair"),
    "solve": ("solve", "rebuild a board from its cards and clues"),
    "daily": ("daily", "print daily clovers with their answers, a JSON line for each"),
    "print": ("printing", "make a PDF of cards, clovers, a score sheet and the rules"),
    "backup": ("copies", "copy the database to a new SQLite file, even while it is in use"),
    "copy": ("copies", "copy everything into an empty database, such as a PostgreSQL one"),
    "rooms": ("rooms", "list the rooms, the latest first"),
    "owner-link": ("rooms", "print a new private link that proves ownership of a room"),
}
_UNFORGIVING = ("strict", "surrogateescape")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors in _UNFORGIVING:
        # Redirected output on Windows is in a code page, which may lack a letter of a path.
        sys.stdout.reconfigure(errors="backslashreplace")
    argv = sys.argv[1:] if argv is None else argv
    try:
        args = _parser(next((word for word in argv if word != "--"), None)).parse_args(argv)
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


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    """Only the chosen command is imported, so that none waits for another's libraries."""
    about = "Play the cooperative word game So Clover! in the browser."
    parser = argparse.ArgumentParser(prog="fourleaf", description=about)
    if chosen not in _COMMANDS:
        from importlib.metadata import version  # slow to import, so only when it may be asked for

        number = version("fourleaf")
        parser.add_argument("--version", action="version", version=f"fourleaf {number}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, (module_name, about) in _COMMANDS.items():
        command = commands.add_parser(name, help=about)
        if name == chosen:
            module = import_module(f"fourleaf.cli.{module_name}")
            command.set_defaults(command=name, run=module.run, parser=command)
            module.add_arguments(command)
    return parser


def _fail(message: str) -> int:
    print(f"fourleaf: {message}", file=sys.stderr)
    return 1
