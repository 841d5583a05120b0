"""Lets steps that are written in English be followed on a screen in any language."""

import json
import re
from functools import cache
from pathlib import Path

import fourleaf

_BLANK = re.compile(r"\{(\w+)\}")
_SAME_IN_ANY_LANGUAGE = {"name", "count", "maximum"}


def translated(english, lang, whole=False):
    """A pattern for the message that `english` is, or else is part of. Other text is unchanged."""
    if lang == "en" or not isinstance(english, str):
        return english
    messages = [(key, form) for key in _catalogue("en") for form in _forms(key, "en")]
    found = [(key, match.groupdict()) for key, form in messages if (match := _fits(form, english))]
    if any(not details for _, details in found):
        found = [(key, details) for key, details in found if not details]
    if not found and not whole:
        found = [(key, {}) for key, form in messages if english in form]
    if not found:
        return english
    choices = "|".join(
        _pattern(form, details) for key, details in found for form in _forms(key, lang)
    )
    return re.compile(f"^(?:{choices})$" if whole else choices)


@cache
def _catalogue(lang):
    path = Path(fourleaf.__file__).parent / f"languages/{lang}/messages.json"
    return json.loads(path.read_bytes())


def _forms(key, lang):
    message = _catalogue(lang)[key]
    return [message] if isinstance(message, str) else message.values()


@cache
def _reader(form):
    parts, seen = _BLANK.split(form), set()
    for at, part in enumerate(parts):
        if at % 2 == 0:
            parts[at] = re.escape(part)
        else:
            anything = r"\d+" if part == "count" else ".+"
            parts[at] = f"(?P={part})" if part in seen else f"(?P<{part}>{anything})"
            seen.add(part)
    return re.compile("".join(parts))


def _fits(form, english):
    return re.search(r"\w", _BLANK.sub("", form)) and _reader(form).fullmatch(english)


def _pattern(form, details):
    known = {name: value for name, value in details.items() if name in _SAME_IN_ANY_LANGUAGE}
    text = _BLANK.sub(lambda blank: known.get(blank[1], blank[0]), form)
    literals = (r"\s".join(map(re.escape, re.split(r"\s", p))) for p in _BLANK.split(text)[::2])
    return ".+".join(literals)
