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
from numpy.typing import NDArray

from tapete.ai.heuristics import candidates
from tapete.ai.learning import network as networks
from tapete.ai.learning.calibration import Metrics
from tapete.ai.learning.deals import Deals, gains_of
from tapete.ai.learning.features import Encoder, Scales, Sighting
from tapete.ai.learning.network import Floats, Network
from tapete.ai.learning.packs import Pack
from tapete.ai.learning.sight import Observer, Sight
from tapete.ai.packages import own_package, rules_of
from tapete.ai.search.guide import Shares, outcome, shortened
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
    sight: Sight
    pack: Pack | None
    deals: Deals | None
    variants: list[Json] = []
    """Other options, under which some of the training games are played."""
    runs: int = 0
    seconds: float = 0
    """Of learning, in the run that is under way."""
    generation: int = 0
    games: int = 0
    curve: dict[int, Metrics] = {}
    """By generation."""

    @property
    def tables(self) -> list[Json]:
        """The options of the training games, most of which are the setup's."""
        return [self.setup.options] * (len(self.variants) + 1) + self.variants

    @property
    def outputs(self) -> int:
        return self.setup.seats * (2 if self.deals else 1)


class Model:
    def __init__(self, card: Card, network: Network) -> None:
        self.card, self.network, self.seats = card, network, card.setup.seats
        self.rules: Any = rules_of(card.setup.module)
        package = own_package(card.setup.module)
        self._heuristic = getattr(package, "HEURISTIC", None)
        self.samples_worlds: bool = getattr(package, "SAMPLES_WORLDS", True)
        observer = Observer(card.setup.module, self.seats, card.sight)
        self.simulator = observer.simulator
        self.encoder = Encoder(observer, card.scales, card.pack)
        columns = np.arange(card.outputs).reshape(-1, self.seats)
        self._turns = np.array([np.roll(columns, n, axis=1).ravel() for n in range(self.seats)])
        self._score: object = None
        self._match: tuple[Floats, float] = np.eye(self.seats, dtype=np.float32), 1.0

    def values(self, states: Sequence[Any], seat: int) -> list[Shares]:
        """Value states that a decision has just led to, by what `seat` sees of them."""
        return self._values([(state, seat) for state in states])

    def step_values(
        self, state: Any, seat: int, steps: Sequence[str], rng: Random, worlds: int = WORLDS
    ) -> list[Shares]:
        """Value a seat's steps without using what `state` hides from it."""
        return self.weigh([(state, seat, steps)], rng, worlds)[0]

    def weigh(
        self, decisions: Sequence[tuple[Any, int, Sequence[str]]], rng: Random, worlds: int
    ) -> list[list[Shares]]:
        """Do as `step_values` for several decisions of one deal, which is far quicker at once."""
        tries = [(self.tries(*each, rng, worlds), each[1]) for each in decisions]
        values = iter(self._values([(s, seat) for t, seat in tries for own in t for s in own]))
        return [[self._mean([next(values) for _ in own]) for own in each] for each, _ in tries]

    def depends_on_secrets(self, state: Any, seat: int, steps: Sequence[str]) -> bool:
        return any(self._reveals(step, self.rules.apply(state, seat, step)[0]) for step in steps)

    def shortlist(self, state: Any, seat: int, steps: Sequence[str]) -> Sequence[str]:
        """Return the steps that the game's heuristic allows and, of many, those it likes best."""
        if not self._heuristic:
            return steps
        return shortened(candidates(self._heuristic, self.rules, state, seat, steps))

    def tries(
        self, state: Any, seat: int, steps: Sequence[str], rng: Random, worlds: int
    ) -> list[list[Any]]:
        """Return each step's afterstate or, if it would show a secret, those in imagined worlds."""
        rules, imagined = self.rules, list[Any]()
        tries = [[rules.apply(state, seat, step)[0]] for step in steps]
        for step, own in zip(steps, tries, strict=True) if rules.has_secrets else ():
            if self._reveals(step, own[0]):
                if not imagined:
                    view = rules.view(state, seat)
                    imagined = [rules.imagine(view, seat, rng) for _ in range(worlds)]
                own[:] = [rules.apply(world, seat, step)[0] for world in imagined]
        return tries

    def outputs(self, inputs: Floats, origins: Sequence[int]) -> Floats:
        """Return each seat's chance of winning and then, in a deal, each seat's gain."""
        *hidden, (last, last_biases) = zip(*self.network, strict=True)
        for weights, biases in hidden:
            inputs = np.maximum(inputs @ weights + biases, 0)
        outputs: Floats = inputs @ last + last_biases
        outputs[:, : self.seats] = networks.softmax(outputs[:, : self.seats])
        if any(origins):
            outputs = outputs[np.arange(len(outputs))[:, None], self._turns.take(origins, axis=0)]
        return outputs

    def from_origins(self, outputs: Floats, origins: NDArray[np.intp]) -> Floats:
        """Put outputs in the network's order, which begins with each row's origin."""
        return np.take_along_axis(outputs, self._turns[-origins], axis=1)

    def ending(self, before: Any, end: Any) -> Floats:
        """Return the true outputs at the end of a game, or of the deal that `before` is in."""
        if deals := self.card.deals:
            return np.array(deals.outputs(self.rules, gains_of(before, end)), np.float32)
        shares = outcome(self.rules, end)
        return np.array([shares.get(seat, 0) for seat in range(self.seats)], np.float32)

    def to_shares(self, state: Any) -> Floats:
        """Return the matrix that takes outputs to shares of the whole game."""
        return self._in_match(state)[0]

    def stake(self, state: Any) -> float:
        return self._in_match(state)[1]

    def save(self, path: Path) -> None:
        networks.save(path, self.network, msgspec.to_builtins(self.card))

    def _reveals(self, step: str, after: Any) -> bool:
        return verb_of(step) in self.card.revealing or bool(outcome(self.rules, after))

    def _in_match(self, state: Any) -> tuple[Floats, float]:
        deals = self.card.deals
        if deals and self._score != (score := (state.scores, state.deal, state.options)):
            self._score, self._match = score, deals.to_match(self.rules, state)
        return self._match

    def _values(self, sightings: Sequence[Sighting]) -> list[Shares]:
        values = [outcome(self.rules, state) for state, _ in sightings]
        if unknown := [index for index, shares in enumerate(values) if not shares]:
            outputs = self.outputs(*self.encoder.encode([sightings[index] for index in unknown]))
            if self.card.deals:
                outputs = outputs @ self.to_shares(sightings[unknown[0]][0])
            for index, row in zip(unknown, outputs.tolist(), strict=True):
                values[index] = dict(enumerate(row))
        return values

    def _mean(self, values: Sequence[Shares]) -> Shares:
        if len(values) == 1:
            return values[0]
        return {s: sum(v.get(s, 0) for v in values) / len(values) for s in range(self.seats)}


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
    inputs, _ = model.encoder.encode([(start(model.rules, setup.seats, setup.options), 0)])
    if (inputs.size, card.outputs) != (network.sizes[0], len(network.biases[-1])):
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
