"""The table for block dominoes, and the rules in words."""

from msgspec.structs import replace

from tapete.engine.games.block_dominoes.tiles import ENDS
from tapete.engine.kit import built_in_deck, parts
from tapete.engine.modules.manifest import Document, Manifest, Preset, Seats
from tapete.engine.table.components import Zone
from tapete.engine.texts import manifest_texts

text = manifest_texts(__package__)

SET = built_in_deck("dominoes").in_order(ENDS)
_TILES = tuple(
    replace(tile, menu=(), ends=(str(high), str(low)))
    for tile, (high, low) in zip(SET.cards, ENDS.values(), strict=True)
)

RULES_PAGE = (
    Document(text("rules.the-aim"), text("rules.the-aim.text")),
    Document(
        text("rules.opening"),
        text("rules.opening.text"),
        faces=("6-6", "5-5", "4-4"),
    ),
    Document(
        text("rules.playing"),
        text("rules.playing.text"),
        faces=("5-0", "5-5", "6-5"),
    ),
    Document(text("rules.scoring"), text("rules.scoring.text")),
)

MANIFEST = Manifest(
    format=1,
    id="block-dominoes",
    name=text("name"),
    description=text("description"),
    credit=text("credit"),
    cover="cover.svg",
    seats=Seats(2, 4, 4, only=(2, 4)),
    faces=(*_TILES, SET.back, parts.SCORE_COUNTER),
    zones=(
        parts.TABLE,
        replace(parts.STOCK, name=text("boneyard"), place="corner"),
        Zone("line", "row", text("first-tile"), place="middle", spread="chain"),
        Zone("left", "row", text("upper-end"), "line", ordered=True),
        Zone("right", "row", text("lower-end"), "line", ordered=True),
        parts.HANDS,
        parts.SCORES,
    ),
    pieces=(*SET.placed(), parts.SCORE_COUNTERS),
    presets=(
        Preset("match", text("preset.match"), {"target": 100}, minutes=10),
        Preset("deal", text("preset.deal"), {"target": 1}, minutes=2),
        Preset("long", text("preset.long"), {"target": 200}, minutes=20),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
