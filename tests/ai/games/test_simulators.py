"""Each game's fast simulator, uncompiled, against its rules."""

from random import Random

import pytest

from tapete.ai.heuristics import best_step, candidates
from tapete.ai.learning.deals import gains_of
from tapete.ai.packages import own_package, rules_of
from tapete.ai.packed import GAINS, OVER, TURN, members
from tapete.engine.play import sample, start

HOUSE_RULES = {"twos": True, "queens": True, "aces": True}
TABLES = [
    *(("brisca", seats, {}) for seats in (2, 3, 4)),
    ("block-dominoes", 4, {}),
    ("block-dominoes", 2, {"scoring": "rivals"}),
    ("crazy-eights", 2, {"draw": "until", "reshuffle": False}),
    ("crazy-eights", 5, HOUSE_RULES),
    ("gin-rummy", 2, {}),
]


def decisions(module, seats, options, deals=3):
    rules, rng, rate = rules_of(module), Random(1), own_package(module).HEURISTIC
    for _ in range(deals):
        state = start(rules, seats, options)
        while state.stage == "playing":
            if chance := rules.chance(state):
                state, _ = rules.apply(state, chance.seat, sample(chance, rng))
                continue
            seat, steps = state.turn, rules.legal(state, state.turn)
            is_careful = rng.random() < 0.8 or getattr(state, "phase", "") == "knock"
            step = best_step(rate, rules, state, seat, steps) if is_careful else rng.choice(steps)
            before, (state, _) = state, rules.apply(state, seat, step)
            yield before, seat, steps, state


def played(simulator, state):
    for move in members(simulator.moves(simulator.pack(state))):
        simulator.play(packed := simulator.pack(state), move)
        yield packed


@pytest.mark.parametrize(("module", "seats", "options"), TABLES)
def test_its_moves_lead_to_the_inputs_that_the_rules_lead_to(module, seats, options):
    rules, simulator, compared = rules_of(module), own_package(module).SIMULATOR, 0
    for state, seat, steps, _ in decisions(module, seats, options):
        if not steps[1:]:
            continue
        allowed = candidates(own_package(module).HEURISTIC, rules, state, seat, steps)
        afters = [rules.apply(state, seat, step)[0] for step in allowed]
        if all(each.stage == "playing" for each in afters):
            by_rules = sorted(simulator.features(rules, each, seat) for each in afters)
            own = sorted(simulator.describe(each, seat) for each in played(simulator, state))
            if module == "gin-rummy":  # It leaves out the discards that break up a meld.
                assert own
                assert all(each in by_rules for each in own)
            else:
                assert own == by_rules
            compared += 1
    assert compared > 5


@pytest.mark.parametrize(("module", "seats", "options"), TABLES)
def test_a_deal_ends_with_the_gains_of_the_rules(module, seats, options):
    simulator = own_package(module).SIMULATOR
    for state, _, steps, after in decisions(module, seats, options):
        if after.stage != "playing":
            is_scoring = steps[0] in ("take", "out") or getattr(state, "phase", "") == "knock"
            ends = [simulator.pack(state)] if is_scoring else list(played(simulator, state))
            for each in ends:
                simulator.settle(each)
            gains = [each[GAINS : GAINS + seats] for each in ends if each[TURN] == OVER]
            slack = 4 * (module == "gin-rummy")  # Its lay-offs are not always the best.
            assert pytest.approx(gains_of(state, after), abs=slack) in gains


@pytest.mark.parametrize(("module", "seats", "options"), TABLES)
def test_the_inputs_hold_no_secret(module, seats, options):
    rules, simulator, rng = rules_of(module), own_package(module).SIMULATOR, Random(2)
    for _, seat, _, state in decisions(module, seats, options, deals=1):
        if state.stage == "playing":
            other = rules.imagine(rules.view(state, seat), seat, rng)
            assert simulator.features(rules, other, seat) == simulator.features(rules, state, seat)
