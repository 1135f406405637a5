"""Lays out what the definition starts on the maps: decks and at-start stacks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.grids import Point, centre
from tapete.engine.modules.vassal.maps import Maps, Surface, Window, private
from tapete.engine.modules.vassal.names import Ids, plain
from tapete.engine.modules.vassal.pieces import SLOT_KINDS, Pieces
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.sequences import split
from tapete.engine.modules.vassal.sides import Sides
from tapete.engine.table.components import Box, Face, Placement, Zone

EMPTY_DECK_SIDE = 40


@dataclass
class Deck:
    node: Node
    zone: Zone

    @property
    def owners(self) -> list[str] | None:
        """The only sides that may use it."""
        is_restricted = self.node.flag("deckRestrictAccess")
        return split(self.node.text("deckOwners"), ",") if is_restricted else None

    @property
    def starts_down(self) -> bool:
        return self.node.text("faceDown", "Always") not in ("Never", "MenuDefaultUp")


def empty_size(deck: Node) -> Point:
    width, height = (max(1, deck.number(s, EMPTY_DECK_SIDE)) for s in ("width", "height"))
    return width, height


class Opening:
    def __init__(self, maps: Maps, pieces: Pieces, sides: Sides, ids: Ids, report: Report) -> None:
        self._sides = sides
        self._maps = maps
        self._pieces = pieces
        self._ids = ids
        self._report = report
        self._decks: dict[str, Deck] = {}
        for window in maps.windows:
            for node in window.node.find("DrawPile"):
                surface, point = self._position(window, node)
                deck = self.add_deck(node, surface, point)
                if not _has_board(surface, node):  # Its cards are kept, but it attracts nothing.
                    surface.piles.remove(deck)

    def placements(self) -> list[Placement]:
        placed: list[Placement] = []
        for deck in self._decks.values():
            cards = self._pieces.from_slots(deck.node.find(*SLOT_KINDS))
            placed += self.fill(deck.zone.id, cards, deck.starts_down)
        for window in self._maps.windows:
            placed += self.by_height(window, self._stacks(window))
        return placed

    def add_deck(self, node: Node, surface: Surface, point: Point) -> Zone:
        facing = node.text("faceDown", "Always")
        mixed = node.text("shuffle", "Always") == "Always"
        zone = Zone(
            self._ids.issue(node.text("name"), "deck"),
            "pile",
            plain(node.text("name")),
            parent=surface.zone.id,
            box=_around(point, *empty_size(node)),
            visible=surface.zone.visible,
            owner=surface.zone.owner,
            shared_with=surface.zone.shared_with,
            shuffled=mixed,
            mixed=mixed and facing != "Never",
            facing="up" if facing in ("Never", "MenuDefaultUp") else "down",
            draw_up=node.flag("drawFaceUp"),
        )
        deck = Deck(node, zone)
        if deck.owners is not None and deck.starts_down and zone.visible is None:
            # One that lies face up stays in everybody's sight, and its script keeps others off.
            deck.zone = private(zone, self._sides.seats_of(deck.owners))
        surface.decks.setdefault(node.text("name"), deck.zone)
        surface.piles.append(deck.zone)
        self._decks[zone.id] = deck
        return deck.zone

    def deck_named(self, name: str, window: Window, surface: Surface, point: Point) -> Zone:
        """Return a saved game's deck, which may lie on boards where the definition has none."""
        if name in surface.decks:
            return surface.decks[name]
        models = (node for node in window.node.find("DrawPile") if node.text("name") == name)
        model = next(models, Node("DrawPile", {"name": name, "shuffle": "Never"}))
        return self.add_deck(model, surface, point)

    def fill(self, deck_id: str, cards: list[Placement], face_down: bool) -> list[Placement]:
        """Put cards in a deck, which takes their size."""
        if not cards:
            return []
        deck = self._decks[deck_id]
        faces = [self._pieces.catalogue.faces[card.face] for card in cards]
        width, height = max(face.width for face in faces), max(face.height for face in faces)
        if box := deck.zone.box:
            deck.zone = replace(deck.zone, box=_around(centre(box), width, height))
        if face_down:
            cards = [self._pieces.with_back(card, width, height) for card in cards]
        return [replace(card, zone=deck_id, up=not face_down, locked=False) for card in cards]

    @property
    def decks(self) -> list[Deck]:
        return list(self._decks.values())

    def by_height(self, window: Window, pieces: Iterable[Placement]) -> list[Placement]:
        """A map may rank its pieces by a property. Those that it does not name lie on top."""
        ranks = {name: rank for rank, name in enumerate(window.heights) if name}

        def height(piece: Placement) -> int:
            face = self._pieces.catalogue.faces[piece.face]
            name = window.height_property
            value = piece.properties.get(name) or self._pieces.first_value(piece.face, name)
            return ranks.get(value, len(ranks)) if name else face.stacks

        return sorted(pieces, key=height)

    def _stacks(self, window: Window) -> Iterator[Placement]:
        for stack in window.node.find("SetupStack"):
            surface, point = self._position(window, stack)
            pieces = self._pieces.from_slots(stack.find(*SLOT_KINDS))
            for piece in pieces if _has_board(surface, stack) else ():
                surface.is_stocked = True
                yield put(piece, surface, point)

    def _position(self, window: Window, node: Node) -> tuple[Surface, Point]:
        """What belongs to a board that is not in use starts on that board's own map."""
        name = node.text("owningBoard")
        surface = window.surface_with(name) or window.usual
        laid = surface.board(name)
        if not _has_board(surface, node):
            self._report.warn("missing-board", name, window.name)
        if node.flag("useGridLocation") and (location := node.text("location")):
            for each in [laid] if laid else surface.boards:
                if point := each.board.places.locate(location):
                    return surface, each.on_map(point)
            self._report.warn("missing-location", location, node.text("name"))
        x, y = (laid.x, laid.y) if laid else window.edge
        return surface, (x + node.number("x"), y + node.number("y"))


def _has_board(surface: Surface, start: Node) -> bool:
    """Vassal leaves out a stack or a deck whose board has been deleted."""
    name = start.text("owningBoard")
    return name in ("", "<any>") or surface.board(name) is not None


def put(piece: Placement, surface: Surface, point: Point) -> Placement:
    if surface.hand and not piece.locked:
        return replace(piece, zone=surface.hand.id, x=point[0], y=point[1])
    # The very corner of a zone means "no place of its own".
    x, y = point if any(point) else (1, 1)
    return replace(piece, zone=surface.zone.id, x=x, y=y)


def enlarged(
    maps: list[Zone], decks: list[Zone], pieces: Iterable[Placement], faces: Mapping[str, Face]
) -> list[Zone]:
    """Widen the maps to hold whatever starts beyond their boards, as it may in Vassal."""
    corners: dict[str | None, list[Point]] = defaultdict(list)
    for piece in pieces:
        face = faces[piece.face]
        corners[piece.zone].append((piece.x + face.width / 2, piece.y + face.height / 2))
    for deck in decks:
        if box := deck.box:
            corners[deck.parent].append((box.x + box.width, box.y + box.height))

    def holding(box: Box, points: list[Point]) -> Box:
        xs, ys = zip((box.width, box.height), *points, strict=True)
        return replace(box, width=max(xs), height=max(ys))

    return [replace(zone, box=zone.box and holding(zone.box, corners[zone.id])) for zone in maps]


def _around(point: Point, width: float, height: float) -> Box:
    return Box(point[0] - width / 2, point[1] - height / 2, width, height)
