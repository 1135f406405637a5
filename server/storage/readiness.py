"""Finds out whether the database takes writes."""

import time

import sqlalchemy as sa

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.storage.database import Database

DOUBT_SECONDS = 5

_one_at_a_time = runtime.new_gate()


def check_writable(database: Database) -> None:
    """Refuse if a write has just failed, or if a small one fails now, as on a full disk."""
    if (failed := database.failed_write) and time.monotonic() - failed.at < DOUBT_SECONDS:
        raise Refusal("storage", failed.text)  # A small write might fit where that one did not.
    with _one_at_a_time:
        runtime.in_thread(_write_nothing_new, database)


def _write_nothing_new(database: Database) -> None:
    try:
        with database.writer.begin() as connection:
            # In two steps, because SQLite writes no page that an update leaves as it was.
            for value in ("version_num || '.'", "rtrim(version_num, '.')"):
                connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = {value}")
    except sa.exc.SQLAlchemyError as fault:
        raise database.failure("store", fault) from None
