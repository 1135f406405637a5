"""Turns, deals and scores in a match: their opening, their commands, their undo and their view."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from tapete.engine import turns
from tapete.engine.ledger import Sheet
from tapete.engine.match import scoring, scripting
from tapete.engine.match.game import ConfiguredGame
from tapete.engine.match.levels import check_holds
from tapete.engine.match.run import Run
from tapete.engine.messages import Json
from tapete.engine.struct_rules import plain
from tapete.engine.table.components import Text
from tapete.engine.table.course import Course, Customs, Dealing, Place, Scoring, Stage
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.texts import refusal
from tapete.engine.turns import commands, moves
from tapete.engine.turns.tracks import ROUNDS, Tracks, seating_order


class TrackView(Struct, frozen=True):
    id: str
    name: Text
    label: Text
    seat: int | None
    """Whose turn it is, if the track says."""
    place: Place
    levels: tuple[Stage, ...]
    built_in: bool


class CourseView(Struct, frozen=True):
    """The turns, deals and scores of a free table."""

    tracks: list[TrackView]
    turns: bool | None
    """Whether people take turns, or null if a track of the module's own decides that."""
    order: list[int]
    reversed: bool
    dealer: int | None
    deal: Dealing | None
    deals: int
    scoring: Scoring | None
    sheet: Sheet | None
    ended: bool
    """People said that the sheet's last round was the game's last."""


def customs_of(course: Course) -> Customs:
    """Return what a table's people have settled on, for their next game."""
    pad = scoring.scoring_of(course)
    return Customs(course.turns, course.order, course.reversed, course.deal, pad)


def begin(draft: PiecesDraft, game: ConfiguredGame, customs: Customs, opening: str | None) -> None:
    named = [each.tracks for each in game.module.manifest.arrangements if each.id == opening]
    pad = customs.pad and scoring.PAD.dump(scoring.blank_pad(customs.pad, game.setup.seats))
    draft.course = Course(
        turns=customs.turns,
        order=customs.order,
        reversed=customs.reversed,
        deal=customs.deal,
        places=named[0] if named else {},
        pad=pad,
    )
    moves.begin_rounds(draft)


def perform(run: Run, command: commands.CourseCommand) -> None:
    if not run.game.is_free(run.moment):
        raise refusal("bad-input", "free-only")
    draft = run.draft()
    draft.vacant = run.context.vacant
    if scoring.winners_of(draft.course) and not isinstance(
        command, commands.SetPad | commands.Score
    ):
        raise refusal("illegal-step", "over")
    signals = []
    match command:
        case commands.MoveTrack():
            track = moves.move_track(draft, command)
            signals = [track.signal] if command.to is None else []
        case commands.SetTurns():
            moves.set_turns(draft, command)
        case commands.Redeal(recipe):
            turns.new_deal(draft, recipe)
        case commands.SetPad():
            scoring.set_pad(draft, command)
        case commands.Score():
            scoring.score(draft, command)
    check_holds(run, draft)
    scripting.finish(run, draft, signals)
    run.record(draft.events, draft)


def inverted(now: Course, before: Course, after: Course) -> Course:
    """Take back what one command did, and leave what others have done to the other fields."""
    old, new = asdict(before), asdict(after)
    changed: dict[str, Any] = {name: old[name] for name in old if old[name] != new[name]}
    if any(getattr(now, name) != new[name] for name in changed):
        raise refusal("moved-since", "played-since")
    return replace(now, **changed) if changed else now


def check(game: ConfiguredGame, course: Course) -> None:
    """Refuse a course from outside that is not of this table."""
    card, seats = scoring.card_of(course), game.setup.seats
    if (card and card.seats != seats) or (course.dealer or 0) >= seats:
        raise ValueError("its turns or scores are for other seats")


def view(game: ConfiguredGame, course: Course) -> Json:
    tracks, card = Tracks(game.equipment, course), scoring.card_of(course)
    shown = CourseView(
        tracks=[
            TrackView(
                each.id,
                each.name,
                tracks.label(each),
                tracks.seat(each),
                tracks.place(each),
                each.levels,
                each is ROUNDS,
            )
            for each in tracks.all
        ],
        turns=course.turns if tracks.built_in else None,
        order=seating_order(course, game.setup.seats),
        reversed=course.reversed,
        dealer=course.dealer,
        deal=course.deal,
        deals=course.deals,
        scoring=scoring.scoring_of(course),
        sheet=card and replace(scoring.PAD.sheet(card), dealer=course.dealer),
        ended=bool(card and card.deals and card.deals[-1].entry["last"]),
    )
    return dict(plain(shown))
