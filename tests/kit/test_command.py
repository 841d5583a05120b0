import pytest

from fourleaf import decks
from fourleaf.cli import main
from fourleaf.languages import say
from tests.kit.reading import cards_of, pages_of, squeezed, text_of

WORDS = [f"{a}{b}ING" for a in "BCDFG" for b in "AEIO"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("\n".join(WORDS), "utf-8")
    (tmp_path / "few.txt").write_text("\n".join(WORDS[:5]), "utf-8")
    (tmp_path / "cat.txt").write_text("\n".join([*WORDS, "猫"]), "utf-8")
    (tmp_path / "drawer").mkdir()
    return tmp_path


def test_a_file_of_words_becomes_a_kit(folder):
    assert main(["print", "--deck", "words.txt", "--paper", "letter", "-o", "kit.pdf"]) == 0
    pdf = (folder / "kit.pdf").read_bytes()
    assert sorted(word for card in cards_of(pdf) for word in card) == WORDS
    assert pages_of(pdf)[0].width == 612


@pytest.mark.parametrize(
    ("flags", "lang"),
    [("", "en"), ("--deck en-kids", "en"), ("--deck de", "de"), ("--deck de --lang fr", "fr")],
)
def test_the_language_follows_a_built_in_deck_unless_it_is_given(folder, flags, lang):
    assert main(["print", *flags.split(), "-o", "kit.pdf"]) == 0
    rules = pages_of((folder / "kit.pdf").read_bytes())[0]
    assert squeezed(say("rules.intro", {}, lang)) in text_of(rules)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--deck few.txt -o kit.pdf", "at least 20 words; this list has 5"),
        ("--deck cat.txt -o kit.pdf", 'has no "猫"'),
        ("--deck words.txt -o nowhere/kit.pdf", "nowhere"),
        ("--deck words.txt -o drawer", "drawer"),
        ("--deck words.txt -o .", "can't write"),
        ("--deck words.txt -o words.txt", "word list"),
    ],
)
def test_a_failure_is_one_line_and_leaves_no_file(folder, capsys, flags, said):
    before = set(folder.rglob("*"))
    assert main(["print", *flags.split()]) == 1
    [line] = [line for line in capsys.readouterr().err.splitlines() if said in line]
    assert line.startswith("fourleaf: ")
    assert set(folder.rglob("*")) == before
    assert (folder / "words.txt").read_text("utf-8").split() == WORDS


def test_a_short_list_says_how_many_can_play_and_can_be_mixed_with_its_own_deck(folder, capsys):
    french = decks.builtin("fr")
    (folder / "mots.txt").write_text("\n".join(french[100:125]), "utf-8")
    assert main(["print", "--deck", "mots.txt", "-o", "kit.pdf"]) == 0
    said = capsys.readouterr().err
    assert "cards for 1 of 6 players" in said and "--mix" in said
    assert main(["print", "--deck", "mots.txt", "--mix", "-o", "kit.pdf"]) == 0
    assert capsys.readouterr().err == ""
    printed = {word for card in cards_of((folder / "kit.pdf").read_bytes()) for word in card}
    assert len(printed) == 120
    assert {word.upper() for word in french[100:125]} < printed < {word.upper() for word in french}
