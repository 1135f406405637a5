"""The match that decides whether a newly trained model replaces the player that a game had."""

from contextlib import suppress
from pathlib import Path
from time import perf_counter

from joblib import Parallel, delayed, effective_n_jobs

from tapete.ai.arena.entrants import prepare
from tapete.ai.arena.match import Match, Round, play_round
from tapete.ai.arena.standings import Standings, standings
from tapete.ai.learning.model import Card
from tapete.ai.packages import rules_of
from tapete.ai.players import strongest
from tapete.ai.search.guide import team_of
from tapete.ai.search.race import Budget
from tapete.engine.play import start

CHALLENGER = "trained"
FEWEST_GAMES, WANTED_GAMES, MOST_GAMES = 12, 300, 4000
SHORTEST_THOUGHT_MS, LONGEST_THOUGHT_MS = 2, 20
SEEDS_A_RUN = 10**6


def gating_match(
    card: Card, challenger: Path, holder: Path | None, seconds: float, jobs: int
) -> Standings | None:
    """Play for `seconds`, or return `None` if that is too short for more than a few games."""
    setup, jobs, rival = card.setup, effective_n_jobs(jobs), strongest(card.setup.module)
    team = team_of(start(rules_of(setup.module), setup.seats, setup.options), 0)
    affordable = round(1000 * seconds * jobs / WANTED_GAMES / card.decisions)
    match = Match(
        setup.module,
        tuple(CHALLENGER if seat in team else rival for seat in range(setup.seats)),
        setup.options,
        min(max(affordable, SHORTEST_THOUGHT_MS), LONGEST_THOUGHT_MS),
        models={CHALLENGER: str(challenger)} | ({rival: str(holder)} if holder else {}),
    )
    seeds = match.seeds(SEEDS_A_RUN * (1 + card.runs), MOST_GAMES)
    parts = Parallel(jobs)(delayed(_play)(match, seeds[n::jobs], seconds) for n in range(jobs))
    rounds = [each for part in parts for each in part]
    return standings(match, rounds) if sum(each.games for each in rounds) >= FEWEST_GAMES else None


def has_won(result: Standings) -> bool:
    """Say whether the challenger is ahead by more than luck explains."""
    return result.players[0].interval[0] > result.par


def _play(match: Match, seeds: range, seconds: float) -> list[Round]:
    prepare(match.module, match.players)
    budget, rounds = Budget(1000 * seconds, perf_counter), []
    with suppress(TimeoutError):
        for seed in seeds:
            rounds.append(play_round(match, seed, budget))
    return rounds
