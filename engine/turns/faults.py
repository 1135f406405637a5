"""Checks that a manifest's tracks and play_settings fit together."""

from collections.abc import Iterator, Mapping, Sequence

from tapete.engine.table.components import MAX_SEATS, Zone
from tapete.engine.table.turn_state import MAX_DEPTH, Dealing, Place, Stage, Track
from tapete.engine.turns.tracks import fits, stages_in

MAX_STAGES = 500
Faults = Iterator[tuple[str, str]]


def track_faults(place: str, track: Track) -> Faults:
    if _is_too_deep(track.levels):
        yield f"{place}.levels", f"they are over {MAX_DEPTH} deep"
    elif sum(1 for _ in stages_in(track.levels)) > MAX_STAGES:
        yield f"{place}.levels", f"there are more than {MAX_STAGES} in all"
    elif track.at:
        yield from place_faults(f"{place}.at", [track], {track.id: track.at})


def place_faults(place: str, tracks: Sequence[Track], places: Mapping[str, Place]) -> Faults:
    levels = {track.id: track.levels for track in tracks}
    for track, at in places.items():
        if track not in levels:
            yield place, f"there is no track {track!r:.100}"
        elif not fits(levels[track], at, MAX_SEATS):
            yield (
                place,
                f"the track {track!r} has no such place: give [level, value] by depth",
            )


def recipe_faults(place: str, recipe: Dealing | None, zones: Mapping[str, Zone]) -> Faults:
    if recipe is None:
        return
    deck = zones.get(recipe.zone)
    if deck is None or deck.kind not in ("pile", "bag") or deck.endless:
        yield f"{place}.zone", f"there is no pile or bag {recipe.zone!r} to deal from"
    if recipe.turn_up is not None and recipe.turn_up not in zones:
        yield f"{place}.turn_up", f"there is no zone {recipe.turn_up!r}"


def _is_too_deep(levels: Sequence[Stage]) -> bool:
    for _ in range(MAX_DEPTH):
        levels = [inner for stage in levels for inner in stage.levels]
    return bool(levels)
