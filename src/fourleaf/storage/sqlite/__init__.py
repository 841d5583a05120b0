"""One SQLite file, for one server."""
