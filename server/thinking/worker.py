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

from tapete.ai.players import make_player
from tapete.engine import play
from tapete.server.thinking.requests import Decide, Prepare, Reply, Request

NICENESS = 3


@cache
def _player(module: str, level: str, think_ms: int) -> play.Decide:
    player = make_player(module, level, Random(), think_ms)
    # People's commands come before AI's thoughts. Loading is not slowed: somebody waits for it.
    if hasattr(os, "nice") and os.nice(0) < NICENESS:
        os.nice(NICENESS)
    return player


def _answer(request: Request) -> object:
    player = _player(request.module, request.level, request.think_ms)
    match request:
        case Prepare():
            return None
        case Decide():
            return player(request.view, request.seat, request.legal)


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
