import json
from random import Random

import pyspiel
import pytest
from open_spiel.python.observation import make_observation

from tapete.ai.arena.entrants import entrant
from tapete.ai.openspiel import register
from tapete.engine.games.beltrain import RULES
from tests.engine.games.beltrain.positions import after, game, legal


@pytest.mark.parametrize(
    ("module", "parameters"),
    [
        ("beltrain", {"players": 2, "goal": "children"}),
        ("beltrain", {"players": 5, "claim_rent": True, "express": True, "round_limit": 12}),
        ("beltrain", {"max_steps": 60}),
        ("hearts", {"max_steps": 130}),
    ],
)
def test_the_adapter_passes_openspiels_random_simulation(module, parameters):
    registered = pyspiel.load_game(register(module), parameters)

    pyspiel.random_sim_test(registered, num_sims=2, serialize=True, verbose=False)


def test_an_action_means_the_same_step_all_through_a_game():
    state, rng = pyspiel.load_game(register("beltrain")).new_initial_state(), Random(1)
    meanings = set()
    for _ in range(400):
        meanings |= {(action, state.action_to_string(action)) for action in state.legal_actions()}
        state.apply_action(rng.choice(state.legal_actions()))

    assert len(meanings) == len(dict(meanings)) > 40


def test_an_observation_holds_only_the_secrets_that_were_asked_for():
    hearts, private = pyspiel.load_game(register("hearts")), pyspiel.PrivateInfoType
    state = hearts.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    public, *own = (hearts.rules.view(state.position.state, seat) for seat in (None, 0, 1, 2, 3))

    def observed(whose, public_info=True):
        kind = pyspiel.IIGObservationType(public_info, False, whose)
        return make_observation(hearts, kind).string_from(state, 1)

    assert public not in own
    assert observed(private.NONE) == json.dumps(public)
    assert observed(private.SINGLE_PLAYER) == state.observation_string(1) == json.dumps(own[1])
    assert observed(private.ALL_PLAYERS) == json.dumps(own)
    assert observed(private.NONE, public_info=False) == ""
    with pytest.raises(ValueError, match="cannot be parted"):
        observed(private.SINGLE_PLAYER, public_info=False)


def test_the_bot_takes_a_win_that_is_there():
    player = {"tokens": {"red": 1, "green": 1, "yellow": 1}}
    state = after(game("depot inspector", player, goal="children"), "roll 1")
    make, think_ms = entrant("beltrain", "openspiel@100", 0)

    assert make(RULES, Random(1), think_ms)(RULES.view(state, 0), 0, legal(state)) == "take blue"
