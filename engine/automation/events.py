"""What people's commands and gestures set off."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from tapete.engine.automation import storing
from tapete.engine.automation.attributes import plain_number
from tapete.engine.automation.commands import Invoke, SetProperty
from tapete.engine.automation.holders import FROM_SENDER, Holder, PieceHolder, Snapshot
from tapete.engine.automation.menus import offers, sheet_of, words
from tapete.engine.automation.runner import Runner
from tapete.engine.automation.values import text, typed
from tapete.engine.automation.world import World
from tapete.engine.messages import Event, Message, Refusal
from tapete.engine.table import actions
from tapete.engine.table.components import Text
from tapete.engine.table.pieces import Piece
from tapete.engine.table.texts import refusal

_DROPS = actions.Move | actions.Stack | actions.Add | actions.Give | actions.Draw


def reachable(world: World, piece: str | None, zone: str | None) -> Holder:
    """Return what a person has named, if they may handle it. By default it is the table."""
    if piece is not None:
        return world.holder(world.draft.piece(piece))
    if zone is None:
        return world.table
    world.draft.check_reach(zone)
    return world.zone(zone)


def invoke(runner: Runner, command: Invoke) -> None:
    named = [command.piece] if command.piece is not None or not command.pieces else []
    holders = [reachable(runner, each, command.zone) for each in {*named, *command.pieces}]
    holders.sort(
        key=lambda each: (each.piece.z, each.piece.id) if isinstance(each, PieceHolder) else ()
    )
    selected = [*holders, *_still_there(runner, command.selected)]
    runner.selected = {each.piece.serial for each in selected if isinstance(each, PieceHolder)}
    used = False
    for holder in holders:
        runner.blamed = holder, command.command
        if holder.gone or (offer := _offer(runner, holder, command.command)) is None:
            continue
        name, silent = offer
        runner.blamed = holder, name or command.command
        if name and not (silent or used):
            _tell_used(runner, holder, name)
        used = True
        if isinstance(holder, PieceHolder):
            holder.before = Snapshot(runner, holder.piece)
        runner.subject = runner.source = holder
        runner.send(holder, command.command)
    if not used:
        raise refusal("not-offered")


def set_property(runner: Runner, command: SetProperty) -> None:
    holder = reachable(runner, command.piece, command.zone)
    field = next((each for each in sheet_of(runner, holder) if each.name == command.name), None)
    if field is None or field.input is None:
        raise refusal("not-offered")
    runner.blamed, value = (holder, field.label), command.value
    if field.input == "number":
        if type(number := typed(value.strip())) not in (int, float):
            raise refusal("bad-input", "not-a-number")
        value = text(storing.limited(runner, holder, command.name, number))
    elif field.input == "check" and value not in ("true", "false"):
        raise refusal("bad-input", "not-an-option")
    storing.store(runner, holder, command.name, value)
    if not holder.secrecy and not _is_private(runner, holder):
        runner.draft.events.append(_event(runner, "set", name=field.label))


def after_gesture(runner: Runner, action: actions.Action, grabbed: int | None) -> None:
    """Tell the pieces that a gesture has carried, their zones and the table."""
    draft, zones = runner.draft, runner.program.zones
    carried, draft.carried = draft.carried, []
    is_new = isinstance(action, actions.Add | actions.Clone)
    moved = [(old, runner.holder(draft.with_serial(new.serial) or new)) for old, new in carried]
    if isinstance(action, actions.Clone) or not moved:
        return
    runner.blamed = moved[0][1], ""
    runner.selected = {holder.piece.serial for _, holder in moved}
    origins = [
        runner.moved(holder, None if is_new or zones[old.zone].endless else old, by_hand=True)
        for old, holder in moved
    ]
    if isinstance(action, _DROPS):
        aims = (getattr(action, axis, None) for axis in "xy")
        x, y = ("" if aim is None else plain_number(aim) for aim in aims)
        held = next((new for old, new in moved if old.serial == grabbed), moved[0][1])
        runner.of_move, dropped = True, [holder for _, holder in moved]
        runner.send(
            runner.table, "@dropped", dropped=dropped, origins=origins, held=held, aim_x=x, aim_y=y
        )
        runner.of_move = False


def breaches(world: World, carried: Sequence[tuple[Piece, Piece]]) -> Iterator[tuple[Piece, Text]]:
    """Yield each piece that a zone does not accept, with the zone's rule."""
    for old, new in carried:
        zone, piece = world.zone(new.zone), world.draft.with_serial(new.serial)
        rules = [each for each in zone.traits.behaviours if each.accepts is not None]
        if piece is None or not rules or (old.zone == new.zone and old.id in world.draft.before):
            continue
        holder, inside = world.holder(piece), world.inside(zone.key)
        world.spend(len(inside))
        top = next((each for each in inside if each.piece.z < piece.z), "")
        world.subject, world.variables = holder, {"top": top, "target": zone}
        broken = next((each for each in rules if not world.passes(each.accepts)), None)
        world.subject, world.variables = world.table, {}
        if broken:
            yield piece, broken.rule


def keep_concealed(runner: Runner) -> None:
    """Only those who can see a concealed piece are told what was done with it."""
    draft = runner.draft
    touched = [draft.before.get(each) or piece for each, piece in draft.changes().items()]
    if audiences := [set(piece.only_for) for piece in touched if piece and piece.only_for]:
        seats = tuple(sorted(set.intersection(*audiences)))
        draft.events = [replace(event, seen_by=seats) for event in draft.events]


def _still_there(world: World, piece_ids: Sequence[str]) -> Iterator[Holder]:
    """A selection may be out of date, which is no reason to refuse a button."""
    for piece_id in piece_ids:
        with suppress(Refusal):
            yield reachable(world, piece_id, None)


def _offer(runner: Runner, holder: Holder, signal: str) -> tuple[Text, bool] | None:
    """Return the name of a command that may be used, and whether it is silent."""
    runner.acts = False  # A condition must give the same answer as it did for the menu.
    try:
        for command, enabled in offers(runner, holder, signal):
            if enabled:
                return words(runner, holder, command.name), command.silent
    finally:
        runner.acts = True
    if isinstance(holder, PieceHolder) and not (
        holder.secrecy & FROM_SENDER or holder.zone.endless
    ):
        return next(
            ((each.name, True) for each in holder.face.hotspots if each.signal == signal), None
        )
    return None


def _tell_used(runner: Runner, holder: Holder, name: Text) -> None:
    if not isinstance(holder, PieceHolder):
        runner.draft.events.append(_event(runner, "used", name=name))
    elif not holder.secrecy:  # The name of a hidden piece's command would tell what it is.
        what = Message("table.piece", {"face": holder.piece.face})
        runner.draft.events.append(_event(runner, "used-on", name=name, what=what))
    elif not holder.piece.only_for:
        runner.draft.tell("changed", what=Message("table.hidden"))


def _is_private(runner: Runner, holder: Holder) -> bool:
    return holder.key in runner.program.private


def _event(runner: Runner, happened: str, **values: object) -> Event:
    return Event(f"automation.{happened}", {"seat": runner.draft.seat, **values})
