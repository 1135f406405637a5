"""The picture that stands for the game in the lobby."""

from tapete.engine.games.beltrain.drawing.motifs import (
    BRASS,
    INKS,
    IVORY,
    NIGHT,
    SLATE,
    arch,
    cloud,
    locomotive,
    pine,
    rays,
    symbol,
)
from tapete.engine.games.beltrain.drawing.svg import at, disc, document, line, rect, shape

_SMOKE = ((352, 98, 8), (338, 84, 12), (316, 72, 16), (288, 64, 19), (256, 62, 16), (232, 64, 11))


def _wagon(colour: str) -> str:
    wheels = (disc(x, 36, 6, NIGHT) + disc(x, 36, 2, IVORY) for x in (11, 37))
    return (
        line("M46 30H56", NIGHT, 3)
        + line("M1 0H47V31H1Z", NIGHT, 2.4, INKS[colour].main)
        + at(24, 15, symbol(colour, IVORY), scale=0.9)
        + "".join(wheels)
    )


def cover() -> str:
    return document(
        480,
        300,
        rect(0, 0, 480, 300, "#f3cf8e"),
        rays(300, 150, (0, 0, 480, 300), "#f8dfac"),
        disc(300, 150, 84, "#ee9a55"),
        cloud(70, 62, IVORY, 2),
        cloud(430, 48, IVORY, 1.4),
        shape("M0 170L62 104L130 176L190 138L270 200L380 150L432 108L480 152V300H0Z", "#b98578"),
        shape(
            "M62 104L84 127L70 123L62 133L54 123L42 125ZM432 108L452 126L436 123L414 123Z", IVORY
        ),
        shape("M0 222Q110 176 230 236Q360 190 480 214V300H0Z", SLATE),
        *(disc(x, y, radius, IVORY) for x, y, radius in _SMOKE),
        rect(0, 182, 480, 12, NIGHT),
        *(
            shape(f"M{x} 192h80v108h-9v-68a31 31 0 0 0-62 0v68h-9z", NIGHT)
            for x in range(0, 480, 80)
        ),
        *(arch(x, 208, 6, 12, SLATE) for x in range(0, 481, 80)),
        *(at(52 + 55 * place, 140, _wagon(colour)) for place, colour in enumerate(INKS)),
        at(268, 106.5, locomotive(BRASS), scale=1.8),
        shape("M0 276Q120 254 240 286Q370 262 480 272V300H0Z", "#3d6b52"),
        *(
            pine(x, 290, "#3d6b52", size)
            for x, size in ((24, 2.4), (56, 1.7), (420, 1.8), (452, 2.6))
        ),
    )
