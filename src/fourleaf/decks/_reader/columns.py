"""What a table's columns hold, and which of them hold its keywords."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache, cached_property

from fourleaf.decks._builtin import builtin
from fourleaf.decks._reader import names
from fourleaf.decks._reader.cells import MAX_LETTERS, Cell, Row, share
from fourleaf.decks._reader.keywords import is_bulleted
from fourleaf.decks._reader.names import Rank, rank
from fourleaf.languages import LANGUAGES

_SHAPES = {
    "stamp": re.compile(  # a time or an address
        r"\d{1,4}[-/.年] ?\d{1,2}[-/.月] ?\d{1,4}(?!\d).*|(.*[ T])?\d{1,2}:\d\d(:\d\d)?([ .Z+].*)?"
        r"|\d{1,2}\.?[ -]\w{3,9}\.?[ -]\d{4}|\w{3,9}\.? \d{1,2}, \d{4}"
        r"|.*\S@[\w-]+\.\w.*|(https?://|www\.)\S+|\S+\.(png|jpe?g|gif|svg|webp|mp3|wav|ogg)"
    ),
    "figure": re.compile(  # a number, a bullet, an id or a tick
        r"[\d.,:/()#%•◦▪●*+€$£ –-]+|[\d.]+e[-+]\d+|[a-z][.)]|\w{1,8}[-_#]?\d[\d_-]*|#[\da-f]{6}"
        r"|(?=.*\d.*\d)[\w-]{8,}|true|false|yes|no|[ynx✓✔✗✘☐☑✅❌]|oui|non|sí|ja|nein|wahr|falsch",
        re.I,
    ),
    "gloss": re.compile(  # a sound, a part of speech, or an article on its own
        r"\[.*\].*|/.+/|\(.*\)|(n|v[it]?|a|adj|adv|prep)\..*|noun|verb|adj(ective)?|adverb|[mfnv]\.?"
        r"|[a-z]{1,6}\. ?[^ -ɏ].*|der|die|das|l[aeo]s?|l['’]|el|une?",
        re.I,
    ),
}


def kind_of(cell: Cell) -> str:
    """One of the shapes above, or else "word" or "sentence"."""
    shapes = (kind for kind, shape in _SHAPES.items() if shape.fullmatch(cell.text[:120]))
    short = len(cell.text) <= MAX_LETTERS + 4
    return "stamp" if cell.odd else next(shapes, "word" if short or listed_in(cell) else "sentence")


def listed_in(cell: Cell, surely: bool = False) -> list[str]:
    """The keywords of a cell that holds several, as an answer to a form may."""
    between = "\n" if "\n" in cell.text else r"[,;、，](?!\d{3}\b)"
    parts = [kept for part in re.split(between, cell.text) if (kept := part.strip(" ,;"))]
    short = share(len(part) <= MAX_LETTERS and part.count(" ") < 2 for part in parts)
    return parts if len(parts) > 1 and (surely or short > 0.6) else []


@cache
def _deck_words() -> dict[str, frozenset[str]]:
    return {tag: frozenset(word.lower() for word in builtin(tag)) for tag in LANGUAGES}


class Column:
    """A column's cells, judged by the first 200."""

    def __init__(self, cells: list[Cell]) -> None:
        self.size, self.cells = len(cells), cells[:200]
        self._texts = [cell.text for cell in self.cells]
        self.variety = len(set(self._texts)) / (len(self._texts) or 1)

    @cached_property
    def _kinds(self) -> Counter[str]:
        return Counter(map(kind_of, self.cells))

    def share(self, *kinds: str) -> float:
        return sum(self._kinds[kind] for kind in kinds) / (len(self.cells) or 1)

    @property
    def phrases(self) -> float:
        return share(text.count(" ") > 1 or names.has_small_word(text) for text in self._texts)

    @property
    def is_worded(self) -> bool:
        return self.share("word") >= 0.5

    @cached_property
    def holds_lists(self) -> bool:
        """Whether a few cells hold many words each, unlike a long run of words and synonyms."""
        mean = sum(len(listed_in(cell)) for cell in self.cells) / (len(self.cells) or 1)
        return mean >= min(3.5, max(2, self.size / 2)) and self.share("gloss") < 0.5

    @cached_property
    def script(self) -> str:
        """Such as LATIN: that of most cells' last letters."""
        letters = (c for text in self._texts for c in re.findall(r"[^\W\d_]", text[-20:])[-1:])
        found = [unicodedata.name(letter, "").partition(" ")[0] for letter in letters]
        found = [re.sub("(HIRA|KATA).*", "CJK", script) for script in found]
        return max(sorted(set(found)), key=found.count, default="")

    @cached_property
    def language(self) -> str:
        """That of the one built-in deck which has many of its words, if there is one."""
        words = [text.rpartition(" ")[2].lower() for text in self._texts]
        hits = {tag: sum(word in deck for word in words) for tag, deck in _deck_words().items()}
        second, best = sorted(hits, key=lambda tag: hits[tag])[-2:]
        return best if hits[best] >= max(3, len(words) / 5, 2 * hits[second] + 1) else ""

    def split(self, cell: Cell, is_answer: bool) -> list[str]:
        """The keywords in one of its cells, if that is a list and not a phrase with a comma."""
        may_be = is_answer or self.holds_lists or len(cell.text) > MAX_LETTERS
        return listed_in(cell, self.holds_lists) if may_be else []

    def explains(self, words: "Column") -> bool:
        """Whether this column gives the sound, the meaning or the translation of another."""
        pairs = ((self.script, words.script), (self.language, words.language))
        foreign = self.is_worded and any(a and b and a != b for a, b in pairs)
        prose = self.phrases >= 0.8 and words.phrases <= 0.3
        return self.size > 2 and (foreign or prose or self.share("gloss", "sentence") >= 0.6)


def columns_of(rows: list[Row]) -> dict[int, Column]:
    cells: dict[int, list[Cell]] = defaultdict(list)
    for cell in (cell for row in rows for cell in row):
        cells[cell.column].append(cell)
    return {at: Column(cells[at]) for at in sorted(cells)}


def is_form(columns: dict[int, Column]) -> bool:
    """Whether a column says when each answer came, or from whom."""
    return any(column.share("stamp") > 0.8 for column in columns.values())


def prefer(among: list[int], test: Callable[[int], object]) -> list[int]:
    """Those that pass the test, or all if none does."""
    return [at for at in among if test(at)] or among


def likely(headings: dict[int, str], columns: dict[int, Column]) -> list[int]:
    """The columns that are as likely as each other to hold the keywords. They may be empty."""
    ranks = {at: rank(headings.get(at, "")) for at in sorted({*headings, *columns})}
    named = [at for at in ranks if ranks[at] >= Rank.ABOUT_WORDS]
    if not columns or (named and columns.keys().isdisjoint(named)):
        return named
    # People do answer "Your word" with a sentence, and R2D2 is a keyword under that heading.
    found = prefer(list(columns), lambda at: at in named or columns[at].is_worded)
    # In a program's records, "name" is the thing's own.
    ranks |= {at: Rank.UNKNOWN for at in headings if headings[at] == "name"}
    found = prefer(found, lambda at: ranks[at] > Rank.PERSON)
    fullest = max(columns[at].size for at in found)
    variety = max(columns[at].variety for at in found if columns[at].size == fullest)

    def is_label(column: Column) -> bool:
        """Whether it names each row's topic: over and over, or only where a new one starts."""
        span = column.cells[-1].line - column.cells[0].line + 1
        sparse = column.size <= fullest / 2 and (span > column.size or column.size == 1)
        repeats = column.size >= 4 and column.variety <= 0.7 * variety
        return sparse or repeats or share(names.CATEGORY(c.text) for c in column.cells) > 0.6

    found = prefer(found, lambda at: at in named or not is_label(columns[at]))
    # A form may ask for a "Word" and then for "Another word".
    best = max(ranks[at] for at in found)
    enough = min(best, Rank.ABOUT_WORDS) if is_form(columns) else best
    found = [at for at in found if ranks[at] >= enough]
    # Numbers are keywords if there is nothing better, but a form's times and addresses never are.
    return found if columns[found[0]].share("stamp") <= 0.8 else []


def chosen(found: list[int], headings: dict[int, str], columns: dict[int, Column]) -> list[int]:
    """The first of the likely columns, or all of them if they are plainly a grid of keywords."""
    if len(found) < 2 or found[0] not in columns:
        return found
    first, second = columns[found[0]], columns[found[1]]
    titles = {at: headings.get(at, "") for at in found}
    stems = {at: title.casefold().rstrip(" 0123456789") for at, title in titles.items()}
    alike = [at for at in found if stems[at] == stems[found[0]] != ""]  # "Word 1", "Word 2"
    if len(alike) > 1 or any(map(names.ABOUT_A_LANGUAGE, titles.values())):
        return alike or found[:1]
    if len(found) == 2 and second.holds_lists and second.script == first.script:
        return found[1:]
    asked_for = all(rank(t) >= Rank.ABOUT_WORDS or names.CATEGORY(t) for t in titles.values())
    others = found if asked_for or len(found) > 3 else columns
    explained = sum(columns[at].explains(first) for at in others if at > found[0])
    grid = asked_for or len(found) > 2 or all(map(is_bulleted, second.cells))
    grid = grid or first.language == second.language != ""
    return found if grid and explained < max(1, len(found) - 2) else found[:1]
