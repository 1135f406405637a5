"""Looks at some games, to find which inputs a new model needs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import inf
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any

import numpy as np

from tapete.ai.heuristics import best_step
from tapete.ai.learning.deals import RESULTS, Deals, gains_of
from tapete.ai.learning.features import Encoder
from tapete.ai.learning.inputs import Decision, choose_inputs
from tapete.ai.learning.model import Card, Model, Setup, fingerprint, verb_of
from tapete.ai.learning.network import untrained
from tapete.ai.learning.sight import Observer
from tapete.ai.packages import own_package, rules_of
from tapete.ai.playout import MOST_STEPS
from tapete.ai.search.guide import outcome
from tapete.ai.search.race import Budget
from tapete.engine.kit.state import ZoneState
from tapete.engine.messages import Refusal
from tapete.engine.play import sample, start
from tapete.engine.rules import Rules

HIDDEN_LAYERS = (64, 32)
MOST_GAMES, MOST_SIGHTINGS, SECRECY_TESTS = 400, 6000, 200
SIMULATED_GAMES = 3
REVEALING_SHARE = 0.1
HEURISTIC_SHARE = 0.8


def new_model(setup: Setup, seed: int, seconds: float) -> Model:
    """Return an untrained model, after about `seconds` of varied play.

    A simulator has its own inputs, so a game that has one needs only a few games, however long.
    """
    most = MOST_GAMES
    if hasattr(own_package(setup.module), "SIMULATOR"):
        most, seconds = SIMULATED_GAMES, inf
    survey, budget = _Survey(setup, seed), Budget(1000 * seconds, perf_counter)
    rules, rng, games = survey.rules, survey.rng, [survey.play()]
    while len(games) < most and not budget.spent():
        games.append(survey.play())
    if not (decisions := [each for game in games for each in game]):
        raise Refusal("bad-input", f"{setup.module} has no decisions to learn")
    decisions = rng.sample(decisions, min(len(decisions), MOST_SIGHTINGS))
    deals = survey.deals()
    sight, scales, pack = choose_inputs(setup.module, setup.seats, decisions, by_deal=bool(deals))
    observer, tests = Observer(setup.module, setup.seats, sight), decisions[:SECRECY_TESTS]
    if len({len(observer.read(each.after, each.seat)[2]) for each in tests}) > 1:
        name = getattr(own_package(setup.module), "__name__", setup.module)
        raise Refusal("bad-input", f"FEATURES of {name} must always return equally many numbers")
    encoder = Encoder(observer, scales, pack)
    if not (inputs := encoder.encode([(tests[0].after, tests[0].seat)])[0].size):
        text = f"the pieces of {setup.module} never change, so it has no features"
        raise Refusal("bad-input", text)
    revealing, length = _revealing(rules, encoder, tests, rng), fmean(map(len, games))
    card = Card(1, setup, fingerprint(setup), scales, revealing, length, sight, pack, deals)
    sizes = (inputs, *HIDDEN_LAYERS)
    return Model(card, untrained(sizes, np.random.default_rng(seed), card.outputs))


class _Survey:
    def __init__(self, setup: Setup, seed: int) -> None:
        self.setup, self.rules, self.rng = setup, rules_of(setup.module), Random(f"survey {seed}")
        self.heuristic = getattr(own_package(setup.module), "HEURISTIC", None)
        self.results: list[list[int]] = []
        self.scores_in_play = False

    def play(self) -> list[Decision]:
        """Each game has its own liking for each kind of step, so that the games reach further."""
        rules, rng, decisions = self.rules, self.rng, []
        likings = defaultdict[str, float](lambda: rng.lognormvariate(0, 1))
        state = start(rules, self.setup.seats, self.setup.options)
        for _ in range(MOST_STEPS // 10):
            if rules.winners(state):
                break
            steps: Sequence[str] = ()
            if chance := rules.chance(state):
                seat, step = chance.seat, sample(chance, rng)
            else:
                seat = rules.deciders(state)[0]
                steps = rules.onward(rules.legal(state, seat))
                step = rng.choices(steps, [likings[verb_of(each)] for each in steps])[0]
                if self.heuristic and rng.random() < HEURISTIC_SHARE:
                    step = best_step(self.heuristic, rules, state, seat, steps)
            before, (state, _) = state, rules.apply(state, seat, step)
            if steps[1:] and seat is not None:
                decisions.append(Decision(before, seat, state))
            if isinstance(state, ZoneState) and state.stage != "playing":
                self.results.append(gains_of(before, state))
            elif isinstance(state, ZoneState):
                self.scores_in_play |= state.scores != before.scores
        return decisions

    def deals(self) -> Deals | None:
        if self.scores_in_play or not self.results or "target" not in self.setup.options:
            return None
        stake = fmean(max(map(abs, gains)) for gains in self.results)
        return Deals(max(stake, 1), self.results[:RESULTS])


def _revealing(
    rules: Rules[Any], encoder: Encoder, decisions: Sequence[Decision], rng: Random
) -> list[str]:
    """Find the kinds of step, such as calling a bluff, whose result shows what was hidden."""
    tried, revealed = Counter[str](), Counter[str]()
    for state, seat, _ in decisions if rules.has_secrets else ():
        other = rules.imagine(rules.view(state, seat), seat, rng)
        for verb, step in {verb_of(s): s for s in rules.onward(rules.legal(state, seat))}.items():
            ends = [rules.apply(each, seat, step)[0] for each in (state, other)]
            if not any(outcome(rules, each) for each in ends):
                tried[verb] += 1
                revealed[verb] += not np.allclose(*encoder.encode([(e, seat) for e in ends])[0])
    return sorted(verb for verb in tried if revealed[verb] > REVEALING_SHARE * tried[verb])
