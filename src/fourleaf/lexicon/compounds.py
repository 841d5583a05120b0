"""Compounds that have no row in the lexicon: their pieces, and whether people use them."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from fourleaf.lexicon.affixes import stems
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
    """The rows of its pieces, in a language that joins words freely. Empty if it is ill formed."""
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


@lru_cache(maxsize=1024)
def joined_words(words: Lexicon, word: str) -> tuple[str, ...]:
    """The words that it is made of, in any language, whether or not anybody says it."""
    if words.affixes.links or len(word) > _LONGEST:
        return pieces_of(words, word)
    everyday = words.everyday()
    splits = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
    return max(
        (split for split in splits if split[0] in everyday and split[1] in everyday),
        key=lambda split: min(words.entry(piece).frequency for piece in split),
        default=(),
    )


def singulars(words: Lexicon, word: str) -> set[str]:
    """What a compound is a form of. Its last piece inflects: KÄSEMÄUSE is from KÄSEMAUS."""
    if not (pieces := joined_words(words, word)):
        return set()
    start = fold(word).removesuffix(fold(pieces[-1]))
    return {start + fold(base) for base in words.entry(pieces[-1]).bases}


def is_in_use(words: Lexicon, word: str) -> bool:
    """Whether people write this compound or its singular, be it open, closed or hyphenated."""
    bases = singulars(words, word)
    forms = (word, *bases, *stems(word, words.affixes.inflections, dropped=()))
    return any(map(words.has_compound, forms)) or any(words.entry(b).standing for b in bases)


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
