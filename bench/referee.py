"""The referee's accuracy, speed and size, beside two baselines."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import snowballstemmer

from bench.measuring import OUTSIDE, ROOT, outside_lines, parser, peak_megabytes, print_table
from fourleaf import decks
from fourleaf.referee import rule

Judge = Callable[[str, Sequence[str], str], str]
ACCEPTS = {"flagged": ("doubtful", "illegal"), "allowed": ("legal", "doubtful")}
DATA = ROOT / "src/fourleaf/lexicon/data"
STEMMERS = {"en": "english", "fr": "french", "es": "spanish", "de": "german"}


class Case(NamedTuple):
    clue: str
    pair: Sequence[str]
    expected: str
    lang: str = "en"

    def met_by(self, judge: Judge) -> bool:
        verdict = judge(self.clue, self.pair, self.lang)
        return verdict in ACCEPTS.get(self.expected, (self.expected,))


def referee(clue: str, pair: Sequence[str], lang: str) -> str:
    return rule(clue, pair, lang=lang).verdict


def substring(clue: str, pair: Sequence[str], lang: str) -> str:
    clue = clue.lower()
    return "illegal" if any(w.lower() in clue or clue in w.lower() for w in pair) else "legal"


def snowball(clue: str, pair: Sequence[str], lang: str) -> str:
    stem, *others = snowballstemmer.stemmer(STEMMERS[lang]).stemWords(
        [w.lower() for w in (clue, *pair)]
    )
    return "illegal" if stem in others else "legal"


def read_cases(lines: list[str], lang: str = "en") -> list[Case]:
    """Rows with no third column are relatives, which have to be flagged."""
    _, *rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return [Case(clue, [keyword], [*rest, "flagged"][0], lang) for keyword, clue, *rest in rows]


def case_sets(folder: Path = OUTSIDE) -> Iterator[tuple[str, list[Case]]]:
    if lines := outside_lines(folder, "referee/cases.tsv"):
        yield "cases.tsv: as expected", read_cases(lines)
    if lines := outside_lines(folder, "referee/families.tsv"):
        yield "families.tsv: illegal or doubtful", read_cases(lines)
    if lines := outside_lines(folder, "human-clues/connector.jsonl"):
        for verdict in ("legal", "illegal"):
            rows = map(json.loads, lines)
            yield f"connector.jsonl: {verdict}", [Case(r["clue"], r["pair"], verdict) for r in rows]
    own = ROOT / "bench/cases"
    for path in sorted([*own.glob("*.tsv"), *own.glob("late/*.tsv")]):
        lines = path.read_text("utf-8").splitlines()
        yield f"{path.relative_to(ROOT).as_posix()}: as expected", read_cases(lines, path.stem)


def costs(lang: str, cases: list[Case]) -> list[str]:
    """Each clue is ruled on once, against a whole board of keywords."""
    deck, times = decks.builtin(lang), []
    rule("first", ["call", "loads"], lang=lang)
    for i, clue in enumerate({case.clue for case in cases}):
        board = [deck[(i * 8 + n) % len(deck)] for n in range(8)]
        start = time.process_time()
        rule(clue, board[:2], board[2:], lang=lang)
        times.append(1000 * (time.process_time() - start))
    times.sort()
    imported = "from fourleaf.referee import rule"
    used = f"{imported}; rule('mice', ['mouse'], lang='{lang}')"
    memory = peak_megabytes(used) - peak_megabytes(imported)
    size = sum(path.stat().st_size for path in DATA.glob(f"{lang}*.tsv.gz"))
    mean, worst = sum(times) / len(times), times[len(times) * 99 // 100]
    return [lang, f"{mean:.2f} ms", f"{worst:.2f} ms", f"{memory:.0f} MB", f"{size / 1e6:.1f} MB"]


def main() -> None:
    flags = parser("bench.referee", __doc__)
    flags.add_argument("--misses", action="store_true", help="list the referee's errors")
    asked = flags.parse_args()
    sets, judges = list(case_sets(asked.data)), (referee, substring, snowball)
    every = [case for _, cases in sets for case in cases]
    spent = [costs(lang, [case for case in every if case.lang == lang]) for lang in STEMMERS]
    print_table([["", "a ruling", "99th percentile", "extra memory", "files"], *spent])
    rows = [["", "cases", *(judge.__name__ for judge in judges)]]
    for name, cases in sets:
        shares = (sum(case.met_by(judge) for case in cases) / len(cases) for judge in judges)
        rows.append([name, str(len(cases)), *(f"{share:.1%}" for share in shares)])
    print_table(rows)
    for name, cases in sets if asked.misses else ():
        for case in cases if not name.endswith(": illegal") else ():
            if not case.met_by(referee):
                ruling = rule(case.clue, case.pair, lang=case.lang)
                print(
                    name.split(":")[0],
                    "+".join(case.pair),
                    case.clue,
                    case.expected,
                    "->",
                    ruling.verdict,
                    ruling.reason,
                )


if __name__ == "__main__":
    main()
