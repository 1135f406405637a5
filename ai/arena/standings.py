"""What a match's rounds say about its players."""

from collections import Counter
from collections.abc import Sequence
from math import log10, sqrt
from statistics import NormalDist, fmean, variance

from msgspec import Struct
from scipy.special import stdtrit

from tapete.ai.arena.match import Match, Round

Z = NormalDist().inv_cdf(0.975)
FEWEST_FOR_PAIRING = 30
"""With fewer seeds, their spread is too unsure to narrow an interval."""


class Standing(Struct, frozen=True):
    """Rates are for one seat, so that each can be set against par."""

    player: str
    seats: int
    rate: float
    interval: tuple[float, float]
    rating: int | None
    """Elo points above the last player named. `None` if either never won."""
    decisions: int
    mean_ms: float
    p95_ms: float


class Margin(Struct, frozen=True):
    """How many more of the game's `POINTS` a seat of the first player gets than the other seats."""

    points: float
    interval: tuple[float, float]


class Standings(Struct, frozen=True):
    match: Match
    games: int
    unfinished: int
    par: float
    cpu_seconds: float
    players: list[Standing]
    margin: Margin | None = None


def standings(match: Match, rounds: Sequence[Round]) -> Standings:
    seats, size = Counter(match.players), len(match.rotations())
    totals = {label: [each.wins[label] / size for each in rounds] for label in seats}
    rates = {label: fmean(totals[label]) / count for label, count in seats.items()}
    players = []
    for label, count in seats.items():
        low, high = paired_interval(totals[label], size)
        times = Counter[int]()
        for each in rounds:
            times.update(each.times[label])
        players.append(
            Standing(
                player=label,
                seats=count,
                rate=rates[label],
                interval=(low / count, high / count),
                rating=_elo(rates[label], rates[match.players[-1]]),
                decisions=times.total(),
                mean_ms=sum(time * n for time, n in times.items()) / (times.total() or 1) / 1000,
                p95_ms=_quantile(times, 0.95) / 1000,
            )
        )
    return Standings(
        match,
        games=size * len(rounds),
        unfinished=sum(each.unfinished for each in rounds),
        par=1 / len(match.players),
        cpu_seconds=sum(each.seconds for each in rounds),
        players=players,
        margin=_margin(match, rounds),
    )


def _margin(match: Match, rounds: Sequence[Round]) -> Margin | None:
    first, size = match.players[0], len(match.rotations())
    own = match.players.count(first)
    if not (others := len(match.players) - own):
        return None
    gaps = [
        sum(n / own if label == first else -n / others for label, n in each.points.items()) / size
        for each in rounds
        if each.points
    ]
    if len(gaps) < 2:
        return None
    mean, error = fmean(gaps), sqrt(variance(gaps) / len(gaps))
    error *= float(stdtrit(len(gaps) - 1, 0.975))
    return Margin(mean, (mean - error, mean + error))


def wilson(rate: float, trials: float) -> tuple[float, float]:
    """Return the 95% interval of a proportion."""
    centre = rate + Z**2 / (2 * trials)
    margin = Z * sqrt(max(0, rate * (1 - rate)) / trials + (Z / (2 * trials)) ** 2)
    scale = 1 + Z**2 / trials
    return max(0, (centre - margin) / scale), min(1, (centre + margin) / scale)


def paired_interval(shares: Sequence[float], games_each: int) -> tuple[float, float]:
    """Return the 95% interval of a win rate, from its value on each seed.

    A seed's games are not independent, so they count for as many independent games as would
    give the same variance.
    """
    rate, games = fmean(shares), len(shares) * games_each
    spread = variance(shares) if len(shares) > 1 else 0
    worth = len(shares) * rate * (1 - rate) / spread if spread else games
    return wilson(rate, worth if len(shares) >= FEWEST_FOR_PAIRING else min(worth, games))


def _elo(rate: float, anchor: float) -> int | None:
    """If a seat wins in proportion to its strength (Luce's model), rates are strengths."""
    return round(400 * log10(rate / anchor)) if rate and anchor else None


def _quantile(counts: Counter[int], share: float) -> int:
    left = share * counts.total()
    for value in sorted(counts):
        if (left := left - counts[value]) <= 0:
            return value
    return 0
