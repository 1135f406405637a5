"""The faces and zones of Hearts, and where they lie."""

from msgspec.structs import replace

from tapete.engine.games.hearts.cards import DECK
from tapete.engine.games.hearts.state import SEATS
from tapete.engine.kit import built_in_deck, parts
from tapete.engine.modules.manifest import Document, Manifest, Preset, Seats
from tapete.engine.table.components import Box, Face, Layer, PerSeat, Picture, Placement, Zone
from tapete.engine.texts import manifest_texts

text = manifest_texts(__package__)

CARDS = built_in_deck("cards").in_order(DECK)
_POINTS = Face(
    "points",
    "counter",
    text("points-in-this-deal"),
    colour="#a82a22",
    width=42,
    height=42,
    layers=(Layer((Picture(Box(-21, -21, 42, 42), text="♥", colour="#6e1712", size=36),)),),
)
_PASS = Zone(
    "pass-{seat}",
    "row",
    text("to-pass"),
    visible="owner",
    per_seat=PerSeat(),
    place="seat",
)
# Saved games may have pieces lying in these.
_AREAS = Zone("seat-{seat}", per_seat=PerSeat(), place="away")

RULES_PAGE = (
    Document(
        text("rules.the-aim"),
        text("rules.the-aim.text"),
        faces=("2-hearts", "9-hearts", "ace-hearts", "queen-spades"),
    ),
    Document(text("rules.passing"), text("rules.passing.text")),
    Document(
        text("rules.tricks"),
        text("rules.tricks.text"),
        faces=("2-clubs", "9-clubs", "king-clubs", "ace-clubs"),
    ),
    Document(text("rules.shooting-the-moon"), text("rules.shooting-the-moon.text")),
    Document(text("rules.the-end"), text("rules.the-end.text")),
)

MANIFEST = Manifest(
    format=1,
    id="hearts",
    name=text("name"),
    description=text("description"),
    credit=text("credit"),
    cover="cover.svg",
    seats=Seats(SEATS, SEATS, SEATS),
    faces=(*CARDS.faces, _POINTS, parts.SCORE_COUNTER),
    zones=(
        parts.TABLE,
        replace(parts.STOCK, name=text("deck"), place="corner"),
        parts.LAST_TRICK,
        parts.HANDS,
        parts.TRICK,
        parts.WON,
        _PASS,
        parts.SCORES,
        _AREAS,
    ),
    pieces=(*CARDS.placed(), Placement(_POINTS.id, parts.SCORES.id), parts.SCORE_COUNTERS),
    presets=(
        Preset("short", text("preset.short"), {"target": 50}, minutes=15),
        Preset("match", text("preset.match"), {"target": 100}, minutes=30),
        Preset("deal", text("preset.deal"), {"target": 1}, minutes=3),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
