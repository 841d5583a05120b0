"""Dumps a SQLite database as SQL in which the stored JSON can be read."""

from contextlib import suppress


def literal(value):
    if isinstance(value, bytes):
        with suppress(UnicodeDecodeError):
            if (text := value.decode()).isprintable():
                return f"CAST({literal(text)} AS BLOB)"
        return f"X'{value.hex()}'"
    if isinstance(value, str):
        return "'" + value.replace("'", "''") + "'"
    return "NULL" if value is None else repr(value)


def statements(db):
    for pragma in ("application_id", "user_version"):
        yield f"PRAGMA {pragma} = {db.execute(f'PRAGMA {pragma}').fetchone()[0]};"
    yield "BEGIN TRANSACTION;"
    for kind, name, sql in db.execute("SELECT type, name, sql FROM sqlite_master").fetchall():
        if sql:
            yield f"{sql};"
        for row in db.execute(f"SELECT * FROM {name}") if kind == "table" else ():
            yield f"INSERT INTO {name} VALUES({','.join(map(literal, row))});"
    yield "COMMIT;"


def dump(db):
    return "\n".join(statements(db)) + "\n"
