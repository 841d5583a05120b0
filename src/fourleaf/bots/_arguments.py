"""Checks on what callers hand to the bots."""

from collections.abc import Sequence

from fourleaf.languages import WITH_BOTS
from fourleaf.languages.letters import base_language
from fourleaf.rules import Attempt, Refusal


def language(lang: str) -> str:
    """The tag of a language that the bots play in. As for the referee, "fr-CA" is French."""
    if not isinstance(lang, str):
        raise ValueError("lang must be a string")
    if (tag := base_language(lang)) not in WITH_BOTS:
        raise Refusal("no_such_language", names=", ".join(WITH_BOTS))
    return tag


def words(given: Sequence[str], name: str, count: int | None = None) -> list[str]:
    if isinstance(given, str) or not all(isinstance(word, str) for word in given):
        raise ValueError(f"{name} must be a sequence of strings")
    if count is not None and len(given) != count:
        raise ValueError(f"{name} must have {count} words, not {len(given)}")
    return list(given)


def keywords(cards: Sequence[Sequence[str]], least: int, most: int) -> list[str]:
    """Every card's words in one list, numbered 4 * card + edge."""
    if not least <= len(cards) <= most:
        if least == most:
            raise ValueError(f"a writer has {least} cards, not {len(cards)}")
        raise Refusal("card_count", least=least, most=most, have=len(cards))
    return [word for card in cards for word in words(card, "a card", 4)]


def check_attempt(first: Attempt, cards: int) -> None:
    if len(first.layout) != 4 or len(first.right) != 4:
        raise Refusal("impossible_attempt")
    for placement in filter(None, first.layout):
        if not 0 <= placement.card < cards:
            raise Refusal("no_such_card")
        if not 0 <= placement.turn < 4:
            raise Refusal("bad_placement")
    if len({placement.card for placement in first.kept if placement}) != sum(first.right):
        raise Refusal("impossible_attempt")
