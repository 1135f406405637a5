"""The cards with no colour. Their inks keep clear of the game's four."""

from tapete.engine.games.beltrain.drawing.motifs import (
    BRASS,
    IVORY,
    NIGHT,
    SAND,
    SLATE,
    TIMBER,
    arch,
    card,
    cloud,
    coin,
    pine,
    pips,
    rays,
)
from tapete.engine.games.beltrain.drawing.svg import at, disc, line, rect, ring, shape

_POSTER = (5, 5, 121, 140)
_SKIN = "#f0bf98"


def depot() -> str:
    doors = (arch(x, 140, 30, 38, SAND) + arch(x, 140, 24, 35, NIGHT) for x in (29, 63, 97))
    return card(
        "#ecc9a0",
        TIMBER,
        line("M91 52A30 30 0 1 1 86 24", NIGHT, 5),
        shape("M96 15V37L75 32Z", NIGHT),
        at(62, 43, rect(-24, -24, 48, 48, IVORY, 9), pips(5, NIGHT), scale=0.7, turn=-12),
        shape("M11 140V98L29 85L46 97L63 85L80 97L97 85L115 98V140Z", "#a5643f"),
        line("M10 99L29 85L46 97L63 85L80 97L97 85L116 99", NIGHT, 4),
        *doors,
        rect(59.5, 111, 7, 10, SLATE),
        disc(63, 128, 9, SLATE),
        disc(63, 128, 3.5, BRASS),
    )


def inspector() -> str:
    return card(
        "#c9b3d3",
        "#5d4670",
        rays(60, 70, _POSTER, "#d8c7df"),
        shape("M14 140Q14 106 46 102H74Q106 106 106 140Z", NIGHT),
        shape("M47 100H73L60 124Z", IVORY),
        shape("M57 106H63L65 117L60 124L55 117Z", "#5d4670"),
        *(disc(x, y, 2.4, BRASS) for x in (48, 72) for y in (125, 134)),
        *(disc(x, 70, 6, _SKIN) for x in (34, 86)),
        rect(35, 44, 50, 61, _SKIN, 24),
        shape("M26 30Q60 6 94 30L86 52H34Z", NIGHT),
        rect(33, 43, 54, 5, BRASS),
        shape("M33 50H87Q82 61 60 61Q38 61 33 50Z", "#11151e"),
        disc(60, 32, 6, BRASS),
        *(disc(x, 69, 2.8, NIGHT) for x in (49, 71)),
        shape(
            "M60 80C50 74 47 87 37 81C40 94 56 92 60 86C64 92 80 94 83 81C73 87 70 74 60 80Z",
            TIMBER,
        ),
        disc(60, 77, 4.6, "#de9c73"),
        at(100, 117, coin("+"), scale=1.1),
    )


def tunnel() -> str:
    joints = "M63 75V84M42 82L48 90M84 82L78 90M30 100L39 103M96 100L87 103M29 121H38M88 121H97"
    return card(
        NIGHT,
        "#39445a",
        *(disc(x, y, 1.2, IVORY) for x, y in ((14, 16), (28, 30), (62, 13), (12, 46), (73, 28))),
        shape("M5 82L44 26L72 62L90 48L121 88V140H5Z", SLATE),
        shape("M44 26L72 62L90 48L121 88V140H70L50 70Z", "#434f65"),
        shape("M44 26L59 45L50 42L45 51L39 43L29 47Z", IVORY),
        arch(63, 140, 70, 66, "#b9b4a6"),
        line(joints, SLATE, 1.6),
        arch(63, 140, 50, 56, "#0d1018"),
        shape("M63 116L80 140H46Z", "#5a4c2c"),
        disc(63, 116, 4.5, "#ffe9a8"),
        pine(15, 140, NIGHT),
        pine(111, 140, NIGHT, 1.1),
        at(99, 27, coin("-"), scale=1.1),
    )


def clock() -> str:
    hours = (at(63, 55, line("M0-29V-24", NIGHT, 2.4), turn=30 * hour) for hour in range(12))
    return card(
        "#8fc7c4",
        "#2f6b6e",
        rays(63, 55, _POSTER, "#a9d6d1"),
        shape("M58 94H68V130L76 140H50L58 130Z", NIGHT),
        disc(63, 13, 5, NIGHT),
        disc(63, 55, 41, NIGHT),
        disc(63, 55, 34, IVORY),
        ring(63, 55, 37, BRASS, 2),
        *hours,
        line("M49 45L63 55L81 39", NIGHT, 4.5),
        disc(63, 55, 4, BRASS),
        shape("M11 117L29 103V112H50V122H29V131ZM115 117L97 103V112H76V122H97V131Z", NIGHT),
    )


def reshuffle() -> str:
    leaf = rect(-18, -60, 36, 50, IVORY, 4) + rect(-15, -57, 30, 44, NIGHT, 2)
    leaf += ring(0, -35, 8, BRASS, 2.5)
    return card(
        "#e3a9a5",
        "#86474f",
        disc(63, 73, 48, "#efc6bd"),
        *(at(63, 107, leaf, turn=turn) for turn in (-27, 27, 0)),
        line("M19 48Q30 21 63 20Q82 20 95 32M107 98Q96 125 63 126Q44 126 31 114", NIGHT, 5.5),
        shape("M108 46L85 40L102 23ZM18 100L41 106L24 123Z", NIGHT),
    )


def customs() -> str:
    stripes = shape("".join(f"M{x}-4h10l-4 8h-10z" for x in range(12, 72, 20)), NIGHT)
    shield = "M63 13Q77 22 92 21V46Q92 71 63 83Q34 71 34 46V21Q49 22 63 13Z"
    return card(
        "#d5cfb4",
        "#6b6648",
        cloud(21, 72, IVORY, 0.8),
        cloud(106, 86, IVORY, 0.75),
        line(shield, NIGHT, 4, BRASS),
        line("M48 47L59 59L79 34", NIGHT, 7),
        shape("M5 128Q60 108 121 126V140H5Z", "#a8a27e"),
        rect(12, 104, 26, 36, IVORY),
        shape("M8 106L25 90L42 106Z", NIGHT),
        arch(25, 140, 13, 28, NIGHT),
        rect(43, 122, 7, 18, NIGHT),
        at(42, 124, line("M0-4H76V4H0Z", NIGHT, 1.5, IVORY), stripes, turn=-16),
    )
