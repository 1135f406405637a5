"""The score keeper for Hearts with real cards."""

from tapete.engine.ledger import Field, Scorecard, Scored, ScoreKeeper
from tapete.engine.messages import Json, Message
from tapete.engine.options import Option
from tapete.engine.texts import read_texts

ALL_POINTS = 26
QUEEN = 13
PASSES = ("left", "right", "across", "hold")


class HeartsKeeper(ScoreKeeper):
    options = (Option("target", "integer", default=100, minimum=1, maximum=500),)
    texts = read_texts(__package__, "ledger")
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
