"""What one seat sees of a state, as named slots: the zones of `lay_out`, and facts of its view."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from tapete.ai.packages import own_package, rules_of
from tapete.ai.packed import Simulator
from tapete.ai.search.guide import Score
from tapete.engine.kit.state import ZoneState
from tapete.engine.modules.discovery import load_module
from tapete.engine.rules import Item, Rules
from tapete.engine.table.components import Zone

Features = Callable[[Rules[Any], Any, int], Sequence[float]]
"""Returns a fixed count of numbers, each near 0 to 1, from what a seat may see of a state."""
Content = tuple[Item, ...] | int
"""A slot's pieces or, if the seat does not see into it, how many they are."""

TURN = "(turn)"
"""The slot for who acts next, who is looking, and the running score."""


class Fact(Struct, frozen=True, array_like=True):
    """A part of the view, such as a trump suit or a total, which the pieces may not show."""

    path: tuple[str | int, ...]
    """Keys, and places in lists that have an entry for each seat."""
    is_seat: bool = False


class Sight(Struct, frozen=True):
    turned: bool
    """Seats are counted from one of them, so that what is learned in one seat serves in all."""
    facts: tuple[Fact, ...] = ()
    ignored: tuple[str, ...] = ()
    """Zones."""


class Observer:
    def __init__(self, module_id: str, seats: int, sight: Sight) -> None:
        self.rules, self.seats, package = rules_of(module_id), seats, own_package(module_id)
        self.is_turned = sight.turned
        self.simulator: Simulator | None = getattr(package, "SIMULATOR", None)
        self._features: Features | None = getattr(package, "FEATURES", None)
        if self.simulator:
            self._features = self.simulator.features
        self._score: Score | None = getattr(package, "SCORE", None)
        zones = load_module(module_id).zones(seats)
        families = {zone: family for zone in zones if (family := family_of(zone, zones, seats))}

        def turned(zone: Zone, origin: int) -> str:
            family = families.get(zone.id)
            return family[(zone.owner or 0) - origin] if family and self.is_turned else zone.id

        self.ordered = {zone.id for zone in zones.values() if zone.ordered}
        self._zones = [
            {
                zone.id: (turned(zone, seat), not self.rules.has_secrets or zone.is_open_to(seat))
                for zone in zones.values()
                if zone.id not in sight.ignored
            }
            for seat in range(seats)
        ]
        self._facts = [
            [
                (name_of(fact), _turned(fact.path, origin, seats), fact.is_seat)
                for fact in sight.facts
            ]
            for origin in range(seats)
        ]

    def read(self, state: Any, seat: int) -> tuple[int, list[tuple[str, Content]], list[float]]:
        """Return the seat that comes first in the picture, the slots, and the game's `FEATURES`.

        Without secrets all seats have one picture, which is that of the seat that acts next.
        """
        rules, seats = self.rules, self.seats
        if actors := rules.deciders(state):
            verb = "decides"
        else:
            verb, chance = "chance", rules.chance(state)
            actors = [chance.seat] if chance and chance.seat is not None else []
        if not rules.has_secrets:
            seat = actors[0] if actors and self.is_turned else 0
        origin = seat if self.is_turned else 0
        turn: list[Item] = [f"seat {seat}", *(f"{verb} {(s - origin) % seats}" for s in actors)]
        for each, score in enumerate(self._score(rules, state) if self._score else ()):
            turn.append((f"score {(each - origin) % seats}", round(score)))
        slots = []
        if not self.simulator:
            slots = [*self._pieces(state, seat, origin), (TURN, tuple(turn))]
        extras: list[float] = []
        for place in range(1 if rules.has_secrets else seats) if self._features else ():
            extras += self._features(rules, state, (seat + place) % seats)  # type: ignore[misc]
        return origin, slots, extras

    def _pieces(self, state: Any, seat: int, origin: int) -> list[tuple[str, Content]]:
        zones = self._zones[seat]
        slots: list[tuple[str, Content]] = [
            (slot[0], tuple(items) if slot[1] else len(items))
            for zone, items in self.rules.lay_out(state).items()
            if items and (slot := zones.get(zone))
        ]
        if is_kit := isinstance(state, ZoneState):
            slots += [(f"{zones[z][0]} (known)", held) for z, held in state.known.items()]
        if facts := self._facts[origin]:
            # The kit's view is slow, and the facts that were chosen from it are public fields.
            view = vars(state) if is_kit else self.rules.view(state, seat)
            for name, path, is_seat in facts:
                items = _items(value := follow(view, path))
                if is_seat and type(value) is int:
                    items += (f"seat {(value - origin) % self.seats}",)
                slots.append((name, items))
        return slots


def name_of(fact: Fact) -> str:
    return f"(view {' '.join(map(str, fact.path))})"


def follow(value: Any, path: Sequence[str | int]) -> Any:
    try:
        for key in path:
            value = value[key]
    except (LookupError, TypeError):
        return None
    return value


def family_of(zone: str, zones: Mapping[str, Zone], seats: int) -> list[str] | None:
    """Return each seat's own copy of a zone, if their names differ only in the seat's number."""
    for found in re.finditer(r"\d+", zone) if zones[zone].owner is not None else ():
        first = int(found[0]) - (zones[zone].owner or 0)
        family = [f"{zone[: found.start()]}{first + s}{zone[found.end() :]}" for s in range(seats)]
        if all(each in zones and zones[each].owner == s for s, each in enumerate(family)):
            return family
    return None


def _turned(path: Sequence[str | int], origin: int, seats: int) -> list[str | int]:
    return [(key + origin) % seats if isinstance(key, int) else key for key in path]


def _items(value: Any) -> tuple[Item, ...]:
    kind = type(value)
    if kind is list or kind is tuple:
        kinds = set(map(type, value))
        if kinds == {int}:
            return ("sum", sum(value)), ("least", min(value)), ("most", max(value))
        return tuple(value if kinds == {str} else (each for each in value if type(each) is str))
    if kind is str:
        return (value,)
    return (("", round(value)),) if kind in (int, float, bool) else ()
