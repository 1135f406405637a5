"""The models that come with a game: `models/SEATS.npz` in its AI package."""

import logging
from functools import cache
from pathlib import Path
from typing import Any

from tapete.ai.packages import own_package, rules_of
from tapete.ai.search.guide import ValueModel
from tapete.engine.kit.state import ZoneState
from tapete.engine.messages import Refusal
from tapete.engine.modules.discovery import load_module

log = logging.getLogger(__name__)


def shipped_file(module_id: str, seats: int) -> Path | None:
    """Return where the model for so many seats belongs, if the game has an AI package."""
    folders = list(getattr(own_package(module_id), "__path__", ()))
    return Path(folders[0], "models", f"{seats}.npz") if folders else None


@cache
def shipped_model(module_id: str, seats: int) -> ValueModel | None:
    """Return the game's model for so many seats, which serves whatever the options."""
    if not (file := shipped_file(module_id, seats)) or not file.is_file():
        return None
    from tapete.ai.learning.model import read_model  # Most games can spare numpy.

    try:
        return read_model(file)
    except Refusal as fault:
        log.warning("the model %s is set aside: %s", file, fault)
        return None


def shipped_for(module_id: str, state: Any) -> ValueModel | None:
    """Return the game's model for the table at which `state` is played."""
    if isinstance(state, ZoneState):
        return shipped_model(module_id, state.seats)
    if not (tables := _tables(module_id)):
        return None
    used = rules_of(module_id).lay_out(state).keys()
    seats = next((seats for seats, zones in tables.items() if used <= zones), None)
    return shipped_model(module_id, seats) if seats else None


@cache
def _tables(module_id: str) -> dict[int, set[str]]:
    """Return the zones for each number of seats, fewest first, or none if no model is shipped."""
    if not (file := shipped_file(module_id, 0)) or not file.parent.is_dir():
        return {}
    module = load_module(module_id)
    return {seats: set(module.zones(seats)) for seats in sorted(module.manifest.seats.counts)}
