"""Puts the parts of a Vassal module together as a data module."""

from collections.abc import Iterable, Mapping, Sequence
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
from tapete.engine.modules.vassal.classes import mark_bases
from tapete.engine.modules.vassal.definition import BUILD_FILES, parse_definition
from tapete.engine.modules.vassal.documents import Documents
from tapete.engine.modules.vassal.gallery import Gallery
from tapete.engine.modules.vassal.maps import BARE_MAP, HANDS, Maps
from tapete.engine.modules.vassal.names import MAX_SLUG, Ids, plain, slug
from tapete.engine.modules.vassal.opening import Opening, enlarged
from tapete.engine.modules.vassal.pieces import Pieces
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.scripts.assembly import Assembly, with_opening_mark
from tapete.engine.modules.vassal.scripts.buttons import Buttons
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.trackers import Trackers
from tapete.engine.modules.vassal.setups import SAVE_ENTRY, SetUps, enclosed_saves, given_save
from tapete.engine.modules.vassal.sides import Sides
from tapete.engine.modules.vassal.supplies import DICE, dice, palettes
from tapete.engine.table.components import PerSeat, Placement, Zone, in_language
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
    conversion = Conversion(archive, progress)
    module = conversion.module(saves)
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


class Conversion:
    def __init__(
        self, archive: Archive, progress: Progress = no_progress, boards: Mapping[str, str] = {}
    ) -> None:
        """`boards` names, by map, the board to use in place of its default."""
        xml = decode_text(_definition(archive))
        self.root = root = parse_definition(xml.raw)
        mark_bases(root, archive)
        self._archive = archive
        self._progress = progress
        self._files_left = self._files = len(archive.names)
        self.report = report = Report()
        if not xml.is_unicode:
            report.warn("encoding", "buildFile", xml.encoding)
        count_elements(root, report)
        count_files(archive.names, report)
        report.name = plain(root.text("name")) or plain(Path(archive.label).stem)
        report.module = _module_id(report.name)
        self.gallery = Gallery(archive, report, self._step)
        self._zone_ids = Ids([*HANDS, DICE.id])
        self._sides = Sides(root, report)
        names = [in_language(name, "en") for name in self._sides.seats().names]
        self._library = Library(root, xml.raw, names, report)
        self.maps = Maps(root, self.gallery, self._sides, self._zone_ids, report, boards)
        self.pieces = Pieces(root, self.gallery, self._library)
        self._opening = Opening(self.maps, self.pieces, self._sides, self._zone_ids, report)
        self._trackers = Trackers(root, self._library)

    def module(self, saves: Sequence[Path] = ()) -> Module:
        module = Module(self._manifest(saves), self.gallery.read)
        with unwritten(module.manifest):
            check_references(module)
        return module

    def _manifest(self, saves: Sequence[Path]) -> Manifest:
        root = self.root
        pieces: Sequence[Placement] = self._opening.placements()
        own_dice = dict(dice(root, self.pieces.catalogue, self.gallery))
        trays, supplies = self._supplies(list(own_dice.values()))
        supplied = sum(piece.count for piece in supplies)
        arrangements = self._arrangements(saves, trays, supplied)
        usual = Arrangement("usual", "", ())
        if arrangements and not pieces:
            usual, pieces = arrangements[0], arrangements[0].pieces
            self.report.warn("opening", usual.name)
            arrangements = [*map(with_opening_mark, arrangements)]
        if (total := len(pieces) + supplied) > limits.PIECES:
            raise fault("buildFile", f"has {total:,} pieces; the limit is {limits.PIECES:,}")
        placed = [*pieces, *(piece for each in arrangements for piece in each.pieces)]
        assembly = Assembly(root, self.maps, self._library, self._trackers)
        markers = assembly.markers(self.pieces)
        zones = (HAND, *self._maps_and_decks(placed), *trays)
        die_faces = {node: piece.face for node, piece in own_dice.items()}
        buttons = Buttons(root, self.maps, self._library, self.gallery, die_faces)
        automation = assembly.automation(
            zones, self._opening.decks, buttons, markers, usual.properties
        )
        tracks = self._trackers.tracks
        return Manifest(
            format=2,
            id=self.report.module,
            name=self.report.name,
            version=root.text("version", "1")[:40],
            description=plain(root.text("description")),
            cover=self._cover(),
            seats=self._sides.seats(),
            faces=tuple(self.pieces.catalogue.faces.values()),
            zones=zones,
            pieces=(*pieces, *supplies),
            arrangements=tuple(arrangements),
            documents=tuple(Documents(self._archive, self.gallery, self.report).of(root)),
            tracks=tuple(replace(each, at=usual.tracks.get(each.id, ())) for each in tracks),
            automation=automation,
        )

    def _step(self) -> None:
        """Nearly all of the time goes on images and saves, so progress is counted in files."""
        self._files_left = max(1, self._files_left - 1)
        self._progress(1 - self._files_left / self._files)

    def _maps_and_decks(self, placed: list[Placement]) -> list[Zone]:
        maps = self.maps.zones({piece.zone for piece in placed})
        if not any(zone.kind == "area" for zone in maps):
            maps.insert(0, replace(TABLE, id=self._zone_ids.issue(TABLE.id, TABLE.id)))
        decks = [deck.zone for deck in self._opening.decks]
        return enlarged(maps, decks, placed, self.pieces.catalogue.faces) + decks

    def _supplies(self, pieces: list[Placement]) -> tuple[list[Zone], list[Placement]]:
        """Return the trays, and these dice with the palettes' pieces."""
        self.report.imported["die"] = sum(piece.count for piece in pieces)
        trays = [DICE] if pieces else []
        for tray, inside in palettes(self.root, self.pieces, self._zone_ids):
            trays.append(tray)
            pieces += inside
        return trays, pieces

    def _arrangements(
        self, given: Iterable[Path], trays: list[Zone], supplies: int
    ) -> list[Arrangement]:
        set_ups = SetUps(self.root, self.maps, self.pieces, self._opening, self._library)
        enclosed = enclosed_saves(self.root, self._archive, self.gallery, self.report)
        kept = tuple(tray.id for tray in trays)
        ids = Ids()
        arrangements = []
        for save in [*map(given_save, given), *enclosed]:
            set_up = set_ups.read(save)
            if set_up and len(set_up.pieces) + supplies > limits.PIECES:
                self.report.warn("broken-save", save.name)
            elif set_up:
                arrangement = Arrangement(
                    ids.issue(save.name, "set-up"),
                    save.name,
                    tuple(set_up.pieces),
                    keeps=kept,
                    properties=set_up.properties,
                    tracks=self._trackers.places(set_up.turns),
                )
                arrangements.append(arrangement)
            self._step()
        self.report.imported["set-up"] = len(arrangements)
        return arrangements

    def _cover(self) -> str | None:
        about = self.root.first("AboutScreen")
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
