"""Works out where "return to deck" and "send to location" put a piece."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tapete.engine.modules.vassal.boards import LaidBoard
from tapete.engine.modules.vassal.grids import Point, centre
from tapete.engine.modules.vassal.maps import Maps, Surface, Window
from tapete.engine.modules.vassal.properties import Properties
from tapete.engine.modules.vassal.sequences import Fields, clamp, to_number
from tapete.engine.table.components import MenuItem, Zone

MAX_DECKS_OFFERED = 12
_PLACE_FIELDS = {"Z": 15, "R": 16, "G": 18}


@dataclass(frozen=True)
class Destinations:
    """The places of one opening position, whose boards may differ from the default."""

    maps: Maps
    chosen: tuple[tuple[Window, Surface], ...] = ()

    def surface(self, window: Window) -> Surface:
        return dict(self.chosen).get(window, window.usual)

    def decks(self) -> Mapping[str, Zone]:
        surfaces = [self.surface(window) for window in self.maps.windows]
        surfaces += [each for window in self.maps.windows for each in window.surfaces.values()]
        decks: dict[str, Zone] = {}
        for surface in surfaces:
            decks |= {name: deck for name, deck in surface.decks.items() if name not in decks}
        return decks

    def returns(self, name: str, fields: Fields, properties: Properties) -> Iterator[MenuItem]:
        """Where Vassal would ask for the deck, the menu has an entry for each."""
        is_new = fields.number(6) >= 2
        wanted = fields.text(8 if is_new else 3)
        decks = self.decks()
        if not wanted or (is_new and fields.flag(7)):
            for deck_name, deck in list(decks.items())[:MAX_DECKS_OFFERED]:
                yield MenuItem(f"{name}: {deck_name:.100}", "send", zone=deck.id)
        elif found := decks.get(wanted) or decks.get(properties.fill(wanted)):
            yield MenuItem(name, "send", zone=found.id)

    def sends(self, name: str, fields: Fields, properties: Properties) -> Iterator[MenuItem]:
        def text(index: int) -> str:
            return properties.fill(fields.text(index))

        def number(index: int) -> float:
            return to_number(text(index)) or 0

        for window, surface in self._candidates(fields.text(3), text(3), text(4)):
            kind = fields.text(14) or "L"
            if kind == "L":
                point = _fixed_point(surface.board(text(4)), text(5), text(6))
            else:
                point = _named_point(surface, text(4), kind, text(_PLACE_FIELDS.get(kind, 0)))
            if point is None and window.hand and text(3) == window.name:
                point = (0, 0)  # In a hand the place does not matter.
            if point:
                x = clamp(point[0] + number(9) * number(11))
                y = clamp(point[1] + number(10) * number(12))
                yield _onto(surface, name, x, y)
                return

    def _candidates(self, written: str, name: str, board: str) -> Iterator[tuple[Window, Surface]]:
        """No map means the piece's own, for which the first with such a place stands in."""
        named = self.maps.window(name)
        own = not written or "CurrentMap" in written
        for window in self.maps.windows if own else [named] if named else []:
            surface = self.surface(window)
            holder = surface if surface.board(board) else window.surface_with(board)
            if holder or not (own and board):
                yield window, holder or surface


def _fixed_point(laid: LaidBoard | None, x_text: str, y_text: str) -> Point | None:
    x, y = to_number(x_text), to_number(y_text)
    if x is None or y is None:
        return None
    return (laid.x + x, laid.y + y) if laid else (x, y)


def _named_point(surface: Surface, board: str, kind: str, place: str) -> Point | None:
    for laid in sorted(surface.boards, key=lambda laid: laid.board.name != board):
        places = laid.board.places
        named = {"Z": places.zones, "R": places.regions}.get(kind, {})
        if point := places.locate(place) if kind == "G" else named.get(place):
            return laid.on_map(point)
    return None


def _onto(surface: Surface, name: str, x: float, y: float) -> MenuItem:
    """A piece sent to the very point where a deck lies joins it."""
    for deck in surface.decks.values():
        if deck.box and math.dist(centre(deck.box), (x, y)) < 1:
            return MenuItem(name, "send", zone=deck.id)
    if surface.hand:
        return MenuItem(name, "send", zone=surface.hand.id)
    return MenuItem(name, "send", zone=surface.zone.id, x=x, y=y)
