"""Finishes a draft: what lapses, whose decision is new, and when time runs out."""

import dataclasses

from msgspec.structs import replace

from tapete.engine.match import Change
from tapete.server.rooms.draft import TableDraft
from tapete.server.rooms.playing import moves_the_game
from tapete.server.rooms.state import Deadline, Progress, TableState
from tapete.server.tables.records import LogEntry, backlog_after

OUTAGE_SECONDS = 3
REPRIEVE_SECONDS = 60
STARTING_FRAMES = 1
"""What the last command of a person adds to the steps that the server has taken alone."""


def conclude(draft: TableDraft, now: float, max_steps_alone: int) -> tuple[TableState, LogEntry]:
    """Return the state to which a draft leads, and its entry in the log."""
    _end_short_errands(draft)
    _drop_dead_proposal(draft)
    before, progress = draft.before, _progress(draft)
    state = TableState(
        before.id, before.code, before.seq + 1, draft.room, progress, draft.match, draft.moment
    )
    deadline = _deadline(draft, state, now)
    deserted = draft.room.deserted and state.status == "playing"
    if deserted or (progress.alone >= max_steps_alone and _plays_on(state, deadline)):
        state = dataclasses.replace(state, progress=replace(progress, idle=True))
        if not before.progress.idle:
            draft.tell("deserted" if deserted else "idle")
    elif deadline:
        state = dataclasses.replace(state, progress=replace(progress, deadline=deadline))
    entry = draft.change.to_store() if draft.change else None
    return state, LogEntry(tuple(draft.news), entry, _names(draft))


def fell_in_outage(deadline: Deadline, now: float) -> bool:
    """A server that comes this late to a deadline was not there to take an answer either."""
    return now - deadline.at > OUTAGE_SECONDS


def _plays_on(state: TableState, deadline: Deadline | None) -> bool:
    return state.due is not None or (deadline is not None and deadline.reason == "rules")


def _names(draft: TableDraft) -> tuple[str | None, ...]:
    """Name each chair's occupant. An entry in which somebody gets up is still theirs."""
    before, after = draft.before.room.chairs, draft.room.chairs
    if before is after or len(before) != len(after):
        return draft.room.signatures
    pairs = zip(before, after, strict=True)
    return tuple((old if old.holder and not new.holder else new).signature for old, new in pairs)


def _end_short_errands(draft: TableDraft) -> None:
    for seat, chair in enumerate(draft.room.chairs):
        if chair.autoroll != "once" and not chair.delegate:
            continue
        turn = draft.match.turn(draft.moment)
        if chair.autoroll == "once" and (seat in turn.deciders or turn.winners):
            draft.set_chair(seat, autoroll="off")
        if chair.delegate and seat not in turn.deciders:
            draft.set_chair(seat, delegate=None)


def _drop_dead_proposal(draft: TableDraft) -> None:
    proposal = draft.room.proposal
    if proposal is None:
        return
    just_ended = draft.match.turn(draft.moment).winners and not draft.before.progress.winners
    author_left = proposal.seat is not None and draft.chair(proposal.seat).kind != "human"
    voters = draft.room.voters(finished=draft.match.is_finished(draft.moment))
    if just_ended or author_left or not set(proposal.awaiting) <= set(voters):
        draft.set_room(proposal=None)
        draft.tell("lapsed")


def _progress(draft: TableDraft) -> Progress:
    old, change, turn = draft.before.progress, draft.change, draft.match.turn(draft.moment)
    moved = moves_the_game(change)
    return Progress(
        level=draft.moment.level if draft.started else old.level,
        started=draft.started,
        waiting=tuple(turn.waiting),
        winners=tuple(turn.winners),
        amended=draft.amended,
        moved=draft.before.seq + 1 if moved else old.moved,
        kept=_kept(draft, change) if change and moved else old.kept,
        alone=(0 if draft.by_person else old.alone) + (len(change.frames) if change else 0),
        failed=any(each.key == "room.failed" for each in draft.news)
        or (old.failed and not draft.by_person and not change),
        backlog=backlog_after(old.backlog, change),
    )


def _kept(draft: TableDraft, change: Change) -> dict[int, int]:
    """Find the seats that were deciding beside the one that chose, and face the same choice."""
    old, match = draft.before.progress, draft.match
    if len(old.waiting) < 2 or any(frame.step is None for frame in change.frames):
        return {}
    others = set(old.waiting) - {frame.seat for frame in change.frames}
    return {
        seat: old.asked(seat)
        for seat in others.intersection(match.turn(change.moment).waiting)
        if match.question(change.before, seat)[1] == match.question(change.moment, seat)[1]
    }


def _deadline(draft: TableDraft, state: TableState, now: float) -> Deadline | None:
    fresh, old = _fresh_deadline(draft, state, now), draft.before.progress.deadline
    same_limit = fresh and old and (fresh.reason, fresh.seconds) == (old.reason, old.seconds)
    if fresh and old and same_limit and state.progress.asked(fresh.seat) < state.seq:
        holder = draft.chair(fresh.seat).holder
        if holder and holder != draft.before.room.chairs[fresh.seat].holder:
            return fresh  # Whoever has just sat down gets the whole time.
        # The decision is not new, so its clock runs on.
        reprieve = now + min(old.seconds, REPRIEVE_SECONDS)
        return replace(fresh, at=reprieve if fell_in_outage(old, now) else old.at)
    return fresh


def _fresh_deadline(draft: TableDraft, state: TableState, now: float) -> Deadline | None:
    room, turn = state.room, state.turn
    # Around a real table, people keep their own time.
    if not state.running or room.game.chance == "manual":
        return None
    if turn.timeout:
        return Deadline(
            turn.timeout.seat, now + turn.timeout.seconds, turn.timeout.seconds, "rules"
        )
    if turn.on_turn:
        # Once everybody's time has run out in a row, the table waits for somebody to come back.
        if not room.turn_seconds or state.progress.alone >= len(room.chairs) + STARTING_FRAMES:
            return None
        return Deadline(turn.on_turn[0], now + room.turn_seconds, room.turn_seconds, "turn")
    if room.turn_seconds and not state.roll_due and draft.ai_difficulties:
        for seat in turn.waiting:
            if room.chairs[seat].acting_ai is None:
                return Deadline(seat, now + room.turn_seconds, room.turn_seconds, "turn")
    return None
