"""Where a table's work runs: on the event loop or, if it is large or has scripts, in a thread.

A thread is interrupted for other tables, but the trip costs more than a small table's command.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from tapete.engine.match import Moment
from tapete.engine.modules.module import SEAT, Module
from tapete.engine.table.components import MAX_SEATS
from tapete.server import runtime
from tapete.server.jsonio import chunked
from tapete.server.rooms.state import TableState

LARGE = 400
"""Pieces, or zones. Showing this many to every seat takes the loop a few tens of milliseconds."""

Result = TypeVar("Result")

_threads = runtime.new_gate(4)
_starts_large: dict[str, bool] = {}


def is_large(module: Module, moment: Moment) -> bool:
    if module.digest not in _starts_large:
        _starts_large[module.digest] = module.is_automated or _opening_size(module) > LARGE
    return len(moment.pieces) > LARGE or _starts_large[module.digest]


def run(state: TableState, work: Callable[..., Result], *args: Any) -> Result:
    """Do some of a table's work. Other tasks may run meanwhile."""
    if not is_large(state.match.module, state.moment):
        return work(*args)
    with _threads:
        return runtime.in_thread(work, *args)


def render(state: TableState, build: Callable[..., object], *args: Any) -> Any:
    """Build something to send. A large table's comes as JSON, to be encoded only once."""
    if not is_large(state.match.module, state.moment):
        return build(*args)
    return run(state, lambda: msgspec.Raw(chunked.encode(build(*args))))


def _opening_size(module: Module) -> int:
    """Return at least the pieces, and the zones, of any table at its start."""
    manifest = module.manifest
    openings = (manifest.pieces, *(each.pieces for each in manifest.arrangements))
    pieces = sum(
        each.count * (MAX_SEATS if SEAT in each.face + each.zone else 1)
        for opening in openings
        for each in opening
    )
    return max(pieces, sum(MAX_SEATS if zone.per_seat else 1 for zone in manifest.zones))
