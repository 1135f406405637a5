from random import Random

from tapete.ai.packages import rules_of
from tapete.ai.players import make_player
from tapete.engine.play import play, start


def duel(module_id, difficulty, rival, seed, think_ms=200, options=None):
    """Return the steps of a game, in which `difficulty` has the seat `seed % 2`."""
    rules, rng = rules_of(module_id), Random(seed)
    players = [make_player(module_id, each, rng, think_ms) for each in (difficulty, rival)]
    seated = players[::-1] if seed % 2 else players
    return list(play(rules, start(rules, 2, options), seated, rng))


def wins(module_id, difficulty, rival, games, think_ms=200):
    winners = rules_of(module_id).winners
    return sum(
        winners(duel(module_id, difficulty, rival, seed, think_ms)[-1].state) == [seed % 2]
        for seed in range(games)
    )
