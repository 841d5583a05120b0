import json
import zipfile
from datetime import date
from io import BytesIO
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from fourleaf import decks
from fourleaf.decks._deal import same_word
from fourleaf.decks._reader import write
from fourleaf.rules import Refusal

WORDS = ("apple", "café", "ICE CREAM", "O'Brien", "night-light", "Straße", "moon", "7 UP")
LINES = "\n".join(WORDS)


def each(pattern, words=WORDS):
    return "\n".join(pattern.format(word, n=n) for n, word in enumerate(words, 1))


def by_four(separator):
    return f"{separator.join(WORDS[:4])}\n{separator.join(WORDS[4:])}\n"


def xlsx(*sheets):
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


COLUMN = [[word] for word in WORDS]
FORMS = {
    "lines": LINES,
    "crlf": LINES.replace("\n", "\r\n"),
    "cr": LINES.replace("\n", "\r"),
    "blank rows and spaces": "\n\n" + each("\u00a0 {} \t\n"),
    **{f"one line with {s!r}": s.join(WORDS) for s in (",", ", ", ";", "\t")},
    **{f"four to a row with {s!r}": by_four(s) for s in (",", "; ", "\t", " | ", "    ")},
    "trailing commas": each("{},,"),
    "quotes": each('"{}"'),
    "curly quotes": each("“{}”,"),
    **{f"bullets {p}": each(p) for p in ("- {}", "* {}", "•\t{}", "•{}", "- [ ] {}")},
    **{f"numbers {p}": each(p) for p in ("{n}. {}", "{n}) {}", "{n}.\t{}", "{n} {}", "{n},{}")},
    "header": f"Word\n{LINES}",
    "title and header": f"Party night\nWord\n{LINES}",
    "one-word title and header": f"Animals\n\nkeywords\n{LINES}",
    "title with a comma": f"Our word list, June\n\n{LINES}",
    "title over bullets": "Favourites\n" + each("- {}"),
    "title over rows": "Party night,,,\n,,,\nTop,Right,Bottom,Left\n" + by_four(","),
    "comments and labels": f"# ours\nFood:\n{LINES}",
    "other columns": "id;word;hint;category\n" + each("{n};{};a hint, with a comma;misc"),
    "excel's sep line": "sep=;\n" + by_four(";"),
    "markdown table": "| Word |\n|---|\n" + each("| {} |"),
    "code fence": f"```csv\n{LINES}\n```",
    "json": json.dumps(WORDS),
    "json cards": "// ours\n" + json.dumps([WORDS[:4], WORDS[4:]], indent=1, ensure_ascii=False),
    "json object": json.dumps({"title": "Ours", "words": WORDS}),
    **{
        name: LINES.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252")
    },
    "xlsx": xlsx(COLUMN),
    "xlsx by four": xlsx([WORDS[:4], WORDS[4:]]),
    "xlsx with a title": xlsx(
        [], [["Party night"], [], [None, "Word", "Notes"], *([None, w, "ok"] for w in WORDS)]
    ),
}


def read(content):
    return decks.read(content if isinstance(content, bytes) else content.encode())


def remarks(content):
    return [(remark.code, remark.details.get("line")) for remark in read(content).remarks]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_deck(form):
    assert read(FORMS[form]).words == WORDS


def test_a_clean_list_gets_no_remark():
    assert remarks(LINES) == remarks(by_four(",")) == remarks(FORMS["json"]) == []


@pytest.mark.parametrize(
    "words",
    [
        ("кошка", "猫", "قطة", "बिल्ली", "🐱"),
        ("apple", "word", "tree"),
        ("name", "apple", "tree"),
        ("shopping list", "apple", "tree"),
        ("1984", "3.14", "#1", "=1+1", "<b>x</b>"),
    ],
)
def test_keywords_that_look_like_something_else_are_kept(words):
    assert read("\n".join(words)).words == words


def test_a_one_word_title_over_a_header_is_never_dealt_in_silence():
    assert read("Jokes\nWord\nApple\nPear").words == ("Apple", "Pear")
    unsure = read("jokes\nword\napple\npear")
    assert [(r.code, r.details["line"]) for r in unsure.remarks] == [("maybe_heading", 1)]


def test_duplicates_are_merged_and_a_long_word_is_named_with_their_lines():
    text = "Café\n\ncafe\u0301\nＣＡＦÉ\ncafe\nsupercalifragilisticexpialidocious\n"
    assert read(text).words == ("Café", "cafe")
    assert remarks(text)[-3:] == [("duplicate", 3), ("duplicate", 4), ("too_long", 6)]
    assert remarks('[\n"a",\n"A"\n]') == [("duplicate", 3)]


@pytest.mark.parametrize(
    ("content", "remark"),
    [
        (f"{LINES}\nParis, Texas", ("split", 9)),
        ("Animals\n\ncat\ndog\nowl", ("maybe_heading", 1)),
        ("cat dog owl hen\nox bee ant elk", ("spaces", None)),
        (LINES.encode("cp1252"), ("encoding", None)),
        (xlsx(COLUMN, [["notes"]]), ("sheet", None)),
        (xlsx([*COLUMN, [date(2020, 3, 5)]]), ("not_a_word", 9)),
    ],
)
def test_a_guess_is_never_silent(content, remark):
    assert remarks(content) == [remark]


def zipped(name, content):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


REFUSED = {
    "file_too_large": [b"a\n" * 600_000],
    "too_many_words": [each("w{}", range(10_001)), "a," * 200_000, json.dumps(["a"] * 150_000)],
    "workbook_too_large": [
        zipped("xl/a.xml", bytes(50_000_000)),
        zipped("xl/a.xml", "<!DOCTYPE a>"),
    ],
    "not_a_list": [b"%PDF-1.7", b"\xd0\xcf\x11\xe0", b"ab\x00c\x00\x00", zipped("word/a.xml", "")],
    "bad_workbook": [xlsx(COLUMN)[:900], zipped("xl/a.xml", "")],
    "bad_encoding": ["caf\ufffd", b"\xef\xbb\xbfcaf\xe9"],
    "bad_json": ['["a" "b"]', '["a", "b"', '["a", b]', '["a"] b'],
    "json_shape": ['{"a": 1}', "[" * 5000 + "]" * 5000],
    "open_quote": ['cat\n"Paris, Texas\ndog'],
}


@pytest.mark.parametrize("code", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(code):
    for content in REFUSED[code]:
        with pytest.raises(Refusal, match=code):
            read(content)


def test_ten_thousand_words_are_allowed():
    assert len(read(each("w{}", range(10_000))).words) == 10_000


seeded = settings(derandomize=True, max_examples=150, deadline=None)
deck_words = st.sampled_from([word for name in ("en", "fr", "de") for word in decks.builtin(name)])


@seeded
@given(
    st.lists(deck_words, min_size=8, max_size=40, unique_by=same_word),
    st.sampled_from([",", ";", "\t", ", "]),
    st.sampled_from([1, 4, 100]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["{}", '"{}"', " {} "]),
)
def test_any_words_in_any_layout_come_back(words, separator, width, ending, encoding, dress):
    words = ["aardvark", *words]  # a first keyword such as WORD would be read as a header
    cells = [dress.format(word) for word in words]
    rows = (separator.join(cells[i : i + width]) for i in range(0, len(cells), width))
    assert read(ending.join(rows).encode(encoding)).words == tuple(words)


@seeded
@given(
    st.binary(max_size=200)
    | st.text("aB é1.,;:\"'\t\n-#[]{}|•", max_size=80)
    | st.text(max_size=80)
)
def test_any_file_is_read_or_refused_and_its_download_reads_back_the_same(content):
    try:
        found = read(content)
    except Refusal:
        return
    assert all(remark.sentence() for remark in found.remarks)
    assert read(write(found.words)).words == found.words


@pytest.mark.parametrize("lang", ["fr", "es", "de"])
def test_a_list_saved_by_windows_is_nearly_always_read_rightly(lang):
    rng = Random(0)
    lists = [tuple(rng.sample(decks.builtin(lang), 30)) for _ in range(30)]
    assert sum(read("\n".join(words).encode("cp1252")).words == words for words in lists) >= 29
