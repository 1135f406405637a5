"""Turns predefined set-ups and other saved games into opening positions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path, PurePosixPath

from tapete.engine.messages import Refusal
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.faults import fault, too_large
from tapete.engine.modules.vassal.boards import parse_choices
from tapete.engine.modules.vassal.census import count_saved_traits
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.destinations import Destinations
from tapete.engine.modules.vassal.gallery import Gallery
from tapete.engine.modules.vassal.maps import Maps, Window
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.opening import Opening, put
from tapete.engine.modules.vassal.pieces import Pieces
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.saves import MAX_BYTES, BrokenSave, Heap, SavedGame, decode_save
from tapete.engine.table.components import Placement

SAVE_ENTRY = "savedGame"
MAX_TOTAL_BYTES = 2_000_000_000


@dataclass(frozen=True)
class SaveFile:
    name: str
    read: Callable[[], bytes]
    required: bool = False
    """The user asked for this one, so a fault in it stops the import."""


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


class SetUps:
    def __init__(self, maps: Maps, pieces: Pieces, opening: Opening, report: Report) -> None:
        self._maps = maps
        self._pieces = pieces
        self._opening = opening
        self._report = report
        self._bytes_left = MAX_TOTAL_BYTES

    def placements(self, save: SaveFile) -> list[Placement] | None:
        """Return None, with a warning, if the save cannot be read."""
        try:
            game = decode_save(self._unzipped(save.read()))
        except (Refusal, BrokenSave):
            if save.required:
                raise fault(save.name, "is not a Vassal saved game, or is damaged") from None
            self._report.warn("broken-save", save.name)
            return None
        self._report_on(game, save.name)
        chosen = [
            (window, self._maps.surface(window, parse_choices(command)))
            for name, command in game.boards.items()
            if (window := self._maps.window(name))
        ]
        # Saves that use the default boards share their faces with the definition.
        unusual = tuple((window, each) for window, each in chosen if each is not window.usual)
        destinations = Destinations(self._maps, unusual)
        in_decks: list[Placement] = []
        on_maps: dict[Window, list[Placement]] = {}
        for heap in game.heaps:
            if window := self._maps.window(heap.map):
                target = on_maps.setdefault(window, []) if heap.deck is None else in_decks
                target += self._lay(heap, window, destinations)
        ranked = (self._opening.by_height(window, pieces) for window, pieces in on_maps.items())
        return [*in_decks, *chain.from_iterable(ranked)]

    def _lay(self, heap: Heap, window: Window, places: Destinations) -> list[Placement]:
        surface, point = places.surface(window), (heap.x, heap.y)
        if heap.deck is None:
            pieces = [self._pieces.make(traits, "token", places) for traits in heap.pieces]
            return [put(piece, surface, point) for piece in pieces]
        deck = self._opening.deck_named(heap.deck, window, surface, point)
        cards = [self._pieces.make(traits, "card", places) for traits in heap.pieces]
        return self._opening.fill(deck.id, cards, heap.face_down)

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
