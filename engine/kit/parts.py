"""Ready-made zones, pieces and pictures for a manifest."""

from collections.abc import Iterable, Mapping
from importlib.resources import files
from typing import NamedTuple

import msgspec

from tapete.engine.kit.zoning import SCORE
from tapete.engine.modules.card_table import both
from tapete.engine.modules.discovery import load_module
from tapete.engine.table.components import Face, PerSeat, Placement, Zone

_EACH = PerSeat()

TABLE = Zone("table", name=both("Table", "Mesa"))
STOCK = Zone("deck", "pile", both("Stock", "Mazo"), visible="nobody", shuffled=True, place="middle")
DISCARDS = Zone(
    "discard",
    "pile",
    both("Discards", "Descartes"),
    facing="up",
    refills="deck",
    ordered=True,
    place="middle",
)
HANDS = Zone("hand-{seat}", "hand", both("Hand", "Mano"), per_seat=_EACH)
TRICK = Zone("trick-{seat}", "row", both("Trick", "Baza"), per_seat=_EACH, place="trick")
LAST_TRICK = Zone("last", "row", both("Last trick", "Última baza"), place="corner")
WON = Zone(
    "won-{seat}",
    "pile",
    both("Tricks won", "Bazas"),
    visible="nobody",
    per_seat=_EACH,
    place="seat",
)
SCORES = Zone("score-{seat}", "row", both("Score", "Puntos"), per_seat=_EACH, place="score")
SCORE_COUNTER = Face(SCORE, "counter", "Total", colour="#fbf6ea", width=54, height=42)
SCORE_COUNTERS = Placement(SCORE, SCORES.id)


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


def read_texts(package: str | None) -> dict[str, dict[str, str]]:
    """Read a package's `texts/LANGUAGE.json` files."""
    folder = files(str(package)) / "texts"
    return {
        file.name.removesuffix(".json"): msgspec.json.decode(file.read_bytes(), type=dict[str, str])
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(".json")
    }
