"""From bytes to text."""

import codecs
import re

from fourleaf.decks._reader.cells import Remark
from fourleaf.rules import Refusal

_BOMS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_OTHER_FORMATS = re.compile(
    rb"\xd0\xcf\x11\xe0|%PDF-|\{\\rtf|\x1f\x8b|\x89PNG|\xff\xd8\xff|GIF8[79]a"
)
# What comes along with a copy from a chat or a terminal: code fences and colours.
_WRAPPING = re.compile(r"^ {0,3}```\w* *$|\x1b\[[\d;]{0,20}m", re.MULTILINE)
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table)", re.IGNORECASE)
# Letters that were lost before the file got here, or UTF-8 that was once read as Windows-1252.
_DAMAGE = re.compile("\ufffd|Ã[\xa1-\xbfŸœ–„‰]|â€")
# What another single-byte encoding looks like as Windows-1252: Cyrillic, Mac Roman, Polish.
_NOT_WINDOWS = re.compile("[À-ÿ]{4}|[a-z][ŽŠŸŒˆ†‡ƒ‰‹›§³¹¥£¯]|[ˆ†‡ƒ‰³¹¥£¯][a-z]|[a-z]š[a-z]")


def decode(data: bytes, remarks: list[Remark]) -> str:
    """With every line ending as \\n."""
    if _OTHER_FORMATS.match(data):
        raise Refusal("not_a_list")
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), None) or _guess(data)
    text = re.sub("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", data.decode(encoding, "replace"))
    text = _WRAPPING.sub("", text.rstrip("\x00\x1a"))
    if re.search("[\x00-\x08]", text) or _MARKUP.match(text):
        raise Refusal("not_a_list")
    if damage := _DAMAGE.search(text) or (encoding == "cp1252" and _NOT_WINDOWS.search(text)):
        raise Refusal("bad_encoding", line=text.count("\n", 0, damage.start()) + 1)
    if encoding == "cp1252":
        remarks.append(Remark("windows", {}))
    return text


def _guess(data: bytes) -> str:
    # UTF-16 with no byte order mark gives itself away by the zero beside each line break.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > max(4 * min(even, odd), len(data) // 50):
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
