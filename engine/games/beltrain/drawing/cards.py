"""The cards that have a colour, and the back of every card."""

from tapete.engine.games.beltrain.drawing.motifs import (
    BRASS,
    INKS,
    IVORY,
    NIGHT,
    SAND,
    SLATE,
    Ink,
    arch,
    card,
    cloud,
    emblem,
    locomotive,
    pine,
    rays,
    symbol,
)
from tapete.engine.games.beltrain.drawing.svg import at, disc, document, line, rect, ring, shape


def station(colour: str, number: int) -> str:
    ink = INKS[colour]
    building = (_halt, _town_station, _terminus)[number - 1]
    return card(
        ink.main,
        ink.dark,
        rays(63, 44, (5, 5, 121, 140), ink.light),
        at(63, 44, emblem(colour, number), scale=2.9),
        building(ink),
        rect(5, 136, 116, 4, NIGHT),
    )


def _halt(ink: Ink) -> str:
    return (
        pine(16, 137, ink.dark, 1.2)
        + pine(109, 137, ink.dark, 1.25)
        + rect(77, 88, 7, 14, NIGHT)
        + rect(33, 106, 60, 31, IVORY)
        + shape("M25 110L39 94H87L101 110Z", NIGHT)
        + arch(63, 137, 14, 23, ink.dark)
        + "".join(arch(x, 128, 9, 13, ink.dark) for x in (44, 82))
    )


def _town_station(ink: Ink) -> str:
    return (
        rect(14, 112, 98, 25, SAND)
        + shape("M9 114L17 103H109L117 114Z", NIGHT)
        + shape("M42 137V100L63 86L84 100V137Z", IVORY)
        + line("M39 102L63 86L87 102", NIGHT, 4.5)
        + disc(63, 102, 5, ink.dark)
        + arch(63, 137, 18, 25, ink.dark)
        + "".join(arch(x, 132, 8, 14, ink.dark) for x in (22, 34, 92, 104))
    )


def _terminus(ink: Ink) -> str:
    towers = (
        rect(x - 9, 94, 18, 43, SAND)
        + shape(f"M{x - 11} 95L{x} 76L{x + 11} 95Z", NIGHT)
        + arch(x, 112, 7, 12, ink.dark)
        + arch(x, 131, 7, 12, ink.dark)
        for x in (20, 106)
    )
    return (
        arch(63, 137, 76, 54, NIGHT)
        + arch(63, 137, 68, 50, IVORY)
        + shape("M38 119A25 25 0 0 1 88 119Z", ink.dark)
        + line("M63 119V93M63 119L44 100M63 119L82 100M50 119A13 13 0 0 1 76 119", IVORY, 1.8)
        + "".join(arch(x, 137, 10, 14, ink.dark) for x in (46, 63, 80))
        + "".join(towers)
    )


def track(colour: str) -> str:
    ink = INKS[colour]
    return card(
        ink.pale,
        ink.dark,
        cloud(25, 78, IVORY),
        cloud(103, 28, IVORY, 0.8),
        at(63, 44, symbol(colour, edge=ink.dark), scale=2.2),
        shape("M5 104Q30 78 63 98Q92 74 121 96V140H5Z", ink.light),
        shape("M5 116Q35 96 63 98Q96 98 121 118V140H5Z", ink.main),
        shape("M60 98H66L100 140H26Z", IVORY),
        line("M58 104H68M53 111H73M46 120H80M37 132H89", ink.dark, 2.4),
        shape("M61 98H62L46 140H41ZM64 98H65L85 140H80Z", NIGHT),
        pine(17, 134, ink.dark),
        pine(108, 130, ink.dark, 0.8),
    )


def signal(upper: str, lower: str) -> str:
    lamps = (
        disc(63, y, 22, IVORY) + at(63, y, symbol(colour, edge=INKS[colour].dark), scale=1.55)
        for colour, y in ((upper, 37), (lower, 85))
    )
    return card(
        "#b9c2cc",
        SLATE,
        cloud(21, 44, "#dde1e2", 0.85),
        cloud(105, 76, "#dde1e2", 0.8),
        shape("M5 122Q30 106 60 124Q95 104 121 118V140H5Z", "#8794a5"),
        line("M76 112L88 139M84 108L96 139M80 120H88M84 129H92", NIGHT, 1.5),
        shape("M59 110H67V132L73 140H53L59 132Z", NIGHT),
        rect(36, 10, 54, 102, NIGHT, 27),
        *lamps,
    )


def back() -> str:
    corners = zip(INKS, ((24, 25), (102, 25), (24, 151), (102, 151)), strict=True)
    return document(
        126,
        176,
        rect(0, 0, 126, 176, IVORY, 8),
        rect(5, 5, 116, 166, NIGHT, 4),
        rays(63, 88, (10, 10, 116, 166), "#323d54"),
        line("M10 10H116V166H10Z", BRASS, 1.5),
        disc(63, 88, 41, BRASS),
        disc(63, 88, 38, IVORY),
        ring(63, 88, 35, BRASS, 1),
        at(37, 68, locomotive(BRASS), scale=0.88),
        *(at(x, y, symbol(colour, edge=IVORY), scale=0.75) for colour, (x, y) in corners),
    )
