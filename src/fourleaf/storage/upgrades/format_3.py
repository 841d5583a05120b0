"""From format 2, and so from format 1, whose rooms have the same shape with fewer fields."""

from fourleaf.storage.contract import Transaction

_DAY = 24 * 3600
_DOCUMENTS = f"""
    INSERT INTO documents SELECT folder, name, version, at, body, CASE
        WHEN keep THEN NULL WHEN folder = 'keyrings' THEN {400 * _DAY} ELSE {30 * _DAY}
    END FROM old_documents WHERE length(body) > 0
"""


async def upgrade(db: Transaction) -> None:
    """Fills the new tables from `old_rooms`, `old_moves` and `old_documents`."""
    await db.change(_DOCUMENTS)
    await db.change(f"INSERT INTO rooms SELECT code, version, {30 * _DAY}, snapshot FROM old_rooms")
    await db.change("INSERT INTO moves SELECT code, version, patch FROM old_moves")
    sql = "SELECT folder, name, at, body FROM documents WHERE folder LIKE 'short-codes/%'"
    for folder, name, at, body in await db.fetch(sql):
        alias = b'{"of":"%b","shown":%f}' % (body, at)
        await db.change(
            "UPDATE documents SET body = $3 WHERE folder = $1 AND name = $2", folder, name, alias
        )
