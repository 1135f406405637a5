"""The schema as the newest migration leaves it, and a type for each kind of row."""

from typing import NamedTuple

import sqlalchemy as sa

REVISION = "1"
CHAT = sa.text("chat IS NOT NULL")

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("code", sa.String(16), nullable=False),
    sa.Column("seq", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("due", sa.Double),
    sa.Column("listed", sa.Boolean, nullable=False),
    sa.Column("head", sa.LargeBinary, nullable=False),
    sa.Index("tables_by_code", "code", unique=True),
    sa.Index("tables_by_listed", "listed"),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("receipt", sa.LargeBinary),
    sa.Column("chat", sa.Integer),
    sa.Column("body", sa.LargeBinary, nullable=False),
    sa.Index("entries_by_receipt", "table_id", "receipt", unique=True),
    sa.Index("entries_of_chat", "table_id", "chat", sqlite_where=CHAT, postgresql_where=CHAT),
)

snapshots = sa.Table(
    "snapshots",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("body", sa.LargeBinary, nullable=False),
)


class TableRow(NamedTuple):
    id: str
    code: str
    seq: int
    updated: float
    due: float | None
    """When the server must next act on the table by itself, if ever."""
    listed: bool
    head: bytes


class EntryRow(NamedTuple):
    table_id: str
    seq: int
    at: float
    receipt: bytes | None
    """Identifies the sender and the id of the command, so that a repeat can be recognised."""
    chat: int | None
    """Repeats `seq` if the entry is chat, for an index that costs other entries nothing."""
    body: bytes


class SnapshotRow(NamedTuple):
    table_id: str
    seq: int
    body: bytes
