import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.engine.modules.samples import ORCHARD
from tests.support.client import ok, refusal
from tests.support.commands import complaint, tapete
from tests.support.games import pieces_in
from tests.support.talking import Talker, stored_chat, via

FIXTURES = Path(__file__).parents[2] / "fixtures"
BACKUP = FIXTURES / "backup/v1.tapete"


@pytest.mark.parametrize("version", ["v1", "v2", "v3", "v4"])
def test_a_backup_of_each_version_restores_with_its_module_tokens_and_receipts(
    start_server, version
):
    file = BACKUP.with_stem(version)
    server, known = start_server(), json.loads(BACKUP.with_suffix(".json").read_text())
    path = f"/api/tables/{known['table']}"

    assert "Tables: 1. Modules: 1." in tapete("restore", file, "--data", server.data)

    view = ok(server.get(path, known["token"]))
    assert view["seq"] == known["seq"]
    assert sorted(piece["face"] for piece in pieces_in(view, "hand-0")) == known["hand"]
    again = {"id": "first", "type": "chat", "text": "hello"}
    assert ok(server.post(f"{path}/commands", again, known["token"])) == {"seq": 2}
    assert server.create("orchard")


def test_backup_and_restore_work_while_games_run_and_never_take_a_table_back(
    start_server, tmp_path
):
    server, file = start_server(), tmp_path / "a backup?.tapete"
    playing, deleted = server.create("cards"), server.create("cards")
    view = deleted.host.view()
    with Talker("a", playing.seats[0]) as a:
        a.goes_on()
        before = a.acknowledged.copy()
        assert "Tables: 2." in tapete("backup", file, "--data", server.data)
        server.request("DELETE", deleted.path, deleted.host.token)
        a.goes_on()
        restored = tapete("restore", file, "--data", server.data)
        a.goes_on()

    assert "Tables: 1." in restored
    assert "unchanged: 1." in restored
    assert a.failures == []
    assert stored_chat(playing.host) == a.acknowledged
    assert file.stat().st_mode & 0o077 == 0
    assert {each.name for each in tmp_path.iterdir()} == {file.name, "server-0"}
    other = start_server()
    tapete("restore", file, "--data", other.data)
    assert via(other, deleted.host).view()["pieces"] == view["pieces"]
    kept = stored_chat(via(other, playing.host))
    assert kept == a.acknowledged[: max(len(kept), len(before))]


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-5000])


def from_the_future(file):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '99'")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (cut_short, "damaged"),
        (from_the_future, "a newer version"),
        (lambda file: file.write_text("a shopping list" * 20), "not a backup"),
        (lambda file: file.write_text(""), "did not write it"),
    ],
)
def test_a_file_that_is_no_sound_backup_restores_nothing(tmp_path, spoil, cause):
    spoil(file := Path(shutil.copy(BACKUP, tmp_path)))

    assert cause in complaint("restore", file, "--data", tmp_path / "data")

    assert list(tmp_path.glob("data/*")) == []


def test_a_backup_overwrites_nothing_and_needs_something_to_copy(server, tmp_path):
    assert "already exists" in complaint("backup", server.log_file, "--data", server.data)
    assert "no folder" in complaint("backup", tmp_path / "a/b", "--data", server.data)
    assert "no tables" in complaint("backup", tmp_path / "b", "--data", tmp_path / "mistyped")
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_module_is_named_and_a_good_backup_mends_it(start_server, tmp_path):
    server, good, bad = start_server(), tmp_path / "good", tmp_path / "bad"
    data = "--data", server.data
    tapete("module", "install", ORCHARD, *data)
    server.create("orchard")
    tapete("backup", good, *data)
    (version,) = server.data.glob("modules/orchard/*.zip")
    whole, current = version.read_bytes(), version.with_name("current")

    for file, spoilt in ((version, whole[:-100]), (current, b"\xff\xfe\0")):
        file.write_bytes(spoilt)

        assert refusal(server.get("/api/modules/orchard/archive"))[1] == "damaged"
        assert "orchard" not in [each["id"] for each in ok(server.get("/api/modules"))["modules"]]
        assert f"orchard/{file.name}" in complaint("backup", bad, *data)
        assert f"damaged modules: orchard/{file.name}" in tapete("restore", good, *data)
        assert server.get("/api/modules/orchard/archive").content == whole
        bad.unlink()  # It was written all the same, for the tables' sake.
