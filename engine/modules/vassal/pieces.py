"""Makes a face and its opening state from a piece's traits."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from math import inf
from typing import Literal

from msgspec.structs import replace

from tapete.engine.modules.faults import fault
from tapete.engine.modules.vassal.catalogue import Catalogue
from tapete.engine.modules.vassal.census import count_traits
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.gallery import Gallery
from tapete.engine.modules.vassal.looks import Looks, unless_spacer
from tapete.engine.modules.vassal.names import MAX_NAME, plain
from tapete.engine.modules.vassal.properties import MAX_VALUE, Properties
from tapete.engine.modules.vassal.saves import conceals
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.showing import stored_angle
from tapete.engine.modules.vassal.scripts.wiring import Wiring
from tapete.engine.modules.vassal.sequences import Fields, split
from tapete.engine.modules.vassal.traits import BrokenPiece, Prototypes, Trait, Traits, decode_piece
from tapete.engine.table.components import Box, Face, Hotspot, Placement

Kind = Literal["card", "token"]
SLOT_KINDS = ("PieceSlot", "CardSlot")
PLAIN_BACK = "#4a5a78"
MAX_PIECE_BYTES = 300_000
MAX_EXPANDED_BYTES = 100_000_000
"""Of all the different pieces together. Prototypes multiply, so a small file could pass it."""


class Pieces:
    """Its placements have no zone yet."""

    def __init__(self, root: Node, gallery: Gallery, library: Library) -> None:
        self.catalogue = Catalogue()
        self.traits: dict[str, Traits] = {}
        """Those from which each face was first made."""
        self.wiring = Wiring(library)
        self._root = root
        self._gallery = gallery
        self._library = library
        self._report = library.report
        self._made: dict[tuple[Traits, Kind, str, bool], Placement] = {}
        self._slots: dict[Node, Placement | None] = {}
        self._expanded_bytes = 0
        self._module_wide = {
            node.text("name"): node.text("initialValue") for node in root.find("GlobalProperty")
        }
        written = {
            node.text("name"): self._decode(node) for node in root.find("PrototypeDefinition")
        }
        self._prototypes = Prototypes(written, self._report)

    def from_slots(self, slots: Iterable[Node]) -> list[Placement]:
        return [piece for piece in map(self._from_slot, slots) if piece]

    def from_save(self, traits: Traits, kind: Kind) -> Placement:
        piece = self._cached(traits, kind, "", saved=True)
        state = Fields(traits[-1].state)
        pairs = zip(state.tokens[5::2], state.tokens[6::2], strict=False)
        kept = {name: value[:MAX_VALUE] for name, value in pairs if self._is_read(name)}
        return _with(piece, kept | {"PieceId": state.text(3)[:MAX_NAME]})

    def markers(self) -> Iterator[tuple[str, Placement | None]]:
        """Yield the pieces that commands bring in, and those that their commands bring in."""
        done = 0
        while waiting := list(self._library.markers.items())[done:]:
            done += len(waiting)
            for definition, number in waiting:
                if definition.startswith("+/"):
                    slot: Node | None = Node("PieceSlot", {}, content=definition)
                elif not (slot := _follow(self._root, split(definition, "/"))):
                    self._report.warn("broken-piece", definition.rpartition(":")[2])
                yield number, self._from_slot(slot) if slot else None

    def first_value(self, face: str, name: str) -> str:
        """Return what a property of a face is likely to begin as."""
        return Properties(self.traits[face], "", self._module_wide).value(name) if name else ""

    def with_back(self, piece: Placement, width: float, height: float) -> Placement:
        """Give a plain back of this size to a piece that has none."""
        face = self.catalogue.faces[piece.face]
        if face.back:
            return piece
        back = Face("back", face.kind, colour=PLAIN_BACK, width=width, height=height)
        backed = self.catalogue.add(replace(face, back=self.catalogue.add(back)))
        self.traits.setdefault(backed, self.traits[piece.face])
        return replace(piece, face=backed)

    def _is_read(self, name: str) -> bool:
        """Of what Vassal stores with a piece, only its last place means anything here."""
        is_place = name.startswith("Old") and not name.endswith("ID") and len(name) < MAX_VALUE / 10
        return is_place and self._library.mentions(name)

    def _from_slot(self, slot: Node) -> Placement | None:
        if slot not in self._slots:
            self._slots[slot], written = None, self._decode(slot)
            try:
                traits = self._prototypes.expand(written[:-1]) + written[-1:]
            except BrokenPiece:
                self._warn_of(slot)
                return None
            if traits:
                kind: Kind = "card" if slot.kind == "CardSlot" else "token"
                piece = self._cached(traits, kind, slot.text("entryName"), saved=False)
                self._slots[slot] = _with(piece, {"PieceId": slot.text("gpid")[:MAX_NAME]})
        return self._slots[slot]

    def _cached(self, traits: Traits, kind: Kind, entry_name: str, saved: bool) -> Placement:
        key = ((*traits[:-1], traits[-1]._replace(state="")), kind, entry_name, saved)
        if key not in self._made:
            self._charge_for(traits)
            self._made[key] = self._make(self._trimmed(key[0], entry_name), kind, entry_name, saved)
        return self._made[key]

    def _charge_for(self, traits: Traits) -> None:
        self._expanded_bytes += sum(map(_size, traits))
        if self._expanded_bytes > MAX_EXPANDED_BYTES:
            limit = f"{MAX_EXPANDED_BYTES // 10**6} MB"
            raise fault("buildFile", f"the traits of its pieces pass the limit of {limit}")

    def _trimmed(self, traits: Traits, entry_name: str) -> Traits:
        """A piece that is too large loses its largest traits."""
        if sum(map(_size, traits)) <= MAX_PIECE_BYTES:
            return traits
        *outer, basic = traits
        self._report.warn(
            "large-piece", basic.fields.text(4) or entry_name, MAX_PIECE_BYTES // 1000
        )
        sizes = sorted(map(_size, outer))
        totals = zip(sizes, accumulate(sizes), strict=True)
        too_large = next((size for size, total in totals if total > MAX_PIECE_BYTES), inf)
        kept = (each for each in outer if _size(each) < too_large)
        return (*kept, Trait(basic.type[:MAX_VALUE]))

    def _make(self, traits: Traits, kind: Kind, entry_name: str, saved: bool) -> Placement:
        names = [each.fields.text(1) for each in traits if each.kind == "basicName"]
        name = next(filter(None, [*names, traits[-1].fields.text(4), entry_name]), "")
        properties = Properties(traits, name, self._module_wide)
        settings = self.wiring.settings(traits, saved)
        looks = Looks(traits, settings, name, properties, self._gallery)
        wired = self.wiring.of(settings, name)
        fixing = next((each.fields for each in traits if each.kind == "immob"), None)
        locked = fixing is not None and fixing.text(2, "V" * ("n" in fixing.text(1)))[:1] == "V"
        face = looks.face(locked)
        whole = Box(-face.width / 2, -face.height / 2, face.width, face.height)
        face = replace(
            face,
            kind=kind,
            back=self._back(traits, kind),
            markers={k[:MAX_NAME]: v[:MAX_VALUE] for k, v in properties.markers.items() if k},
            stacks=(fixing is None or fixing.text(3) == "L")
            and all(each.kind != "mat" for each in traits),
            snaps=fixing is None or "g" not in fixing.text(1),
            behaviours=(wired.behaviour,),
            title=wired.title,
            hotspots=tuple(Hotspot(box or whole, *rest) for box, *rest in wired.hotspots),
        )
        hiders = [each for each in traits if each.kind in ("obs", "hide")]
        piece = Placement(
            self.catalogue.add(face),
            zone="",
            up=not any(map(conceals, hiders)),
            rotation=sum((stored_angle(each) for each in traits if each.kind == "rotate"), 0.0)
            % 360,
            levels=tuple(looks.levels) if any(looks.levels) else (),
            locked=locked,
        )
        self.traits.setdefault(piece.face, traits)
        piece = self.wiring.stated(piece, traits, settings)
        can_mask = not piece.up or any(each.kind == "obs" for each in hiders)
        return self.with_back(piece, face.width, face.height) if can_mask else piece

    def _back(self, traits: Traits, kind: Kind) -> str | None:
        for mask in (each.fields for each in traits if each.kind == "obs"):
            if art := unless_spacer(self._gallery.find(mask.text(2))):
                name = plain(mask.text(5)).strip("? ")
                back = Face("back", kind, name, image=art.file, width=art.width, height=art.height)
                return self.catalogue.add(back)
        return None

    def _decode(self, node: Node) -> Traits:
        try:
            _, traits, kinds = decode_piece(node.content)
        except BrokenPiece:
            self._warn_of(node)
            return ()
        count_traits(kinds, self._report)
        return traits

    def _warn_of(self, node: Node) -> None:
        self._report.warn("broken-piece", node.text("entryName") or node.text("name"))


def _size(trait: Trait) -> int:
    return len(trait.type) + len(trait.state)


def _with(piece: Placement, properties: dict[str, str]) -> Placement:
    given = {name: value for name, value in properties.items() if value}
    return replace(piece, properties=piece.properties | given) if given else piece


def _follow(node: Node, path: list[str]) -> Node | None:
    """Find a slot by `class:name` of each element down to it. A name may have been changed."""
    if not path:
        return node if node.kind in SLOT_KINDS else None
    step = Fields(path[0], ":")
    alike = [child for child in node.children if child.tag == step.text(0)]
    named = [
        child
        for child in alike
        if step.text(1) == (child.text("entryName") or child.text("name") or child.text("mapName"))
    ]
    return next(filter(None, (_follow(child, path[1:]) for child in named[:1] or alike)), None)
