"""The steps from a language's sources to its two tables. They are the same for every language."""

from collections import defaultdict
from itertools import combinations, permutations

from tools.lexicon import lists
from tools.lexicon.analysis import CLOSE, UNRELATED, Analysis, Graded, Grades, Links, Recipe, Rows
from tools.lexicon.rows import row_keys, rows


def build(lang: str, recipe: Recipe) -> tuple[Rows, Rows]:
    """The lexicon's rows, and its translations'."""
    words = recipe.analyse(lang)
    grades = _families(lang, words)
    bases, also_bases, possible_bases = words.inflections(grades)
    spellings, short_for = _spellings(lang, words), _short_forms(lang, words)
    standings = words.standings([*bases, *spellings, *short_for, *_close_relatives(grades)])
    kin: Links = defaultdict(set)
    far_kin: Links = defaultdict(set, {form: set(found) for form, found in possible_bases.items()})
    for (a, b), grade in grades.items():
        # The referee looks from both ends, so each link is stored at only one.
        (kin if grade == CLOSE else far_kin)[b].add(a)
    links = {
        "bases": bases,
        "spellings": spellings,
        "kin": kin,
        "far_kin": far_kin,
        "parts": words.compounds(bases),
        "also_bases": also_bases,
        "short_for": short_for,
    }
    keys = row_keys(words, standings)
    return rows(lang, words, standings, keys, links), words.translations(keys)


def _families(lang: str, words: Analysis) -> Grades:
    """Each related pair keeps its best grade. The labelled lists overrule the sources."""
    grades: Grades = {}

    def add(found: Graded) -> None:
        for a, b, grade in found:
            pair = min(a, b), max(a, b)
            better = grade > grades.get(pair, UNRELATED)
            if better and a != b and not lists.only_look_alike(lang, a, b):
                grades[pair] = grade

    add(words.relatives())
    for group in lists.groups(lang, "families.txt"):
        grades.update(dict.fromkeys(combinations(sorted(set(group)), 2), CLOSE))
    add(words.through_relatives(_close_relatives(grades)))
    return grades


def _close_relatives(grades: Grades) -> Links:
    close: Links = defaultdict(set)
    for (a, b), grade in grades.items():
        if grade == CLOSE:
            close[a].add(b)
            close[b].add(a)
    return close


def _spellings(lang: str, words: Analysis) -> Links:
    found: Links = defaultdict(set)
    for group in (*lists.groups(lang, "spellings.txt"), *words.spellings()):
        for a, b in permutations(set(group), 2):
            found[a].add(b)
    return found


def _short_forms(lang: str, words: Analysis) -> Links:
    found: Links = defaultdict(set)
    for word, *shorts in (*lists.groups(lang, "short-forms.txt"), *words.short_forms()):
        for short in shorts:
            found[short].add(word)
    return found
