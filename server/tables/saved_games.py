"""The file of an exported game: writing one from a log, and reading one into rows.

Both go an entry at a time, and block. Whatever is written here can be read here.
"""

import gzip
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Literal, cast

import msgspec
from msgspec import Raw, Struct

from tapete.engine.match import Change, Match
from tapete.engine.match.copies import TooLong
from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.module import Module
from tapete.server.jsonio.decoding import decode
from tapete.server.rooms.draft import CHANCE
from tapete.server.rooms.state import new_match
from tapete.server.services import Services
from tapete.server.storage.store import BATCH_BYTES, BATCH_ROWS, Commit
from tapete.server.tables import copies, creation
from tapete.server.tables.copies import Plan
from tapete.server.tables.records import Head, moment_at, records
from tapete.server.tables.table import reporting_damage

VERSION = 1
MAX_FILE_BYTES = 100_000_000
MAX_ENTRY_BYTES = 16_000_000
MAX_FILE_DEPTH = 32


class Heading(Struct, frozen=True):
    """What says how to read the rest of a file."""

    format: str = ""
    version: int = 0

    def __post_init__(self) -> None:
        if self.format != "tapete-game":
            raise ValueError("this file is not an exported game")
        if self.version != VERSION:
            raise ValueError(f"this Tapete reads games of version {VERSION}, not {self.version}")


class SavedGame(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An exported game. It has no chat, tokens or password."""

    format: Literal["tapete-game"]
    version: int
    table: Plan
    players: int | None = None
    """How many seats the entries are about. The first release left it out."""
    omitted: int = 0
    """How many of the log's first entries did not fit in the file."""
    entries: list[Raw]


class Export(Struct, frozen=True, tag=True):
    """Write a table, as a seat sees it at `seq`, to a file."""

    table_id: str
    seq: int
    head: Head
    plan: Plan
    seat: int | None
    file: str
    compressed: bool
    rules_seconds: float


class Import(Struct, frozen=True, tag=True):
    """Check a file, and leave the rows of its table in a folder, a batch a file."""

    file: str
    folder: str
    max_steps_alone: int
    rules_seconds: float


class Imported(Struct, frozen=True):
    table_id: str
    host_token: str
    seat_tokens: list[str | None]
    batches: int


class Overflow(Exception):
    def __init__(self, entries: int) -> None:
        self.entries = entries
        """How many of the log's entries had been read by then."""


def write(services: Services, job: Export) -> None:
    """Write the whole game or, if an import would refuse that, as much of its end as fits."""
    kept = job.seq
    while True:
        try:
            return write_end(services, job, kept, MAX_FILE_BYTES)
        except Overflow as overflow:
            if not kept:
                raise Refusal("too-large", "this table holds too much to fit in a file") from None
            kept = overflow.entries * 3 // 4


def write_end(services: Services, job: Export, kept: int, max_bytes: int) -> None:
    """Write the game with the last entries of its log, or raise `Overflow`."""
    store, room, omitted, read = services.store, job.head.room, job.seq - kept, 0

    def log() -> Iterator[Json]:
        nonlocal read
        for record in records(store, job.table_id, omitted, job.seq):
            read += 1
            if record.match:
                yield record.match

    def text() -> Iterator[bytes]:
        with reporting_damage(job.table_id), suppress(TooLong):
            match = new_match(services.library.get(room.game.module, room.game.digest), room)
            first, last = (moment_at(store, job.table_id, seq) for seq in (omitted, job.seq))
            entries = match.export_entries(first, log(), last, job.seat, CHANCE)
            yield from _text(job.plan, omitted, entries, max_bytes)
            return
        raise Overflow(read)

    with _create(job) as file:  # A full disk is no damage to the table.
        file.writelines(text())


def read(services: Services, job: Import) -> Imported:
    saved = _decode(Path(job.file).read_bytes())
    plan = saved.table
    _check_chairs(len(plan.seats), saved.players or len(plan.names) or len(plan.seats))
    draft, founded = copies.lay_copy(_module(services, plan), plan, plan.seats)
    if saved.omitted:
        draft.tell("abridged")
    changes = _for_its_chairs(draft.match, draft.match.import_entries(map(_entry, saved.entries)))
    commits = (commit for _, commit in copies.retell(draft, changes, job.max_steps_alone))
    count = 0
    for count, batch in enumerate(_batches(commits), 1):
        Path(job.folder, str(count)).write_bytes(msgspec.msgpack.encode(batch))
    return Imported(founded.state.id, founded.host_token, founded.seat_tokens, count)


def batch_of(job: Import, number: int) -> Commit:
    """Return one of the batches that `read` has left, counted from 1."""
    return msgspec.msgpack.decode(Path(job.folder, str(number)).read_bytes(), type=Commit)


def _create(job: Export) -> IO[bytes]:
    if job.compressed:
        return cast(IO[bytes], gzip.GzipFile(job.file, "wb", compresslevel=3))
    return Path(job.file).open("wb")


def _text(plan: Plan, omitted: int, entries: Iterable[Json], max_bytes: int) -> Iterator[bytes]:
    """Yield a file's JSON, whose last field is the list of entries."""
    empty = msgspec.json.encode(
        SavedGame(
            format="tapete-game",
            version=VERSION,
            table=plan,
            players=len(plan.seats),
            omitted=omitted,
            entries=[],
        )
    )
    size, separator = len(empty), b""
    yield empty.removesuffix(b"]}")
    for entry in map(msgspec.json.encode, entries):
        size += len(separator) + len(entry)
        if size > max_bytes or len(entry) > MAX_ENTRY_BYTES:
            raise TooLong
        yield separator + entry
        separator = b","
    yield b"]}"


def _decode(data: bytes) -> SavedGame:
    decode(data or b"{}", Heading, MAX_FILE_BYTES, MAX_FILE_DEPTH)
    saved: SavedGame = decode(data, SavedGame, MAX_FILE_BYTES, MAX_FILE_DEPTH)
    return saved


def _entry(text: Raw) -> Json:
    if len(text) > MAX_ENTRY_BYTES:
        raise ValueError(f"an entry of its log is larger than {MAX_ENTRY_BYTES:,} bytes")
    return msgspec.json.decode(text, type=Json)


def _for_its_chairs(match: Match, changes: Iterable[Change]) -> Iterator[Change]:
    """Pass an import's changes on, and refuse a game that has other players than chairs."""
    game = None
    for change in changes:
        game = change.moment.game
        yield change
    rules = match.module.ledger if match.setup.ledger else match.module.rules
    # The rules weigh each of their players, which is the one way in which they count them.
    if rules and game is not None and (weights := rules.prospects(rules.load(game))):
        _check_chairs(match.setup.seats, len(weights))


def _check_chairs(chairs: int, players: int) -> None:
    if chairs != players:
        cause = f"it has {chairs} chairs, but its game was played with {players}"
        raise Refusal("bad-input", f"this saved game is damaged: {cause}")


def _module(services: Services, plan: Plan) -> Module:
    """Return the version with which the game began, or else the current one."""
    latest = creation.current_version(services, plan.module)
    try:
        return services.library.get(plan.module, plan.digest)
    except Refusal:
        return latest


def _batches(commits: Iterable[Commit]) -> Iterator[Commit]:
    """Join commits. Until the last batch is stored, no AI or timer takes the table up."""
    batch, size = list[Commit](), 0
    for commit in commits:
        if size >= BATCH_BYTES or len(batch) >= BATCH_ROWS:
            joined = _joined(batch)
            yield joined._replace(table=joined.table._replace(due=None))
            batch, size = [], 0
        batch.append(commit)
        size += sum(len(row.body) for rows in (commit.entries, commit.snapshots) for row in rows)
    yield _joined(batch)


def _joined(commits: list[Commit]) -> Commit:
    entries = [row for commit in commits for row in commit.entries]
    snapshots = [row for commit in commits for row in commit.snapshots]
    return Commit(commits[-1].table, entries, snapshots)
