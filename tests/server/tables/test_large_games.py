"""Games that are too large for one page, one transaction or one file."""

import json
from contextlib import closing
from random import Random

import pytest

from tapete.server.services import open_existing
from tapete.server.storage.store import BATCH_BYTES
from tapete.server.tables import copies, history, saved_games, transfers
from tapete.server.tables.records import Head
from tapete.server.tables.table import load_state
from tests.support.client import TableClient, ok, refusal
from tests.support.games import pieces_in
from tests.support.sockets import apply_update


@pytest.fixture(scope="module")
def large(server):
    """A player at a table whose log is a few megabytes, from long labels on 54 cards."""
    table, rng = server.create("cards"), Random(1)
    player = table.seats[0]
    table.seats[1].send("draw", zone="deck", count=4)
    player.send("draw", zone="deck", count=50)
    first, *others = [each["id"] for each in pieces_in(player.view(), "hand-0")]
    for _ in range(30):
        for piece in (first, *others[:1]):
            text = "".join(chr(rng.randrange(0x1F300, 0x1F600)) for _ in range(500))
            player.send("label", piece=piece, pieces=others, text=text)
    return player


def labels(view):
    return sorted(each.get("label", "") for each in pieces_in(view, "hand-0"))


def test_a_page_of_frames_ends_at_its_size_and_the_next_goes_on_from_there(large):
    view, more, pages = ok(large.get("/replay", seq=0)), True, 0

    while more:
        response = large.get("/frames", after=view["seq"], limit=500)
        assert len(response.content) < history.PAGE_BYTES * 1.1
        for update in ok(response)["updates"]:
            assert update["seq"] == view["seq"] + 1
            view = apply_update(view, update)
        more, pages = response.json()["more"], pages + 1

    assert pages > 2
    assert labels(view) == labels(large.view())


def test_a_large_game_goes_out_and_comes_back_whole_but_for_its_secrets(server, large):
    response = large.get("/export")
    assert len(response.content) > transfers.SMALL_BYTES

    copy = TableClient(server, server.post("/api/tables/import", data=response.content))

    assert labels(copy.seats[0].view()) == labels(large.view())
    assert copy.host.view()["seq"] == large.view()["seq"] + 1
    assert labels(ok(copy.seats[0].get("/replay", seq=30))) == labels(
        ok(large.get("/replay", seq=30))
    )
    hands = [pieces_in(each.seats[1].view(), "hand-1") for each in (large.table, copy)]
    assert hands[0] != hands[1]
    copy.seats[0].send("chat", text="It goes on")


def test_a_large_file_that_is_damaged_near_its_end_leaves_no_table(server, large):
    saved, tables = ok(large.get("/export")), len(server.heads())
    saved["entries"][-1] = {"format": 1, "rules": None, "frames": 7}

    response = server.post("/api/tables/import", saved)

    assert refusal(response) == (400, "bad-input")
    assert "damaged" in response.text
    assert len(server.heads()) == tables


@pytest.mark.parametrize("limit", [300_000, 900_000])
def test_a_game_past_the_limit_is_exported_without_its_first_moves_and_says_so(
    server, large, tmp_path, monkeypatch, limit
):
    monkeypatch.setattr(saved_games, "MAX_FILE_BYTES", limit)
    services, file = open_existing(server.data, ""), tmp_path / "game"
    with closing(services.store.database):
        state = load_state(services, large.table.id)
        head, plan = Head(1, state.room, state.progress), copies.plan_of(state)
        job = saved_games.Export(state.id, state.seq, head, plan, 0, str(file), False, 2)

        saved_games.write(services, job)

    saved = json.loads(file.read_bytes())
    copy = server.import_game(saved)
    assert file.stat().st_size <= limit
    assert len(saved["entries"]) == state.seq - saved["omitted"] + 2
    assert labels(copy.seats[0].view()) == labels(large.view())
    assert "room.abridged" in copy.host.heard()
    first = ok(copy.seats[1].get("/replay", seq=1))
    assert len({each["face"] for each in pieces_in(first, "hand-1")}) == 1  # A stand-in for all.


def test_a_table_of_many_batches_is_deleted_whole(server, large):
    table = server.import_game(ok(large.get("/export")))
    size = "SELECT total(length(body)) FROM {} WHERE table_id = ?"
    stored = "UPDATE entries SET body = zeroblob(?) WHERE table_id = ? AND seq < 9"
    server.sql(stored, BATCH_BYTES // 2, table.id)

    assert server.request("DELETE", table.path, table.host.token).status_code == 204

    for rows in ("entries", "snapshots"):
        assert server.sql(size.format(rows), table.id) == [(0,)]


def test_a_file_of_no_stated_length_is_cut_off_at_the_limit(server):
    megabytes = (b" " * 10**6 for _ in range(saved_games.MAX_FILE_BYTES // 10**6))
    body = (chunk for part in (megabytes, [b"{}"]) for chunk in part)

    assert refusal(server.post("/api/tables/import", data=body)) == (413, "too-large")
