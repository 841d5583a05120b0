"""Decodes a file, tells what kind it is, and has it read into packs."""

import re
from functools import partial

from fourleaf.decks._reader import parsers, text, trees, workbook
from fourleaf.decks._reader.cells import Pack, Remark
from fourleaf.rules import Refusal

ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("gb18030", "big5hkscs", "cp932", "cp949"),
)
"""Those that are told apart: Unicode's, and the code pages in which Windows saves text."""

_NOT_A_LIST = re.compile(r"[\x00-\x08]|\A\s*+(\{\\rtf|<(\?xml|!doctype|html|table))", re.I)
# What comes along with a copy from a chat or a terminal: code fences and colours.
_WRAPPING = re.compile(r"^ {0,3}```\w* *$|\x1b\[[\d;]{0,20}m", re.MULTILINE)


def packs_in(data: bytes, encoding: str | None, remarks: list[Remark]) -> list[Pack]:
    """None of them is empty."""
    if workbook.is_workbook(data):
        return workbook.packs(data)
    content = _decoded(data, encoding, remarks)
    tree = parsers.parsed(content, remarks)
    return text.packs(content, remarks) if tree is None else trees.packs(tree, content, remarks)


def _decoded(data: bytes, chosen: str | None, remarks: list[Remark]) -> str:
    """The file's text, with every line ending as \\n."""
    from chardet import detect  # slow to import, and a server needs it only in its other process

    told = partial(detect, include_encodings=ENCODINGS, compat_names=False, max_bytes=2**21)
    encoding = chosen or told(data)["encoding"]
    if encoding is None:
        raise Refusal("not_a_list")
    content = data.decode(encoding, "replace").removeprefix("\ufeff")
    content = _WRAPPING.sub("", re.sub("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", content))
    if _NOT_A_LIST.search(content):
        raise Refusal("not_a_list")
    if lost := re.search("[\ufffd\ud800-\udfff]", content):
        raise Refusal("bad_encoding", line=content.count("\n", 0, lost.start()) + 1)
    if not (chosen or encoding.startswith("utf") or data.isascii()):
        remarks.append(Remark("encoding", {"name": encoding}))
    return content
