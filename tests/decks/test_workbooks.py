"""Workbooks as programs other than Excel write them, and cells that show more than they store."""

import zipfile
from io import BytesIO

import pytest
from openpyxl import load_workbook

from fourleaf.cli import main
from tests.decks.files import codes, read, workbook

WORDS = ("otter", "lantern", "harp")


def edited(*changes):
    """A workbook of WORDS, with each (old, new) replaced wherever it is in its parts."""
    file, original = BytesIO(), zipfile.ZipFile(BytesIO(workbook(Ours=[[w] for w in WORDS])))
    parts = {name: original.read(name).decode() for name in original.namelist()}
    for old, new in changes:
        assert any(old in part for part in parts.values())
        parts = {name: part.replace(old, new) for name, part in parts.items()}
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


@pytest.mark.parametrize(
    "change",
    [
        ("</fills>", "<fill/></fills>"),
        ("<xf ", '<xf unheardOf="1" '),
        ("<font>", '<font unheardOf="1">'),
        ("<cellStyle ", '<cellStyle unheardOf="1" '),
    ],
)
def test_styles_that_break_the_standard_do_not_matter(change):
    assert read(edited(change)).words == WORDS


def test_strict_open_xml_is_read():
    kinds = ("spreadsheetml", "officeDocument")
    usual, strict = "schemas.openxmlformats.org/{}/2006/", "purl.oclc.org/ooxml/{}/"
    changes = [(usual.format(kind), strict.format(kind)) for kind in kinds]
    assert read(edited(*changes, ("<workbook ", '<workbook conformance="strict" '))).words == WORDS


def test_an_escaped_line_break_is_not_part_of_a_word():
    assert read(edited(("otter", "otter_x000D_"))).words == WORDS


@pytest.mark.parametrize("error", ["#SPILL!", "#CALC!", "#N/A", "#DIV/0!", "#NAME?"])
def test_a_failed_formula_is_left_out_with_a_remark(error):
    book = workbook(Ours=[[word] for word in (*WORDS, error)])
    assert (read(book).words, codes(book)) == (WORDS, ["not_a_word"])


@pytest.mark.parametrize(
    ("value", "form", "shown"),
    [(0.5, "0%", "50%"), (7, "000", "007"), (2.5, "0.00", "2.50"), (1984.0, "General", "1984")],
)
def test_a_number_is_read_as_it_is_shown(value, form, shown):
    book, file = load_workbook(BytesIO(edited())), BytesIO()
    book.active.cell(4, 1, value).number_format = form
    book.save(file)
    assert read(file.getvalue()).words == (*WORDS, shown)


def test_sheets_that_are_too_long_together_are_named_with_the_flag(tmp_path, capsys):
    sheets = {name: [["Word"], *([f"{name} {n}x"] for n in range(5001))] for name in ("Sea", "Sky")}
    (file := tmp_path / "long.xlsx").write_bytes(workbook(**sheets))
    assert main(["deck", "words", str(file)]) == 1
    assert '1 "Sea", 2 "Sky". To choose, use --pack' in capsys.readouterr().err
    assert len(read(file.read_bytes(), packs=["Sky"]).words) == 5001
