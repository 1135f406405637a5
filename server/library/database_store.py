"""Modules in the database, where every worker finds them. The folder is then only a cache."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import IO

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.library.module_store import PART_BYTES, ModuleStore
from tapete.server.storage.database import Conflict, Database
from tapete.server.storage.schema import module_parts, modules


class DatabaseModuleStore(ModuleStore):
    def __init__(self, cache: Path, database: Database) -> None:
        super().__init__(cache)
        self._database = database

    def ids(self) -> set[str]:
        return {row.id for row in self._database.read(sa.select(modules.c.id))}

    def current(self, module_id: str) -> str | None:
        rows = self._database.read(modules.select().where(modules.c.id == module_id))
        return rows[0].digest if rows else None

    def offer(self, module_id: str, digest: str) -> None:
        insert = (sqlite.insert if self._database.is_sqlite else postgresql.insert)(modules)
        upsert = insert.on_conflict_do_update(index_elements=["id"], set_={"digest": digest})
        self._database.write(lambda link: link.execute(upsert, {"id": module_id, "digest": digest}))

    def withdraw(self, module_id: str) -> None:
        delete = modules.delete().where(modules.c.id == module_id)
        self._database.write(lambda link: link.execute(delete))

    def versions(self) -> dict[tuple[str, str], int]:
        key = module_parts.c.module, module_parts.c.digest
        size = sa.func.sum(sa.func.length(module_parts.c.body))
        rows = self._database.read(sa.select(*key, size).group_by(*key))
        return {(module_id, digest): size for module_id, digest, size in rows}

    def has(self, module_id: str, digest: str) -> bool:
        query = sa.select(module_parts.c.part).where(_of(module_id, digest)).limit(1)
        return bool(self._database.read(query))

    def is_sound(self, module_id: str, digest: str) -> bool:
        if not self.has(module_id, digest):
            return False
        self._fetch(module_id, digest)  # This also mends a cache that is damaged.
        return super().is_sound(module_id, digest)

    def file(self, module_id: str, digest: str) -> Path:
        if not super().has(module_id, digest):
            runtime.in_thread(self._fetch, module_id, digest)
        return super().file(module_id, digest)

    def parts(self, module_id: str, digest: str) -> Iterator[bytes]:
        query = sa.select(module_parts.c.body).where(_of(module_id, digest))
        for part in count():
            if not (rows := self._database.read(query.where(module_parts.c.part == part))):
                break
            yield rows[0].body
        if not self.has(module_id, digest):
            raise Refusal("unknown-module", f"this version of {module_id} has just been deleted")

    def put(self, module_id: str, digest: str, draft: IO[bytes]) -> None:
        def insert(connection: sa.Connection) -> None:
            draft.seek(0)
            connection.execute(module_parts.delete().where(_of(module_id, digest)))  # If damaged.
            for part, body in enumerate(iter(partial(draft.read, PART_BYTES), b"")):
                row = {"module": module_id, "digest": digest, "part": part, "body": body}
                connection.execute(module_parts.insert(), row)

        with suppress(Conflict):  # Another process has just stored it.
            self._database.write(insert)
        if super().has(module_id, digest):
            super().put(module_id, digest, draft)

    def erase(self, module_id: str, digest: str) -> None:
        delete = module_parts.delete().where(_of(module_id, digest))
        self._database.write(lambda link: link.execute(delete))
        super().erase(module_id, digest)

    def _fetch(self, module_id: str, digest: str) -> None:
        with self.draft() as file:
            file.writelines(self.parts(module_id, digest))
            super().put(module_id, digest, file)


def _of(module_id: str, digest: str) -> sa.ColumnElement[bool]:
    return sa.and_(module_parts.c.module == module_id, module_parts.c.digest == digest)
