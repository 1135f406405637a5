import pytest

from tapete.engine.games.beltrain import RULES
from tapete.engine.games.beltrain.goals import companies_win
from tapete.engine.games.beltrain.rounds import next_order
from tapete.engine.messages import Refusal
from tapete.engine.play import start
from tests.engine.games.beltrain.positions import after, game, pending
from tests.engine.sitting import Sitting

TRACKS = {f"track-{colour}": 4 for colour in ("red", "green", "yellow", "blue")}


@pytest.mark.parametrize(
    ("goal", "enough", "too_little"),
    [
        ("colours-2", "red-1 blue-1", "red-1 red-2"),
        ("company-red-2", "red-2", "red-1 red-3 blue-2"),
        ("one-colour", "red-1 red-2 red-3", "red-1 red-2 blue-3"),
        ("number-1", "red-1 green-1 yellow-1 blue-1", "red-1 green-1 yellow-1 blue-2"),
    ],
)
def test_a_goal_asks_for_its_own_companies(goal, enough, too_little):
    assert companies_win(goal, enough.split())
    assert not companies_win(goal, too_little.split())


def test_the_rearmost_goes_first_and_on_one_card_the_later_mover():
    assert next_order([2, 0, 1, 3], {0: 4, 1: 2, 2: 2}) == (1, 2, 0)


def test_at_the_round_limit_companies_count_then_tokens_and_ties_share():
    def winners(*players):
        state = RULES.amend(game("", *players), {"round_limit": 2})
        return after(state, *["roll 1"] * len(players)).winners

    assert winners({"tokens": {"red": 5}}, {"companies": ["red-1"]}) == (1,)
    assert winners({"tokens": {"red": 1}}, {}, {"tokens": {"blue": 1}}) == (0, 2)


def test_only_the_round_limit_can_be_amended():
    with pytest.raises(Refusal, match="goal"):
        RULES.amend(game(""), {"goal": "children"})


@pytest.mark.parametrize(
    ("cause", "players", "options"),
    [
        ("titles", [{"companies": ["red-1"]}, {"companies": ["blue-1"]}], {"goal": "number-1"}),
        ("bank", [{"tokens": {"red": 5}}, {"tokens": {"blue": 5}}], {"goal": "children"}),
        ("deck", [{}], {"deck": TRACKS}),
        ("deck", [{}], {"deck": TRACKS, "goal": "last-standing"}),
        ("deck", [{}], {"deck": TRACKS | {"station-red-1": 1}, "goal": "children"}),
        (
            "route",
            [{"pending": pending("red-1", blue=2)}, {}],
            {"deck": TRACKS | {"station-red-1": 1}, "goal": "colours-1"},
        ),
    ],
)
def test_a_stall_is_named_by_its_cause_until_there_is_a_round_limit(cause, players, options):
    state = game("", *players, **options)

    assert RULES.stalled(state).key == f"stalled.{cause}"
    assert RULES.stalled(RULES.amend(state, {"round_limit": 50})) is None


def test_a_goal_is_not_stalled_while_one_player_can_reach_it():
    assert RULES.stalled(game("", {"companies": ["red-1", "red-2", "red-3"]})) is None


@pytest.mark.parametrize(
    ("seats", "options", "cause"),
    [
        (9, {}, "2 to 8 players"),
        (2, {"bank": 2}, "bank"),
        (2, {"deck": {"depot": 13, "customs": 9}}, "at least 14"),
        (2, {"deck": {"depot": 1000}, "decks": 8}, "limit"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(seats, options, cause):
    with pytest.raises(Refusal, match=cause):
        start(RULES, seats, options)


@pytest.mark.parametrize(("cards", "told"), [({"tunnel": 2}, False), ({"depot": 2}, True)])
def test_players_are_told_of_an_empty_bank_only_if_no_token_can_change_hands(cards, told):
    options = {"goal": "children", "deck": {"inspector": 18} | cards}
    table = Sitting("beltrain", 2, chance="manual", options=options)
    players = [{"at": 1, "tokens": {colour: 5}} for colour in ("red", "blue")]
    position = {"row": ["inspector"] * 7, "round": 2, "players": players}

    table.send(0, "edit", position=position)

    assert bool(table.view()["stalled"]) == told
