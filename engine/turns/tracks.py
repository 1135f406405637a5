"""Reading a track, and finding the place before or after another."""

import re
from collections.abc import Callable, Container, Iterator, Sequence

from tapete.engine.table.components import Text, in_language
from tapete.engine.table.pieces import Equipment
from tapete.engine.table.turn_state import Place, Stage, Track, TurnState
from tapete.engine.texts import LANGUAGES, part_name

MAX_LABEL = 500
ROUNDS = Track(
    "table.turns",
    (
        Stage(
            name=part_name("rounds"),
            label=part_name("round", number="{value}"),
            levels=(Stage("seats"),),
        ),
    ),
)
"""The track of a table whose people take turns, if its module has none that names seats."""


def seating_order(turn_state: TurnState, seats: int) -> list[int]:
    return [*dict.fromkeys(seat for seat in (*turn_state.order, *range(seats)) if seat < seats)]


def order_of_play(turn_state: TurnState, seats: int) -> list[int]:
    """Return every seat, from the one that begins a round: the next after the dealer."""
    order = seating_order(turn_state, seats)
    if turn_state.reversed:
        order[1:] = order[:0:-1]
    first = order.index(turn_state.dealer) + 1 if turn_state.dealer in order else 0
    return order[first:] + order[:first]


def stages_in(levels: Sequence[Stage]) -> Iterator[Stage]:
    for stage in levels:
        yield stage
        yield from stages_in(stage.levels)


def names_seats(track: Track) -> bool:
    return any(stage.kind == "seats" or stage.seats for stage in stages_in(track.levels))


def fits(levels: Sequence[Stage], place: Place, seats: int) -> bool:
    for index, value in place:
        if index not in range(len(levels)):
            return False
        stage = levels[index]
        count = len(stage.names) if stage.kind == "list" else seats
        if stage.kind != "counter" and value not in range(max(count, 1)):
            return False
        levels = stage.levels
    return not levels


class Tracks:
    """The tracks of one table, as they stand in a turn state."""

    def __init__(
        self, equipment: Equipment, turn_state: TurnState, vacant: Container[int] = ()
    ) -> None:
        self._turn_state = turn_state
        self._seats = equipment.seats
        self._order = order_of_play(turn_state, equipment.seats)
        self._vacant = vacant
        self.built_in = not any(map(names_seats, equipment.tracks))
        self.all = [ROUNDS] * (turn_state.turns and self.built_in) + [*equipment.tracks]

    def place(self, track: Track) -> Place:
        known = self._turn_state.places.get(track.id, ()), track.at
        fitting = (each for each in known if fits(track.levels, each, self._seats))
        return next(fitting, None) or self.beginning(track)

    def beginning(self, track: Track) -> Place:
        return self._enter(track.levels, 0, back=False)

    def beside(self, track: Track, *, back: bool) -> Place:
        """Return the next place, or the one before. A track that is done starts again."""
        place = self._beside(track.levels, self.place(track), back)
        return place or self._edge(track.levels, back)

    def active(self, track: Track) -> Iterator[tuple[Stage, int]]:
        """Yield the levels that are running, from the outermost, with their values."""
        levels = track.levels
        for index, value in self.place(track):
            yield levels[index], value
            levels = levels[index].levels

    def seat(self, track: Track) -> int | None:
        """Return whose turn it is, by the innermost level that says."""
        for stage, value in reversed([*self.active(track)]):
            named = stage.seats[value : value + 1] if stage.kind == "list" else ()
            for seat in (value,) if stage.kind == "seats" else named:
                if seat is not None and seat < self._seats:
                    return seat
        return None

    @property
    def waiting(self) -> list[int]:
        return sorted({seat for seat in map(self.seat, self.all) if seat is not None})

    def label(self, track: Track) -> Text:
        by_language = {language: self.label_in(track, language) for language in LANGUAGES}
        return by_language if len({*by_language.values()}) > 1 else by_language["en"]

    def label_in(self, track: Track, language: str) -> str:
        labels = [_label(stage, value, language) for stage, value in self.active(track)]
        if not track.label:
            return " · ".join(filter(None, labels))[:MAX_LABEL]
        numbered = {str(depth): label for depth, label in enumerate(labels, 1)}
        return _filled(
            r"\{(\d+)\}", in_language(track.label, language), lambda n: numbered.get(n, "")
        )

    def first_value(self, stage: Stage, *, back: bool) -> int:
        if stage.kind == "counter":
            return stage.last if back and stage.last is not None else stage.start
        return self._values(stage)[-1 if back else 0]

    def _values(self, stage: Stage) -> Sequence[int]:
        if stage.kind == "list":
            return range(max(len(stage.names), 1))
        return [seat for seat in self._order if seat not in self._vacant] or self._order

    def _edge(self, levels: Sequence[Stage], back: bool) -> Place:
        return self._enter(levels, len(levels) - 1 if back else 0, back) if levels else ()

    def _enter(self, levels: Sequence[Stage], index: int, back: bool) -> Place:
        stage = levels[index]
        return ((index, self.first_value(stage, back=back)), *self._edge(stage.levels, back))

    def _beside(self, levels: Sequence[Stage], place: Place, back: bool) -> Place:
        """Return no place if these levels are done."""
        if not place:
            return ()
        index, value = place[0]
        stage = levels[index]
        if inner := self._beside(stage.levels, place[1:], back):
            return (place[0], *inner)
        if (neighbour := self._neighbour(stage, value, back)) is not None:
            return ((index, neighbour), *self._edge(stage.levels, back))
        index += -1 if back else 1
        return self._enter(levels, index, back) if index in range(len(levels)) else ()

    def _neighbour(self, stage: Stage, value: int, back: bool) -> int | None:
        if stage.kind == "counter":
            number = value - stage.step if back else value + stage.step
            done = stage.last is not None and (
                value <= stage.start if back else number > stage.last
            )
            return None if done else number
        values = self._values(stage)
        line = [*(self._order if stage.kind == "seats" else values)][:: -1 if back else 1]
        return next((each for each in line[line.index(value) + 1 :] if each in values), None)


def value_in(stage: Stage, value: int, language: str) -> str | int:
    if stage.kind != "list":
        return value
    return in_language(stage.names[value], language) if stage.names else ""


def _label(stage: Stage, value: int, language: str) -> str:
    """A seat has no label here: only the room knows who sits in it."""
    shown = "" if stage.kind == "seats" else str(value_in(stage, value, language))
    return _filled(r"\{(value)\}", in_language(stage.label, language), lambda _: shown)


def _filled(pattern: str, template: str, value: Callable[[str], str]) -> str:
    filled = re.sub(pattern, lambda found: value(found[1])[:MAX_LABEL], template[:MAX_LABEL])
    return " ".join(filled[:MAX_LABEL].split())
