"""The worker process in which AI thinks."""

from functools import cache
from random import Random

import msgspec

from tapete.ai.hints import follow_up, hint
from tapete.ai.packages import rules_of
from tapete.ai.players import make_player
from tapete.ai.review import review
from tapete.ai.search.race import budgets_in_cpu_time
from tapete.engine import play
from tapete.server.ai_workers.requests import Advise, Decide, LookBack, Prepare, Request
from tapete.server.ai_workers.retrace import retrace
from tapete.server.workers.serving import give_way, serve

PLAYERS_NICENESS, COACHES_NICENESS = 8, 10
"""People's commands come before AI's thoughts, and those before its advice."""


@cache
def _player(module: str, difficulty: str, think_ms: int) -> play.Decide:
    player = make_player(module, difficulty, Random(), think_ms)
    give_way(PLAYERS_NICENESS)  # Loading is not slowed: somebody waits for it.
    return player


def _answer(request: Request) -> object:
    module, think_ms = request.module, request.think_ms
    match request:
        case Prepare(difficulty=difficulty):
            _player(module, difficulty, think_ms)
            return None
        case Decide(difficulty=difficulty, view=view, seat=seat, legal=legal):
            return _player(module, difficulty, think_ms)(view, seat, legal)
        case _:
            return _coach(request)


@budgets_in_cpu_time()  # On a busy server, advice comes later instead of getting worse.
def _coach(request: Advise | LookBack) -> object:
    module, think_ms = request.module, request.think_ms
    match request:
        case Advise(view=view, seat=seat, legal=legal):
            advice = hint(module, view, seat, legal, Random(), think_ms)
            give_way(COACHES_NICENESS)
            then = follow_up(module, view, seat, advice[0].step, Random(), think_ms)
            return {"advice": advice, "follow_up": then}
        case LookBack(seats=seats, entries=entries):
            give_way(COACHES_NICENESS)
            log = ((seq, msgspec.json.decode(entry)) for seq, entry in entries)
            moves = retrace(rules_of(module), log, entries[-1][0])
            return review(module, seats, moves, Random(0), think_ms)


if __name__ == "__main__":
    serve(Request, _answer)
