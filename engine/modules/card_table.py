"""The table that card games share: a deck, discards, and an area and a hand for each seat."""

from msgspec.structs import replace

from tapete.engine.table.components import Box, PerSeat, Text, Zone

POKER_WIDTH, POKER_HEIGHT = 63, 88
_WIDE, _TALL = Box(0, 0, 1000, 480), Box(0, 0, 460, 680)


def both(english: str, spanish: str) -> Text:
    return {"en": english, "es": spanish}


def card_table(width: float = POKER_WIDTH, height: float = POKER_HEIGHT) -> tuple[Zone, ...]:
    """Return the zones `table`, `deck`, `discard`, `area-N` and `hand-N`, for cards of a size."""
    scale = max(1, width / POKER_WIDTH, height / POKER_HEIGHT)

    def box(x: float, y: float, across: float, down: float) -> Box:
        return Box(*(round(length * scale) for length in (x, y, across, down)))

    def pile(zone_id: str, name: Text, side: int) -> Zone:
        left = side * (width / 2 + 8) - width / 2
        wide = Box(round(_WIDE.width * scale / 2 + left), round(24 * scale), width, height)
        tall = Box(round(_TALL.width * scale / 2 + left), round(140 * scale), width, height)
        return Zone(zone_id, "pile", name, parent="table", box=wide, portrait=tall)

    # Seats face each other across a wide table. On a phone they fill the bottom, then the top.
    upright = PerSeat(dx=round(112 * scale), dy=round(-556 * scale), columns=4)
    return (
        Zone(
            "table",
            name=both("Table", "Mesa"),
            box=box(0, 0, _WIDE.width, _WIDE.height),
            portrait=box(0, 0, _TALL.width, _TALL.height),
        ),
        replace(pile("deck", both("Deck", "Mazo"), -1), visible="nobody", shuffled=True),
        replace(pile("discard", both("Discards", "Descartes"), 1), facing="up", refills="deck"),
        Zone(
            "area-{seat}",
            name=both("Area", "Zona"),
            parent="table",
            box=box(8, 8, 190, 110),
            portrait=box(8, 564, 108, 108),
            per_seat=PerSeat(round(794 * scale), round(118 * scale), 2, upright),
        ),
        Zone("hand-{seat}", "hand", both("Hand", "Mano"), per_seat=PerSeat()),
    )
