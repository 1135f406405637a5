"""Trained models. They are in the database, where every worker and every backup finds them."""

from hashlib import sha256
from pathlib import Path
from secrets import token_hex

import msgspec
import sqlalchemy as sa

from tapete.engine.messages import Json
from tapete.server.storage.database import Database
from tapete.server.storage.schema import models

_DIGEST = sa.select(models.c.digest).where(models.c.name == sa.bindparam("name"))
_BODY = _DIGEST.with_only_columns(models.c.body)


def model_name(module_id: str, seats: int, options: Json) -> str:
    """Name the model for a kind of table. `options` has the defaults filled in."""
    return f"{module_id}-{seats}-{_digest(msgspec.json.encode(options, order='sorted'))[:8]}"


class ModelStore:
    """AI processes read models as files, so `DIR/models` caches them."""

    def __init__(self, data: Path, database: Database) -> None:
        self._folder, self._database = data.resolve() / "models", database

    def install(self, name: str, body: bytes) -> None:
        def replace(connection: sa.Connection) -> None:
            connection.execute(models.delete().where(models.c.name == name))
            connection.execute(
                models.insert(), {"name": name, "digest": _digest(body), "body": body}
            )

        self._database.write(replace)

    def file(self, name: str) -> Path | None:
        """Return the installed model as a file that never changes, if there is one."""
        if not (rows := self._database.read(_DIGEST, name=name)):
            return None
        if (path := self._path(name, rows[0].digest)).is_file():
            return path
        body = self._database.read(_BODY, name=name)[0].body
        path, draft = self._path(name, _digest(body)), self._folder / f".draft-{token_hex(8)}"
        self._folder.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(body)
        return draft.replace(path)

    def _path(self, name: str, digest: str) -> Path:
        return self._folder / f"{name}-{digest[:12]}.npz"


def copy_missing_models(source: sa.Connection, target: sa.Connection) -> None:
    present = target.scalars(sa.select(models.c.name)).all()
    for row in source.execute(models.select().where(models.c.name.not_in(present))).mappings():
        target.execute(models.insert(), dict(row))


def _digest(body: bytes) -> str:
    return sha256(body).hexdigest()
