"""Backups. One is a SQLite file with the server's own schema, which holds modules and models too.

So its version is the schema's, and the migrations that bring a server up to date do the same for
an old backup.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import sqlalchemy as sa

from tapete.engine.messages import Refusal
from tapete.server.library.database_store import DatabaseModuleStore
from tapete.server.library.module_store import ModuleStore, are_names, is_whole_zip, sync_folders
from tapete.server.services import Services
from tapete.server.storage.database import Conflict, Database, Unusable, open_sqlite
from tapete.server.storage.keyrings import copy_missing_keyrings
from tapete.server.storage.models import copy_missing_models
from tapete.server.storage.schema import entries, snapshots, subscriptions, tables
from tapete.server.storage.subscriptions import copy_missing_keys

APPLICATION_ID = int.from_bytes(b"TapB")
ROWS_AT_ONCE = 1000


class Tally(NamedTuple):
    tables: int
    modules: int
    """Installed ones. The kept versions of built-in modules are copied too."""
    present: int = 0
    """Tables that were not restored, because the server has their id or their code."""
    mended: tuple[str, ...] = ()
    damaged: tuple[str, ...] = ()
    """The files of modules that were not copied, as paths under `modules`."""


def back_up(services: Services, file: Path) -> Tally:
    """Write every table as it was at one moment. The file appears whole or not at all."""
    with TemporaryDirectory(prefix=".tapete-", dir=file.parent) as scratch:
        draft = Path(scratch, "backup")
        with closing(open_sqlite(draft)) as backup:
            with _snapshot(services.store.database) as source:
                count = backup.write(partial(_copy_all, source))
                backup.write(partial(_copy_shared, source))
            # After the tables, so that every version that they name is there to be found.
            tally = _copy_modules(
                services.library.store, DatabaseModuleStore(Path(scratch), backup)
            )
        with closing(sqlite3.connect(draft)) as finishing:
            finishing.execute("PRAGMA journal_mode = DELETE")  # One file, with nothing beside it.
            finishing.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        draft.chmod(0o600)  # It holds every hand, and all the chat.
        draft.replace(file)
    sync_folders(file.parent)
    return tally._replace(tables=count)


def restore(services: Services, backup: Database, module_store: ModuleStore) -> Tally:
    """Add what the server lacks, a table a transaction. Only what is damaged is replaced."""
    tally, restored = _copy_modules(module_store, services.library.store), 0
    with _snapshot(backup) as source:
        services.store.database.write(partial(_copy_shared, source))
        ids = source.scalars(sa.select(tables.c.id)).all()
        for table_id in ids:
            try:
                services.store.database.write(partial(_copy_all, source, only=table_id))
                restored += 1
            except Conflict:
                continue
    return tally._replace(tables=restored, present=len(ids) - restored)


@contextmanager
def open_backup(file: Path, folder: Path) -> Iterator[tuple[Database, ModuleStore]]:
    """Check a backup, and open a copy in `folder` that has been brought up to date."""
    _check(file)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".tapete-", dir=folder) as scratch:
        try:
            backup = open_sqlite(shutil.copyfile(file, Path(scratch, "backup")))
        except (Unusable, sa.exc.DBAPIError) as fault:
            raise _unfit(file, getattr(fault, "orig", fault)) from None
        with closing(backup):
            yield backup, DatabaseModuleStore(Path(scratch), backup)


def _check(file: Path) -> None:
    address = f"{file.resolve().as_uri()}?immutable=1"
    try:
        with closing(sqlite3.connect(address, uri=True)) as opened:
            if opened.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                raise _unfit(file, "`tapete backup` did not write it")
            if opened.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise _unfit(file, "it is damaged")
    except sqlite3.Error:
        raise _unfit(file, "it is not a backup, or is damaged or cut short") from None


def _unfit(file: Path, cause: object) -> Refusal:
    return Refusal("bad-input", f"cannot restore {file}: {cause}")


@contextmanager
def _snapshot(database: Database) -> Iterator[sa.Connection]:
    """Read as of one moment, without holding up any writer."""
    try:
        with database.reader.connect() as connection:
            if database.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection
    except sa.exc.SQLAlchemyError as fault:
        raise database.failure("read", fault) from None


def _copy_shared(source: sa.Connection, target: sa.Connection) -> None:
    """Copy the rows that belong to no one table, where the target lacks them."""
    for copy in (copy_missing_models, copy_missing_keys, copy_missing_keyrings):
        copy(source, target)


def _copy_all(source: sa.Connection, target: sa.Connection, only: str | None = None) -> int:
    """Copy the rows of every table of play, or of one, and return how many tables that was."""
    counts = []
    for key in (tables.c.id, entries.c.table_id, snapshots.c.table_id, subscriptions.c.table_id):
        query = key.table.select().where(sa.true() if only is None else key == only)
        counts.append(0)
        with source.execute(query.execution_options(yield_per=ROWS_AT_ONCE)) as result:
            for rows in result.mappings().partitions():
                target.execute(key.table.insert(), [dict(row) for row in rows])
                counts[-1] += len(rows)
    return counts[0]


def _copy_modules(source: ModuleStore, target: ModuleStore) -> Tally:
    """Copy the sound versions that the target lacks, or holds damaged, and offer the current."""
    offers = {each: source.current(each) or "" for each in sorted(source.ids()) if are_names(each)}
    versions = sorted(each for each in source.versions() if are_names(*each))
    mended, damaged, offered = [], [], 0
    for module_id, digest in versions:
        if not target.is_sound(module_id, digest):
            was_there = target.has(module_id, digest)
            if not _copy_version(source, target, module_id, digest):
                damaged.append(f"{module_id}/{digest}.zip")
            elif was_there:
                mended.append(f"{module_id}/{digest}.zip")
    for module_id, digest in offers.items():
        own = target.current(module_id)
        if (module_id, digest) not in versions:
            damaged.append(f"{module_id}/current")
        elif _holds(target, module_id, digest) and not _holds(target, module_id, own):
            target.offer(module_id, digest)
            offered += own is None
            mended += [] if own is None else [f"{module_id}/current"]
    return Tally(0, offered, mended=tuple(mended), damaged=tuple(damaged))


def _copy_version(source: ModuleStore, target: ModuleStore, module_id: str, digest: str) -> bool:
    with target.draft() as file:
        file.writelines(source.parts(module_id, digest))
        if is_whole := is_whole_zip(file):
            target.put(module_id, digest, file)
    return is_whole


def _holds(module_store: ModuleStore, module_id: str, digest: str | None) -> bool:
    return digest is not None and are_names(digest) and module_store.is_sound(module_id, digest)
