import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.referee import DATA
from fourleaf import decks
from fourleaf.referee import rule

LANGUAGES = ("fr", "es", "de")
# keyword:clue
RULINGS = {
    ("illegal", "keyword"): {
        "fr": "pêche:PECHE pêche:Pêche cœur:coeur eau:l’eau peche:pêche",
        "es": "árbol:arbol máquina:maquina niño:nino",
        "de": "Käse:Kaese Käse:Kase KAESE:Käse Straße:Strasse FUSS:Fuß Bär:BAER "
        "Nuss:Nuß Blörf:Bloerf",
    },
    ("illegal", "spelling"): {"es": "chófer:chofer"},
    ("illegal", "form"): {
        "fr": "cheval:chevaux œil:yeux boire:buvons pêche:peches savoir:su",
        "es": "luz:luces gato:gatas tener:tuvo año:años jugar:jugaba",
        "de": "Haus:Häusern Maus:Maeuse gehen:ging singen:gesungen Käsemaus:Käsemäuse",
    },
    ("illegal", "family"): {
        "fr": "jardin:jardinier danser:danseur",
        "es": "gato:gatito piano:pianista lombriz:lombricita",
        "de": "Haus:Häuschen König:Königin Freund:Freundschaft",
    },
    ("illegal", "translation"): {
        "fr": "cheval:horse cheval:horses",
        "es": "perro:dog queso:cheese",
        "de": "Pferd:horse Käse:cheese",
    },
    ("doubtful", "contains"): {
        "fr": "pluie:parapluie monnaie:porte-monnaie",
        "es": "sol:girasol",
        "de": "Bär:Eisbär Sonne:Sonnenblume Schule:Schulbus Arbeit:Arbeitspinguin "
        "Käse:Kaesepinguin Bär:Bärenkuchenduft Kuchen:Bärenkuchenduft",
    },
    ("doubtful", "part_of"): {"de": "Regenbogen:Regen"},
    ("doubtful", "borrowed"): {"fr": "douleur:pain", "es": "tarta:pie", "de": "Geschenk:Gift"},
    ("doubtful", "unknown"): {
        "fr": "table:xqzrt",
        "es": "mesa:xqzrt",
        "de": "Tisch:Blorfkuchen Ei:Pinguinreise Bär:Barpinguin",
    },
    ("legal", None): {
        "fr": "pêche:péché péché:pêche tache:tâche chat:château",
        "es": "año:ano sábana:sabana sol:soldado",
        "de": "schön:schon Bär:Bar Ton:Karton Eis:Preis Tisch:Katzenklappe",
    },
}
CASES = [
    (lang, *case.split(":"), *ruling)
    for ruling, languages in RULINGS.items()
    for lang, cases in languages.items()
    for case in cases.split()
]


@pytest.mark.parametrize(("lang", "keyword", "clue", "verdict", "reason"), CASES)
def test_each_kind_of_clue_gets_its_ruling(lang, keyword, clue, verdict, reason):
    for typed in (clue, clue.upper(), unicodedata.normalize("NFD", clue), "\u200b".join(clue)):
        ruling = rule(typed, [keyword, "99"], lang=lang)
        assert (ruling.verdict, ruling.reason) == (verdict, reason)


@pytest.mark.parametrize(
    ("lang", "typed", "meant"),
    [
        ("fr", "élephnat", "ÉLÉPHANT"),
        ("es", "murcielgo", "MURCIÉLAGO"),
        ("de", "Schildkörte", "SCHILDKRÖTE"),
    ],
)
def test_a_suggestion_has_its_accents(lang, typed, meant):
    assert rule(typed, ["98", "99"], lang=lang).details["suggestion"] == meant


@pytest.mark.parametrize("lang", ["FR", "fr-CA", "fr_BE"])
def test_a_language_may_have_capitals_or_a_region(lang):
    assert rule("chevaux", ["cheval", "99"], lang=lang).reason == "form"


def test_a_relaxed_room_tells_words_apart_by_their_accents_too():
    assert rule("ano", ["año", "99"], strictness="relaxed", lang="es").verdict == "legal"
    assert rule("Kaese", ["Käse", "99"], strictness="relaxed", lang="de").verdict == "illegal"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_keyword_of_the_deck_is_itself_a_known_word(lang):
    deck = decks.builtin(lang)
    assert [word for word in deck if rule(word, ["98", "99"], lang=lang).reason == "unknown"] == []


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(LANGUAGES), st.text() | st.text("aeäßl'ns-"), st.text())
def test_any_text_at_all_gets_a_ruling_with_a_sentence(lang, clue, keyword):
    assert rule(clue, [keyword, "99"], lang=lang).sentence().endswith((".", "?"))


def test_all_the_files_together_are_under_twelve_megabytes():
    assert sum(path.stat().st_size for path in DATA.glob("*.tsv.gz")) < 12e6
