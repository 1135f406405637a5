"""Turns Vassal's map windows into zones.

A window may offer more boards than it uses. Each choice of boards is a `Surface`, which becomes
a map of its own: the default, every board that the default leaves out, and those of the set-ups.
"""

from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from tapete.engine.modules.faults import fault
from tapete.engine.modules.manifest import MAX_SEATS
from tapete.engine.modules.vassal.boards import Board, Choice, LaidBoard, lay_boards, parse_choices
from tapete.engine.modules.vassal.census import MAP_KINDS
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.gallery import Gallery
from tapete.engine.modules.vassal.grids import Point
from tapete.engine.modules.vassal.names import Ids, plain
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.sequences import split
from tapete.engine.modules.vassal.sides import PRIVATE_KINDS, Sides
from tapete.engine.table.components import Box, Text, Zone
from tapete.engine.texts import part_name

HANDS = tuple(f"hand-{seat}" for seat in range(MAX_SEATS))
MAX_SURFACES = 1000
BARE_MAP = Box(0, 0, 1000, 700)


@dataclass(eq=False)
class Surface:
    zone: Zone
    boards: tuple[LaidBoard, ...]
    decks: dict[str, Zone] = field(default_factory=dict)
    """The first deck of each name that lies here."""
    piles: list[Zone] = field(default_factory=list)
    """All of its decks."""
    is_stocked: bool = False
    """Pieces start on it."""
    hand: Zone | None = None
    """In a player's hand, movable pieces go here. Only decks and scenery stay on its boards."""

    @property
    def is_furnished(self) -> bool:
        return bool(self.decks) or any(laid.board.art for laid in self.boards)

    def board(self, name: str) -> LaidBoard | None:
        return next((laid for laid in self.boards if laid.board.name == name), None)


class Window:
    """A `Map` element of any kind."""

    def __init__(self, node: Node, picker: Node, gallery: Gallery, owners: list[int]) -> None:
        self.node = node
        self.name = node.text("mapName")
        self.edge: Point = max(0, node.number("edgeWidth")), max(0, node.number("edgeHeight"))
        self.boards = [Board(board, node, gallery) for board in picker.find("Board")]
        self.owners = owners
        self.hand: Zone | None = None
        self.surfaces: dict[tuple[Choice, ...], Surface] = {}
        self._setup = picker.first("setup")
        layering = node.first("LayeredPieceCollection") or Node("", {})
        self.height_property = layering.text("property")
        self.heights = split(layering.text("layerOrder"), ",")

    @property
    def usual(self) -> Surface:
        return next(iter(self.surfaces.values()))

    def surface_with(self, board: str) -> Surface | None:
        return next((each for each in self.surfaces.values() if each.board(board)), None)

    def default_choices(self, picked: str | None) -> tuple[Choice, ...]:
        """Where Vassal would ask, take the board on which most starts, or a pictured one."""
        names = [board.name for board in self.boards]
        chosen = parse_choices(self._setup.content) if self._setup else ()
        chosen = (Choice(picked),) if picked else chosen
        if any(choice.name in names for choice in chosen) or not names:
            return chosen
        starts = self.node.find("SetupStack", "DrawPile")
        uses = Counter(start.text("owningBoard") for start in starts)
        best = max(self.boards, key=lambda board: (uses[board.name], board.art is not None))
        return (Choice(best.name),)


class Maps:
    def __init__(
        self,
        root: Node,
        gallery: Gallery,
        sides: Sides,
        ids: Ids,
        report: Report,
        boards: Mapping[str, str],
    ) -> None:
        self._picked = boards
        self._ids = ids
        self._report = report
        self._surfaces = 0
        self._free_hands = set(HANDS)
        nodes = [node for node in root.descendants() if _is_map(node)]
        named = {node.text("mapName"): node for node in reversed(nodes) if node.text("mapName")}
        self.windows: list[Window] = []
        for node in nodes:
            owners = sides.owners(node) if node.kind in PRIVATE_KINDS else []
            self._add(Window(node, named.get(node.text("useBoards"), node), gallery, owners))
        self._named = {f"Map{index}": window for index, window in enumerate(self.windows)}
        self._named |= {window.name: window for window in reversed(self.windows)}

    @property
    def main(self) -> Window | None:
        return min(self.windows, key=_rank, default=None)

    def window(self, name: str) -> Window | None:
        return self._named.get(name)

    def zones(self, occupied: Container[str]) -> list[Zone]:
        """Return the maps in use, the main one first, the other boards on offer, and the hands."""
        windows = sorted(self.windows, key=_rank)
        others = [each for window in windows for each in list(window.surfaces.values())[1:]]
        maps = [
            each.zone
            for each in [*(window.usual for window in windows), *others]
            if not each.hand or each.is_furnished or each.zone.id in occupied
        ]
        # Scripts ask where in a hand a card lies.
        return maps + [
            replace(window.hand, grids=window.usual.zone.grids, regions=window.usual.zone.regions)
            for window in windows
            if window.hand
        ]

    def surface(self, window: Window, choices: tuple[Choice, ...]) -> Surface:
        """Return the window with these boards in use."""
        boards = {board.name: board for board in reversed(window.boards)}
        for choice in choices:
            if choice.name not in boards:
                self._report.warn("missing-board", choice.name, window.name)
        choices = tuple(choice for choice in choices if choice.name in boards)
        if window.surfaces and not choices:
            return window.usual
        if choices not in window.surfaces:
            self._surfaces += 1
            if self._surfaces > MAX_SURFACES:
                raise fault("buildFile", f"has more than {MAX_SURFACES:,} maps and boards")
            laid = lay_boards([(choice, boards[choice.name]) for choice in choices], window.edge)
            zone = _restricted(self._area(window, laid), window)
            window.surfaces[choices] = Surface(zone, laid, hand=window.hand)
        return window.surfaces[choices]

    def _add(self, window: Window) -> None:
        self.windows.append(window)
        if window.node.kind == "PlayerHand":
            window.hand = self._hand(window)
        usual = self.surface(window, window.default_choices(self._picked.get(window.name)))
        for board in window.boards:
            if not usual.board(board.name):
                self.surface(window, (Choice(board.name),))

    def _hand(self, window: Window) -> Zone:
        zone_id = HANDS[window.owners[0]] if window.owners else ""
        if zone_id not in self._free_hands:
            zone_id = self._ids.issue(window.name, "hand")
        self._free_hands.discard(zone_id)
        # Always private: a hand that others may look at relies on masks, which a draw does not set.
        return private(Zone(zone_id, "hand", plain(window.name)), window.owners)

    def _area(self, window: Window, laid: tuple[LaidBoard, ...]) -> Zone:
        name = window.name
        if window.surfaces or window.hand or not name:
            boards = " + ".join(each.board.name + " ↻" * each.turned for each in laid)
            name = boards if boards.startswith(name) else ": ".join(filter(None, [name, boards]))
        right = max((each.x + each.board.box.width for each in laid), default=BARE_MAP.width)
        bottom = max((each.y + each.board.box.height for each in laid), default=BARE_MAP.height)
        return Zone(
            self._ids.issue(name, "map"),
            name=_beside_hand(window) if window.hand and not window.surfaces else plain(name),
            box=Box(0, 0, right + window.edge[0], bottom + window.edge[1]),
            exact=True,
            colour=window.node.colour("backgroundcolor") or "#ffffff",
            pictures=tuple(picture for each in laid for picture in each.pictures()),
            grids=tuple(grid for each in laid for grid in each.grids()),
            regions=tuple(region for each in laid for region in each.regions()),
        )


def _beside_hand(window: Window) -> Text:
    """A hand's board holds only its buttons and decks, and the board's own name is never shown."""
    words = part_name("board")
    return {each: f"{plain(window.name)[:400]}: {words[each]}".lstrip(": ") for each in words}


def _is_map(node: Node) -> bool:
    """An author's own Java class counts too, if it has a map's parts."""
    return node.kind in MAP_KINDS or any(child.kind == "BoardPicker" for child in node.children)


def _rank(window: Window) -> tuple[bool, bool]:
    # "Main Map" is the name that Vassal gives a new module's map.
    return window.node.kind in PRIVATE_KINDS, not window.name.lower().startswith("main")


def _restricted(zone: Zone, window: Window) -> Zone:
    if window.node.kind in PRIVATE_KINDS and not window.node.flag("visible"):
        return private(zone, window.owners)
    return replace(zone, owner=window.owners[0]) if len(window.owners) == 1 else zone


def private(zone: Zone, owners: list[int]) -> Zone:
    owner = next(iter(owners), None)
    return replace(zone, visible="owner", owner=owner, shared_with=tuple(owners[1:]))
