"""Commands of the game, and the proposals that some of them become."""

from msgspec.structs import replace

from tapete.engine.match import Command
from tapete.engine.match.commands import Amend, Reset, SetLevel, Step, Undo
from tapete.engine.messages import Refusal
from tapete.engine.table.actions import Action
from tapete.server.rooms.access import Caller
from tapete.server.rooms.commands import Delegate, Vote
from tapete.server.rooms.room import Proposal
from tapete.server.tables.draft import Draft
from tapete.server.tables.progress import moves_the_game
from tapete.server.tables.state import State, viewer_of


def check_fresh(state: State, caller: Caller, command: object, after: int | None) -> None:
    """Refuse a command that answers a decision which has passed."""
    stands_for_a_step = isinstance(command, Action) and state.moment.level == "enforce"
    if isinstance(command, Step | Delegate) or stands_for_a_step:
        # A host who enters AI's cards does so while the people enter their own.
        seats = viewer_of(state.room, caller).handles or (caller.seat,)
        arose = min(map(state.progress.asked, seats))
    elif isinstance(command, Undo):
        arose = state.progress.moved
    else:
        return
    if after is not None and after < arose and not caller.spectator:
        raise Refusal("stale", f"the game has moved on since {after}; it is now at {state.seq}")


def play(draft: Draft, caller: Caller, command: Command) -> None:
    if isinstance(command, SetLevel | Reset):
        caller.require_host()
    else:
        caller.require_player()
    check_under_way(draft, is_step=isinstance(command, Step))
    # Those who share the sender's device have had their say.
    others = tuple(seat for seat in draft.room.people if seat not in caller.chairs)
    try:
        draft.play(caller, command, agreed=not others)
    except Refusal as refusal:
        if refusal.code != "needs-consent" or not isinstance(command, Undo | Amend):
            raise
        _propose(draft, Proposal(draft.before.seq + 1, caller.seat, command, others))
    else:
        _overtake_undo(draft, caller)


def check_under_way(draft: Draft, *, is_step: bool = False) -> None:
    if not draft.started:
        raise Refusal("illegal-step" if is_step else "not-started", "the game has not started")
    if draft.room.paused:
        raise Refusal("illegal-step" if is_step else "paused", "the host has paused the game")


def vote(draft: Draft, caller: Caller, command: Vote) -> None:
    seat, proposal = caller.require_seat(), draft.room.proposal
    if proposal is None or proposal.id != command.proposal:
        raise Refusal("stale", "that proposal is no longer open")
    if not command.agree and seat in (proposal.seat, *proposal.awaiting):
        draft.set_room(proposal=None)
        draft.tell("withdrawn" if seat == proposal.seat else "declined", seat=seat)
        return
    if seat not in proposal.awaiting:
        raise Refusal("stale", "this seat's answer is not awaited")
    check_under_way(draft)
    draft.tell("agreed", seat=seat)
    awaiting = tuple(each for each in proposal.awaiting if each not in caller.chairs)
    draft.set_room(proposal=replace(proposal, awaiting=awaiting) if awaiting else None)
    if not awaiting:
        try:
            draft.play(Caller("", proposal.seat), proposal.command, agreed=True)
        except Refusal:
            draft.tell("lapsed")


def step_for(draft: Draft, seat: int, step: str) -> None:
    """Take a step that no person chose: an AI's, or the one that time running out implies."""
    draft.play(Caller("", seat), Step(step), ai=True)


def expire(draft: Draft) -> None:
    deadline, timeout = draft.before.progress.deadline, draft.before.turn.timeout
    if timeout:
        step_for(draft, timeout.seat, timeout.step)
    elif deadline:
        draft.set_chair(deadline.seat, ai=draft.ai_level())
        draft.tell("late", seat=deadline.seat)
        draft.settle()


def _propose(draft: Draft, proposal: Proposal) -> None:
    if draft.room.proposal and draft.room.proposal.seat != proposal.seat:
        raise Refusal("proposal-open", "another proposal must be answered first")
    draft.set_room(proposal=proposal)
    kind = "undo" if isinstance(proposal.command, Undo) else "amend"
    draft.tell(f"proposed.{kind}", seat=proposal.seat)


def _overtake_undo(draft: Draft, caller: Caller) -> None:
    """Once a person plays on, an undo would no longer take back what was asked for."""
    proposal = draft.room.proposal
    if proposal is None or not isinstance(proposal.command, Undo):
        return
    if caller.seat == proposal.seat or moves_the_game(draft.change):
        draft.set_room(proposal=None)
        draft.tell("lapsed")
