"""Keep the public tables in the order in which the lobby lists them."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    listed = sa.column("listed", sa.Boolean) == sa.true()
    op.drop_index("tables_by_listed", "tables")
    op.create_index(
        "tables_in_lobby", "tables", ["updated"], sqlite_where=listed, postgresql_where=listed
    )
