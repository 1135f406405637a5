import json
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from tapete.engine.games.hearts import RULES
from tapete.engine.games.hearts.cards import DECK, SUIT
from tapete.engine.messages import Refusal
from tapete.engine.play import start
from tapete.engine.rules import Drag
from tests.engine.games.hearts.positions import cards, ending, first, plays, random_states, take

FIXTURE = Path(__file__).parents[3] / "fixtures" / "hearts-state" / "v1.json"


def test_all_four_choose_their_passes_at_once_and_see_nothing_until_the_last_has_chosen():
    state = first(1, "pass")
    chosen = [player.hand[:3] for player in state.players]
    for seat, place in [(seat, place) for place in range(3) for seat in (2, 0, 3, 1)]:
        assert seat in RULES.deciders(state)
        assert not set(chosen[0]) & set(state.players[1].hand)
        state, events = RULES.apply(state, seat, f"pass {chosen[seat][place]}")

    assert set(chosen[0]) <= set(state.players[1].hand)
    assert [event.seen_by for event in events[1:]] == [(0,), (1,), (2,), (3,)]


def test_a_card_set_aside_can_be_taken_back():
    state = first(1, "pass")
    card = state.players[0].hand[5]

    assert take(state, f"pass {card}", f"keep {card}")[0] == state


def test_passes_go_left_right_across_and_nowhere_in_turn():
    states = [replace(start(RULES, 4), deal=deal) for deal in range(1, 6)]

    assert [state.receiver(0) for state in states] == [1, 3, 2, 0, 1]


def test_a_complete_trick_stays_on_the_table_until_its_winner_takes_it():
    state, _ = take(ending("2C 3C", "KC 4C", "AD 5C", "9C 6C"), *plays("2C KC"))
    state, _ = take(state, *plays("5C 9C"))

    assert RULES.lay_out(state)["trick-1"] == cards("KC")
    assert (RULES.deciders(state), RULES.legal(state, 1)) == ([1], ["take"])
    assert RULES.lay_out(take(state, "take")[0])["last"] == cards("2C 5C 9C KC")


@pytest.mark.parametrize(("last", "scores"), [("AH", [26, 26, 26, 0]), ("2H", [0, 0, 4, 22])])
def test_only_all_26_points_shoot_the_moon(last, scores):
    state, _ = take(ending("3H", "4H", "5H", last), *plays(f"3H 4H 5H {last}"), "take")

    assert state.scores == scores
    assert (state.phase, state.deal) == ("deal", 2)


@pytest.mark.parametrize(
    ("scores", "winners"), [((9, 40, 50, 77), []), ((9, 40, 50, 78), [0]), ((9, 9, 50, 78), [0, 1])]
)
def test_the_lowest_scores_win_once_somebody_reaches_the_target(scores, winners):
    state = ending("3H", "4H", "5H", "2H", scores=scores)

    assert RULES.winners(take(state, *plays("3H 4H 5H 2H"), "take")[0]) == winners


def enter(state, hands):
    for seat, hand in enumerate(hands):
        for card in hand:
            [chance] = [each for each in RULES.chances(state) if each.seat == seat]
            assert f"deal {seat} {card}" in RULES.enterable(state, chance)
            state, events = RULES.apply(state, seat, f"deal {seat} {card}")
    return state, events


def test_a_card_entered_twice_is_queried_without_telling_who_holds_it():
    hands = [DECK[seat::4] for seat in range(4)]
    slip = (hands[2][7], *hands[0][1:])

    state, events = enter(start(RULES, 4), [slip, *hands[1:]])

    queried = [event.values["cards"] for event in events[1:]]
    assert queried[0] == queried[2] == [slip[0]]
    assert [len(player.hand) for player in state.players] == [12] * 4
    assert [event.values for event in events if event.seen_by is None] == [{"count": 1}]
    state, _ = enter(state, [hands[0][:1], *queried[1:]])
    assert [player.hand for player in state.players] == hands
    assert state.phase == "pass"


def test_entering_a_card_that_another_holds_looks_like_entering_any_other():
    def seen_after(card):
        state, events = enter(start(RULES, 4), [cards("QS"), [card]])
        sizes = {zone: len(items) for zone, items in RULES.lay_out(state).items()}
        return events, sizes, RULES.view(RULES.load(RULES.dump(state)), None)

    assert seen_after("queen-spades") == seen_after("king-spades")


def test_a_card_entered_by_mistake_can_be_taken_back():
    state, _ = enter(start(RULES, 4), [cards("QS")])

    assert "undeal 0 queen-spades" in RULES.enterable(state, RULES.chances(state)[0])
    assert RULES.apply(state, 0, "undeal 0 queen-spades")[0] == start(RULES, 4)


@pytest.mark.parametrize("seed", range(4))
def test_imagined_deals_respect_voids_and_the_cards_that_one_passed(seed):
    rng = Random(seed)
    for state in random_states(seed):
        seat = rng.randrange(4)
        dream = RULES.imagine(RULES.view(state, seat), seat, rng)

        assert RULES.load(RULES.dump(dream)) == dream
        assert not any(SUIT[c] in player.voids for player in dream.players for c in player.hand)
        passed, receiver = set(state.players[seat].passed), state.receiver(seat)
        assert passed & set(state.players[receiver].hand) <= set(dream.players[receiver].hand)


@pytest.mark.parametrize(
    ("seat", "drag", "key"),
    [
        (1, Drag("ace-diamonds", "hand-1", "trick-1"), "why.follow"),
        (1, Drag("4-clubs", "hand-1", "won-1"), "why.target"),
        (2, Drag("5-clubs", "hand-2", "trick-2"), "why.turn"),
        (1, Drag(None, "hand-2", "trick-1"), "why.not-yours"),
        (0, Drag("2-clubs", "trick-0", "hand-0"), "why.laid"),
    ],
)
def test_a_wrong_drag_is_explained_by_the_rule_that_it_breaks(seat, drag, key):
    state = ending("3C", "AD 4C", "KD 5C", "9C 6C", trick="2C")

    assert RULES.explain(state, seat, drag).key == key


def test_a_state_of_version_1_opens():
    saved = json.loads(FIXTURE.read_text())
    state = RULES.load(saved)

    assert RULES.dump(state) == saved
    assert (state.deal, state.phase, len(state.trick)) == (2, "play", 2)


@pytest.mark.parametrize(
    "damage",
    [
        lambda saved: saved.update(version=2),
        lambda saved: saved["state"].update(leader=7),
        lambda saved: saved["state"].update(phase="pass"),
        lambda saved: saved["state"]["players"].pop(),
        lambda saved: saved["state"]["players"][0]["hand"].append("joker-red"),
        lambda saved: saved["state"]["players"][0].update(passed=["joker-red"]),
        lambda saved: saved["state"]["players"][0].update(voids=list(set(SUIT.values()))),
    ],
)
def test_a_damaged_state_is_refused(damage):
    saved = json.loads(FIXTURE.read_text())
    damage(saved)

    with pytest.raises(Refusal) as refused:
        RULES.load(saved)
    assert refused.value.code == "bad-input"
