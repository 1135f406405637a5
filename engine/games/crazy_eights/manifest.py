"""The table for crazy eights, and its rules in words."""

from tapete.engine.games.crazy_eights.cards import SUIT, SUITS
from tapete.engine.kit import built_in_deck, parts
from tapete.engine.modules.manifest import Document, Manifest, Preset, Seats
from tapete.engine.table.components import Face
from tapete.engine.texts import manifest_texts

text = manifest_texts(__package__)

DECK = built_in_deck("cards").in_order(SUIT)
SUIT_SIGNS = tuple(
    Face(f"suit-{suit}", "token", text(suit), image=f"suit-{suit}.svg") for suit in SUITS
)

RULES_PAGE = (
    Document(
        text("rules.the-aim"),
        text("rules.the-aim.text"),
        faces=("5-hearts", "king-hearts", "king-clubs", "3-clubs", "3-diamonds"),
    ),
    Document(
        text("rules.eights"),
        text("rules.eights.text"),
        faces=tuple(f"8-{suit}" for suit in SUITS),
    ),
    Document(text("rules.drawing"), text("rules.drawing.text")),
    Document(
        text("rules.house-rules"),
        text("rules.house-rules.text"),
        faces=("2-spades", "queen-hearts", "ace-clubs"),
    ),
    Document(
        text("rules.scoring"),
        text("rules.scoring.text"),
        faces=("8-clubs", "jack-diamonds", "ace-spades", "6-hearts"),
    ),
)

MANIFEST = Manifest(
    format=1,
    id="crazy-eights",
    name=text("name"),
    description=text("description"),
    credit=text("credit"),
    cover="cover.svg",
    seats=Seats(2, 6, 4),
    faces=(*DECK.faces, *SUIT_SIGNS, parts.SCORE_COUNTER),
    zones=(parts.TABLE, parts.STOCK, parts.DISCARDS, parts.HANDS, parts.SCORES),
    pieces=(*DECK.placed(), parts.SCORE_COUNTERS),
    presets=(
        Preset("match", text("preset.match"), {"target": 100}, minutes=9),
        Preset(
            "house",
            text("preset.house"),
            {"target": 100, "twos": True, "queens": True, "aces": True},
            minutes=9,
        ),
        Preset("deal", text("preset.deal"), {"target": 1}, minutes=2),
        Preset("long", text("preset.long"), {"target": 200}, minutes=19),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
