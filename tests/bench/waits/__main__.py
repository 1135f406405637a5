"""Tries every route and command at its limit, and reports how long another table waits meanwhile.

    python -m tests.bench.waits [--scale 0.1] [--only shuffle]

A player at another table moves a card again and again. A wait is the processor time that the server
process uses between one of those acknowledgements and the next, so other programs on the machine
change it little. The wall clock's figure is beside it, and needs a quiet machine. Linux only.
"""

import re
import time
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from typing import get_args

import click

from tapete.server.rooms.commands import Command
from tapete.server.tables.live import Live
from tests.bench.waits.cases import CASES
from tests.bench.waits.probe import Probe
from tests.bench.waits.world import World
from tests.support.client import ok
from tests.support.push import PushService
from tests.support.server import Server

TARGET_MS = 100


def uncovered(server):
    paths = ok(server.get("/api/openapi.json"))["paths"]
    wanted = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    for kind, union in (("command", Command), ("live", Live)):
        wanted |= {f"{kind} {each.__struct_config__.tag}" for each in get_args(union)}
    return sorted(wanted - {name.partition(",")[0] for name in CASES})


@click.command()
@click.option("--scale", default=1.0, help="The share of each limit to use, for a quick trial.")
@click.option("--only", default="", help="A pattern that picks cases by name.")
def main(scale, only):
    waits = {}
    with ExitStack() as stack:
        folder, push = map(stack.enter_context, (TemporaryDirectory(), PushService()))
        server = stack.enter_context(Server(folder, push_services=push.origin))
        if missing := uncovered(server):
            raise click.ClickException(f"tests/bench/waits/cases lacks: {'; '.join(missing)}")
        world, probe = World(server, push, scale, stack), stack.enter_context(Probe(server))
        click.echo("wait in CPU ms | by the clock | took s | case")
        for name, prepare in CASES.items():
            if re.search(only, name):
                with ExitStack() as world.for_this_case:
                    attempt, began = prepare(world), time.monotonic()
                    waits[name], by_clock = probe.during(attempt)
                took = time.monotonic() - began
                click.echo(f"{waits[name]:14.0f} | {by_clock:12.0f} | {took:6.1f} | {name}")
        assert "Traceback" not in server.log, server.log
    worst, over = max(waits, key=waits.get), sum(ms > TARGET_MS for ms in waits.values())
    click.echo(f"{over} of {len(waits)} cases are over {TARGET_MS} ms.")
    click.echo(f"The worst wait is {waits[worst]:.0f} ms: {worst}")
    raise SystemExit(1 if over else 0)


if __name__ == "__main__":
    main()
