"""The player at the other table. It has a process of its own, so that no case slows it."""

import multiprocessing
import time
from itertools import count

from tests.support.server import wait_until
from tests.support.wire import Wire

PAUSE_SECONDS = 0.002


def processor_clock(pid):
    """Return what Linux's `clock_getcpuclockid` does: the clock of all a process's threads."""
    return (~pid << 3) | 2


class Probe:
    def __init__(self, server):
        context = multiprocessing.get_context("fork")
        self._worst, self._moves = context.Array("d", 2), context.Value("q", 0)
        self._wanted = context.Event()
        self._process = context.Process(target=self._play, args=[server], daemon=True)

    def __enter__(self):
        self._process.start()
        return self

    def __exit__(self, *_):
        self._process.kill()

    def during(self, attempt):
        """Return the longest wait, in ms of the server's processor time and of the wall clock."""
        self._wanted.set()
        self._let_play(3)
        self._worst[:] = 0, 0
        attempt()
        self._let_play(10)  # What the request has left behind counts too.
        self._wanted.clear()
        return [seconds * 1000 for seconds in self._worst]

    def _let_play(self, moves):
        goal = self._moves.value + moves
        wait_until(lambda: self._moves.value >= goal)

    def _play(self, server):
        player = server.create("cards", ["human"]).seats[0]
        player.send("move", piece=player.view()["pieces"][0]["id"], zone="table")
        card = next(each["id"] for each in player.view()["pieces"] if each["zone"] == "table")
        clocks = processor_clock(server.process.pid), time.CLOCK_MONOTONIC
        with Wire(server) as wire:
            wire.enter(player)
            for number in count():
                before = list(map(time.clock_gettime, clocks))
                self._wanted.wait(1)  # Between cases, only enough to keep the connection.
                time.sleep(PAUSE_SECONDS)
                move = {"type": "move", "piece": card, "zone": "table", "x": number % 200, "y": 50}
                assert "seq" in wire.call("command", {"id": str(number), **move})
                waits = [time.clock_gettime(c) - t for c, t in zip(clocks, before, strict=True)]
                with self._worst.get_lock():
                    self._worst[:] = list(map(max, self._worst, waits))
                self._moves.value += 1
                wire.heard.clear()
