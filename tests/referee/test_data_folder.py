"""The benchmarks read their outside test sets from a folder that the user names."""

import pytest

from bench import measuring, referee_cases


def test_cases_come_from_the_folder_and_absent_sets_are_named(tmp_path, capsys):
    (tmp_path / "referee").mkdir()
    (tmp_path / "referee/families.tsv").write_text("keyword\tclue\nsing\tsinger\n\n")
    asked = measuring.parser("bench.referee", None).parse_args(["--data", str(tmp_path)])
    sets = dict(referee_cases.mixed_sets(asked.data))
    assert sets["families.tsv"] == [referee_cases.Case("singer", ["sing"], "flagged")]
    assert "connector.jsonl" not in sets
    assert f"skipped: human-clues/connector.jsonl is not in {tmp_path}" in capsys.readouterr().out


def test_a_mistyped_folder_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        measuring.parser("bench.bots", None).parse_args(["--data", str(tmp_path / "typo")])
    assert "typo is not a folder" in capsys.readouterr().err
