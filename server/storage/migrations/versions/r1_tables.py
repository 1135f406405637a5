"""Create tables with their logs and snapshots, modules, and leases."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), nullable=False),
        sa.Column("seq", sa.BigInteger, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("head", sa.LargeBinary, nullable=False),
    )
    _create_numbered(
        "entries",
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("receipt", sa.LargeBinary),
        sa.Column("chat", sa.BigInteger),
    )
    _create_numbered("snapshots")
    op.create_index("tables_by_code", "tables", ["code"], unique=True)
    op.create_index("tables_by_listed", "tables", ["listed"])
    op.create_index("entries_by_receipt", "entries", ["table_id", "receipt"], unique=True)
    chat = sa.text("chat IS NOT NULL")
    op.create_index(
        "entries_of_chat", "entries", ["table_id", "chat"], sqlite_where=chat, postgresql_where=chat
    )
    due = sa.text("due IS NOT NULL")
    op.create_index("tables_by_due", "tables", ["due"], sqlite_where=due, postgresql_where=due)
    _create_modules()
    _create_leases()


def _create_modules() -> None:
    op.create_table(
        "modules",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("digest", sa.String(64), nullable=False),
    )
    op.create_table(
        "module_parts",
        sa.Column("module", sa.String(64), primary_key=True),
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("part", sa.Integer, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )


def _create_leases() -> None:
    op.create_table(
        "workers",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("expires", sa.DateTime(timezone=True), nullable=False),
    )
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "leases",
        sa.Column("table_id", sa.String(32), table, primary_key=True),
        sa.Column("worker", sa.String(32), nullable=False),
    )
    op.create_index("leases_by_worker", "leases", ["worker"])


def _create_numbered(name: str, *columns: sa.schema.SchemaItem) -> None:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        name,
        sa.Column("table_id", sa.String(32), owner, primary_key=True),
        sa.Column("seq", sa.BigInteger, primary_key=True),
        *columns,
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
