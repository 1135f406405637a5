"""Makes a face and its opening state from a piece's traits."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from tapete.engine.modules.faults import fault
from tapete.engine.modules.vassal.catalogue import Catalogue
from tapete.engine.modules.vassal.census import count_traits
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.destinations import Destinations
from tapete.engine.modules.vassal.gallery import Gallery
from tapete.engine.modules.vassal.looks import Looks, unless_spacer
from tapete.engine.modules.vassal.menus import (
    commands,
    report_lost_commands,
    rotation,
    told_apart,
)
from tapete.engine.modules.vassal.names import MAX_NAME, plain
from tapete.engine.modules.vassal.properties import MAX_VALUE, Properties
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.saves import conceals
from tapete.engine.modules.vassal.traits import (
    BrokenPiece,
    Prototypes,
    Trait,
    Traits,
    decode_piece,
)
from tapete.engine.table.components import Face, MenuItem, Placement

Kind = Literal["card", "token"]
SLOT_KINDS = ("PieceSlot", "CardSlot")
PLAIN_BACK = "#4a5a78"
MAX_PIECE_BYTES = 300_000
MAX_EXPANDED_BYTES = 100_000_000
"""Of all the different pieces together. Prototypes multiply, so a small file could pass it."""


class Pieces:
    """Its placements have no zone yet."""

    def __init__(self, root: Node, gallery: Gallery, report: Report) -> None:
        self.catalogue = Catalogue()
        self._gallery = gallery
        self._report = report
        self._made: dict[tuple[Traits, Kind, str, Destinations], Placement] = {}
        self._expanded_bytes = 0
        self._module_wide = {
            node.text("name"): node.text("initialValue") for node in root.find("GlobalProperty")
        }
        written = {
            node.text("name"): self._decode(node) for node in root.find("PrototypeDefinition")
        }
        self._prototypes = Prototypes(written, report)

    def from_slots(self, slots: Iterable[Node], destinations: Destinations) -> list[Placement]:
        made = []
        for slot in slots:
            written = self._decode(slot)
            try:
                traits = self._prototypes.expand(written[:-1]) + written[-1:]
            except BrokenPiece:
                self._warn_of(slot)
                continue
            if traits:
                kind: Kind = "card" if slot.kind == "CardSlot" else "token"
                made.append(self.make(traits, kind, destinations, slot.text("entryName")))
        return made

    def make(
        self, traits: Traits, kind: Kind, destinations: Destinations, entry_name: str = ""
    ) -> Placement:
        # The basic piece's state is only its position.
        key = ((*traits[:-1], Trait(traits[-1].type)), kind, entry_name, destinations)
        if key not in self._made:
            self._charge_for(traits)
            self._made[key] = self._make(*key)
        return self._made[key]

    def with_back(self, piece: Placement, width: float, height: float) -> Placement:
        """Give a plain back of this size to a piece that has none."""
        face = self.catalogue.faces[piece.face]
        if face.back:
            return piece
        back = Face("back", face.kind, colour=PLAIN_BACK, width=width, height=height)
        backed = replace(face, back=self.catalogue.add(back))
        return replace(piece, face=self.catalogue.add(backed))

    def _charge_for(self, traits: Traits) -> None:
        size = sum(len(each.type) + len(each.state) for each in traits)
        self._expanded_bytes += size
        if size > MAX_PIECE_BYTES or self._expanded_bytes > MAX_EXPANDED_BYTES:
            limit = f"{MAX_PIECE_BYTES // 1000} kB each, or {MAX_EXPANDED_BYTES // 10**6} MB in all"
            raise fault("buildFile", f"the traits of its pieces pass the limit of {limit}")

    def _make(
        self, traits: Traits, kind: Kind, entry_name: str, destinations: Destinations
    ) -> Placement:
        names = [each.fields.text(1) for each in traits if each.kind == "basicName"]
        name = next(filter(None, [*names, traits[-1].fields.text(4), entry_name]), "")
        properties = Properties(traits, name, self._module_wide)
        looks = Looks(traits, name, properties, self._gallery, self._report)
        menu: list[MenuItem] = []
        for place, trait in enumerate(traits):
            menu += looks.menus.get(place, [])
            menu += commands(trait, properties, destinations, self._report)
        report_lost_commands(traits, properties, menu, self._report)
        fixing = next((each.fields for each in traits if each.kind == "immob"), None)
        face = looks.face()
        face = replace(
            face,
            kind=kind,
            back=self._back(traits, kind),
            menu=told_apart(menu, face.layers),
            markers={k[:MAX_NAME]: v[:MAX_VALUE] for k, v in properties.markers.items() if k},
            stacks=fixing is None or fixing.text(3) == "L",
        )
        piece = Placement(
            self.catalogue.add(face),
            zone="",
            up=not any(conceals(each) for each in traits if each.kind in ("obs", "hide")),
            rotation=rotation(traits),
            label=looks.label,
            levels=tuple(looks.levels) if any(looks.levels) else (),
            locked=fixing is not None and ("n" in fixing.text(1) or fixing.text(2) == "V"),
        )
        can_hide = any(each.kind in ("obs", "hide") for each in traits)
        return self.with_back(piece, face.width, face.height) if can_hide else piece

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
