from random import Random

import numpy as np
import pytest

from fourleaf import decks
from fourleaf.bots import solve, suggest, write_clues
from fourleaf.bots._ties import ties
from fourleaf.bots.internal import arrange, coach, find_pair, guessed_ties, knows, rows_of
from fourleaf.lexicon.allusions import allusions
from fourleaf.lexicon.meanings import meanings
from fourleaf.referee import rule
from fourleaf.rules import Placement, Refusal

FOREIGN = ["fr", "es", "de"]
BOARDS = {
    "fr": (
        "couronne chaussette échelle désert, ruche neige crayon taxi, miroir carotte guitare nuage,"
        "bouton savon tambour bosse, avocat casserole tennis valise",
        ["reine", "bonhomme", "orchestre", "chameau"],
    ),
    "es": (
        "corona calcetín escalera desierto, colmena nieve lápiz taxi, espejo zanahoria guitarra "
        "nube, botón jabón tambor joroba, abogado sartén tenis maleta",
        ["reina", "muñeco", "orquesta", "camello"],
    ),
    "de": (
        "Krone Socke Leiter Wüste, Biene Schnee Bleistift Taxi, Spiegel Karotte Gitarre Wolke,"
        "Knopf Seife Trommel Höcker, Anwalt Pfanne Tennis Koffer",
        ["Königin", "Schneemann", "Orchester", "Kamel"],
    ),
}
ANSWER = tuple(Placement(card, 0) for card in range(4))


def board(lang):
    cards, clues = BOARDS[lang]
    return [card.split() for card in cards.split(",")], clues


@pytest.mark.parametrize("lang", FOREIGN)
def test_a_fair_board_is_solved_and_coached_in_its_own_language(lang):
    cards, clues = board(lang)
    assert solve(cards, clues, lang=lang) == ANSWER
    notes = coach(cards, clues, ANSWER, lang=lang)
    assert {(note.known, note.rivals) for note in notes} == {(True, ())}
    assert {note.suggestion for note in notes} <= {"", *meanings(lang).clues}


@pytest.mark.parametrize(
    ("lang", "pair", "clue"),
    [
        ("fr", ["couronne", "abeille"], "reine"),
        ("es", ["corona", "abeja"], "reina"),
        ("de", ["Krone", "Biene"], "königin"),
        ("FR-ca", ["couronne", "abeille"], "reine"),
    ],
)
def test_the_obvious_clue_is_suggested_as_it_is_written(lang, pair, clue):
    assert clue in suggest(pair, count=3, lang=lang)


@pytest.mark.parametrize("lang", FOREIGN)
def test_a_bots_clues_are_legal_in_its_language(lang):
    words = Random(1).sample(decks.builtin(lang), 16)
    cards, clues = arrange(words, lang=lang)
    assert clues == write_clues(cards, lang=lang)
    assert {rule(clue, words, lang=lang).verdict for clue in clues} == {"legal"}


@pytest.mark.parametrize("lang", ["en", *FOREIGN])
def test_the_whole_deck_is_known_and_gibberish_is_not(lang):
    assert [word for word in decks.builtin(lang) if not knows(word, lang=lang)] == []
    for gibberish in ("xqzzt", "", "🙂", "\ud800", "qzx" * 3333):
        assert not knows(gibberish, lang=lang)
        assert find_pair(decks.builtin(lang)[:20], gibberish, lang=lang) is None


@pytest.mark.parametrize(
    ("lang", "typed", "meant"),
    [
        ("fr", "l'éléphant", "elephant"),
        ("fr", "chevaux", "cheval"),
        ("es", "JIRAFAS", "jirafa"),
        ("de", "Kaese", "Käse"),
        ("de", "Elefantenschokolade", "Elefant Schokolade"),
    ],
)
def test_forms_are_read_as_their_words(lang, typed, meant):
    lemmas = meanings(lang).lemmas
    assert [lemmas[row] for row in rows_of(typed, lang)] == [
        lemmas[row] for row in rows_of(meant, lang)
    ]
    assert knows(typed, lang=lang)


@pytest.mark.parametrize(("lang", "one", "other"), [("fr", "pêche", "péché"), ("de", "Bär", "Bar")])
def test_an_accent_can_make_another_word(lang, one, other):
    assert rows_of(one, lang) != rows_of(other, lang)


@pytest.mark.parametrize(
    ("clue", "pair"), [("Hulk", ("giant", "anger")), ("Pinocchio", ("nose", "puppet"))]
)
def test_a_name_finds_its_pair(clue, pair):
    words = ["spoon", pair[0], "river", "taxi", "lemon", pair[1], "piano", "sock"]
    assert find_pair(words, clue) == pair


@pytest.mark.parametrize("lang", ["en", "fr", "es", "de"])
def test_ties_to_a_few_clues_are_the_same_as_to_many(lang):
    keywords, clues = decks.builtin(lang)[:30], decks.builtin(lang)[10:50]
    few = [ties(keywords, clues[at : at + 4], lang=lang) for at in range(0, 40, 4)]
    assert np.allclose(np.hstack(few), ties(keywords, clues, lang=lang), atol=1e-4)


def test_a_guesser_follows_an_allusion_in_any_of_its_forms_and_a_writer_does_not():
    assert "wicket" in allusions("Bat", "en")
    keywords, clues = ["BAT", "spoon"], ["wicket", "WICKETS"]
    to_bat, to_spoon = guessed_ties(keywords, clues, "en") - ties(keywords, clues)
    assert to_bat.min() > 2 > to_spoon.max()
    assert all(allusions(keyword, "en") for keyword in decks.builtin())
    assert allusions("bat", "fr") == allusions("Grandad", "en") == []


@pytest.mark.parametrize(
    "call",
    [
        lambda lang: solve(*board("fr"), lang=lang),
        lambda lang: suggest(["a", "b"], lang=lang),
        lambda lang: write_clues(board("fr")[0][:4], lang=lang),
    ],
)
def test_another_language_is_refused_with_those_that_there_are(call):
    with pytest.raises(Refusal, match="no_such_language") as refused:
        call("it")
    assert refused.value.details == {"names": "de, en, es, fr"}
