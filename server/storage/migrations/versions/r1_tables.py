"""Create tables, their logs and their snapshots."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("head", sa.LargeBinary, nullable=False),
    )
    _create_numbered(
        "entries",
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("receipt", sa.LargeBinary),
        sa.Column("chat", sa.Integer),
    )
    _create_numbered("snapshots")
    op.create_index("tables_by_code", "tables", ["code"], unique=True)
    op.create_index("tables_by_listed", "tables", ["listed"])
    op.create_index("entries_by_receipt", "entries", ["table_id", "receipt"], unique=True)
    chat = sa.text("chat IS NOT NULL")
    op.create_index(
        "entries_of_chat", "entries", ["table_id", "chat"], sqlite_where=chat, postgresql_where=chat
    )


def _create_numbered(name: str, *columns: sa.schema.SchemaItem) -> None:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        name,
        sa.Column("table_id", sa.String(32), owner, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        *columns,
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
