"""Turns predefined set-ups and other saved games into opening positions."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from tapete.engine.messages import Refusal
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.faults import fault, too_large
from tapete.engine.modules.vassal.boards import parse_choices
from tapete.engine.modules.vassal.census import count_saved_traits
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.gallery import Gallery
from tapete.engine.modules.vassal.maps import Maps, Surface, Window
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.opening import Opening, put
from tapete.engine.modules.vassal.pieces import Kind, Pieces
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.saves import MAX_BYTES, BrokenSave, Heap, SavedGame, decode_save
from tapete.engine.modules.vassal.scripts.assembly import declared, in_use
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.vocabulary import CONTINUED, FACE_DOWN
from tapete.engine.modules.vassal.scripts.writing import MAX_TEXT
from tapete.engine.modules.vassal.traits import serial
from tapete.engine.table.components import Placement

SAVE_ENTRY = "savedGame"
MAX_TOTAL_BYTES = 2_000_000_000


@dataclass(frozen=True)
class SaveFile:
    name: str
    read: Callable[[], bytes]
    required: bool = False
    """The user asked for this one, so a fault in it stops the import. Its game has begun."""


def given_save(path: Path) -> SaveFile:
    if path.stat().st_size > MAX_BYTES:
        raise too_large(path.name, MAX_BYTES)
    return SaveFile(plain(path.stem), path.read_bytes, required=True)


def enclosed_saves(
    root: Node, archive: Archive, gallery: Gallery, report: Report
) -> list[SaveFile]:
    """Return the predefined set-ups, and then any saved games that the menu leaves out."""
    named: list[tuple[str, str]] = []
    for name, file in _predefined(root, ()):
        if entry := gallery.entry(file):
            named.append((name, entry))
        else:
            report.warn("missing-save", name)
    listed = {entry for _, entry in named}
    for entry in archive.names:
        if entry.lower().endswith((".vsav", ".sav")) and entry not in listed:
            named.append((PurePosixPath(entry).stem, entry))
    return [SaveFile(plain(name), partial(archive.read, entry, MAX_BYTES)) for name, entry in named]


def _predefined(node: Node, menus: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if node.kind == "PredefinedSetup":
        menus = (*menus, node.text("name"))
        if node.text("file") and node.flag("useFile", default=True) and not node.flag("isMenu"):
            yield " / ".join(menus), node.text("file")
    for child in node.children:
        yield from _predefined(child, menus)


class SetUp(NamedTuple):
    pieces: list[Placement]
    properties: dict[str, dict[str, str]]
    turns: list[str]


class SetUps:
    def __init__(
        self, root: Node, maps: Maps, pieces: Pieces, opening: Opening, library: Library
    ) -> None:
        self._root = root
        self._maps = maps
        self._pieces = pieces
        self._opening = opening
        self._report = library.report
        self._sides = library.sides
        self._are_linked = library.has_mats or library.mentions("attach;")
        self._bytes_left = MAX_TOTAL_BYTES

    def read(self, save: SaveFile) -> SetUp | None:
        """Return None, with a warning, if the save cannot be read."""
        try:
            game = decode_save(self._unzipped(save.read()), self._sides)
        except (Refusal, BrokenSave):
            if save.required:
                raise fault(save.name, "is not a Vassal saved game, or is damaged") from None
            self._report.warn("broken-save", save.name)
            return None
        self._report_on(game, save.name)
        surfaces = {window: window.usual for window in self._maps.windows} | {
            window: self._maps.surface(window, parse_choices(command))
            for name, command in game.boards.items()
            if (window := self._maps.window(name))
        }
        properties = self._properties(game, surfaces)
        in_decks: list[Placement] = []
        on_maps: dict[Window, list[Placement]] = {}
        for heap in game.heaps:
            if window := self._maps.window(heap.map):
                target = on_maps.setdefault(window, []) if heap.deck is None else in_decks
                target += self._lay(heap, window, surfaces[window], properties)
        unusual = {window: each for window, each in surfaces.items() if each is not window.usual}
        properties[""] |= in_use(unusual) | ({CONTINUED: "true"} if save.required else {})
        ranked = (self._opening.by_height(window, pieces) for window, pieces in on_maps.items())
        kept = {holder: values for holder, values in properties.items() if values}
        return SetUp([*in_decks, *chain.from_iterable(ranked)], kept, game.turns)

    def _lay(
        self, heap: Heap, window: Window, surface: Surface, properties: dict[str, dict[str, str]]
    ) -> list[Placement]:
        kind: Kind = "token" if heap.deck is None else "card"
        pieces, point = (
            [self._pieces.from_save(each, kind) for each in heap.pieces],
            (heap.x, heap.y),
        )
        if self._are_linked:
            numbers = map(serial, heap.ids)
            pieces = [replace(each, serial=next(numbers)) for each in pieces]
        if heap.deck is None:
            return [put(piece, surface, point) for piece in pieces]
        deck = self._opening.deck_named(heap.deck, window, surface, point)
        if heap.face_down != (deck.facing == "down"):
            properties[deck.id][FACE_DOWN] = str(heap.face_down).lower()
        return self._opening.fill(deck.id, pieces, heap.face_down)

    def _properties(
        self, game: SavedGame, surfaces: dict[Window, Surface]
    ) -> defaultdict[str, dict[str, str]]:
        """Old saves do not name a property's holder, which is then any that has the name."""
        holders = [("Module", "", self._root)]
        for window, surface in surfaces.items():
            zone = (surface.hand or surface.zone).id
            regions = (each for laid in surface.boards for each in laid.board.node.find("Zone"))
            holders.append((window.name, zone, window.node))
            holders += [
                (f"{window.name}:{name}", f"{zone}/{name}", each)
                for each in regions
                if (name := each.text("name"))
            ]
        saved = {(holder, name): value[:MAX_TEXT] for name, value, holder in game.properties}
        properties: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for title, holder, node in holders if saved else ():
            for name, usual in declared(node):
                if (value := saved.get((title, name), saved.get(("", name), usual))) != usual:
                    properties[holder][name] = value
        return properties

    def _unzipped(self, data: bytes) -> bytes:
        if data.startswith(b"PK"):
            with Archive(data, SAVE_ENTRY) as save:
                data = save.read(SAVE_ENTRY, min(MAX_BYTES, self._bytes_left))
        self._bytes_left -= len(data)
        return data

    def _report_on(self, game: SavedGame, name: str) -> None:
        self._report.skip("logged move", game.logged_moves)
        count_saved_traits(sorted(game.trait_kinds), self._report)
        if game.broken_pieces:
            self._report.warn("broken-saved-pieces", name, game.broken_pieces)
        lost = sum(len(heap.pieces) for heap in game.heaps if not self._maps.window(heap.map))
        if lost:
            self._report.warn("unknown-map", name, lost)
