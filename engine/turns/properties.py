"""Keeps the table's properties up with the turns, for a module's automation to read."""

from collections.abc import Iterable

from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.turn_state import Stage, Track
from tapete.engine.turns.tracks import ROUNDS, Tracks, stages_in, value_in

TABLE = ""
LANGUAGE = "en"
"""That of the names which a script compares, whoever is reading."""


def publish_opening(draft: PiecesDraft) -> None:
    for track in draft.equipment.tracks:
        publish_track(draft, track, stages_in(track.levels), "")
    publish_seats(draft)


def publish_track(draft: PiecesDraft, track: Track, left: Iterable[Stage], motion: str) -> None:
    """A level that has been `left` keeps the value with which it would begin again."""
    tracks = Tracks(draft.equipment, draft.turn_state, draft.vacant)
    resting = [(stage, tracks.first_value(stage, back=motion == "back")) for stage in left]
    for stage, value in (*resting, *tracks.active(track)):
        _set(draft, stage.property, value_in(stage, value, LANGUAGE))
    _set(draft, track.property, tracks.label_in(track, LANGUAGE))
    _set(draft, track.motion, motion)


def publish_seats(draft: PiecesDraft) -> None:
    """A module with tracks of its own may mean something else by these names."""
    if draft.equipment.tracks:
        return
    tracks, dealer = Tracks(draft.equipment, draft.turn_state), draft.turn_state.dealer
    rounds, seat = [value for _, value in tracks.place(ROUNDS)] if tracks.all else ("", "")
    for name, value in ("round", rounds), ("turn_seat", seat), ("dealer", dealer):
        if value not in ("", None) or name in draft.properties.get(TABLE, {}):
            _set(draft, name, "" if value is None else value)


def _set(draft: PiecesDraft, name: str, value: object) -> None:
    if name:
        draft.set_property(TABLE, name, str(value))
