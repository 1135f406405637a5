"""Hints and reviews, over HTTP."""

import json

import pytest

from tapete.engine.games.hearts.cards import DECK
from tests.browser.beltrain import staged
from tests.support.client import ok, refusal
from tests.support.games import play_until
from tests.support.server import ForkedServer

NEARLY = {"at": 1, "tokens": {"red": 1, "green": 1, "yellow": 1}}
CHILDREN = {"goal": "children"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("coach"), ai_think_ms=30) as quick:
        yield quick
    assert "Traceback" not in quick.log, quick.log


def at_the_inspector(server, rival=None):
    """Seat 0 wins by taking a blue token."""
    table = staged(server, NEARLY, rival or {"at": 1}, options=CHILDREN)
    table.seats[0].step("roll 2")
    return table


def test_a_hint_ranks_every_choice_by_its_chance(server):
    person = at_the_inspector(server).seats[0]

    advice = ok(person.post("/hint"))["advice"]

    assert sorted(each["step"] for each in advice) == sorted(person.view()["legal"])
    assert (advice[0]["step"], advice[0]["chance"]) == ("take blue", pytest.approx(1, abs=0.01))


def test_everybody_hears_of_a_hint_once_and_the_decision_stays_fresh(server):
    table = at_the_inspector(server)
    seq = table.seats[0].view()["seq"]

    assert ok(table.seats[0].post("/hint")) == ok(table.seats[0].post("/hint", {"after": seq}))

    told = [each for each in table.join().events() if each["key"] == "room.hint"]
    assert told == [{"key": "room.hint", "values": {"seat": 0}}]
    table.seats[0].step("take red", after=seq)


def test_only_whoever_decides_gets_a_hint_and_only_where_it_is_allowed(server):
    table = at_the_inspector(server)
    ok(table.seats[0].post("/hint"))

    assert refusal(table.stranger.post("/hint")) == (401, "no-token")
    assert refusal(table.join().post("/hint")) == (403, "forbidden")
    assert refusal(table.host.post("/hint")) == (403, "forbidden")
    assert refusal(table.seats[1].post("/hint")) == (409, "no-decision")
    assert refusal(table.seats[0].post("/hint", {"after": 1})) == (409, "stale")
    assert ok(table.seats[1].also(table.seats[0]).post("/hint"))["seat"] == 0
    table.host.send("settings", hints=False)
    assert refusal(table.seats[0].post("/hint")) == (403, "forbidden")


def test_a_hint_plans_the_whole_sweep(server):
    table = staged(server, {"at": 4}, {"at": 6}, order=[0, 1], active=1)
    for step in ("roll 1", "stay", "draw tunnel", "draw clock", "draw inspector"):
        (table.seats[1] if step == "stay" else table.host).step(step)

    hint = ok(table.seats[0].post("/hint"))

    for each in (hint["advice"][0], *hint["follow_up"]):
        table.seats[0].step(each["step"])
    assert table.seats[0].view()["game"]["phase"] == "roll"


def test_a_hint_names_no_card_but_the_seats_own(server):
    table = server.create("hearts", ["human"] * 4)
    hand = {step.split()[1] for step in table.seats[2].view()["legal"]}

    answer = table.seats[2].post("/hint")

    assert {card for card in DECK if card in answer.text} == hand
    assert all(each["reason"] for each in ok(answer)["advice"])
    assert not any(card in json.dumps(table.seats[0].events()) for card in hand)
    assert ok(table.seats[1].also(table.seats[2], table.host).post("/hint"))["seat"] == 1


def test_hints_are_rate_limited(start_server):
    table = at_the_inspector(start_server(rate_factor=1, ai_think_ms=1))
    person = table.seats[0]
    for _ in range(150):  # More than two windows' worth, however they fall.
        if (answer := person.post("/hint")).status_code != 200:
            break
        person.send("undo")
        person.step("roll 2")

    assert refusal(answer) == (429, "rate-limited")


def test_a_review_finds_the_win_that_was_thrown_away(server):
    table = at_the_inspector(server, rival=NEARLY)
    seq = table.seats[0].view()["seq"]
    table.seats[0].step("take green")
    table.seats[0].send("undo")
    again = table.seats[0].view()["seq"]
    table.seats[0].step("take red")
    table.seats[1].step("roll 2")
    assert refusal(table.host.get("/review")) == (409, "no-review")
    table.seats[1].step("take blue")

    review = ok(table.join().get("/review"))

    loser, winner = review["seats"]
    [mistake] = loser["mistakes"]
    assert (mistake["played"]["step"], mistake["better"]["step"]) == ("take red", "take blue")
    assert mistake["seq"] == again > seq
    assert mistake["cost"] == loser["cost"] == pytest.approx(winner["gifts"])
    assert loser["cost"] > 0.1
    assert (loser["decisions"], loser["agreed"], winner["mistakes"]) == (1, 0, [])
    assert review["points"][-1]["chances"] == [0, 1]
    assert loser["luck"] == pytest.approx(-winner["luck"], abs=1e-3)


def test_a_game_with_hidden_hands_is_reviewed_for_luck_and_skill(server):
    table = server.create("hearts", ["human", *["ai:easy"] * 3], options={"target": 1})
    play_until(table)

    review = ok(table.seats[0].get("/review"))

    assert (review["unit"], review["calibrated"]) == ("chance", True)
    assert all(each["decisions"] >= 3 and each["luck"] is not None for each in review["seats"])
