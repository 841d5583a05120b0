"""Sentences for people. The server and the browser read the same catalogues."""

import json
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

_Message = str | dict[str, str]


def catalogue_file(lang: str) -> bytes:
    return (files("fourleaf.languages") / lang / "messages.json").read_bytes()


@cache
def _catalogue(lang: str) -> dict[str, _Message]:
    messages: dict[str, _Message] = json.loads(catalogue_file(lang))
    return messages


def say(key: str, details: Mapping[str, str | int], lang: str = "en") -> str:
    """The message `key`, with each {name} in it filled from `details`."""
    message = _catalogue(lang)[key]
    if isinstance(message, dict):
        message = message["one" if details["count"] == 1 and "one" in message else "other"]
    return re.sub(r"\{(\w+)\}", lambda name: str(details[name[1]]), message)
