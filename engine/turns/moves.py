"""Moving a track, and changing the order of play."""

from typing import Any, Literal

from msgspec.structs import replace

from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.texts import refusal
from tapete.engine.table.turn_state import Place, Track
from tapete.engine.turns.commands import MoveTrack, SetTurns
from tapete.engine.turns.properties import publish_seats, publish_track
from tapete.engine.turns.tracks import ROUNDS, Tracks, fits, seating_order

Motion = Literal["next", "back", "set"]
MAX_NUMBER = 10**9


def tracks_of(draft: PiecesDraft) -> Tracks:
    return Tracks(draft.equipment, draft.turn_state, draft.vacant)


def step(draft: PiecesDraft, track_id: str | None = None, *, back: bool = False) -> Track:
    """Move a track one place, whoever's turn it is, and return the track."""
    track = _find(draft, track_id)
    _go(draft, track, tracks_of(draft).beside(track, back=back), "back" if back else "next")
    return track


def move_track(draft: PiecesDraft, command: MoveTrack) -> Track:
    track = _find(draft, command.track)
    if command.to is not None:
        if not fits(track.levels, command.to, draft.equipment.seats):
            raise refusal("bad-input", "no-such-turn")
        _go(draft, track, command.to, "set")
        return track
    on_turn = tracks_of(draft).seat(track)
    if on_turn not in (None, draft.seat) and not (command.back or command.anyway):
        raise refusal("not-your-turn", seat=on_turn)
    return step(draft, track.id, back=command.back)


def set_turns(draft: PiecesDraft, command: SetTurns) -> None:
    turn_state, seats = draft.turn_state, draft.equipment.seats
    if command.order is not None and sorted(command.order) != [*range(seats)]:
        raise refusal("bad-input", "bad-order", count=seats)
    if command.dealer is not None and command.dealer >= seats:
        raise refusal("unknown-seat", seat=command.dealer)
    if command.order is not None and [*command.order] != seating_order(turn_state, seats):
        change(draft, order=command.order)
        draft.tell("ordered", order=command.order)
    if command.reversed not in (None, turn_state.reversed):
        change(draft, reversed=command.reversed)
        draft.tell("reversed")
    if command.on not in (None, turn_state.turns):
        change(draft, turns=command.on)
        draft.tell("turns-on" if command.on else "turns-off")
    if command.dealer is not None:
        change(draft, dealer=command.dealer)
        draft.tell("dealer", to=command.dealer)
    if command.dealer is not None or draft.turn_state.turns != turn_state.turns:
        begin_rounds(draft)


def begin_rounds(draft: PiecesDraft) -> None:
    """Give the first turn to the seat after the dealer. A module's own tracks stay as they are."""
    tracks, places = tracks_of(draft), dict(draft.turn_state.places)
    places.pop(ROUNDS.id, None)
    if ROUNDS in tracks.all:
        places[ROUNDS.id] = tracks.beginning(ROUNDS)
    change(draft, places=places)
    publish_seats(draft)


def change(draft: PiecesDraft, **fields: Any) -> None:
    draft.turn_state = replace(draft.turn_state, **fields)


def _find(draft: PiecesDraft, track_id: str | None) -> Track:
    for track in tracks_of(draft).all:
        if track_id in (None, track.id):
            return track
    raise refusal("bad-input", "no-turns")


def _go(draft: PiecesDraft, track: Track, place: Place, motion: Motion) -> None:
    if any(abs(value) > MAX_NUMBER for _, value in place) or (track is ROUNDS and place[0][1] < 1):
        raise refusal("bad-input", "no-such-turn")
    tracks = tracks_of(draft)
    was, left = tracks.seat(track), [stage for stage, _ in tracks.active(track)]
    change(draft, places=draft.turn_state.places | {track.id: place})
    publish_track(draft, track, left, motion)
    publish_seats(draft)
    tracks = tracks_of(draft)
    seat, label = tracks.seat(track), tracks.label(track)
    if track is not ROUNDS:
        if motion == "set" or not track.silent:
            draft.tell("track", label=label)
    elif motion == "next" and was == draft.seat:
        draft.tell("turn-ended", to=seat)
    else:
        draft.tell("turn-given", to=seat)
