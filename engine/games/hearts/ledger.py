"""The score keeper for Hearts with real cards."""

from tapete.engine.ledger import Field, Scorecard, Scored, ScoreKeeper
from tapete.engine.messages import Json, Message
from tapete.engine.options import Option

ALL_POINTS = 26
QUEEN = 13
PASSES = ("left", "right", "across", "hold")
TEXTS = {
    "en": {
        "field.moon": "Who shot the moon?",
        "field.points": "Points taken",
        "field.points.help": "Each heart is 1, and the queen of spades is 13.",
        "keeper.moon": "{seat:seat} shot the moon.",
        "keeper.no-queen": "Somebody took the queen of spades, and so has at least 13 points.",
        "keeper.left": "Pass three cards to the left",
        "keeper.right": "Pass three cards to the right",
        "keeper.across": "Pass three cards across",
        "keeper.hold": "No cards are passed",
    },
    "es": {
        "field.moon": "¿Quién ha alcanzado la luna?",
        "field.points": "Puntos recogidos",
        "field.points.help": "Cada corazón vale 1, y la reina de picas, 13.",
        "keeper.moon": "{seat:seat} alcanzó la luna.",
        "keeper.no-queen": "Alguien se llevó la reina de picas, así que tiene al menos 13 puntos.",
        "keeper.left": "Se pasan tres cartas a la izquierda",
        "keeper.right": "Se pasan tres cartas a la derecha",
        "keeper.across": "Se pasan tres cartas al de enfrente",
        "keeper.hold": "No se pasan cartas",
    },
}


class HeartsKeeper(ScoreKeeper):
    options = (Option("target", "integer", default=100, minimum=1, maximum=500),)
    texts = TEXTS
    lowest_wins = True
    fields = (
        Field("moon", "seat", optional=True),
        Field("points", "seat-numbers", maximum=26, total=26, when={"moon": [None]}),
    )

    def score(self, entry: Json, card: Scorecard) -> Scored:
        moon, points = entry["moon"], entry["points"]
        if moon is None and max(points) < QUEEN:
            raise self.refusal("keeper.no-queen")
        if moon is None and ALL_POINTS not in points:
            return Scored(points)
        shooter = points.index(ALL_POINTS) if moon is None else moon
        others = [0 if seat == shooter else ALL_POINTS for seat in range(card.seats)]
        return Scored(others, Message("keeper.moon", {"seat": shooter}))

    def reminder(self, card: Scorecard) -> Message:
        return Message(f"keeper.{PASSES[len(card.deals) % len(PASSES)]}")


LEDGER = HeartsKeeper()
