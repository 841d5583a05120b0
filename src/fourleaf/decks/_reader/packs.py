"""Which of a file's packs or sheets hold its keywords."""

from fourleaf.decks._reader import names
from fourleaf.decks._reader.contents import Column, Kind
from fourleaf.decks._reader.names import Promise, mentions, promise, says
from fourleaf.decks._reader.table import Table

_FEWEST = 3  # words on a sheet that is read along with a fuller one


def likely_packs(tables: list[Table]) -> list[int]:
    """Named lists are there to be played with, so all of them, within reason."""
    chosen = list(range(len(tables)))
    for wanted in (
        [not table.pack.aside for table in tables],
        [_words(table).share(Kind.WORD) >= 0.5 for table in tables],
        [not any(says(names.NO_PACK, p) for p in t.pack.name.split(" / ")) for t in tables],
    ):
        chosen = [at for at in chosen if wanted[at]] or chosen
    return _in_one_language(chosen, tables)


def likely_sheets(tables: list[Table]) -> list[int]:
    """The one with most words, and any named sheets that are laid out as it is."""
    counts = [(words := _words(table)).size * words.share(Kind.WORD) for table in tables]

    def merit(at: int) -> tuple[bool, bool, float]:
        table = tables[at]
        titles = (table.pack.name, *table.headings.values())
        named = any(promise(title) >= Promise.LIKELY for title in titles)
        fair = counts[at] >= max(counts) / 4
        return fair and not _is_put_by(table), fair and named, counts[at]

    best = tables[max(range(len(tables)), key=merit)]

    def is_alike(at: int) -> bool:
        table = tables[at]
        if mentions(names.ABOUT_THE_FILE, table.pack.name) or says(names.WORD, best.pack.name):
            return False
        worded = counts[at] >= max(_FEWEST, 0.8 * _words(table).size)
        lists = not (table.has_columns or best.has_columns) and table.has_header == best.has_header
        return worded and (lists or table.headings == best.headings) and table.chosen == best.chosen

    chosen = [at for at, table in enumerate(tables) if table is best or is_alike(at)]
    return _in_one_language(chosen, tables)


def _is_put_by(table: Table) -> bool:
    """Such as "Rejected". "Sheet1" says nothing either way."""
    name = table.pack.name
    return mentions(names.ABOUT_THE_FILE, name) and not name[-1:].isdigit()


def _words(table: Table) -> Column:
    chosen = set(table.chosen)
    return Column([cell for row in table.body for cell in row if cell.column in chosen])


def _in_one_language(chosen: list[int], tables: list[Table]) -> list[int]:
    """Of packs such as "en" and "fr", those of the first."""

    def language(at: int) -> str:
        return next((p for p in tables[at].pack.name.split(" / ") if says(names.LANGUAGE, p)), "")

    if all(map(language, chosen)):
        return [at for at in chosen if language(at) == language(chosen[0])]
    return chosen
