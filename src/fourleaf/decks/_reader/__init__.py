"""Reads a word list as people really keep them. Whatever it has to guess at, it remarks on.

A file is read into packs (`formats`), each a `Table`. The packs and columns that were asked for, or
else the likely ones (`packs`, `columns`, `headings`), give the `keywords`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from fourleaf.decks._reader import formats
from fourleaf.decks._reader.cells import MAX_PACKS, Pack, Remark
from fourleaf.decks._reader.keywords import distinct
from fourleaf.decks._reader.packs import likely_packs, likely_sheets
from fourleaf.decks._reader.table import Pick, Table, find_among, listing
from fourleaf.languages import letters
from fourleaf.languages.telltale import UNKNOWN, language_of_letters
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
) -> WordList:
    """The words in a file. Raises Refusal if it can't be read.

    `columns` and `packs` are names, or numbers from 1. `header` says whether the first row is
    headings, and `lang` which spellings are one word. Whichever is left out is guessed.
    """
    file = File(data, header)
    if packs:
        file.choose_packs(packs)
    if columns:
        file.choose_columns(columns)
    found = file.read(lang)
    refuse_an_empty_column(found.remarks)
    return found


def refuse_an_empty_column(remarks: Iterable[Remark]) -> None:
    """A preview only remarks on one, so that the host can pick another column."""
    for remark in remarks:
        if remark.code == "empty_column":
            raise Refusal("empty_column", name=remark.details["name"], all=remark.details["all"])


def write(words: Iterable[str]) -> bytes:
    """A text file, one word a line, that `read` gives back exactly."""
    lines = (w if w.isalpha() else '"' + w.replace('"', '""') + '"' for w in words)
    return "\r\n".join(["Keywords", *lines, ""]).encode("utf-8-sig")


def same_word(word: str) -> str:
    """Equal for words that could be taken for each other, as a deck's Strauß for a STRAUSS."""
    return letters.same_word(word, UNKNOWN).replace("ß", "ss")


class File:
    """A file's tables, and which of them are to be read."""

    def __init__(self, data: bytes, header: bool | None = None) -> None:
        if len(data) > MAX_BYTES:
            raise Refusal("file_too_large")
        self._remarks: list[Remark] = []
        self._header, self._guessed = header, True
        self._sheets = formats.is_workbook(data)
        found = _few(formats.packs_in(data, self._remarks))
        self.tables = [Table(pack, Pick(header=header)) for pack in found]
        likely = likely_sheets if self._sheets else likely_packs
        self.chosen = likely(self.tables) if len(found) > 1 else list(range(len(found)))

    def choose_packs(self, wanted: Sequence[str | int]) -> None:
        names = {at: name.casefold() for at, name in self._names()}
        chosen = set()
        for pack in wanted:
            if (at := find_among(names, pack, len(names))) is None:
                raise Refusal("no_such_pack", name=str(pack)[:60], all=listing(self._names()))
            chosen.add(at)
        self.chosen, self._guessed = sorted(chosen), False

    def choose_columns(self, wanted: Sequence[str | int]) -> None:
        if not self.tables:
            return
        places = [[table.find(column) for column in wanted] for table in self.tables]
        having = [at for at, found in enumerate(places) if any(p is not None for p in found)]
        # A column's name may be all that tells which sheet is meant.
        chosen = [at for at in self.chosen if at in having] or (having if self._guessed else [])
        for i, column in enumerate(wanted):
            if all(places[at][i] is None for at in chosen):
                named = listing(list(self.tables[self.chosen[0]].names.items()))
                raise Refusal("no_such_column", name=str(column)[:60], all=named)
        self.chosen = chosen
        for at in chosen:
            table, found = self.tables[at], tuple(p for p in places[at] if p is not None)
            # Whoever calls a column by its first cell says that this is a heading.
            by_name = any(not str(column).isdecimal() for column in wanted)
            header = self._header if self._header is not None or not by_name else True
            self.tables[at] = Table(table.pack, Pick(found, header))

    def pick(self, picks: Mapping[int, Pick]) -> None:
        """Exactly these packs, by their places."""
        for at, pick in picks.items():
            if at >= len(self.tables):
                raise Refusal("no_such_pack", name=str(at + 1), all=listing(self._names()))
            self.tables[at] = Table(self.tables[at].pack, pick)
        self.chosen, self._guessed = sorted(picks), False

    def read(self, lang: str | None = None) -> WordList:
        remarks = [*self._remarks, *self._remarks_on_packs()]
        cells = [cell for at in self.chosen for cell in self.tables[at].keywords(remarks)]
        lang = lang or language_of_letters([cell.text for cell in cells])
        words = distinct(cells, lang, remarks)
        remarks += [] if words else self._empty_columns()
        remarks.sort(key=lambda remark: int(remark.details.get("line", 0)))
        return WordList(words, tuple(remarks))

    def _empty_columns(self) -> Iterator[Remark]:
        for table in (self.tables[at] for at in self.chosen):
            filled = {cell.column for row in table.body for cell in row}
            if filled and table.chosen and filled.isdisjoint(table.chosen):
                names = table.names
                name = names.get(table.chosen[0], str(table.chosen[0] + 1))[:60]
                yield Remark("empty_column", {"name": name, "all": listing(list(names.items()))})

    def _names(self) -> list[tuple[int, str]]:
        return [(at, t.pack.name or t.first_row[0].text) for at, t in enumerate(self.tables)]

    def _remarks_on_packs(self) -> list[Remark]:
        if len(self.tables) < 2 or not self._guessed:
            return []
        names = self._names()
        read = [names[at] for at in self.chosen]
        if self._sheets and len(read) == 1:
            return [Remark("sheet", {"text": read[0][1], "all": listing(names)})]
        return [Remark("packs", {"read": listing(read), "all": listing(names)})]


def _few(packs: list[Pack]) -> list[Pack]:
    """Nobody would choose among so many, so the plain lists beyond the limit become one."""
    if len(packs) <= MAX_PACKS:
        return packs
    rest = [pack for pack in packs[MAX_PACKS - 1 :] if not pack.aside]
    if any(pack.headed or not pack.exact for pack in rest):
        raise Refusal("too_many_packs", limit=MAX_PACKS)
    rows = [[cell._replace(column=0)] for pack in rest for row in pack.rows for cell in row]
    return packs[: MAX_PACKS - 1] + ([Pack("…", rows, exact=True)] if rows else [])
