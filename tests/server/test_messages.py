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
    """Each `Refusal(...)` in the source, with the details that it is given."""
    for file in Path(fourleaf.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func) == "Refusal":
                for code in codes_in(call.args[0]):
                    yield Refusal(code, **{keyword.arg: 2 for keyword in call.keywords})


def codes_in(node):
    match node:
        case ast.Constant():
            return [node.value]
        case ast.IfExp():
            return codes_in(node.body) + codes_in(node.orelse)
    computed = {
        "f'{verdict}_clue'": ["illegal_clue", "doubtful_clue"],
        "refusal": ["no_such_room"],
    }
    return computed[ast.unparse(node)]


def test_every_refusal_has_a_message_that_its_details_fill():
    messages = {r.code: say(f"error.{r.code}", r.details) for r in refusals()}
    assert messages["room_full"].count("2") == 1
    assert [code for code, text in messages.items() if "{" in text or not text] == []


def test_the_reference_lists_every_refusal_under_its_status():
    lines = PROTOCOL.read_text("utf-8").splitlines()
    for refusal in refusals():
        row = f"| `{refusal.code}` | {wire.refuse(refusal).status} |"
        assert any(line.startswith(row) for line in lines), row


def test_the_reference_lists_every_command():
    text = PROTOCOL.read_text("utf-8")
    kinds = [kind.__struct_config__.tag for kind in TABLE.values()]
    assert [kind for kind in kinds if f"\n| `{kind}` |" not in text] == []
