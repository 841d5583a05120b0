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
from bench.measuring import ROOT, outside_lines, parser, peak_megabytes, print_table
from fourleaf import decks
from fourleaf.bots import solve, suggest, write_clues
from fourleaf.bots._daily import best_board
from fourleaf.bots._ties import ties
from fourleaf.lexicon.meanings import FILE, meanings
from fourleaf.lexicon.spelling import fold
from fourleaf.lexicon.words import lexicon
from fourleaf.rules import Board, Placement, Result

Row = list[str]


def points(board: Board, guess: outsider.Guesser) -> int:
    assert board.clues is not None
    first = board.mark(guess(board.cards, board.clues, None))
    second = None if all(first.right) else board.mark(guess(board.cards, board.clues, first))
    return Result(board, first, second).points


def mean_points(boards: Iterable[Board], guess: outsider.Guesser) -> str:
    scored = [points(board, guess) for board in boards]
    return f"{statistics.mean(scored):.2f} ± {statistics.stdev(scored) / len(scored) ** 0.5:.2f}"


def deals(count: int, decoys: int = 1, words: Iterable[str] = ()) -> list[Board]:
    rng, deck = Random(1), list(words) or decks.builtin()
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


def puzzles(folder: Path) -> list[Board]:
    return [
        Board(0, row["cards"], tuple(Placement(**p) for p in row["answer"]), row["clues"])
        for row in map(json.loads, outside_lines(folder, "human-clues/puzzles.jsonl"))
    ]


def with_people(folder: Path) -> Iterator[Row]:
    if boards := puzzles(folder):
        yield ["points a board on people's clues", mean_points(boards, solve), "4.2 or more"]
    if rows := [json.loads(line) for line in outside_lines(folder, "human-clues/connector.jsonl")]:
        given: dict[tuple[str, ...], set[str]] = defaultdict(set)
        found = 0
        for row in rows:
            given[tuple(sorted(row["pair"]))] |= lemmas(row["clue"])
            ranked = ties(row["words"], [row["clue"]])[:, 0].argsort()
            found += {row["words"][i] for i in ranked[-2:]} == set(row["pair"])
        same = sum(bool(lemmas(suggest(pair)[0]) & clues) for pair, clues in given.items())
        share = f"{same / len(given):.0%} ({same} of {len(given)})"
        yield ["pairs whose best clue a person also gave", share, "50% or more"]
        yield ["finds the pair among 20 words", f"{found / len(rows):.0%}", ""]


def with_outsiders(folder: Path) -> Iterator[Row]:
    sets = None
    for model in outsider.MODELS:
        if (encode := outsider.encoder(model)) is None:
            continue
        sets = sets or (
            ("the bot's clues, built-in deck", written(deals(200)), "4.5 or more"),
            ("the bot's clues, unlabelled words", written(deals(200, 1, other_words())), ""),
            ("daily boards", [best_board(decks.builtin(), Random(n)) for n in range(20)], ""),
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


def costs() -> Iterator[Row]:
    written(deals(1))
    yield ["CPU to write a board", cpu(partial(write_clues, b.lying) for b in deals(50)), "200 ms"]
    for decoys, target in ((1, "20 ms"), (6, "300 ms")):
        asked = [(b, write_clues(b.lying)) for b in deals(30, decoys)]
        name = f"CPU to solve with {decoys} decoy{'s' * (decoys > 1)}"
        yield [name, cpu(partial(solve, b.cards, clues) for b, clues in asked), target]
        blind = [(b.cards, clues, b.mark(solve(b.cards, clues[::-1]))) for b, clues in asked]
        yield ["  and a second attempt", cpu(partial(solve, *again) for again in blind), target]
    daily = (partial(best_board, decks.builtin(), Random(n)) for n in range(5))
    yield ["CPU to choose a daily board", cpu(daily), ""]
    idle = "from fourleaf import decks, referee; b = decks.deal(decks.builtin(), 3, 6)[0]"
    busy = (
        f"{idle}; from fourleaf.bots import *; clues = write_clues(b.lying);"
        "solve(b.cards, clues, b.mark(solve(b.cards, clues[::-1])))"
    )
    memory = peak_megabytes(busy) - peak_megabytes(idle)
    yield ["extra memory at its peak, with numpy and the lexicon", f"{memory:.0f} MB", "120 MB"]
    size = (ROOT / "src/fourleaf/lexicon/data" / FILE).stat().st_size
    yield ["the table", f"{len(meanings().words)} words, {size / 1e6:.1f} MB", "50000, 20 MB"]


def main() -> None:
    flags = parser("bench.bots", __doc__)
    flags.add_argument(
        "--clues", action="store_true", help="only print a sample of the bot's clues"
    )
    flags.add_argument("--daily", action="store_true", help="only print a sample of daily boards")
    asked = flags.parse_args()
    if asked.clues or asked.daily:
        daily = (best_board(decks.builtin(), Random(n)) for n in range(14))
        for board in daily if asked.daily else written(deals(14)):
            sides = zip(board.pairs, board.clues or (), strict=True)
            print(*(f"{first} + {second}: {clue}" for (first, second), clue in sides), sep=";  ")
        return
    rows = [*costs(), *with_people(asked.data), *with_outsiders(asked.data)]
    print_table([["", "measured", "target"], *rows])


if __name__ == "__main__":
    main()
