"""Opens a database and brings its schema up to date. How SQLite and PostgreSQL differ is here."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.settings import needing_extra
from tapete.server.storage.schema import REVISION

log = logging.getLogger(__name__)

DATABASE_FILE = "tapete.db"
WRITE_WAIT_SECONDS = 2.0
READ_WAIT_SECONDS = 0.1  # SQLite's reads run on the event loop, and a writer does not hold them up.
SMALLEST_DATABASE = 512  # One page of the smallest size.
WAL_PAGES = 8000
MIGRATION_WAIT_SECONDS = 30
MIGRATION_LOCK = int.from_bytes(b"tapete")
POSTGRESQL_READERS = 6
# A database that has gone silent must cost a request a bounded time.
POSTGRESQL_DEFAULTS = {
    "application_name": "tapete",
    "connect_timeout": "2",
    "tcp_user_timeout": "3000",
    "keepalives_idle": "1",
    "keepalives_interval": "1",
    "options": f"-c lock_timeout={WRITE_WAIT_SECONDS:.0f}s",
}

Result = TypeVar("Result")
Rows = tuple[sa.Insert | sa.Update, list[dict[str, Any]]]


class Conflict(Refusal):
    """Another process has changed the table, so what memory holds is out of date."""

    def __init__(self, message: str = "the table was changed elsewhere; try again") -> None:
        super().__init__("busy", message)


class Unusable(Exception):
    """The database opens, but this version cannot work with it."""


class Damaged(Exception):
    """The file is no longer a whole database."""


class FailedWrite(NamedTuple):
    at: float
    text: str


@dataclass
class Database:
    """Its methods block. They raise a `Refusal` that is fit to be sent to a client."""

    reader: sa.Engine
    """Each statement is a transaction of its own."""
    writer: sa.Engine
    failed_write: FailedWrite | None = None
    """The last write, if it failed."""

    @property
    def is_sqlite(self) -> bool:
        return self.reader.name == "sqlite"

    def read(self, query: sa.Executable, **values: object) -> Sequence[Any]:
        """Other tasks run meanwhile if the database is PostgreSQL, which is across a network."""
        if self.is_sqlite:
            return self._read_or_refuse(query, values)
        return runtime.in_thread(self._read_or_refuse, query, values)

    def write(self, work: Callable[[sa.Connection], Result]) -> Result:
        """Do some work in one transaction."""
        with self._writing(), self.writer.begin() as connection:
            return work(connection)

    def write_rows(self, batches: Sequence[Rows]) -> None:
        """Run statements in one transaction, each for its rows, whose values must be plain.

        Every command comes this way. SQLite's driver gets the compiled statements directly, since
        SQLAlchemy's own steps would add half to a commit (`python -m tests.bench.commits`).
        """
        if not self.is_sqlite:
            self.write(partial(execute_rows, batches=batches))
            return
        with (
            self._writing(),
            closing(self.writer.raw_connection()) as pooled,
            cast(sqlite3.Connection, pooled.driver_connection) as connection,  # It commits.
        ):
            for statement, rows in batches:
                connection.executemany(_sqlite_text(statement, *rows[0]), rows)

    def failure(self, verb: str, fault: Exception) -> Refusal:
        cause = _cause(fault)
        if _is_damage(fault):
            file = Path(self.reader.url.database or "")
            log.error("cannot %s: %s", verb, _how_to_recover(file, cause))
            advice = "its database is damaged, and its log tells the operator how to recover"
            return Refusal("storage", f"the server cannot {verb} games: {advice}")
        log.error("cannot %s: %s", verb, cause)
        # PostgreSQL's own words name hosts and users.
        public = cause if self.is_sqlite else "its database failed"
        return Refusal("storage", f"the server cannot {verb} games just now ({public}); try again")

    def close(self) -> None:
        self.reader.dispose()
        self.writer.dispose()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.IntegrityError, sqlite3.IntegrityError):
            raise Conflict from None
        except (sa.exc.SQLAlchemyError, sqlite3.Error) as fault:
            refusal = self.failure("store", fault)
            self.failed_write = FailedWrite(time.monotonic(), str(refusal))
            raise refusal from None
        self.failed_write = None

    def _read_or_refuse(self, query: sa.Executable, values: dict[str, object]) -> Sequence[Any]:
        try:
            try:
                return self._read(query, values)
            except sa.exc.DBAPIError as fault:
                if not fault.connection_invalidated:
                    raise
                return self._read(query, values)  # The database was restarted since the last.
        except sa.exc.SQLAlchemyError as fault:
            raise self.failure("read", fault) from None

    def _read(self, query: sa.Executable, values: dict[str, object]) -> Sequence[Any]:
        with self.reader.connect() as connection:
            return connection.execute(query, values).all()


def execute_rows(connection: sa.Connection, batches: Sequence[Rows]) -> None:
    for statement, rows in batches:
        connection.execute(statement, rows)


@cache
def _sqlite_text(statement: sa.Insert | sa.Update, *keys: str) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=[*keys]))


def open_database(folder: Path, url: str = "") -> Database:
    """Open PostgreSQL at `url`, or else the folder's own database, or refuse in one line."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if url:
            return _open_postgresql(url)
        _check_not_emptied(folder / DATABASE_FILE)
        return open_sqlite(folder / DATABASE_FILE)
    except (OSError, sa.exc.DBAPIError, Unusable, Damaged) as fault:
        if _is_damage(fault):
            advice = _how_to_recover(folder / DATABASE_FILE, _cause(fault))
            raise Refusal("storage", f"cannot keep data in {folder}: {advice}") from None
        if url and not isinstance(fault, OSError):
            raise Refusal("storage", f"cannot use the --database: {_cause(fault)}") from None
        problem = f"cannot keep data in {folder}: {_cause(fault)}"
        raise Refusal("storage", f"{problem}; choose another with --data") from None


def open_sqlite(file: Path) -> Database:
    # Taking the write lock first makes a transaction wait for it.
    writer = _sqlite(file, WRITE_WAIT_SECONDS, begin="IMMEDIATE")
    database = Database(_sqlite(file, READ_WAIT_SECONDS), writer)
    patient = _sqlite(file, MIGRATION_WAIT_SECONDS)
    try:
        _bring_up_to_date(patient, lock=["BEGIN IMMEDIATE"])
    finally:
        patient.dispose()
    return database


def revision_of(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return revision


def _check_not_emptied(file: Path) -> None:
    """SQLite would take such a file for a new database, and delete the log that lies beside it."""
    give_up = time.monotonic() + WRITE_WAIT_SECONDS  # Another process may be creating it just now.
    while file.is_file() and (size := file.stat().st_size) < SMALLEST_DATABASE:
        if time.monotonic() > give_up:
            raise Damaged(f"it has only {size} bytes")
        time.sleep(0.05)


def _is_damage(fault: Exception) -> bool:
    code = getattr(getattr(fault, "orig", fault), "sqlite_errorcode", 0) & 0xFF
    return isinstance(fault, Damaged) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _how_to_recover(file: Path, cause: str) -> str:
    return (
        f"the database {file.name} is damaged ({cause}). To recover, stop the server, move "
        f"{file}* to another folder, and run: tapete restore BACKUP --data "
        f'"{file.parent}". With no backup, the server then starts empty, and the command '
        ".recover of sqlite3 may rescue tables from the damaged file"
    )


def _sqlite(file: Path, wait_seconds: float, begin: str | None = None) -> sa.Engine:
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(file)),
        connect_args={"timeout": wait_seconds, "isolation_level": begin},
        hide_parameters=True,
    )
    sa.event.listen(engine, "connect", lambda link, _: _configure(link, wait_seconds))
    return engine


def _configure(connection: sqlite3.Connection, wait_seconds: float) -> None:
    give_up = time.monotonic() + wait_seconds
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as fault:
            # If two processes make this change to a new file at once, SQLite does not wait.
            if fault.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
    # On macOS a plain sync leaves a commit in the drive's cache, where a power cut loses it.
    for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
    # Commits wait for a checkpoint. A longer log has fewer of them, and less to write in all.
    connection.execute(f"PRAGMA wal_autocheckpoint = {WAL_PAGES}")


def _open_postgresql(url: str) -> Database:
    try:
        given = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        given = None
    if not given or given.drivername not in ("postgres", "postgresql"):
        raise Unusable("it is not of the form postgresql://USER:PASSWORD@HOST/NAME")
    address = given.set(drivername="postgresql+psycopg", query=POSTGRESQL_DEFAULTS | given.query)
    with needing_extra("cluster", "--database"):
        database = Database(
            sa.create_engine(
                address,
                isolation_level="AUTOCOMMIT",
                hide_parameters=True,
                pool_size=POSTGRESQL_READERS,
                max_overflow=0,
                pool_timeout=WRITE_WAIT_SECONDS,
            ),
            sa.create_engine(address, pool_pre_ping=True, hide_parameters=True),
        )
    lock = ["SET LOCAL lock_timeout = 0", f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"]
    _bring_up_to_date(database.writer, lock)
    return database


def _bring_up_to_date(engine: sa.Engine, lock: Sequence[str]) -> None:
    """Migrate in one transaction. Of several that start at once, the others wait and do nothing."""
    with engine.connect() as connection:
        if revision_of(connection) == REVISION:
            return
    # Alembic is slow to import, and most starts have nothing for it to do.
    from alembic import command, config, util

    with engine.begin() as connection:
        for statement in lock:
            connection.exec_driver_sql(statement)
        setup = config.Config(attributes={"connection": connection})
        setup.set_main_option("script_location", f"{__package__}:migrations")
        try:
            command.upgrade(setup, "head")
        except util.CommandError:
            raise Unusable("a newer version of Tapete wrote it") from None


def _cause(fault: Exception) -> str:
    if isinstance(fault, sa.exc.SQLAlchemyError):
        return str(getattr(fault, "orig", None) or type(fault).__name__).partition("\n")[0]
    return getattr(fault, "strerror", None) or str(fault)
