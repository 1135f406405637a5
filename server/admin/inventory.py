"""What a server stores, as its operator sees it. None of this needs the server to be stopped."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from tapete.engine.messages import Refusal
from tapete.engine.modules.discovery import packaged_modules
from tapete.server.rooms.access import tidy_code
from tapete.server.rooms.state import status_of
from tapete.server.services import Services
from tapete.server.storage.schema import TableRow, tables
from tapete.server.storage.store import Store
from tapete.server.tables.records import head_of

PAGE = 500


class TableLine(NamedTuple):
    id: str
    code: str
    module: str
    digest: str
    status: str
    seats: int
    seq: int
    updated: str


class ModuleLine(NamedTuple):
    id: str
    state: str
    tables: int
    versions: int
    megabytes: str


def id_of(store: Store, name: str) -> str:
    """Return the id of the table that has this id, link or short code."""
    last = name.partition("#")[0].rpartition("/")[2]
    if found := store.id_of_code(tidy_code(last)) or (store.tables([last]) and last):
        return found
    raise Refusal("not-found", f"there is no such table as {last!r:.60}")


def table_lines(store: Store) -> Iterator[TableLine]:
    query, after = tables.select().order_by(tables.c.id).limit(PAGE), ""
    while rows := store.database.read(query.where(tables.c.id > after)):
        yield from (_line(TableRow(*row)) for row in rows)
        after = rows[-1].id


def modules(services: Services) -> list[ModuleLine]:
    module_store = services.library.store
    offered, versions = module_store.ids(), module_store.versions()
    in_use = Counter(line.module for line in table_lines(services.store))
    lines = []
    for each in sorted({*packaged_modules(), *offered, *(module for module, _ in versions)}):
        sizes = [size for (module, _), size in versions.items() if module == each]
        state = "installed" if each in offered else "withdrawn"
        state = "built-in" if each in packaged_modules() else state
        lines.append(ModuleLine(each, state, in_use[each], len(sizes), f"{sum(sizes) / 1e6:.1f}"))
    return lines


def delete_module(services: Services, module_id: str, with_tables: bool) -> int:
    """Withdraw a module and erase what no table needs. Return how many tables still do."""
    library, store = services.library, services.store
    digests = {digest for module, digest in library.store.versions() if module == module_id}
    if module_id in library.ids() or not digests:
        library.remove(module_id)
    users = [line for line in table_lines(store) if line.module == module_id]
    while with_tables and users:
        store.delete(users.pop().id)
    for digest in digests - {line.digest for line in users}:
        library.store.erase(module_id, digest)
    return len(users)


def _line(row: TableRow) -> TableLine:
    updated = datetime.fromtimestamp(row.updated, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    try:
        head = head_of(row)
    except Exception:  # Whatever is wrong with it, the operator must be able to find it.
        return TableLine(row.id, row.code, "?", "?", "damaged", 0, row.seq, updated)
    game, status, seats = head.room.game, status_of(head.room, head.progress), len(head.room.chairs)
    return TableLine(row.id, row.code, game.module, game.digest, status, seats, row.seq, updated)
