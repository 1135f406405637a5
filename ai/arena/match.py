"""A match: each seed is played once in every rotation of the seats, so that luck cancels out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from random import Random
from time import process_time

from joblib import Parallel, delayed
from msgspec import Struct

from tapete.ai.arena.entrants import LONGEST_THOUGHT_MS, entrant, prepare
from tapete.ai.arena.outsiders import Drawn
from tapete.ai.packages import arena_module, rules_of
from tapete.ai.playout import MOST_STEPS, SeededChance, play_out
from tapete.ai.search.race import Budget, budgets_in_cpu_time
from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import Decide, start

THINK_MS = 5.0


class Match(Struct, frozen=True):
    module: str
    players: tuple[str, ...]
    options: Json = {}
    think_ms: float = THINK_MS
    most_steps: int = MOST_STEPS
    models: dict[str, str] = {}
    """The file of a trained model, by the name of the player that searches with it."""

    def rotations(self) -> list[tuple[str, ...]]:
        players = self.players
        return list(dict.fromkeys(players[-n:] + players[:-n] for n in range(len(players))))

    def seeds(self, first: int, games: int) -> range:
        """Return enough seeds for at least so many games."""
        return range(first, first + ceil(games / len(self.rotations())))

    def check(self) -> None:
        """Refuse now what would otherwise fail in every worker."""
        rules, seats = rules_of(self.module), load_module(self.module).manifest.seats
        if len(self.players) not in seats.counts:
            allowed = seats.in_words
            text = f"{self.module} is for {allowed} players, not {len(self.players)}"
            raise Refusal("bad-input", text)
        if not 0 <= self.think_ms <= LONGEST_THOUGHT_MS:
            raise Refusal("bad-input", f"the thinking time must be 0 to {LONGEST_THOUGHT_MS} ms")
        start(rules, len(self.players), self.options)
        for label in self.players:
            entrant(self.module, label, self.think_ms, self.models)


class Fixture(Struct, frozen=True):
    """A row of a game's `PROOF`. The claim is about the match's first player."""

    match: Match
    target: float | None = None
    """The share of wins for its seats together. `None` asks for an interval wholly above par."""
    games: int = 2000


class Round(Struct, frozen=True, omit_defaults=True):
    """One seed's games."""

    seed: int
    games: int
    unfinished: int
    wins: dict[str, float]
    """By player. A shared win is split."""
    times: dict[str, dict[int, int]]
    """By player: how many decisions took so many microseconds of CPU, to two digits."""
    seconds: float
    """CPU time in all."""
    points: dict[str, float] = {}
    """By player: the sum of the game's `POINTS`, if it has any."""


def play_round(match: Match, seed: int, limit: Budget | None = None) -> Round:
    """Raise `TimeoutError` if the `limit` is spent first."""
    prepare(match.module, match.players)
    began, rules, rotations = process_time(), rules_of(match.module), match.rotations()
    wins = dict.fromkeys(match.players, 0.0)
    times = {label: Counter[int]() for label in match.players}
    points_of = getattr(arena_module(match.module), "POINTS", lambda state: ())
    unfinished, points = 0, defaultdict[str, float](float)
    for labels in rotations:
        players = []
        for seat, label in enumerate(labels):
            make, think_ms = entrant(match.module, label, match.think_ms, match.models)
            player = make(rules, Random(f"player {seed} {seat}"), think_ms)
            players.append(_timed(player, times[label], limit))
        opening = start(rules, len(labels), match.options)
        try:
            with budgets_in_cpu_time():
                ending = play_out(rules, opening, players, SeededChance(seed), match.most_steps)
        except Drawn:
            winners: Sequence[int] = range(len(labels))
        else:
            winners = rules.winners(ending.state)
            for label, own in zip(labels, points_of(ending.state), strict=False):
                points[label] += own
        unfinished += not winners
        for seat in winners:
            wins[labels[seat]] += 1 / len(winners)
    spent = {label: dict(counts) for label, counts in times.items()}
    return Round(
        seed, len(rotations), unfinished, wins, spent, process_time() - began, dict(points)
    )


def _timed(decide: Decide, times: Counter[int], limit: Budget | None) -> Decide:
    def timed(view: Json, seat: int, legal: Sequence[str]) -> str:
        if limit and limit.spent():
            raise TimeoutError
        began = process_time()
        step = decide(view, seat, legal)
        times[int(float(f"{(process_time() - began) * 1e6:.2g}"))] += 1
        return step

    return timed


def play_rounds(match: Match, seeds: Sequence[int], jobs: int = -1) -> Iterator[Round]:
    """Yield in the seeds' order, so that a run that is cut short does not favour short games."""
    parallel = Parallel(jobs, return_as="generator")
    yield from parallel(delayed(play_round)(match, seed) for seed in seeds)
