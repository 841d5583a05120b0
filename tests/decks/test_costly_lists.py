"""Lists that are built to be slow. A pattern that backtracks would never finish those of 1 MB."""

import struct
import tracemalloc
import unicodedata
import zipfile
from io import BytesIO

import pytest
from openpyxl import Workbook

from fourleaf import decks
from fourleaf.decks import _deal
from fourleaf.decks._deal import same_word, without
from fourleaf.rules import Refusal

SHEET = "xl/worksheets/sheet1.xml"


def refusal(data):
    with pytest.raises(Refusal) as raised:
        decks.read(data)
    return raised.value.code


def workbook_parts():
    book, file = Workbook(), BytesIO()
    book.active.append(["apple"])
    book.save(file)
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


@pytest.mark.parametrize(
    ("start", "run"), [("word (", ")"), ("name [", "]"), ("word,", "#"), ("word,", "#(")]
)
def test_a_long_cell_that_nearly_is_a_header_is_only_too_long(start, run):
    cell = start + run * 400_000 + "a"
    found = decks.read(f"{cell}\napple\npear".encode())
    assert found.words[-2:] == ("apple", "pear")
    assert max(map(len, found.words)) <= 5


@pytest.mark.parametrize("header", ["Word (one (1) a line):", "-" * 30 + " Words 2 " + "-" * 30])
def test_a_decorated_header_is_still_a_header(header):
    assert decks.read(f"{header}\napple\npear".encode()).words == ("apple", "pear")


@pytest.mark.parametrize("form", ["apple\n{}", '["apple", "{}"]'])
def test_a_heap_of_accents_is_not_normalised(form, monkeypatch):
    sizes, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda how, text: sizes.append(len(text)) or normalize(how, text)
    )
    found = decks.read(form.format("a" + "\u0301\u0316" * 4000).encode())
    assert (found.words, found.remarks[-1].code) == (("apple",), "too_long")
    assert max(sizes) == len("apple")


@pytest.mark.parametrize("text", ["a " * 100_001, "sep=:\n" + "a:" * 100_001])
def test_cells_are_limited_whatever_separates_them(text):
    assert refusal(text.encode()) == "too_many_words"


def test_many_sheets_cannot_share_one_large_part():
    parts = workbook_parts()
    before, _, rest = parts["xl/workbook.xml"].partition("<sheets>")
    sheet, _, after = rest.partition("</sheets>")
    parts["xl/workbook.xml"] = f"{before}<sheets>{sheet * 200}</sheets>{after}"
    parts[SHEET] = parts[SHEET].replace("<sheetData>", "<sheetData>" + " " * 500_000)
    assert refusal(zipped(parts)) == "workbook_too_large"


def test_many_cells_cannot_share_one_long_text():
    parts = workbook_parts()
    main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    parts["xl/long.xml"] = f'<sst xmlns="{main}"><si><t>{"a" * 100_000}</t></si></sst>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(
        "<Override", f'<Override PartName="/xl/long.xml" ContentType="{kind}"/><Override', 1
    )
    rows = '<row><c t="s"><v>0</v></c></row>' * 100
    parts[SHEET] = f'<worksheet xmlns="{main}"><sheetData>{rows}</sheetData></worksheet>'
    assert refusal(zipped(parts)) == "workbook_too_large"


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_a_part_that_lies_about_its_size_is_not_unpacked(method):
    data = bytearray(zipped({SHEET: bytes(10_000_000)}, method))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 10)
    tracemalloc.start()
    try:
        assert refusal(bytes(data)) == "bad_workbook"
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", decks.builtin_names())
def test_a_deck_gives_way_to_own_words_in_any_case_or_form(name):
    deck = decks.builtin(name)
    wide = {letter: letter + 0xFEE0 for letter in range(ord("a"), ord("z") + 1)}
    own = [word.upper() for word in deck[0::4]]
    own += [unicodedata.normalize("NFD", word) for word in deck[1::4]]
    own += [word.translate(wide) for word in deck[2::4]]
    assert without(deck, own) == list(deck[3::4])


def test_own_words_that_cannot_be_in_the_deck_are_not_normalised(monkeypatch):
    asked = []
    monkeypatch.setattr(_deal, "same_word", lambda word: asked.append(word) or same_word(word))
    deck = decks.builtin("en")
    assert without(deck, ["a" + "\ufdfa" * 7 + str(n) for n in range(10_000)]) == list(deck)
    assert len(asked) < len(deck) + 10
