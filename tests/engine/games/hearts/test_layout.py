from itertools import pairwise
from random import Random

import pytest

from tapete.engine.games.hearts import RULES
from tapete.engine.messages import Refusal
from tests.engine.games.hearts.positions import cards, ending, first, random_states


def moved(state, *moves):
    """Return the layout after each `(card, zone)`; no zone removes the card."""
    layout = {zone: list(items) for zone, items in RULES.lay_out(state).items()}
    for card, zone in moves:
        next(items for items in layout.values() if card in items).remove(card)
        layout.setdefault(zone, []).append(card)
    return layout


@pytest.mark.parametrize("seed", range(4))
def test_a_card_moved_by_hand_as_the_rules_would_reads_back_as_the_same_position(seed):
    for before, after in pairwise(random_states(seed)):
        assert RULES.read_back(RULES.lay_out(after), after) == after
        if len(before.trick) < 4:
            read = RULES.read_back(RULES.lay_out(after), before)
            assert RULES.lay_out(read) == RULES.lay_out(after)
            assert (read.phase, RULES.deciders(read)) == (after.phase, RULES.deciders(after))


@pytest.mark.parametrize("seed", range(4))
def test_whatever_reads_back_can_be_saved_imagined_and_played_on(seed):
    rng = Random(seed)
    kept = 0
    for state in random_states(seed):
        layout = RULES.lay_out(state)
        places = [(card, zone) for zone in layout if "score" not in zone for card in layout[zone]]
        (one, here), (other, there) = rng.sample(places, 2)
        try:
            read = RULES.read_back(moved(state, (one, there), (other, here)), state)
        except Refusal:
            continue
        kept += 1
        assert RULES.load(RULES.dump(read)) == read
        assert RULES.view(RULES.imagine(RULES.view(read, 0), 0, rng), 0) == RULES.view(read, 0)
        assert RULES.chance(read) or RULES.winners(read) or RULES.deciders(read)
    assert kept > 100


def test_whoever_gathers_a_trick_by_hand_leads_the_next():
    state = ending("3C", "4C", "5C", "6C", trick="2D 3D 4D 5D")

    read = RULES.read_back(moved(state, *((card, "won-1") for card in state.trick)), state)

    assert RULES.deciders(read) == [1]


def test_a_deal_played_out_by_hand_is_scored_unless_somebody_has_scored_it():
    state = ending("", "", "", "", trick="2H 3H 4H 5H")
    layout = moved(state, *((card, "won-1") for card in state.trick))

    assert RULES.read_back(layout, state).scores == [0, 4, 0, 22]
    assert RULES.read_back(layout | {"score-1": [("score", 4)]}, state).scores == [0, 4, 0, 0]


def test_cards_passed_by_hand_start_the_play():
    state = first(1, "pass")
    passes = [(card, f"hand-{(s + 1) % 4}") for s in range(4) for card in state.players[s].hand[:3]]

    assert RULES.read_back(moved(state, *passes), state).phase == "play"


@pytest.mark.parametrize(
    ("card", "zone", "fault"),
    [
        ("3C", "table", "cards"),
        ("3C", "hand-1", "held"),
        ("3C", "trick-0", "trick"),
        ("5C", "trick-2", "order"),
        ("3C", "won-0", "won"),
        ("3C", "deck", "unfinished"),
        ("3C", "last", "last"),
    ],
)
def test_a_table_that_is_no_position_is_refused_with_the_cause(card, zone, fault):
    state = ending("3C", "AD 4C", "KD 5C", "9C 6C", trick="2C")

    with pytest.raises(Refusal) as refused:
        RULES.read_back(moved(state, (*cards(card), zone)), state)
    assert (refused.value.code, refused.value.reason.key) == ("bad-position", f"fault.{fault}")
