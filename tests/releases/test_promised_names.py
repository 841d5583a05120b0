"""A program that follows a release's user docs keeps working.

Each release's file lists the names that its docs show, and no others. A line goes only with an
upgrade step in the changelog. Each function below takes a line, and yields what is broken in it.
"""

import argparse
import inspect
import re
from functools import reduce
from importlib import import_module
from pathlib import Path

import msgspec.inspect
import pytest

from fourleaf import cli
from fourleaf.rooms.decide import AnySent
from tests.support.client import request

RELEASES = sorted(Path(__file__).parent.glob("*.txt"))


def library(line, server):
    """`a.b(arguments)`, where a default of `...` is not promised; `a.b: members`; or `a.B = 3`."""
    path, kind, rest = re.fullmatch(r"([\w.]+)(\(|: | = )(.*)", line).groups()
    package, *names = path.split(".")
    try:
        found = reduce(getattr, names, import_module(f"fourleaf.{package}"))
    except AttributeError:
        yield "it is gone"
        return
    if kind == "(":
        yield from arguments(inspect.signature(eval(f"lambda {rest[:-1]}: None")), found)
    elif kind == ": ":
        fields = inspect.signature(found).parameters if names else ()
        yield from (
            f"{name} is gone" for name in rest.split() if name not in [*dir(found), *fields]
        )
    elif repr(found) != rest:
        yield f"it is {found!r}"


def arguments(promised, function):
    now = inspect.signature(function)
    given = list(promised.parameters.values())
    for used in (given, [one for one in given if one.default is one.empty]):
        # By place wherever that was allowed, and then by name wherever that was.
        for by_name in (inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD):
            placed = [one.name for one in used if one.kind < by_name]
            named = {one.name: one.name for one in used if one.kind >= by_name}
            try:
                bound = now.bind(*placed, **named).arguments
            except TypeError as error:
                yield str(error)
                return
            for one in used:
                if one.kind != one.POSITIONAL_ONLY and bound.get(one.name) != one.name:
                    yield f"{one.name} has moved"
                    return
    for one in given:
        if one.default not in (one.empty, ...) and now.parameters[one.name].default != one.default:
            yield f"the default of {one.name} has changed"


def command_line(line, server):
    """A subcommand and its flags, with `!` after a required one, or `=one|other` for choices."""
    flags = line.split()
    parser = cli._parser(flags[0])
    if not line.startswith("-"):
        [subcommands] = (a for a in parser._actions if isinstance(a, argparse._SubParsersAction))
        parser = subcommands.choices.get(flags.pop(0))
    if parser is None:
        yield "it is gone"
        return
    actions = parser._option_string_actions
    for flag, _, choices in (flag.rstrip("!").partition("=") for flag in flags):
        if flag not in actions:
            yield f"{flag} is gone"
        elif choices and (allowed := actions[flag].choices):
            yield from (f"{flag} refuses {c}" for c in choices.split("|") if c not in allowed)
    required = (flag for flag, action in actions.items() if action.required)
    yield from (f"{flag} is required" for flag in required if f"{flag}!" not in flags)


def routes(line, server):
    """A method and a path. Any answer will do, except that there is no such route."""
    method, path = line.split()
    reply = request(server, method, re.sub(r"\{\w+\}", "1" * 12, path))
    if reply.status == 405 or (reply.status == 404 and b'"not_found"' in reply.body):
        yield "it is gone"


def commands(line, server):
    """A type and its fields, with `?` after the optional ones."""
    tag, *promised = line.split()
    kinds = {kind.tag: kind.fields for kind in msgspec.inspect.type_info(AnySent).types}
    if tag not in kinds:
        yield "it is gone"
        return
    fields = {field.encode_name: field.required for field in kinds[tag]}
    yield from (f"{name} is gone" for name in promised if name.rstrip("?") not in fields)
    yield from (f"{name} is required" for name in fields if fields[name] and name not in promised)


CHECKS = {f"[{check.__name__}]": check for check in (library, command_line, routes, commands)}


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_no_name_argument_flag_route_or_command_that_the_docs_showed_is_lost(release, server):
    broken = []
    for section in release.read_text("utf-8").strip().split("\n\n")[1:]:
        heading, *lines = section.splitlines()
        broken += [f"{line}: {why}" for line in lines for why in CHECKS[heading](line, server)]
    assert broken == []


def test_each_kind_of_break_is_noticed(server):
    for check, line, why in [
        (library, "rules.shuffle(cards)", "it is gone"),
        (library, "rules.Game: total winner", "winner is gone"),
        (library, "rules.MAX_PLAYERS = 8", "it is 6"),
        (library, "decks.deal(words)", "missing a required argument: 'players'"),
        (library, "decks.deal(players, words)", "players has moved"),
        (library, "decks.deal(words, players, decoys=2)", "the default of decoys has changed"),
        (command_line, "shuffle", "it is gone"),
        (command_line, "serve --port --colour", "--colour is gone"),
        (command_line, "print -o! --output! --paper=a4|a5", "--paper refuses a5"),
        (command_line, "print -o! --output", "--output is required"),
        (routes, "GET /api/rooms/{room}/winner", "it is gone"),
        (routes, "PATCH /api/rooms", "it is gone"),
        (routes, "GET /winner", "it is gone"),
        (commands, "shuffle", "it is gone"),
        (commands, "chat text colour?", "colour? is gone"),
        (commands, "chat text?", "text is required"),
    ]:
        assert list(check(line, server)) == [why], line
