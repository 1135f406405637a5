import pytest

from tapete.engine.messages import Refusal
from tests.engine.match.test_levels import at_the_inspector, at_the_start, players
from tests.engine.sitting import Sitting


def test_a_choice_is_free_to_undo_while_nothing_new_is_known():
    table = at_the_inspector("enforce")
    table.send(0, "step", step="take blue")
    assert table.view(0)["undo"] == "free"
    table.send(0, "undo")
    assert players(table)[0]["tokens"]["blue"] == 0
    assert "take green" in table.view(0)["legal"]


def test_a_choice_needs_consent_once_somebody_has_rolled():
    table = at_the_inspector("enforce")
    table.send(0, "step", step="take blue")
    table.send(1, "step", step="roll")
    assert table.view(0)["undo"] == "consent"
    with pytest.raises(Refusal, match="must agree"):
        table.send(0, "undo")


def test_a_roll_is_never_undone_in_secret():
    table = at_the_start("enforce")
    table.send(0, "step", step="roll")
    with pytest.raises(Refusal, match="must agree"):
        table.send(0, "undo")
    table.send(0, "undo", agreed=True)
    assert table.news(1)[0]["key"] == "match.undone-openly"
    assert players(table)[0]["at"] == 1


def test_a_card_that_undo_returns_to_the_deck_cannot_be_followed():
    table = Sitting("beltrain", 2, seed=1)
    while True:
        before = {piece.id for piece in table.inside("deck")}
        table.play(1)
        if len(table.inside("deck")) < len(before):
            break
    drawn = before - {piece.id for piece in table.inside("deck")}
    table.send(table.changes[-1].frames[0].seat, "undo", agreed=True)
    assert len(table.inside("deck")) == len(before)
    assert drawn.isdisjoint(table.moment.pieces)


def test_at_a_physical_table_anybody_undoes_everything_back_to_the_start():
    table = Sitting("beltrain", 2, chance="manual")
    games = []
    for _ in range(80):
        games.append(table.moment.game)
        seat = next(iter(table.view()["waiting"]), None)
        table.send(seat, "step", host=True, step=table.view(seat, host=True)["legal"][0])
    while games:
        table.send(1, "undo")
        assert table.moment.game == games.pop()
    assert table.view(1)["undo"] is None


def test_a_round_limit_needs_consent_and_then_ends_the_game():
    table = Sitting("beltrain", 2)
    with pytest.raises(Refusal, match="must agree"):
        table.send(0, "amend", options={"round_limit": 2})
    with pytest.raises(Refusal, match="unknown option 'goal'"):
        table.send(0, "amend", options={"goal": "children"}, agreed=True)
    table.send(0, "amend", options={"round_limit": 2}, agreed=True)
    table.play(100)
    assert table.view()["winners"]
    assert table.view()["game"]["round"] <= 2
