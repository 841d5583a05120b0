"""Advice to a writer: what became of each clue, and for one that failed, why it may have."""

from collections.abc import Sequence

from fourleaf.advice import Advice, Outcome
from fourleaf.bots import _arguments
from fourleaf.bots._reading import guessed_ties
from fourleaf.bots._ties import ties
from fourleaf.bots._vocabulary import knows
from fourleaf.bots._writer import write_clues
from fourleaf.lexicon.spelling import fold
from fourleaf.rules import Attempt, Layout, pairs, turned

FAINT = 1.3  # a clue that failed misses a keyword if its tie is below this
NONE = 0.0  # the same for a clue that nobody has tried, which gets the benefit of the doubt
FIRM = 3.0  # a clue fits a keyword if its tie is at least this
PULL = 5.5  # a rival's tie is at least this,
CLOSE = 1.0  # and no further than this below the weaker keyword's
GOOD = 4.5  # the coach offers a clue only if it is tied this firmly to both keywords


def coach(
    cards: Sequence[Sequence[str]],
    clues: Sequence[str],
    answer: Layout,
    attempts: Sequence[Attempt] = (),
    *,
    lang: str = "en",
) -> list[Advice]:
    """A note for each side."""
    lang = _arguments.language(lang)
    lying = [turned(cards[placement.card], placement.turn) for placement in answer]
    # A writer sees no decoy, and so can't be blamed for one.
    seen = [word for card in lying for word in card]
    sides = zip(clues, pairs(lying), write_clues(lying, lang=lang), strict=True)
    notes = []
    for side, (clue, pair, own_clue) in enumerate(sides):
        outcome, instead = _what_happened(pair, [_laid(cards, tried, side) for tried in attempts])
        worked, failed = outcome == "first", outcome in ("second", "missed")
        rivals, weak = ((), None) if worked else faults(clue, pair, seen, lang, failed=failed)
        offered = not worked and _is_worth_offering(own_clue, clue, pair, seen, lang)
        notes.append(
            Advice(
                clue=clue,
                pair=pair,
                outcome=outcome,
                instead=instead,
                rivals=rivals,
                weak=weak,
                suggestion=own_clue if offered else "",
                known=knows(clue, lang=lang),
                got=outcome != "missed" if outcome else None,
            )
        )
    return notes


def _laid(cards: Sequence[Sequence[str]], attempt: Attempt, side: int) -> list[str]:
    """The words that an attempt put beside a clue."""
    beside = (attempt.layout[side], attempt.layout[(side + 1) % 4])
    return [turned(cards[placed.card], placed.turn)[side] for placed in beside if placed]


def _what_happened(
    pair: Sequence[str], laid: Sequence[Sequence[str]]
) -> tuple[Outcome | None, tuple[str, ...]]:
    """When the pair was laid, either way round, and the wrong words that were tried before."""
    wrong: dict[str, None] = {}
    for number, words in enumerate(laid):
        if set(words) == set(pair):
            return "second" if number else "first", tuple(wrong)
        wrong |= dict.fromkeys(word for word in words if word not in pair)
    return "missed" if laid else None, tuple(wrong)


def faults(
    clue: str, pair: Sequence[str], seen: Sequence[str], lang: str, *, failed: bool = False
) -> tuple[tuple[str, ...], str | None]:
    """The clue's rivals among the words that its writer saw, and the keyword that it misses."""
    known = [word for word in pair if knows(word, lang=lang)]
    if not known or not knows(clue, lang=lang):
        return (), None
    pull = dict(zip(seen, ties(seen, [clue], lang=lang)[:, 0].tolist(), strict=True))
    strong = max(PULL, min(pull[word] for word in known) - CLOSE)
    rivals = [word for word in pull if word not in pair and pull[word] >= strong]
    rivals.sort(key=lambda word: -pull[word])
    # A far-fetched link is enough to clear a clue. And if it seems to miss both keywords, it is
    # more likely the coach that has missed a joke.
    tied = guessed_ties(known, [clue], lang)[:, 0]
    is_one_sided = tied.max() >= FIRM and tied.min() < (FAINT if failed else NONE)
    return tuple(rivals[:2]), known[tied.argmin()] if is_one_sided else None


def _is_worth_offering(
    own_clue: str, clue: str, pair: Sequence[str], seen: Sequence[str], lang: str
) -> bool:
    """Whether the bot's clue is another word than the writer's, is firm, and has no rival."""
    if fold(own_clue) == fold(clue):
        return False
    is_firm = ties(pair, [own_clue], lang=lang).min() >= GOOD
    return bool(is_firm) and not faults(own_clue, pair, seen, lang)[0]
