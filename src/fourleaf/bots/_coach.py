"""What a bot makes of somebody's clues, once the answer is out. In doubt, it says nothing."""

from collections.abc import Sequence

import msgspec

from fourleaf.bots import _arguments
from fourleaf.bots._ties import ties
from fourleaf.bots._vocabulary import knows
from fourleaf.bots._writer import write_clues
from fourleaf.lexicon.spelling import fold
from fourleaf.rules import Attempt, Layout, pairs, turned

FAINT = -0.5  # a tie below this is well under an unrelated word's
PULL = 5.5  # a rival's tie is at least this,
CLOSE = 1.0  # and no further than this below the weaker keyword's
GOOD = 4.5  # the coach offers a clue only if it is tied this firmly to both keywords


class Note(msgspec.Struct):
    clue: str
    pair: tuple[str, str]
    rivals: tuple[str, ...]  # the writer's other words that the clue pulls toward strongly
    weak: str | None  # the keyword that it barely touches
    suggestion: str  # empty if the coach has no good clue
    known: bool  # whether the coach understands the clue
    got: bool | None  # whether the team laid this pair by the clue; None if it wasn't told


def coach(
    cards: Sequence[Sequence[str]],
    clues: Sequence[str],
    answer: Layout,
    attempts: Sequence[Attempt] = (),
    *,
    lang: str = "en",
) -> list[Note]:
    """A note for each side. A clue that the team got is never faulted, nor an unknown one."""
    lang = _arguments.language(lang)
    lying = [turned(cards[placement.card], placement.turn) for placement in answer]
    # A writer sees no decoy, and so can't be blamed for one.
    seen = [word for card in lying for word in card]
    sides = zip(clues, pairs(lying), write_clues(lying, lang=lang), strict=True)
    notes = []
    for side, (clue, pair, own_clue) in enumerate(sides):
        laid = [_laid(cards, attempt, side) for attempt in attempts]
        got = set(pair) in laid if attempts else None
        rivals, weak = ((), None) if got else faults(clue, pair, seen, lang)
        suggestion = own_clue if _is_worth_offering(own_clue, clue, pair, seen, lang) else ""
        notes.append(Note(clue, pair, rivals, weak, suggestion, knows(clue, lang=lang), got))
    return notes


def faults(
    clue: str, pair: Sequence[str], seen: Sequence[str], lang: str
) -> tuple[tuple[str, ...], str | None]:
    """The clue's rivals among the words that its writer saw, and the keyword that it misses."""
    known = [word for word in pair if knows(word, lang=lang)]
    if not known or not knows(clue, lang=lang):
        return (), None
    tie = dict(zip(seen, ties(seen, [clue], lang=lang)[:, 0].tolist(), strict=True))
    weaker = min(known, key=tie.__getitem__)
    strong = max(PULL, tie[weaker] - CLOSE)
    rivals = [word for word in tie if word not in pair and tie[word] >= strong]
    rivals.sort(key=lambda word: -tie[word])
    # If it seems to miss both keywords, it is more likely the coach that has missed a joke.
    is_one_sided = tie[weaker] < FAINT and max(tie[word] for word in pair) >= PULL
    return tuple(rivals[:2]), weaker if is_one_sided else None


def _laid(cards: Sequence[Sequence[str]], attempt: Attempt, side: int) -> set[str]:
    """The words that an attempt put beside a clue, either way round."""
    beside = (attempt.layout[side], attempt.layout[(side + 1) % 4])
    return {turned(cards[placed.card], placed.turn)[side] for placed in beside if placed}


def _is_worth_offering(
    own_clue: str, clue: str, pair: Sequence[str], seen: Sequence[str], lang: str
) -> bool:
    """Agreeing with the writer always is."""
    if fold(own_clue) == fold(clue):
        return True
    is_firm = ties(pair, [own_clue], lang=lang).min() >= GOOD
    return bool(is_firm) and not faults(own_clue, pair, seen, lang)[0]
