"""A game as pieces in zones, and what its rules can do to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

from tapete.engine.kit.zoning import Faces, Zoning
from tapete.engine.messages import Event, Json, Message


class Draw(NamedTuple):
    """A piece that chance has yet to pick."""

    source: str
    target: str


class Roll(NamedTuple):
    """Dice that have yet to be rolled."""

    seat: int
    dice: int
    prompt: bool


@dataclass
class ZoneState:
    """Subclass it to add fields. They are public, need defaults, and hold immutable values."""

    zones: dict[str, Faces] = field(default_factory=dict)
    options: Json = field(default_factory=dict)
    teams: tuple[tuple[int, ...], ...] = ()
    scores: tuple[int, ...] = ()
    """Each seat's total, which is that of its team."""
    deal: int = 1
    dealer: int = 0
    turn: int = 0
    dice: tuple[int, ...] = ()
    """The pips of the last roll."""
    stage: Literal["playing", "scored", "over"] = "playing"
    draws: tuple[Draw, ...] = ()
    rolling: Roll | None = None
    known: dict[str, Faces] = field(default_factory=dict)
    """The pieces that everybody saw go into a zone that not everybody sees into."""
    marked: dict[str, Faces] = field(default_factory=dict)
    """The pieces that have just arrived in each zone."""
    mover: int | None = None
    """Who made the last move."""
    earlier: tuple[Json, ...] = ()
    """How to take back each step of the turn that is not yet confirmed."""

    def __post_init__(self) -> None:
        self.zoning: Zoning
        self.events: list[Event] = []

    def copy(self) -> Self:
        """Return a state that can be changed without changing this one."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__)
        copy.zones, copy.events = dict(self.zones), []
        return copy

    def __getitem__(self, zone: str) -> Faces:
        return self.zones[zone]

    @property
    def seats(self) -> int:
        return len(self.scores)

    def hand(self, seat: int) -> Faces:
        return self.zones[f"hand-{seat}"]

    def due_in(self, zone: str) -> int:
        """Count a zone's pieces, with those that chance has yet to bring there."""
        return len(self.zones[zone]) + sum(draw.target == zone for draw in self.draws)

    def after(self, seat: int, places: int = 1) -> int:
        """Return the seat some places clockwise from another."""
        return (seat + places) % len(self.scores)

    def round_from(self, seat: int) -> list[int]:
        """Return every seat, clockwise from this one."""
        return [self.after(seat, places) for places in range(len(self.scores))]

    def team_of(self, seat: int) -> tuple[int, ...]:
        return next(team for team in self.teams if seat in team)

    def move(self, face: str, source: str, target: str) -> None:
        """Move one piece. In an ordered zone it leaves from the top, and arrives on top."""
        self.remove(face, source)
        self.add(face, target)
        public = self.zoning.public
        seen = source in public or target in public
        if source in self.known:  # Unless all saw which piece left, any may have.
            self._know(source, _without(self.known[source], face) if seen else ())
        if seen and target not in public:
            self._know(target, (*self.known.get(target, ()), face))

    def move_all(self, source: str, target: str) -> None:
        for face in self.zones[source]:
            self.move(face, source, target)

    def add(self, face: str, zone: str) -> None:
        self.zones[zone] = self.zoning.tidy(zone, (*self.zones[zone], face))

    def remove(self, face: str, zone: str) -> None:
        if face not in self.zones[zone]:
            raise ValueError(f"the zone {zone} lacks that piece")
        self.zones[zone] = _without(self.zones[zone], face)
        if face in self.marked.get(zone, ()):
            self.marked = self.marked | {zone: _without(self.marked[zone], face)}

    def mark(self, face: str, zone: str) -> None:
        """Have the screen point a piece out."""
        self.marked = self.marked | {zone: (*self.marked.get(zone, ()), face)}

    def draw(self, source: str, target: str, count: int = 1) -> None:
        """Have chance move pieces, once this step is done. An empty source gives nothing."""
        self.draws += (Draw(source, target),) * count

    def deal_hands(self, count: int, source: str = "deck") -> None:
        """Deal to each seat in turn, from the dealer's left."""
        for seat in self.round_from(self.after(self.dealer)) * count:
            self.draw(source, f"hand-{seat}")

    def roll(self, dice: int | None = None, *, prompt: bool = True) -> None:
        """Have the seat on turn roll some dice, or all. Without a prompt they roll unasked."""
        self.rolling = Roll(self.turn, dice or len(self.zoning.dice), prompt)

    def tell(self, key: str, *, seen_by: Iterable[int] | None = None, **values: Any) -> None:
        """Add a line to the log."""
        self.events.append(Event(key, values, None if seen_by is None else tuple(seen_by)))

    def end_deal(
        self,
        points: Mapping[int, int],
        *reasons: Message,
        shown: Mapping[int, Iterable[Iterable[str]]] | None = None,
    ) -> None:
        """Give each seat's points to its team. The deal's sheet has the reasons and `shown`."""
        gains = [sum(points.get(s, 0) for s in self.team_of(seat)) for seat in range(self.seats)]
        self.scores = tuple(map(sum, zip(self.scores, gains, strict=True)))
        self.stage, self.draws, self.rolling = "scored", (), None
        self.events += [Event(reason.key, reason.values) for reason in reasons]
        sheet: Json = {"reasons": [{"key": r.key, "values": r.values} for r in reasons]}
        if shown:
            groups = (shown.get(seat, ()) for seat in range(self.seats))
            sheet["shown"] = [[list(group) for group in each] for each in groups]
        self.tell("kit.deal-over", deal=self.deal, scores=list(self.scores), **sheet)

    def _know(self, zone: str, faces: Faces) -> None:
        others = {each: held for each, held in self.known.items() if each != zone}
        self.known = others | {zone: faces} if faces else others


def _without(faces: Faces, face: str) -> Faces:
    """Leave out the last of these faces that is `face`, if there is one."""
    if face not in faces:
        return faces
    index = len(faces) - 1 - faces[::-1].index(face)
    return faces[:index] + faces[index + 1 :]
