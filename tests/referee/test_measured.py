"""The referee's targets. The outside sets are measured where they are present."""

import pytest

from bench import referee as bench

ABSENT = "an outside test set is absent: docs/referee.md says how to supply it"
TARGETS = {
    "cases.tsv: as expected": (0.95, 1),
    "families.tsv: illegal or doubtful": (0.95, 1),
    "connector.jsonl: legal": (0.93, 1),
    "connector.jsonl: illegal": (0, 0.02),
    **{f"bench/cases/{lang}.tsv: as expected": (0.95, 1) for lang in bench.STEMMERS},
    **{f"bench/cases/late/{lang}.tsv: as expected": (0.92, 1) for lang in bench.STEMMERS},
}


@pytest.mark.parametrize("name", TARGETS)
def test_the_referee_meets_its_target(name):
    cases = dict(bench.case_sets()).get(name) or pytest.skip(ABSENT)
    least, most = TARGETS[name]
    assert least <= sum(case.met_by(bench.referee) for case in cases) / len(cases) <= most
