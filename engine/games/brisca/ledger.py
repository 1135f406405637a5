"""The score keeper for brisca with real cards."""

from tapete.engine.games.brisca.cards import POINTS, points
from tapete.engine.games.brisca.rules import Brisca
from tapete.engine.kit import read_texts
from tapete.engine.ledger import Field, Scorecard, Scored, ScoreKeeper
from tapete.engine.messages import Json, Message

ALL_POINTS = points(POINTS)


class BriscaKeeper(ScoreKeeper):
    options, texts, partners = Brisca.options, read_texts(__package__), True
    fields = (Field("points", "team-numbers", maximum=ALL_POINTS, total=ALL_POINTS),)

    def score(self, entry: Json, card: Scorecard) -> Scored:
        taken = entry["points"]
        most = max(taken)
        if taken.count(most) > 1:
            return Scored([0] * len(taken), Message("keeper.tied", {"count": most}))
        return Scored(card.award(taken.index(most), 1), Message("keeper.won", {"count": most}))


LEDGER = BriscaKeeper()
