"""Exports and imports: a small game in a thread, and a large one in a worker process.

So a large game costs the server no time or memory, and no small one waits behind it.
"""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

import msgspec
from msgspec import Struct

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.jsonio.decoding import too_large
from tapete.server.rooms.access import Caller
from tapete.server.rooms.state import TableState
from tapete.server.services import Services
from tapete.server.settings import Settings
from tapete.server.tables import copies, saved_games
from tapete.server.tables.creation import Founded
from tapete.server.tables.records import Head
from tapete.server.tables.saved_games import MAX_FILE_BYTES, Export, Import, Imported, Overflow
from tapete.server.tables.table import load_state
from tapete.server.workers.pool import JobPool, NoAnswer

log = logging.getLogger(__name__)

SMALL_BYTES = 1_000_000
CHUNK_BYTES = 256 * 1024
SECONDS = 300

_small_exports, _small_imports = runtime.new_gate(2), runtime.new_gate(2)


class Outcome(Struct, frozen=True):
    """A worker's answer. A refusal is its code and its message."""

    imported: Imported | None = None
    refusal: tuple[str, str] | None = None


@contextmanager
def export_game(
    services: Services, state: TableState, caller: Caller, compressed: bool
) -> Iterator[Path]:
    """Give a file that holds the game as the caller may take it away, by gzip if `compressed`."""
    copies.check_started(state.progress.started)
    head, plan = Head(1, state.room, state.progress), copies.plan_of(state)
    with _scratch() as folder:
        file, seconds = str(folder / "game"), services.settings.rules_seconds
        job = Export(state.id, state.seq, head, plan, caller.seat, file, compressed, seconds)
        try:
            with _small_exports:
                runtime.in_thread(saved_games.write_end, services, job, state.seq, SMALL_BYTES)
        except Overflow:
            with _pool(services.settings).admit():
                _in_worker(services, job)
        yield Path(job.file)


def import_game(services: Services, upload: IO[bytes]) -> Founded:
    with _scratch() as folder, ExitStack() as place:
        settings = services.settings
        job = Import(str(folder / "game"), str(folder), settings.ai_steps, settings.rules_seconds)
        size = 0
        with Path(job.file).open("wb") as file:
            while chunk := upload.read(CHUNK_BYTES):
                if size <= SMALL_BYTES < size + len(chunk):
                    place.enter_context(_pool(services.settings).admit())
                if (size := size + len(chunk)) > MAX_FILE_BYTES:
                    raise too_large(MAX_FILE_BYTES)
                runtime.in_thread(file.write, chunk)
        if size > SMALL_BYTES:
            imported = _in_worker(services, job)
        else:
            with _small_imports:
                imported = runtime.in_thread(saved_games.read, services, job)
        state = _store(services, job, imported)
    return Founded(state, imported.host_token, imported.seat_tokens)


def chunks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while chunk := runtime.in_thread(file.read, CHUNK_BYTES):
            yield chunk


def _store(services: Services, job: Import, imported: Imported) -> TableState:
    """Store a batch a transaction, since other tables' commands wait for each."""
    store = services.store
    store.create(runtime.in_thread(saved_games.batch_of, job, 1))
    try:
        for number in range(2, imported.batches + 1):
            store.extend(runtime.in_thread(saved_games.batch_of, job, number))
        return runtime.in_thread(load_state, services, imported.table_id)
    except Exception:
        with suppress(Refusal):
            store.delete(imported.table_id)
        raise


def _in_worker(services: Services, job: Export | Import) -> Any:
    try:
        with _pool(services.settings).lend() as worker:
            outcome = msgspec.convert(worker.ask(job, SECONDS), Outcome)
    except NoAnswer as fault:
        log.warning("work on a saved game gave no result: %s", fault)
        cause = f"the game took more than {SECONDS} s to copy, or too much memory"
        raise Refusal("too-large", cause) from None
    if outcome.refusal:
        raise Refusal(*outcome.refusal)
    return outcome.imported


@contextmanager
def _scratch() -> Iterator[Path]:
    folder = TemporaryDirectory(prefix="tapete-", ignore_cleanup_errors=True)
    try:
        yield Path(folder.name)
    finally:
        runtime.in_thread(folder.cleanup)


@cache
def _pool(settings: Settings) -> JobPool:
    return JobPool(f"{__package__}.transfer_worker", settings, "large games")
