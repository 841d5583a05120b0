"""What a language's file has to say. Lists are strings of words with spaces between."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from fourleaf.lexicon.spelling import fold
from tools.lexicon.readers.dictionaries import Dictionary
from tools.lexicon.readers.hunspell import Hunspell, Word

if TYPE_CHECKING:
    from tools.lexicon.from_hunspell.vocabulary import Vocabulary

_Changes = tuple[tuple[str, str], ...]  # patterns, each with what replaces it


class Grammar:
    """A subclass gives what has no value here, and overrides only what its language needs."""

    hunspell: Hunspell
    dictionary: Dictionary  # to and from English
    vectors: str  # the name of a spaCy model

    # How one word is built on another. These only propose a link, and suffixes are folded.
    endings: str  # what a base word loses before a suffix
    plain_suffixes: str  # those that nearly always mean what they seem to
    suffixes: str
    prefixes: str
    verb_prefixes = ""  # the prefixes that are the usual way to make a verb: ENNEIGER
    learned_prefixes = ""  # those that make a compound with a noun: TÉLÉSIÈGE
    negation = ""  # the prefix that makes an opposite, and so is trusted even in a vast dictionary
    respellings: _Changes = ()  # these undo what a suffix does to a stem's spelling alone
    stem_changes: _Changes = ()  # these even out other changes, which need more evidence
    capitalises_nouns = False

    def headwords(self) -> Iterable[Word]:
        """From a second source, which knows better than Hunspell what is a word of its own."""
        return ()

    def tie_stray_forms(self, words: "Vocabulary") -> list[list[str]]:
        """Groups of a word, then forms of it that Hunspell lists apart. It may mark new verbs."""
        return []

    def is_rare_tense(self, form: str) -> bool:
        """Whether to keep this form of a common verb only if it has been seen in use."""
        return False

    def participle(self, verb: str) -> str | None:
        """A guess, which the vocabulary has to confirm."""
        return None

    def is_feminine(self, form: str, base: str) -> bool:
        return False

    def is_sure_plural(self, form: str, base: str) -> bool:
        """Whether it is the plural, even though it has an entry of its own."""
        return False

    def roots(self, word: str, suffixes: list[str], evened: bool) -> Iterator[str]:
        """The word without each suffix. Ñ is a letter, but other accents come and go."""
        bare = fold(word.replace("ñ", "0"))
        changes = self.respellings + self.stem_changes if evened else self.respellings
        for suffix in suffixes:
            if bare.endswith(suffix) and len(root := bare.removesuffix(suffix)) > 2:
                for old, new in changes:
                    root = re.sub(old, new, root)
                yield root
