"""Which of a table's columns hold its keywords."""

from collections import defaultdict
from collections.abc import Callable

from fourleaf.decks._reader import names
from fourleaf.decks._reader.cells import Cell, Row
from fourleaf.decks._reader.contents import Column, Kind
from fourleaf.decks._reader.names import Promise, mentions, promise, says


def columns_of(rows: list[Row]) -> dict[int, Column]:
    cells: dict[int, list[Cell]] = defaultdict(list)
    for row in rows:
        for cell in row:
            cells[cell.column].append(cell)
    return {at: Column(cells[at]) for at in sorted(cells)}


def is_form(columns: dict[int, Column]) -> bool:
    """A form notes when each answer came, or from whom."""
    return any(column.share(Kind.TIME, Kind.ADDRESS) > 0.8 for column in columns.values())


def likely(headings: dict[int, str], rows: list[Row]) -> list[int]:
    """They may be empty: then the list has a place for words, and none in it."""
    columns = columns_of(rows)
    chosen = _by_heading(headings, columns, len(rows)) if headings else _unnamed(columns, rows)
    held = {at: columns[at] for at in chosen if at in columns}
    # Numbers are keywords if there is nothing better, but a form's bookkeeping never is.
    return [] if is_form(held) and not any(c.is_worded for c in held.values()) else chosen


def _prefer(among: list[int], test: Callable[[int], bool]) -> list[int]:
    return [at for at in among if test(at)] or among


def _unnamed(columns: dict[int, Column], rows: list[Row]) -> list[int]:
    chosen = _prefer(list(columns), lambda at: not _is_bookkeeping(columns[at], len(rows)))
    if len(rows) < 3 or len(chosen) < 2:
        return chosen
    labels = [row[0].text for row in rows if row[0].column == chosen[0]]
    if sum(says(names.CATEGORY, label) for label in labels) > 0.6 * len(rows):
        return chosen[1:]
    if len(chosen) < 4:
        chosen = _prefer(chosen, lambda at: not columns[at].is_people)
        chosen = _without_categories(chosen, columns)
    return _in_one_script(chosen, columns)


def _is_bookkeeping(column: Column, rows: int) -> bool:
    """Times, addresses, ids, numbers, sentences, or a few categories over and over."""
    if column.size < max(2, rows / 2):
        return column.size > 1 and column.share(Kind.TIME, Kind.ADDRESS, Kind.SENTENCE) == 1
    return not column.is_worded or (column.size >= 6 and column.variety <= 1 / 3)


def _without_categories(among: list[int], columns: dict[int, Column]) -> list[int]:
    most = max(columns[at].variety for at in among)
    return _prefer(among, lambda at: columns[at].size < 4 or columns[at].variety > 0.6 * most)


def _in_one_script(among: list[int], columns: dict[int, Column]) -> list[int]:
    """A column in another alphabet is a translation, or says how to pronounce the first."""
    first = columns[among[0]].script
    return [at for at in among if not first or columns[at].script in (first, "")]


def _by_heading(headings: dict[int, str], columns: dict[int, Column], rows: int) -> list[int]:
    form = is_form(columns)
    name = defaultdict(str, headings)
    promised = {at: promise(name[at]) for at in sorted({*headings, *columns})}
    named = [at for at in promised if promised[at] >= Promise.LIKELY]
    if named and columns.keys().isdisjoint(named):
        return named
    if not columns:
        return []

    def could_be(at: int) -> bool:
        # People do answer "Your word" with a sentence, and R2D2 is a keyword under that heading.
        if promised[at] >= Promise.LIKELY:
            return columns[at].share(Kind.WORD, Kind.ID) >= 0.25
        return columns[at].is_worded

    def is_person(at: int) -> bool:
        asked = names.asks_who(name[at])
        if promised[at] == Promise.LIKELY:
            return asked and columns[at].is_people
        plainly = form or not says(names.NAME, name[at])
        return columns[at].is_people or (asked and plainly)

    chosen = _prefer(list(columns), could_be)
    chosen = _prefer(chosen, lambda at: promised[at] != Promise.NONE)
    chosen = _prefer(chosen, lambda at: promised[at] == Promise.SURE or not is_person(at))
    best = max(promised[at] for at in chosen)
    if best < Promise.LIKELY:
        chosen = _without_categories(chosen, columns)
        best = max(promised[at] for at in chosen)
    if best <= Promise.FAINT and says(names.LANGUAGE, name[chosen[0]]):
        best = Promise.UNKNOWN  # of "Deutsch, English", the first
    # A form may ask for a "Word" and then for "Another word".
    enough = min(best, Promise.LIKELY) if form else best
    chosen = [at for at in chosen if promised[at] >= enough]
    if best >= Promise.LIKELY:
        # Cards may run on past the last heading.
        spare = (at for at in columns if at not in headings and at > chosen[-1] and not form)
        chosen += [at for at in spare if not _is_bookkeeping(columns[at], rows)]
    else:
        chosen = _prefer(chosen, lambda at: at in headings)
    # "English, French" and "Word, Mot" are translations. "English 1, English 2" are not.
    stem = {at: name[at].casefold().rstrip(" 0123456789") for at in chosen}
    tongues = any(mentions(names.ABOUT_A_LANGUAGE, name[at]) for at in chosen)
    if tongues or all(promised[at] == Promise.SURE and name[at].isalpha() for at in chosen):
        chosen = [at for at in chosen if stem[at] == stem[chosen[0]]]
    return _in_one_script(chosen, columns)
