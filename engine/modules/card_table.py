"""The table that card games share: a deck, discards, and an area and a hand for each seat."""

from msgspec.structs import replace

from tapete.engine.table.components import Box, PerSeat, Text, Zone
from tapete.engine.texts import part_name

POKER_WIDTH, POKER_HEIGHT = 63, 88
# Four seats go round the middle, which a phone shows. Any others sit at the ends.
_AREAS = ((254, 488), (254, 8), (482, 8), (482, 488), (8, 308), (8, 188), (728, 188), (728, 308))


def card_table(width: float = POKER_WIDTH, height: float = POKER_HEIGHT) -> tuple[Zone, ...]:
    """Return the zones `table`, `deck`, `discard`, `area-N` and `hand-N`, for cards of a size."""
    scale = max(1, width / POKER_WIDTH, height / POKER_HEIGHT)

    def box(x: float, y: float, across: float, down: float) -> Box:
        return Box(*(round(length * scale) for length in (x, y, across, down)))

    def pile(zone_id: str, name: Text, side: int) -> Zone:
        x = round(480 * scale + side * (width / 2 + 8) - width / 2)
        return Zone(zone_id, "pile", name, "table", Box(x, round(136 * scale), width, height))

    offsets = tuple((round(x * scale), round(y * scale)) for x, y in _AREAS)
    return (
        Zone(
            "table",
            name=part_name("table"),
            box=box(0, 0, 960, 600),
            portrait=box(250, 0, 460, 600),
        ),
        replace(pile("deck", part_name("deck"), -1), visible="nobody", shuffled=True),
        replace(pile("discard", part_name("discards"), 1), facing="up", refills="deck"),
        Zone(
            "area-{seat}",
            name=part_name("area"),
            parent="table",
            box=box(0, 0, 224, 104),
            per_seat=PerSeat(offsets=offsets),
            melds=True,
        ),
        Zone("hand-{seat}", "hand", part_name("hand"), per_seat=PerSeat()),
    )
