"""`make cluster`: nginx, workers, PostgreSQL and Redis on loopback. Ctrl-C ends and erases it."""

import signal
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.cluster.programs import missing
from tests.cluster.services import Nginx, PostgreSQL, Redis, worker_settings
from tests.support.server import Server


@click.command()
@click.option("--workers", "count", default=3, show_default=True)
@click.option("--port", default=8443, show_default=True)
@click.option("--prefix", default="", help="A path such as /club.")
def main(count, port, prefix):
    if missing():
        raise click.ClickException(f"these programs are missing: {', '.join(missing())}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="tapete-")))
        database = stack.enter_context(PostgreSQL()).new_database()
        redis = stack.enter_context(Redis()).url
        settings = worker_settings(database, redis) | {"rate_factor": 1, "uploads": "anyone"}
        workers = [stack.enter_context(Server(folder / str(n), **settings)) for n in range(count)]
        nginx = stack.enter_context(Nginx(workers, prefix, port))
        click.echo(f"PostgreSQL: {database}\nRedis: {redis}")
        for each in workers:
            click.echo(f"Worker: {each.url}, process {each.process.pid}, log {each.log_file}")
        click.echo(f"Tapete is at {nginx.url}/ (its certificate signs itself). Ctrl-C ends it.")
        signal.pause()


if __name__ == "__main__":
    main()
