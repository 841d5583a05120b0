"""Reads a word list as people really keep them. Whatever it has to guess at, it remarks on.

A file is read into packs (`formats`), each a `Table`. The packs and columns that were asked for, or
else the likely ones (`packs`, `columns`, `headings`), give the `keywords`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from fourleaf.decks._reader import formats, workbook
from fourleaf.decks._reader.cells import MAX_PACKS, MAX_WORDS, Pack, Remark
from fourleaf.decks._reader.headings import DOWNLOAD
from fourleaf.decks._reader.keywords import distinct
from fourleaf.decks._reader.packs import likely_packs
from fourleaf.decks._reader.table import Pick, Table, find_among, listing
from fourleaf.languages.by_letters import language_of_letters
from fourleaf.rules import Refusal

MAX_BYTES = 1024 * 1024


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    remarks: tuple[Remark, ...]


def read(
    data: bytes,
    *,
    columns: Sequence[str | int] = (),
    packs: Sequence[str | int] = (),
    header: bool | None = None,
    lang: str | None = None,
    encoding: str | None = None,
) -> WordList:
    """The words in a file. Raises Refusal if it can't be read.

    `columns` and `packs` are names, or numbers from 1. `header` says whether the first row is
    headings, and `lang` which spellings are one word. `encoding` is a name that Python knows.
    Whichever is left out is guessed.
    """
    file = File(data, header, encoding)
    if packs:
        file.choose_packs(packs)
    if columns and file.tables:
        file.choose_columns(columns)
    found = file.read(lang)
    if not found.words:
        refuse_a_bad_guess(found.remarks)
    return found


def refuse_a_bad_guess(remarks: Iterable[Remark]) -> None:
    """Refuses an empty word column, or packs that are too long together.

    A preview only remarks on these, so that the host can pick another column or pack.
    """
    for remark in remarks:
        if remark.code == "empty_column":
            raise Refusal("empty_column", name=remark.details["name"], all=remark.details["all"])
        if remark.code == "too_many":
            raise Refusal("too_many_words", limit=MAX_WORDS, all=remark.details["all"])


def write(words: Iterable[str]) -> bytes:
    """A text file, one word a line, that `read` gives back exactly."""
    lines = (w if w.isalpha() else '"' + w.replace('"', '""') + '"' for w in words)
    return "\r\n".join([DOWNLOAD, *lines, ""]).encode("utf-8-sig")


class File:
    """A file's tables, and which of them are to be read."""

    def __init__(self, data: bytes, header: bool | None = None, encoding: str | None = None):
        if len(data) > MAX_BYTES:
            raise Refusal("file_too_large")
        self._remarks: list[Remark] = []
        self._header, self._guessed, self._sheets = header, True, workbook.is_workbook(data)
        found = _few(formats.packs_in(data, encoding, self._remarks))
        self.tables = [Table(pack, Pick(header=header)) for pack in found]
        self.names = {at: t.pack.name or t.first_row[0].text for at, t in enumerate(self.tables)}
        self.chosen = likely_packs(self.tables, self._sheets) if found else []

    def choose_packs(self, wanted: Sequence[str | int]) -> None:
        self.chosen, self._guessed = sorted({self._find(pack) for pack in wanted}), False

    def _find(self, pack: str | int) -> int:
        if (at := find_among(self.names, pack)) is None:
            raise Refusal("no_such_pack", name=str(pack)[:60], all=listing(self.names))
        return at

    def choose_columns(self, wanted: Sequence[str | int]) -> None:
        places = [[find_among(table.names, column) for column in wanted] for table in self.tables]
        having = [at for at, found in enumerate(places) if any(p is not None for p in found)]
        # A column's name may be all that tells which sheet is meant.
        chosen = [at for at in self.chosen if at in having] or (having if self._guessed else [])
        for i, column in enumerate(wanted):
            if all(places[at][i] is None for at in chosen):
                named = listing(self.tables[self.chosen[0]].names)
                raise Refusal("no_such_column", name=str(column)[:60], all=named)
        self.chosen = chosen
        for at in chosen:
            table, found = self.tables[at], tuple(p for p in places[at] if p is not None)
            # Whoever calls a column by its first cell says that this is a heading.
            by_name = any(not str(column).isdecimal() for column in wanted)
            header = self._header if self._header is not None or not by_name else True
            self.tables[at] = Table(table.pack, Pick(found, header))

    def pick(self, picks: Mapping[int, Pick]) -> None:
        """Chooses exactly these packs, by their places."""
        self.choose_packs([at + 1 for at in picks])
        for at, pick in picks.items():
            self.tables[at] = Table(self.tables[at].pack, pick)

    def read(self, lang: str | None = None) -> WordList:
        """If the likely packs have too many words, none is chosen, and a remark lists them."""
        remarks, offer = [*self._remarks], {"all": listing(self.names)}
        if guessed := len(self.tables) > 1 and self._guessed:
            read = listing({at: self.names[at] for at in self.chosen})
            sheet = Remark("sheet", {**offer, "text": self.names[self.chosen[0]]})
            one = self._sheets and len(self.chosen) == 1
            remarks.append(sheet if one else Remark("packs", {**offer, "read": read}))
        cells = [cell for at in self.chosen for cell in self.tables[at].keywords(remarks)]
        try:
            words = distinct(cells, lang or language_of_letters([c.text for c in cells]), remarks)
        except Refusal:
            if not guessed:
                raise
            self.chosen = []
            return WordList((), (Remark("too_many", {**offer, "limit": MAX_WORDS}),))
        remarks.sort(key=lambda remark: int(remark.details.get("line", 0)))
        return WordList(words, tuple(remarks))


def _few(packs: list[Pack]) -> list[Pack]:
    """The packs, with the plain lists beyond the limit made into one."""
    if len(packs) <= MAX_PACKS:
        return packs
    rest = [pack for pack in packs[MAX_PACKS - 1 :] if not pack.aside]
    if any(pack.headed or not pack.exact for pack in rest):
        raise Refusal("too_many_packs", limit=MAX_PACKS)
    rows = [[cell._replace(column=0)] for pack in rest for row in pack.rows for cell in row]
    return packs[: MAX_PACKS - 1] + ([Pack("…", rows, exact=True)] if rows else [])
