"""Turns a table's log into the moves that stood, for a review."""

from collections.abc import Iterable
from typing import Any

from tapete.ai.review import Move
from tapete.engine.match import Moment
from tapete.engine.match.line import Stop, line_of_play
from tapete.engine.messages import Json
from tapete.engine.rules import Rules


def retrace(rules: Rules[Any], entries: Iterable[tuple[int, Json]], last: int) -> list[Move]:
    """Leave out whatever an undo or a reset took back. The last move holds the final state."""
    first, *line = line_of_play(Moment(), entries)
    state, moves = rules.load(first.game), []
    for stop in line:
        state, move = _follow(rules, state, stop)
        if move:
            moves.append(move)
    return [*moves, Move(last, state)]


def _follow(rules: Rules[Any], state: Any, stop: Stop) -> tuple[Any, Move | None]:
    seq, dumped, seat, step, _ = stop
    if step is None:
        return rules.load(dumped), None
    if chance := rules.chance(state):
        known = step in chance.outcomes and seat == chance.seat
        move = Move(seq - 1, state) if chance.prompt else None
    else:
        legal = (
            rules.legal(state, seat) if seat is not None and seat in rules.deciders(state) else ()
        )
        known = step in legal
        onward = rules.onward(legal)
        move = Move(seq - 1, state, seat, step) if step in onward and len(onward) > 1 else None
    # Applying a step is far quicker than loading a state, which checks all of it.
    after = rules.apply(state, seat, step)[0] if known else None
    if after is None or rules.dump(after) != dumped:
        after = rules.load(dumped)
    return after, move
