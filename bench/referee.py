"""The referee's errors both ways, beside two baselines', and its speed and size."""

import time
from collections.abc import Callable

import snowballstemmer

from bench.measuring import ROOT, parser, peak_megabytes, print_table
from bench.referee_cases import LANGUAGES, Case, ban_sets, mixed_sets
from fourleaf import decks
from fourleaf.lexicon.words import lexicon
from fourleaf.referee import Ruling, rule

Judge = Callable[[Case], str]
DATA = ROOT / "src/fourleaf/lexicon/data"
STEMMERS = {"en": "english", "fr": "french", "es": "spanish", "de": "german"}


def ruling(case: Case) -> Ruling:
    return rule(case.clue, case.pair, strictness=case.strictness, lang=case.lang)


def referee(case: Case) -> str:
    return ruling(case).verdict


def substring(case: Case) -> str:
    clue = case.clue.lower()
    return "illegal" if any(w.lower() in clue or clue in w.lower() for w in case.pair) else "legal"


def snowball(case: Case) -> str:
    stemmer = snowballstemmer.stemmer(STEMMERS.get(case.lang, "english"))
    stem, *others = stemmer.stemWords([word.lower() for word in (case.clue, *case.pair)])
    return "illegal" if stem in others else "legal"


def errors(cases: list[Case], judge: Judge = referee) -> tuple[list[bool], list[bool]]:
    """For each bad clue, whether it passes. For each good one, whether it is stopped."""
    passed = [judge(case) == "legal" for case in cases if not case.should_pass]
    stopped = [not case.accepts(judge(case)) for case in cases if case.should_pass]
    return passed, stopped


def share(flags: list[bool]) -> str:
    return f"{sum(flags) / len(flags):.1%}" if flags else "-"


def both_ways(cases: list[Case]) -> list[str]:
    return [f"{sum(flags)} of {len(flags)}, {share(flags)}" for flags in errors(cases)]


def costs(lang: str, cases: list[Case]) -> list[str]:
    """Each clue is ruled on once, against a whole board of keywords."""
    deck, times = decks.builtin(lang), []
    if words := lexicon(lang):
        words.read_all()
    rule("first", ["call", "loads"], lang=lang)
    for i, clue in enumerate({case.clue for case in cases}):
        board = [deck[(i * 8 + n) % len(deck)] for n in range(8)]
        start = time.process_time()
        rule(clue, board[:2], board[2:], lang=lang)
        times.append(1000 * (time.process_time() - start))
    times.sort()
    imported = "from fourleaf.referee import rule; from fourleaf.lexicon.words import lexicon"
    used = f"{imported}; lexicon('{lang}').read_all(); rule('mice', ['mouse'], lang='{lang}')"
    memory = peak_megabytes(used) - peak_megabytes(imported)
    size = sum(path.stat().st_size for path in DATA.glob(f"{lang}*.tsv.gz"))
    mean, worst = sum(times) / len(times), times[len(times) * 99 // 100]
    return [lang, f"{mean:.2f} ms", f"{worst:.2f} ms", f"{memory:.0f} MB", f"{size / 1e6:.1f} MB"]


def main() -> None:
    flags = parser("bench.referee", __doc__)
    flags.add_argument("--misses", action="store_true", help="list the referee's errors")
    asked = flags.parse_args()
    bans, mixed = dict(ban_sets()), dict(mixed_sets(asked.data))
    every = [case for cases in mixed.values() for case in cases]
    spent = [costs(lang, [case for case in every if case.lang == lang]) for lang in LANGUAGES]
    print_table([["", "a ruling", "99th percentile", "extra memory", "files"], *spent])
    heads = ["", "bad clues that pass", "good clues stopped"]
    print_table([heads, *([name, *both_ways(cases)] for name, cases in bans.items())])
    rows = [[*heads, "right verdict", "substring, both ways", "snowball, both ways"]]
    for name, cases in mixed.items():
        right = share([case.accepts(referee(case)) for case in cases])
        others = (", ".join(map(share, errors(cases, judge))) for judge in (substring, snowball))
        rows.append([name, *both_ways(cases), right, *others])
    print_table(rows)
    for name, cases in (bans | mixed).items() if asked.misses else ():
        for case in cases:
            if not case.accepts((ruled := ruling(case)).verdict):
                pair = "+".join(case.pair)
                print(name, pair, case.clue, case.expected, "->", ruled.verdict, ruled.reason)


if __name__ == "__main__":
    main()
