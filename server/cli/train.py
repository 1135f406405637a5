"""`tapete train`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from math import isnan
from pathlib import Path

import click
from joblib import parallel_config
from tqdm import tqdm

from tapete.ai.arena.gating import gating_match, has_won
from tapete.ai.arena.standings import Standings
from tapete.ai.learning.calibration import Metrics
from tapete.ai.learning.curve import plot, table
from tapete.ai.learning.model import Model, Setup, read_model
from tapete.ai.learning.self_play import SelfPlay
from tapete.ai.learning.survey import new_model
from tapete.ai.learning.timed_training import train_for, train_until
from tapete.ai.learning.training import Plan, resume, train
from tapete.ai.packages import own_package, rules_of
from tapete.ai.shipped import shipped_file
from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.discovery import load_module
from tapete.server.cli.common.batch_runs import between, game_options
from tapete.server.cli.common.trained_models import fitting, installed, name_of, setup_of
from tapete.server.settings import storage_options
from tapete.server.storage.database import open_database
from tapete.server.storage.models import ModelStore

CONNECT_SECONDS = 10
MINUTES, MOST_MINUTES = 5, 7 * 24 * 60
SURVEY_SHARE, LEARNING_SHARE, MATCH_SHARE = 0.02, 0.77, 0.17
LONGEST_SURVEY_SECONDS = 10
TIMED_FLAGS = ("minutes", "data", "database", "seats", "preset", "settings", "ship")
COUNTED_FLAGS = ("generations", "games", "test_games", "start")
MISPLACED_COUNTS = (
    "--generations, --games, --test-games and --start are for a game's SELF_PLAY, "
    "without --minutes. With a SIMULATOR, --ship takes --generations alone"
)

Workers = Callable[[], AbstractContextManager[None]]


@click.command()
@click.argument("module")
@click.option(
    "--minutes",
    type=click.FloatRange(0, MOST_MINUTES, min_open=True),
    help=f"For learning and for the match after it.  [default: {MINUTES}]",
)
@storage_options
@click.option("--seats", type=int, help="[default: the game's usual number]")
@click.option("--preset", help="Start from the options of one of the game's presets.")
@click.option("--option", "-o", "settings", multiple=True, metavar="NAME=VALUE")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for model.npz and curve.png.  [default: training, under --data if timed]",
)
@click.option("--ship", is_flag=True, help="Put the model in the game's AI package, untested.")
@click.option("--seed", type=click.IntRange(0, 2**32), default=1, show_default=True)
@click.option("--generations", type=click.IntRange(1, 100_000), default=450, show_default=True)
@click.option(
    "--games",
    type=click.IntRange(1, 2000),
    default=128,
    show_default=True,
    help="In each generation. Each takes about 4 MB of memory.",
)
@click.option(
    "--test-games",
    type=click.IntRange(1, 100_000),
    default=300,
    show_default=True,
    help="For each point of the learning curve.",
)
@click.option(
    "--start",
    type=click.Path(exists=True, dir_okay=False),
    help="A model to improve. Give it a seed that it has not learned from.",
)
@click.option("--jobs", type=click.IntRange(1, 1024), help="Processes.  [default: one a core]")
@click.option("--dask", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
@click.pass_context
def command(
    context: click.Context,
    module: str,
    minutes: float | None,
    data: Path,
    database: str,
    seats: int | None,
    preset: str | None,
    settings: tuple[str, ...],
    out: Path | None,
    ship: bool,
    seed: int,
    generations: int,
    games: int,
    test_games: int,
    start: str | None,
    jobs: int | None,
    dask: str | None,
) -> None:
    """Learn a game by self-play, and install the model if it beats the game's best player.

    The model is saved as it learns. Run the same command again to resume, or to improve it.

    A game with its own SELF_PLAY can instead be trained by --generations, --games,
    --test-games and --start, which installs nothing. That is its default. In a game with a
    SIMULATOR, --ship trains for --generations unless --minutes is given.
    """
    rules_of(module)
    package, workers = own_package(module), partial(_workers, jobs, dask)
    simulator = getattr(package, "SELF_PLAY", getattr(package, "COURSE", None))
    if simulator and not _given(context, TIMED_FLAGS):
        plan = Plan(module, seed, generations, games, test_games, start)
        return _train_by_generations(simulator(), plan, out or Path("training"), workers)
    is_counted = ship and minutes is None and hasattr(package, "SIMULATOR")
    if _given(context, COUNTED_FLAGS[is_counted:]):
        raise Refusal("bad-input", MISPLACED_COUNTS)
    if isnan(seconds := 60 * (minutes or MINUTES)):
        raise Refusal("bad-input", "--minutes needs a number")
    allowed = load_module(module).manifest.seats
    if (seats := allowed.usual if seats is None else seats) not in allowed.counts:
        raise Refusal("bad-input", f"{module} is for {allowed.in_words} players, not {seats}")
    setup = setup_of(module, seats, game_options(module, preset, settings, None))
    path = (out or data / "training" / (name_of(setup) + "-shipped" * ship)) / "model.npz"
    survey_seconds = min(SURVEY_SHARE * seconds, LONGEST_SURVEY_SECONDS)
    if ship:
        if not (home := shipped_file(module, seats)):
            raise Refusal("bad-input", f"--ship needs an AI package, and {module} has none")
        model = _resumed(setup, _variants(setup), seed, survey_seconds, path)
        run = partial(train_until, model, generations)
        _learn(
            model, run if is_counted else partial(train_for, model, seconds), seed, path, workers
        )
        return _ship(model, path, home)
    store = ModelStore(data, open_database(data, database))
    model = _resumed(setup, [], seed, survey_seconds, path)
    _learn(model, partial(train_for, model, LEARNING_SHARE * seconds), seed, path, workers)
    holder = installed(store, setup)
    result = gating_match(model.card, path, holder, MATCH_SHARE * seconds, jobs or -1)
    _end_run(model, path)
    click.echo(_describe(result))
    if result and has_won(result):
        store.install(name_of(setup), path.read_bytes())
        return click.echo(
            f"The model is stronger, and is installed as {store.file(name_of(setup))}."
        )
    return click.echo("The model is not installed, since it is not clearly stronger.")


def _ship(model: Model, checkpoint: Path, home: Path) -> None:
    home.parent.mkdir(exist_ok=True)
    _end_run(model, home)
    checkpoint.unlink()  # So that the same command makes the model again, from nothing.
    module = model.card.setup.module
    click.echo(f"It is shipped as {home}. Judge it by: tapete arena {module} --proof")


def _end_run(model: Model, path: Path) -> None:
    model.card.runs, model.card.seconds = model.card.runs + 1, 0
    model.save(path)


def _given(context: click.Context, names: Sequence[str]) -> bool:
    return click.core.ParameterSource.COMMANDLINE in map(context.get_parameter_source, names)


def _variants(setup: Setup) -> list[Json]:
    """A shipped model serves every preset, so it meets each. It needs no other match lengths."""
    presets = load_module(setup.module).manifest.presets
    length = {name: value for name, value in setup.options.items() if name == "target"}
    tables = [setup_of(setup.module, setup.seats, each.options | length) for each in presets]
    return [each.options for each in tables if each != setup]


def _resumed(
    setup: Setup, variants: list[Json], seed: int, survey_seconds: float, path: Path
) -> Model:
    """Return the model at `path`, or else a new one."""
    if path.exists() and fitting(path):
        model = read_model(path)
        if model.card.setup != setup:
            raise Refusal("bad-input", f"{path} is for another game, other seats or other options")
        click.echo(f"Resuming after generation {model.card.generation}.")
    else:
        if path.exists():
            path.replace(path.with_name("set-aside.npz"))
        model = new_model(setup, seed, survey_seconds)
    path.parent.mkdir(parents=True, exist_ok=True)
    model.card.variants = variants
    return model


def _learn(
    model: Model,
    run: Callable[[int, Path], Iterator[float]],
    seed: int,
    path: Path,
    workers: Workers,
) -> None:
    layout = "learning: {percentage:3.0f}%|{bar}| {elapsed}<{remaining}{postfix}"
    with workers(), tqdm(total=1, bar_format=layout, mininterval=1) as bar:
        for done in run(seed, path):
            bar.set_postfix_str(f"{model.card.games:,} games", refresh=False)
            bar.update(done - bar.n)
    _show_curve(model.card.curve, path)


def _describe(result: Standings | None) -> str:
    if not result:
        return "There was too little time to finish a match; give it more --minutes."
    own, rival = result.players[0], result.players[-1]
    return (
        f"In {result.games} games on unseen seeds against {rival.player}, at "
        f"{result.match.think_ms:g} ms a decision, it won {own.rate:.1%} a seat "
        f"({between(own.interval)}). Par is {result.par:.1%}."
    )


def _train_by_generations(self_play: SelfPlay, plan: Plan, out: Path, workers: Workers) -> None:
    path = out / "model.npz"
    network, progress = resume(self_play, plan, path)
    out.mkdir(parents=True, exist_ok=True)
    with workers(), tqdm(total=plan.generations, initial=progress.generation) as bar:
        bar.unit = "generation"
        for _ in train(self_play, network, progress, path):
            if metrics := progress.curve.get(progress.generation):
                bar.set_postfix_str(f"test loss {metrics.log_loss:.3f}", refresh=False)
            bar.update()
    _show_curve(progress.curve, path)


def _show_curve(curve: Mapping[int, Metrics], path: Path) -> None:
    plot(curve, picture := path.with_name("curve.png"))
    click.echo(f"{table(curve)}\nThe model is {path}, and its curve {picture}.")


@contextmanager
def _workers(jobs: int | None, address: str | None) -> Iterator[None]:
    with ExitStack() as stack:
        if address:
            try:
                from distributed import Client

                stack.enter_context(Client(address, timeout=CONNECT_SECONDS))
            except ImportError:
                raise Refusal("bad-input", "--dask needs: pip install 'tapete[dask]'") from None
            except ValueError as error:
                raise Refusal("bad-input", f"bad Dask address: {error!s:.200}") from None
        stack.enter_context(parallel_config("dask" if address else "loky", n_jobs=jobs or -1))
        yield
