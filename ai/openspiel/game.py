"""OpenSpiel's game and state, over the module interface.

An action is a step's place in the `STEPS` of the game's arena module. A game without that list
numbers the steps that are open at each moment, in alphabetical order.
"""

import json
from collections.abc import Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import pyspiel

from tapete.ai.packages import arena_module, rules_of
from tapete.ai.playout import MOST_STEPS
from tapete.engine.messages import Json
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import start
from tapete.engine.rules import Rules

MOST_ACTIONS = 1024
PRIVATE = pyspiel.PrivateInfoType


class Position(NamedTuple):
    """A state of the rules, and what OpenSpiel keeps asking about it."""

    state: Any
    length: int
    player: int
    seat: int | None = None
    steps: dict[int, str] = {}
    odds: Sequence[tuple[int, float]] = ()

    def __deepcopy__(self, memo: object) -> "Position":
        return self  # It never changes, so OpenSpiel's clones can share it.


@cache
def register(module_id: str) -> str:
    """Make a module known to `pyspiel.load_game`, and return its name there."""
    rules, manifest, kind = rules_of(module_id), load_module(module_id).manifest, pyspiel.GameType
    name, told = f"tapete_{module_id.replace('-', '_')}", kind.Information
    defaults = {o.name: o.default or 0 for o in rules.options if o.kind == "integer"}
    defaults |= {o.name: o.default or "" for o in rules.options if o.kind == "choice"}
    defaults |= {o.name: bool(o.default) for o in rules.options if o.kind == "flag"}
    game_type = kind(
        short_name=name,
        long_name=f"Tapete: {module_id}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=told.IMPERFECT_INFORMATION if rules.has_secrets else told.PERFECT_INFORMATION,
        utility=kind.Utility.CONSTANT_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=manifest.seats.maximum,
        min_num_players=manifest.seats.minimum,
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
        parameter_specification={
            "players": manifest.seats.usual,
            "max_steps": MOST_STEPS,
            **defaults,
        },
    )

    class Registered(SpielGame):
        def __init__(self, params: Json | None = None) -> None:
            super().__init__(module_id, game_type, params or {})

    pyspiel.register_game(game_type, Registered)
    return name


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, module_id: str, game_type: Any, params: Json) -> None:
        given: Json = game_type.parameter_specification | params
        self.rules: Rules[Any] = rules_of(module_id)
        self._most_steps = given["max_steps"]
        vocabulary = getattr(arena_module(module_id), "STEPS", ())
        self._actions = {step: action for action, step in enumerate(vocabulary)}
        # OpenSpiel has no empty parameter, so 0 or "" leaves an optional one unset.
        options = {
            option.name: given[option.name]
            for option in self.rules.options
            if option.name in given and (given[option.name] or option.default is not None)
        }
        self._opening = self.position(start(self.rules, given["players"], options), 0)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(vocabulary) or MOST_ACTIONS,
            max_chance_outcomes=len(vocabulary) or MOST_ACTIONS,
            num_players=given["players"],
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=self._most_steps,
        )
        super().__init__(game_type, info, params)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self._opening)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        if not isinstance(iig_obs_type, pyspiel.IIGObservationType):  # The default is wanted.
            iig_obs_type = pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(self.rules, iig_obs_type)

    def position(self, state: Any, length: int, seat: int | None = None) -> Position:
        """Of several seats that may decide, `seat` goes first, or else the first."""
        if length >= self._most_steps or self.rules.winners(state):
            return Position(state, length, int(pyspiel.PlayerId.TERMINAL))
        if chance := self.rules.chance(state):
            steps, total = self._number(list(chance.outcomes)), sum(chance.outcomes.values())
            odds = [(action, chance.outcomes[step] / total) for action, step in steps.items()]
            return Position(state, length, int(pyspiel.PlayerId.CHANCE), chance.seat, steps, odds)
        seat = self.rules.deciders(state)[0] if seat is None else seat
        return Position(state, length, seat, seat, self._number(self.rules.legal(state, seat)))

    def _number(self, steps: Sequence[str]) -> dict[int, str]:
        if self._actions:
            return dict(sorted((self._actions[step], step) for step in steps))
        return dict(enumerate(sorted(steps)))


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, position: Position) -> None:
        super().__init__(game)
        self.position = position

    def current_player(self) -> int:
        return self.position.player

    def is_terminal(self) -> bool:
        return not self.position.steps

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(self.position.odds)

    def returns(self) -> list[float]:
        """Return each seat's share of the win. All share a game that was cut off."""
        seats = range(self.num_players())
        if not self.is_terminal():
            return [0.0 for _ in seats]
        winners = self.get_game().rules.winners(self.position.state) or seats
        return [(seat in winners) / len(winners) for seat in seats]

    def _legal_actions(self, player: int) -> list[int]:
        return list(self.position.steps)

    def _apply_action(self, action: int) -> None:
        game, now = self.get_game(), self.position
        state, _ = game.rules.apply(now.state, now.seat, now.steps[action])
        self.position = game.position(state, now.length + 1)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.position.steps.get(action, f"action {action}")

    def __str__(self) -> str:
        return json.dumps(self.get_game().rules.dump(self.position.state))


class Observer:
    """Gives views as JSON: a spectator's, the seat's own, or a list of every seat's."""

    def __init__(self, rules: Rules[Any], kind: Any) -> None:
        if not kind.public_info and rules.has_secrets and kind.private_info != PRIVATE.NONE:
            raise ValueError("a seat's view cannot be parted from the public information")
        self._rules, self._kind = rules, kind
        self.tensor = None
        self.dict: Json = {}

    def set_from(self, state: SpielState, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: SpielState, player: int) -> str:
        view = partial(self._rules.view, state.position.state)
        if not self._kind.public_info:
            return ""
        if self._kind.private_info == PRIVATE.ALL_PLAYERS:
            return json.dumps([view(seat) for seat in range(state.num_players())])
        return json.dumps(view(None if self._kind.private_info == PRIVATE.NONE else player))
