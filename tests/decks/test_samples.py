"""Sample files in the shapes of real lists. One with a .expected beside it gives that deck."""

from pathlib import Path

import pytest

from fourleaf.cli import main
from fourleaf.languages.by_letters import language_of_letters
from fourleaf.languages.letters import capitals
from fourleaf.rules import Refusal
from tests.decks.files import codes, read

SAMPLES = {path.name: path for path in (Path(__file__).parent / "samples").glob("*/*")}
EXPECTED = [name for name, path in SAMPLES.items() if path.with_suffix(".expected").exists()]


def sample(name):
    return SAMPLES[name].read_bytes()


@pytest.mark.parametrize("name", sorted(n for n in EXPECTED if not n.endswith(".expected")))
def test_a_sample_gives_its_deck(name):
    expected = SAMPLES[name].with_suffix(".expected").read_text("utf-8").splitlines()
    assert list(read(sample(name)).words) == expected


def test_columns_of_categories_give_every_word_under_them():
    assert read(sample("category-columns.csv")).words == tuple(
        "cat pie Rome dog jam Oslo fox tea Lima".split()
    )


def test_two_languages_get_a_remark_that_names_both_and_the_flag():
    said = read(sample("two-languages.csv")).remarks[-1].sentence()
    assert all(part in said for part in ("English", "French", "--column"))


def test_an_empty_word_column_is_refused():
    with pytest.raises(Refusal, match="empty_column"):
        read(sample("empty-word-column.csv"))


@pytest.mark.parametrize(
    ("name", "shown"),
    [("turkish.txt", {"SİNİR", "SINIR", "KİR", "KIR"}), ("greek.txt", {"ΘΑΛΑΣΣΑ", "ΤΣΑΪ"})],
)
def test_every_word_is_kept_and_gets_its_languages_capitals(name, shown):
    words = read(sample(name)).words
    assert (words, codes(sample(name))) == (tuple(sample(name).decode().split()), [])
    assert shown < {capitals(word, language_of_letters(words)) for word in words}


def test_the_flag_overrules_the_guessed_encoding(capsysbinary):
    def first_word(*flags):
        assert main(["deck", "words", str(SAMPLES["windows-1251.txt"]), *flags]) == 0
        return capsysbinary.readouterr().out.decode().split()[0]

    assert first_word() == first_word("--encoding", "Windows-1251") == "фонарь"
    assert first_word("--encoding", "latin-1") == "ôîíàðü"


def test_an_encoding_that_does_not_fit_or_exist_is_refused(capsys):
    command = ["deck", "words", str(SAMPLES["windows-1251.txt"]), "--encoding"]
    assert main([*command, "utf-8"]) == 1
    assert "Line 1" in capsys.readouterr().err
    for name in ("klingon", "base64", "idna"):
        with pytest.raises(SystemExit):
            main([*command, name])
        assert "is not an encoding" in capsys.readouterr().err
