"""Writes the client's type declarations from the Python types. With --check, fails if stale."""

import json
import re
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec.inspect as mi
from aiohttp import web
from msgspec import NODEFAULT

from fourleaf.rooms.decide import AnySent
from fourleaf.rooms.views import types
from fourleaf.server.call import ROUTES

TARGET = Path(__file__).parent.parent / "src/fourleaf/web/net/protocol.d.ts"
PLAIN: dict[type, str] = {
    mi.BoolType: "boolean",
    mi.DateType: "string",
    mi.FloatType: "number",
    mi.IntType: "number",
    mi.NoneType: "null",
    mi.StrType: "string",
}

_PATTERN, _CLOSE = re.compile(":.*"), "}"  # a last parameter may have a pattern

declared: dict[str, tuple[type, str]] = {}


def typescript(kind: mi.Type, is_sent: bool) -> str:
    """`is_sent` is for what the client sends, in which a field with a default may be left out."""
    match kind:
        case mi.StructType() | mi.DataclassType() | mi.TypedDictType():
            return declare(kind, is_sent)
        case mi.UnionType():
            return " | ".join(typescript(member, is_sent) for member in kind.types)
        case mi.LiteralType():
            return " | ".join(json.dumps(value, ensure_ascii=False) for value in kind.values)
        case mi.ListType() | mi.VarTupleType():
            return f"Array<{typescript(kind.item_type, is_sent)}>"
        case mi.TupleType():
            return f"Array<{typescript(kind.item_types[0], is_sent)}>"
        case mi.DictType():
            return f"Record<string, {typescript(kind.value_type, is_sent)}>"
        case _:
            return PLAIN[type(kind)]


def declare(kind: mi.StructType | mi.DataclassType | mi.TypedDictType, is_sent: bool) -> str:
    name: str = kind.cls.__name__
    lines = [f'type: "{kind.tag}";'] if isinstance(kind, mi.StructType) and kind.tag else []
    for field in kind.fields:
        unset = field.default is NODEFAULT and field.default_factory is NODEFAULT
        optional = not field.required and (is_sent or unset)
        lines.append(f"{field.name}{'?' * optional}: {typescript(field.type, is_sent)};")
    first, _ = declared.setdefault(
        name, (kind.cls, f"export interface {name} {{ {' '.join(lines)} }}")
    )
    assert first is kind.cls, f"two types are called {name}"
    return name


def named(annotation: Any, is_sent: bool = False) -> str:
    """A string is TypeScript already."""
    if annotation is None or isinstance(annotation, str):
        return annotation or "undefined"
    # msgspec inspects no union of untagged Structs, so those are taken one by one.
    members = getattr(annotation, "__args__", [annotation])
    return " | ".join(typescript(mi.type_info(member), is_sent) for member in members)


def declarations() -> str:
    import_module("fourleaf.server.app")
    routes = [
        f'  "{one.method} {_PATTERN.sub(_CLOSE, one.path)}": '
        f"{{ body: {named(one.body, True)}; reply: {named(one.reply)} }};"
        for one in ROUTES
        if one.path.startswith("/api/") and one.reply not in (web.Response, web.StreamResponse)
    ]
    parts = [
        "// Written by tools/protocol_types.py. Do not edit.",
        f"export type View = {named(types.PublicView)} & {named(types.SeatView)}"
        f" & {{ news?: {named(types.News)} }};",
        f"export type Command = {named(AnySent, True)};",
        f"export type AnyTable = {named(types.Table | types.RevealedTable)};",
        "\n".join(["export interface Routes {", *sorted(routes), "}"]),
    ]
    return "\n".join([*parts, *(text for _, (_, text) in sorted(declared.items()))]) + "\n"


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(declarations(), "utf-8")
    elif TARGET.read_text("utf-8") != declarations():
        sys.exit(f"{TARGET.name} is stale: run tools/protocol_types.py")
