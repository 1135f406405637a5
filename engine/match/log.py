"""Log entries and snapshots.

An entry holds what happened, not what was asked for. Applying one takes no step again, so a game's
past stays as it was played, whatever has become of its rules.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from tapete.engine.match.moment import Moment, Viewer
from tapete.engine.match.patch import Edit, diff, patched
from tapete.engine.messages import Event, Json, Refusal
from tapete.engine.struct_rules import plain
from tapete.engine.table.pieces import Changes, Piece, Pieces, changed
from tapete.engine.table.turn_state import NO_TURN_STATE

FORMATS = (1, 2)
"""The second adds automation. What needs none of it is written in the first."""


class Frame(NamedTuple):
    """One step or gesture, and the moment to which it led."""

    moment: Moment
    pieces: Changes
    events: Sequence[Event]
    seat: int | None = None
    step: str | None = None


class StoredFrame(Struct, omit_defaults=True):
    seat: int | None = None
    step: str | None = None
    events: list[Event] = []
    pieces: dict[str, Piece | None] = {}
    patch: list[Edit] = []


class Entry(Struct):
    format: int
    rules: int | None
    frames: list[StoredFrame]


class Change:
    """What one command did, with all that followed by itself."""

    def __init__(
        self, before: Moment, frames: Sequence[Frame], rules_version: int | None = None
    ) -> None:
        self.before, self.frames, self.rules_version = before, frames, rules_version
        self.moment = frames[-1].moment if frames else before
        self.cache: dict[object, Any] = {}
        """What has been worked out from this change, for its next viewer."""

    def steps(self) -> Iterator[tuple[Moment, Frame]]:
        """Yield each frame with the moment before it."""
        before = self.before
        for frame in self.frames:
            yield before, frame
            before = frame.moment

    @property
    def state_edits(self) -> list[list[Edit]]:
        """What each frame does to the rules' state. The log and the views can both use it."""
        edits: list[list[Edit]] | None = self.cache.get("edits")
        if edits is None:
            edits, game = [], self.before.game
            for frame in self.frames:
                was, game = game, frame.moment.game
                edits.append([] if game is was else diff(was, game, "game"))
            self.cache["edits"] = edits
        return edits

    @cached_property
    def entry(self) -> Json:
        entry: Json = msgspec.to_builtins(self.to_store())
        return entry

    def to_store(self) -> Json:
        """Return the entry for msgspec to encode, which spares making it plain JSON first."""
        frames, before = [], self.before
        for frame, edits in zip(self.frames, self.state_edits, strict=True):
            moment, pieces, events, seat, step = frame
            patch = edits + _other_edits(before, moment)
            frames.append(StoredFrame(seat, step, [*events], pieces, patch))
            before = moment
        return {"format": _format(before), "rules": self.rules_version, "frames": frames}


def unfold(moment: Moment, entry: Json) -> Change:
    """Return the change that an entry records, frame by frame."""
    stored, before, frames = _read(entry), moment, []
    for frame in stored.frames:
        header = patched(_header(moment), frame.patch)
        moment = _assemble(header, changed(moment.pieces, frame.pieces))
        frames.append(Frame(moment, frame.pieces, frame.events, frame.seat, frame.step))
    return Change(before, frames, stored.rules)


def replay(moment: Moment, entry: Json) -> Moment:
    """Return the moment after an entry. A match's first entry applies to `Moment()`."""
    header, changes = _header(moment), {}
    for frame in _read(entry).frames:
        header = patched(header, frame.patch)
        changes.update(frame.pieces)
    return _assemble(header, changed(moment.pieces, changes))


def entry_events(entry: Json, viewer: Viewer) -> list[Json]:
    """Return the events of an entry that a viewer may see."""
    return [each for frame in _read(entry).frames for each in seen_events(frame.events, viewer)]


def seen_events(events: Sequence[Event], viewer: Viewer) -> list[Json]:
    seen = []
    for event in events:
        if event.seen_by is None or not {viewer.seat, *viewer.handles}.isdisjoint(event.seen_by):
            seen.append({"key": event.key, "values": msgspec.to_builtins(event.values)})
    return seen


def dump_snapshot(moment: Moment) -> Json:
    pieces = msgspec.to_builtins(list(moment.pieces.values()))
    return {"format": _format(moment), **_header(moment), "pieces": pieces}


def load_snapshot(snapshot: Json) -> Moment:
    _check_format(snapshot)
    pieces = msgspec.convert(snapshot["pieces"], list[Piece])
    header = {name: value for name, value in snapshot.items() if name not in ("format", "pieces")}
    return _assemble(header, {piece.id: piece for piece in pieces})


def _read(entry: Json) -> Entry:
    _check_format(entry)
    return msgspec.convert(entry, Entry)


def _format(moment: Moment) -> int:
    return 2 if moment.properties else 1


def _check_format(stored: Json) -> None:
    if stored.get("format") not in FORMATS:
        found = f"{stored.get('format')!r:.20}"
        raise Refusal("bad-input", f"this Tapete reads games in format 1 or 2, not {found}")


def _header(moment: Moment) -> Json:
    """Return everything but the pieces, as JSON."""
    return {
        "level": moment.level,
        "game": moment.game,
        "departures": plain(moment.departures) if moment.departures else [],
        "problem": moment.problem and plain(moment.problem),
        "marks": msgspec.to_builtins(moment.marks),
        **({} if moment.turn_state == NO_TURN_STATE else {"turn_state": plain(moment.turn_state)}),
        **({"properties": moment.properties} if moment.properties else {}),
        **({"readouts": plain(list(moment.readouts))} if moment.readouts else {}),
    }


def _other_edits(before: Moment, after: Moment) -> list[Edit]:
    """Return the edits beside the rules' state. Most frames change the marks at most."""
    troubled = before.departures or after.departures or before.problem or after.problem
    if (
        troubled
        or before.properties
        or after.properties
        or before.level != after.level
        or before.turn_state is not after.turn_state
    ):
        return diff(_header(before) | {"game": None}, _header(after) | {"game": None})
    old, new = before.marks, after.marks
    if old is new:
        return []
    edits: list[Edit] = [[["marks", key]] for key in old if key not in new]
    for key, mark in new.items():
        if mark != old.get(key):
            edits.append([["marks", key], mark])
    return edits


def _assemble(header: Json, pieces: Pieces) -> Moment:
    return msgspec.structs.replace(msgspec.convert(header, Moment), pieces=pieces)
