"""Games of backgammon from a few numbers. Points are those on the board: White's count."""

from tapete.engine.games.backgammon import RULES
from tapete.engine.games.backgammon.board import MEN, dice_of
from tapete.engine.games.backgammon.state import PLACES, SIDES
from tapete.engine.play import start


def after(game, *steps):
    for step in steps:
        chance = RULES.chance(game)
        assert step in (chance.outcomes if chance else RULES.legal(game, game.turn))
        game, _ = RULES.apply(game, game.turn, step)
    return game


def opened(white, black, **options):
    return after(start(RULES, 2, options), f"dice {white}", f"dice {black}")


def position(white, black, roll, **options):
    """White is to play. The men that are not listed have been borne off."""
    game = opened(2, 1, **options)
    game.zones |= {zone: () for places in PLACES for zone in places}
    for seat, men in enumerate((white, black)):
        for point, count in men.items():
            game.zones[f"bar-{seat}" if point == "bar" else f"point-{point}"] = (
                SIDES[seat],
            ) * count
        game.zones[f"off-{seat}"] = (SIDES[seat],) * (MEN - sum(men.values()))
    game.dice, game.left = roll, dice_of(roll)
    return game
