"""Rules of thumb for dominoes: shed weight, stay able to play, and aim at known gaps."""

from collections.abc import Sequence
from typing import Any

from tapete.ai.games.block_dominoes import simulator
from tapete.ai.heuristics import Rating
from tapete.engine.games.block_dominoes.rules import Deal
from tapete.engine.games.block_dominoes.tiles import ARMS, ENDS
from tapete.engine.messages import Message
from tapete.engine.rules import Rules

# What each motive is worth, in pips.
DOUBLE, SHUTS_RIVAL, SHUTS_PARTNER, FOLLOW_UP, NUMBER_HELD = 8, 5, 4, 2.5, 1.5


def rate(rules: Rules[Any], game: Deal, seat: int, steps: Sequence[str]) -> list[Rating]:
    return [_rating(game, seat, *step.split()[1:]) if " " in step else Rating(0) for step in steps]


def _rating(game: Deal, seat: int, tile: str, arm: str | None = None) -> Rating:
    high, low = ENDS[tile]
    ends = [high, low]
    if arm:
        ends = list(game.ends)
        ends[ARMS.index(arm)] = high + low - ends[ARMS.index(arm)]
    kept = [ENDS[each] for each in game.hand(seat) if each != tile]
    partners = [each for each in game.team_of(seat) if each != seat]
    motives = {
        "hint.weight": (high + low) * 0.7,
        "hint.double": DOUBLE * (high == low),
        "hint.shut": SHUTS_RIVAL * sum(end in game.lacks[game.after(seat)] for end in ends),
        "hint.suit": FOLLOW_UP * sum(end in each for each in kept for end in ends),
    }
    harm = SHUTS_PARTNER * sum(end in game.lacks[each] for each in partners for end in ends)
    variety = NUMBER_HELD * len({number for each in kept for number in each})
    motive = "hint.out" if not kept else max(motives, key=motives.__getitem__)
    fitting = sum(any(end in each for end in ends) for each in kept)
    count = fitting if motive == "hint.suit" else high + low
    reason = Message(motive, {"count": count, "tile": tile, "ends": sorted(set(ends))})
    return Rating(sum(motives.values()) + variety - harm, reason)


HEURISTIC, SIMULATOR = rate, simulator.SIMULATOR
