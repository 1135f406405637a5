"""Brisca's table, and its rules in words."""

from msgspec.structs import replace

from tapete.engine.games.brisca.cards import SUIT
from tapete.engine.kit import built_in_deck, parts
from tapete.engine.modules.manifest import Document, Manifest, Preset, Seats
from tapete.engine.table.components import Zone
from tapete.engine.texts import manifest_texts

text = manifest_texts(__package__)

DECK = built_in_deck("spanish-cards").in_order(SUIT)

RULES_PAGE = (
    Document(
        text("rules.the-aim"),
        text("rules.the-aim.text"),
        faces=("1-coins", "3-coins", "12-coins", "11-coins", "10-coins"),
    ),
    Document(text("rules.the-deal"), text("rules.the-deal.text")),
    Document(
        text("rules.tricks"),
        text("rules.tricks.text"),
        faces=tuple(card for card in reversed(SUIT) if SUIT[card] == "swords"),
    ),
    Document(text("rules.the-end"), text("rules.the-end.text")),
)

MANIFEST = Manifest(
    format=1,
    id="brisca",
    name=text("name"),
    description=text("description"),
    credit=text("credit"),
    cover="cover.svg",
    seats=Seats(2, 4, 2),
    faces=(*DECK.faces, parts.SCORE_COUNTER),
    zones=(
        parts.TABLE,
        replace(parts.STOCK, place="corner"),
        Zone("trump", "row", text("trump"), under=parts.STOCK.id),
        Zone("box", "pile", text("left-out"), place="away"),
        parts.HANDS,
        parts.TRICK,
        parts.LAST_TRICK,
        parts.WON,
        parts.SCORES,
    ),
    pieces=(*DECK.placed(), parts.SCORE_COUNTERS),
    presets=(
        Preset("match", text("preset.match"), {"target": 2}, minutes=8),
        Preset("deal", text("preset.deal"), {"target": 1}, minutes=3),
        Preset("long", text("preset.long"), {"target": 3}, minutes=14),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
