"""Undo appends a change: the inverse of one gesture, or a return to an earlier rules state."""

from msgspec.structs import replace

from tapete.engine.match.levels import check_holds, watch
from tapete.engine.match.moment import Moment
from tapete.engine.match.run import Run
from tapete.engine.messages import Event
from tapete.engine.table.pieces import difference
from tapete.engine.table.texts import refusal


def undo(run: Run) -> None:
    context, marks = run.context, run.moment.marks
    key = run.game.mark_key(context.seat)
    if key not in marks:
        raise refusal("nothing-to-undo")
    mark = marks[key]
    before = context.recall(mark.seq - 1)
    told = [run.event("undone-openly" if mark.consent and not run.game.manual else "undone")]
    if mark.gesture:
        _invert(run, before, context.recall(mark.seq), told)
        marks = {other: marks[other] for other in marks if other != key}
        marks |= {key: before.marks[key]} if key in before.marks else {}
    else:
        _restore(run, before, told)
        # What was seen stays seen, so going back further needs consent too.
        marks = {k: replace(m, consent=m.consent or mark.consent) for k, m in before.marks.items()}
    # Asked last, so that nobody votes on an undo that could not be done.
    if mark.consent and not (context.agreed or run.game.manual):
        raise refusal("needs-consent")
    run.set_marks(marks)


def _invert(run: Run, before: Moment, after: Moment, told: list[Event]) -> None:
    draft = run.draft()
    for piece_id, old in difference(after.pieces, before.pieces).items():
        now = draft.pieces.get(piece_id)
        if now != after.pieces.get(piece_id):
            raise refusal("moved-since")
        if old:
            draft.put(old)
        elif now:
            draft.remove(now)
    check_holds(run, draft)
    if run.moment.level == "assist":
        watch(run, draft, told, None)
    else:
        run.record(told, draft)


def _restore(run: Run, before: Moment, told: list[Event]) -> None:
    if not before.departures:
        # Arranged afresh, not copied: old ids would tell where a card went back into the deck.
        run.adopt(run.game.state(before), told)
        return
    draft = run.draft()
    for piece in run.moment.pieces.values():
        draft.remove(piece)
    for piece in before.pieces.values():
        draft.put(piece)
    for zone in run.game.kit.zones.values():
        if zone.audience != "all":
            draft.scramble(draft.inside(zone.id))
    run.record(told, draft, game=before.game, departures=before.departures, problem=before.problem)
