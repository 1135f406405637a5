"""The interface that a rules module implements.

Rules are deterministic. A roll or a draw is a step like any other, so the same rules serve a
server that picks outcomes, a person who enters them, and a search that samples them.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from tapete.engine.messages import Event, Json, Message, Refusal
from tapete.engine.options import Option

State = TypeVar("State")

Item = str | tuple[str, int]
"""A piece: its face or, for a counter or a die, its face and value (a die's side, from 0)."""

Layout = Mapping[str, Sequence[Item]]
"""The pieces in each zone. Only in an `ordered` zone does their order, from the bottom, count."""


class Chance(NamedTuple):
    """A roll or a draw that is due."""

    outcomes: Mapping[str, int]
    """Each step that may come, with its weight."""
    seat: int | None = None
    """Who rolls or draws. `None` is the set-up, which the host enters at a physical table."""
    prompt: str | None = None
    """The step, such as `roll`, with which a person sets it off. Without one it is automatic."""
    secret: bool = False
    """Only `seat` may learn the outcome."""


class Choice(Struct, frozen=True, omit_defaults=True):
    """How a step is offered. Dragging a `face` from `source` to `target` takes the step."""

    step: str
    label: Message
    face: str | None = None
    source: str | None = None
    target: str | None = None
    confirm: Message | None = None
    """The screen shows the drag, and sends the step only when a button with this is pressed."""
    retracts: bool = False
    """It takes back part of a turn, and is offered less prominently."""


class Drag(NamedTuple):
    """A piece that somebody moved between zones. `face` is `None` if it was hidden from them."""

    face: str | None
    source: str
    target: str


class Timeout(NamedTuple):
    """A step that is taken for a seat that has not decided in time."""

    seat: int
    step: str
    seconds: float


class Rules(ABC, Generic[State]):
    """A game's rules. No method but `advance` changes the state that it is given."""

    version: ClassVar[int] = 1
    options: ClassVar[Sequence[Option]] = ()
    has_secrets: ClassVar[bool] = True
    """False if a spectator's view holds the whole state. Every seat then gets that view."""
    best_score: ClassVar[Literal["high", "low"] | None] = None
    """Which end of the events' `scores` is good. By default, the end that the winners are at."""
    texts: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    """For each language, the template of each key that events, labels and options use."""

    @abstractmethod
    def start(self, seats: int, options: Json) -> State:
        """Return the opening state. Each option is present, and valid when taken alone."""

    @abstractmethod
    def deciders(self, state: State) -> Sequence[int]:
        """Return the seats that may decide now: none if chance is due or the game is over."""

    @abstractmethod
    def legal(self, state: State, seat: int) -> Sequence[str]:
        """Return the steps open to one of the deciders."""

    def chance(self, state: State) -> Chance | None:
        """Return the roll or draw that is due, if any."""
        return None

    @abstractmethod
    def apply(self, state: State, seat: int | None, step: str) -> tuple[State, list[Event]]:
        """Take a legal step or a chance outcome for `seat`, and say what happened."""

    @abstractmethod
    def winners(self, state: State) -> Sequence[int]:
        """Return the winning seats, in order: none until the game is over."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> Json:
        """Return what a seat, or a spectator, may know. Build it field by field."""

    @abstractmethod
    def imagine(self, view: Json, seat: int | None, rng: Random) -> State:
        """Return a state that fits a view, with whatever the view hides picked at random."""

    @abstractmethod
    def lay_out(self, state: State) -> Layout:
        """Return the state as pieces in the zones of the module's manifest."""

    @abstractmethod
    def read_back(self, layout: Layout, last: State) -> State:
        """Return the state that the pieces show, taking from `last` what pieces cannot hold.

        Refuse with `bad-position` and a reason if they show no valid one. Everybody gets the
        reason, so it must not name a hidden face.
        """

    @abstractmethod
    def dump(self, state: State) -> Json:
        """Return the state as plain JSON (lists, not tuples) that names its own version."""

    @abstractmethod
    def load(self, data: Json) -> State:
        """Return the state that any released version dumped, or refuse with `bad-input`."""

    def advance(self, state: State, seat: int | None, step: str) -> State:
        """Return the state that `apply` would, for a simulation that has no more use for `state`.

        This alone may change the state that it is given. Override it to spare the copy.
        """
        return self.apply(state, seat, step)[0]

    def onward(self, legal: Sequence[str]) -> Sequence[str]:
        """Leave out the steps that take back part of a turn, which only a person needs."""
        return legal

    def lay_out_changes(self, before: State, after: State) -> Layout | None:
        """Return the zones that a step from `before` to `after` has touched, as `lay_out` has them.

        Override this to spare laying out, and comparing, the whole table at each step.
        """
        return None

    def view_extras(self, state: State) -> Json | None:
        """Return what `view` adds, if there are no secrets and it is `dump` without `version`.

        The difference that a step stores then serves every seat too, and is worked out once.
        """
        return None

    def describe(self, state: State, seat: int | None, step: str) -> Choice:
        """Return how to offer a legal step, a chance outcome or a chance prompt."""
        return Choice(step, Message(f"step.{step}"))

    def chances(self, state: State) -> Sequence[Chance]:
        """Return all that can be entered now at a physical table, in any order.

        Override this where several seats enter at once. Their steps must then differ.
        """
        return [chance] if (chance := self.chance(state)) else []

    def enterable(self, state: State, chance: Chance) -> Sequence[str]:
        """Return the steps offered for one of `chances` at a physical table, likeliest first.

        Override this where the true outcomes would give a secret away, as in a deal. `apply`
        must accept each of them.
        """
        return sorted(chance.outcomes, key=lambda step: -chance.outcomes[step])

    def explain(self, state: State, seat: int | None, drag: Drag) -> Message | None:
        """Say why a drag is no legal step. Everybody gets the reason."""
        return None

    def stalled(self, state: State) -> Message | None:
        """Say why nobody can reach the goal as things stand, if that is so."""
        return None

    def prospects(self, state: State) -> Sequence[float] | None:
        """Guess each seat's odds of winning, as positive weights on any scale.

        The generic search needs this only in a game too long to play out many times a second.
        """
        return None

    def timeout(self, state: State) -> Timeout | None:
        """Return the time limit that the rules put on the decision at hand, if any."""
        return None

    def amend(self, state: State, changes: Json) -> State:
        """Return the state with new values for some amendable options."""
        raise Refusal("bad-input", "this game's options cannot change once it has begun")

    def position(self, state: State) -> Json | None:
        """Return the public position in the game's own notation, if it has one."""
        return None

    def edit(self, state: State, position: Json) -> State:
        """Return the state that a position in that notation describes, with `state`'s options."""
        raise Refusal("bad-input", "this game has no notation for positions; move its pieces")
