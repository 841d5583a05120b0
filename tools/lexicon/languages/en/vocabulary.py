"""Which English words exist, and who vouches for each."""

import re
from collections import defaultdict
from functools import cache

from fourleaf.lexicon.spelling import fold, outline, slips
from tools.lexicon import lists
from tools.lexicon.readers.frequencies import frequencies
from tools.sources import debian
from tools.wordnet import wordnet

LARGEST_LIST = 70  # SCOWL's larger lists are full of words that are really typos or foreign
RAREST_IN_USE = 17
TYPO_GAP = 15  # a word 30 times rarer than a neighbour, and in no dictionary, is a typo of it


@cache
def scowl(names: bool) -> dict[str, int]:
    """The smallest list that each word is in: 10 for the commonest, 95 for the most obscure."""
    sizes: dict[str, int] = defaultdict(lambda: 99)
    for path in debian("/usr/share/dict/scowl", "scowl").iterdir():
        if names != bool(re.search("words|contractions", path.name)):
            for word in path.read_text("utf-8").split():
                if not word.endswith("'s"):
                    sizes[fold(word)] = min(sizes[fold(word)], int(path.suffix[1:]))
    return dict(sizes)


@cache
def standings() -> dict[str, str]:
    """See Entry.standing."""
    net, frequency = wordnet(), frequencies("en")
    found = {word: "n" for word, size in scowl(True).items() if size <= LARGEST_LIST}
    found |= dict.fromkeys(lists.names_and_sounds(), "n")
    for synset in net.synsets.values():
        for written in synset.words:
            # A phrase of three words is not a compound, however it is joined up.
            if written.count("_") < 2 and found.get(fold(written)) != "d":
                found[fold(written)] = "d" if written.islower() else "n"
    found |= {word: "d" for word, size in scowl(False).items() if size <= LARGEST_LIST}
    for word, zipf in frequency.items():
        in_use = zipf >= RAREST_IN_USE and word.isascii() and word.isalpha()
        if in_use and word not in found and not _is_typo(word, found):
            found[word] = "u"
    return {w: s + "r" * net.is_rude(w) for w, s in found.items() if w}


def _is_typo(word: str, listed: dict[str, str]) -> bool:
    frequency = frequencies("en")
    if len(word) < 5 or frequency[word] >= 32 or word in scowl(True):
        return False
    bar = frequency[word] + TYPO_GAP - 3 * (len(word) > 7)
    near = [n for n in slips(word) if listed.get(n) in ("d", "n") and frequency.get(n, 0) >= bar]
    # A short word that sounds unlike its neighbour is more likely a name.
    return any(
        len(word) > 7 or outline(n) == outline(word) or sorted(n) == sorted(word) for n in near
    )
