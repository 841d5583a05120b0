"""Which of a file's packs or sheets hold its keywords."""

from fourleaf.decks._reader import names
from fourleaf.decks._reader.columns import prefer
from fourleaf.decks._reader.table import Table


def likely_packs(tables: list[Table], sheets: bool) -> list[int]:
    """Every list of words but the file's own notes. Sheets must be laid out like the fullest."""
    paths = [table.pack.name.split(" / ") for table in tables]
    counts = [sum(c.size * c.share("word") for c in table.read_columns()) for table in tables]
    found = prefer(list(range(len(tables))), lambda at: not tables[at].pack.aside)
    found = prefer(found, lambda at: counts[at] >= len(tables[at].body) / 2)
    found = prefer(found, lambda at: not any(map(names.NO_PACK, paths[at])))
    if sheets:
        best = max(prefer(found, lambda at: names.WORD(paths[at][0])), key=lambda at: counts[at])
        layouts = [(t.chosen, t.headings if t.has_columns else t.has_header) for t in tables]
        named = [] if names.WORD(paths[best][0]) else found
        alike = (at for at in named if layouts[at] == layouts[best] and counts[at] > 2)
        found = sorted({best, *(at for at in alike if not names.UNNAMED(paths[at][0]))})
    # Of packs such as "en" and "fr", those of the first.
    language = {at: next(filter(names.LANGUAGE, paths[at]), "") for at in found}
    return [at for at in found if language[at] == language[found[0]] or "" in language.values()]
