import pytest

from tapete.engine.games.hearts.cards import DECK
from tapete.engine.match import Moment
from tapete.engine.match.line import line_of_play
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


def test_redo_restores_each_undo_in_turn_until_somebody_plays():
    table = Sitting("beltrain", 2, chance="manual")
    games = [table.moment.game]
    for _ in range(12):
        seat = next(iter(table.view()["waiting"]), None)
        table.send(seat, "step", host=True, step=table.view(seat, host=True)["legal"][0])
        games.append(table.moment.game)
    for _ in range(12):
        table.send(0, "undo")
    for game in games[1:]:
        table.send(0, "redo")
        assert table.moment.game == game
    assert table.view(0)["redo"] is None
    line = line_of_play(Moment(), enumerate(table.entries, 1))
    assert [stop.game for stop in line if stop.game in games] == games

    table.send(0, "undo")
    table.send(seat, "step", host=True, step=table.view(seat, host=True)["legal"][0])
    with pytest.raises(Refusal, match="nothing to redo"):
        table.send(0, "redo")


def test_a_gesture_is_redone_while_another_persons_move_stands():
    table = Sitting()
    table.send(0, "move", piece=table.find("die").id, zone="table", x=500, y=500)
    table.send(0, "undo")
    table.send(1, "move", piece=table.find("unit").id, zone="table", x=700, y=700)
    table.send(0, "redo")
    assert (table.find("die").x, table.find("unit").x) == (500, 700)
    table.send(0, "undo")
    assert (table.find("die").x, table.find("unit").x) == (100, 700)


def test_at_assist_undo_takes_back_the_stray_piece_and_not_the_spell_at_free():
    table = at_the_start("enforce")
    table.send(None, "level", level="free", host=True)
    table.send(0, "move", piece=table.find("train-0", "row-1").id, zone="row-5")
    table.send(0, "move", piece=table.find("depot", "row-4").id, zone="row-5")
    table.send(None, "level", level="assist", host=True)
    table.send(0, "undo")
    table.send(0, "keep")
    assert players(table)[0]["at"] == 5


def test_while_hands_are_entered_in_secret_each_undoes_only_their_own():
    table = Sitting("hearts", 4, chance="manual")
    for seat, card in zip((0, 1, 0, 1), DECK, strict=False):
        table.send(seat, "step", step=f"deal {seat} {card}")

    def hands():
        return [{piece.face for piece in table.inside(f"hand-{seat}")} for seat in (0, 1)]

    assert table.view(2)["undo"] is None
    table.send(0, "undo")
    assert hands() == [{DECK[0]}, {DECK[1], DECK[3]}]
    table.send(0, "undo")
    assert (hands(), table.view(0)["undo"]) == ([set(), {DECK[1], DECK[3]}], None)
    table.send(1, "undo")
    assert hands() == [set(), {DECK[1]}]
