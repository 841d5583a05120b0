"""Lists the public surface. At a release: `python -m tests.releases.surface > COMMIT.json`."""

import argparse
import dataclasses
import inspect
import json
from importlib import import_module
from unittest.mock import patch

import msgspec.inspect

from fourleaf import cli, server
from fourleaf.rooms.commands import Command

LIBRARY = ("rules", "decks", "referee", "bots")


def arguments(function):
    """Each by name, with what a caller can rely on."""
    found = {}
    for place, given in enumerate(inspect.signature(function).parameters.values()):
        required = given.default is given.empty
        found[given.name] = {
            "place": None if given.kind is given.KEYWORD_ONLY else place,
            "required": required,
            "default": None if required else repr(given.default),
        }
    return {"arguments": found}


def described(value):
    if inspect.isfunction(value):
        return arguments(value)
    if not inspect.isclass(value):
        return {"value": value} if isinstance(value, int) else {}
    members = {name: described(member) for name, member in vars(value).items() if name[0] != "_"}
    if dataclasses.is_dataclass(value):
        members |= {field.name: {} for field in dataclasses.fields(value)}
    return {"members": members, **arguments(value.__init__)}


def library():
    packages = {name: import_module(f"fourleaf.{name}") for name in LIBRARY}
    return {
        f"{name}.{public}": described(getattr(package, public))
        for name, package in packages.items()
        for public in package.__all__
    }


def flags(parser):
    found = {}
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            found |= {name: flags(command) for name, command in action.choices.items()}
        else:
            choices = dict.fromkeys(action.choices or (), True)
            for name in action.option_strings or [action.dest]:
                found[name] = {"required": action.required, "choices": choices}
    return found


def command_line():
    with patch.object(argparse.ArgumentParser, "parse_args", autospec=True) as parse:
        parse.return_value = argparse.Namespace(run=lambda args: 0)
        cli.main([])
    return flags(parse.call_args.args[0])


def routes():
    import_module("fourleaf.server.app")
    tables = (module.routes for module in vars(server).values() if hasattr(module, "routes"))
    return {f"{route.method} {route.path}": {} for table in tables for route in table}


def commands():
    return {
        kind.tag: {field.name: {"required": field.required} for field in kind.fields}
        for kind in msgspec.inspect.type_info(Command).types
    }


def surface():
    return {part.__name__: part() for part in (library, command_line, routes, commands)}


if __name__ == "__main__":
    print(json.dumps(surface(), indent=1))
