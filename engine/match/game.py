"""A module as one table plays it: its pieces, its rules, and whose turn they say it is."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct

from tapete.engine.match import deduction
from tapete.engine.match.moment import Moment, Setup, Viewer
from tapete.engine.match.scoring import winners_of
from tapete.engine.messages import Refusal
from tapete.engine.modules.module import Module
from tapete.engine.options import validate
from tapete.engine.rules import Chance, Choice, Layout, Rules, Timeout
from tapete.engine.table.pieces import Equipment, table_tools
from tapete.engine.table.texts import refusal
from tapete.engine.table.turn_state import TurnState
from tapete.engine.turns.tracks import Tracks


class Turn(Struct):
    """What a match waits for. All is empty while a departure is open."""

    deciders: Sequence[int] = ()
    chances: Sequence[Chance] = ()
    """One at most, except at a physical table, where people may enter their cards at once."""
    timeout: Timeout | None = None
    winners: Sequence[int] = ()
    on_turn: Sequence[int] = ()
    """At a free table, the seats whose turn its tracks say it is."""
    chance: Chance | None = None
    """The first of `chances`. This and `waiting` follow from the fields above."""
    waiting: list[int] = []

    def __post_init__(self) -> None:
        self.waiting = [*self.deciders, *self.on_turn]
        for chance in self.chances:
            self.chance = self.chance or chance
            if chance.seat is not None:
                self.waiting.append(chance.seat)


NO_TURN = Turn()


class ConfiguredGame:
    def __init__(self, module: Module, setup: Setup) -> None:
        _check(module, setup)
        self.module = module
        self.setup = setup
        self._rules = module.ledger if setup.ledger else module.rules
        self.has_rules = self._rules is not None
        self.has_secrets = self._rules is not None and self._rules.has_secrets
        self.manual = setup.chance == "manual" or setup.ledger
        self.options = validate(self._rules.options if self._rules else (), setup.options)
        faces = {face.id: face for face in table_tools(module.faces)} | module.faces
        self.equipment = Equipment(
            faces,
            {} if setup.ledger else module.zones(setup.seats),
            setup.seats,
            module.manifest.tracks,
        )
        self.program = None if setup.ledger else module.program(setup.seats)

    @cached_property
    def rules(self) -> Rules[Any]:
        if self._rules is None:
            raise refusal("no-rules")
        return self._rules

    def is_free(self, moment: Moment) -> bool:
        """Are the pieces the position? Without rules, they are at assist too."""
        return moment.level == "free" or not self.has_rules

    def runs_scripts(self, moment: Moment) -> bool:
        return self.program is not None and self.is_free(moment)

    def may_play(self, viewer: Viewer) -> bool:
        return viewer.seat is not None or (viewer.host and self.manual)

    def mark_key(self, seat: int | None) -> str:
        """People around one physical table share one undo."""
        return "table" if self.manual else str(seat)

    def state(self, moment: Moment) -> Any:
        if "state" not in moment.cache:
            if moment.game is None:
                raise refusal("no-rules")
            moment.cache["state"] = self.rules.load(moment.game)
        return moment.cache["state"]

    def layout(self, moment: Moment) -> Layout:
        if "layout" not in moment.cache:
            moment.cache["layout"] = self.rules.lay_out(self.state(moment))
        layout: Layout = moment.cache["layout"]
        return layout

    def turn(self, moment: Moment) -> Turn:
        turn: Turn | None = moment.cache.get("turn")
        if turn is None:
            if self.is_free(moment):
                turn = self._free_turn(moment.turn_state)
            elif moment.game is None or moment.departures:
                turn = NO_TURN
            else:
                turn = self.turn_in(self.state(moment))
            moment.cache["turn"] = turn
        return turn

    def _free_turn(self, turn_state: TurnState) -> Turn:
        if winners := winners_of(turn_state):
            return Turn(winners=winners)
        return Turn(on_turn=Tracks(self.equipment, turn_state).waiting)

    def is_settled(self, moment: Moment) -> bool:
        """May all secrets be told? Not on a score pad's word, since anybody can write on that."""
        return not self.is_free(moment) and bool(self.turn(moment).winners)

    def is_finished(self, moment: Moment) -> bool:
        """Have the rules or a score pad named winners? That holds while the rules are off, too."""
        if (moment.level == "free" or moment.departures) and not self.turn(moment).winners:
            return moment.game is not None and bool(self.rules.winners(self.state(moment)))
        return bool(self.turn(moment).winners)

    def turn_in(self, state: Any) -> Turn:
        rules = self.rules
        if winners := rules.winners(state):
            return Turn(winners=winners)
        if chance := rules.chance(state):
            return Turn(chances=rules.chances(state) if self.manual else [chance])
        return Turn(rules.deciders(state), timeout=rules.timeout(state))

    def seats_of(self, viewer: Viewer) -> tuple[int, ...]:
        """Return the seats for which a viewer acts, their own first."""
        own = () if viewer.seat is None else (viewer.seat,)
        shared = viewer.speaks_for and self._rules and not self._rules.has_secrets
        return (*own, *viewer.speaks_for) if shared else own

    def offers(self, state: Any, turn: Turn, viewer: Viewer) -> dict[str, int | None]:
        """Return the steps that a viewer may send, each with the seat for which it counts."""
        seats = self.seats_of(viewer)
        for seat in seats:
            if seat in turn.deciders:
                return dict.fromkeys(self.rules.legal(state, seat), seat)
        offers: dict[str, int | None] = {}
        for chance in turn.chances:
            own = chance.seat in seats
            for_another = viewer.host and (not chance.secret or chance.seat in viewer.handles)
            if self.manual and (own or for_another):
                offers |= dict.fromkeys(self.rules.enterable(state, chance), chance.seat)
            elif own and chance.prompt:
                offers[chance.prompt] = chance.seat
        return offers

    def surprises(self, state: Any, turn: Turn) -> set[str]:
        """Return what a real table may enter although our state rules it out. None is legal."""
        return {
            step
            for chance in turn.chances
            if self.manual and not chance.secret
            for step in self.rules.enterable(state, chance)
            if step not in chance.outcomes
        }

    def deduced(self, moment: Moment) -> list[str]:
        """Return the outcomes that a physical table is bound to enter next."""
        if not (self.manual and len(self.turn(moment).chances) == 1):
            return []
        return deduction.deduced(self.rules, self.state(moment))

    def may_deduce(self, moment: Moment, offers: Mapping[str, int | None]) -> bool:
        """Say whether whoever is offered these steps may have the rest entered for them."""
        return any(step in offers for step in self.deduced(moment))

    def choices(self, state: Any, offers: Mapping[str, int | None]) -> list[Choice]:
        return [self.rules.describe(state, seat, step) for step, seat in offers.items()]


def _check(module: Module, setup: Setup) -> None:
    if setup.seats not in (seats := module.manifest.seats).counts:
        raise Refusal("bad-input", f"{module.id} takes {seats.in_words} seats, not {setup.seats}")
    if setup.level not in module.levels and not setup.ledger:
        levels = ", ".join(module.levels)
        raise Refusal("bad-input", f"{module.id} has no level {setup.level}; it has: {levels}")
    if setup.ledger and (module.ledger is None or setup.level != "enforce"):
        raise Refusal("bad-input", "a ledger needs a module that has one, and the level enforce")
