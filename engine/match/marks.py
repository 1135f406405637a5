"""Keeps track of what each person's undo and redo would take back."""

from collections.abc import Sequence

from msgspec.structs import replace

from tapete.engine.match.game import ConfiguredGame
from tapete.engine.match.log import Frame
from tapete.engine.match.moment import Mark, Moment, SecretEntry, Viewer

Marks = dict[str, Mark]

REDO = "redo "
"""Before a person's key, this names the mark of their last undo."""
MAX_ENTRIES = 200


def after_play(marks: Marks, key: str | None, stepped: bool) -> Marks:
    """Return the marks that outlast a command. `key` is its sender's, if a person sent it."""
    if key is not None:
        lapsed = [each for each in marks if each.startswith(REDO)] if stepped else [REDO + key]
        marks = {each: mark for each, mark in marks.items() if each not in lapsed}
    if not stepped:
        return dict(marks)
    # Going back past this would undo somebody else's play, or chance.
    return {
        each: mark if mark.gesture or mark.consent else replace(mark, consent=True)
        for each, mark in marks.items()
    }


def secret_round(
    game: ConfiguredGame, before: Moment, frames: Sequence[Frame], seq: int
) -> Mark | None:
    """Return the mark of a step that is entered in secret at a physical table, beside others'."""
    if not (game.manual and game.has_secrets and frames):
        return None
    seat, step, turn = frames[0].seat, frames[0].step, game.turn(before)
    if seat is None or step is None:
        return None
    mark = before.marks.get(game.mark_key(seat))
    if not (mark and mark.entries and not mark.closed):
        if len(turn.deciders) < 2 and not any(chance.secret for chance in turn.chances):
            return None
        mark = Mark(seq)
    entries, after = [*mark.entries, SecretEntry(seat, step)], game.turn(frames[-1].moment)
    goes_on = set(after.waiting) <= set(turn.waiting) and bool(after.chances) == bool(turn.chances)
    return replace(mark, entries=entries, closed=not goes_on or len(entries) >= MAX_ENTRIES)


def own_entry(mark: Mark, viewer: Viewer) -> int | None:
    """Return the index of the last secret entry that a viewer may know."""
    seats = viewer.seat, *viewer.handles
    own = [index for index, entry in enumerate(mark.entries) if entry.seat in seats]
    return own[-1] if own else None
