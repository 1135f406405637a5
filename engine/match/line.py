"""The line of play that stands: a log without what undo, or starting again, took back."""

from collections.abc import Iterable
from typing import NamedTuple

from tapete.engine.match.log import Frame, unfold
from tapete.engine.match.moment import Moment
from tapete.engine.messages import Event, Json


class Stop(NamedTuple):
    """A state of the rules, with the step or correction that led to it."""

    seq: int
    game: Json
    seat: int | None = None
    step: str | None = None
    events: tuple[Event, ...] = ()


def line_of_play(start: Moment, entries: Iterable[tuple[int, Json]]) -> list[Stop]:
    """Follow the entries after `start`. The first stop is where the line begins.

    A return is known by its state, so this also reads logs that were imported, or renumbered.
    """
    stops = [Stop(0, start.game)] if start.game is not None else []
    parents: list[int | None] = [None] * len(stops)
    moment, here = start, (0 if stops else None)
    for seq, entry in entries:
        change = unfold(moment, entry)
        moment = change.moment
        for frame in change.frames:
            if (game := frame.moment.game) is None:
                continue
            if any(event.key == "match.reset" for event in frame.events):
                here = None
            elif here is not None and (earlier := _revisited(stops, here, frame)) is not None:
                here = earlier
            else:
                stops.append(Stop(seq, game, frame.seat, frame.step, tuple(frame.events)))
                parents.append(here)
                here = len(stops) - 1
    line = []
    while here is not None:
        line.append(stops[here])
        here = parents[here]
    return line[::-1]


def _revisited(stops: list[Stop], here: int, frame: Frame) -> int | None:
    if frame.step is not None:
        return None
    recent_first = (here, *range(len(stops) - 1, -1, -1))
    return next((each for each in recent_first if stops[each].game == frame.moment.game), None)
