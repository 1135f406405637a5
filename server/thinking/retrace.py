"""Turns a table's log into the moves that stood, for a review."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tapete.ai.review import Move
from tapete.engine.match import Moment, unfold
from tapete.engine.messages import Json
from tapete.engine.rules import Rules


class _Stop(NamedTuple):
    """A state that the game reached, and the move that led to it, if it was one."""

    dumped: Json
    state: Any
    move: Move | None = None


def retrace(rules: Rules[Any], entries: Iterable[tuple[int, Json]]) -> list[Move]:
    """Leave out whatever an undo or a reset took back. The last move holds the final state."""
    moment, line, seq = Moment(), list[_Stop](), 0
    for seq, entry in entries:
        change = unfold(moment, entry)
        moment = change.moment
        for frame in change.frames:
            dumped = frame.moment.game
            if dumped is None:
                continue
            if line and frame.step is not None:
                line.append(_step(rules, line[-1].state, seq, frame.seat, frame.step, dumped))
            elif (earlier := _latest(line, dumped)) is not None:
                del line[earlier + 1 :]
            else:
                line.append(_Stop(dumped, rules.load(dumped)))
    return [*(stop.move for stop in line if stop.move), Move(seq, line[-1].state)]


def _step(
    rules: Rules[Any], state: Any, seq: int, seat: int | None, step: str, dumped: Json
) -> _Stop:
    if chance := rules.chance(state):
        known = step in chance.outcomes and seat == chance.seat
        move = Move(seq - 1, state) if chance.prompt else None
    else:
        legal = (
            rules.legal(state, seat) if seat is not None and seat in rules.deciders(state) else ()
        )
        known = step in legal
        move = Move(seq - 1, state, seat, step) if known and len(legal) > 1 else None
    # Applying a step is far quicker than loading a state, which checks all of it.
    after = rules.apply(state, seat, step)[0] if known else None
    if after is None or rules.dump(after) != dumped:
        after = rules.load(dumped)
    return _Stop(dumped, after, move)


def _latest(line: list[_Stop], dumped: Json) -> int | None:
    return next((n for n in reversed(range(len(line))) if line[n].dumped == dumped), None)
