"""What holds at every step of random play with random options."""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapete.engine.games.beltrain import RULES
from tapete.engine.games.beltrain.cards import COLOURS, TITLES
from tapete.engine.messages import Refusal
from tapete.engine.modules.discovery import load_module
from tests.engine.games.beltrain.positions import (
    OPENINGS,
    SEEDS,
    after,
    busy_game,
    legal,
    random_play,
)

GAMES = OPENINGS | SEEDS.map(busy_game)
FIXTURE = Path(__file__).parents[3] / "fixtures" / "beltrain-state" / "1.json"


def can_go_on(state):
    chance = RULES.chance(state)
    ways = [RULES.winners(state), legal(state), chance and chance.outcomes]
    return sum(map(bool, ways)) == 1


@settings(max_examples=25)
@given(GAMES, SEEDS)
def test_cards_titles_and_tokens_are_conserved_and_play_can_always_go_on(opening, seed):
    whole = Counter(opening.options.cards()) + Counter(f"title-{title}" for title in TITLES)
    whole += {f"token-{colour}": opening.options.bank for colour in COLOURS}
    for played in random_play(opening, seed, 150):
        pieces = Counter(item for zone in RULES.lay_out(played.state).values() for item in zone)
        assert {face: pieces[face] for face in whole} == whole
        assert played.state.all_cards() == opening.options.cards()
        assert can_go_on(played.state)


@settings(max_examples=25)
@given(GAMES, SEEDS)
def test_the_zones_that_a_step_touches_are_all_that_change(opening, seed):
    before, layout = opening, RULES.lay_out(opening)
    for played in random_play(opening, seed, 150):
        layout |= RULES.lay_out_changes(before, played.state)
        assert layout == RULES.lay_out(played.state)
        before = played.state


@settings(max_examples=12)
@given(GAMES, SEEDS)
def test_a_state_survives_saving_laying_out_editing_and_viewing(opening, seed):
    for _, _, state, _ in random_play(opening, seed, 160)[::3]:
        assert RULES.load(json.loads(json.dumps(RULES.dump(state)))) == state
        for written in (RULES.dump(state), RULES.view(state, None)):
            assert json.loads(json.dumps(written)) == written
        assert RULES.read_back(RULES.lay_out(state), state) == state
        assert RULES.imagine(RULES.view(state, None), None, Random(0)) == state
        assert RULES.position(RULES.edit(state, RULES.position(state))) == RULES.position(state)


@settings(max_examples=12)
@given(GAMES, SEEDS)
def test_the_pieces_alone_give_the_position_whatever_the_last_state_was(opening, seed):
    turns = [each.state for each in random_play(opening, seed, 150) if each.state.phase == "roll"]
    for state in turns[::5]:
        if not any(player.out for player in state.players):
            found = RULES.read_back(RULES.lay_out(state), turns[0])
            assert (found.players, found.row, found.deck) == (state.players, state.row, state.deck)


@settings(max_examples=12)
@given(GAMES, SEEDS)
def test_a_log_replays_to_the_same_states_and_changes_none_of_them(opening, seed):
    state = RULES.load(RULES.dump(opening))
    for played in random_play(opening, seed, 200):
        state, events = RULES.apply(state, played.seat, played.step)
        assert (state, events) == (played.state, played.events)


@settings(max_examples=12)
@given(GAMES, SEEDS)
def test_each_step_is_offered_as_a_drag_of_a_piece_that_is_there(opening, seed):
    zones = load_module("beltrain").zones(len(opening.players))
    for _, _, state, _ in random_play(opening, seed, 80):
        layout, chance = RULES.lay_out(state), RULES.chance(state)
        assert layout.keys() <= zones.keys()
        for step in chance.outcomes if chance else legal(state):
            choice = RULES.describe(state, None, step)
            assert not choice.face or choice.face in layout[choice.source]
            assert not choice.face or choice.target in zones


def disturb(layout, rng):
    """Move a piece, usually to a zone that takes its kind."""
    source = rng.choice([zone for zone, items in layout.items() if items])
    item = layout[source].pop(rng.randrange(len(layout[source])))
    homes = {
        "token": ("tokens", "bank"),
        "title": ("companies", "pending", "titles"),
        "train": ("row", "start"),
    }.get(str(item).partition("-")[0], ("row", "sweep", "discard", "deck", "customs"))
    layout[rng.choice([zone for zone in layout if zone.startswith(homes)])].append(item)


@settings(max_examples=20)
@given(GAMES, SEEDS)
def test_any_table_that_is_read_back_can_be_saved_and_played_on(opening, seed):
    rng = Random(seed)
    for state in [opening, *(each.state for each in random_play(opening, seed, 60))]:
        layout = {zone: list(items) for zone, items in RULES.lay_out(state).items()}
        for _ in range(rng.randint(1, 3)):
            disturb(layout, rng)
        try:
            found = RULES.read_back(layout, state)
        except Refusal:
            continue
        for each in [found, *(played.state for played in random_play(found, seed, 6))]:
            assert can_go_on(each)
            assert RULES.load(RULES.dump(each)) == each


@settings(max_examples=20)
@given(SEEDS)
def test_a_saved_state_with_fields_of_another_is_refused_or_playable(seed):
    rng = Random(seed)
    saved = [RULES.dump(each.state) for each in random_play(busy_game(seed), seed, 60)]
    for data in saved:
        field = rng.choice(list(data))
        with suppress(Refusal):
            state = RULES.load(data | {field: rng.choice(saved)[field]})
            assert RULES.view(state, None)
            assert all(can_go_on(each.state) for each in random_play(state, seed, 6))


def test_the_first_version_of_a_saved_state_opens_in_mid_debt():
    state = RULES.load(json.loads(FIXTURE.read_text()))

    assert legal(state) == ["pay red", "pay green"]
    assert after(state, "pay green").players[1].tokens["green"] == 1


@given(st.sampled_from([{"version": 2}, {"row": 7}, {"phase": "lay"}, {"active": 5}]))
def test_a_damaged_saved_state_is_refused(damage):
    with pytest.raises(Refusal):
        RULES.load(json.loads(FIXTURE.read_text()) | damage)
