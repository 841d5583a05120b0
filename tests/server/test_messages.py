"""Every refusal in the source has a sentence, and a line in the protocol's reference."""

import ast
from pathlib import Path

import fourleaf
from fourleaf.languages import say
from fourleaf.rooms.decide import TABLE
from fourleaf.rules import Refusal
from fourleaf.server import wire

PROTOCOL = Path(__file__).parents[2] / "docs" / "protocol.md"


def refusals():
    """Each `Refusal(...)` in the source, with the details that it is given; and each guard's."""
    for file in Path(fourleaf.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "Refusal":
                for code in codes_in(node.args[0], file.stem):
                    yield Refusal(code, **{keyword.arg: 2 for keyword in node.keywords})
            elif is_guard(node):
                for end in (end for end in ast.walk(node) if isinstance(end, ast.Return)):
                    yield from map(Refusal, codes_in(end.value, file.stem))


def is_guard(node):
    if not (isinstance(node, ast.FunctionDef) and node.returns):
        return False
    signature = ast.unparse(node.args), ast.unparse(node.returns)
    return signature == ("room: Room, at: Moment", "str | None")


def codes_in(node, module):
    match node:
        case ast.Constant():
            return [node.value] if node.value else []
        case ast.IfExp():
            return codes_in(node.body, module) + codes_in(node.orelse, module)
        case ast.BoolOp():
            return [code for part in node.values for code in codes_in(part, module)]
        case ast.Call() if module == "guards" or ast.unparse(node.func).startswith("guards."):
            return []
    passing_on = ("guards", "writing")
    if module in passing_on and isinstance(node, ast.Name):
        return []  # a guard's code, passed on
    computed = {
        "writing": ["illegal_clue", "doubtful_clue"],
        "link_codes": ["no_such_room", "no_such_puzzle"],
        "documents": ["too_many_pins", "too_many_solvers"],
    }
    return computed[module]


def test_every_refusal_has_a_message_that_its_details_fill():
    messages = {r.code: say(f"error.{r.code}", r.details) for r in refusals()}
    assert {"borrowed_seat", "nothing_to_guess"} < messages.keys()
    assert messages["room_full"].count("2") == 1
    assert [code for code, text in messages.items() if "{" in text or not text] == []


def test_the_reference_lists_every_refusal_under_its_status():
    lines = PROTOCOL.read_text("utf-8").splitlines()
    for refusal in refusals():
        rows = (line for line in lines if line.startswith(f"| {wire.refuse(refusal).status} |"))
        assert any(f"`{refusal.code}`" in row.split("|")[2] for row in rows), refusal.code


def test_the_reference_lists_every_command():
    text = PROTOCOL.read_text("utf-8")
    kinds = [kind.__struct_config__.tag for kind in TABLE.values()]
    assert [kind for kind in kinds if f"\n| `{kind}` |" not in text] == []
