"""Builds a module from a design, and finds the design again in the module."""

from collections.abc import Callable, Iterator
from hashlib import sha256
from math import ceil, sqrt

import msgspec
from msgspec.structs import replace

from tapete.engine.automation.model import Automation, Behaviour
from tapete.engine.design import pictures
from tapete.engine.design.buttons import command_of
from tapete.engine.design.checks import TABLE, check_design, refusal_of
from tapete.engine.design.conditions import behaviour_of
from tapete.engine.design.model import FORMAT, BuiltInDeck, Design, DesignZone, Ruling
from tapete.engine.design.stock import Inventory, Measure
from tapete.engine.messages import Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.faults import fault
from tapete.engine.modules.json_faults import shape_fault
from tapete.engine.modules.manifest import Document, Manifest, Seats, Source
from tapete.engine.modules.module import SEAT, Module
from tapete.engine.modules.parsing import validate_manifest
from tapete.engine.table.components import Axis, Box, Grid, Numbering, PerSeat, Picture, Zone
from tapete.engine.texts import part_name

_WIDE_MARGINS, _SNUG_MARGINS = (640, 300), (16, 16)
_GAP = 10
_BARE_BOARD = "#e6d9b8"
_CELL_NAMES = Numbering(columns=Axis(letters="upper"))


def build_manifest(
    module_id: str, design: Design, measure: Measure = None, cover: str | None = None
) -> Manifest:
    """Return the manifest of a design, which holds that design too."""
    check_design(design)
    inventory = Inventory(design, measure)
    copies = (each.count * (design.most if SEAT in each.zone else 1) for each in inventory.pieces)
    if sum(copies) > limits.PIECES:
        raise refusal_of([(design.name, "pieces")])
    manifest = validate_manifest(
        Manifest(
            format=2,
            id=module_id,
            name=design.name,
            description=design.description,
            cover=cover or _cover(design, inventory),
            seats=Seats(design.fewest, design.most, design.usual),
            faces=tuple(inventory.faces.values()),
            zones=tuple(_zones(design)),
            pieces=tuple(inventory.pieces),
            documents=(Document(part_name("rules"), design.rules),) if design.rules else (),
            automation=_automation(design, inventory),
            play_settings=design.play_settings,
        )
    )
    kept = msgspec.json.decode(msgspec.json.encode(design))
    return replace(manifest, source=Source(kept, _seal(manifest)))


def with_supplied(read: Callable[[str], bytes]) -> Callable[[str], bytes]:
    """Return a reader of a design's pictures, given one of the author's own."""
    return lambda name: pictures.supplied_picture(name) or read(name)


def design_of(module: Module) -> tuple[Design, bool]:
    """Return a module's design, and whether the module has been changed apart from it."""
    manifest = module.manifest
    if manifest.source is None:
        raise Refusal("not-found", f"{module.id} was not built in the editor")
    if (version := manifest.source.design.get("format")) != FORMAT:
        cause = f"this version of Tapete edits designs of format {FORMAT}, not {version!r:.20}"
        raise fault(module.id, cause)
    try:
        design = msgspec.convert(manifest.source.design | {"name": manifest.name}, Design)
    except msgspec.ValidationError as error:
        place, cause = shape_fault(error)
        raise fault(f"{module.id}, at source.design.{place}".rstrip("."), cause) from error
    return design, manifest.source.seal != _seal(manifest)


def revision_of(manifest: Manifest) -> str:
    """Return a mark of all that saving a design over this manifest would replace."""
    return sha256(msgspec.json.encode([manifest.name, _seal(manifest)])).hexdigest()[:20]


def _seal(manifest: Manifest) -> str:
    """A new name and saved set-ups outlast the editor, so they leave the seal whole."""
    built = replace(manifest, id="", name="", arrangements=(), source=None, schema=None)
    return sha256(msgspec.json.encode(built, order="sorted")).hexdigest()[:20]


def _cover(design: Design, inventory: Inventory) -> str | None:
    boards = (zone.picture for zone in design.zones)
    decks = (
        pictures.borrowed(stock.deck, "cover.svg")
        for zone in design.zones
        for stock in zone.contents
        if isinstance(stock, BuiltInDeck)
    )
    faces = (face.image for face in inventory.faces.values())
    return next(filter(None, (*boards, *decks, *faces)), None)


def _zones(design: Design) -> Iterator[Zone]:
    """The shared zones lie in the middle of the cloth, and the seats' own in rows under it."""
    shared = [zone for zone in design.zones if not zone.is_personal]
    own = [zone for zone in design.zones if zone.is_personal and zone.kind != "hand"]
    # A table that people sit round opens on its zones. Any other is shown whole.
    is_seated = len(shared) < len(design.zones) and not any(zone.is_board for zone in design.zones)
    beside, above = _WIDE_MARGINS if is_seated or not shared else _SNUG_MARGINS
    left = min((zone.x for zone in shared), default=0) - beside
    top = min((zone.y for zone in shared), default=0) - above
    width = max((zone.x + zone.width for zone in shared), default=0) + beside - left
    height = max((zone.y + zone.height for zone in shared), default=0) + above - top
    across = sum(zone.width + _GAP for zone in own)
    down = max((zone.height + _GAP for zone in own), default=0)
    columns = max(1, width // max(1, across))
    cloth, opening = Box(0, 0, width, height), None
    # Seating takes the other copies off the cloth, but leaves a board of one's own there.
    if any(zone.is_board for zone in own):
        columns = max(columns, ceil(sqrt(design.usual)))
        cloth, opening = (
            Box(0, 0, max(width, columns * across + _GAP), height + ceil(seats / columns) * down)
            for seats in (design.most, design.usual)
        )
    yield Zone(TABLE, name=part_name("table"), box=cloth, portrait=opening)
    edge = _GAP
    for zone in design.zones:
        if zone.kind == "hand":
            yield replace(_zone(zone, None), per_seat=PerSeat())
        elif zone.is_personal:
            box = Box(edge, height, zone.width, zone.height)
            yield replace(_zone(zone, box), per_seat=PerSeat(across, down, columns))
            edge += zone.width + _GAP
        else:
            yield _zone(zone, Box(zone.x - left, zone.y - top, zone.width, zone.height))


def _zone(zone: DesignZone, box: Box | None) -> Zone:
    is_hidden = zone.visible == "nobody"
    return Zone(
        zone.template,
        "area" if zone.kind == "melds" else zone.kind,
        zone.name,
        parent=TABLE if box else None,
        box=box,
        visible=zone.visible,
        shuffled=is_hidden and bool(zone.contents),
        facing="up" if zone.visible == "all" and zone.kind in ("pile", "melds") else None,
        refills=zone.refills,
        melds=zone.kind == "melds",
        total=zone.total or "",
        colour=_BARE_BOARD if zone.grid and not zone.picture else None,
        pictures=(Picture(Box(0, 0, zone.width, zone.height), zone.picture),) * bool(zone.picture),
        grids=(_grid(zone.grid, zone),) if zone.grid else (),
    )


def _grid(ruling: Ruling, zone: DesignZone) -> Grid:
    """Hexagons overlap by a third of a step, and every other line of them is half a step off."""
    more_across, more_down = {
        "square": (0, 0),
        "hex-columns": (1 / 3, 1 / 2),
        "hex-rows": (1 / 2, 1 / 3),
    }[ruling.kind]
    box = zone.field
    dx, dy = box.width / (ruling.columns + more_across), box.height / (ruling.rows + more_down)
    x = box.x + dx * (2 / 3 if ruling.kind == "hex-columns" else 1 / 2)
    y = box.y + dy * (2 / 3 if ruling.kind == "hex-rows" else 1 / 2)
    return Grid(ruling.kind, dx, dy, x, y, box, ruling.drawn, numbering=_CELL_NAMES)


def _automation(design: Design, inventory: Inventory) -> Automation | None:
    zones = {zone.id: zone for zone in design.zones}
    commands = tuple(command_of(button, zones, inventory) for button in design.buttons)
    automation = Automation(
        table=Behaviour(commands=commands),
        zones={zone.template: behaviour_of(zone.accepts) for zone in design.zones if zone.accepts},
    )
    return None if automation == Automation() else automation
