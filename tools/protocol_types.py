"""Writes the client's type declarations from the Python types. With --check, fails if stale."""

import json
import sys
from pathlib import Path

import msgspec.inspect as mi
from msgspec import NODEFAULT

from fourleaf.rooms import commands, fields, highlights, record
from fourleaf.rooms.views import types

TARGET = Path(__file__).parent.parent / "src/fourleaf/web/net/protocol.d.ts"
ROOTS = (
    types.PublicView,
    types.SeatView,
    types.RevealedTable,
    record.Recap,
    highlights.Highlights,
)
PLAIN: dict[type, str] = {
    mi.BoolType: "boolean",
    mi.DateType: "string",
    mi.FloatType: "number",
    mi.IntType: "number",
    mi.NoneType: "null",
    mi.StrType: "string",
}


def typescript(kind: mi.Type, declared: dict[str, str]) -> str:
    match kind:
        case mi.StructType() | mi.DataclassType():
            return declare(kind, declared)
        case mi.UnionType():
            return " | ".join(typescript(member, declared) for member in kind.types)
        case mi.LiteralType():
            return " | ".join(json.dumps(value, ensure_ascii=False) for value in kind.values)
        case mi.ListType() | mi.VarTupleType():
            return f"Array<{typescript(kind.item_type, declared)}>"
        case mi.TupleType():
            return f"Array<{typescript(kind.item_types[0], declared)}>"
        case mi.DictType():
            return f"Record<string, {typescript(kind.value_type, declared)}>"
        case _:
            return PLAIN[type(kind)]


def declare(kind: mi.StructType | mi.DataclassType, declared: dict[str, str]) -> str:
    name: str = kind.cls.__name__
    is_command = issubclass(kind.cls, fields.Base)
    lines = [f'  type: "{kind.tag}";'] if isinstance(kind, mi.StructType) and kind.tag else []
    for field in kind.fields:
        # The server sends every field that is set, defaults too; a command may leave them out.
        optional = not field.required and (is_command or field.default is NODEFAULT)
        lines.append(f"  {field.name}{'?' * optional}: {typescript(field.type, declared)};")
    declared[name] = "\n".join([f"export interface {name} {{", *lines, "}"])
    return name


def declarations() -> str:
    declared: dict[str, str] = {}
    for root in ROOTS:
        typescript(mi.type_info(root), declared)
    command = typescript(mi.type_info(commands.Command), declared)
    parts = [
        "// Written by tools/protocol_types.py. Do not edit.",
        "export type View = PublicView & SeatView;",
        f"export type Command = {command};",
        *declared.values(),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(declarations(), "utf-8")
    elif TARGET.read_text("utf-8") != declarations():
        sys.exit(f"{TARGET.name} is stale: run tools/protocol_types.py")
