"""The multi-location command, which puts an entry in the menu for each zone or region."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from tapete.engine.automation import steps as do
from tapete.engine.modules.vassal.census import MAP_KINDS
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.scripts.keys import key_in
from tapete.engine.modules.vassal.scripts.parts import Entry, Part
from tapete.engine.modules.vassal.scripts.writing import (
    all_of,
    assign,
    literally,
    quoted,
    raw,
    template,
)

MAX_PLACES = 300
_NAMES = ("MapOfCommand", "BoardOfCommand", "ZoneOfCommand", "LocationOfCommand")


def multi_location(part: Part) -> None:
    fields, signal = part.fields, key_in(part.fields, 5)
    places = _places(part.library.root, fields.text(2) == "locZones") if signal else ()
    for name in _NAMES:
        part.stores(name, "")
    for number, place in enumerate(islice(places, MAX_PLACES)):
        known = dict(zip(_NAMES, map(quoted, place), strict=True))
        scope, own = replace(part.scope, known=known), f"{part.state} at {number}"
        here = f"{raw('CurrentMap')} == {quoted(place[0])}" if fields.flag(6, True) else None
        when = all_of(here, scope.condition(fields.text(3)))
        words = template(scope.words().text(fields.text(4)))
        part.on(own, *map(assign, known, known.values()), do.Signal(literally(signal)))
        part.entries.append(Entry(place[-1], signal, when=when, variant=(own, words)))


def _places(root: Node, zones: bool) -> Iterator[tuple[str, ...]]:
    """Yield the names of a map, a board, a zone, and that zone again or a region."""
    for window in root.find(*MAP_KINDS):
        for board in window.find("Board"):
            for area in board.find("Zone") or ([] if zones else [board]):
                zone = "" if area is board else area.text("name")
                for place in [area] if zones else area.find("Region"):
                    yield window.text("mapName"), board.text("name"), zone, place.text("name")
