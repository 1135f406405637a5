"""A finished game changes only when everybody agrees, and its result is told rightly."""

import pytest

from tapete.server.tables.outcome import ranking
from tests.support.client import ok, refusal
from tests.support.games import beltrain_at, on_turn, pieces_in, row_of
from tests.support.server import wait_until

NEARLY = {"at": 1, "tokens": {"red": 1, "green": 1, "yellow": 1}}


def won(server, level="enforce"):
    """Return a table whose seat 0 has just won, by a choice that revealed nothing."""
    position = {"row": ["inspector"] * 7, "round": 2, "players": [NEARLY, {"at": 1}]}
    table = beltrain_at(server, position, ["human"] * 2, deck={"inspector": 20}, goal="children")
    table.host.send("level", level=level)
    table.seats[0].step("roll")
    table.seats[0].step("take blue")
    assert table.host.view()["winners"] == [0]
    return table


def agree(*people):
    proposal = people[0].room()["proposal"]["id"]
    for person in people:
        person.send("vote", proposal=proposal, agree=True)


def test_an_undo_of_the_result_asks_even_somebody_whose_chair_is_lent(server):
    ana, ben = won(server).seats
    ben.send("lend", ai="easy")
    assert ana.view()["undo"] == "consent"

    ana.send("undo")
    ana.send("chat", text="please")

    assert (ana.view()["winners"], ana.room()["proposal"]["awaiting"]) == ([0], [1])
    agree(ben)
    assert "take blue" in ana.view()["legal"]


@pytest.mark.parametrize(("kind", "fields"), [("level", {"level": "free"}), ("reset", {})])
def test_the_host_reopens_a_finished_game_only_with_consent(server, kind, fields):
    table = won(server)
    table.host.send(kind, **fields)
    table.host.send("vote", proposal=table.host.room()["proposal"]["id"], agree=False)
    assert (table.host.view()["winners"], table.host.room()["proposal"]) == ([0], None)

    table.host.send(kind, **fields)
    agree(*table.seats)

    assert table.host.view()["winners"] == []


def test_after_a_win_at_assist_pieces_can_be_tidied_but_not_taken(server):
    ben = won(server, "assist").seats[1]
    token = pieces_in(ben.view(), "tokens-0")[0]["id"]

    assert refusal(ben.attempt("move", piece=token, zone="tokens-1")) == (409, "needs-consent")

    ben.send("add", face="note", zone="row-7", text="well played")
    assert (ben.view()["winners"], ben.view()["departures"]) == ([0], [])


def test_what_is_moved_at_free_changes_the_winner_only_with_consent(server):
    table = won(server)
    ana, ben = table.seats
    table.host.send("level", level="free")
    agree(ana, ben)
    for token in pieces_in(ben.view(), "tokens-0"):
        ben.send("move", piece=token["id"], zone="tokens-1")

    ben.also(table.host).send("level", level="enforce")

    assert (ben.view()["level"], ben.room()["proposal"]["awaiting"]) == ("free", [0])
    ben.send("add", face="note", zone="row-7", text="and this")
    assert ben.room()["proposal"] is None


def test_a_long_undo_is_counted_beforehand_stays_undone_and_can_be_redone(server):
    table = row_of(server, "track-red", ["human", "ai:easy"], round_limit=6)
    ana = table.seats[0]
    ana.step("roll")
    on_turn(table)
    ana.send("autoroll", mode="on")
    wait_until(lambda: ana.view()["winners"])
    end, rounds = ana.view()["game"], ok(ana.get("/result"))["rounds"]
    assert ok(ana.get("/undo"))["moves"] == [5, 5]

    seq = ana.send("undo")

    assert (ana.view()["legal"], ana.room()["seats"][0]["autoroll"]) == (["roll"], "off")
    assert ana.events()[-1]["values"]["takes_back"][1] == seq - 1
    assert ok(ana.get("/result"))["rounds"] == []
    ana.send("redo")
    assert (ana.view()["game"], ok(ana.get("/result"))["rounds"]) == (end, rounds)
    assert len(rounds) == 5


@pytest.mark.parametrize(
    ("scores", "winners", "best", "order"),
    [
        ([9, 6, 15, 9], [0], None, [0, 2, 3, 1]),
        ([40, 101, 12, 55], [2], None, [2, 0, 3, 1]),
        ([3, 6, 15, 9], [0], "high", [0, 2, 3, 1]),
        ([9, 6, 15, 9], [0, 3], "low", [0, 3, 1, 2]),
    ],
)
def test_winners_come_first_and_then_the_best_scores(scores, winners, best, order):
    assert ranking(scores, winners, best) == order
