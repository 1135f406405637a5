"""The score keeper for real dominoes."""

from collections.abc import Sequence

from tapete.engine.games.block_dominoes.rules import SCORING, TARGET
from tapete.engine.games.block_dominoes.tiles import ENDS, pips
from tapete.engine.kit import read_texts
from tapete.engine.ledger import Field, Scorecard, Scored, ScoreKeeper
from tapete.engine.messages import Json, Message

ALL_PIPS = pips(ENDS)


class DominoesKeeper(ScoreKeeper):
    options, texts, partners = (TARGET, SCORING), read_texts(__package__), True
    fields = (Field("out", "team", optional=True), Field("pips", "team-numbers", maximum=ALL_PIPS))

    def score(self, entry: Json, card: Scorecard) -> Sequence[int] | Scored:
        out, held = entry["out"], entry["pips"]
        if sum(held) > ALL_PIPS:
            raise self.refusal("keeper.too-many", count=ALL_PIPS)
        if out is not None and card.seats == 2 and held[out]:
            raise self.refusal("keeper.not-out")
        if out is None and held[0] == held[1]:
            return Scored([0, 0], Message("tied"))
        winner = held.index(min(held)) if out is None else out
        points = sum(held) - (held[winner] if card.options["scoring"] == "rivals" else 0)
        return Scored(card.award(winner, points), Message("blocked") if out is None else None)


LEDGER = DominoesKeeper()
