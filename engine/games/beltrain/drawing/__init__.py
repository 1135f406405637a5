"""Draws the files in `art/`: `python -m tapete.engine.games.beltrain.drawing`.

The pictures have no words, so they serve every language, and only plain shapes, so they print.
"""

from itertools import combinations

from tapete.engine.games.beltrain.drawing import cards, events, pieces
from tapete.engine.games.beltrain.drawing.cover import cover
from tapete.engine.games.beltrain.drawing.motifs import INKS, LIVERIES


def pictures() -> dict[str, str]:
    """Return each picture's SVG, by the id of its face."""
    drawn = {
        "card-back": cards.back(),
        "clock": events.clock(),
        "cover": cover(),
        "customs": events.customs(),
        "depot": events.depot(),
        "inspector": events.inspector(),
        "reshuffle": events.reshuffle(),
        "tunnel": events.tunnel(),
    }
    for colour in INKS:
        drawn[f"track-{colour}"] = cards.track(colour)
        drawn[f"token-{colour}"] = pieces.token(colour)
        drawn[f"goods-{colour}"] = pieces.goods(colour)
        for number in (1, 2, 3):
            drawn[f"station-{colour}-{number}"] = cards.station(colour, number)
            drawn[f"title-{colour}-{number}"] = pieces.title(colour, number)
    drawn |= {f"signal-{a}-{b}": cards.signal(a, b) for a, b in combinations(INKS, 2)}
    drawn |= {f"train-{seat}": pieces.train(seat) for seat in range(len(LIVERIES))}
    return drawn | {f"die-{pips}": pieces.die(pips) for pips in range(1, 7)}
