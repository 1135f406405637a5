"""What a gesture means at each level, and switching between levels."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import to_builtins

from tapete.engine.match.commands import Edit
from tapete.engine.match.drawing import shuffle_decks
from tapete.engine.match.game import ConfiguredGame
from tapete.engine.match.merging import merged
from tapete.engine.match.moment import Departure, Moment
from tapete.engine.match.run import Run
from tapete.engine.messages import Event, Message, Refusal
from tapete.engine.modules.module import Level
from tapete.engine.rules import Choice, Drag
from tapete.engine.table.actions import MAX_SELECTION, Action, OnPieces, Roll
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.gestures import perform
from tapete.engine.table.layout import read_layout, shows
from tapete.engine.table.pieces import Equipment, Piece, Pieces
from tapete.engine.table.texts import refusal

MAX_DEPARTURES = 20
"""How many are listed. The log has them all."""
MAX_EDIT_COST = 100_000
"""A correction's actions times the pieces on the table."""


def gesture(run: Run, action: Action) -> None:
    draft, context = run.draft(), run.context
    draft.held = {piece for piece, holder in context.held.items() if holder != context.seat}
    draft.vacant = context.vacant
    perform(draft, action)
    check_holds(run, draft)
    if run.moment.level == "free":
        run.record(draft.events, draft)
    elif not run.moment.departures and _take_as_steps(run, action, draft):
        run.settle()
    elif run.moment.level == "assist":
        watch(run, draft, draft.events, _reason(run, draft))
    else:
        raise Refusal("illegal-step", "that is not a legal step now", _reason(run, draft))


def check_holds(run: Run, draft: PiecesDraft) -> None:
    for piece_id, holder in run.context.held.items():
        moved = draft.pieces.get(piece_id) != run.moment.pieces.get(piece_id)
        if moved and holder != run.context.seat:
            raise refusal("held", seat=holder)


def watch(run: Run, draft: PiecesDraft, events: Sequence[Event], reason: Message | None) -> None:
    """Record a gesture at assist, and flag it if the table no longer shows the rules' state."""
    game, moment = run.game, run.moment
    if shows(game.equipment, draft.pieces, game.layout(moment)):
        run.record(events, draft, departures=(), problem=None)
        run.settle()
        return
    departures = moment.departures
    if reason and (not departures or _matters(draft, moment.pieces)):
        deed = Message(events[-1].key, to_builtins(events[-1].values)) if events else None
        departures = (*departures, Departure(run.context.seat, reason, deed))[-MAX_DEPARTURES:]
        events = [*events, run.event("departed", reason=reason)]
    departures = departures or (Departure(run.context.seat, Message("match.differs")),)
    run.record(events, draft, departures=departures, problem=problem(game, moment, draft.pieces))


def keep(run: Run) -> None:
    check_departed(run)
    if not run.game.has_rules:
        run.record([run.event("kept")], departures=())
        return
    state = read_back(run.game, run.moment, run.moment.pieces)
    run.adopt(state, [run.event("kept")])
    run.settle()


def revert(run: Run) -> None:
    check_departed(run)
    run.adopt(run.state, [run.event("reverted")])
    run.settle()


def edit(run: Run, command: Edit) -> None:
    if not run.game.manual or run.game.is_free(run.moment):
        raise refusal("not-manual")
    draft = run.draft()
    named = sum(len(each.pieces) for each in command.actions if isinstance(each, OnPieces))
    if named > MAX_SELECTION or len(command.actions) * len(draft.pieces) > MAX_EDIT_COST:
        raise refusal("bad-input", "edit-limit")
    for action in command.actions:
        perform(draft, action)
    if command.position is None:
        state = read_back(run.game, run.moment, draft.pieces)
    else:
        position, now = command.position, run.game.rules.position(run.state)
        if command.base is not None and now is not None:
            position = merged(command.base, position, now, overrule=command.overrule)
        state = run.game.rules.edit(run.state, position)
    run.adopt(state, [run.event("edited")], draft)
    run.settle()


def switch(run: Run, level: Level) -> None:
    game, moment = run.game, run.moment
    if level not in game.module.levels or game.setup.ledger:
        raise refusal("bad-input", "no-level", level=level)
    if level == moment.level:
        run.record([])
        return
    told = [run.event("level", level=level)]
    if level == "free" or not game.has_rules:
        run.record(told, level=level, departures=(), problem=None)
    elif level == "assist" and (fault := problem(game, moment, moment.pieces)):
        departures = (Departure(None, Message("match.differs")),)
        run.record(told, level=level, departures=departures, problem=fault)
        return  # No piece has moved, so whoever left one astray can still undo just that.
    else:
        state, draft = read_back(game, moment, moment.pieces), run.draft()
        if "enforce" in (level, moment.level):  # There, a deck has no top.
            shuffle_decks(draft)
        run.record(told, level=level)
        run.adopt(state, [], draft)
        run.settle()
    run.set_marks({})


def read_back(game: ConfiguredGame, moment: Moment, pieces: Pieces) -> Any:
    if shows(game.equipment, pieces, game.layout(moment)):
        return game.state(moment)
    return game.rules.read_back(read_layout(game.equipment, pieces), game.state(moment))


def problem(game: ConfiguredGame, moment: Moment, pieces: Pieces) -> Message | None:
    """Say why the pieces are no valid position, if they are not."""
    try:
        read_back(game, moment, pieces)
    except Refusal as fault:
        return fault.reason or Message("match.invalid", {"text": str(fault)})
    return None


def _matters(draft: PiecesDraft, before: Pieces) -> bool:
    """Does a gesture change anything that the rules read?"""
    changes = draft.finish()
    return _as_read(draft.equipment, map(before.get, changes)) != _as_read(
        draft.equipment, changes.values()
    )


def _as_read(
    equipment: Equipment, pieces: Iterable[Piece | None]
) -> Counter[tuple[str, str, bool, int]]:
    return Counter(
        (
            each.zone,
            each.face,
            each.down,
            each.value * (equipment.faces[each.face].kind == "counter"),
        )
        for each in pieces
        if each and not each.prop
    )


def check_departed(run: Run) -> None:
    if not run.moment.departures:
        raise refusal("no-departure")


def _take_as_steps(run: Run, action: Action, draft: PiecesDraft) -> bool:
    """Take the steps for which a gesture stands, if it stands for nothing else."""
    game, viewer = run.game, run.context.viewer
    state, turn = run.state, game.turn(run.moment)
    if isinstance(action, Roll):
        return _take_as_roll(run, run.moment.pieces[action.piece].face)
    if turn.chance and not game.manual and _picks_out(run, draft):
        return False
    steps: list[tuple[int | None, str]] = []
    # At a physical table, dragging the top card of the deck is the draw of that very card.
    drags = draft.drags(blind=not (game.manual and turn.chance and not turn.chance.secret))
    for drag in drags:
        offers = game.offers(state, turn, viewer)
        choice = next((each for each in game.choices(state, offers) if _fits(each, drag)), None)
        if choice is None or (turn.chance and not game.manual and len(drags) > 1):
            return False
        steps.append((offers[choice.step], choice.step))
        if len(steps) < len(drags):
            state, _ = game.rules.apply(state, *steps[-1])
            turn = game.turn_in(state)
    for seat, step in steps:
        # A lone gesture's draft goes along, so that the piece that was dragged is the one to stay.
        run.take(seat, step, draft if len(steps) == 1 and not turn.chance else None)
    return bool(steps)


def _picks_out(run: Run, draft: PiecesDraft) -> bool:
    """Taking a known card from inside a deck is no draw."""
    return any(
        run.context.seat in piece.shown_to
        and piece.down
        and piece.z < max(each.z for each in run.moment.pieces.values() if each.zone == piece.zone)
        for piece, _ in draft.moves[:1]
    )


def _take_as_roll(run: Run, die: str) -> bool:
    game, turn = run.game, run.game.turn(run.moment)
    offers = game.offers(run.state, turn, run.context.viewer)
    rolls = [each.step for each in game.choices(run.state, offers) if each.face in (None, die)]
    if game.manual or not (turn.chance and rolls):
        return False
    run.take(offers[rolls[0]], rolls[0])
    return True


def _fits(choice: Choice, drag: Drag) -> bool:
    return (
        choice.target == drag.target
        and choice.source in (None, drag.source)
        and choice.face in (None, drag.face)
    )


def _reason(run: Run, draft: PiecesDraft) -> Message:
    for drag in draft.drags():
        if reason := run.game.rules.explain(run.state, run.context.seat, drag):
            return reason
    return Message("match.not-a-step")
