"""Forms' answers and spreadsheets: which columns are read, and what is said about the rest."""

from datetime import datetime

import pytest

from fourleaf.cli import main
from fourleaf.rules import Refusal
from tests.decks.files import codes, read, workbook
from tests.kit.reading import cards_of

WORDS = ("otter", "lantern", "ice cream", "harp")
PEOPLE = ("Priya Shah", "Tom", "Oona Flynn", "Tom")
FRENCH = ("loutre", "lanterne", "glace", "harpe")
KINDS = ("animal", "thing", "thing", "thing")


def table(header, row):
    rows = (
        row.format(w=w, n=n, who=who, fr=fr, kind=kind, why=f"it makes me think of {w} at home")
        for n, (w, who, fr, kind) in enumerate(zip(WORDS, PEOPLE, FRENCH, KINDS, strict=True), 1)
    )
    return "\n".join([*filter(None, [header]), *rows])


TABLES = {
    "google": table(
        "Timestamp,Email Address,Give us a word", "2026/03/01 9:0{n}:00,p{n}@x.org,{w}"
    ),
    "google, quoted": table(
        '"Timestamp","Username","What shall we play with?"',
        '"2026/03/01 9:0{n}:00 AM GMT+1","p{n}@x.org","{w}"',
    ),
    "google, with reasons": table(
        "Timestamp,Your name,Your word,Why this word?", "3/1/2026 9:0{n}:00,{who},{w},{why}"
    ),
    "french": table("Horodateur;Votre prénom;Proposez un mot", "01/03/2026 09:0{n}:00;{who};{w}"),
    "german": table("Zeitstempel;Wie heißt du?;Dein Vorschlag", "01.03.2026 09:0{n}:00;{who};{w}"),
    "spanish": table("Marca temporal,Nombre,¿Qué propones?", "1/3/2026 9:0{n}:00,{who},{w}"),
    "japanese": table("タイムスタンプ,お名前,好きな言葉", "2026/03/01 9:0{n}:00,{who},{w}"),
    "finnish": table("Aikaleima,Sähköposti,Ehdotuksesi", "1.3.2026 klo 9.0{n}.00,p{n}@x.fi,{w}"),
    "microsoft": table(
        "ID,Start time,Completion time,Email,Name,Last modified time,Something for a card",
        "{n},3/1/26 9:0{n}:00,3/1/26 9:0{n}:30,anonymous,,,{w}",
    ),
    "microsoft quiz": workbook(
        Sheet1=[
            ["Id", "Start time", "Email", "Name", "Total points", "A word", "Points - A word"],
            *(
                [n, datetime(2026, 3, 1, 9, n), f"p{n}@x.org", who, None, word]
                for n, (word, who) in enumerate(zip(WORDS, PEOPLE, strict=True), 1)
            ),
        ]
    ),
    "consent": table("Timestamp,Coming?,Favourite thing", "2026-03-01T09:0{n}:00Z,Yes,{w}"),
    "asked for a name at length": table(
        "Timestamp,What should we call you?,Name a thing", "3/1/2026 9:0{n}:00,Gran{fr},{w}"
    ),
    "pupils": table("Student,Spelling", "{who},{w}"),
    "who and what": table("Who,What", "{who},{w}"),
    "flash cards": table("Front\tBack", "{w}\t{fr}"),
    "who added it": table("Name,Your word", "{who},{w}"),
    "who, and no word heading": table("Name,Favourite thing", "{who},{w}"),
    "counts": table("Spellings,Week", "{w},{n}"),
    "lower-case headings": table("thing,times", "{w},{n}"),
    "ids": table("id,text,reading,level", "k-00{n},{w},{fr},easy"),
    "translations": table("English,French", "{w},{fr}"),
    "language codes": table("en\tfr", "{w}\t{fr}"),
    "a word and its translation": table("Word (English),Word (French)", "{w},{fr}"),
    "word class": table("Word class,Spelling word", "{kind},{w}"),
    "category first": table("Category,Thing", "{kind},{w}"),
    "categories with no heading": table("", "{w},{kind}"),
    "definitions with no heading": table("", "{w}\t{why}"),
    "times with no heading": table("", "2026/03/01 9:0{n}:00,p{n}@x.org,{w}"),
    "another script with no heading": table("", "{w},слово{fr}"),
    "a title above": "Our party,,\nMarch 2026,,\n,,\n" + table("No.,Idea,Votes", "{n},{w},{n}"),
    "markdown": "# Ours\n\nSome words, for later.\n\n"
    + table("| # | Thing | Notes |\n|--:|:--|---|", "| {n} | **{w}** | {why} |"),
}


@pytest.mark.parametrize("kind", TABLES)
def test_the_column_of_words_is_found_and_the_guess_names_the_flag(kind):
    found = read(TABLES[kind])
    assert found.words == WORDS
    [guess] = [remark for remark in found.remarks if remark.code == "columns"]
    assert "--column" in guess.sentence()


def test_the_remark_names_every_column():
    said = read(TABLES["translations"]).remarks[-1].sentence()
    assert 'The columns are 1 "English", 2 "French". The words were taken from 1 "English"' in said


@pytest.mark.parametrize("column", [2, "2", "French", " french ", "fren"])
def test_a_column_is_chosen_by_name_or_number_with_no_guess_to_remark_on(column):
    assert read(TABLES["translations"], columns=[column]).words == FRENCH
    assert codes(TABLES["translations"], columns=[column]) == ["heading"]


def test_naming_a_column_makes_the_first_row_its_heading():
    assert read("mine,yours\nowl,fig\nelk,jam", columns=["yours"]).words == ("fig", "jam")


@pytest.mark.parametrize("column", [0, 3, "German", ""])
def test_a_column_that_is_not_there_is_refused_with_those_that_are(column):
    with pytest.raises(Refusal, match="no_such_column") as refused:
        read(TABLES["translations"], columns=[column])
    assert refused.value.details["all"] == '1 "English", 2 "French"'


def test_an_empty_word_column_is_refused_rather_than_replaced():
    with pytest.raises(Refusal, match="empty_column"):
        read("Word,Topic\n,sea\n,sky")


def test_a_form_with_no_answers_in_it_gives_no_words():
    form = table("Timestamp,Email", "2026/03/01 9:0{n}:00,p{n}@x.org")
    assert (read(form).words, codes(form)) == ((), ["heading", "no_column"])


@pytest.mark.parametrize(
    "content",
    [
        "English 1,English 2\notter,lantern\nice cream,harp",
        "| otter | lantern | ice cream | harp |\n|---|---|---|---|",
        "| 1 | otter |\n|---|---|\n| 2 | lantern |\n| 3 | ice cream |\n| 4 | harp |",
        "Exported today\n\n" + ",".join(WORDS),
    ],
)
def test_a_grid_of_words_loses_none(content):
    assert read(content).words == WORDS


def test_columns_of_categories_are_all_read():
    body = "\nowl,fig,Bern\nelk,jam,Riga\nyak,pea,Baku"
    nine = tuple(body.replace(",", " ").split())
    assert read(f"Animals,Food,Places{body}").words == nine
    assert "maybe_heading" in codes(f"Beasts,Grub,Towns{body}")
    assert read(f"Beasts,Grub,Towns{body}", header=True).words == nine
    assert len(read(f"Animals,Food,Places{body}", header=False).words) == 12


def test_two_columns_that_could_both_be_words_get_a_remark():
    assert codes(table("", "{w},{fr}")) == ["columns"]


def test_answers_with_several_words_are_split_and_a_stray_address_is_left_out():
    answers = ['"otter, lantern"', '"ice cream\nharp"', "me@x.org"]
    form = "Timestamp,Your words\n" + "\n".join(f"2026/03/01 9:00:00,{a}" for a in answers)
    assert read(form).words == WORDS
    assert codes(form)[-3:] == ["several", "several", "not_a_word"]


def test_a_form_may_ask_for_several_words():
    form = table("Timestamp,Name,Word,Another word", "2026/03/01 9:00:00,{who},{w},{fr}")
    assert set(read(form).words) == {*WORDS, *FRENCH}


def sheet(*words):
    return [[word] for word in words]


def test_sheets_that_are_laid_out_alike_are_packs():
    book = workbook(
        Instructions=sheet(*(f"Step {n}: write your words on the next sheets" for n in range(9))),
        Ours=sheet("Word", *WORDS),
        Theirs=sheet("Word", *FRENCH),
        Rejected=sheet("Word", "dull", "drab", "dreary", "dire", "dim"),
    )
    assert (read(book).words, codes(book)[0]) == (WORDS + FRENCH, "packs")
    assert read(book, packs=["theirs"]).words == read(book, packs=[3]).words == FRENCH
    with pytest.raises(Refusal, match="no_such_pack"):
        read(book, packs=["Mine"])


def test_a_sheet_may_repeat_its_name_as_a_heading():
    book = workbook(Beasts=sheet("Beast", *WORDS), French=sheet("French", *FRENCH))
    assert read(book).words == WORDS + FRENCH


def test_a_columns_name_finds_its_sheet():
    book = workbook(Ours=sheet("Word", *WORDS), Guests=[["Guest", "Age"], ["Oona", 9], ["Tom", 7]])
    assert read(book).words == WORDS
    assert read(book, columns=["Guest"]).words == ("Oona", "Tom")


def test_both_commands_take_columns(tmp_path, capsys):
    file, kit = tmp_path / "two.csv", tmp_path / "kit.pdf"
    letters = "abcdefghijklmnopqrst"
    file.write_text("English,French\n" + "\n".join(f"en{c},fr{c}" for c in letters))
    assert main(["deck", "words", str(file)]) == 0
    assert "--column" in capsys.readouterr().err
    assert main(["deck", "words", str(file), "--column", "1", "--column", "French"]) == 0
    assert capsys.readouterr().out.split()[:4] == ["ena", "fra", "enb", "frb"]
    assert main(["print", "--deck", str(file), "--column", "2", "-o", str(kit)]) == 0
    assert {word[:2] for card in cards_of(kit.read_bytes()) for word in card} == {"FR"}
    assert main(["deck", "words", str(file), "--column", "Greek"]) == 1
    assert main(["deck", "words", "en", "--column", "1"]) == 1
