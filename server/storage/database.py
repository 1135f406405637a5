"""Opens the database and brings its schema up to date. All that is particular to SQLite is here."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from tapete.engine.messages import Refusal
from tapete.server.storage.schema import REVISION

DATABASE_FILE = "tapete.db"
WRITE_WAIT_SECONDS = 2.0
READ_WAIT_SECONDS = 0.1  # Reads run on the event loop, and a writer does not hold them up.


class Database(NamedTuple):
    reader: sa.Engine
    writer: sa.Engine


def open_database(folder: Path) -> Database:
    """Create or open the folder's database, or refuse in one line."""
    file = folder / DATABASE_FILE
    database = Database(_engine(file, READ_WAIT_SECONDS), _engine(file, WRITE_WAIT_SECONDS))
    # Taking the write lock first makes a transaction wait for it, and makes migrations atomic.
    sa.event.listen(database.writer, "begin", lambda link: link.exec_driver_sql("BEGIN IMMEDIATE"))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with database.writer.begin() as connection:
            if _revision(connection) != REVISION:
                _migrate(connection, folder)
    except OSError as fault:
        raise _unusable(folder, fault.strerror) from None
    except sa.exc.DBAPIError as fault:
        raise _unusable(folder, fault.orig) from None
    return database


def _engine(file: Path, wait_seconds: float) -> sa.Engine:
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(file)),
        connect_args={"timeout": wait_seconds, "isolation_level": None},
        hide_parameters=True,
    )
    sa.event.listen(engine, "connect", _configure)
    return engine


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return revision


def _migrate(connection: sa.Connection, folder: Path) -> None:
    # Alembic is slow to import, and most starts have nothing for it to do.
    from alembic import command, config, util

    setup = config.Config(attributes={"connection": connection})
    setup.set_main_option("script_location", f"{__package__}:migrations")
    try:
        command.upgrade(setup, "head")
    except util.CommandError:
        raise _unusable(folder, "a newer version of Tapete wrote it") from None


def _unusable(folder: Path, cause: object) -> Refusal:
    return Refusal("storage", f"cannot keep data in {folder}: {cause}; choose another with --data")
