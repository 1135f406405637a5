"""Checks that nobody is told what the zones hide from them.

The method is to compare twins: states that differ only in pieces that a viewer cannot see. If
the viewer can tell them apart, a secret has leaked, however it is encoded.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from msgspec import to_builtins

from tapete.engine.conformance.probe import Probe, Viewer, tally, told, who
from tapete.engine.messages import Event, Message, Refusal
from tapete.engine.modules.module import Module
from tapete.engine.rules import Layout
from tapete.engine.table.layout import split


def secret_views(probe: Probe) -> Iterator[str]:
    rules = probe.rules
    if not rules.has_secrets:
        imagined = rules.imagine(rules.view(probe.state, None), None, probe.rng)
        if rules.dump(imagined) != rules.dump(probe.state):
            yield "`has_secrets` is false, but a spectator's view does not hold the whole state"
    for viewer, one, other in _twins(probe):
        first, second = rules.view(one, viewer), rules.view(other, viewer)
        for field in sorted(first.keys() | second.keys()):
            if first.get(field) != second.get(field):
                yield f"`{field}` in the view of {who(viewer)} depends on pieces hidden from them"


def secret_pieces(probe: Probe) -> Iterator[str]:
    rules = probe.rules
    for viewer in probe.viewers:
        imagined = rules.imagine(rules.view(probe.state, viewer), viewer, probe.rng)
        real, fake = (probe.in_sight(rules.lay_out(s), viewer) for s in (probe.state, imagined))
        for zone in sorted(real.keys() | fake.keys()):
            if real.get(zone) != fake.get(zone):
                yield f"the zone `{zone}` shows {who(viewer)} what their view keeps from them"


def secret_events(probe: Probe) -> Iterator[str]:
    """Compare one step in twin states, and two steps that only move different hidden pieces."""
    if not probe.steps:
        return
    step = probe.steps[0]
    for viewer, one, other in _twins(probe):
        if all(step in _steps(probe, twin) for twin in (one, other)):
            yield from _compare_events(probe, viewer, (one, step), (other, step))
    for rival in probe.steps[1:2]:
        for viewer in probe.viewers:
            if viewer != probe.seat:
                yield from _compare_events(probe, viewer, (probe.state, step), (probe.state, rival))


def secret_labels(probe: Probe) -> Iterator[str]:
    """Look in what is offered to a seat, and in the reasons that everybody gets."""
    rules = probe.rules
    for viewer, one, other in _twins(probe):
        if viewer is not None and _offers(probe, one, viewer) != _offers(probe, other, viewer):
            leak = f"the steps or labels offered to {who(viewer)} depend on pieces hidden from them"
            drawing = any(chance.seat == viewer for chance in rules.chances(one))
            yield leak + ("; have `enterable` offer every card that they cannot see" * drawing)
    if not rules.has_secrets:
        return
    layout = rules.lay_out(probe.state)
    for seat, drag in probe.drags():
        shown = {drag.face} if probe.zones[drag.target].is_open_to(None) else set()
        if face := _named_secret(probe, rules.explain(probe.state, seat, drag), layout, shown):
            yield f"`explain` names the hidden face `{face}`, and everybody gets its reasons"
    for damaged in probe.damaged_layouts():
        try:
            rules.read_back(damaged, probe.state)
        except Refusal as refusal:
            shown = {*probe.faces(damaged, None, hidden=False)}
            said = Message("", {"reason": refusal.reason, "words": str(refusal).split()})
            if face := _named_secret(probe, said, layout, shown):
                yield f"`read_back` names the hidden face `{face}`, and everybody gets its reasons"


def announced(module: Module, events: Sequence[Event], viewer: Viewer) -> set[str]:
    """Return the faces that events name to a viewer, who knows them wherever they then lie."""
    values = to_builtins([event.values for event in told(events, viewer)])
    return module.faces.keys() & _strings(values)


@lru_cache(maxsize=1)
def _twins(probe: Probe) -> list[tuple[Viewer, Any, Any]]:
    """Return each viewer with two states that should look the same to them, where there are any."""
    rules, found = probe.rules, []
    layout = rules.lay_out(probe.state)
    for viewer in probe.viewers:
        layouts = [_reshuffled(probe, layout, viewer) for _ in range(2)]
        # Rules may forget what they knew of pieces that have moved, so both twins must be new.
        if any(tally(each) == tally(layout) for each in layouts):
            continue
        try:
            one, other = (rules.read_back(each, probe.state) for each in layouts)
        except Refusal:
            continue
        # A hidden card may decide whose turn it is, and then everybody rightly learns that much.
        if _outside(probe, one, viewer) == _outside(probe, other, viewer):
            found.append((viewer, one, other))
    return found


def _reshuffled(probe: Probe, layout: Layout, viewer: Viewer) -> Layout:
    """Deal again, among the zones closed to a viewer, the pieces that they have never seen."""
    places = [
        (zone, index)
        for zone, items in layout.items()
        if not probe.zones[zone].is_open_to(viewer)
        for index, item in enumerate(items)
        if split(item)[0] not in probe.known[viewer]
    ]
    if len({zone for zone, _ in places}) < 2:
        return layout
    dealt = {zone: list(items) for zone, items in layout.items()}
    origins = probe.rng.sample(places, len(places))
    for (zone, index), (origin, origin_index) in zip(places, origins, strict=True):
        dealt[zone][index] = layout[origin][origin_index]
    return dealt


def _outside(probe: Probe, state: Any, viewer: Viewer) -> object:
    rules = probe.rules
    pieces = probe.in_sight(rules.lay_out(state), viewer)
    return pieces, list(rules.deciders(state)), list(rules.winners(state))


def _steps(probe: Probe, state: Any) -> list[str]:
    if chance := probe.rules.chance(state):
        return list(chance.outcomes) if chance.seat == probe.seat else []
    return [] if probe.seat is None else _legal(probe, state, probe.seat)


def _legal(probe: Probe, state: Any, seat: int) -> list[str]:
    return list(probe.rules.legal(state, seat)) if seat in probe.rules.deciders(state) else []


def _offers(probe: Probe, state: Any, seat: int) -> object:
    rules = probe.rules
    own = [chance for chance in rules.chances(state) if chance.seat == seat]
    entries = [step for chance in own for step in rules.enterable(state, chance)]
    return [rules.describe(state, seat, step) for step in entries + _legal(probe, state, seat)]


def _compare_events(probe: Probe, viewer: Viewer, *moves: tuple[Any, str]) -> Iterator[str]:
    rules = probe.rules
    (one, said), (other, also_said) = (rules.apply(s, probe.seat, step) for s, step in moves)
    if (
        told(said, viewer) != told(also_said, viewer)
        and not any(map(_is_showdown, said + also_said))
        and rules.lay_out(one) != rules.lay_out(other)
        and _outside(probe, one, viewer) == _outside(probe, other, viewer)
        and rules.view(one, viewer) == rules.view(other, viewer)
    ):
        keys = ", ".join(sorted({f"`{event.key}`" for event in told(said + also_said, viewer)}))
        yield f"an event ({keys}) tells {who(viewer)} of pieces hidden from them; set `seen_by`"


def _is_showdown(event: Event) -> bool:
    """The end of a deal may rightly show the hands, or count what is in them."""
    return {"deal", "scores"} <= event.values.keys()


def _named_secret(
    probe: Probe, message: Message | None, layout: Layout, shown: set[str | None]
) -> str | None:
    hidden = probe.faces(layout, None, hidden=True) - probe.faces(layout, None, hidden=False)
    words = _strings(to_builtins(message and message.values))
    return next((word for word in words if word in hidden - shown), None)


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data.strip("'\"`.,;:")
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _strings(each)
