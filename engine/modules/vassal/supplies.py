"""The trays beside the maps: a palette's pages, and the dice."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from tapete.engine.modules.vassal.catalogue import Catalogue
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.gallery import Gallery
from tapete.engine.modules.vassal.names import Ids, plain
from tapete.engine.modules.vassal.pieces import SLOT_KINDS, Pieces
from tapete.engine.modules.vassal.scripts.dice import MAX_DICE, MAX_SIDES, TRAY
from tapete.engine.modules.vassal.sequences import clamp
from tapete.engine.table.components import Face, Placement, Zone
from tapete.engine.texts import part_name

DICE = Zone(TRAY, "row", part_name("dice"))
DIE_SIDE = 48


def palettes(root: Node, pieces: Pieces, ids: Ids) -> Iterator[tuple[Zone, list[Placement]]]:
    """Yield an endless tray for each page."""
    pages: dict[tuple[str, ...], list[Node]] = {}
    for path, slot in _loose_slots(root, ()):
        pages.setdefault(path, []).append(slot)
    for path, slots in pages.items():
        name = " / ".join(next(alike) for _, alike in groupby(path, str.casefold))
        words = plain(name) or part_name("pieces")
        zone = Zone(ids.issue(name, "pieces"), "row", words, endless=True)
        made = pieces.from_slots(slots)
        yield zone, [replace(piece, zone=zone.id, locked=False) for piece in made]


def _loose_slots(node: Node, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Node]]:
    if node.kind in SLOT_KINDS:
        yield path, node
    elif node.kind not in ("SetupStack", "DrawPile"):
        title = plain(node.text("name" if node.kind == "PieceWindow" else "entryName"))
        for child in node.children:
            yield from _loose_slots(child, (*path, title) if title else path)


def dice(root: Node, catalogue: Catalogue, gallery: Gallery) -> Iterator[tuple[Node, Placement]]:
    """Yield the dice of each numbered button, and each symbolic die."""
    for button in root.find("DiceButton", "SpecialDiceButton"):
        name = plain(button.text("name") or button.text("text"))
        if button.kind == "DiceButton":
            yield button, _numbered_dice(button, name, catalogue)
        for die in button.find("SpecialDie"):
            sides = [_symbol(side, gallery) for side in die.find("SpecialDieFace")[:MAX_SIDES]]
            if sides:
                yield die, Placement(_die(name, sides, catalogue), DICE.id)


def _numbered_dice(button: Node, name: str, catalogue: Catalogue) -> Placement:
    first = 1 + int(button.number("plus"))
    values = range(first, first + int(clamp(button.number("nSides", 6), 1, MAX_SIDES)))
    if bonus := int(button.number("addToTotal")):
        name = f"{name} ({bonus:+})"
    die = _die(name, [_side(str(value)) for value in values], catalogue)
    return Placement(die, DICE.id, count=int(clamp(button.number("nDice", 2), 1, MAX_DICE)))


def _symbol(node: Node, gallery: Gallery) -> Face:
    side = _side(plain(node.text("text")) or plain(node.text("value")))
    if art := gallery.find(node.text("icon")):
        return replace(side, image=art.file, width=art.width, height=art.height)
    return side


def _side(words: str) -> Face:
    return Face("side", "token", words, colour="#ffffff", width=DIE_SIDE, height=DIE_SIDE)


def _die(name: str, sides: list[Face], catalogue: Catalogue) -> str:
    width, height = max(side.width for side in sides), max(side.height for side in sides)
    ids = tuple(map(catalogue.add, sides))
    return catalogue.add(Face("die", "die", name, width=width, height=height, sides=ids))
