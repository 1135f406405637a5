"""`tapete arena`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click
from msgspec.structs import replace

from tapete.ai.arena.entrants import roster
from tapete.ai.arena.match import Match, play_rounds
from tapete.ai.arena.proof import Claim, judge, proof_of
from tapete.ai.arena.results_file import ResultsFile
from tapete.ai.arena.standings import Standings, standings
from tapete.ai.packages import rules_of
from tapete.ai.players import strongest
from tapete.engine.messages import Refusal
from tapete.server.cli.common import batch_runs
from tapete.server.cli.common.batch_runs import between, describe_options, echo_json, echo_table
from tapete.server.cli.common.trained_models import installed, setup_of
from tapete.server.storage.database import open_database
from tapete.server.storage.models import ModelStore

GAMES = 2000
SHAPED_BY_THE_PROOF = ("players", "preset", "settings", "deck", "think_ms")


class Runner:
    def __init__(
        self,
        record: Path | None,
        seed: int,
        jobs: int | None,
        plays: bool,
        models: ModelStore | None,
    ) -> None:
        self.models = models
        self.record, self.seed, self.jobs, self.plays = ResultsFile(record), seed, jobs or -1, plays
        self.interrupted = False

    def run(self, match: Match, games: int) -> Standings | None:
        """Play the seeds that the record lacks. Return `None` if no game is finished."""
        match = self._with_model(match)
        seeds = match.seeds(self.seed, games)
        rounds = self.record.rounds(match, seeds)
        missing = [seed for seed in seeds if seed not in rounds]
        if missing and self.plays and not self.interrupted:
            played = play_rounds(match, missing, self.jobs)
            try:
                for each in batch_runs.with_progress(played, len(missing), len(match.rotations())):
                    rounds[each.seed] = each
                    self.record.add(match, each)
            except KeyboardInterrupt:
                self.interrupted = True
        return standings(match, list(rounds.values())) if rounds else None

    def _with_model(self, match: Match) -> Match:
        if not self.models:
            return match
        player = strongest(match.module)
        if file := installed(
            self.models, setup_of(match.module, len(match.players), match.options)
        ):
            return replace(match, models={player: str(file)})
        click.echo(
            f"With no model for these seats and options, {player} plays untrained.", err=True
        )
        return match


@click.command("arena")
@click.argument("module")
@click.argument("players", nargs=-1)
@click.option("--games", type=click.IntRange(1, batch_runs.MOST_GAMES), help=f"[default: {GAMES}]")
@click.option("--proof", is_flag=True, help="Play the matches by which the game's AI is judged.")
@click.option(
    "--record",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Add results to this file as they come, and resume from what it holds.",
)
@click.option("--report", is_flag=True, help="Play nothing: report what --record holds so far.")
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Use the models that `tapete train` installed in this server folder.",
)
@click.option(
    "--database",
    default="",
    envvar="TAPETE_DATABASE",
    help="With --data: the server's PostgreSQL address, if it has one.",
)
@batch_runs.measuring_flags
@click.pass_context
def command(
    context: click.Context,
    module: str,
    players: tuple[str, ...],
    games: int | None,
    proof: bool,
    record: Path | None,
    report: bool,
    data: Path | None,
    database: str,
    preset: str | None,
    settings: tuple[str, ...],
    deck: Path | None,
    think_ms: float,
    max_steps: int,
    seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play AI players against each other, and print their win rates.

    Name one player for each seat, as in "tapete arena beltrain hard normal normal". A suffix, as
    in hard@50, gives a player its own milliseconds to think. Ctrl-C reports the games so far.
    """
    rules_of(module)
    if report and not record:
        raise Refusal("bad-input", "--report needs --record FILE")
    models = ModelStore(data, open_database(data, database)) if data else None
    runner = Runner(record, seed, jobs, not report, models)
    if proof:
        sources = {context.get_parameter_source(name) for name in SHAPED_BY_THE_PROOF}
        if click.core.ParameterSource.COMMANDLINE in sources:
            raise Refusal("bad-input", "--proof has its own players, options and thinking times")
        claims = _prove(runner, module, games, max_steps)
        echo_json(claims) if as_json else _echo_proof(claims)
    elif players:
        options = batch_runs.game_options(module, preset, settings, deck)
        match = Match(module, players, options, think_ms, max_steps)
        match.check()
        if not (result := runner.run(match, games or GAMES)):
            raise Refusal("bad-input", "no game of this match has finished")
        echo_json(result) if as_json else _echo_standings(result)
    else:
        raise Refusal("bad-input", f"name a player for each seat: {', '.join(roster(module))}")
    if runner.interrupted:
        context.exit(batch_runs.INTERRUPTED)


def _prove(runner: Runner, module: str, games: int | None, max_steps: int) -> list[Claim]:
    if not (fixtures := proof_of(module)):
        raise Refusal("bad-input", f"{module} defines no proof; name a player for each seat")
    for fixture in fixtures:
        fixture.match.check()
    claims = []
    for fixture in fixtures:
        match = replace(fixture.match, most_steps=max_steps)
        if result := runner.run(match, min(games or fixture.games, fixture.games)):
            claims.append(judge(fixture.target, result))
    return claims


def _echo_standings(result: Standings) -> None:
    match = result.match
    click.echo(
        f"{match.module}, {describe_options(match.options)}, {match.think_ms:g} ms to think: "
        f"{result.games} games, {result.unfinished} cut off, {result.cpu_seconds:.0f} s of CPU. "
        f"Par is {result.par:.1%}.\n"
    )
    echo_table(
        ["player", "seats", "wins a seat", "95% interval", "Elo", "ms a move", "95% within"],
        (
            [
                *(each.player, each.seats, f"{each.rate:.1%}", between(each.interval)),
                "n/a" if each.rating is None else f"{each.rating:+d}",
                *(f"{each.mean_ms:.2f}", f"{each.p95_ms:.2f}"),
            ]
            for each in result.players
        ),
    )
    if margin := result.margin:
        lead = f"{margin.points:+.2f} points ({_in_points(margin.interval)})"
        click.echo(f"\n{match.players[0]} leads the other seats by {lead}.")


def _echo_proof(claims: Sequence[Claim]) -> None:
    figures = ["games", "wins", "95% interval", "par", "target", "met"]
    echo_table(
        ["match", *figures, "ms to think", "ms a move", "95% within"], map(_proof_row, claims)
    )


def _proof_row(claim: Claim) -> list[object]:
    result = claim.standings
    match, first = result.match, result.players[0]
    hero, *rivals = (
        f"{n} × {name}" if n > 1 else name for name, n in Counter(match.players).items()
    )
    if claim.in_points:
        figures = f"{claim.figure:+.2f} points", _in_points(claim.interval), "0"
    else:
        figures = f"{claim.figure:.1%}", between(claim.interval), f"{claim.par:.0%}"
    return [
        f"{hero} against {', '.join(rivals)}; {describe_options(match.options)}",
        *(result.games, *figures),
        "above par" if claim.target is None else f"{claim.target:.0%}",
        "yes" if claim.met else "no",
        first.player.partition("@")[2] or f"{match.think_ms:g}",
        " / ".join(f"{each.mean_ms:.2f}" for each in result.players),
        f"{first.p95_ms:.1f} ms",
    ]


def _in_points(interval: tuple[float, float]) -> str:
    return "{:+.2f} to {:+.2f}".format(*interval)
