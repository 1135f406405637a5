"""The worker process in which AI thinks."""

import logging
from functools import lru_cache
from pathlib import Path
from random import Random

import msgspec

from tapete.ai.hints import follow_up, hint
from tapete.ai.packages import rules_of
from tapete.ai.players import make_player
from tapete.ai.review import review
from tapete.ai.search.guide import ValueModel
from tapete.ai.search.race import budgets_in_cpu_time
from tapete.engine import play
from tapete.engine.messages import Refusal
from tapete.server.ai_workers.requests import Advise, Decide, LookBack, Prepare, Request
from tapete.server.ai_workers.retrace import retrace
from tapete.server.workers.serving import give_way, serve

log = logging.getLogger(__name__)

PLAYERS_NICENESS, COACHES_NICENESS = 8, 10
"""People's commands come before AI's thoughts, and those before its advice."""


@lru_cache(maxsize=32)
def _model(file: str | None) -> ValueModel | None:
    if not file:
        return None
    from tapete.ai.learning.model import read_model  # Most workers can spare numpy.

    try:
        return read_model(Path(file))
    except Refusal as fault:
        log.warning("the model %s is set aside: %s", file, fault)
        return None


@lru_cache(maxsize=128)
def _player(module: str, difficulty: str, think_ms: int, file: str | None) -> play.Decide:
    player = make_player(module, difficulty, Random(), think_ms, model=_model(file))
    give_way(PLAYERS_NICENESS)  # Loading is not slowed: somebody waits for it.
    return player


def _answer(request: Request) -> object:
    module, think_ms = request.module, request.think_ms
    match request:
        case Prepare(difficulty=difficulty):
            _player(module, difficulty, think_ms, request.model)
            return None
        case Decide(difficulty=difficulty, view=view, seat=seat, legal=legal):
            return _player(module, difficulty, think_ms, request.model)(view, seat, legal)
        case _:
            return _coach(request)


@budgets_in_cpu_time()  # On a busy server, advice comes later instead of getting worse.
def _coach(request: Advise | LookBack) -> object:
    module, think_ms, model = request.module, request.think_ms, _model(request.model)
    match request:
        case Advise(view=view, seat=seat, legal=legal):
            advice = hint(module, view, seat, legal, Random(), think_ms, model)
            give_way(COACHES_NICENESS)
            then = follow_up(module, view, seat, advice[0].step, Random(), think_ms, model)
            return {"advice": advice, "follow_up": then}
        case LookBack(seats=seats, entries=entries):
            give_way(COACHES_NICENESS)
            log = ((seq, msgspec.json.decode(entry)) for seq, entry in entries)
            moves = retrace(rules_of(module), log, entries[-1][0])
            return review(module, seats, moves, Random(0), think_ms, model)


if __name__ == "__main__":
    serve(Request, _answer)
