"""The parts of listed compounds. EISBÄR has EIS in it, but KARTON has no TON."""

import re
from collections.abc import Iterator

from fourleaf.lexicon.compounds import ENDINGS, SHORT_PIECES, heads
from fourleaf.lexicon.spelling import accented, fold
from tools.lexicon import lists
from tools.lexicon.analysis import Links
from tools.lexicon.from_hunspell.evidence import Evidence
from tools.lexicon.from_hunspell.vocabulary import Vocabulary


class Compounds:
    def __init__(self, words: Vocabulary, evidence: Evidence) -> None:
        self._words, self._evidence = words, evidence
        grammar, self._links = words.grammar, words.affixes.links
        suffixes = {*grammar.plain_suffixes.split(), *grammar.suffixes.split()}
        self._suffixes = ENDINGS if self._links else suffixes
        self._prefixes = set(grammar.prefixes.split())
        self._learned = set(grammar.learned_prefixes.split())
        self._parts: Links = {
            word: set(rest) for word, *rest in lists.groups(words.lang, "compounds.txt")
        }
        self.listed = frozenset(self._parts)

    def parts(self, word: str) -> set[str]:
        """Its pieces, and theirs."""
        if word not in self._parts:
            self._parts[word] = set()
            pieces = self._pieces(word)
            found = pieces.union(*(self.parts(piece) for piece in pieces if len(piece) < len(word)))
            self._parts[word] = {p for p in found if not self._evidence.only_looks_alike(word, p)}
        return self._parts[word]

    def _pieces(self, word: str) -> set[str]:
        if written := self._words.hyphenated.get(word):
            pieces = map(accented, re.split("[-'’]", written))
            return {lemma for piece in pieces if len(piece) > 2 for lemma in self._lemmas(piece)}
        fit, found = max(self._splits(word), key=lambda split: split[0], default=(0, set()))
        return found if fit > 0 else set()

    def _lemmas(self, piece: str) -> list[str]:
        words = self._words
        if len(piece) < 3 and not (self._links and piece in SHORT_PIECES):
            return []
        own = [piece] if piece in words.lemmas else []
        # SONNEN is a verb, but in a compound it is the sun.
        if piece not in words.nominal or (self._links and piece.endswith(("er", "en"))):
            own = sorted(words.forms_of.get(piece, ())) + own
        found = own or sorted(words.tenses_of.get(piece, ()))
        return [w for w in found if words.frequency(w) >= (33 if len(piece) < 4 else 18)]

    def _splits(self, word: str) -> Iterator[tuple[float, set[str]]]:
        for cut in range(2, len(word) - 1):
            start, end = word[:cut], word[cut:]
            tails = [] if fold(end) in self._suffixes else self._lemmas(end)
            if not tails or (not self._links and end not in self._words.nominal):
                tails = [t for t in tails if t in self._words.forms_of.get(end, ())]
            if not tails:
                continue
            tail, tail_lemma = max((self._support(word, lemma), lemma) for lemma in tails)
            if not self._links:
                yield self._split_without_links(word, start, tail, tail_lemma)
                continue
            firsts = [lemma for head in heads(start, self._links) for lemma in self._lemmas(head)]
            if start in self._prefixes or not firsts:
                # HIMBEERE, and ABFLUG.
                if (len(end) > 4 and cut > 2) or (len(end) > 3 and start in self._prefixes):
                    yield min(tail - 0.45, 0.01), {tail_lemma}
                continue
            # A noun as it stands comes before a verb that would also fit: REIS, then REISEN.
            head, head_lemma = max(
                (self._support(word, lemma) + 0.1 * start.startswith(lemma), lemma)
                for lemma in firsts
            )
            short = (len(start) < 4) + (len(end) < 4)
            bar = 0.3 + 0.35 * short
            chancy_end = len(end) < 4 and tail < (0.4 if len(end) < 3 else 0.2)
            if chancy_end or max(head - 0.1, tail) < 0.2:
                continue
            bar += 0.3 * (self._words.standing[word] == "u" and len(word) < 9)
            # One piece alone can carry a split that is only chance: SPEZI + FISCH.
            bar += 0.3 * (min(head - 0.1, tail) < 0.1 and len(word) < 11)
            found = {head_lemma, tail_lemma}
            # KIRSCH is a word too, but the start of KIRSCHKERN is as much KIRSCHE.
            found |= {f for f in firsts if f == start + "e" and self._support(word, f) >= 0.2}
            yield max(head, tail) + head + tail - bar, found

    def _split_without_links(
        self, word: str, start: str, tail: float, last: str
    ) -> tuple[float, set[str]]:
        """Where few are coined, a compound is a verb and its object, or a prefix and a noun."""
        words = self._words
        if words.standing[word] != "d" or last not in words.nominal or word in words.verbs:
            return 0, set()
        if start in self._learned:
            return tail - 0.3, {last}
        nouns = [noun for noun in self._lemmas(start) if noun in words.nominal]
        verbs = words.tenses_of.get(start, ()) if len(start) > 3 and start[-1] in "ae" else ()
        common = (first for first in (*nouns, *verbs) if words.frequency(first) >= 33)
        head, first = max(((self._support(word, w), w) for w in common), default=(0, ""))
        # A verb and a long plural is hardly ever chance, however poor the word's vector.
        if verbs and first in verbs and len(last) > 3 and word.endswith(last + "s"):
            return max(tail, 0.01), {first, last}
        return min(head + 0.1 * bool(verbs), tail) - (0.3 if verbs else 0.42), {first, last}

    def _support(self, word: str, piece: str) -> float:
        """How much this piece has to do with the word's meaning. About 0.1 is chance."""
        cosine = self._evidence.likeness(word, piece)
        if self._evidence.shows_in(word, piece):
            return max(cosine or 0, 0.5)
        return 0.2 if cosine is None else cosine
