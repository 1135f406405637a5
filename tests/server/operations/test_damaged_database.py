"""A damaged database is named and left as it is, and the advice that comes with it works."""

import pytest

from tapete.engine.messages import Refusal
from tapete.server.storage.database import DATABASE_FILE, open_database
from tests.support.client import refusal
from tests.support.forking import fork_command

PAGE = 4096
DAMAGES = {
    "emptied": lambda whole: b"",
    "cut short": lambda whole: whole[: PAGE + 100],
    "overwritten": lambda whole: b"\xff" * len(whole),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_it_does_not_open_and_the_refusal_says_how_to_recover(tmp_path, damage):
    open_database(tmp_path).close()
    file = tmp_path / DATABASE_FILE
    file.write_bytes(damaged := DAMAGES[damage](file.read_bytes()))

    with pytest.raises(Refusal, match=r"tapete\.db is damaged.* move .* tapete restore BACKUP"):
        open_database(tmp_path)

    assert file.read_bytes() == damaged


def test_damage_deep_inside_is_told_when_it_is_met_and_a_backup_mends_it(start_server, tmp_path):
    server = start_server()
    table, backup = server.create("cards"), tmp_path / "monday.tapete"

    def tapete(*words):
        return fork_command([*words, "--data", server.data], {}, tmp_path / "commands.log")[0]

    assert tapete("backup", backup) == 0
    server.stop()
    ((root,),) = server.sql("SELECT rootpage FROM sqlite_master WHERE name = 'entries'")
    with (server.data / DATABASE_FILE).open("r+b") as file:
        file.seek((root - 1) * PAGE)
        file.write(b"\xff" * PAGE)
    server.start()

    answer = table.host.get()
    assert refusal(answer) == (503, "storage")
    assert "database is damaged" in answer.text
    assert str(server.data) not in answer.text
    assert "tapete restore BACKUP" in server.log

    server.stop()
    for file in server.data.glob(f"{DATABASE_FILE}*"):
        file.rename(tmp_path / file.name)
    assert tapete("restore", backup) == 0
    server.start()
    assert table.host.view()["seq"] == 1


def test_a_commit_is_flushed_through_the_drives_cache(tmp_path):
    database = open_database(tmp_path)

    def pragma(name):
        return database.write(lambda link: link.exec_driver_sql(f"PRAGMA {name}").scalar())

    assert (pragma("synchronous"), pragma("fullfsync")) == (2, 1)
