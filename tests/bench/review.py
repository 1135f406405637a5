"""Times hints and reviews on a real server, and shows what the reviews charge each level.

    python -m tests.bench.review --games 3 --goal colours-4

Seat 0 picks its steps at random, and asks for a hint at its first ten decisions.
"""

import tempfile
from collections import defaultdict
from random import Random
from statistics import fmean, median
from time import perf_counter

import click
import psutil

from tapete.ai.arena.entrants import prepare
from tests.support.client import ok
from tests.support.games import on_turn
from tests.support.server import Server

SEATS = ["human", "ai:easy", "ai:normal", "ai:normal"]
HINTS = 10


def timed(server, request):
    """Return the answer, its seconds, and the CPU seconds of the server and its workers."""

    def cpu():
        process = psutil.Process(server.process.pid)
        return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children()))

    began, used = perf_counter(), cpu()
    answer = ok(request())
    return answer, perf_counter() - began, cpu() - used


def play(server, goal, rng, hints):
    options = {"goal": goal, "round_limit": 600}
    table = server.create("beltrain", SEATS, options=options, autoroll=True)
    while person := on_turn(table)[0]:
        if len(hints) < HINTS:
            hints.append(timed(server, lambda: table.seats[0].post("/hint"))[1:])
        person.step(rng.choice(person.view()["legal"]))
    return table


@click.command(help=__doc__)
@click.option("--games", default=3)
@click.option("--goal", default="colours-4")
def main(games, goal):
    prepare("beltrain", ["hard"])
    hints, costs = [], defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for game in range(games):
            table = play(server, goal, Random(game), hints)
            review, seconds, cpu = timed(server, lambda table=table: table.host.get("/review"))
            decisions = sum(each["decisions"] for each in review["seats"])
            click.echo(
                f"{review['points'][-1]['move']} moves, {decisions} decisions judged: "
                f"{seconds:.1f} s, {cpu:.1f} s of CPU"
            )
            for seat, account in zip(SEATS, review["seats"], strict=True):
                costs[seat].append(account["cost"])
    seconds, cpu = (median(column) for column in zip(*hints, strict=True))
    click.echo(f"median hint: {seconds:.2f} s, {cpu:.2f} s of CPU; the first: {hints[0][0]:.2f} s")
    click.echo(", ".join(f"{seat} lost {fmean(each):.0%}" for seat, each in costs.items()))


if __name__ == "__main__":
    main()
