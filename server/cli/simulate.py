"""`tapete simulate`."""

from pathlib import Path

import click

from tapete.ai.arena.match import Match
from tapete.ai.arena.simulation import Outcome, Report, Share, report, simulate_games
from tapete.ai.packages import rules_of
from tapete.ai.players import difficulties
from tapete.engine.messages import Refusal
from tapete.engine.modules.discovery import load_module
from tapete.engine.table.components import MAX_SEATS
from tapete.server.cli.common import batch_runs
from tapete.server.cli.common.batch_runs import between, describe_options, echo_json, echo_table

PICTURES = (".png", ".svg", ".pdf")


@click.command("simulate")
@click.argument("module")
@click.option("--seats", type=click.IntRange(1, MAX_SEATS), help="[default: the usual number]")
@click.option("--player", help="Who plays every seat, as in the arena.  [default: normal]")
@click.option(
    "--games", type=click.IntRange(1, batch_runs.MOST_GAMES), default=200, show_default=True
)
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also draw the results in a PNG, SVG or PDF file.",
)
@batch_runs.measuring_flags
@click.pass_context
def command(
    context: click.Context,
    module: str,
    seats: int | None,
    player: str | None,
    games: int,
    plot: Path | None,
    preset: str | None,
    settings: tuple[str, ...],
    deck: Path | None,
    think_ms: float,
    max_steps: int,
    seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Report a game's length, each seat's advantage, eliminations and stalls.

    AI players play it, with the given options and deck. Ctrl-C reports the games so far.
    """
    rules_of(module)
    if plot and plot.suffix.lower() not in PICTURES:
        raise Refusal("bad-input", f"--plot must end in one of {', '.join(PICTURES)}")
    if plot and not plot.parent.is_dir():
        raise Refusal("bad-input", f"there is no folder {plot.parent} for the plot")
    player = player or (
        "normal" if "normal" in difficulties(module) else list(difficulties(module))[-1]
    )
    players = (player,) * (seats or load_module(module).manifest.seats.usual)
    options = batch_runs.game_options(module, preset, settings, deck)
    match = Match(module, players, options, think_ms, max_steps)
    match.check()

    outcomes: list[Outcome] = []
    played = simulate_games(match, range(seed, seed + games), jobs or -1)
    try:
        outcomes.extend(batch_runs.with_progress(played, games))
    except KeyboardInterrupt:
        if not outcomes:
            raise
    result = report(match, outcomes)
    title = (
        f"{module}, {describe_options(options)}: {result.games} games, {len(players)} × {player}"
    )
    echo_json(result) if as_json else _echo_report(title, result)
    if plot:
        from tapete.ai.arena import plots  # Matplotlib takes a second to import.

        plot.write_bytes(plots.plot(title, result, outcomes, plot.suffix.lower()[1:]))
    if len(outcomes) < games:
        context.exit(batch_runs.INTERRUPTED)


def _share(share: Share) -> str:
    return f"{share.rate:.1%} ({between(share.interval)})"


def _echo_report(title: str, result: Report) -> None:
    click.echo(f"{title}. Brackets hold 95% intervals.\n")
    echo_table(
        ["length", "1 in 10 within", "median", "9 in 10 within", "longest"],
        (
            [unit, *(f"{value:.0f}" for value in (each.p10, each.median, each.p90, each.most))]
            for unit, each in result.lengths.items()
        ),
    )
    click.echo()
    columns = zip(result.wins_by_seat, result.out_by_seat, result.wins_by_order, strict=True)
    echo_table(
        ["n", "seat n wins", "seat n is out", "the nth to move wins"],
        ([number, *map(_share, shares)] for number, shares in enumerate(columns, 1)),
    )
    click.echo()
    words = rules_of(result.match.module).texts.get("en", {})
    endings = {"somebody is out": result.with_elimination, **result.stalled}
    endings["unfinished"] = result.unfinished
    echo_table(["games in which", "share"], ([name, _share(s)] for name, s in endings.items()))
    for cause in sorted(result.stalled.keys() & words.keys()):
        click.echo(f"\n{cause}: {words[cause]}")
