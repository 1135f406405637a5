"""Undo appends a change: the inverse of one gesture, or a return to an earlier rules state.

Redo is the undo of an undo.
"""

from typing import Literal

from msgspec.structs import replace

from tapete.engine.match import scripting
from tapete.engine.match.game import ConfiguredGame
from tapete.engine.match.levels import check_departed, check_holds, watch
from tapete.engine.match.marks import REDO, Marks, own_entry
from tapete.engine.match.moment import Mark, Moment, Viewer
from tapete.engine.match.run import Run
from tapete.engine.match.turns import inverted
from tapete.engine.messages import Event
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.pieces import Piece, difference
from tapete.engine.table.texts import refusal


def mark_of(
    game: ConfiguredGame, moment: Moment, viewer: Viewer, *, redo: bool = False
) -> Mark | None:
    """Return the command that a viewer's undo, or redo, would take back."""
    if not game.may_play(viewer):
        return None
    mark = moment.marks.get(REDO * redo + game.mark_key(viewer.seat))
    if mark and mark.entries and own_entry(mark, viewer) is None:
        return None
    return mark


def offer(
    game: ConfiguredGame, moment: Moment, viewer: Viewer, *, redo: bool = False
) -> Literal["free", "consent"] | None:
    if (mark := mark_of(game, moment, viewer, redo=redo)) is None:
        return None
    if mark.consent and not game.manual:
        return "consent"
    return "consent" if not mark.gesture and game.turn(moment).winners else "free"


def undo(run: Run) -> None:
    context, key = run.context, run.game.mark_key(run.context.seat)
    if (mark := mark_of(run.game, run.moment, context.viewer)) is None:
        raise refusal("nothing-to-undo")
    what = "undone-openly" if mark.consent and not run.game.manual else "undone"
    marks = _withdraw_entry(run, mark, key) if mark.entries else _take_back(run, mark, key, what)
    if not mark.gesture:
        marks = {each: marks[each] for each in marks if not each.startswith(REDO)}
    run.set_marks(marks | {REDO + key: Mark(context.seq, mark.gesture, mark.consent)})


def redo(run: Run) -> None:
    if (mark := mark_of(run.game, run.moment, run.context.viewer, redo=True)) is None:
        raise refusal("nothing-to-redo")
    run.set_marks(_take_back(run, mark, run.game.mark_key(run.context.seat), "redone"))


def _take_back(run: Run, mark: Mark, key: str, what: str) -> Marks:
    """Go back to before a command, and return the marks that then hold."""
    context, marks = run.context, run.moment.marks
    before = context.recall(mark.seq - 1)
    told = [run.event(what, takes_back=[mark.seq, mark.seq if mark.gesture else context.seq - 1])]
    if mark.gesture:
        _invert(run, before, context.recall(mark.seq), told)
        own = key, REDO + key
        marks = {each: marks[each] for each in marks if each not in own}
        marks |= {each: before.marks[each] for each in own if each in before.marks}
    else:
        _restore(run, before, told)
        # What was seen stays seen, so going back further needs consent too.
        marks = {k: replace(m, consent=m.consent or mark.consent) for k, m in before.marks.items()}
    # Asked last, so that nobody votes on an undo that could not be done.
    if mark.consent and not (context.agreed or run.game.manual):
        raise refusal("needs-consent")
    return marks


def _withdraw_entry(run: Run, mark: Mark, key: str) -> Marks:
    """Take the round of secret entries again, without the sender's last."""
    game, before = run.game, run.context.recall(mark.seq - 1)
    last = own_entry(mark, run.context.viewer)
    entries = [entry for index, entry in enumerate(mark.entries) if index != last]
    state = game.state(before)
    for entry in entries:
        if entry.step not in game.offers(state, game.turn_in(state), Viewer(entry.seat)):
            raise refusal("moved-since", "built-on")
        state, _ = game.rules.apply(state, entry.seat, entry.step)
    run.adopt(state, [run.event("undone")])
    return {key: replace(mark, entries=entries, closed=False)} if entries else before.marks


def revert_breaches(run: Run) -> None:
    """At a table without rules, take back the commands that put pieces where they may not lie."""
    check_departed(run)
    draft, recall = run.draft(), run.context.recall
    for seq in [each.seq for each in reversed(run.moment.departures)]:
        if seq is None:
            raise refusal("moved-since")
        _put_back(draft, recall(seq - 1), recall(seq))
    check_holds(run, draft)
    scripting.finish(run, draft)
    run.record([run.event("reverted")], draft, departures=())


def _invert(run: Run, before: Moment, after: Moment, told: list[Event]) -> None:
    draft = run.draft()
    _put_back(draft, before, after)
    check_holds(run, draft)
    scripting.finish(run, draft)
    if not run.game.has_rules:
        old, new = before.departures, after.departures
        kept = [each for each in run.moment.departures if each in old or each not in new]
        back = [each for each in old if each not in new and each not in kept]
        run.record(told, draft, departures=(*kept, *back))
    elif run.moment.level == "assist":
        watch(run, draft, told, None)
    else:
        run.record(told, draft)


def _put_back(draft: PiecesDraft, before: Moment, after: Moment) -> None:
    """Undo what led from one moment to another, unless any of it has been changed since."""
    changes = difference(after.pieces, before.pieces)
    # Removals come first, so that no two pieces have one serial number meanwhile.
    for piece_id, old in sorted(changes.items(), key=lambda change: change[1] is not None):
        now, new = draft.pieces.get(piece_id), after.pieces.get(piece_id)
        if _alike(old, new):
            continue
        if not _alike(now, new):
            raise refusal("moved-since")
        if old:
            draft.put(old)
        elif now:
            draft.remove(now)
    draft.turn_state = inverted(draft.turn_state, before.turn_state, after.turn_state)
    for holder in sorted(before.properties.keys() | after.properties.keys()):
        was, became = before.properties.get(holder, {}), after.properties.get(holder, {})
        for name in sorted({name for name, _ in was.items() ^ became.items()}):
            if draft.properties.get(holder, {}).get(name) != became.get(name):
                raise refusal("moved-since", "played-since")
            draft.store(holder, name, was.get(name))


def _alike(one: Piece | None, other: Piece | None) -> bool:
    """Looks do not count, since they follow from the rest."""
    return one == other or bool(one and other and replace(one, looks=other.looks) == other)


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
    for zone in run.game.equipment.zones.values():
        if zone.audience != "all":
            draft.scramble(draft.inside(zone.id))
    run.record(told, draft, game=before.game, departures=before.departures, problem=before.problem)
