"""The schema as the newest migration leaves it, and a type for each kind of row."""

from typing import NamedTuple

import sqlalchemy as sa

REVISION = "4"
CHAT = sa.text("chat IS NOT NULL")
DUE = sa.text("due IS NOT NULL")
LISTED = sa.column("listed", sa.Boolean) == sa.true()

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("code", sa.String(16), nullable=False),
    sa.Column("seq", sa.BigInteger, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("due", sa.Double),
    sa.Column("listed", sa.Boolean, nullable=False),
    sa.Column("head", sa.LargeBinary, nullable=False),
    sa.Index("tables_by_code", "code", unique=True),
    sa.Index("tables_in_lobby", "updated", sqlite_where=LISTED, postgresql_where=LISTED),
    sa.Index("tables_by_due", "due", sqlite_where=DUE, postgresql_where=DUE),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.BigInteger, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("receipt", sa.LargeBinary),
    sa.Column("chat", sa.BigInteger),
    sa.Column("body", sa.LargeBinary, nullable=False),
    sa.Index("entries_by_receipt", "table_id", "receipt", unique=True),
    sa.Index("entries_of_chat", "table_id", "chat", sqlite_where=CHAT, postgresql_where=CHAT),
)

snapshots = sa.Table(
    "snapshots",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.BigInteger, primary_key=True),
    sa.Column("body", sa.LargeBinary, nullable=False),
)

# A server on SQLite keeps its modules in files. These two serve PostgreSQL, and backups.
modules = sa.Table(
    "modules",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("digest", sa.String(64), nullable=False),
)

module_parts = sa.Table(
    "module_parts",
    metadata,
    sa.Column("module", sa.String(64), primary_key=True),
    sa.Column("digest", sa.String(64), primary_key=True),
    sa.Column("part", sa.Integer, primary_key=True),
    sa.Column("body", sa.LargeBinary, nullable=False),
)

models = sa.Table(
    "models",
    metadata,
    sa.Column("name", sa.String(128), primary_key=True),
    sa.Column("digest", sa.String(64), nullable=False),
    sa.Column("body", sa.LargeBinary, nullable=False),
)

push_keys = sa.Table(
    "push_keys",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("public", sa.String(128), nullable=False),
    sa.Column("private", sa.LargeBinary, nullable=False),
)

subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("device", sa.String(64), primary_key=True),
    sa.Column("token_hash", sa.String(64), primary_key=True),
    sa.Column("endpoint", sa.Text, nullable=False),
    sa.Column("p256dh", sa.String(128), nullable=False),
    sa.Column("auth", sa.String(32), nullable=False),
    sa.Column("server_key", sa.String(128), nullable=False),
    sa.Column("language", sa.String(16), nullable=False),
    sa.Column("site", sa.Text, nullable=False),
    sa.Column("told", sa.Boolean, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Index("subscriptions_by_device", "device"),
)

keyrings = sa.Table(
    "keyrings",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("used", sa.Double, nullable=False),
    sa.Column("body", sa.LargeBinary, nullable=False),
    sa.Index("keyrings_by_use", "used"),
)

# Only a cluster uses these two.
workers = sa.Table(
    "workers",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("expires", sa.DateTime(timezone=True), nullable=False),
)

leases = sa.Table(
    "leases",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("worker", sa.String(32), nullable=False),
    sa.Index("leases_by_worker", "worker"),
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
