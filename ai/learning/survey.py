"""Looks at some random games, to find which inputs a new model needs."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any

import numpy as np

from tapete.ai.learning.features import Encoder, Observer, scales_from
from tapete.ai.learning.model import Card, Model, Setup, fingerprint, verb_of
from tapete.ai.learning.network import untrained
from tapete.ai.packages import own_package
from tapete.ai.playout import MOST_STEPS
from tapete.ai.search.guide import outcome
from tapete.ai.search.race import Budget
from tapete.engine.messages import Refusal
from tapete.engine.play import sample, start
from tapete.engine.rules import Rules

HIDDEN_LAYERS = (64, 32)
MOST_GAMES, MOST_SIGHTINGS, SECRECY_TESTS = 400, 6000, 200
REVEALING_SHARE = 0.1


def new_model(setup: Setup, seed: int, seconds: float) -> Model:
    """Return an untrained model, after about `seconds` of random play."""
    observer, rng = Observer(setup.module, setup.seats), Random(f"survey {seed}")
    rules, budget = observer.rules, Budget(1000 * seconds, perf_counter)
    games = [_decisions(rules, setup, rng)]
    while len(games) < MOST_GAMES and not budget.spent():
        games.append(_decisions(rules, setup, rng))
    if not (decisions := [each for game in games for each in game]):
        raise Refusal("bad-input", f"{setup.module} has no decisions to learn")
    decisions = rng.sample(decisions, min(len(decisions), MOST_SIGHTINGS))
    sightings = [(rules.apply(state, seat, step)[0], seat) for state, seat, step in decisions]
    scales = scales_from(observer, sightings)
    encoder = Encoder(observer, scales)
    if len({len(observer.extras(*each)) for each in sightings[:SECRECY_TESTS]}) > 1:
        name = getattr(own_package(setup.module), "__name__", setup.module)
        raise Refusal("bad-input", f"FEATURES of {name} must always return equally many numbers")
    revealing = _revealing(rules, encoder, decisions[:SECRECY_TESTS], rng)
    card = Card(1, setup, fingerprint(setup), scales, revealing, fmean(map(len, games)))
    if not (inputs := len(encoder.encode(*sightings[0]))):
        raise Refusal(
            "bad-input", f"the pieces of {setup.module} never change, so it has no features"
        )
    sizes = (inputs, *HIDDEN_LAYERS)
    return Model(card, untrained(sizes, np.random.default_rng(seed), setup.seats))


def _decisions(rules: Rules[Any], setup: Setup, rng: Random) -> list[tuple[Any, int, str]]:
    state, decisions = start(rules, setup.seats, setup.options), []
    for _ in range(MOST_STEPS // 10):
        if rules.winners(state):
            break
        if chance := rules.chance(state):
            seat, step = chance.seat, sample(chance, rng)
        else:
            seat = rules.deciders(state)[0]
            step = rng.choice(steps := rules.onward(rules.legal(state, seat)))
            decisions += [(state, seat, step)] if steps[1:] else []
        state, _ = rules.apply(state, seat, step)
    return decisions


def _revealing(
    rules: Rules[Any], encoder: Encoder, decisions: Sequence[tuple[Any, int, str]], rng: Random
) -> list[str]:
    """Find the kinds of step, such as calling a bluff, whose result shows what was hidden."""
    tried, revealed = Counter[str](), Counter[str]()
    for state, seat, _ in decisions if rules.has_secrets else ():
        other = rules.imagine(rules.view(state, seat), seat, rng)
        for verb, step in {verb_of(s): s for s in rules.onward(rules.legal(state, seat))}.items():
            one, two = (rules.apply(each, seat, step)[0] for each in (state, other))
            looks_alike = np.array_equal(encoder.encode(one, seat), encoder.encode(two, seat))
            tried[verb] += 1
            revealed[verb] += not looks_alike or outcome(rules, one) != outcome(rules, two)
    return sorted(verb for verb in tried if revealed[verb] > REVEALING_SHARE * tried[verb])
