"""Replays, branches, exports and imports."""

import codecs
import json

import pytest

from tests.support.client import TableClient, ok, refusal
from tests.support.games import on_turn, play_until
from tests.support.sockets import apply_update, comparable


@pytest.fixture(scope="module")
def played(server):
    """A finished game, long enough to have snapshots, and its first seat's view at each turn."""
    table, views = server.create(names=["Ana", "Bén"], options={"round_limit": 12}), {}
    table.seats[0].send("chat", text="Not for the record")

    def note(view):
        views[view["seq"]] = table.seats[0].view()

    play_until(table, note)
    return table, views


def of_the_game(view):
    return comparable(view) | {"room": None}


def story(person):
    return [event for event in person.events() if not event["key"].startswith("room.")]


def test_a_replay_shows_every_moment_as_it_was_seen(played):
    table, views = played
    person = table.seats[0]
    view = ok(person.get("/replay", seq=0))

    for update in ok(person.get("/frames", limit=500))["updates"]:
        view = apply_update(view, update)
        if seen := views.get(view["seq"]):
            assert of_the_game(view) == of_the_game(seen)
            assert of_the_game(ok(person.get("/replay", seq=view["seq"]))) == of_the_game(seen)

    assert view["winners"]


def test_the_log_is_read_in_pages_from_either_end(played):
    person = played[0].seats[0]
    last = person.view()["seq"]

    def page(**query):
        answer = ok(person.get("/log", limit=2, **query))
        return [entry["seq"] for entry in answer["entries"]], answer["more"]

    assert page() == ([last - 1, last], True)
    assert page(before=3) == ([1, 2], False)
    assert page(after=0) == ([1, 2], True)
    assert page(after=last - 1) == ([last], False)


def test_a_branch_plays_on_from_any_moment_and_leaves_its_source_alone(played):
    table, views = played
    seq, last = sorted(views)[len(views) // 2], table.host.view()["seq"]

    branch = table.join().branch(seq=seq)

    assert branch.seats[0].view()["position"] == views[seq]["position"]
    assert branch.seats[0].view()["legal"] == views[seq]["legal"]
    assert refusal(table.host.post("/branch", {"seq": last + 1})) == (400, "bad-input")
    person, view = on_turn(branch)
    person.step(view["legal"][0])
    assert table.host.view()["seq"] == last


def test_a_branch_can_seat_ai_and_guests_in_peoples_places(played):
    branch = played[0].host.branch(seq=1, seats=["ai:easy", "open"])

    branch.join(seat="any")

    assert on_turn(branch)[1]["you"] == 1


def test_an_exported_game_comes_back_with_its_history_but_no_chat(server, played):
    table = played[0]
    response = table.seats[0].get("/export")

    copy = server.import_game(ok(response))

    assert "Not for the record" not in response.text
    assert response.headers["Content-Disposition"].startswith("attachment; filename=beltrain-")
    assert [seat["name"] for seat in copy.host.room()["seats"]] == ["Ana", "Bén"]
    assert copy.host.view()["winners"] == table.host.view()["winners"]
    assert copy.host.view()["position"] == table.host.view()["position"]
    assert story(copy.host) == story(table.host)


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")],
    ids=["utf-8-bom", "utf-16"],
)
def test_a_game_that_windows_has_saved_again_still_opens(server, mark, encoding):
    saved = ok(server.create("cards", names=["Bén"]).host.get("/export"))
    text = json.dumps(saved, indent=1, ensure_ascii=False).replace("\n", "\r\n")

    copy = TableClient(server, server.post("/api/tables/import", data=mark + text.encode(encoding)))

    assert copy.host.room()["seats"][0]["name"] == "Bén"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda saved: {"format": "tapete-game", "version": 2}, "version 1, not 2"),
        (lambda saved: {"name": "A module"}, "not an exported game"),
        (lambda saved: saved | {"entries": []}, "damaged"),
        (lambda saved: saved | {"entries": saved["entries"][1:]}, "damaged"),
        (lambda saved: saved | {"table": saved["table"] | {"module": "risk"}}, "risk"),
        (lambda saved: saved | {"table": saved["table"] | {"module": "cards"}}, "cards"),
    ],
    ids=["newer", "other", "empty", "beheaded", "unknown module", "other module"],
)
def test_a_file_that_is_no_sound_game_is_refused_with_the_cause(server, played, spoil, cause):
    saved, tables = ok(played[0].host.get("/export")), len(server.heads())

    response = server.post("/api/tables/import", spoil(saved))

    assert refusal(response)[0] == 400
    assert cause in response.json()["error"]["message"]
    assert len(server.heads()) == tables


def test_a_game_with_more_players_than_chairs_is_refused(server):
    saved = ok(server.create(seats=["human"] * 3).host.get("/export"))
    saved["table"]["seats"].pop()

    assert refusal(server.post("/api/tables/import", saved)) == (400, "bad-input")


@pytest.mark.parametrize(("module", "counted"), [("beltrain", False), ("cards", True)])
def test_a_game_with_more_chairs_than_players_is_refused(server, module, counted):
    saved = ok(server.create(module).host.get("/export"))
    saved["table"]["seats"].append("human")
    saved["table"]["names"].append("Eve")
    if not counted:
        del saved["players"]

    response = server.post("/api/tables/import", saved)

    assert refusal(response) == (400, "bad-input")
    assert "3 chairs, but its game was played with 2" in response.text


def test_there_is_nothing_to_copy_before_the_start(server):
    host = server.create(seats=["human", "open"]).host

    assert refusal(host.get("/export")) == refusal(host.post("/branch")) == (409, "not-started")
