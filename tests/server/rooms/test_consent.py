"""Undo, and changes of options, which may need the other people's consent."""

import pytest

from tests.support.client import ok, refusal
from tests.support.games import on_turn, pieces_in, row_of


@pytest.fixture
def table(server):
    """Three people. Each roll lands on a depot, where the choice is to stay or to roll again."""
    return row_of(server, "depot", ["human"] * 3, [{"at": 1}] * 3)


def propose(person, kind, **fields):
    person.send(kind, **fields)
    return person.room()["proposal"]["id"]


def test_a_choice_is_taken_back_freely_while_nothing_new_is_known(table):
    ana = table.seats[0]
    ana.step("roll")
    before = ana.view()
    ana.step("stay")
    assert ana.view()["undo"] == "free"

    ana.send("undo")

    after = ana.view()
    assert (after["game"], after["legal"]) == (before["game"], before["legal"])
    assert (after["seq"], after["undo"]) == (before["seq"] + 2, "consent")


def test_a_roll_is_taken_back_only_when_everybody_agrees_and_all_are_told(server, table):
    ana, ben, cleo = table.seats
    ana.step("roll")
    proposal = propose(ana, "undo")
    held = {"tables": [{"id": table.id, "token": cleo.token}]}
    assert 2 in ok(server.post("/api/summaries", held))["tables"][0]["waiting"]

    ben.send("vote", proposal=proposal, agree=True)
    for impostor in (ana, ben):
        assert refusal(impostor.attempt("vote", proposal=proposal, agree=True)) == (409, "stale")
    assert ana.view()["legal"] == ["again", "stay"]
    cleo.send("vote", proposal=proposal, agree=True)

    assert ana.view()["legal"] == ["roll"]
    assert table.join().heard()[-1] == "match.undone-openly"


def test_one_refusal_ends_a_proposal(table):
    ana, ben, cleo = table.seats
    ana.step("roll")
    proposal = propose(ana, "undo")

    ben.send("vote", proposal=proposal, agree=False)

    assert refusal(cleo.attempt("vote", proposal=proposal, agree=True)) == (409, "stale")
    assert (ana.room()["proposal"], ana.view()["legal"]) == (None, ["again", "stay"])


def test_a_choice_needs_consent_once_another_has_rolled_and_play_ends_the_proposal(table):
    ana, ben, _ = table.seats
    ana.step("roll")
    seq = ana.step("stay")
    ben.step("roll")
    assert refusal(ana.attempt("undo", after=seq)) == (409, "stale")
    propose(ana, "undo")

    ben.step("stay")

    assert (ana.room()["proposal"], ana.view()["waiting"]) == (None, [2])


def test_a_roll_that_the_server_made_for_a_seat_needs_consent_too(table):
    ana = table.seats[0]
    ana.send("autoroll", mode="on")

    ana.step("again")

    assert propose(ana, "undo")


def test_alone_with_ai_a_roll_is_taken_back_at_once_but_openly(server):
    table = row_of(server, "depot", ["human", "ai:easy"])
    person = table.seats[0]
    person.step("roll")

    person.send("undo")

    assert (person.view()["legal"], person.heard()[-1]) == (["roll"], "match.undone-openly")


def test_a_card_is_not_drawn_again_without_consent(server):
    ana, ben = server.create("cards").seats
    ana.send("draw", zone="deck")

    proposal = propose(ana, "undo")
    assert len(pieces_in(ana.view(), "hand-0")) == 1
    ben.send("vote", proposal=proposal, agree=True)

    assert pieces_in(ana.view(), "hand-0") == []


def test_nobody_undoes_anothers_command(table):
    table.seats[0].step("roll")

    assert refusal(table.seats[1].attempt("undo")) == (409, "nothing-to-undo")


def test_a_proposal_lapses_when_somebody_who_has_yet_to_answer_is_removed(table):
    ana, ben, cleo = table.seats
    proposal = propose(ana, "amend", options={"round_limit": 9})
    ben.send("vote", proposal=proposal, agree=True)

    table.host.send("seat", seat=2, to="open")

    assert (ana.room()["proposal"], ana.heard()[-1]) == (None, "room.lapsed")
    assert ana.room()["options"]["round_limit"] is None
    assert refusal(cleo.get()) == (401, "bad-token")


def test_a_stalled_goal_is_announced_and_an_agreed_round_limit_ends_the_game(table):
    ana, *others = table.seats
    assert table.join().view()["stalled"]["key"] == "stalled.deck"
    assert refusal(ana.attempt("amend", options={"goal": "children"})) == (400, "bad-input")

    proposal = propose(ana, "amend", options={"round_limit": 2})
    for person in others:
        person.send("vote", proposal=proposal, agree=True)

    assert (ana.view()["stalled"], ana.room()["options"]["round_limit"]) == (None, 2)
    for person in table.seats:
        person.step("roll")
        person.step("stay")
    assert on_turn(table)[1]["winners"] == [0, 1, 2]
