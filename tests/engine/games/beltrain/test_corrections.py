import pytest

from tapete.engine.games.beltrain import RULES
from tapete.engine.games.beltrain.cards import CARDS
from tapete.engine.messages import Refusal
from tapete.engine.play import start
from tapete.engine.rules import Drag
from tests.engine.games.beltrain.positions import after, game, legal, pending, row, run

OWNER = {"companies": ["blue-1"]}


def moved(state, *drags):
    """Read the state back after drags, each written "face source target"."""
    layout = {zone: list(items) for zone, items in RULES.lay_out(state).items()}
    for face, source, target in map(str.split, drags):
        if source != "goods":
            layout[source].remove(face)
        layout.setdefault(target, []).append(face)
    return RULES.read_back(layout, state)


@pytest.mark.parametrize(
    ("drag", "reason"),
    [
        ("track-green row-2 discard", "gap"),
        ("track-green row-2 row-3", "two-cards"),
        ("depot deck tokens-0", "stray-card"),
        ("depot deck sweep", "no-sweep"),
        ("token-red bank-red table", "stray-token"),
        ("train-0 row-1 discard", "stray-train"),
        ("goods-red goods pending-1", "goods-alone"),
        ("title-red-1 goods companies-1", "two-owners"),
        ("title-blue-1 titles pending-1", "no-goods"),
        ("title-red-1 companies-0 pending-1", "no-goods"),
        ("goods-red goods companies-0", "stray-goods"),
    ],
)
def test_an_impossible_table_is_refused_with_what_is_wrong(drag, reason):
    with pytest.raises(Refusal) as refused:
        moved(game("", {"companies": ["red-1"]}), drag)

    assert (refused.value.code, refused.value.reason.key) == ("bad-position", f"reason.{reason}")
    assert "depot" not in f"{refused.value} {refused.value.reason}"


def test_a_token_paid_by_hand_counts_towards_the_debt():
    state = game("depot station-blue-1 track-blue depot", {"tokens": {"red": 3, "blue": 1}}, OWNER)
    state = moved(after(state, "roll 1"), "token-red tokens-0 tokens-1")
    assert state.debt.amount == 1

    assert after(moved(state, "token-red tokens-0 tokens-1")).active == 1


def test_a_decision_outlasts_a_change_elsewhere_but_not_being_carried_out_by_hand():
    state = after(game("depot inspector"), "roll 1")

    assert legal(moved(state, "token-red bank-red tokens-1")) == legal(state)
    assert after(moved(state, "token-red bank-red tokens-0")).active == 1


def test_a_train_put_on_another_card_in_mid_turn_meets_that_card():
    state = after(game("depot inspector station-red-1"), "roll 1")

    assert after(moved(state, "train-0 row-2 row-3")).players[0].tokens["red"] == 1


def test_taking_the_last_goods_off_a_title_can_win_the_game():
    state = game("", {"pending": pending("red-1", blue=1)}, goal="colours-1")

    assert moved(state, "goods-blue pending-0 goods").winners == (0,)


@pytest.mark.parametrize("zone", ["tokens-0", "seat-0", "table"])
def test_goods_that_slip_off_a_title_are_not_delivered(zone):
    state = game("", {"pending": pending("red-1", blue=1)}, goal="colours-1")

    with pytest.raises(Refusal, match="Goods are out of place"):
        moved(state, f"goods-blue pending-0 {zone}")


def test_a_missing_train_does_not_make_its_rival_the_winner():
    state = game("", {}, {})
    layout = RULES.lay_out(state)
    without = {zone: [face for face in layout[zone] if face != "train-1"] for zone in layout}

    with pytest.raises(Refusal) as refused:
        RULES.read_back(without, state)
    assert refused.value.reason.key == "reason.no-train"


def test_a_title_that_goes_to_a_rival_earns_no_refund():
    debtor = {"companies": ["red-1", "red-2"]}
    state = game("depot station-blue-1 track-blue depot", debtor, OWNER)
    state = after(state, "roll 1")

    assert moved(state, "title-red-1 companies-0 titles").phase == "refund"
    assert moved(state, "title-red-1 companies-0 companies-1").phase != "refund"


def test_a_player_who_is_out_comes_back_with_a_train_on_the_row():
    state = game("", {}, {}, {"at": 0, "out": True})

    assert moved(state, "train-2 start row-3").order == (0, 1, 2)


def test_a_drawn_card_that_the_deck_lacks_is_a_warning():
    state = after(game("station-red-1 customs"), "roll 1")
    offered = RULES.enterable(state, RULES.chance(state))
    assert (len(offered), offered[0]) == (len(CARDS), "draw inspector")

    state, events = run(state, "draw station-red-1")

    assert events[0].key == "event.unlisted"
    assert (state.row[:2], state.active) == (["station-red-1"] * 2, 1)


def test_a_placed_card_that_the_deck_lacks_is_a_warning_and_leaves_when_corrected():
    before = game("")
    state, events = run(RULES.edit(before, RULES.position(before) | {"row": row("customs " * 2)}))
    assert [event.key for event in events] == ["event.unlisted"]

    assert RULES.edit(state, RULES.position(before)) == before


def test_a_game_in_progress_can_be_entered_in_place_of_the_set_up():
    position = {"row": row(), "players": [{"at": 2}, {"at": 5}], "active": 1, "round": 9}

    assert RULES.chance(RULES.edit(start(RULES, 2), position)).seat == 1


def test_a_drag_past_a_signal_is_explained_before_and_after_the_roll():
    state = game("depot clock signal-red-green", {"tokens": {"red": 1}})

    before = RULES.explain(state, 0, Drag("train-0", "row-1", "row-5"))
    later = RULES.explain(after(state, "roll 4"), 0, Drag("train-0", "row-3", "row-5"))

    assert (before.key, before.values["roll"]) == ("reason.signal", 4)
    assert (later.key, later.values["roll"]) == ("reason.held-back", 4)


def test_a_drag_out_of_turn_is_told_whose_turn_it_is_and_what_is_owed():
    state = after(game("depot station-blue-1", {"tokens": {"red": 1, "blue": 1}}, OWNER), "roll 1")

    reason = RULES.explain(state, 1, Drag("train-1", "row-1", "row-2"))

    assert (reason.key, reason.values["seat"]) == ("reason.turn", 0)
    assert (reason.values["due"].key, reason.values["due"].values["count"]) == ("prompt.debt", 1)
