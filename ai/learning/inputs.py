"""Chooses a new model's inputs, from what varies among the decisions of some games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import fields
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from tapete.ai.learning.features import BOTTOM, TOP, Encoder, Scale, Scales, Sighting, numbers
from tapete.ai.learning.packs import FEWEST_RANKS, Pack, places_of
from tapete.ai.learning.sight import Fact, Observer, Sight, family_of, name_of
from tapete.ai.packages import own_package, rules_of
from tapete.engine.kit.state import ZoneState
from tapete.engine.modules.discovery import load_module
from tapete.engine.rules import Layout

MOST_THRESHOLDS, MOST_INPUTS, MOST_RELATIONS = 32, 2000, 600
MOST_FACTS, MOST_WORDS, DEEPEST_FACT, MOST_GROUPS, MOST_LONE = 24, 120, 3, 16, 5
SAMPLE, OFTEN = 1500, 20
BOUND, MOST_BOND = 0.8, 0.15
"""The `_bond` of a change that is one seat's own, and the mean above which seats are not alike."""
FACE_HEIGHT = 0.3
"""What one card's own input counts for, so that what holds in every suit is learned first."""

Series = dict[tuple[str, str], dict[int, float]]
"""The value of each slot's each number, by the sightings that have it."""


class Decision(NamedTuple):
    before: Any
    seat: int
    after: Any


def choose_inputs(
    module_id: str, seats: int, decisions: Sequence[Decision], *, by_deal: bool
) -> tuple[Sight, Scales, Pack | None]:
    sightings = [(each.after, each.seat) for each in decisions]
    if getattr(own_package(module_id), "SIMULATOR", None):
        return Sight(turned=True), {}, None
    sight = Sight(
        _are_seats_alike(module_id, seats, decisions[:SAMPLE]),
        _facts(module_id, seats, sightings[:SAMPLE], by_deal),
        tuple(decisions[0].after.zoning.score_zones.values()) if by_deal else (),
    )
    observer = Observer(module_id, seats, sight)
    series: Series = defaultdict(dict)
    for index, sighting in enumerate(sightings):
        for slot, content in observer.read(*sighting)[1]:
            for name, value in numbers(content, slot in observer.ordered).items():
                series[slot, name][index] = value
    series = _distinct(series)
    pack = _pack(module_id, series)
    scales = _scales(series, len(sightings), pack)
    if pack:
        pack = _with_weights(pack, Encoder(observer, {}, pack).relations(sightings[:SAMPLE]))
    facts = tuple(fact for fact in sight.facts if name_of(fact) in scales)
    return replace(sight, facts=facts), scales, pack


def _are_seats_alike(module_id: str, seats: int, decisions: Sequence[Decision]) -> bool:
    """Say whether all that is one seat's lies in its own zones, and not as a colour on a board."""
    rules, zones = rules_of(module_id), load_module(module_id).zones(seats)
    shared = [zone for zone in zones if not family_of(zone, zones, seats)]

    def amounts(layout: Layout) -> Counter[tuple[str, str]]:
        found = Counter[tuple[str, str]]()
        for zone in shared:
            for item in layout.get(zone, ()):
                face, value = (item, 0) if isinstance(item, str) else item
                found[zone, face] += 1 + value
        return found

    if seats == 1:
        return True
    movers = defaultdict[object, list[int]](lambda: [0] * seats)
    for before, seat, after in decisions:
        changes = amounts(rules.lay_out(after))
        changes.subtract(amounts(rules.lay_out(before)))
        for pieces, change in changes.items():
            if change:
                movers[pieces, change > 0][seat] += 1
    repeated = [counts for counts in movers.values() if sum(counts) > 1]
    if len(shared) == len(zones) and any(sum(c) >= OFTEN and _bond(c) > BOUND for c in repeated):
        return False
    weights = [min(sum(counts) - 1, OFTEN) for counts in repeated]
    return not repeated or fmean(map(_bond, repeated), weights) < MOST_BOND


def _bond(counts: Sequence[int]) -> float:
    """Return 1 for a change that only one seat makes, and about 0 if all do, however rare it is."""
    total, by_chance = sum(counts), 1 / len(counts)
    same_seat = sum(count * (count - 1) for count in counts) / (total * (total - 1))
    return (same_seat - by_chance) / (1 - by_chance)


def _facts(
    module_id: str, seats: int, sightings: Sequence[Sighting], by_deal: bool
) -> tuple[Fact, ...]:
    rules, seen = rules_of(module_id), defaultdict[tuple[str | int, ...], set[Any]](set)
    for state, seat in sightings:
        view = rules.view(state, seat)
        if isinstance(state, ZoneState):
            own = [each.name for each in fields(state)[len(fields(ZoneState)) :]]
            view = {name: view[name] for name in own + ["deal"] * (not by_deal)}
        for path, value in _leaves(view, (), seats):
            seen[path].add(value)
    lists = {path for path, values in seen.items() if () in values}  # Not by seat, then.
    facts = [
        Fact(path, values - {None} == set(range(seats)) and bool not in map(type, values))
        for path, values in sorted(seen.items(), key=lambda each: len(each[0]))
        if len(values - {()}) > 1
        and sum(isinstance(each, str) for each in values) <= MOST_WORDS
        and not any(path[:n] in lists for n, key in enumerate(path) if isinstance(key, int))
    ]
    return tuple(facts[:MOST_FACTS])


def _leaves(
    value: Any, path: tuple[str | int, ...], seats: int
) -> Iterator[tuple[tuple[str | int, ...], Any]]:
    if len(path) > DEEPEST_FACT:
        return
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _leaves(each, (*path, str(key)), seats)
    elif not isinstance(value, list):
        yield path, value
    elif len(value) == seats and not all(isinstance(each, str) for each in value):
        for seat, each in enumerate(value):
            yield from _leaves(each, (*path, seat), seats)
    else:
        yield path, ()
        yield from ((path, each) for each in value if isinstance(each, str))
        if value and all(type(each) is int for each in value):
            yield path, (sum(value), min(value), max(value))


def _distinct(series: Series) -> Series:
    """Leave out the numbers that only repeat another. The view's yield to the pieces'."""
    firsts: dict[object, tuple[str, str]] = {}
    for key in sorted(series, key=lambda key: (key[0].startswith("(view"), key[1] == "(size)")):
        firsts.setdefault(tuple(series[key].items()) if len(series[key]) >= OFTEN else key, key)
    return {key: series[key] for key in firsts.values()}


def _pack(module_id: str, series: Series) -> Pack | None:
    names = {name.removesuffix(TOP) for _, name in series}
    if not (
        places := places_of([f for f in load_module(module_id).faces.values() if f.id in names])
    ):
        return None
    suits, most = len({suit for suit, _ in places.values()}), {}
    for slot in dict.fromkeys(slot for slot, _ in series):
        for end in ("", TOP, BOTTOM):
            cards = [own for face in places if (own := series.get((slot, face + end)))]
            if len(cards) >= min(FEWEST_RANKS, max(suits, 3)):
                most[slot, end] = max(Counter(at for card in cards for at in card).values())
    groups = sorted(most, key=lambda group: most[group] > 1)[:MOST_GROUPS]
    lone = min(sum(count == 1 for count in most.values()), MOST_LONE)
    return Pack(places, groups, lone) if groups else None


def _scales(series: Series, total: int, pack: Pack | None) -> Scales:
    """Give inputs to the numbers that vary, the commonest first."""
    scales: Scales = defaultdict(dict)
    room, has_suits = MOST_INPUTS, pack and pack.shape[1] > 1
    for (slot, name), seen in sorted(series.items(), key=lambda each: -len(each[1])):
        values = sorted(set(seen.values()))
        varying = values[1:] if len(seen) == total else values
        thresholds = varying[:: len(varying) // (MOST_THRESHOLDS + 1) + 1]
        every = np.array([*seen.values(), *[0] * (total - len(seen))])
        span = max(3 * every.std(), np.ptp(every) / 2) if len(values) > 2 else 0
        if thresholds and (room := room - len(thresholds) - bool(span)) >= 0:
            is_card = has_suits and pack and name.partition(" (")[0] in pack.places
            height = FACE_HEIGHT if is_card else min(1, (8 / len(thresholds)) ** 0.5)
            scales[slot][name] = Scale(thresholds, float(span), float(every.mean()), height)
    return dict(scales)


def _with_weights(pack: Pack, relations: np.ndarray) -> Pack:
    """Keep the relations that vary, once each, and keep the large ones from swamping the rest."""
    firsts = {column.tobytes(): at for at, column in reversed([*enumerate(relations.T)])}
    varying = sorted(at for at in firsts.values() if np.ptp(relations[:, at]))
    largest = relations.max(axis=0).tolist()
    return replace(pack, weights={at: min(1, 2 / largest[at]) for at in varying[:MOST_RELATIONS]})
