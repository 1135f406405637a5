"""A score pad for any game: people say what each scored in a round."""

from collections.abc import Sequence
from typing import ClassVar

from tapete.engine.ledger.forms import Field
from tapete.engine.ledger.score_keeper import MAX_DEALS, Scorecard, ScoreKeeper
from tapete.engine.messages import Json
from tapete.engine.options import Option

MAX_POINTS = 1_000_000


class ScorePad(ScoreKeeper):
    options: ClassVar[Sequence[Option]] = (
        Option("best", "choice", "high", ("high", "low")),
        Option("target", "integer", minimum=1, maximum=MAX_POINTS),
        Option("rounds", "integer", minimum=1, maximum=MAX_DEALS),
        Option("teams", "choice", "0", ("0", "2", "3", "4")),
    )
    fields = (
        Field("points", "team-numbers", minimum=-MAX_POINTS, maximum=MAX_POINTS),
        Field("last", "flag"),
    )

    def score(self, entry: Json, card: Scorecard) -> Sequence[int]:
        points: Sequence[int] = entry["points"]
        return points

    def teams(self, seats: int, options: Json) -> Sequence[Sequence[int]]:
        count = min(int(options["teams"]) or seats, seats)
        return [range(first, seats, count) for first in range(count)]

    def is_low_best(self, card: Scorecard) -> bool:
        return bool(card.options["best"] == "low")

    def is_over(self, card: Scorecard) -> bool:
        target, rounds = self.target(card), card.options["rounds"] or MAX_DEALS
        return bool(card.deals) and (
            card.deals[-1].entry["last"]
            or len(card.deals) >= rounds
            or (target is not None and max(card.totals) >= target)
        )
