"""What Fourleaf has to be told about a language, beside its messages and its decks."""

from typing import NamedTuple


class Affixes(NamedTuple):
    """What a language can add to any word, even one that no dictionary has."""

    inflections: tuple[str, ...] = ()
    plurals: tuple[tuple[str, str], ...] = ()  # a pattern and its replacement; the first that fits
    suffixes: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()  # word endings that give way to a suffix with a vowel first
    respelled: tuple[tuple[str, str], ...] = ()  # a stem's end before a suffix, and by itself
    elided: tuple[str, ...] = ()  # little words that an apostrophe joins on: l'eau
    umlauts: bool = False  # ä may be typed ae
    links: tuple[str, ...] = ()  # what may stand inside a compound, if anyone may coin one
    # The rest are so regular that they count even on a word that a dictionary lists by itself.
    diminutives: tuple[str, ...] = ()  # nearly always just "a little one": ojito
    loose_diminutives: tuple[str, ...] = ()  # as often the name of another thing: bombilla
    plain_prefixes: tuple[str, ...] = ()  # leave the meaning of what follows alone: antivol
    umlauting: tuple[str, ...] = ()  # suffixes that may give the stem an umlaut: bärtig
    pet_endings: tuple[str, ...] = ()  # make a playful form of a word: doggo


class Language(NamedTuple):
    affixes: Affixes = Affixes()
    articles: tuple[str, ...] = ()  # what a vocabulary list puts before a word: the, to
    has_lexicon: bool = False  # without one, the referee makes only the simplest checks
    has_bots: bool = False
