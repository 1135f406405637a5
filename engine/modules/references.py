"""Checks what a schema cannot: that the parts of a manifest fit together."""

import re
from collections.abc import Collection, Sequence
from itertools import islice

from tapete.engine.automation.checks import Checker, Faults, unknown
from tapete.engine.automation.model import Automation
from tapete.engine.messages import Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.manifest import MANIFEST_FILE, Arrangement, Manifest, Preset
from tapete.engine.modules.module import SEAT, Module, for_seat, image_places
from tapete.engine.table import BUILT_IN_FACES
from tapete.engine.table.components import Face, Placement, Zone
from tapete.engine.table.turn_state import Track
from tapete.engine.turns.faults import place_faults, recipe_faults, track_faults

MAX_REPORTED = 20
# A name must mean the same in a folder, a zip and an address.
_IMAGE_NAME = re.compile(r"(?!.*(^|/)\.)[\w ()+,.@-]+(/[\w ()+,.@-]+)*")


def check_references(module: Module) -> None:
    """Refuse a manifest that does not fit together, with a line for each fault."""
    faults = islice(_faults(module), MAX_REPORTED)
    if lines := [f"{MANIFEST_FILE}, at {place}: {cause}" for place, cause in faults]:
        raise Refusal("bad-module", "\n".join(lines))


def fits(module: Module, zones: Collection[str], piece: Placement) -> bool:
    """Say whether the module has the piece's face, state and zone, without looking for hints."""
    face = module.faces.get(for_seat(piece.face, 0))
    is_known = face is not None or any(piece.face == common.id for common in BUILT_IN_FACES)
    is_placed = is_known and for_seat(piece.zone, 0) in zones
    return is_placed and not (face and any(_state_faults("", piece, face)))


def _faults(module: Module) -> Faults:
    manifest = module.manifest
    if sizes := list(_size_faults(manifest)):
        yield from sizes
        return
    faces, zones = module.faces, module.zones(manifest.seats.maximum)
    yield from _repeats("faces", manifest.faces)
    yield from _repeats("zones", manifest.zones)
    yield from _repeats("arrangements", manifest.arrangements)
    yield from _repeats("presets", manifest.presets)
    for index, face in enumerate(manifest.faces):
        yield from _face_faults(f"faces[{index}]", face, faces, zones)
    models = zones | {zone.id: zone for zone in manifest.zones}
    for index, zone in enumerate(manifest.zones):
        yield from _zone_faults(f"zones[{index}]", zone, models)
    yield from _set_up_faults("pieces", manifest.pieces, module, zones)
    for index, each in enumerate(manifest.arrangements):
        yield from _set_up_faults(f"arrangements[{index}].pieces", each.pieces, module, zones)
        for kept in each.keeps:
            yield from unknown(f"arrangements[{index}].keeps", "zone", kept, models)
        yield from place_faults(f"arrangements[{index}].tracks", manifest.tracks, each.tracks)
    yield from _repeats("tracks", manifest.tracks)
    for index, track in enumerate(manifest.tracks):
        yield from track_faults(f"tracks[{index}]", track)
    yield from recipe_faults("play_settings.deal", manifest.play_settings.deal, zones)
    yield from _page_faults(manifest, faces)
    every_face = {*faces, *(each.id for each in BUILT_IN_FACES)}
    yield from Checker(manifest.automation or Automation(), every_face, models).faults(
        manifest.faces
    )
    for place, name in image_places(manifest):
        if len(name) > 200 or name == MANIFEST_FILE or not _IMAGE_NAME.fullmatch(name):
            allowed = "letters, digits, spaces and ()+,.@-_, with / between folders"
            yield place, f"{name!r:.100} is no path inside the module; use {allowed}"


def _page_faults(manifest: Manifest, faces: Collection[str]) -> Faults:
    for field, pages in (("documents", manifest.documents), ("aid", manifest.aid)):
        for index, page in enumerate(pages):
            for face in page.faces:
                yield from unknown(f"{field}[{index}].faces", "face", face, faces)


def _size_faults(manifest: Manifest) -> Faults:
    seats = manifest.seats
    if seats.minimum > seats.maximum:
        yield "seats", f"the minimum, {seats.minimum}, is above the maximum, {seats.maximum}"
    elif not {seats.minimum, seats.maximum} <= set(seats.counts):
        yield "seats.only", "it must include the minimum and the maximum"
    if len(manifest.faces) > limits.FACES:
        yield "faces", f"there are more than {limits.FACES:,}"
    if len(manifest.zones) > limits.ZONES:
        yield "zones", f"there are more than {limits.ZONES:,}"
    if not manifest.zones:
        yield "zones", "a module needs at least one zone"


def _repeats(place: str, items: Sequence[Face | Zone | Arrangement | Preset | Track]) -> Faults:
    seen: dict[str, int] = {}
    for index, item in enumerate(items):
        if (first := seen.setdefault(item.id, index)) != index:
            yield f"{place}[{index}].id", f"{item.id!r} is already the id of {place}[{first}]"


def _face_faults(place: str, face: Face, faces: Collection[str], zones: Collection[str]) -> Faults:
    yield from unknown(f"{place}.back", "face", face.back, faces)
    yield from unknown(f"{place}.captured_to", "zone", face.captured_to, zones)
    for index, side in enumerate(face.sides):
        yield from unknown(f"{place}.sides[{index}]", "face", side, faces)
    if face.kind == "die" and not face.sides:
        yield f"{place}.sides", "a die needs sides"
    for index, item in enumerate(face.menu):
        entry = f"{place}.menu[{index}]"
        yield from unknown(f"{entry}.zone", "zone", item.zone and for_seat(item.zone, 0), zones)
        if item.action == "send" and item.zone is None:
            yield f"{entry}.zone", "'send' needs a zone"
        if item.action == "layer" and item.layer not in range(len(face.layers)):
            yield f"{entry}.layer", f"the face has no layer {item.layer}; layers count from 0"


def _zone_faults(place: str, zone: Zone, models: dict[str, Zone]) -> Faults:
    if (zone.per_seat is None) == (SEAT in zone.id):
        yield f"{place}.id", f"{SEAT} belongs in the id of a zone with per_seat, and of no other"
    yield from unknown(f"{place}.refills", "zone", zone.refills, models)
    yield from unknown(f"{place}.under", "zone", zone.under, models)
    if zone.place in ("trick", "seat", "score") and zone.owner is None and zone.per_seat is None:
        yield f"{place}.place", f"a zone at {zone.place!r} needs an owner, or per_seat"
    if zone.melds and zone.kind != "area":
        yield f"{place}.melds", "only an area can hold melds"
    if zone.parent is None:
        return
    yield from unknown(f"{place}.parent", "zone", zone.parent, models)
    if SEAT in zone.parent and zone.per_seat is None:
        yield f"{place}.parent", "only a zone with per_seat can lie on one"
    if zone.box is None and not (zone.parent in models and models[zone.parent].spread == "chain"):
        yield f"{place}.box", "a zone with a parent needs a box"
    if _is_too_deep(zone, models):
        yield f"{place}.parent", f"its parents form a circle, or are over {limits.ZONE_DEPTH} deep"


def _is_too_deep(zone: Zone, models: dict[str, Zone]) -> bool:
    for _ in range(limits.ZONE_DEPTH + 1):
        if zone.parent is None or zone.parent not in models:
            return False
        zone = models[zone.parent]
    return True


def _set_up_faults(
    place: str, pieces: Sequence[Placement], module: Module, zones: Collection[str]
) -> Faults:
    total = 0
    for index, each in enumerate(pieces):
        seats = range(module.manifest.seats.maximum if SEAT in each.face + each.zone else 1)
        total += each.count * len(seats)
        yield from unknown(f"{place}[{index}].zone", "zone", for_seat(each.zone, 0), zones)
        for face in sorted({for_seat(each.face, seat) for seat in seats}):
            if face in module.faces:
                yield from _state_faults(f"{place}[{index}]", each, module.faces[face])
            elif all(face != common.id for common in BUILT_IN_FACES):
                yield from unknown(f"{place}[{index}].face", "face", face, module.faces)
    if total > limits.PIECES:
        yield place, f"{total:,} pieces are more than the limit of {limits.PIECES:,}"


def _state_faults(place: str, piece: Placement, face: Face) -> Faults:
    if face.sides and piece.value not in range(len(face.sides)):
        yield f"{place}.value", f"the sides of {face.id!r} are 0 to {len(face.sides) - 1}"
    if len(piece.levels) > len(face.layers):
        yield f"{place}.levels", f"{face.id!r} has only {len(face.layers)} layers"
    for index, (shown, layer) in enumerate(zip(piece.levels, face.layers, strict=False)):
        if shown not in range(len(layer.levels)):
            yield f"{place}.levels[{index}]", f"the levels are 0 to {len(layer.levels) - 1}"
