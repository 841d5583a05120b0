"""Takes apart a compound that no list has, in a language where anyone may coin one."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from fourleaf.lexicon.spelling import fold, with_umlauts
from fourleaf.lexicon.words import Lexicon

# German, as no other language here joins words freely.
SHORT_PIECES = frozenset({"ei", "öl", "ol", "oel"})
# These are words, but more often the end of one.
ENDINGS = frozenset(
    "bar chen dem den der des ein eine einen ende enden ern ers ert erte est gen haft heit ich "
    "ige igen innen ion ionen isch ist keit lein len ler lich ling los lose losen man men nen ner "
    "nis ren sam schaft sen ses sie ste sten ten ter tes tum und ung".split()
)
_PIECE_COST = 80  # more than any frequency, so the fewest pieces win, and then the commonest
_LONGEST = 48
_THINGS = range(33, 58)  # rarer words spell too much by chance, and commoner ones are grammar
_OFTEN_MEANT = 28


def heads(start: str, links: Sequence[str]) -> Iterator[str]:
    """The words that a compound's start may stand for: ARBEITS-, SCHUL-, SCHREIB-."""
    for link in links:
        if start.endswith(link):
            yield start.removesuffix(link)
    if len(start) > 2:
        yield from (start + "e", start + ("n" if start.endswith(("el", "er")) else "en"))
        if start.endswith("s"):
            yield start[:-1] + "e"


@lru_cache(maxsize=1024)
def pieces_of(words: Lexicon, word: str) -> tuple[str, ...]:
    """The rows of its pieces, or none if it is not well formed."""
    if not words.affixes.links or len(word) > _LONGEST or not word.isalpha():
        return ()

    @cache
    def best(rest: str) -> tuple[int, tuple[str, ...]] | None:
        reach = words.reach(rest)
        may_be_last = reach == len(rest) and rest != word and rest not in ENDINGS
        if may_be_last and (last := _piece(words, rest)):
            return last[0] - _PIECE_COST, (last[1],)
        splits = []
        for cut in _cuts(rest, reach, words.affixes.links):
            if (first := _head(words, rest[:cut], rest == word)) and (others := best(rest[cut:])):
                splits.append((first[0] - _PIECE_COST + others[0], (first[1], *others[1])))
        return max(splits, default=None)

    _, pieces = best(word) or (0, ())
    short = sum(len(piece) < 4 for piece in pieces)
    # Short words can spell almost anything, typos included.
    if short > 2 or (short and words.correction(fold(word))):
        return ()
    return pieces


def is_two_words_joined(words: Lexicon, word: str) -> bool:
    """Whether it is a compound that is more often written open: BRAINFREEZE."""
    if not words.affixes.joins_two_words or len(word) > _LONGEST:
        return False
    everyday, affixes = words.everyday(), words.affixes

    def is_a_thing(piece: str) -> bool:
        is_affix = piece in affixes.suffixes or piece in affixes.prefixes
        return piece in everyday and not is_affix and words.entry(piece).frequency in _THINGS

    def can_end(piece: str) -> bool:
        """Words that make compounds have made several before."""
        return not words.compound_parts.isdisjoint((piece, *words.entry(piece).bases))

    def overlaps(cut: int) -> bool:
        """Two words that share a letter are a blend, which is made up: CARDRAGON."""
        return word[cut] != "s" and is_a_thing(word[: cut + 1])

    cuts = (cut for cut in range(3, len(word) - 2) if can_end(word[cut:]) and not overlaps(cut))
    if len(word) < 7 or not any(is_a_thing(word[:cut]) and is_a_thing(word[cut:]) for cut in cuts):
        return False
    # A typo can spell two words as well, but it is seldom a typo of a rare one.
    meant = words.correction(word)
    return not meant or word == meant + "s" or words.entry(meant).frequency < _OFTEN_MEANT


def _cuts(text: str, reach: int, links: Sequence[str]) -> range:
    """Where a piece could end: within the letters that begin some word, or a link further on."""
    shortest = 2 if text[:2] in SHORT_PIECES else 3
    furthest = max(
        text.rfind(link, max(0, reach - len(link)), reach + len(link)) + len(link) for link in links
    )
    return range(shortest, min(max(reach, furthest) + 1, len(text) - 1))


def _head(words: Lexicon, start: str, is_first: bool) -> tuple[int, str] | None:
    # Everyday words are quick to find. Only the first piece may be a rarer word or a name.
    everyday = words.everyday()
    for spelling in (start, *with_umlauts(start)):
        for head in heads(spelling, words.affixes.links):
            # BÄREN is not among them, as its folded row is the rarer BAREN's.
            likely = head in everyday or (
                not head.isascii() and (head.endswith("n") or fold(head) in everyday)
            )
            if likely and (found := _piece(words, head)):
                return found
    return (_piece(words, start) or _piece(words, start.removesuffix("s"))) if is_first else None


def _piece(words: Lexicon, text: str) -> tuple[int, str] | None:
    if len(text) < 3 and text not in SHORT_PIECES:
        return None
    row = words.readings(text)[0]
    entry = words.entry(row)
    # How common a piece has to be, by who vouches for it.
    needed = {"d": 33 if len(text) < 4 else 15, "n": 40 if len(text) < 5 else 25, "u": 33}
    if entry.standing == "u" and len(text) < 5:
        return None
    return (entry.frequency, row) if entry.frequency >= needed.get(entry.standing, 99) else None
