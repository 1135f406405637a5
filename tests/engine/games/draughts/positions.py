"""Games of draughts from a few squares."""

from tapete.engine.games.draughts import RULES
from tapete.engine.games.draughts.board import BIT
from tapete.engine.games.draughts.state import KINGS, MEN
from tapete.engine.play import start


def after(game, *steps):
    for step in steps:
        assert step in RULES.legal(game, game.turn)
        game, _ = RULES.apply(game, game.turn, step)
    return game


def position(black, white, **options):
    """Black is to move. A square in capitals holds a king."""
    game = start(RULES, 2, options)
    game.zones |= dict.fromkeys(BIT, ())
    for seat, squares in enumerate((black, white)):
        for square in squares.split():
            game.zones[square.lower()] = ((KINGS if square.isupper() else MEN)[seat],)
    return game
