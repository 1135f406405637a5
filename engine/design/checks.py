"""Checks what a schema cannot: that the parts of a design fit together."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from tapete.engine.design.model import BuiltInDeck, Design, DesignZone, OwnDeck, PlainStep
from tapete.engine.messages import Message, Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.references import MAX_REPORTED
from tapete.engine.table.components import Text, in_language
from tapete.engine.texts import platform_texts

TABLE = "table"
Faults = Iterator[tuple[Text, str]]
"""Each is the name of a part, and the key of what is wrong with it."""

_WORDS = platform_texts("design")
_LARGEST_DECK = 54


def check_design(design: Design) -> None:
    if faults := list(islice(_faults(design), MAX_REPORTED)):
        raise refusal_of(faults)


def refusal_of(faults: list[tuple[Text, str]]) -> Refusal:
    """Return a refusal with a line for each fault. Its reason has them in every language."""
    lines = {
        language: "\n".join(
            f"{in_language(name, language)}: "
            + words[f"fault.{key}"].format(limit=f"{limits.PIECES:,}")
            for name, key in faults
        )
        for language, words in _WORDS.items()
    }
    return Refusal("bad-input", lines["en"], Message("design.faults", {"lines": lines}))


def _faults(design: Design) -> Faults:
    zones = {zone.id: zone for zone in design.zones}
    if not design.fewest <= design.usual <= design.most:
        yield design.name, "players"
    if sum(map(_faces_in, design.zones)) > limits.PIECES:
        yield design.name, "pieces"
    for parts in design.zones, design.buttons:
        uses = Counter(part.id for part in parts)
        yield from ((part.name, "id") for part in parts if uses[part.id] > 1 or part.id == TABLE)
    for zone in design.zones:
        yield from ((zone.name, key) for key in _zone_faults(zone, zones))
    for button in design.buttons:
        keys = (_step_fault(step, zones, design) for step in button.steps)
        yield from ((button.name, key) for key in dict.fromkeys(keys) if key)
    if deal := design.play_settings.deal:
        deck, shown = zones.get(deal.zone), zones.get(deal.turn_up or deal.zone)
        if (
            not (deck and shown)
            or deck.kind not in ("pile", "bag")
            or deck.is_personal
            or shown.is_personal
        ):
            yield design.name, "deal"
        elif deal.count and all(zone.kind != "hand" for zone in design.zones):
            yield design.name, "no-hand"


def _faces_in(zone: DesignZone) -> int:
    """Return a bound that is quick to find, so that a huge design is never built."""
    return sum(
        len(stock.recipe.cards) if isinstance(stock, OwnDeck) else _LARGEST_DECK
        for stock in zone.contents
        if isinstance(stock, OwnDeck | BuiltInDeck)
    )


def _zone_faults(zone: DesignZone, zones: Mapping[str, DesignZone]) -> Iterator[str]:
    if zone.visible == "owner" and not zone.is_personal:
        yield "no-owner"
    if zone.refills and (zone.refills not in zones or zones[zone.refills].is_personal):
        yield "refills"
    if zone.is_board and zone.kind != "area":
        yield "no-area"
    field = zone.field
    if zone.grid and min(field.width / zone.grid.columns, field.height / zone.grid.rows) < 2:
        yield "grid"


def _step_fault(step: PlainStep, zones: Mapping[str, DesignZone], design: Design) -> str | None:
    if step.do == "end_turn":
        return None if design.play_settings.turns else "no-turns"
    if step.do == "new_deal":
        return None if design.play_settings.deal else "no-deal"
    if step.zone not in zones or (step.to not in zones and (step.to or step.do == "move")):
        return "no-zone"
    if step.do != "count" and step.count is not None and step.count < 1:
        return "count"
    if step.do == "deal" and not (step.to and zones[step.to].is_personal):
        return "deal-to"
    return None
