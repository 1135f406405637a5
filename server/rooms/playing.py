"""Commands of the game, and the proposals that some of them become."""

from msgspec.structs import replace

from tapete.engine.match import Change, Command
from tapete.engine.match.commands import Amend, Edit, Redo, Reset, SetLevel, Step, Undo
from tapete.engine.messages import Refusal
from tapete.engine.table.actions import Action
from tapete.engine.turns.commands import MoveTrack, Redeal
from tapete.server.rooms.access import Caller
from tapete.server.rooms.commands import Delegate, Vote
from tapete.server.rooms.draft import TableDraft
from tapete.server.rooms.room import Proposable, Proposal
from tapete.server.rooms.state import TableState, viewer_of


def check_fresh(state: TableState, caller: Caller, command: object, after: int | None) -> None:
    """Refuse a command that answers a decision which has passed."""
    stands_for_a_step = isinstance(command, Action) and state.moment.level == "enforce"
    overwrites = isinstance(command, Edit) and command.position is not None and not command.base
    if isinstance(command, Step | Delegate) or stands_for_a_step:
        # A host who enters AI's cards does so while the people enter their own.
        seats = viewer_of(state.room, caller).handles or (caller.seat,)
        arose = min(map(state.progress.asked, seats))
    elif isinstance(command, Undo | Redo | MoveTrack | Redeal) or overwrites:
        arose = state.progress.moved
    else:
        return
    if after is not None and after < arose and not caller.spectator:
        raise Refusal("stale", f"the game has moved on since {after}; it is now at {state.seq}")


def play(draft: TableDraft, caller: Caller, command: Command) -> None:
    if isinstance(command, SetLevel | Reset):
        caller.require_host()
    else:
        caller.require_player()
    check_under_way(draft, is_step=isinstance(command, Step))
    others = _to_be_asked(draft, caller, command)
    try:
        _carry_out(draft, caller, command, agreed=not others)
    except Refusal as refusal:
        if refusal.code != "needs-consent" or not isinstance(command, Proposable):
            raise
        _propose(draft, Proposal(draft.before.seq + 1, caller.seat, command, others))
    else:
        _overtake_proposal(draft, caller)


def check_under_way(draft: TableDraft, *, is_step: bool = False) -> None:
    if not draft.started:
        raise Refusal("illegal-step" if is_step else "not-started", "the game has not started")
    if draft.room.paused:
        raise Refusal("illegal-step" if is_step else "paused", "the host has paused the game")


def vote(draft: TableDraft, caller: Caller, command: Vote) -> None:
    proposal = draft.room.proposal
    hosts_own = caller.host and proposal is not None and proposal.seat is None
    seat = caller.seat if hosts_own else caller.require_seat()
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
        # The author's right to send it was checked when it was proposed.
        as_host = proposal.seat is None or isinstance(proposal.command, SetLevel | Reset)
        try:
            _carry_out(draft, Caller("", proposal.seat, as_host), proposal.command, agreed=True)
        except Refusal:
            draft.tell("lapsed")


def step_for(draft: TableDraft, seat: int, step: str) -> None:
    """Take a step that no person chose: an AI's, or the one that time running out implies."""
    draft.play(Caller("", seat), Step(step), ai=True)


def pass_turn(draft: TableDraft, seat: int) -> None:
    """At a free table, end the turn of a seat whose time has run out."""
    draft.tell("timed-out", seat=seat)
    track = draft.match.track_of(draft.moment, seat)
    draft.play(Caller("", seat), MoveTrack(track), ai=True)


def _to_be_asked(draft: TableDraft, caller: Caller, command: Command) -> tuple[int, ...]:
    room = draft.room
    if isinstance(command, Step):
        return ()  # It is legal or it is not, whatever the others say.
    voters = room.voters(finished=draft.match.is_finished(draft.moment))
    if room.game.chance == "manual" and caller.seat is None and isinstance(command, Undo | Redo):
        # A host with no seat keeps the record of a real table for those who have no device.
        voters = [seat for seat in voters if room.chairs[seat].guest]
    # Those who share the sender's device have had their say.
    return tuple(seat for seat in voters if seat not in caller.chairs)


def _carry_out(draft: TableDraft, caller: Caller, command: Command, *, agreed: bool) -> None:
    draft.play(caller, command, agreed=agreed)
    if isinstance(command, Undo) and caller.seat is not None:
        chance = draft.match.turn(draft.moment).chance
        if chance and chance.seat == caller.seat:  # Or the server would roll again at once.
            draft.set_chair(caller.seat, autoroll="off")


def _propose(draft: TableDraft, proposal: Proposal) -> None:
    if draft.room.proposal and draft.room.proposal.seat != proposal.seat:
        raise Refusal("proposal-open", "another proposal must be answered first")
    draft.set_room(proposal=proposal)
    kinds: dict[type, str] = {Undo: "undo", Redo: "redo", Amend: "amend"}
    draft.tell(f"proposed.{kinds.get(type(proposal.command), 'reopen')}", seat=proposal.seat)


def _overtake_proposal(draft: TableDraft, caller: Caller) -> None:
    """Once a person plays on, a proposal would no longer do what was asked for."""
    proposal = draft.room.proposal
    if proposal is None or isinstance(proposal.command, Amend):
        return
    reads_the_pieces = not isinstance(proposal.command, Undo | Redo)
    if reads_the_pieces or caller.seat == proposal.seat or moves_the_game(draft.change):
        draft.set_room(proposal=None)
        draft.tell("lapsed")


def moves_the_game(change: Change | None) -> bool:
    """Say whether the rules' state or the turn changed, as opposed to pieces alone."""
    if change is None:
        return False
    before, after = change.before, change.moment
    stepped = any(frame.step is not None for frame in change.frames)
    old, new = before.turn_state, after.turn_state
    turned = old is not new and (old.places != new.places or old.deals != new.deals)
    return stepped or turned or before.level != after.level or before.game != after.game
