"""A match turns a moment and a command into the next moment. It holds no state of its own."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from tapete.engine.automation.commands import Invoke, SetProperty
from tapete.engine.automation.menus import Menu
from tapete.engine.automation.secrets import PublicProperties, public_properties
from tapete.engine.ledger import Ledger
from tapete.engine.match import commands, copies, levels, scripting, turns, views
from tapete.engine.match.deduction import THE_REST
from tapete.engine.match.drawing import shuffle_decks
from tapete.engine.match.game import ConfiguredGame, Turn
from tapete.engine.match.log import Change
from tapete.engine.match.moment import Context, Mark, Moment, Setup, Viewer
from tapete.engine.match.run import Run
from tapete.engine.match.undo import mark_of, redo, revert_breaches, undo
from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.module import Level, Module
from tapete.engine.options import validate
from tapete.engine.table.actions import Action, Shuffle
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.gestures import set_out
from tapete.engine.table.piles import open_searches
from tapete.engine.table.texts import refusal
from tapete.engine.table.turn_state import PlaySettings
from tapete.engine.turns.commands import TurnCommand
from tapete.engine.turns.tracks import Tracks


class Match:
    """Refuses a `setup` that does not suit the module. No method changes a moment."""

    def __init__(self, module: Module, setup: Setup) -> None:
        self.module = module
        self.setup = setup
        self._game = ConfiguredGame(module, setup)
        self.options = self._game.options

    def open(self, context: Context) -> Change:
        """Return the first change, which starts from `Moment()`."""
        run = Run(self._game, Moment(), context)
        play_settings = self.setup.play_settings or self.module.manifest.play_settings
        self._begin(run, self.setup.level, self.setup.arrangement, play_settings)
        return run.change()

    def apply(self, moment: Moment, command: commands.Command, context: Context) -> Change:
        """Carry out a command and whatever follows by itself, or raise `Refusal`."""
        run = Run(self._game, moment, context)
        if isinstance(command, commands.SetLevel | commands.Reset):
            self._direct(run, command)
        elif not self._game.may_play(context.viewer):
            code = "illegal-step" if isinstance(command, commands.Step) else "forbidden"
            raise refusal(code, "no-seat")
        elif isinstance(command, commands.Undo):
            undo(run)
        elif isinstance(command, commands.Redo):
            redo(run)
        else:
            if isinstance(command, commands.Reply):
                run.answers, command = command.answers, command.command
            self._play(run, command)
            if not isinstance(command, commands.Amend):
                run.mark()
        if not context.agreed and self._upsets_result(moment, run.moment):
            raise refusal("needs-consent", "final")
        return run.change()

    def settle(self, moment: Moment, context: Context) -> Change:
        """Roll for the automatic seats. The change has no frames if none of them is to roll."""
        run = Run(self._game, moment, replace(context, ai=True))
        run.settle()
        run.mark()
        return run.change()

    def turn(self, moment: Moment) -> Turn:
        return self._game.turn(moment)

    def is_settled(self, moment: Moment) -> bool:
        """Have the rules ended the game, so that it has no more secrets?"""
        return self._game.is_settled(moment)

    def track_of(self, moment: Moment, seat: int) -> str | None:
        """Return the track by which it is a seat's turn at a free table."""
        tracks = Tracks(self._game.equipment, moment.turn_state)
        return next((each.id for each in tracks.all if tracks.seat(each) == seat), None)

    def is_finished(self, moment: Moment) -> bool:
        return self._game.is_finished(moment)

    def mark_of(self, moment: Moment, viewer: Viewer, *, redo: bool = False) -> Mark | None:
        """Return the command that a viewer's undo, or redo, would take back."""
        return mark_of(self._game, moment, viewer, redo=redo)

    def question(self, moment: Moment, seat: int) -> tuple[Json, Sequence[str]]:
        """Return what a player needs in order to decide: the rules' view and the legal steps."""
        state, turn = self._game.state(moment), self.turn(moment)
        return self._game.rules.view(state, seat), list(
            self._game.offers(state, turn, Viewer(seat))
        )

    def seats_of(self, viewer: Viewer) -> tuple[int, ...]:
        return self._game.seats_of(viewer)

    def can_grab(self, moment: Moment, seat: int | None, piece_id: str) -> bool:
        piece = moment.pieces.get(piece_id)
        return not (
            piece is None
            or piece.locked
            or not piece.exists_for(seat)
            or self._game.equipment.is_private(piece.zone, seat)
        )

    def screen_of(self, zone_id: str) -> str:
        """Return the zone by which everybody knows this one."""
        return self._game.equipment.screen_of(zone_id)

    def open_searches(self, moment: Moment, seat: int) -> list[Shuffle]:
        """Return the shuffles that would end the searches which a seat has begun."""
        return open_searches(self._game.equipment, moment.pieces, seat)

    def view(self, moment: Moment, viewer: Viewer) -> Json:
        return views.view(self._game, moment, viewer)

    def frames(self, change: Change, viewer: Viewer) -> list[Json]:
        return views.frames(self._game, change, viewer)

    def shared_frames(self, change: Change) -> views.SharedFrames | None:
        return views.shared_frames(self._game, change)

    def menu(
        self,
        moment: Moment,
        viewer: Viewer,
        piece: str | None = None,
        zone: str | None = None,
        names: Sequence[str] = (),
    ) -> Menu:
        """Return the module's commands and sheet for a piece, a zone or else the table."""
        return scripting.menu(self._game, moment, viewer.seat, piece, zone, names)

    def public_properties(self, moment: Moment) -> PublicProperties:
        return public_properties(self._game.equipment, moment.properties, moment.pieces)

    def evaluate(
        self, moment: Moment, expression: str, piece: str | None = None, seat: int | None = None
    ) -> Any:
        """Work out an expression on the true state, secrets and all."""
        return scripting.evaluate(self._game, moment, expression, piece, seat)

    def position(self, moment: Moment) -> Json | None:
        """Return the public position in the game's own notation, while the rules are on."""
        if moment.level == "free" or moment.game is None:
            return None
        return self._game.rules.position(self._game.state(moment))

    def consult(self, moment: Moment, viewer: Viewer, rng: Random) -> Json:
        return views.consult(self._game, moment, viewer, rng)

    def branch(self, moment: Moment, seat: int | None, rng: Random, *, over: bool) -> Change:
        """Return the opening of a copy. Unless the game is `over`, secrets are dealt again."""
        return copies.branch(self._game, moment, seat, rng, over=over)

    def export_entries(
        self, first: Moment, entries: Iterable[Json], last: Moment, seat: int | None, rng: Random
    ) -> Iterator[Json]:
        """Yield a stretch of log as a seat may take it away: while it runs, without its secrets."""
        return copies.export_entries(self._game, first, entries, last, seat, rng)

    def import_entries(self, entries: Iterable[Json]) -> Iterator[Change]:
        """Check an exported log, and yield the changes to store once all have come."""
        return copies.import_entries(self._game, entries)

    def _upsets_result(self, before: Moment, after: Moment) -> bool:
        if not self.is_finished(before):
            return False
        winners = [*self.turn(before).winners]
        withdrawn = bool(winners) and winners != [*self.turn(after).winners]
        return withdrawn or after.game != before.game

    def _begin(
        self, run: Run, level: Level, arrangement: str | None, play_settings: PlaySettings
    ) -> None:
        game = self._game

        def laid_out() -> PiecesDraft:
            draft = run.draft()
            draft.vacant = run.context.vacant
            turns.begin(draft, game, play_settings, arrangement)
            if not self.setup.ledger:
                set_out(draft, self.module.placements(self.setup.seats, arrangement))
            return draft

        if not game.has_rules:
            draft = scripting.start(run, laid_out, arrangement)
            run.record(draft.events, draft, level=level, marks={}, departures=())
            return
        shuffle_decks(draft := laid_out())
        # The rules deal a free table too, and then step back.
        run.moment = Moment("enforce" if level == "free" else level, run.moment.pieces)
        run.adopt(game.rules.start(self.setup.seats, game.options), [], draft)
        if level == "free":
            run.context = replace(run.context, automatic=())
        run.settle()
        if level == "free":
            run.record([], level=level)

    def _direct(self, run: Run, command: commands.SetLevel | commands.Reset) -> None:
        if not run.context.host:
            raise refusal("host-only")
        if isinstance(command, commands.SetLevel):
            levels.switch(run, command.level)
        else:
            run.record([run.event("reset")])
            play_settings = turns.settings_of(run.moment.turn_state)
            self._begin(run, run.moment.level, command.arrangement, play_settings)

    def _play(self, run: Run, command: commands.Play) -> None:
        match command:
            case commands.Step(step, anyway, more):
                if more and not self._game.manual:
                    raise Refusal("bad-input", "only a physical table takes several steps at once")
                for each in (step, *more):
                    self._step(run, each, anyway)
            case commands.Keep():
                levels.keep(run)
            case commands.Revert():
                (levels.revert if self._game.has_rules else revert_breaches)(run)
            case commands.Edit():
                levels.edit(run, command)
            case commands.Record(entry):
                self._record(run, entry)
            case commands.Amend(options):
                self._amend(run, options)
            case _ if isinstance(command, TurnCommand):
                turns.perform(run, command)
            case _:
                self._handle(run, command)

    def _handle(self, run: Run, command: Action | Invoke | SetProperty) -> None:
        if isinstance(command, Invoke | SetProperty) or self._game.runs_scripts(run.moment):
            scripting.play(run, command)
        else:
            levels.gesture(run, command)

    def _step(self, run: Run, step: str, anyway: bool) -> None:
        game, turn = self._game, self.turn(run.moment)
        if run.moment.departures:
            raise refusal("illegal-step", "departure-open")
        state = run.state if turn.deciders or turn.chance else None
        legal = game.offers(state, turn, run.context.viewer)
        if not legal:
            raise refusal("illegal-step", "over" if turn.winners else "not-now")
        if step == THE_REST.step and game.may_deduce(run.moment, legal):
            run.take_deduced()
            run.settle()
            return
        if game.manual and not anyway:
            surprises = game.surprises(state, turn)
            legal = {each: seat for each, seat in legal.items() if each not in surprises}
        if step not in legal:
            raise refusal("illegal-step", step=step[:60], legal=", ".join(legal))
        run.take(legal[step], step)
        run.settle()

    def _record(self, run: Run, entry: Json) -> None:
        if not isinstance(ledger := self._game.rules, Ledger):
            raise Refusal("bad-input", "this table keeps no ledger")
        if self.turn(run.moment).winners:
            raise refusal("illegal-step", "over")
        run.adopt(*ledger.record(run.state, entry))

    def _amend(self, run: Run, changes: Json) -> None:
        rules, turn = self._game.rules, self.turn(run.moment)
        if not (turn.deciders or turn.chance):
            raise refusal("not-now")
        amendable = [each for each in rules.options if each.amendable]
        if not changes:
            raise Refusal("bad-input", "name an option to change")
        validate(amendable, changes)
        state = rules.amend(run.state, changes)
        if not (run.context.agreed or self._game.manual):
            raise refusal("needs-consent")
        told = [run.event("amended", option=name, value=value) for name, value in changes.items()]
        run.adopt(state, told)
        run.settle()
        run.set_marks({})  # Or one person's undo would take back what all had agreed.
