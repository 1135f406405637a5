"""What the moves that stand come to: the result, and how much an undo would take back."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from tapete.engine.match.commands import Undo
from tapete.engine.match.line import Stop, line_of_play
from tapete.engine.match.log import seen_events
from tapete.engine.match.moment import Viewer
from tapete.engine.messages import Json, Message
from tapete.server.rooms.access import Caller
from tapete.server.rooms.state import TableState, viewer_of
from tapete.server.storage.store import Store
from tapete.server.tables.records import moment_at, records


class Reach(Struct, frozen=True):
    moves: list[int]
    """For each seat. The steps that a seat takes in a row, within a round, are one move."""


class Result(Struct, frozen=True):
    rounds: list[Message]
    """An event with `scores` for each round that was not taken back."""
    ending: list[Message]
    """All such events of the last round. A shared win may have one for each winner."""
    order: list[int]
    """The seats: the winners, and then the others from the best last score to the worst."""


def reach(store: Store, state: TableState, caller: Caller, _: None) -> Reach:
    proposal, viewer = state.room.proposal, viewer_of(state.room, caller)
    if proposal and isinstance(proposal.command, Undo):
        viewer = Viewer(proposal.seat, host=proposal.seat is None)
    mark, movers = state.match.mark_of(state.moment, viewer), [viewer.seat]
    if mark is None:
        movers = []
    elif not (mark.gesture or mark.entries):
        movers = _movers(_line(store, state, mark.seq - 1)) or movers
    return Reach([movers.count(seat) for seat in range(len(state.room.chairs))])


def result(store: Store, state: TableState, caller: Caller, _: None) -> Result:
    viewer, seats = viewer_of(state.room, caller), len(state.room.chairs)
    told = (seen_events(stop.events, viewer) for stop in _line(store, state, 0))
    found = ([Message(**e) for e in events if _is_scored(e["values"], seats)] for events in told)
    scored = [events for events in found if events]
    rounds = [events[-1] for events in scored]
    ending = [each for each in scored[-1] if each.key == rounds[-1].key] if scored else []
    module = state.match.module
    rules = module.ledger if state.room.game.ledger else module.rules
    last = rounds[-1].values["scores"] if rounds else [0] * seats
    best = rules.best_score if rules else None
    return Result(rounds, ending, ranking(last, state.turn.winners, best))


def ranking(scores: Sequence[float], winners: Sequence[int], best: str | None) -> list[int]:
    others = [seat for seat in range(len(scores)) if seat not in winners]
    if best is None and winners and others:
        # A winner with a middling score won some other way, and more is then the usual better.
        theirs = [scores[seat] for seat in others]
        best = "low" if fmean(scores[seat] for seat in winners) <= min(theirs) else "high"
    return [*winners, *sorted(others, key=scores.__getitem__, reverse=best != "low")]


def _is_scored(values: Json, seats: int) -> bool:
    scores = values.get("scores")
    listed = scores if isinstance(scores, list | tuple) else ()
    return len(listed) == seats and all(isinstance(each, int | float) for each in listed)


def _movers(line: Sequence[Stop]) -> list[int | None]:
    movers: list[int | None] = []
    mover = None
    for stop in line:
        if stop.events and stop.seat not in (None, mover):
            movers.append(mover := stop.seat)
        if any("scores" in event.values for event in stop.events):
            mover = None
    return movers


def _line(store: Store, state: TableState, after: int) -> list[Stop]:
    numbered = enumerate(records(store, state.id, after, state.seq), after + 1)
    entries = ((seq, record.match) for seq, record in numbered if record.match)
    return line_of_play(moment_at(store, state.id, after), entries)
