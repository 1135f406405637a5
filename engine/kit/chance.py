"""Draws and rolls as steps: `deal ZONE FACE` and `dice PIPS…`."""

from collections import Counter
from functools import cache
from itertools import product

from tapete.engine.kit.knowledge import could_be_in
from tapete.engine.kit.state import Draw, ZoneState
from tapete.engine.messages import Message
from tapete.engine.rules import Chance, Choice


def due(game: ZoneState) -> Chance | None:
    if game.draws:
        return _drawing(game, game.draws[0])
    if roll := game.rolling:
        sides = [len(game.zoning.faces[face].sides) for _, face in game.zoning.dice[: roll.dice]]
        return Chance(_rolls(tuple(sides)), roll.seat, "roll" if roll.prompt else None)
    return None


def all_due(game: ZoneState) -> list[Chance]:
    """At a physical table, everybody enters what they are dealt at once."""
    open_draws: dict[int | None, Draw] = {}
    for draw in game.draws:
        open_draws.setdefault(_drawer(game, draw), draw)
    if not open_draws:
        return [chance] if (chance := due(game)) else []
    chances = [_drawing(game, draw) for draw in open_draws.values() if game[draw.source]]
    # With too few pieces for all, the order decides who goes without.
    is_short = Counter(draw.source for draw in game.draws) - Counter(
        {zone: len(held) for zone, held in game.zones.items()}
    )
    return chances[:1] if is_short else chances


def enterable(game: ZoneState, chance: Chance) -> list[str]:
    """Offer every piece that the seat cannot place, since a shorter list would tell a secret."""
    verb, *words = next(iter(chance.outcomes)).split()
    if verb == "dice":
        return list(chance.outcomes)
    draw = _pending(game, words[0])
    return [f"deal {draw.target} {face}" for face in could_be_in(game, draw.source, chance.seat)]


def describe(game: ZoneState, step: str) -> Choice:
    verb, *words = step.split()
    if verb == "roll":
        return Choice(step, Message("kit.roll"))
    if verb == "dice":
        return Choice(step, Message("kit.dice", {"pips": words}))
    target, face = words
    label = Message("kit.deal", {"face": face, "zone": target})
    return Choice(step, label, face, _pending(game, target).source, target)


def resolve(game: ZoneState, seat: int | None, step: str) -> None:
    verb, *words = step.split()
    if verb == "dice":
        game.dice, game.rolling = tuple(map(int, words)), None
        game.tell("kit.rolled", seat=seat, pips=list(game.dice))
        return
    target, face = words
    draw = _pending(game, target)
    index = game.draws.index(draw)
    game.draws = game.draws[:index] + game.draws[index + 1 :]
    if face not in game[draw.source]:
        _fetch(game, face, draw.source)
    game.move(face, draw.source, target)
    if target in game.zoning.public:
        game.tell("kit.turned-up", face=face)
    elif game.mover is not None:
        game.mark(face, target)


def drop_empty_draws(game: ZoneState) -> None:
    if game.draws and not game[game.draws[0].source]:
        game.draws = tuple(draw for draw in game.draws if game[draw.source])


def _fetch(game: ZoneState, face: str, source: str) -> None:
    """Take a card that was entered twice from where it was entered first.

    A refusal would tell whoever slipped that somebody holds it. Its holder enters a card again.
    """
    holder = next(
        zone
        for zone, held in game.zones.items()
        if zone not in game.zoning.public
        and held.count(face) > game.known.get(zone, ()).count(face)
    )
    game.move(face, holder, source)
    game.draws = (Draw(source, holder), *game.draws)
    game.tell("kit.clash")
    if (owner := game.zoning.zones[holder].owner) is not None:
        game.tell("kit.queried", seat=owner, face=face, seen_by=[owner])


def _pending(game: ZoneState, target: str) -> Draw:
    return next(draw for draw in game.draws if draw.target == target)


def _drawer(game: ZoneState, draw: Draw) -> int:
    owner = game.zoning.zones[draw.target].owner
    return game.dealer if owner is None else owner


def _drawing(game: ZoneState, draw: Draw) -> Chance:
    source = game[draw.source]
    if game.zoning.zones[draw.source].ordered:
        source = source[-1:]
    elif len(source) <= game.draws.count(draw) == len(game.draws):
        source = source[:1]  # All that is left goes to one place, so nothing is left to chance.
    outcomes = Counter(f"deal {draw.target} {face}" for face in source)
    # Even a card that is turned up has secret odds: they tell what the hands do not hold.
    return Chance(outcomes, _drawer(game, draw), secret=draw.source not in game.zoning.public)


@cache
def _rolls(sides: tuple[int, ...]) -> dict[str, int]:
    """Dice that are alike are not told apart, so 2 and 1 is the same roll as 1 and 2."""
    rolls = product(*(range(1, count + 1) for count in sides))
    alike = len(set(sides)) == 1
    ordered = (sorted(roll, reverse=True) if alike else roll for roll in rolls)
    return dict(Counter("dice " + " ".join(map(str, roll)) for roll in ordered))
