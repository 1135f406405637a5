"""Times opening a table, a command and an undo, in a short game and in a long one.

    python -m tests.bench.long_game --turns 1000 --turns 10000

Two people play BelTrain on a real server, a stored command for each roll and choice, with a deck
that has no stations or tunnels, so that nobody wins. The tables are then measured in turn, so that
any load on the machine falls on all alike. Each time is that of one HTTP request.
"""

import json
import random
import tempfile
from collections import defaultdict
from statistics import median
from time import perf_counter

import click

from tapete.engine.games.beltrain.cards import DECK
from tests.support.client import ok
from tests.support.server import Server, wait_until
from tests.support.sockets import apply_update
from tests.support.wire import EVENT, Wire

ENDLESS = {card: n for card, n in DECK.items() if not card.startswith(("station", "tunnel"))}


def game_of(server, turns, rng):
    table = server.create(options={"deck": ENDLESS})
    with Wire(server) as first, Wire(server) as second:
        wires = first.enter(table.seats[0]), second.enter(table.seats[1])
        views = [wire.expect(EVENT)[1] for wire in wires]
        while 2 * (views[0]["game"]["round"] - 1) < turns:
            seat = views[0]["waiting"][0]
            step = {"type": "step", "step": rng.choice(views[seat]["legal"])}
            wires[seat].send(EVENT + json.dumps(["command", {"id": str(views[0]["seq"]), **step}]))
            views = list(map(next_view, wires, views))
    return table


def next_view(wire, view):
    while (event := wire.expect(EVENT))[0] != "update":
        pass
    wire.heard.clear()
    return apply_update(view, event[1])


def timed(request):
    began = perf_counter()
    response = request()
    return (perf_counter() - began) * 1000, ok(response)


def sample(table, rng):
    """Return the milliseconds that each operation takes, and leave the game one step further."""
    wait_until(lambda: ok(table.server.get("/healthz"))["open_tables"] == 0)
    opening, view = timed(table.host.get)
    person = table.seats[view["waiting"][0]].also(*table.seats)
    with Wire(table.server) as wire:
        wire.enter(person)  # This keeps the table in memory.
        step = rng.choice(person.view()["legal"])
        command, _ = timed(lambda: person.attempt("step", step=step))
        undo, _ = timed(lambda: person.attempt("undo"))
        person.step(step)
    return {"opening": opening, "command": command, "undo": undo}


@click.command(help=__doc__)
@click.option("--turns", multiple=True, default=[1000, 10_000], help="The length of a game.")
@click.option("--samples", default=100)
def main(turns, samples):
    rng, times = random.Random(0), defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, Server(folder, idle_seconds=0.001) as server:
        tables = {length: game_of(server, length, rng) for length in turns}
        entries = {length: table.host.view()["seq"] for length, table in tables.items()}
        for _ in range(samples):
            for length, table in tables.items():
                times[length].append(sample(table, rng))
    for length, taken in times.items():
        medians = [f"{name} {median(each[name] for each in taken):.1f} ms" for name in taken[0]]
        click.echo(f"{length:,} turns, {entries[length]:,} commands: {', '.join(medians)}")


if __name__ == "__main__":
    main()
