"""Relatives that the lexicon doesn't link, and look-alikes that it does."""

import pytest

from fourleaf.referee import rule


def verdicts(lang, cases):
    pairs = (case.split(":") for case in cases.split())
    return {f"{key}:{clue}": rule(clue, [key, "99"], lang=lang).verdict for key, clue in pairs}


def outside(wanted, lang, cases):
    return {
        case: verdict for case, verdict in verdicts(lang, cases).items() if verdict not in wanted
    }


def test_a_regular_diminutive_is_refused():
    cases = "pueblo:pueblito ojo:ojito ojo:ojitos playa:playita papel:papelito valle:vallecito"
    assert outside({"illegal"}, "es", cases) == {}


@pytest.mark.parametrize(
    ("lang", "cases"),
    [
        ("es", "vacuna:antivacunas tarea:multitarea capitán:excapitán clase:subclase"),
        ("fr", "brouillard:antibrouillard ride:antirides bulle:microbulle fumée:antifumée"),
        ("de", "Freund:Exfreund Raum:Hyperraum rund:unrund"),
        ("en", "cube:hypercube car:supercars"),
    ],
)
def test_a_word_with_a_plain_prefix_does_not_pass(lang, cases):
    assert outside({"illegal", "doubtful"}, lang, cases) == {}


def test_a_relative_with_an_umlaut_does_not_pass():
    cases = (
        "Auge:einäugig Auge:einaeugig Auge:blauäugige Hand:zweihändig Fuß:barfüßig "
        "Nase:hochnäsig Arzt:Zahnärztin Glocke:Schneeglöckchen Bein:breitbeinig"
    )
    assert outside({"illegal", "doubtful"}, "de", cases) == {}


@pytest.mark.parametrize(
    ("lang", "cases"),
    [
        ("es", "bomba:bombilla cama:camilla sombra:sombrilla burro:burrito tractor:extractor"),
        ("fr", "trompe:trompette lune:lunette pompe:pompette moine:antimoine"),
    ],
)
def test_a_word_that_went_its_own_way_is_at_most_doubted(lang, cases):
    assert outside({"legal", "doubtful"}, lang, cases) == {}


@pytest.mark.parametrize(
    ("lang", "cases"),
    [
        ("es", "bono:bonito pera:perito taco:tácito pulpo:púlpito lima:limita pala:palito"),
        ("fr", "bague:baguette chou:chouette mousse:mousson"),
        ("de", "Bär:Minibar Tau:tauchen Rost:rösten Falle:hinfällig"),
    ],
)
def test_a_word_that_only_has_the_shape_passes(lang, cases):
    assert outside({"legal"}, lang, cases) == {}


def test_a_word_with_its_native_accents_is_not_english():
    assert verdicts("de", "Brei:Püree Brei:Pueree Brei:Puree Pferd:hörse") == {
        "Brei:Püree": "legal",
        "Brei:Pueree": "legal",
        "Brei:Puree": "doubtful",
        "Pferd:hörse": "illegal",
    }
    assert outside({"legal"}, "es", "carta:menú") == {}


def test_a_form_of_a_little_word_is_refused_unless_it_only_looks_like_one():
    assert outside({"legal"}, "en", "evening:even even:evenings") == {}
    cases = "evening:evenings even:evened go:going will:willing will:unwilling out:outing"
    assert outside({"illegal"}, "en", cases) == {}


def test_a_playful_form_does_not_pass():
    cases = "dog:doggo kid:kiddo cat:catto horse:horsey wig:wiggy elf:elfie"
    assert outside({"illegal", "doubtful"}, "en", cases) == {}
    assert outside({"legal"}, "en", "log:logo cell:cello hip:hippo pen:penny") == {}


@pytest.mark.parametrize(
    ("lang", "cases"),
    [
        ("en", "trunk:trunks Halloween:Halloweens"),
        ("es", "uva:uvas té:tés tos:toses tela:telas"),
        ("de", "Dorn:Dornen Messe:Messen"),
    ],
)
def test_a_plain_plural_is_refused_though_it_is_a_word_of_its_own_too(lang, cases):
    assert outside({"illegal"}, lang, cases) == {}


def test_a_plural_that_is_mostly_another_word_is_only_doubted():
    assert outside({"doubtful"}, "fr", "ver:vers foi:fois") == {}
