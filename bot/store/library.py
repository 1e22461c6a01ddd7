"""Whether this Python's SQLite can run the store's SQL."""

import sqlite3
from contextlib import closing

# The first with RETURNING.
OLDEST = (3, 35)
REMEDY = "Use a Python that brings its own, such as python.org's, uv's or conda's, or use the Dockerfile."


def fault() -> str | None:
    if sqlite3.sqlite_version_info < OLDEST:
        found, needed = (".".join(map(str, each)) for each in (sqlite3.sqlite_version_info, OLDEST))
        return f"this Python has SQLite {found}, and Longtable needs {needed} or later. {REMEDY}"
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.execute("SELECT json_valid('1')")
    except sqlite3.OperationalError:
        return f"this Python's SQLite was built without the JSON functions that Longtable needs. {REMEDY}"
    return None
