"""A worker process: reads requests from standard input, and answers each on standard output."""

import os
import signal
import sys
import traceback
from functools import cache
from queue import SimpleQueue
from random import Random
from threading import Thread

import msgspec

from tapete.ai.hints import follow_up, hint
from tapete.ai.players import make_player, rules_of
from tapete.ai.review import review
from tapete.ai.search.race import budgets_in_cpu_time
from tapete.engine import play
from tapete.server.thinking.requests import Advise, Decide, LookBack, Prepare, Reply, Request
from tapete.server.thinking.retrace import retrace

PLAYERS_NICENESS, COACHES_NICENESS = 8, 10


def _give_way(niceness: int) -> None:
    """People's commands come before AI's thoughts, and those before its advice."""
    if hasattr(os, "nice") and os.nice(0) < niceness:
        os.nice(niceness - os.nice(0))


@cache
def _player(module: str, level: str, think_ms: int) -> play.Decide:
    player = make_player(module, level, Random(), think_ms)
    _give_way(PLAYERS_NICENESS)  # Loading is not slowed: somebody waits for it.
    return player


def _answer(request: Request) -> object:
    module, think_ms = request.module, request.think_ms
    match request:
        case Prepare(level=level):
            _player(module, level, think_ms)
            return None
        case Decide(level=level, view=view, seat=seat, legal=legal):
            return _player(module, level, think_ms)(view, seat, legal)
        case _:
            return _coach(request)


@budgets_in_cpu_time()  # On a busy server, advice comes later instead of getting worse.
def _coach(request: Advise | LookBack) -> object:
    module, think_ms = request.module, request.think_ms
    match request:
        case Advise(view=view, seat=seat, legal=legal):
            advice = hint(module, view, seat, legal, Random(), think_ms)
            _give_way(COACHES_NICENESS)
            then = follow_up(module, view, seat, advice[0].step, Random(), think_ms)
            return {"advice": advice, "follow_up": then}
        case LookBack(seats=seats, entries=entries):
            _give_way(COACHES_NICENESS)
            log = ((seq, msgspec.json.decode(entry)) for seq, entry in entries)
            return review(module, seats, retrace(rules_of(module), log), Random(0), think_ms)


def _listen(lines: SimpleQueue[bytes]) -> None:
    for line in sys.stdin.buffer:
        lines.put(line)
    # The server has gone, perhaps killed. Stop even in the middle of a thought.
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A player's `print` is not a reply.
    lines: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=[lines], daemon=True).start()
    requests = msgspec.json.Decoder(Request)
    while True:
        try:
            reply = msgspec.json.encode(Reply(_answer(requests.decode(lines.get()))))
        except Exception:
            reply = msgspec.json.encode(Reply(error=traceback.format_exc()))
        replies.write(reply + b"\n")
        replies.flush()


if __name__ == "__main__":
    main()
