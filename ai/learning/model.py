"""A model of any game's chances of winning, and the file that says what it was trained for."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any, Literal

import msgspec
import numpy as np
from msgspec import Struct

from tapete.ai.learning import network as networks
from tapete.ai.learning.calibration import Metrics
from tapete.ai.learning.features import Encoder, Observer, Scales
from tapete.ai.learning.network import Floats, Network
from tapete.ai.packages import rules_of
from tapete.ai.search.guide import Shares, outcome
from tapete.engine.messages import Json, Refusal
from tapete.engine.play import start

FINGERPRINT_GAMES, FINGERPRINT_STEPS = 4, 250
WORLDS = 4


class Setup(Struct, frozen=True):
    """The table that a model is for."""

    module: str
    seats: int
    options: Json
    """All of them, with the defaults filled in."""


class Card(Struct):
    """The notes in a model's file, which is also its checkpoint."""

    format: Literal[1]
    setup: Setup
    rules: str
    """Their `fingerprint`."""
    scales: Scales
    revealing: list[str]
    """The first words of the steps whose visible result depends on what the decider cannot see."""
    decisions: float
    """In a typical game."""
    runs: int = 0
    seconds: float = 0
    """Of learning, in the run that is under way."""
    generation: int = 0
    games: int = 0
    curve: dict[int, Metrics] = {}
    """By generation."""


class Model:
    def __init__(self, card: Card, network: Network) -> None:
        self.card, self.network, self.seats = card, network, card.setup.seats
        self.rules, self.observer = (
            rules_of(card.setup.module),
            Observer(card.setup.module, self.seats),
        )
        self.encode = Encoder(self.observer, card.scales).encode

    def values(self, states: Sequence[Any], seat: int) -> list[Shares]:
        """Value states that a decision has just led to, by what `seat` sees of them."""
        values = [outcome(self.rules, state) for state in states]
        if unknown := [index for index, shares in enumerate(values) if not shares]:
            inputs = np.array([self.encode(states[index], seat) for index in unknown])
            origin = self.observer.origin(seat)
            seats = [(origin + place) % self.seats for place in range(self.seats)]
            for index, row in zip(unknown, self._predict(inputs).tolist(), strict=True):
                values[index] = dict(zip(seats, row, strict=True))
        return values

    def step_values(
        self, state: Any, seat: int, steps: Sequence[str], rng: Random, worlds: int = WORLDS
    ) -> list[Shares]:
        """Value a seat's steps. One that would reveal a secret is tried in imagined worlds."""
        rules, revealing = self.rules, [verb_of(step) in self.card.revealing for step in steps]
        view = rules.view(state, seat) if any(revealing) else None
        imagined = [] if view is None else [rules.imagine(view, seat, rng) for _ in range(worlds)]
        tries = [imagined if reveals else [state] for reveals in revealing]
        states = [
            rules.apply(w, seat, s)[0] for s, own in zip(steps, tries, strict=True) for w in own
        ]
        values = iter(self.values(states, seat))
        return [self._mean([next(values) for _ in own]) for own in tries]

    def save(self, path: Path) -> None:
        networks.save(path, self.network, msgspec.to_builtins(self.card))

    def _mean(self, values: Sequence[Shares]) -> Shares:
        if len(values) == 1:
            return values[0]
        return {s: sum(v.get(s, 0) for v in values) / len(values) for s in range(self.seats)}

    def _predict(self, inputs: Floats) -> Floats:
        *hidden, (last, last_biases) = zip(*self.network, strict=True)
        for weights, biases in hidden:
            inputs = np.maximum(inputs @ weights + biases, 0)
        return networks.softmax(inputs @ last + last_biases)


def verb_of(step: str) -> str:
    return step.partition(" ")[0]


def read_model(path: Path) -> Model:
    """Return the model in a file, or refuse if it is damaged or does not fit today's rules."""
    network, notes = networks.load(path)
    try:
        card = msgspec.convert(notes, Card, str_keys=True)
    except msgspec.ValidationError as error:
        raise Refusal("bad-input", f"{path} is not a model of `--minutes`: {error}") from error
    setup, model = card.setup, Model(card, network)
    if card.rules != fingerprint(setup):
        raise Refusal("bad-input", f"the rules of {setup.module} have changed since it was trained")
    inputs = model.encode(start(model.rules, setup.seats, setup.options), 0)
    if (len(inputs), setup.seats) != (network.sizes[0], len(network.biases[-1])):
        raise Refusal(
            "bad-input", f"the features of {setup.module} have changed since it was trained"
        )
    return model


@lru_cache(maxsize=16)
def cached_model(path: str) -> Model:
    """Return the model in a file that never changes."""
    return read_model(Path(path))


def fingerprint(setup: Setup) -> str:
    """Sum up how the rules behave in a few fixed games, so that only a real change counts."""
    rules, rng = rules_of(setup.module), Random(0)
    digest = sha256(str(rules.version).encode())
    for _ in range(FINGERPRINT_GAMES):
        state = start(rules, setup.seats, setup.options)
        for _ in range(FINGERPRINT_STEPS):
            if rules.winners(state):
                break
            chance = rules.chance(state)
            seat = chance.seat if chance else min(rules.deciders(state))
            steps = sorted(
                chance.outcomes if chance else rules.onward(rules.legal(state, seat or 0))
            )
            odds = chance and [chance.outcomes[step] for step in steps]
            state, _ = rules.apply(state, seat, steps[int(rng.random() * len(steps))])
            pieces = {zone: sorted(map(repr, held)) for zone, held in rules.lay_out(state).items()}
            facts = [seat, steps, odds, pieces, list(rules.winners(state))]
            digest.update(msgspec.json.encode(facts, order="sorted"))
    return f"{rules.version}-{digest.hexdigest()[:16]}"
