"""The score keeper for gin rummy with real cards."""

from tapete.engine.games.gin_rummy.melds import KNOCK_LIMIT
from tapete.engine.games.gin_rummy.scoring import OPTIONS, settle
from tapete.engine.kit import read_texts
from tapete.engine.ledger import Field, Scorecard, Scored, ScoreKeeper
from tapete.engine.messages import Json, Message

MOST_DEADWOOD = 98
"""Two each of the kings, queens, jacks, tens and nines."""


class GinKeeper(ScoreKeeper):
    options, texts = OPTIONS, read_texts(__package__)
    fields = (
        Field("ending", "choice", default="knock", choices=("knock", "gin", "dead")),
        Field("knocker", "seat", when={"ending": ["knock", "gin"]}),
        Field("own", "number", minimum=1, maximum=KNOCK_LIMIT, when={"ending": ["knock"]}),
        Field("other", "number", maximum=MOST_DEADWOOD, when={"ending": ["knock", "gin"]}),
    )

    def score(self, entry: Json, card: Scorecard) -> Scored:
        if entry["ending"] == "dead":
            return Scored([0, 0], Message("keeper.dead"))
        own = entry["own"] or 0
        seat, points, why = settle(entry["knocker"], own, entry["other"], card.options)
        return Scored(card.award(seat, points), why)

    def next_dealer(self, card: Scorecard) -> int:
        last = card.deals[-1]
        return last.dealer if last.entry["ending"] == "dead" else super().next_dealer(card)


LEDGER = GinKeeper()
