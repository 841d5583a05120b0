"""The bots' quality, speed and size."""

import json
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from bench import outsider
from bench.clue_sets import boards_from, cases, others
from bench.measuring import ROOT, outside_lines, parser, peak_megabytes, print_table
from fourleaf import decks
from fourleaf.bots import solve, suggest, write_clues
from fourleaf.bots.internal import arrange, faults, find_pair, knows
from fourleaf.lexicon.meanings import FILE, meanings
from fourleaf.lexicon.spelling import fold
from fourleaf.lexicon.words import lexicon
from fourleaf.rules import Board, Placement, Result, pairs

Row = list[str]

LANGS = ("en", "fr", "es", "de")


def points(board: Board, guess: outsider.Guesser) -> int:
    assert board.clues is not None
    first = board.mark(guess(board.cards, board.clues, None))
    second = None if all(first.right) else board.mark(guess(board.cards, board.clues, first))
    return Result(board, first, second).points


def mean_points(boards: Iterable[Board], guess: outsider.Guesser) -> str:
    scored = [points(board, guess) for board in boards]
    return f"{statistics.mean(scored):.2f} ± {statistics.stdev(scored) / len(scored) ** 0.5:.2f}"


def deals(count: int, decoys: int = 1, words: Iterable[str] = (), lang: str = "en") -> list[Board]:
    rng, deck = Random(1), list(words) or decks.builtin(lang)
    return [decks.deal(deck, 3, decoys, rng=rng)[0] for _ in range(count)]


def written(boards: list[Board]) -> list[Board]:
    return [replace(board, clues=write_clues(board.lying)) for board in boards]


def other_words() -> list[str]:
    """Everyday words for which no associations were labelled."""
    table, english = meanings(), lexicon("en")
    assert english is not None
    entries = ((row, english.entry(word)) for row, word in enumerate(table.words))
    return [
        table.words[row]
        for row, entry in entries
        if entry.standing == "d" and 33 <= entry.frequency < 50 and not entry.bases
        if len(table.words[row]) > 3 and not len(table.calls.of(row)[0])
    ]


def lemmas(word: str) -> set[str]:
    english = lexicon("en")
    assert english is not None
    return {fold(word), *english.entry(fold(word)).bases}


def puzzles(folder: Path, name: str = "puzzles") -> list[Board]:
    return [
        Board(0, row["cards"], tuple(Placement(**p) for p in row["answer"]), row["clues"])
        for row in map(json.loads, outside_lines(folder, f"human-clues/{name}.jsonl"))
    ]


def with_people(folder: Path) -> Iterator[Row]:
    for name, target in (("puzzles", "4.7 or more"), ("duet-puzzles", "4.86 or more")):
        if boards := puzzles(folder, name):
            yield [f"points a board on people's clues, {name}", mean_points(boards, solve), target]
    if rows := [json.loads(line) for line in outside_lines(folder, "human-clues/connector.jsonl")]:
        given: dict[tuple[str, ...], set[str]] = defaultdict(set)
        found = 0
        for row in rows:
            given[tuple(sorted(row["pair"]))] |= lemmas(row["clue"])
            found += set(find_pair(row["words"], row["clue"]) or ()) == set(row["pair"])
        same = sum(bool(lemmas(suggest(pair)[0]) & clues) for pair, clues in given.items())
        agreed = f"{same / len(given):.0%} ({same} of {len(given)})"
        yield ["pairs whose best clue a person also gave", agreed, "50% or more"]
        yield ["finds the pair among 20 words", f"{found / len(rows):.0%}", ""]


def with_labelled_clues() -> Iterator[Row]:
    for name in ("en-keen", "en-unseen", *LANGS):
        lang, rows = name[:2], cases(name)
        scored = mean_points(boards_from(rows, lang), partial(solve, lang=lang))
        kind, target = ("witty", "4.8 or more") if lang == "en" else ("ordinary", "about 5.0")
        yield [f"{name}: points a board on {kind} clues", scored, target]
        yield ["  clues that it knows", share([knows(row[2], lang=lang) for row in rows]), ""]
        if name == "en-keen":
            names = [row for row in rows if row[2][0].isupper()]
            yield ["  names alone", mean_points(boards_from(names, lang), solve), ""]


def share(outcomes: list[bool]) -> str:
    return f"{statistics.mean(outcomes):.0%} ({sum(outcomes)} of {len(outcomes)})"


def of_the_coach(folder: Path) -> Iterator[Row]:
    """A clue that was found at once is never faulted, so these are taken as untried or failed."""
    rng = Random(1)

    def weak(clue: str, pair: list[str], lang: str) -> str | None:
        return faults(clue, pair, pair, lang, failed=True)[1]

    rows = map(json.loads, outside_lines(folder, "human-clues/connector.jsonl"))
    if worked := [(row["clue"], row["pair"], row["words"]) for row in rows if row.get("found")]:
        faulted = [
            any(faults(clue, pair, pair + [w for w in words if w not in pair][:14], "en"))
            for clue, pair, words in worked
        ]
        yield ["the coach faults people's clues that worked", share(faulted), "15% or less"]
        blamed = [bool(weak(clue, pair, "en")) for clue, pair, _ in worked]
        yield ["  told that they failed, sees one keyword only", share(blamed), ""]
    for lang in LANGS:
        said = [
            weak(clue, [keyword, partner], lang) == partner
            for tag, keyword, clue in cases("one-keyword")
            if tag == lang
            for partner in others([keyword, clue], 5, lang, rng)
        ]
        yield [f"{lang}: says so of a failed clue for one keyword", share(said), "80% or more"]
        blamed = [bool(weak(clue, pair, lang)) for *pair, clue in cases(lang)]
        yield ["  and of a failed clue that was written for both", share(blamed), ""]
    named = []
    for *pair, clue, rival in cases("rivals"):
        seen = [*pair, rival, *others([*pair, clue, rival], 13, "en", rng)]
        named.append(rival in faults(clue, pair, seen, "en")[0])
    yield ["the coach names a planted rival", share(named), "60% or more"]


def with_outsiders(folder: Path) -> Iterator[Row]:
    sets = None
    for model in outsider.MODELS:
        if (encode := outsider.encoder(model)) is None:
            continue
        sets = sets or (
            ("the bot's clues, built-in deck", written(deals(200)), "4.5 or more"),
            ("the bot's clues, unlabelled words", written(deals(200, 1, other_words())), ""),
            ("people's clues", puzzles(folder), ""),
        )
        guess = outsider.guesser(encode, [board for _, boards, _ in sets for board in boards])
        for name, boards, target in sets:
            if boards:
                yield [f"{model.split('/')[1]} on {name}", mean_points(boards, guess), target]


def cpu(jobs: Iterable[Callable[[], object]]) -> str:
    times = []
    for job in jobs:
        start = time.process_time()
        job()
        times.append(1000 * (time.process_time() - start))
    return f"{statistics.mean(times):.0f} ms, at worst {max(times):.0f}"


def sixteen(board: Board) -> list[str]:
    return [word for card in board.lying for word in card]


def costs(lang: str) -> Iterator[Row]:
    write, guess = partial(write_clues, lang=lang), partial(solve, lang=lang)
    boards = deals(20, lang=lang)
    write(boards[0].lying)
    yield [f"{lang}: CPU to write a board", cpu(partial(write, b.lying) for b in boards), "200 ms"]
    arranging = (partial(arrange, sixteen(board), lang=lang) for board in boards)
    yield ["  to arrange and write one", cpu(arranging), "300 ms"]
    target = "20 ms"
    for decoys in (1, 6):
        asked = [(b, write(b.lying)) for b in deals(15, decoys, lang=lang)]
        name = f"  to solve with {decoys} decoy{'s' * (decoys > 1)}"
        yield [name, cpu(partial(guess, b.cards, clues) for b, clues in asked), target]
        blind = [(b.cards, clues, b.mark(guess(b.cards, clues[::-1]))) for b, clues in asked]
        yield ["    and a second attempt", cpu(partial(guess, *again) for again in blind), target]
    idle = (
        f"from fourleaf import decks, referee; L = {lang!r};"
        "b = decks.deal(decks.builtin(L), 3, 6)[0]"
    )
    busy = (
        f"{idle}; from fourleaf.bots import *; clues = write_clues(b.lying, lang=L);"
        "solve(b.cards, clues, b.mark(solve(b.cards, clues[::-1], lang=L)), lang=L)"
    )
    memory = peak_megabytes(busy) - peak_megabytes(idle)
    most, largest = ("120 MB", "") if lang == "en" else ("60 MB", "8 MB")
    yield ["  extra memory at its peak, with numpy and the lexicon", f"{memory:.0f} MB", most]
    size = (ROOT / "src/fourleaf/lexicon/data" / FILE.format(lang)).stat().st_size
    yield ["  the table", f"{len(meanings(lang).words)} words, {size / 1e6:.1f} MB", largest]


def main() -> None:
    flags = parser("bench.bots", __doc__)
    flags.add_argument(
        "--clues", nargs="?", const="en", choices=LANGS, help="only print a sample of clues"
    )
    asked = flags.parse_args()
    if asked.clues:
        for board in deals(14, lang=asked.clues):
            cards, clues = arrange(sixteen(board), lang=asked.clues)
            sides = zip(pairs(cards), clues, strict=True)
            print(*(f"{first} + {second}: {clue}" for (first, second), clue in sides), sep=";  ")
        return
    rows = [row for lang in LANGS for row in costs(lang)]
    rows += [*with_people(asked.data), *with_labelled_clues(), *of_the_coach(asked.data)]
    print_table([["", "measured", "target"], *rows, *with_outsiders(asked.data)])


if __name__ == "__main__":
    main()
