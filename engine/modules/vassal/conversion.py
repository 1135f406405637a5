"""Puts the parts of a Vassal module together as a data module."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from zlib import crc32

from msgspec.structs import replace

from tapete.engine.modules import limits
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.discovery import packaged_modules
from tapete.engine.modules.encoding import decode_text
from tapete.engine.modules.faults import fault, unwritten
from tapete.engine.modules.manifest import Arrangement, Manifest
from tapete.engine.modules.module import Module
from tapete.engine.modules.packing import Progress, no_progress
from tapete.engine.modules.references import check_references
from tapete.engine.modules.vassal import definition
from tapete.engine.modules.vassal.census import count_elements, count_files
from tapete.engine.modules.vassal.definition import BUILD_FILES, Node, parse_definition
from tapete.engine.modules.vassal.destinations import Destinations
from tapete.engine.modules.vassal.documents import Documents
from tapete.engine.modules.vassal.gallery import Gallery
from tapete.engine.modules.vassal.maps import BARE_MAP, HANDS, Maps
from tapete.engine.modules.vassal.names import MAX_SLUG, Ids, plain, slug
from tapete.engine.modules.vassal.opening import Opening, enlarged
from tapete.engine.modules.vassal.pieces import Pieces
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.setups import SAVE_ENTRY, SetUps, enclosed_saves, given_save
from tapete.engine.modules.vassal.sides import Sides
from tapete.engine.modules.vassal.supplies import DICE, dice, palettes
from tapete.engine.table.components import PerSeat, Placement, Zone
from tapete.engine.texts import part_name

HAND = Zone("hand-{seat}", "hand", part_name("hand"), per_seat=PerSeat())
TABLE = Zone("table", name=part_name("table"), box=BARE_MAP)


def is_vassal(archive: Archive) -> bool:
    """Whether the zip is Vassal's. A saved game is too, so that `convert` can explain it."""
    return any(name in archive for name in (*BUILD_FILES, SAVE_ENTRY))


def convert(
    archive: Archive, progress: Progress = no_progress, saves: Sequence[Path] = ()
) -> tuple[Module, Report]:
    """Return the module and the report. The module reads its images from the open archive."""
    xml = decode_text(_definition(archive))
    conversion = _Conversion(archive, parse_definition(xml.raw), progress)
    if not xml.is_unicode:
        conversion.report.warn("encoding", "buildFile", xml.encoding)
    module = Module(conversion.manifest(saves), conversion.gallery.read)
    with unwritten(module.manifest):
        check_references(module)
    progress(1)
    return module, conversion.report


def _definition(archive: Archive) -> bytes:
    for name in BUILD_FILES:
        if name in archive:
            return archive.read(name, definition.MAX_BYTES)
    if SAVE_ENTRY in archive:
        advice = "import its module instead, with: tapete import GAME.vmod --save GAME.vsav"
        raise fault(archive.label, f"is a saved game; {advice}")
    raise fault(archive.label, "is not a Vassal module: it has no buildFile or buildFile.xml")


class _Conversion:
    def __init__(self, archive: Archive, root: Node, progress: Progress) -> None:
        self._archive = archive
        self._root = root
        self._progress = progress
        self._files_left = self._files = len(archive.names)
        self.report = report = Report()
        count_elements(root, report)
        count_files(archive.names, report)
        report.name = plain(root.text("name")) or plain(Path(archive.label).stem)
        report.module = _module_id(report.name)
        self.gallery = Gallery(archive, report, self._step)
        self._zone_ids = Ids([*HANDS, DICE.id])
        self._sides = Sides(root, report)
        self._maps = Maps(root, self.gallery, self._sides, self._zone_ids, report)
        self._pieces = Pieces(root, self.gallery, report)
        self._opening = Opening(self._maps, self._pieces, self._zone_ids, report)

    def manifest(self, saves: Sequence[Path]) -> Manifest:
        root = self._root
        pieces: Sequence[Placement] = self._opening.placements()
        trays, supplies = self._supplies()
        supplied = sum(piece.count for piece in supplies)
        arrangements = self._arrangements(saves, trays, supplied)
        if arrangements and not pieces:
            pieces = arrangements[0].pieces
            self.report.warn("opening", arrangements[0].name)
        if (total := len(pieces) + supplied) > limits.PIECES:
            raise fault("buildFile", f"has {total:,} pieces; the limit is {limits.PIECES:,}")
        placed = [*pieces, *(piece for each in arrangements for piece in each.pieces)]
        return Manifest(
            format=1,
            id=self.report.module,
            name=self.report.name,
            version=root.text("version", "1")[:40],
            description=plain(root.text("description")),
            cover=self._cover(),
            seats=self._sides.seats(),
            faces=tuple(self._pieces.catalogue.faces.values()),
            zones=(HAND, *self._maps_and_decks(placed), *trays),
            pieces=(*pieces, *supplies),
            arrangements=tuple(arrangements),
            documents=tuple(Documents(self._archive, self.gallery, self.report).of(root)),
        )

    def _step(self) -> None:
        """Nearly all of the time goes on images and saves, so progress is counted in files."""
        self._files_left = max(1, self._files_left - 1)
        self._progress(1 - self._files_left / self._files)

    def _maps_and_decks(self, placed: list[Placement]) -> list[Zone]:
        maps = self._maps.zones({piece.zone for piece in placed})
        if not any(zone.kind == "area" for zone in maps):
            maps.insert(0, replace(TABLE, id=self._zone_ids.issue(TABLE.id, TABLE.id)))
        decks = list(self._opening.deck_zones())
        return enlarged(maps, decks, placed, self._pieces.catalogue.faces) + decks

    def _supplies(self) -> tuple[list[Zone], list[Placement]]:
        pieces = list(dice(self._root, self._pieces.catalogue, self.gallery))
        self.report.imported["die"] = sum(piece.count for piece in pieces)
        trays = [DICE] if pieces else []
        places = Destinations(self._maps)
        for tray, inside in palettes(self._root, self._pieces, places, self._zone_ids):
            trays.append(tray)
            pieces += inside
        return trays, pieces

    def _arrangements(
        self, given: Iterable[Path], trays: list[Zone], supplies: int
    ) -> list[Arrangement]:
        set_ups = SetUps(self._maps, self._pieces, self._opening, self.report)
        enclosed = enclosed_saves(self._root, self._archive, self.gallery, self.report)
        kept = tuple(tray.id for tray in trays)
        ids = Ids()
        arrangements = []
        for save in [*map(given_save, given), *enclosed]:
            pieces = set_ups.placements(save)
            if pieces is not None and len(pieces) + supplies > limits.PIECES:
                self.report.warn("broken-save", save.name)
            elif pieces is not None:
                set_up_id = ids.issue(save.name, "set-up")
                arrangements.append(Arrangement(set_up_id, save.name, tuple(pieces), keeps=kept))
            self._step()
        self.report.imported["set-up"] = len(arrangements)
        return arrangements

    def _cover(self) -> str | None:
        about = self._root.first("AboutScreen")
        file = about.text("fileName") if about else ""
        # Most modules leave Vassal's own splash screen here, which they do not hold.
        art = self.gallery.find(file) if self.gallery.entry(f"images/{file}") else None
        return art.file if art else None


def _module_id(name: str) -> str:
    """Importing the same name again makes a new version, so other names must get other ids."""
    stem = slug(name, "vassal")
    lost_letters = any(char.isalpha() and not slug(char, "") for char in name)
    if lost_letters or len(stem) >= MAX_SLUG - 1:
        return f"{stem}-{crc32(name.encode()):08x}"
    return f"{stem}-vassal" if stem in packaged_modules() else stem
