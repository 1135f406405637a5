"""Builds the change that one command causes, frame by frame."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tapete.engine.automation.draft import TracedDraft
from tapete.engine.match.drawing import outcome
from tapete.engine.match.game import ConfiguredGame
from tapete.engine.match.log import Change, Frame
from tapete.engine.match.marks import after_play, secret_round
from tapete.engine.match.moment import Context, Mark, Moment
from tapete.engine.messages import Event
from tapete.engine.rules import Layout
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.layout import arrange, rearrange
from tapete.engine.table.pieces import Changes
from tapete.engine.table.texts import refusal

MAX_ROLLS = 60
"""Unprompted rolls in one change. The owner of the table asks for more with `settle`."""
MAX_FRAMES = 5_000
OF_THE_STATE = ("state", "dumped", "layout", "index", "turn", "look_reads")
"""What a moment has worked out that does not depend on its marks."""


class Run:
    answers: Sequence[str] = ()
    """What the sender has answered to the questions of a module's scripts."""

    def __init__(self, game: ConfiguredGame, moment: Moment, context: Context) -> None:
        self.game = game
        self.context = context
        self.before = self.moment = moment
        self.frames: list[Frame] = []
        self.revealed = False
        self.stepped = False

    @property
    def state(self) -> Any:
        return self.game.state(self.moment)

    def draft(self) -> PiecesDraft:
        kind = TracedDraft if self.game.program else PiecesDraft
        draft = kind(self.game.equipment, self.moment.pieces, self.context.seat, self.context.rng)
        if isinstance(draft, TracedDraft):
            draft.properties, draft.readouts = self.moment.properties, self.moment.readouts
            draft.look_reads = self.moment.cache.get("look_reads", {})
        draft.turn_state = self.moment.turn_state
        return draft

    def event(self, what_happened: str, **values: object) -> Event:
        return Event(f"match.{what_happened}", {"seat": self.context.seat, **values})

    def record(
        self, events: Sequence[Event], draft: PiecesDraft | None = None, **fields: Any
    ) -> None:
        """Add a frame, in which a draft's pieces and some fields of the moment change."""
        changes = draft.finish() if draft else {}
        if draft:
            self.revealed |= draft.revealed
            fields["pieces"] = draft.pieces
            fields["turn_state"] = draft.turn_state
            if self.game.program:
                fields |= {"properties": draft.properties, "readouts": draft.readouts}
        self.moment = replace(self.moment, **fields)
        if isinstance(draft, TracedDraft):
            self.moment.cache["look_reads"] = draft.look_reads
        self.frames.append(Frame(self.moment, changes, events, self.context.seat))

    def adopt(self, state: Any, events: Sequence[Event], draft: PiecesDraft | None = None) -> None:
        """Make `state` the truth, and move the pieces to show it."""
        changes = self._show(state, draft)
        self.frames.append(Frame(self.moment, changes, events, self.context.seat))

    def take(self, seat: int | None, step: str, draft: PiecesDraft | None = None) -> None:
        """Take a legal step. A prompt becomes the outcome that chance gives it."""
        game, moment, rules = self.game, self.moment, self.game.rules
        chance = game.turn(moment).chance
        if chance and not game.manual:
            step, self.revealed = outcome(game, moment, chance, self.context.rng), True
        before = game.state(moment)
        state, events = rules.apply(before, seat, step)
        changes = self._show(state, draft, rules.lay_out_changes(before, state))
        self.frames.append(Frame(self.moment, changes, events, seat, step))

    def settle(self) -> None:
        """Do what follows by itself: draws, automatic rolls and decisions with one option."""
        rolls = 0
        while len(self.frames) < MAX_FRAMES:
            turn = self.game.turn(self.moment)
            if chance := turn.chance:
                rolls += chance.prompt is not None
                automatic = chance.seat is None or chance.seat in self.context.automatic
                if self.game.manual:
                    if not self._follows_unasked():
                        return
                    self.take_deduced()
                    continue
                if chance.prompt and (rolls > MAX_ROLLS or not automatic):
                    return
                self.take(chance.seat, "")
            elif forced := self._forced(turn.deciders):
                self.take(*forced)
            else:
                return
        raise refusal("endless")

    def take_deduced(self) -> None:
        """Enter the cards that follow for one seat from what is known."""
        seat = self.game.turn(self.moment).chances[0].seat
        while len(self.frames) < MAX_FRAMES and (steps := self.game.deduced(self.moment)):
            if self.game.turn(self.moment).chances[0].seat != seat:
                return
            for step in steps:
                self.take(seat, step)

    def mark(self) -> None:
        """Make this command the one that its sender's next undo takes back."""
        key = None if self.context.ai else self.game.mark_key(self.context.seat)
        marks, seq = after_play(self.moment.marks, key, self.stepped), self.context.seq
        if key is not None:
            secret = secret_round(self.game, self.before, self.frames, seq)
            marks[key] = secret or Mark(seq, not self.stepped, self.revealed)
        self.set_marks(marks)

    def set_marks(self, marks: dict[str, Mark]) -> None:
        if self.frames and marks != self.moment.marks:
            cache, self.moment = self.moment.cache, replace(self.moment, marks=marks)
            self.moment.knows({key: cache[key] for key in OF_THE_STATE if key in cache})
            self.frames[-1] = Frame(self.moment, *self.frames[-1][1:])

    def change(self) -> Change:
        version = self.game.rules.version if self.game.has_rules else None
        return Change(self.before, self.frames, version)

    def _show(
        self, state: Any, draft: PiecesDraft | None, touched: Layout | None = None
    ) -> Changes:
        """Go on to the moment that has this state, and return what that does to the pieces."""
        game, moment, rules = self.game, self.moment, self.game.rules
        in_step = draft is None and moment.level != "free" and not moment.departures
        shown = game.layout(moment) if in_step and moment.game is not None else None
        if draft is None:
            draft = self.draft()
            if "index" in moment.cache and not game.program:
                draft.index = moment.cache["index"].copy()
        if shown is None:
            arrange(draft, layout := rules.lay_out(state))
        elif touched is None:
            layout = rules.lay_out(state)
            rearrange(draft, shown, {**dict.fromkeys(shown, ()), **layout})
        else:
            layout = {**shown, **touched}
            rearrange(draft, shown, touched)
        changes = draft.finish()
        self.moment = Moment(
            moment.level,
            draft.pieces,
            rules.dump(state),
            marks=moment.marks,
            turn_state=draft.turn_state,
        )
        known = {"state": state, "layout": layout, "dumped": True}
        self.moment.knows(known | {"index": draft.index} if draft.index else known)
        self.revealed |= draft.revealed
        self.stepped = True
        return changes

    def _follows_unasked(self) -> bool:
        """A person is asked all the same, since they may find that somebody has slipped."""
        if not self.game.deduced(self.moment):
            return False
        [chance] = self.game.turn(self.moment).chances
        alone = len(self.game.rules.enterable(self.state, chance)) == 1
        # Whoever has begun to enter an AI's cards is holding them, and is asked as a person is.
        mark = self.moment.marks.get(self.game.mark_key(chance.seat))
        begun = mark and not mark.closed and any(each.seat == chance.seat for each in mark.entries)
        return alone or (chance.seat in self.context.automatic and not begun)

    def _forced(self, deciders: Sequence[int]) -> tuple[int, str] | None:
        for seat in deciders:
            steps = self.game.rules.legal(self.state, seat)
            if len(steps) == 1:
                return seat, steps[0]
        return None
