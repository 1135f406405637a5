"""The faces and zones of Hearts, and where they lie."""

from msgspec.structs import replace

from tapete.engine.games.hearts.cards import DECK
from tapete.engine.games.hearts.state import SEATS
from tapete.engine.games.hearts.words import DESCRIPTION, RULES_PAGE
from tapete.engine.kit import built_in_deck, parts
from tapete.engine.modules.card_table import both
from tapete.engine.modules.manifest import Manifest, Preset, Seats
from tapete.engine.table.components import Box, Face, Layer, PerSeat, Picture, Placement, Zone

CARDS = built_in_deck("cards").in_order(DECK)
_POINTS = Face(
    "points",
    "counter",
    both("Points in this deal", "Puntos de esta mano"),
    colour="#a82a22",
    width=42,
    height=42,
    layers=(Layer((Picture(Box(-21, -21, 42, 42), text="♥", colour="#6e1712", size=36),)),),
)
_PASS = Zone(
    "pass-{seat}",
    "row",
    both("To pass", "Para pasar"),
    visible="owner",
    per_seat=PerSeat(),
    place="seat",
)
# Saved games may have pieces lying in these.
_AREAS = Zone("seat-{seat}", per_seat=PerSeat(), place="away")

MANIFEST = Manifest(
    format=1,
    id="hearts",
    name=both("Hearts", "Corazones"),
    description=DESCRIPTION,
    credit=both("A traditional game.", "Un juego tradicional."),
    cover="cover.svg",
    seats=Seats(SEATS, SEATS, SEATS),
    faces=(*CARDS.faces, _POINTS, parts.SCORE_COUNTER),
    zones=(
        parts.TABLE,
        replace(parts.STOCK, name=both("Deck", "Mazo"), place="corner"),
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
        Preset("short", both("Match to 50", "Partida a 50"), {"target": 50}, minutes=15),
        Preset("match", both("Match to 100", "Partida a 100"), {"target": 100}, minutes=30),
        Preset("deal", both("One deal", "Una mano"), {"target": 1}, minutes=3),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
