"""A module that is ready to play: its manifest, its files and any rules."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from msgspec.structs import replace

from tapete.engine.messages import Refusal
from tapete.engine.modules.manifest import Manifest
from tapete.engine.rules import Rules
from tapete.engine.table.components import Box, Face, PerSeat, Placement, Zone

Level = Literal["free", "assist", "enforce"]
SEAT = "{seat}"


@dataclass(frozen=True)
class Module:
    manifest: Manifest
    read: Callable[[str], bytes]
    """Returns a file that the manifest names."""
    rules: Rules[Any] | None = None
    ledger: Rules[Any] | None = None
    """A bookkeeper for the physical game: rules with a state of their own and no pieces."""

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def levels(self) -> tuple[Level, ...]:
        return ("free", "assist", "enforce") if self.rules else ("free",)

    @cached_property
    def faces(self) -> dict[str, Face]:
        return {face.id: face for face in self.manifest.faces}

    def zones(self, seats: int) -> dict[str, Zone]:
        """Return the zones of a table with this many seats."""
        return {zone.id: zone for model in self.manifest.zones for zone in _copies(model, seats)}

    def placements(self, seats: int, arrangement: str | None = None) -> list[Placement]:
        """Return the opening pieces of a table with this many seats."""
        named = {each.id: each.pieces for each in self.manifest.arrangements}
        if arrangement is not None and arrangement not in named:
            raise Refusal("bad-input", f"{self.id} has no arrangement {arrangement!r:.60}")
        models = self.manifest.pieces if arrangement is None else named[arrangement]
        zones = self.zones(seats)
        return [each for each in _for_seats(models, seats) if each.zone in zones]


def _copies(zone: Zone, seats: int) -> list[Zone]:
    if zone.per_seat is None:
        return [zone]
    return [
        replace(
            zone,
            id=_fill(zone.id, seat),
            parent=zone.parent and _fill(zone.parent, seat),
            box=_shift(zone.box, zone.per_seat, seat),
            portrait=_shift(zone.portrait, zone.per_seat, seat),
            owner=seat,
            per_seat=None,
        )
        for seat in range(seats)
    ]


def _shift(box: Box | None, spacing: PerSeat, seat: int) -> Box | None:
    row, column = divmod(seat, spacing.columns)
    return box and replace(box, x=box.x + column * spacing.dx, y=box.y + row * spacing.dy)


def _for_seats(placements: Iterable[Placement], seats: int) -> Iterator[Placement]:
    for each in placements:
        for seat in range(seats if SEAT in each.face + each.zone else 1):
            yield replace(each, face=_fill(each.face, seat), zone=_fill(each.zone, seat))


def _fill(template: str, seat: int) -> str:
    return template.replace(SEAT, str(seat))
