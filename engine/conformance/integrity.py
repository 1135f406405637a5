"""Checks that a state survives being used, saved, imagined and laid out."""

import json
from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from tapete.engine.conformance.probe import Probe, tally, who
from tapete.engine.messages import Json, Refusal
from tapete.engine.rules import Layout
from tapete.engine.table.layout import split


def mutation(probe: Probe) -> Iterator[str]:
    """Try the methods other than `apply`, which is watched at every step."""
    rules, seat = probe.rules, probe.seat
    calls: dict[str, Callable[[Any], object]] = {
        "winners": rules.winners,
        "chance": rules.chance,
        "deciders": rules.deciders,
        "view": lambda state: rules.view(state, seat),
        "lay_out": rules.lay_out,
    }
    if probe.steps:
        calls["describe"] = lambda state: rules.describe(state, seat, probe.steps[0])
    if seat is not None and seat in rules.deciders(probe.state):
        calls["legal"] = lambda state: rules.legal(state, seat)
    calls["read_back"] = lambda state: _read_back(probe, rules.lay_out(state), state)
    state = deepcopy(probe.state)
    before = deepcopy(rules.dump(state))
    for name, call in calls.items():
        call(state)
        if rules.dump(state) != before:
            yield f"`{name}` changes the state that it is given"
            return


def saving(probe: Probe) -> Iterator[str]:
    rules, state = probe.rules, probe.state
    saved = rules.dump(state)
    if not _is_plain(saved):
        yield "`dump` gives what JSON would change or refuse, such as a tuple or a set"
        return
    loaded = rules.load(deepcopy(saved))
    same_views = all(rules.view(loaded, each) == rules.view(state, each) for each in probe.viewers)
    if rules.dump(loaded) != saved or not same_views:
        yield "a state that is dumped and loaded comes back different"
    for step in probe.steps[:1]:
        live, resumed = (rules.apply(each, probe.seat, step) for each in (state, loaded))
        if (rules.dump(live[0]), live[1]) != (rules.dump(resumed[0]), resumed[1]):
            yield f"`{step}` has another result after the state is dumped and loaded"


def views(probe: Probe) -> Iterator[str]:
    rules = probe.rules
    for viewer in probe.viewers:
        view = rules.view(probe.state, viewer)
        if not _is_plain(view):
            yield "`view` gives what JSON would change or refuse, such as a tuple or a set"
        elif rules.view(rules.imagine(deepcopy(view), viewer, probe.rng), viewer) != view:
            yield f"`imagine` gives a state that does not fit the view of {who(viewer)}"


def names(probe: Probe) -> Iterator[str]:
    """Find the faces and zones that the rules use and the manifest lacks."""
    layout = probe.rules.lay_out(probe.state)
    choices = [probe.rules.describe(probe.state, probe.seat, step) for step in probe.steps]
    zones = {*layout, *(zone for each in choices for zone in (each.source, each.target))}
    faces = {split(item)[0] for items in layout.values() for item in items}
    for zone in zones - {None, *probe.zones}:
        yield f"the manifest has no zone `{zone}`"
    for face in {*faces, *(each.face for each in choices)} - {None, *probe.module.faces}:
        yield f"the manifest has no face `{face}`"


def round_trip(probe: Probe) -> Iterator[str]:
    rules, state = probe.rules, probe.state
    layout = rules.lay_out(state)
    jumbled = {
        zone: items if probe.zones[zone].ordered else probe.rng.sample(items, len(items))
        for zone, items in layout.items()
    }
    read = _read_back(probe, jumbled, state)
    if isinstance(read, Refusal):
        yield f"`read_back` refuses what `lay_out` gave: {read}"
    elif change := _first_change(rules.dump(state), rules.dump(read)):
        yield f"a state that is laid out and read back comes back different: {change}"
    for damaged in probe.damaged_layouts():
        read = _read_back(probe, damaged, state)
        if isinstance(read, Refusal) and read.code != "bad-position":
            yield f"`read_back` refuses with `{read.code}`, not `bad-position`"
    for step in probe.steps[:1]:
        # Otherwise `return last` would pass, and every override at a table would be lost.
        moved = rules.lay_out(rules.apply(state, probe.seat, step)[0])
        read = _read_back(probe, moved, state)
        kept = not isinstance(read, Refusal) and tally(rules.lay_out(read)) == tally(layout)
        if kept and tally(moved) != tally(layout):
            yield f"`read_back` ignores the pieces that `{step}` moves"


def touched_zones(probe: Probe) -> Iterator[str]:
    rules, state = probe.rules, probe.state
    for step in probe.steps[:1]:
        after = rules.apply(state, probe.seat, step)[0]
        if (changes := rules.lay_out_changes(state, after)) is not None:
            told, true = {**rules.lay_out(state), **changes}, rules.lay_out(after)
            for zone in {**told, **true}:
                if list(told.get(zone, ())) != list(true.get(zone, ())):
                    yield f"after `{step}`, `lay_out_changes` and `lay_out` differ in `{zone}`"


def view_extras(probe: Probe) -> Iterator[str]:
    rules, state = probe.rules, probe.state
    if not rules.has_secrets and (extras := rules.view_extras(state)) is not None:
        saved = {key: value for key, value in rules.dump(state).items() if key != "version"}
        if saved.keys() & extras.keys() or saved | extras != rules.view(state, None):
            yield "`view` is not `dump`, without its `version`, beside `view_extras`"


def _read_back(probe: Probe, layout: Layout, last: Any) -> Any:
    try:
        return probe.rules.read_back(layout, last)
    except Refusal as refusal:
        return refusal


def _first_change(before: Any, after: Any, path: str = "") -> str | None:
    """Name the first field in which two dumps differ, with both its values."""
    if before == after:
        return None
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        key = next(key for key in before if before[key] != after[key])
        return _first_change(before[key], after[key], f"{path}.{key}")
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        index = next(index for index, each in enumerate(before) if each != after[index])
        return _first_change(before[index], after[index], f"{path}[{index}]")
    return f"`{path.lstrip('.')}` was {before!r:.100} and is {after!r:.100}"


def _is_plain(data: Json) -> bool:
    try:
        return bool(json.loads(json.dumps(data, allow_nan=False)) == data)
    except (TypeError, ValueError):
        return False
