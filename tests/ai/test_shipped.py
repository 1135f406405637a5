"""The models that come with the card and tile games."""

from random import Random

import pytest

from tapete.ai.chances import chances, is_calibrated
from tapete.ai.hints import hint
from tapete.ai.learning.model import read_model
from tapete.ai.packages import rules_of
from tapete.ai.players import make_player
from tapete.ai.shipped import shipped_file
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import play, start

GAMES = ("brisca", "gin-rummy", "block-dominoes", "crazy-eights")
TABLES = [(game, seats) for game in GAMES for seats in load_module(game).manifest.seats.counts]


@pytest.mark.parametrize(("module", "seats"), TABLES)
def test_every_table_has_a_model_that_fits_the_rules(module, seats):
    """If this fails after a change to the rules, docs/training.md has the command that mends it."""
    file = shipped_file(module, seats)

    assert read_model(file).seats == seats
    assert file.stat().st_size < 2_000_000
    assert is_calibrated(module, seats, None)


@pytest.mark.parametrize(("module", "seats"), TABLES)
def test_a_model_plays_a_deal_and_advises_without_claiming_certainty(module, seats):
    rules, rng = rules_of(module), Random(1)
    players = [make_player(module, "hard", rng, 0)] * seats
    opening = start(rules, seats, {"target": 1})
    states = [each.state for each in play(rules, opening, players, rng)]
    first = next(s for s in states if rules.deciders(s) and rules.legal(s, s.turn)[1:])
    view, legal = rules.view(first, first.turn), rules.legal(first, first.turn)

    best = hint(module, view, first.turn, legal, rng, 0)[0]

    assert rules.winners(states[-1])
    assert 0.02 < best.chance < 0.98
    assert best.margin >= 0.05
    assert sum(chances(module, first, seats, rng, 0)) == pytest.approx(1)


@pytest.mark.parametrize("module", GAMES)
def test_a_hint_between_two_deals_gives_the_one_step(module):
    rules, rng = rules_of(module), Random(1)
    played = play(rules, start(rules, 2), [make_player(module, "normal", rng)] * 2, rng)
    state = next(each.state for each in played if each.state.stage == "scored")

    (advice,) = hint(module, rules.view(state, state.turn), state.turn, ["next-deal"], rng, 0)

    assert advice.step == "next-deal"
