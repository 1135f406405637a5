import shutil
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from tapete.server.storage.database import open_database
from tapete.server.storage.store import Store

VERSION_1 = Path(__file__).parents[2] / "fixtures/data/v1"


def test_the_lobby_of_a_migrated_database_is_read_from_an_index_without_sorting(tmp_path):
    asked = []
    with closing(open_database(shutil.copytree(VERSION_1, tmp_path / "data"))) as database:
        sa.event.listen(database.reader, "after_cursor_execute", lambda *it: asked.append(it[2:4]))

        Store(database).listed(100)

        statement, values = asked[0]
        with database.reader.connect() as connection:
            plan = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values).all()
    assert len(plan) == 1
    assert plan[0].detail.endswith("USING INDEX tables_in_lobby")
