"""A language class: its keywords have articles, and its pupils another language."""

import pytest

from fourleaf.referee import rule


@pytest.mark.parametrize(
    ("lang", "listed", "bare", "clues"),
    [
        ("fr", "le lit", "lit", "bed lit lits literie le sommeil"),
        ("fr", "l’école", "école", "school ecole écoles écolier"),
        ("fr", "le/la juge", "juge", "judge juge juges"),
        ("fr", "de la neige", "neige", "snow neige la"),
        ("de", "der Apfel", "Apfel", "Apfel apple Äpfel Apfelbaum der Birne"),
        ("de", "Apfel, der", "Apfel", "Apfel apple Äpfel"),
        ("es", "La uva", "uva", "uva uvas grape vino"),
        ("en", "to run", "run", "run ran runner courir to jog"),
        ("en", "(to) run", "run", "run ran"),
        ("it", "il gatto", "gatto", "gatto gattooo il"),
    ],
)
def test_a_keyword_is_ruled_on_as_if_its_article_were_not_there(lang, listed, bare, clues):
    def rulings(keyword):
        ruled = (rule(clue, [keyword, "99"], lang=lang) for clue in clues.split())
        return [(ruling.verdict, ruling.reason) for ruling in ruled]

    assert rulings(listed) == rulings(bare)
    assert rulings(listed)[0][0] == "illegal"


def test_the_keyword_is_refused_with_its_article_and_whatever_the_lists_language():
    assert rule("der Apfel", ["der Apfel", "99"], lang="de").reason == "keyword"
    assert rule("Apfel", ["der Apfel", "99"], lang="en").details["keyword"] == "DER APFEL"
    assert rule("Apfel", ["der Apfel", "99"], lang="en").reason == "keyword"


def test_a_word_that_only_starts_like_an_article_is_left_whole():
    assert rule("pin", ["lapin", "99"], lang="fr").verdict == "legal"
    assert rule("die", ["die hard", "99"]).reason == "part_of"


@pytest.mark.parametrize(
    ("lang", "keyword", "foreign", "at_home"),
    [
        ("fr", "jardin", "dog", "weekend Batman pain"),
        ("es", "jardín", "house", "pizza Londres pan"),
        ("de", "Garten", "water", "Computer Google Gift"),
        ("en", "garden", "agua", "sushi Bach chat"),
        ("ru", "сад", "dog", "собака 13"),
    ],
)
def test_only_the_strict_referee_refuses_a_word_of_another_language(
    lang, keyword, foreign, at_home
):
    def reason(clue, strictness):
        return rule(clue, [keyword, keyword], lang=lang, strictness=strictness).reason

    assert (reason(foreign, "standard"), reason(foreign, "strict")) == (None, "foreign")
    assert [clue for clue in at_home.split() if reason(clue, "strict")] == []
