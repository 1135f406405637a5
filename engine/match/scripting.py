"""Runs a module's automation within a command, so that all it sets off is one frame."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random

from msgspec import to_builtins

from tapete.engine.automation import events, limits, looks, menus
from tapete.engine.automation.commands import Invoke, SetProperty
from tapete.engine.automation.draft import TracedDraft
from tapete.engine.automation.effects import EFFECTS
from tapete.engine.automation.faults import Fault, Overrun
from tapete.engine.automation.holders import FROM_SENDER, PieceHolder
from tapete.engine.automation.program import Program
from tapete.engine.automation.runner import Runner
from tapete.engine.automation.values import Value
from tapete.engine.automation.world import World
from tapete.engine.match.game import ConfiguredGame
from tapete.engine.match.levels import MAX_DEPARTURES, check_holds
from tapete.engine.match.moment import Departure, Moment
from tapete.engine.match.run import Run
from tapete.engine.messages import Event, Message, Refusal
from tapete.engine.table.actions import Action, Add, Give, Move, OnPieces, Stack
from tapete.engine.table.components import Text, in_language
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.gestures import perform
from tapete.engine.table.texts import TEXTS, refusal
from tapete.engine.turns.properties import publish_opening


def play(run: Run, command: Invoke | SetProperty | Action) -> None:
    draft, context = run.draft(), run.context
    draft.held = {piece for piece, holder in context.held.items() if holder != context.seat}
    draft.vacant = context.vacant
    if not run.game.runs_scripts(run.moment):
        raise refusal("not-offered")
    departures = run.moment.departures
    with _running(run, draft) as runner:
        if isinstance(command, Invoke):
            events.invoke(runner, command)
        elif isinstance(command, SetProperty):
            events.set_property(runner, command)
        else:
            grabbed = draft.pieces.get(command.piece) if isinstance(command, OnPieces) else None
            perform(draft, command)
            events.keep_concealed(runner)
            if run.moment.level == "assist" and isinstance(command, Move | Stack | Give | Add):
                departures = (*departures, *_breaches(run, runner))
            events.after_gesture(runner, command, grabbed.serial if grabbed else None)
    if draft.turn_state != run.moment.turn_state and run.game.turn(run.moment).winners:
        raise refusal("illegal-step", "over")
    run.record(draft.events, draft, departures=_standing(draft, departures))


def finish(run: Run, draft: PiecesDraft, signals: Sequence[str] = (), asks: bool = True) -> None:
    """Send signals to the table, and bring the looks of a draft's pieces up to date."""
    if run.game.runs_scripts(run.moment):
        with _running(run, draft, asks) as runner:
            for signal in signals:
                runner.send(runner.table, signal)


def start(run: Run, laid_out: Callable[[], PiecesDraft], arrangement: str | None) -> PiecesDraft:
    """If the opening script fails, the table begins without it, so that it can still be played."""
    if not run.game.program:
        return laid_out()

    def opened(*signals: str) -> PiecesDraft:
        draft = laid_out()
        named = (each for each in run.game.module.manifest.arrangements if each.id == arrangement)
        draft.properties = {"": {}} | next((each.properties for each in named), {})
        publish_opening(draft)
        finish(run, draft, signals, asks=False)
        return draft

    try:
        return opened("@start")
    except Refusal as failure:
        if failure.code != "bad-script":
            raise
        draft, seat = opened(), run.context.seat
        readers = None if seat is None else (seat,)  # It may name what only the sender sees.
        draft.events.append(Event("automation.unstarted", {"reason": failure.reason}, readers))
        return draft


def menu(
    game: ConfiguredGame,
    moment: Moment,
    seat: int | None,
    piece: str | None,
    zone: str | None,
    names: Sequence[str],
) -> menus.Menu:
    # A piece may well have gone while the question was on its way.
    is_there = piece is None or (piece in moment.pieces and moment.pieces[piece].exists_for(seat))
    if not (is_there and game.runs_scripts(moment)):
        return menus.Menu()
    world = _onlooker(game, moment, seat, names)
    with _blaming(world):
        world.blamed = (holder := events.reachable(world, piece, zone)), ""
        world.selected = {holder.piece.serial} if isinstance(holder, PieceHolder) else ()
        found = menus.menu_of(world, holder)
    return found if seat is not None else menus.Menu([], found.properties)


def evaluate(
    game: ConfiguredGame, moment: Moment, expression: str, piece: str | None, seat: int | None
) -> Value:
    world = _onlooker(game, moment, seat, ())
    if piece is not None:
        world.subject = world.source = world.holder(world.draft.pieces[piece])
    with _blaming(world):
        return world.value(expression)


def _onlooker(
    game: ConfiguredGame, moment: Moment, seat: int | None, names: Sequence[str]
) -> World:
    draft = TracedDraft(game.equipment, moment.pieces, seat, Random(0))
    draft.turn_state, draft.properties = moment.turn_state, moment.properties
    return World(_program(game), draft, names)


def _program(game: ConfiguredGame) -> Program:
    if game.program is None:
        raise refusal("not-offered")
    return game.program


@contextmanager
def _running(run: Run, draft: PiecesDraft, asks: bool = True) -> Iterator[Runner]:
    assert isinstance(draft, TracedDraft)
    answers = run.answers if asks else None
    runner = Runner(_program(run.game), draft, EFFECTS, run.context.names, answers)
    with _blaming(runner):
        yield runner
        runner.tell_emptied()
        draft.finish()
        check_holds(run, draft)
        runner.acts, runner.variables, runner.lasting = False, {}, {}
        runner.source, runner.selected, runner.fuel = runner.table, (), limits.WORK
        looks.refresh(runner, run.moment.properties)


@contextmanager
def _blaming(world: World) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        # The cause may quote whatever the script has read.
        peeked = (world.exposure | world.subject.secrecy) & FROM_SENDER
        raise _failure(
            world, "hidden" if peeked else "fault", "" if peeked else str(fault)
        ) from None
    except Overrun as overrun:
        raise _failure(world, overrun.limit) from None
    except RecursionError:
        raise _failure(world, "depth") from None


def _failure(world: World, kind: str, detail: str = "") -> Refusal:
    holder, command = world.blamed
    what, name = Message("automation.table"), ""
    if isinstance(holder, PieceHolder) and holder.secrecy & FROM_SENDER:
        what = Message("table.hidden")
    elif isinstance(holder, PieceHolder):
        what = Message("table.piece", {"face": holder.piece.face})
        name = in_language(holder.face.name, "en") or holder.piece.face
    elif holder.key:
        what = Message("table.zone", {"zone": holder.key})
        name = in_language(world.program.zones[holder.key].name, "en") or holder.key
    cause = Message(f"automation.cause.{kind}", {"detail": detail} if detail else {})
    key, english = "refusal.bad-script" + ("" if command else "-unnamed"), TEXTS["en"]
    said = (
        english[key]
        .replace(":message}", "}")
        .format(
            what=name or english[what.key],
            name=in_language(command, "en"),
            cause=english[cause.key].format(detail=detail),
        )
    )
    values = {"what": what, "name": command, "cause": cause}
    return Refusal("bad-script", said, Message(key, to_builtins(values)))


def _breaches(run: Run, runner: Runner) -> Iterator[Departure]:
    draft, seat = runner.draft, run.context.seat
    told = draft.events[-1] if draft.events else None
    deed = Message(told.key, to_builtins(told.values)) if told else None
    for piece, rule in events.breaches(runner, draft.carried):
        if not piece.only_for:
            reason = _breach(piece.zone, rule)
            draft.events.append(Event("match.departed", {"seat": seat, "reason": reason}))
            yield Departure(seat, reason, deed, piece.id, run.context.seq)
            return


def _breach(zone: str, rule: Text) -> Message:
    key = "automation.breach" if rule else "automation.unwelcome"
    return Message(key, {"zone": zone, "rule": rule})


def _standing(draft: PiecesDraft, departures: Sequence[Departure]) -> tuple[Departure, ...]:
    """A breach is over once its piece has left the zone."""

    def stands(departure: Departure) -> bool:
        zone = draft.equipment.zones.get(departure.reason.values.get("zone", ""))
        if piece := draft.pieces.get(departure.piece or ""):
            return zone is not None and piece.zone == zone.id
        return zone is not None and zone.audience != "all"  # There, its id may have been renewed.

    return tuple(filter(stands, departures))[-MAX_DEPARTURES:]
