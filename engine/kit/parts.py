"""Ready-made zones, pieces and pictures for a manifest."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tapete.engine.kit.zoning import SCORE
from tapete.engine.modules.discovery import load_module
from tapete.engine.table.components import Face, PerSeat, Placement, Zone
from tapete.engine.texts import part_name

_EACH = PerSeat()

TABLE = Zone("table", name=part_name("table"))
STOCK = Zone("deck", "pile", part_name("stock"), visible="nobody", shuffled=True, place="middle")
DISCARDS = Zone(
    "discard",
    "pile",
    part_name("discards"),
    facing="up",
    refills="deck",
    ordered=True,
    place="middle",
)
HANDS = Zone("hand-{seat}", "hand", part_name("hand"), per_seat=_EACH)
TRICK = Zone("trick-{seat}", "row", part_name("trick"), per_seat=_EACH, place="trick")
LAST_TRICK = Zone("last", "row", part_name("last-trick"), place="corner")
WON = Zone(
    "won-{seat}",
    "pile",
    part_name("tricks-won"),
    visible="nobody",
    per_seat=_EACH,
    place="seat",
)
SCORES = Zone("score-{seat}", "row", part_name("score"), per_seat=_EACH, place="score")
SCORE_COUNTER = Face(SCORE, "counter", "Total", colour="#fbf6ea", width=54, height=42)
SCORE_COUNTERS = Placement(SCORE, SCORES.id)

# The places of each side's pips, on a grid of three by three.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_SIDES = tuple(
    Face(f"die-{pips}", "token", str(pips), image=f"die-{pips}.svg", width=60, height=60)
    for pips in range(1, 7)
)
DIE = Face("die", "die", part_name("die"), width=60, height=60, sides=tuple(s.id for s in _SIDES))
DIE_FACES = (DIE, *_SIDES)
DIE_PICTURES = {
    f"die-{len(places)}.svg": (
        '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60" viewBox="0 0 60 60">'
        '<rect x="1" y="1" width="58" height="58" rx="12" fill="#cfc6b0" stroke="#20242e" '
        'stroke-width="2"/><rect x="2" y="2" width="56" height="53" rx="11" fill="#fffdf6"/>'
        + "".join(
            f'<circle cx="{16 + at % 3 * 14}" cy="{15 + at // 3 * 14}" r="5.5" fill="#20242e"/>'
            for at in places
        )
        + "</svg>"
    )
    for places in _PIPS
}


class Deck(NamedTuple):
    cards: tuple[Face, ...]
    back: Face
    pictures: Mapping[str, str]
    """SVG by file name, for a package's `PICTURES`."""

    def in_order(self, ids: Iterable[str]) -> "Deck":
        """Return only these cards, in the order in which a hand is to be sorted."""
        by_id = {card.id: card for card in self.cards}
        return self._replace(cards=tuple(by_id[each] for each in ids))

    @property
    def faces(self) -> tuple[Face, ...]:
        return (*self.cards, self.back)

    def placed(self, zone: str = STOCK.id) -> tuple[Placement, ...]:
        return tuple(Placement(card.id, zone, up=False) for card in self.cards)


def built_in_deck(module_id: str) -> Deck:
    """Borrow the faces and pictures of `cards`, `spanish-cards` or `dominoes`."""
    module = load_module(module_id)
    cards = tuple(face for face in module.manifest.faces if face.back)
    pictures = {name: module.read(name).decode() for name in module.images}
    return Deck(cards, module.faces[cards[0].back or ""], pictures)
