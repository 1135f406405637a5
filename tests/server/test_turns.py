"""The room follows the turns and the score pad of a free table."""

from tests.support.client import ok, refusal
from tests.support.games import pieces_in
from tests.support.server import wait_until


def test_a_game_goes_from_the_deal_to_a_winner_and_a_rematch_with_the_same_settings(server):
    table = server.create("cards", ["human"] * 3, turn_seconds=3600)
    ana, ben, cho = table.seats
    ana.send("turns", on=True)
    ana.send("pad", scoring={"target": 50})
    seen = ana.send("newdeal", recipe={"count": 7})
    assert ana.room()["deadline"]["seat"] == 1
    assert refusal(cho.attempt("newdeal", after=seen - 1)) == (409, "stale")
    ben.send("turn", after=seen)
    assert refusal(ana.attempt("turn", anyway=True, after=seen)) == (409, "stale")
    deadline = ana.room()["deadline"]
    cho.send("draw", zone="deck")
    assert (deadline["seat"], ana.room()["deadline"]) == (2, deadline)
    assert server.heads()[table.id]["progress"]["waiting"] == (2,)

    cho.send("score", round=1, points=[0, 0, 55])
    assert (ben.room()["status"], ben.view()["winners"], ben.view()["waiting"]) == ("over", [2], [])
    ben.send("score", round=1, was=[0, 0, 55], points=[0, 55, 0])
    assert (ben.room()["proposal"]["awaiting"], ben.view()["winners"]) == ([0, 2], [2])

    again = ok(server.get(f"/api/tables/{ok(ben.post('/successor'))['id']}", ben.token))
    turn_state = again["turn_state"]
    assert (turn_state["turns"], turn_state["scoring"], turn_state["deal"]) == (
        True,
        {"target": 50},
        {},
    )
    assert (turn_state["sheet"]["rows"], turn_state["deals"], again["winners"]) == ([], 0, [])


def test_ending_the_game_on_the_pad_gives_nobodys_hand_away(server):
    ana, ben = server.create("cards").seats
    ben.send("draw", zone="deck", count=20)
    ana.send("pad", scoring={})
    ana.send("score", round=1, points=[1, 0], last=True)

    def hand(person):
        return {piece["face"] for piece in pieces_in(person.view(), "hand-1")}

    assert hand(ana.branch(seats=["human"] * 2).seats[1]) != hand(ben)
    assert hand(server.import_game(ok(ana.get("/export"))).seats[1]) != hand(ben)


def test_time_that_runs_out_ends_the_turn(server):
    table = server.create("cards", turn_seconds=5)
    table.seats[0].send("turns", on=True)
    wait_until(lambda: "room.timed-out" in table.host.heard())
    table.host.send("settings", turn_seconds=None)
    assert "table.turn-ended" in table.host.heard()


def test_the_score_pad_alone_keeps_any_game_for_teams_until_somebody_says_it_is_over(server):
    options = {"best": "low", "teams": "2"}
    table = server.create("score-pad", ["human"] * 4, ledger=True, level="enforce", options=options)
    ana = table.seats[0]
    ana.send("record", entry={"type": "deal", "points": [12, -3]})
    assert (ana.view()["winners"], ana.view()["game"]["sheet"]["dealer"]) == ([], None)
    ana.send("record", entry={"type": "deal", "points": [0, 20], "last": True})
    assert (ana.view()["winners"], ana.view()["game"]["sheet"]["totals"]) == ([0, 2], [12, 17])
