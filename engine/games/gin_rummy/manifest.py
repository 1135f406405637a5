"""Gin rummy's table, and its rules in words."""

from msgspec.structs import replace

from tapete.engine.games.gin_rummy.melds import BIT
from tapete.engine.kit import built_in_deck, parts
from tapete.engine.modules.manifest import Document, Manifest, Preset, Seats
from tapete.engine.texts import manifest_texts

text = manifest_texts(__package__)

DECK = built_in_deck("cards").in_order(BIT)

RULES_PAGE = (
    Document(
        text("rules.melds"),
        text("rules.melds.text"),
        faces=("7-clubs", "7-diamonds", "7-spades", "ace-hearts", "2-hearts", "3-hearts"),
    ),
    Document(
        text("rules.deadwood"),
        text("rules.deadwood.text"),
        faces=("ace-spades", "4-diamonds", "queen-clubs"),
    ),
    Document(text("rules.a-turn"), text("rules.a-turn.text")),
    Document(
        text("rules.knocking"),
        text("rules.knocking.text"),
        faces=("5-spades", "6-spades", "7-spades", "8-spades", "9-spades"),
    ),
    Document(text("rules.gin-and-undercut"), text("rules.gin-and-undercut.text")),
    Document(text("rules.the-end"), text("rules.the-end.text")),
)

MANIFEST = Manifest(
    format=1,
    id="gin-rummy",
    name=text("name"),
    description=text("description"),
    credit=text("credit"),
    cover="cover.svg",
    seats=Seats(2, 2, 2),
    faces=(*DECK.faces, parts.SCORE_COUNTER),
    zones=(
        parts.TABLE,
        parts.STOCK,
        replace(parts.DISCARDS, refills=None),
        parts.HANDS,
        parts.SCORES,
    ),
    pieces=(*DECK.placed(), parts.SCORE_COUNTERS),
    presets=(
        Preset("match", text("preset.match"), {"target": 100}, minutes=12),
        Preset("short", text("preset.short"), {"target": 50}, minutes=6),
        Preset("deal", text("preset.deal"), {"target": 1}, minutes=2),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
