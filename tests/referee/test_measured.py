"""The referee's targets. The outside sets are measured where they are present."""

from functools import cache

import pytest

from bench import referee as bench
from bench.referee_cases import LANGUAGES, ban_sets, mixed_sets

ABSENT = "an outside test set is absent: docs/referee.md says how to supply it"
LEAST_RIGHT = {
    "cases.tsv": 0.95,
    "families.tsv": 0.95,
    "connector.jsonl": 0.99,
    **{f"bench/cases/{lang}.tsv": 0.95 for lang in LANGUAGES},
    **{f"bench/cases/late/{lang}.tsv": 0.92 for lang in LANGUAGES},
}
# The most bad clues that may pass, and the most good ones that may be stopped.
MOST_WRONG = {
    **{f"{lang}: plurals": (0, 0.15) for lang in LANGUAGES},
    **{f"{lang}: foreign": (0.25, 0.05) for lang in LANGUAGES},
    **{f"{lang}: two random keywords joined": (0.03, 0.1) for lang in LANGUAGES},
    **{f"{lang}: compounds": (0.2, 0.1) for lang in LANGUAGES},
    "en: homographs": (0.1, 0.1),
    "en: disguises": (0.1, 0.1),
}


@cache
def sets():
    return dict([*ban_sets(), *mixed_sets()])


@pytest.mark.parametrize("name", LEAST_RIGHT)
def test_most_cases_get_the_right_verdict(name):
    cases = sets().get(name) or pytest.skip(ABSENT)
    right = sum(case.accepts(bench.referee(case)) for case in cases)
    assert right / len(cases) >= LEAST_RIGHT[name]


@pytest.mark.parametrize("name", MOST_WRONG)
def test_a_ban_stops_bad_clues_and_spares_good_ones(name):
    passed, stopped = (sum(flags) / len(flags) for flags in bench.errors(sets()[name]))
    assert passed <= MOST_WRONG[name][0]
    assert stopped <= MOST_WRONG[name][1]
