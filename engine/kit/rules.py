"""Rules for a `ZoneState`. A game supplies `deal`, `moves` and `play`, and the rest follows."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import cache
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple, cast

import msgspec

from tapete.engine.kit import chance as chance_steps
from tapete.engine.kit import knowledge, pieces
from tapete.engine.kit.pieces import Game
from tapete.engine.kit.state import ZoneState
from tapete.engine.kit.zoning import Zoning
from tapete.engine.messages import Event, Json, Message, Refusal
from tapete.engine.modules.manifest import Manifest
from tapete.engine.rules import Chance, Choice, Drag, Layout, Rules
from tapete.engine.struct_rules import load_state, plain
from tapete.engine.texts import platform_texts

BACK, NEXT_DEAL = "back", "next-deal"
_TEXTS = platform_texts("kit")
_UNSHOWN = "unshown_scores"
_SECRET_FIELDS = ("zones", "known", "marked", "earlier")


class Move(NamedTuple):
    """A step. The kit moves `face` from `source` to `target` or, with no face, draws there."""

    step: str
    face: str | None = None
    source: str | None = None
    target: str | None = None
    tentative: bool = False
    """It can be taken back until the seat makes a move that is not."""

    @property
    def verb(self) -> str:
        return self.step.partition(" ")[0]

    @property
    def words(self) -> list[str]:
        """What follows the verb."""
        return self.step.split()[1:]


class ZoneRules(Rules[Game]):
    manifest: ClassVar[Manifest]
    state_type: ClassVar[type[ZoneState]] = ZoneState
    best_score: ClassVar[Literal["high", "low"] | None] = "high"
    shows_scores: ClassVar[bool] = True
    """False for a game that is only won or lost, so that the screen shows no totals."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if hasattr(cls, "manifest"):
            cls.has_secrets = any(zone.audience != "all" for zone in cls.manifest.zones)
        cls.texts = {
            language: {**_TEXTS.get(language, _TEXTS["en"]), **own}
            for language, own in {"en": {}, **cls.texts}.items()
        }

    # What a game writes.

    @abstractmethod
    def deal(self, game: Game) -> None:
        """Begin a deal. The pieces are in their opening places; the dealer's left is on turn."""

    @abstractmethod
    def moves(self, game: Game, seat: int) -> Sequence[Move]:
        """Return what a decider may do."""

    @abstractmethod
    def play(self, game: Game, seat: int, move: Move) -> None:
        """Carry out what follows from a move, whose piece has already been moved."""

    # What a game may write.

    def after_chance(self, game: Game) -> None:
        """Go on once all that was to be drawn or rolled has been."""

    def teams(self, seats: int, options: Json) -> Sequence[Sequence[int]]:
        return [[seat] for seat in range(seats)]

    def is_match_over(self, game: Game) -> bool:
        """Say, after a deal, whether it was the last. Without the option `target` it is."""
        return "target" not in game.options or max(game.scores) >= game.options["target"]

    def label(self, game: Game, seat: int, move: Move) -> Message:
        values = {"face": move.face, "source": move.source, "target": move.target}
        return Message(f"step.{move.verb}", {**values, "words": move.words})

    def prompt(self, game: Game, seat: int) -> Message | None:
        """Say what a decider is to do."""
        return None

    def forbids(self, game: Game, seat: int, drag: Drag) -> Message | None:
        """Name the rule that a decider's drag breaks, and never a hidden face."""
        return None

    def show(self, game: Game, seat: int | None) -> Mapping[str, Any]:
        """Return the `facts`, `notes` and `groups` that the screen shows to a seat."""
        return {}

    def resume(self, game: Game, last: Game) -> None:
        """Check pieces that people have moved, and bring the game's own fields in line."""
        pieces.check_pieces(game)

    def bad_position(self, key: str, **values: object) -> Refusal:
        """Return the refusal for `resume` to raise."""
        return pieces.bad_position(key, f"the pieces show no position of the game: {key}", **values)

    # The rules interface.

    def start(self, seats: int, options: Json) -> Game:
        teams = tuple(tuple(team) for team in self.teams(seats, options))
        opening = {"options": options, "teams": teams, "scores": (0,) * seats, "dealer": seats - 1}
        game = self._state(opening)
        self._begin_deal(game)
        return game

    def deciders(self, state: Game) -> Sequence[int]:
        return () if state.stage == "over" or state.draws or state.rolling else (state.turn,)

    def legal(self, state: Game, seat: int) -> Sequence[str]:
        if seat not in self.deciders(state):
            return []
        if state.stage == "scored":
            return [NEXT_DEAL]
        return [move.step for move in self.moves(state, seat)] + [BACK] * bool(state.earlier)

    def onward(self, legal: Sequence[str]) -> Sequence[str]:
        return [step for step in legal if step != BACK]

    def chance(self, state: Game) -> Chance | None:
        return chance_steps.due(state)

    def chances(self, state: Game) -> Sequence[Chance]:
        return chance_steps.all_due(state)

    def enterable(self, state: Game, chance: Chance) -> Sequence[str]:
        return chance_steps.enterable(state, chance)

    def apply(self, state: Game, seat: int | None, step: str) -> tuple[Game, list[Event]]:
        game = state.copy()
        if self._take(game, seat, step):
            game.earlier = (*state.earlier, _way_back(game, state))
        return game, game.events

    def advance(self, state: Game, seat: int | None, step: str) -> Game:
        state.events = []
        self._take(state, seat, step)
        return state

    def winners(self, state: Game) -> Sequence[int]:
        if state.stage != "over":
            return ()
        best = min(state.scores) if self.best_score == "low" else max(state.scores)
        return [seat for seat, total in enumerate(state.scores) if total == best]

    def view(self, state: Game, seat: int | None) -> Json:
        deciders = self.deciders(state) if state.stage == "playing" else ()
        # Without secrets all get one view, and only a seat with choices shows its prompt.
        reader = seat if self.has_secrets else state.turn
        asked = reader if reader in deciders else None
        public = {name: getattr(state, name) for name in _public_fields(state)}
        if not self.shows_scores:
            public[_UNSHOWN] = public.pop("scores")
        extras = {
            "earlier": state.earlier if asked is not None else (),
            "prompt": None if asked is None else self.prompt(state, asked),
            **self.show(state, seat if self.has_secrets else None),
        }
        return {**plain(public | extras), **knowledge.zones_seen(state, seat)}

    def imagine(self, view: Json, seat: int | None, rng: Random) -> Game:
        if not self.shows_scores:
            view = view | {"scores": view[_UNSHOWN]}
        zones = knowledge.deal_unseen(self._zoning(len(view["scores"])), view, rng)
        return self._state(view | {"zones": zones})

    def lay_out(self, state: Game) -> Layout:
        return pieces.lay_out(state)

    def read_back(self, layout: Layout, last: Game) -> Game:
        game = pieces.read_back(layout, last)
        if game.zones != last.zones:
            self.resume(game, last)
            self._go_on(game, had_chance=bool(last.draws))
        if not all(self.legal(game, seat) for seat in self.deciders(game)):
            raise self.bad_position("kit.fault.stuck", player=game.turn)
        return game

    def describe(self, state: Game, seat: int | None, step: str) -> Choice:
        if state.draws or state.rolling:
            return chance_steps.describe(state, step)
        if step in (BACK, NEXT_DEAL):
            return Choice(step, Message(f"kit.{step}"), retracts=step == BACK)
        assert seat is not None
        move = self._move(state, seat, step)
        return Choice(step, self.label(state, seat, move), move.face, move.source, move.target)

    def explain(self, state: Game, seat: int | None, drag: Drag) -> Message | None:
        if state.stage == "over":
            return Message("kit.why.over")
        if state.draws or state.rolling:
            return Message("kit.why.dealing" if state.draws else "kit.why.rolling")
        if seat is None or seat not in self.deciders(state):
            return Message("kit.why.turn", {"player": state.turn})
        return self.forbids(state, seat, drag)

    def dump(self, state: Game) -> Json:
        saved = {name: getattr(state, name) for name in (*_SECRET_FIELDS, *_public_fields(state))}
        return {"version": self.version, "state": plain(saved)}

    def load(self, data: Json) -> Game:
        game = self._zoned(load_state(data, self.version, self.state_type))
        faces = {face for held in game.zones.values() for face in held}
        if game.zones.keys() != game.zoning.opening.keys() or faces - game.zoning.faces.keys():
            raise Refusal("bad-input", f"the saved state is not one of {self.manifest.id}")
        return game

    def _take(self, game: Game, seat: int | None, step: str) -> bool:
        """Change `game` by a step, and say whether that can be taken back."""
        if game.draws or game.rolling:
            chance_steps.resolve(game, seat, step)
            self._go_on(game, had_chance=True)
            return False
        assert seat is not None
        if step == BACK:
            self._take_back(game, seat)
            return False
        if step == NEXT_DEAL:
            game.deal, game.dealer = game.deal + 1, game.after(game.dealer)
            self._begin_deal(game)
            return False
        moves = self.moves(game, seat)
        move = next(each for each in moves if each.step == step)
        # Where there was no choice so far, there is nothing to think better of.
        revocable = move.tentative and (len(moves) > 1 or bool(game.earlier))
        _carry_out(game, seat, move)
        self.play(game, seat, move)
        self._go_on(game, had_chance=bool(game.draws))
        game.earlier = ()
        return revocable and game.stage == "playing" and list(self.deciders(game)) == [seat]

    def _take_back(self, game: Game, seat: int) -> None:
        now, way_back = self.dump(game)["state"], game.earlier[-1]
        zones = now["zones"] | way_back["zones"]
        before = self._state(now | way_back | {"zones": zones, "earlier": game.earlier[:-1]})
        game.__dict__.update(before.__dict__)
        game.tell("kit.took-back", seat=seat)

    def _begin_deal(self, game: Game) -> None:
        game.zones, game.known, game.marked = dict(game.zoning.opening), {}, {}
        game.stage, game.turn, game.mover = "playing", game.after(game.dealer), None
        self.deal(game)

    def _go_on(self, game: Game, *, had_chance: bool) -> None:
        chance_steps.drop_empty_draws(game)
        if had_chance and not (game.draws or game.rolling) and game.stage == "playing":
            self.after_chance(game)
            return self._go_on(game, had_chance=bool(game.draws))
        if game.stage == "scored" and self.is_match_over(game):
            game.stage = "over"
        return None

    def _move(self, game: Game, seat: int, step: str) -> Move:
        return next(move for move in self.moves(game, seat) if move.step == step)

    def _state(self, values: object) -> Game:
        return self._zoned(msgspec.convert(values, self.state_type))

    def _zoned(self, game: ZoneState) -> Game:
        game.zoning = self._zoning(game.seats)
        return cast(Game, game)

    @classmethod
    @cache
    def _zoning(cls, seats: int) -> Zoning:
        if seats not in cls.manifest.seats.counts:
            raise Refusal("bad-input", f"{cls.manifest.id} is not for {seats} seats")
        return Zoning(cls.manifest, seats)


def _carry_out(game: ZoneState, seat: int, move: Move) -> None:
    """Move the piece. A mark in a hand lasts until its owner moves, and any other for one turn."""
    if game.marked:
        own, public = game.zoning.open_to[seat], game.zoning.public
        game.marked = {
            zone: faces
            for zone, faces in game.marked.items()
            if (seat == game.mover if zone in public else zone not in own)
        }
    game.mover = seat
    if move.source is None or move.target is None:
        return
    if move.face is None:
        game.draw(move.source, move.target)
        return
    game.move(move.face, move.source, move.target)
    if move.source in game.zoning.public:
        game.mark(move.face, move.target)


def _way_back(game: ZoneState, before: ZoneState) -> Json:
    """Return what a step changed, as it was. A step that touched a secret cannot be tentative."""
    zones = {zone: held for zone, held in before.zones.items() if held != game[zone]}
    if not zones.keys() <= game.zoning.open_to[game.turn]:
        raise ValueError("a tentative move must not touch a zone that its seat cannot see into")
    names = (*_public_fields(game), "known")
    was = {n: getattr(before, n) for n in names if getattr(before, n) != getattr(game, n)}
    marked = {z: held for z, held in before.marked.items() if z in game.zoning.open_to[game.turn]}
    return dict(plain(was | {"zones": zones, "marked": marked}))


def _public_fields(game: ZoneState) -> list[str]:
    return _public_fields_of(cast(type, type(game)))


@cache
def _public_fields_of(state_type: type) -> list[str]:
    return [each.name for each in fields(state_type) if each.name not in _SECRET_FIELDS]
