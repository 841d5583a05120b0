"""Tells what kind of file it is, and has it read into packs."""

from fourleaf.decks._reader import decoding, literals, markdown, text, trees, workbook, yaml_tree
from fourleaf.decks._reader.cells import Pack, Remark
from fourleaf.rules import Refusal


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def packs_in(data: bytes, remarks: list[Remark]) -> list[Pack]:
    """None of them is empty."""
    if is_workbook(data):
        return workbook.packs(data)
    content = decoding.decode(data, remarks)
    if literals.is_json(content):
        return trees.packs(literals.from_json(content))
    if literals.is_script(content):
        try:
            return trees.packs(literals.from_script(content, remarks))
        except Refusal as refusal:
            raise _renamed(refusal, Refusal("bad_script")) from None
    if markdown.has_table(content):
        return markdown.packs(content)
    if (surely := yaml_tree.is_yaml(content)) or yaml_tree.may_be_yaml(content):
        made: list[Remark] = []
        try:
            found = trees.packs(yaml_tree.from_yaml(content, made))
        except Refusal as refusal:
            if surely or refusal.code == "too_many_words":
                raise _renamed(refusal, Refusal("bad_yaml", line=1)) from None
        else:
            remarks += made
            return found
    rows = text.rows(markdown.without_front_matter(content), remarks)
    return [Pack("", rows)] if rows else []


def _renamed(refusal: Refusal, shapeless: Refusal) -> Refusal:
    """Only JSON is told that its shape is wrong as JSON."""
    return shapeless if refusal.code == "json_shape" else refusal
