"""`tapete train`."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click
from joblib import parallel_config
from tqdm import tqdm

from tapete.ai.learning.curve import plot, table
from tapete.ai.learning.self_play import SelfPlay
from tapete.ai.learning.training import Plan, resume, train
from tapete.ai.packages import own_package, rules_of
from tapete.engine.messages import Refusal

CONNECT_SECONDS = 10


@click.command()
@click.argument("module")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="training",
    show_default=True,
    help="The folder for model.npz and curve.png.",
)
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
def command(
    module: str,
    out: Path,
    seed: int,
    generations: int,
    games: int,
    test_games: int,
    start: str | None,
    jobs: int | None,
    dask: str | None,
) -> None:
    """Train a game's model by self-play.

    The model is saved after every generation. Run the same command again to resume.
    """
    self_play, path = _self_play(module), out / "model.npz"
    plan = Plan(module, seed, generations, games, test_games, start)
    network, progress = resume(self_play, plan, path)
    out.mkdir(parents=True, exist_ok=True)
    with _workers(jobs, dask), tqdm(total=generations, initial=progress.generation) as bar:
        bar.unit = "generation"
        for _ in train(self_play, network, progress, path):
            if metrics := progress.curve.get(progress.generation):
                bar.set_postfix_str(f"test loss {metrics.log_loss:.3f}", refresh=False)
            bar.update()
    plot(progress.curve, out / "curve.png")
    click.echo(f"{table(progress.curve)}\nThe model is {path}, and its curve {out / 'curve.png'}.")


def _self_play(module: str) -> SelfPlay:
    rules_of(module)
    package = own_package(module)
    if not (make := getattr(package, "SELF_PLAY", getattr(package, "COURSE", None))):
        raise Refusal("bad-input", f"{module} has no model to train")
    self_play: SelfPlay = make()
    return self_play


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
