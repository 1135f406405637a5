"""The steps that change pieces and zones."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from tapete.engine import turns
from tapete.engine.automation import limits, steps, storing, telling
from tapete.engine.automation.faults import Fault
from tapete.engine.automation.holders import PieceHolder, Snapshot
from tapete.engine.automation.queries import piece as as_piece
from tapete.engine.automation.queries import point
from tapete.engine.automation.runner import Effect, Runner, check_created, seats_in
from tapete.engine.automation.values import holds, listed, number, whole
from tapete.engine.messages import Message
from tapete.engine.table import geometry, handling, piles
from tapete.engine.table.components import Face, Zone
from tapete.engine.table.geometry import Point
from tapete.engine.table.pieces import NOBODY, Piece
from tapete.engine.table.placing import clear_spot, heights_at
from tapete.engine.table.texts import refusal

_CHANGE_COST = 10
_LONGEST_LABEL = 500


def _pieces(runner: Runner, step: steps.OnPieces) -> Iterator[PieceHolder]:
    for holder in runner.chosen(step):
        if isinstance(holder, Snapshot):
            raise Fault("a piece as it was cannot be changed")
        runner.spend(_CHANGE_COST)
        yield as_piece(holder)


def _zone(runner: Runner, template: str) -> Zone:
    zone = runner.zone(runner.render(template)).zone
    runner.spend(_CHANGE_COST * len(runner.draft.contents(zone.id)))
    return zone


def _face(runner: Runner, template: str) -> Face:
    if (face := runner.program.faces.get(name := runner.render(template))) is None:
        raise Fault(f"there is no face {name!r:.60}")
    return face


def _optional(runner: Runner, step: Any, *fields: str) -> list[Any]:
    given = (getattr(step, name) for name in fields)
    return [None if each is None else runner.value(each) for each in given]


def _landing(
    runner: Runner, piece: Piece, zone: Zone, aim: Point | None, snaps: bool
) -> tuple[Zone, Point | None]:
    """Return where a piece comes to rest. A pile takes what lands on its very middle."""
    if zone.kind != "area":
        return zone, aim
    if aim is None:
        runner.spend(200 + 5 * len(runner.draft.contents(zone.id)) + len(runner.program.zones))
        return zone, clear_spot(runner.draft, [piece], piece, zone, geometry.centre(zone))
    face = runner.program.faces[piece.face]
    x, y = runner.snap(zone, aim) if snaps and face.snaps else aim
    for pile in runner.weighed(runner.program.piles.get(zone.id, [])) if face.stacks else ():
        across, down = runner.program.spot(pile)[1]
        if abs(across - x) < 1 and abs(down - y) < 1 and not pile.endless:
            return pile, None
    return zone, (x, y)


def _put(
    runner: Runner, piece: Piece, zone: Zone, at: Point | None, up: bool | None, bottom: bool
) -> PieceHolder:
    """Return the piece that arrives, which is a copy if it came from an endless zone."""
    draft = runner.draft
    others = draft.contents(zone.id)
    runner.spend(_CHANGE_COST + len(others) // 10)
    if runner.program.zones[piece.zone].endless and zone.id != piece.zone:
        check_created(runner)
    z = min((each.z for each in others), default=0) - 1 if bottom else draft.top(zone.id)
    if zone.endless:
        draft.remove(piece)
        return runner.holder(piece)
    place = {"x": at[0], "y": at[1]} if at else {}
    draft.carry(piece, zone, up, z=z, **place)
    return runner.holder(draft.carried.pop()[1])


def _aim(holder: PieceHolder, zone: Zone, x: Any, y: Any) -> Point | None:
    own_map, (own_x, own_y) = holder.spot
    if x is None and y is None and zone is not own_map:
        return None
    return point(own_x if x is None else x, own_y if y is None else y)


def _move(runner: Runner, step: steps.Move) -> None:
    target = None if step.to is None else runner.zone(runner.render(step.to)).zone
    x, y, up = _optional(runner, step, "x", "y", "up")
    for holder in _pieces(runner, step):
        origin, zone = holder.piece, target or holder.spot[0]
        aim = _aim(holder, zone, x, y)
        if step.to is not None and x is None and y is None and holder.zone is not zone:
            aim = None  # Or it would land on the pile that it is to leave.
        zone, at = _landing(runner, origin, zone, aim, step.snap)
        arrived = _put(runner, origin, zone, at, None if up is None else holds(up), step.bottom)
        if origin.locked and zone.kind == "area" and not arrived.gone:
            arrived.change(locked=True)
        runner.moved(arrived, origin, by_hand=False)


def _restack(runner: Runner, step: steps.Restack) -> None:
    subject, other = as_piece(runner.subject), runner.value(step.beside)
    if isinstance(subject, Snapshot) or subject.gone or other is subject:
        return
    order = runner.inside(subject.piece.zone)[::-1]
    runner.spend(_CHANGE_COST + len(order) // 10)
    was = order.index(subject)
    del order[was]
    if other != "" and other not in order:
        raise Fault("the pieces are not in one zone")
    below = 0 if other == "" else order.index(other) + (not step.under)
    if below != was:
        [z] = heights_at(runner.draft, [each.piece for each in order], below, 1)
        subject.change(z=z)


def _create(runner: Runner, step: steps.Create) -> bool:
    subject, (x, y) = runner.subject, _optional(runner, step, "x", "y")
    zone = (
        as_piece(subject).spot[0] if step.to is None else runner.zone(runner.render(step.to)).zone
    )
    if isinstance(subject, PieceHolder):
        aim = _aim(subject, zone, x, y)
    else:
        aim = None if x is None and y is None else point(x or 0, y or 0)
    if step.face is None:
        model = as_piece(subject).piece
        runner.spend(sum(map(len, subject.stored.values())) // 4)
    else:
        face = _face(runner, step.face)
        model = Piece("", zone.id, face.id, prop=face.kind in ("note", "board"))
    check_created(runner)
    zone, at = _landing(runner, model, zone, aim, step.snap)
    down = model.down or zone.audience == "nobody" or zone.facing == "down"
    new = runner.draft.add(replace(model, zone=zone.id, x=0, y=0, down=down))
    if zone.kind == "bag" or zone.mixed:
        runner.draft.to_mix(zone.id)
    return runner.run_on(_put(runner, new, zone, at, None, step.bottom), step.steps)


def _replace(runner: Runner, step: steps.Replace) -> None:
    face = _face(runner, step.face)
    for holder in _pieces(runner, step):
        holder.change(face=face.id, levels=(), value=0, looks=())


def _delete(runner: Runner, step: steps.Delete) -> None:
    for holder in _pieces(runner, step):
        if holder.zone.kind != "area":
            runner.drawn_from[holder.piece.zone] = None
        runner.draft.remove(holder.piece)


def _flip(runner: Runner, step: steps.Flip) -> None:
    [up] = _optional(runner, step, "up")
    for holder in _pieces(runner, step):
        down = not holder.piece.down if up is None else not holds(up)
        if down != holder.piece.down and holder.zone.kind != "bag":
            holder.change(down=down, shown_to=(), searchers=())


def _show(runner: Runner, step: steps.Show) -> None:
    seats = set(seats_in(runner, step.seat))
    for holder in _pieces(runner, step):
        shown = set(holder.piece.shown_to)
        holder.change(shown_to=tuple(sorted(shown - seats if step.stop else shown | seats)))


def _conceal(runner: Runner, step: steps.Conceal) -> None:
    seats = () if step.stop else seats_in(runner, step.seats) or (NOBODY,)
    for holder in _pieces(runner, step):
        if seats != holder.piece.only_for:
            runner.draft.revealed |= bool(holder.piece.only_for) and (
                runner.draft.seat not in holder.piece.only_for
            )
            holder.change(only_for=seats)
            runner.draft.renew(holder.piece)  # Or its id would tell which piece comes back.


def _rotate(runner: Runner, step: steps.Rotate) -> None:
    by, to = _optional(runner, step, "by", "to")
    for holder in _pieces(runner, step):
        angle = holder.piece.rotation + number(by) if to is None else number(to)
        holder.change(rotation=round(angle % 360, 2) % 360)


def _count(runner: Runner, step: steps.Count) -> None:
    by, to = _optional(runner, step, "by", "to")
    by, to = whole(by), None if to is None else whole(to)
    for holder in _pieces(runner, step):
        piece, face = holder.piece, holder.face
        if step.layer is not None and step.layer < len(face.layers):
            holder.change(levels=handling.stepped_levels(face, piece, step.layer, by, to))
        elif step.layer is None and face.kind in ("die", "counter"):
            holder.change(value=handling.counted(face, piece, by, to))


def _label(runner: Runner, step: steps.Label) -> None:
    words = runner.render(step.text)[:_LONGEST_LABEL]
    for holder in _pieces(runner, step):
        holder.change(label=words)


def _roll(runner: Runner, step: steps.Roll) -> None:
    rolls, readings = [], []
    if step.sides is None:
        for die in _pieces(runner, step):
            if die.face.kind == "die":
                die.change(value=runner.chance().randrange(handling.sides_of(die.face)))
                rolls.append(die.piece.value + 1)
                readings.append(handling.reading(runner.draft, die.piece))
    else:
        sides, dice = runner.amount(step.sides, 0), runner.amount(step.dice, 1)
        if sides < 1 or not 0 <= dice <= limits.DICE:
            raise Fault(f"{dice} dice with {sides} sides cannot be rolled")
        rolls = [runner.chance().randint(1, sides) for _ in range(dice)]
        readings = [Message("table.number", {"number": each}) for each in rolls]
    runner.bind("rolls", rolls)
    runner.bind("total", whole(sum(rolls)))
    if readings and not step.silent:
        telling.count_report(runner)
        runner.draft.tell("rolled", results=readings)


def _shuffle(runner: Runner, step: steps.Shuffle) -> None:
    pile = runner.draft.inside(_zone(runner, step.zone).id)
    runner.chance()
    runner.draft.scramble([piece for piece in pile if not piece.locked])


def _arrange(runner: Runner, step: steps.Arrange) -> None:
    zone = _zone(runner, step.zone)
    named = [as_piece(each).piece.serial for each in listed(runner.value(step.order))]
    rank = {serial: place for place, serial in enumerate(named)}
    pile = [each.piece for each in runner.inside(zone.id)]
    ordered = sorted(pile, key=lambda piece: rank.get(piece.serial, len(named)))
    arranged = piles.reorder(runner.draft, pile, ordered)
    if any(piece.down for piece in arranged):  # Or the ids would tell the order.
        runner.draft.scramble(arranged, keep_order=True)


def _deal(runner: Runner, step: steps.Deal) -> None:
    source, outer, hands = runner.zone(runner.render(step.source)).key, runner.seat, []
    count = runner.amount(step.count, 1)
    for seat in runner.seats:
        runner.seat = seat
        if step.to is not None:
            hands.append(runner.zone(runner.render(step.to)).zone)
        else:
            zones = runner.program.zones.values()
            hands += [each for each in zones if (each.kind, each.owner) == ("hand", runner.seat)][
                :1
            ]
    runner.seat = outer
    runner.spend(len(runner.program.zones))
    pile = runner.inside(source)
    if not runner.program.zones[source].endless and len(pile) < count * len(hands):
        raise refusal("too-few", count=len(pile))
    for turn in range(count * len(hands) if pile else 0):
        if not (holder := pile[turn % len(pile)]).gone:
            origin = holder.piece
            zone, at = _landing(runner, origin, hands[turn % len(hands)], None, snaps=True)
            runner.moved(_put(runner, origin, zone, at, None, False), origin, by_hand=False)
        runner.spend(1)


def _recall(runner: Runner, step: steps.Recall) -> None:
    zone, draft = _zone(runner, step.zone), runner.draft
    runner.spend(len(draft.pieces))
    away = [
        runner.holder(each) for each in draft.pieces.values() if each.home == zone.id != each.zone
    ]
    for holder in away:
        if not holder.gone:
            origin = holder.piece
            landing, at = _landing(runner, origin, zone, None, snaps=True)
            runner.moved(_put(runner, origin, landing, at, None, False), origin, by_hand=False)
    if away and any(piece.down for piece in draft.contents(zone.id)):
        draft.scramble(draft.inside(zone.id))  # Or its order would tell who had held what.


def _end_turn(runner: Runner, step: steps.EndTurn) -> None:
    telling.count_report(runner)
    runner.spend(1_000)
    track = turns.step(runner.draft, step.track, back=step.back)
    runner.send(runner.table, track.signal)


def _new_deal(runner: Runner, step: steps.NewDeal) -> None:
    telling.count_report(runner)
    runner.spend(3 * _CHANGE_COST * len(runner.draft.pieces))
    turns.new_deal(runner.draft)


EFFECTS: dict[type, Effect] = {
    steps.Set: storing.set_property,
    steps.Move: _move,
    steps.Restack: _restack,
    steps.Create: _create,
    steps.Replace: _replace,
    steps.Delete: _delete,
    steps.Flip: _flip,
    steps.Show: _show,
    steps.Conceal: _conceal,
    steps.Rotate: _rotate,
    steps.Count: _count,
    steps.Label: _label,
    steps.Roll: _roll,
    steps.Shuffle: _shuffle,
    steps.Arrange: _arrange,
    steps.Deal: _deal,
    steps.Recall: _recall,
    steps.EndTurn: _end_turn,
    steps.NewDeal: _new_deal,
    steps.Report: telling.report,
    steps.Ask: telling.ask,
    steps.Refuse: telling.refuse,
}
