"""Turns, deals and scores in a match: their opening, their commands, their undo and their view."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from tapete.engine.ledger import Sheet
from tapete.engine.match import scoring, scripting
from tapete.engine.match.game import ConfiguredGame
from tapete.engine.match.levels import check_holds
from tapete.engine.match.run import Run
from tapete.engine.messages import Json
from tapete.engine.struct_rules import plain
from tapete.engine.table.components import Text
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.texts import refusal
from tapete.engine.table.turn_state import Dealing, Place, PlaySettings, Scoring, Stage, TurnState
from tapete.engine.turns import commands, moves, new_deal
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


class TurnStateView(Struct, frozen=True):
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


def settings_of(turn_state: TurnState) -> PlaySettings:
    """Return what a table's people have settled on, for their next game."""
    pad = scoring.scoring_of(turn_state)
    return PlaySettings(
        turn_state.turns, turn_state.order, turn_state.reversed, turn_state.deal, pad
    )


def begin(
    draft: PiecesDraft, game: ConfiguredGame, settings: PlaySettings, opening: str | None
) -> None:
    named = [each.tracks for each in game.module.manifest.arrangements if each.id == opening]
    card = scoring.blank_pad(settings.pad, game.setup.seats) if settings.pad else None
    draft.turn_state = TurnState(
        turns=settings.turns,
        order=settings.order,
        reversed=settings.reversed,
        deal=settings.deal,
        places=named[0] if named else {},
        pad=scoring.PAD.dump(card) if card else None,
    )
    moves.begin_rounds(draft)


def perform(run: Run, command: commands.TurnCommand) -> None:
    if not run.game.is_free(run.moment):
        raise refusal("bad-input", "free-only")
    draft = run.draft()
    draft.vacant = run.context.vacant
    if scoring.winners_of(draft.turn_state) and not isinstance(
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
            scoring.check_teams(run.moment.turn_state, draft.turn_state)
        case commands.Redeal(recipe):
            new_deal(draft, recipe)
        case commands.SetPad():
            scoring.set_pad(draft, command)
        case commands.Score():
            scoring.score(draft, command)
    check_holds(run, draft)
    scripting.finish(run, draft, signals)
    run.record(draft.events, draft)


def inverted(now: TurnState, before: TurnState, after: TurnState) -> TurnState:
    """Take back what one command did, and leave what others have done to the other fields."""
    old, new = asdict(before), asdict(after)
    changed: dict[str, Any] = {name: old[name] for name in old if old[name] != new[name]}
    if any(getattr(now, name) != new[name] for name in changed):
        raise refusal("moved-since", "played-since")
    if not changed:
        return now
    undone = replace(now, **changed)
    scoring.check_teams(now, undone)
    return undone


def check(game: ConfiguredGame, turn_state: TurnState) -> None:
    """Refuse a turn state from outside that is not of this table."""
    card, seats = scoring.card_of(turn_state), game.setup.seats
    if (card and card.seats != seats) or (turn_state.dealer or 0) >= seats:
        raise ValueError("its turns or scores are for other seats")


def view(game: ConfiguredGame, turn_state: TurnState) -> Json:
    tracks, card = Tracks(game.equipment, turn_state), scoring.card_of(turn_state)
    shown = TurnStateView(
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
        turns=turn_state.turns if tracks.built_in else None,
        order=seating_order(turn_state, game.setup.seats),
        reversed=turn_state.reversed,
        dealer=turn_state.dealer,
        deal=turn_state.deal,
        deals=turn_state.deals,
        scoring=scoring.scoring_of(turn_state),
        sheet=scoring.sheet_of(turn_state),
        ended=bool(card and card.deals and card.deals[-1].entry["last"]),
    )
    return dict(plain(shown))
