"""Lays out a lexicon's rows. Words keep their accents until here."""

from collections import defaultdict
from collections.abc import Iterable

from fourleaf.lexicon.spelling import fold
from fourleaf.lexicon.words import Entry
from tools.lexicon import foreign, lists
from tools.lexicon.analysis import Analysis, Links, Rows

_SUGGESTED = 25  # a commoner word may be offered for a typo, so its accents are kept


def row_keys(words: Analysis, listed: Iterable[str]) -> dict[str, str]:
    """Each word's row: folded, unless that would confuse it with a different word."""
    twins: Links = defaultdict(set)
    for word in listed:
        twins[fold(word)].add(word)
    keys: dict[str, str] = {}
    for bare, group in twins.items():
        senses = set(map(words.lemmas_of, group))
        keys |= {word: word if len(senses) > 1 else bare for word in group}
    return keys


def rows(
    lang: str,
    words: Analysis,
    standings: dict[str, str],
    keys: dict[str, str],
    links: dict[str, Links],
) -> Rows:
    """`links` is by the name of the cell in Entry."""
    names = lists.names_and_sounds()
    members: Links = defaultdict(set)
    twins: Links = defaultdict(set)
    for word, key in keys.items():
        members[key].add(word)
        twins[fold(word)].add(key)

    def linked(table: Links, key: str) -> frozenset[str]:
        others = (other for word in members.get(key, ()) for other in table.get(word, ()))
        kept = (other for other in others if other in keys or not words.links_need_rows)
        return frozenset(keys.get(other, other) for other in kept) - {key}

    def homes(key: str, word: str, standing: str) -> frozenset[str]:
        if key in names:
            return frozenset()
        if standing != "d":
            return foreign.homes(key, lang, standing, words.frequency(word))
        # A dictionary's word keeps its accents: German BÜTT is not English BUTT.
        standing = foreign.OBSCURE if words.is_obscure(word) else standing
        return foreign.homes(word, lang, standing, words.frequency(word))

    for key in members.keys() | twins.keys():
        group = members.get(key) or twins[key]
        word = max(sorted(group), key=words.frequency)
        written = twins.get(key, set())
        if len(written) == 1:
            is_suggested = words.frequency(word) >= _SUGGESTED
            written = {words.written(word)} - {key} if is_suggested else set()
        standing = min(standings[member] for member in group)
        entry = Entry(
            standing=standing,
            frequency=words.frequency(word),
            foreign=homes(key, word, standing),
            written=frozenset(written),
            **{cell: linked(table, key) for cell, table in links.items()},
        )
        yield [key, *entry.cells()]
