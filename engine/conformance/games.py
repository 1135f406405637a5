"""Plays the random games, and inspects positions on the way."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from traceback import extract_tb
from typing import Any, NamedTuple

from tapete.engine.conformance import integrity, secrets, texts
from tapete.engine.conformance.probe import Probe, Viewer
from tapete.engine.messages import Event, Refusal
from tapete.engine.modules.module import Module
from tapete.engine.play import sample, start
from tapete.engine.rules import Rules

MAX_STEPS = 50_000
OPENING = 100
"""Steps after which inspections thin out. Secrets are easiest to trace before any is shown."""

FOUNDATIONS = {"mutation": integrity.mutation, "pieces": integrity.names}
"""The other checks make no sense once one of these fails."""
CHECKS: dict[str, Callable[[Probe], Iterator[str]]] = {
    "save": integrity.saving,
    "view": integrity.views,
    "round-trip": integrity.round_trip,
    "touched-zones": integrity.touched_zones,
    "view-extras": integrity.view_extras,
    "secret-view": secrets.secret_views,
    "secret-pieces": secrets.secret_pieces,
    "secret-event": secrets.secret_events,
    "secret-label": secrets.secret_labels,
    "texts": texts.offers,
}


class Fault(NamedTuple):
    check: str
    cause: str
    where: str

    def __str__(self) -> str:
        return f"{self.check}: {self.cause} ({self.where})"


def check(module: Module, games: int = 6, seed: int = 0) -> list[Fault]:
    """Return the first fault that each check finds, and every missing text.

    The games take turns with the usual, the fewest and the most seats, at the default options.
    """
    if module.rules is None:
        raise Refusal("bad-input", f"{module.id} has no rules to check")
    faults = [Fault("texts", gap, "in `texts`") for gap in texts.catalogue(module.rules)]
    limits = module.manifest.seats
    sizes = [limits.usual, limits.minimum, limits.maximum]
    for number in range(seed, seed + games):
        seats = min(max(sizes[number % len(sizes)], limits.minimum), limits.maximum)
        faults += _Game(module, module.rules, seats, number).run()
    first: dict[str, Fault] = {}
    for fault in faults:
        first.setdefault(fault.cause if fault.check == "texts" else fault.check, fault)
    return list(first.values())


class _Game:
    def __init__(self, module: Module, rules: Rules[Any], seats: int, seed: int) -> None:
        self.module, self.rules, self.seats, self.seed = module, rules, seats, seed
        self.rng = Random(seed)
        self.zones = module.zones(seats)
        self.known: dict[Viewer, set[str]] = {viewer: set() for viewer in (None, *range(seats))}
        self.log: list[tuple[int | None, str, list[Event]]] = []
        self.kinds: set[tuple[str, ...]] = set()
        self.faults: list[Fault] = []

    def run(self) -> list[Fault]:
        try:
            self._play()
        except Exception as error:  # The module under test can fail in any way.
            place = extract_tb(error.__traceback__)[-1]
            self._note("crash", [f"{error!r:.200} at {place.filename}:{place.lineno}"])
        return self.faults

    def _note(self, check: str, causes: Iterable[str]) -> bool:
        where = f"seed {self.seed}, {self.seats} seats, step {len(self.log)}"
        found = [Fault(check, cause, where) for cause in causes]
        self.faults += found
        return bool(found)

    def _play(self) -> None:
        rules = self.rules
        state = start(rules, self.seats)
        while not rules.winners(state):
            if len(self.log) == MAX_STEPS:
                if not rules.stalled(state):
                    self._note("endless", ["random play does not end, and `stalled` is silent"])
                return
            if self._note("dead-end", _dead_ends(rules, state)):
                return
            seat, steps = self._options(state)
            before = repr(rules.dump(state))
            after, events = rules.apply(state, seat, steps[0])
            if repr(rules.dump(state)) != before:
                self._note("mutation", ["`apply` changes the state that it is given"])
                return
            if not self._inspect(self._probe(state, seat, steps), self._is_due(steps[0], events)):
                return
            self._note("texts", texts.wording(rules, events))
            for viewer, faces in self.known.items():
                faces |= secrets.announced(self.module, events, viewer)
            self.log.append((seat, steps[0], events))
            state = after
        if self._inspect(self._probe(state, None, []), due=True):
            self._note("replay", self._replay(state))

    def _options(self, state: Any) -> tuple[int | None, list[str]]:
        """Return who acts, and their steps with the chosen one first."""
        if chance := self.rules.chance(state):
            seat, steps, step = chance.seat, list(chance.outcomes), sample(chance, self.rng)
        else:
            seat = self.rng.choice(self.rules.deciders(state))
            steps = list(self.rules.legal(state, seat))
            step = self.rng.choice(steps)
        return seat, sorted(steps, key=lambda each: each != step)

    def _probe(self, state: Any, seat: int | None, steps: list[str]) -> Probe:
        viewers = list(self.known)
        return Probe(
            self.module, self.rules, self.zones, viewers, self.known, self.rng, state, seat, steps
        )

    def _is_due(self, step: str, events: list[Event]) -> bool:
        """Inspect the first step of each kind, and of the others fewer as the game goes on."""
        kind = (step.split(" ")[0], *sorted({event.key for event in events}))
        is_new = kind not in self.kinds
        self.kinds.add(kind)
        return is_new or self.rng.random() < (OPENING / (OPENING + len(self.log))) ** 2 / 5

    def _inspect(self, probe: Probe, due: bool) -> bool:
        """Note what each viewer sees, and run the checks if due. Say whether the game can go on."""
        if due and any(self._note(name, find(probe)) for name, find in FOUNDATIONS.items()):
            return False
        if self.rules.has_secrets:
            layout = self.rules.lay_out(probe.state)
            if not layout.keys() <= self.zones.keys():
                return not self._note("pieces", integrity.names(probe))
            for viewer, faces in self.known.items():
                faces |= probe.faces(layout, viewer, hidden=False)
        if due:
            for name, find in CHECKS.items():
                self._note(name, find(probe))
        return True

    def _replay(self, end: Any) -> Iterator[str]:
        state = start(self.rules, self.seats)
        for seat, step, events in self.log:
            state, again = self.rules.apply(state, seat, step)
            if again != events:
                yield f"played again, `{step}` has other events; the rules must not use chance"
                return
        if self.rules.dump(state) != self.rules.dump(end):
            yield "played again, the same steps end elsewhere; the rules must not use chance"


def _dead_ends(rules: Rules[Any], state: Any) -> Iterator[str]:
    chance, deciders = rules.chance(state), rules.deciders(state)
    if chance is None and not deciders:
        yield "the game is not over, but nobody decides and no chance is due"
    if chance and (not chance.outcomes or min(chance.outcomes.values()) <= 0):
        yield "chance is due, and needs outcomes whose weights are all above 0"
    if chance and deciders:
        yield "chance is due, so there must be no deciders"
    for seat in deciders:
        if not rules.legal(state, seat):
            yield f"seat {seat} must decide, but has no legal step"
