"""What a cell or a column holds, whatever its heading says."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property

from fourleaf.decks._reader.cells import MAX_LETTERS, Cell


class Kind(Enum):
    WORD = auto()
    TIME = auto()
    ADDRESS = auto()
    ID = auto()
    NUMBER = auto()
    TICK = auto()
    SENTENCE = auto()


_SHAPES = {
    Kind.TIME: re.compile(
        r"\d{1,4}[-/.年] ?\d{1,2}[-/.月] ?\d{1,4}(?!\d).*|(.*[ T])?\d{1,2}:\d\d(:\d\d)?([ .Z+].*)?"
        r"|\d{1,2}\.?[ -]\w{3,9}\.?[ -]\d{4}|\w{3,9}\.? \d{1,2}, \d{4}"
    ),
    Kind.ADDRESS: re.compile(
        r".*\S@[\w-]+\.\w.*|(https?://|www\.)\S+|\S+\.(png|jpe?g|gif|svg|webp|mp3|wav|ogg)", re.I
    ),
    Kind.NUMBER: re.compile(r"[\d.,:/()#%•*+€$£ -]+|[\d.]+e[-+]\d+", re.I),
    Kind.ID: re.compile(r"[A-Za-z]{1,8}[-_#]?\d[\d_-]*|(?=.*\d.*\d)[\w-]{8,}|#[\da-f]{6}", re.A),
    Kind.TICK: re.compile(
        "true|false|yes|no|y|n|x|oui|non|vrai|faux|sí|verdadero|falso|ja|nein|wahr|falsch|[✓✔✗✘☐☑✅❌]",
        re.I,
    ),
}
_LONGEST_SHAPE = 120
_SAMPLE = 200

# Nobody puts these on a card by themselves, so a line that has one is a phrase.
_SMALL_WORDS = frozenset(
    "a an the and or but of for to in on at by with from my your our his her their its it it's is "
    "are was were not no who what that this i i'm you we me he she they don't all so too "
    "le la les un une des du de et est pas je tu il elle on mon ma qui que au aux dans sur en à "
    "el los las una y es mi con por para del al lo se "
    "der das dem den ein eine und ist nicht ich mein meine mit von im zu auf wer "
    "di che non e o do da não um uma het een van niet och att ve bir bu "
    "и в не на с что я w z nie się και το η".split()
)
_FIRST_NAMES = frozenset(
    "adam alex ali alice amy ana andrea andreas andrew ann anna anne antonio ben bob camille carla "
    "carlos carmen carol charlie chloe chloé chris claire cy dan daniel dave david diego ed elena "
    "eli elizabeth ella emily emma eva eve felix fred george hannah hans helen hugo ian isabel "
    "james jan jane javier jean jen jens jo joe john jon jonas jorge josé juan jules julia julie "
    "jürgen kate katrin kevin kim klaus lars laura lea léa lena leo leon lisa liz louis luc luca "
    "lucas lucía lucy luis lukas manon marc marco maria maría marie marta martin mary matt max "
    "maya mia michael miguel mike nick nina noah oliver olivia omar pablo paul paula pedro peter "
    "petra pierre priya rachel raj robert sabine sam sara sarah simon sofia sofía sophie stefan "
    "steve sue susan thomas tim tom uwe zoe zoé mum mom dad".split()
)


def kind_of(cell: Cell) -> Kind:
    text = cell.text
    if cell.odd:
        return Kind.TIME
    if len(text) <= _LONGEST_SHAPE:
        for kind, shape in _SHAPES.items():
            if shape.fullmatch(text):
                return kind
    return Kind.WORD if len(text) <= MAX_LETTERS + 4 or listed_in(cell) else Kind.SENTENCE


def listed_in(cell: Cell) -> list[str]:
    """The keywords of a cell that holds several, as an answer to a form may."""
    parts = [
        stripped
        for part in cell.lines or re.split(r"[,;、，](?!\d{3}\b)", cell.text)
        if (stripped := part.strip(" ,;"))
    ]
    short = sum(len(part) <= MAX_LETTERS and part.count(" ") < 2 for part in parts)
    return parts if len(parts) > 1 and short > 0.7 * len(parts) else []


def has_small_word(text: str) -> bool:
    return not _SMALL_WORDS.isdisjoint(text.lower().replace("’", "'").split())


def style(cells: Sequence[Cell]) -> str:
    styles = Counter(
        "lower" if c.text.islower() else "upper" if c.text.isupper() else "mixed" for c in cells
    )
    return styles.most_common(1)[0][0] if styles else ""


class Column:
    """Judged on its first cells."""

    def __init__(self, cells: list[Cell]) -> None:
        self.size = len(cells)
        self._cells = cells[:_SAMPLE]
        self._texts = [cell.text for cell in self._cells]

    @cached_property
    def _kinds(self) -> Counter[Kind]:
        return Counter(map(kind_of, self._cells))

    def share(self, *kinds: Kind) -> float:
        return sum(self._kinds[kind] for kind in kinds) / (len(self._cells) or 1)

    @property
    def is_worded(self) -> bool:
        return self.share(Kind.WORD) >= 0.5 and not self._is_prose

    @property
    def _is_prose(self) -> bool:
        """Short definitions and reasons: some too long for a card, and most of them phrases."""
        phrases = sum(map(has_small_word, self._texts))
        return self.share(Kind.SENTENCE) >= 0.25 and phrases > len(self._texts) / 2

    @property
    def variety(self) -> float:
        return len(set(self._texts)) / (len(self._texts) or 1)

    @property
    def phrases(self) -> float:
        return sum(" " in text for text in self._texts) / (len(self._texts) or 1)

    @property
    def is_people(self) -> bool:
        firsts = [text.split(" ", 1)[0].lower() for text in self._texts]
        return sum(first in _FIRST_NAMES for first in firsts) >= max(2, 0.4 * len(firsts))

    @property
    def script(self) -> str:
        """Such as LATIN, if nearly all of it is in one."""
        names = (unicodedata.name(text[0], "").partition(" ")[0] for text in self._texts)
        found = Counter("CJK" if name in ("HIRAGANA", "KATAKANA") else name for name in names)
        return next((name for name, n in found.items() if n >= 0.8 * len(self._texts)), "")
