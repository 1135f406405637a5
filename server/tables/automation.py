"""Does at a table whatever no person has to: automatic rolls, AI's decisions, expired deadlines."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

from tapete.engine.messages import Refusal
from tapete.engine.modules.manifest import in_language
from tapete.server import runtime
from tapete.server.ai_workers.pool import Pool
from tapete.server.library.supervision import RulesFailed, blame
from tapete.server.rooms import playing, seating
from tapete.server.rooms.draft import TableDraft
from tapete.server.rooms.state import TableState
from tapete.server.tables.progress import fell_in_outage
from tapete.server.tables.table import Table

log = logging.getLogger(__name__)

RETRY_SECONDS = 1
PASSING_FAILURES = ("storage", "busy")


class Overtaken(Exception):
    """The table changed while the errand waited its turn, and it is no longer called for."""


def is_due(table: Table) -> bool:
    due = table.state.due
    return not table.gone and due is not None and due <= time.time()


def run_errands(table: Table, pool: Pool) -> bool:
    """Act until a person must. Return false if the game cannot go on as it stands."""
    while is_due(table):
        try:
            table.change(_errand(table.state, pool))
        except Overtaken:
            continue
        except Exception as fault:
            if isinstance(fault, Refusal) and fault.code in PASSING_FAILURES:
                runtime.sleep(RETRY_SECONDS)
            elif not table.gone:
                _give_up(table, fault)
                return False
    return True


def _give_up(table: Table, fault: Exception) -> None:
    """Tell the players once. The errand stays due, so the next change or start tries again."""
    module = table.state.match.module
    log.error("the table %s cannot play on", table.state.id)
    blame(module, fault)
    if not table.state.progress.failed:
        name = in_language(module.manifest.name, "en")
        with suppress(Refusal, RulesFailed):
            table.change(lambda draft: draft.tell("failed", game=name, module=module.id))


def _errand(state: TableState, pool: Pool) -> Callable[[TableDraft], None]:
    if state.roll_due:
        return _roll
    if state.ai_due is None:
        return _expire
    seat, difficulty = state.ai_due
    view, legal = state.match.question(state.moment, seat)
    module = state.room.game.module
    model = pool.model_for(module, len(state.room.chairs), state.match.options)
    step = pool.decide(module, difficulty, view, seat, list(legal), model)

    def decide(draft: TableDraft) -> None:
        now = draft.before
        if now.ai_due != (seat, difficulty) or now.progress.asked(seat) > state.seq:
            raise Overtaken
        playing.step_for(draft, seat, step)

    return decide


def _roll(draft: TableDraft) -> None:
    if not draft.before.roll_due:
        raise Overtaken
    draft.settle()
    if draft.change is None:
        raise RuntimeError("a roll is due, but the match makes none")


def _expire(draft: TableDraft) -> None:
    deadline = draft.before.progress.deadline
    if deadline is None or deadline.at > time.time():
        raise Overtaken
    if fell_in_outage(deadline, time.time()):
        return  # The empty change sets a new one.
    if timeout := draft.before.turn.timeout:
        playing.step_for(draft, timeout.seat, timeout.step)
    elif draft.before.turn.on_turn:
        playing.pass_turn(draft, deadline.seat)
    else:
        seating.stand_in(draft, deadline.seat)
