"""The two queries that every command makes, written for SQLite's own driver.

Through SQLAlchemy they would cost a fifth of the command.
"""

import sqlite3
from collections.abc import Sequence
from functools import partial
from itertools import chain

import sqlalchemy as sa

from tapete.server.storage.database import Database
from tapete.server.storage.schema import EntryRow, SnapshotRow
from tapete.server.storage.store import Commit, Store

ROWS_A_STATEMENT = 100

_SEQ_OF_RECEIPT = "SELECT seq FROM entries WHERE table_id = ? AND receipt = ?"
_INSERT_ENTRIES = f"INSERT INTO entries ({', '.join(EntryRow._fields)}) VALUES {{}}"
_INSERT_SNAPSHOTS = f"INSERT INTO snapshots ({', '.join(SnapshotRow._fields)}) VALUES {{}}"
# The entries go first, and their foreign key keeps this from bringing a deleted table back.
_UPDATE_TABLES = (
    "INSERT INTO tables (id, code, seq, updated, due, listed, head) VALUES {} ON CONFLICT (id) "
    "DO UPDATE SET (seq, updated, due, listed, head) = "
    "(excluded.seq, excluded.updated, excluded.due, excluded.listed, excluded.head)"
)


class SqliteStore(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._reader = database.reader.raw_connection()

    def seq_of_receipt(self, table_id: str, receipt: bytes) -> int | None:
        try:
            rows = self._reader.execute(_SEQ_OF_RECEIPT, (table_id, receipt)).fetchall()
        except sqlite3.Error as fault:
            raise self.database.failure("read", fault) from None
        return rows[0][0] if rows else None

    def _commit(self, commits: Sequence[Commit]) -> None:
        self.database.write(partial(_append, commits))


def _append(commits: Sequence[Commit], connection: sa.Connection) -> None:
    for statement, rows in (
        (_INSERT_ENTRIES, [row for commit in commits for row in commit.entries]),
        (_INSERT_SNAPSHOTS, [row for commit in commits for row in commit.snapshots]),
        (_UPDATE_TABLES, [commit.table for commit in commits]),
    ):
        # Many rows a statement, since this thread must win the interpreter back after each.
        for start in range(0, len(rows), ROWS_A_STATEMENT):
            some = rows[start : start + ROWS_A_STATEMENT]
            places = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
            connection.exec_driver_sql(statement.format(places), tuple(chain.from_iterable(some)))
