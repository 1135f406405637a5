"""A module that is ready to play: its manifest, its files and any rules."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from msgspec.structs import replace

from tapete.engine.automation.model import Automation, Command
from tapete.engine.automation.program import Program
from tapete.engine.messages import Refusal
from tapete.engine.modules.manifest import Document, Manifest
from tapete.engine.modules.pages import spans_of
from tapete.engine.rules import Rules
from tapete.engine.table import table_tools
from tapete.engine.table.components import Box, Face, PerSeat, Picture, Placement, Zone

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
    digest: str = ""
    """Names this version, if it came from a server's library."""
    guessed_encoding: str = ""
    """That of its `module.json`, if it had to be guessed."""

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def levels(self) -> tuple[Level, ...]:
        if self.rules:
            return "free", "assist", "enforce"
        return ("free", "assist") if self._has_conditions else ("free",)

    @cached_property
    def _has_conditions(self) -> bool:
        scripts = self.manifest.automation or Automation()
        return any(each.accepts is not None for _, each in scripts.each_behaviour())

    @cached_property
    def is_automated(self) -> bool:
        changing = (face.follows_properties for face in self.manifest.faces)
        return self.manifest.automation is not None or any(changing)

    def program(self, seats: int) -> Program | None:
        """Return the automation of a table with this many seats."""
        if self.is_automated and seats not in self._programs:
            faces = {face.id: face for face in table_tools(self.faces)} | self.faces
            scripts, sides = self.manifest.automation or Automation(), self.manifest.seats.names
            self._programs[seats] = Program(scripts, faces, self.zones(seats), sides)
        return self._programs.get(seats)

    @cached_property
    def _programs(self) -> dict[int, Program]:
        return {}

    @cached_property
    def faces(self) -> dict[str, Face]:
        return {face.id: face for face in self.manifest.faces}

    @cached_property
    def images(self) -> dict[str, str]:
        """Each file that the manifest names, with the first place that names it."""
        return {name: place for place, name in reversed(list(image_places(self.manifest)))}

    @cached_property
    def pdfs(self) -> set[str]:
        """Those of `images` that only a document's `pdf` names."""
        places = list(image_places(self.manifest))
        return self.images.keys() - {name for place, name in places if not place.endswith(".pdf")}

    def zones(self, seats: int) -> dict[str, Zone]:
        """Return the zones of a table with this many seats."""
        if seats not in self._zones:
            copies = (zone for model in self.manifest.zones for zone in _copies(model, seats))
            self._zones[seats] = {zone.id: zone for zone in copies}
        return self._zones[seats].copy()

    @cached_property
    def _zones(self) -> dict[int, dict[str, Zone]]:
        return {}

    def placements(self, seats: int, arrangement: str | None = None) -> list[Placement]:
        """Return the opening pieces of a table with this many seats."""
        named = {each.id: each for each in self.manifest.arrangements}
        if arrangement is not None and arrangement not in named:
            raise Refusal("bad-input", f"{self.id} has no arrangement {arrangement!r:.60}")
        models = self.manifest.pieces
        if arrangement is not None:
            chosen = named[arrangement]
            models = (*(each for each in models if each.zone in chosen.keeps), *chosen.pieces)
        zones = self.zones(seats)
        return [each for each in _for_seats(models, seats) if each.zone in zones]


def image_places(manifest: Manifest) -> Iterator[tuple[str, str]]:
    """Yield each place in the manifest that names an image or a PDF, with the name."""
    if manifest.cover is not None:
        yield "cover", manifest.cover
    for place, part in _illustrated_parts(manifest):
        if part is not None and part.image is not None:
            yield f"{place}.image", part.image
        if isinstance(part, Document):
            pictures = (span.image for span in spans_of(part.blocks) if span.image is not None)
            yield from ((f"{place}.blocks", name) for name in pictures)
            if part.pdf is not None:
                yield f"{place}.pdf", part.pdf


def _illustrated_parts(
    manifest: Manifest,
) -> Iterator[tuple[str, Face | Picture | Command | Document | None]]:
    for index, face in enumerate(manifest.faces):
        yield f"faces[{index}]", face
        for number, layer in enumerate(face.layers):
            for position, picture in enumerate(layer.levels):
                yield f"faces[{index}].layers[{number}].levels[{position}]", picture
    for index, zone in enumerate(manifest.zones):
        for number, picture in enumerate(zone.pictures):
            yield f"zones[{index}].pictures[{number}]", picture
    yield from _commands(manifest.automation or Automation())
    for field, documents in (("documents", manifest.documents), ("aid", manifest.aid)):
        for index, document in enumerate(documents):
            yield f"{field}[{index}]", document


def _commands(automation: Automation) -> Iterator[tuple[str, Command]]:
    for place, behaviour in automation.each_behaviour():
        for index, command in enumerate(behaviour.commands):
            yield f"automation.{place}.commands[{index}]", command


def _copies(zone: Zone, seats: int) -> list[Zone]:
    if zone.per_seat is None:
        return [zone]
    return [
        replace(
            zone,
            id=for_seat(zone.id, seat),
            parent=zone.parent and for_seat(zone.parent, seat),
            box=_shift(zone.box, zone.per_seat, seat),
            portrait=_shift(zone.portrait, zone.per_seat, seat),
            owner=seat,
            per_seat=None,
        )
        for seat in range(seats)
    ]


def _shift(box: Box | None, spacing: PerSeat, seat: int) -> Box | None:
    if box is None:
        return None
    row, column = divmod(seat, spacing.columns)
    in_rows = (column * spacing.dx, row * spacing.dy)
    dx, dy = spacing.offsets[seat] if seat < len(spacing.offsets) else in_rows
    return replace(box, x=box.x + dx, y=box.y + dy)


def _for_seats(placements: Iterable[Placement], seats: int) -> Iterator[Placement]:
    for each in placements:
        if SEAT not in each.face + each.zone:
            yield each
            continue
        for seat in range(seats):
            yield replace(each, face=for_seat(each.face, seat), zone=for_seat(each.zone, seat))


def for_seat(template: str, seat: int) -> str:
    return template.replace(SEAT, str(seat))
