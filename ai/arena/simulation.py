"""For designers: what some options or a deck do to a game's length, fairness and ending."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from random import Random

from joblib import Parallel, delayed
from msgspec import Struct

from tapete.ai.arena.entrants import entrant, prepare
from tapete.ai.arena.match import Match
from tapete.ai.arena.standings import wilson
from tapete.ai.packages import arena_module, rules_of
from tapete.ai.playout import SeededChance, play_out
from tapete.ai.search.race import budgets_in_cpu_time
from tapete.engine.play import start

LEG = 200
"""Steps between two looks at whether the game has stalled. It plays on, as most stalls pass."""


class Outcome(Struct, frozen=True):
    winners: Sequence[int]
    order: list[int]
    """The seats, by when they first moved."""
    lengths: dict[str, float]
    out: list[int]
    stalls: set[str]
    """The key of each cause for which the game stalled, if only for a while."""


class Share(Struct, frozen=True):
    rate: float
    interval: tuple[float, float]


class Spread(Struct, frozen=True):
    """Percentiles. One that falls among the unfinished games is only a lower bound."""

    p10: float
    median: float
    p90: float
    most: float


class Report(Struct, frozen=True):
    match: Match
    games: int
    lengths: dict[str, Spread]
    """In `moves` (rolls and decisions) and, if the game can tell, `rounds` and `minutes`."""
    wins_by_seat: list[Share]
    wins_by_order: list[Share]
    out_by_seat: list[Share]
    with_elimination: Share
    stalled: dict[str, Share]
    unfinished: Share


def simulate_game(match: Match, seed: int) -> Outcome:
    prepare(match.module, match.players)
    rules, seats = rules_of(match.module), range(len(match.players))
    entrants = [entrant(match.module, label, match.think_ms) for label in match.players]
    players = [
        make(rules, Random(f"player {seed} {seat}"), think_ms)
        for seat, (make, think_ms) in enumerate(entrants)
    ]
    state, luck = start(rules, len(seats), match.options), SeededChance(seed)
    moves, stalls = Counter[int](), set[str]()
    for played in range(0, match.most_steps, LEG):
        with budgets_in_cpu_time():
            state, _, more = play_out(
                rules, state, players, luck, min(LEG, match.most_steps - played)
            )
        moves.update(more)
        if rules.winners(state):
            break
        if stall := rules.stalled(state):
            stalls.add(stall.key)
    lengths: dict[str, float] = {"moves": moves.total()}
    if isinstance(rounds := rules.view(state, None).get("round"), int):
        lengths["rounds"] = rounds
    if seconds := getattr(arena_module(match.module), "SECONDS_A_MOVE", None):
        lengths["minutes"] = moves.total() * seconds / 60
    order = [*moves, *(seat for seat in seats if seat not in moves)]
    out = [seat for seat, weight in enumerate(rules.prospects(state) or ()) if not weight]
    return Outcome(rules.winners(state), order, lengths, out, stalls)


def simulate_games(match: Match, seeds: Sequence[int], jobs: int = -1) -> Iterator[Outcome]:
    parallel = Parallel(jobs, return_as="generator")
    yield from parallel(delayed(simulate_game)(match, seed) for seed in seeds)


def report(match: Match, outcomes: Sequence[Outcome]) -> Report:
    def share(counts: Iterator[float]) -> Share:
        rate = sum(counts) / len(outcomes)
        return Share(rate, wilson(rate, len(outcomes)))

    def win(game: Outcome, seat: int) -> float:
        return 1 / len(game.winners) if seat in game.winners else 0

    seats = range(len(match.players))
    causes = sorted({cause for game in outcomes for cause in game.stalls})
    return Report(
        match,
        games=len(outcomes),
        lengths={unit: _spread(lengths(outcomes, unit)) for unit in outcomes[0].lengths},
        wins_by_seat=[share(win(game, seat) for game in outcomes) for seat in seats],
        wins_by_order=[share(win(game, game.order[n]) for game in outcomes) for n in seats],
        out_by_seat=[share(seat in game.out for game in outcomes) for seat in seats],
        with_elimination=share(bool(game.out) for game in outcomes),
        stalled={cause: share(cause in game.stalls for game in outcomes) for cause in causes},
        unfinished=share(not game.winners for game in outcomes),
    )


def lengths(outcomes: Sequence[Outcome], unit: str) -> list[float]:
    return sorted(game.lengths[unit] for game in outcomes if unit in game.lengths)


def _spread(ordered: Sequence[float]) -> Spread:
    return Spread(*(ordered[ceil(share * len(ordered)) - 1] for share in (0.1, 0.5, 0.9, 1)))
