"""One deal, played in step in our rules and in OpenSpiel's."""

import pyspiel
from msgspec.structs import replace

from tapete.engine.games.hearts import RULES
from tapete.engine.games.hearts.cards import RANKS
from tapete.engine.play import start

GAME = pyspiel.load_game("hearts")
CARDS = [f"{rank}-{suit}" for rank in RANKS for suit in ("clubs", "diamonds", "hearts", "spades")]
"""By OpenSpiel's number for each."""
DIRECTIONS = ("hold", "left", "across", "right")


class TwinDeal:
    def __init__(self, deal, rng):
        self.ours = replace(start(RULES, 4), deal=deal)
        self.theirs = GAME.new_initial_state()
        self.theirs.apply_action(DIRECTIONS.index(self.ours.direction))
        for turn, card in enumerate(rng.sample(CARDS, len(CARDS))):
            self.theirs.apply_action(CARDS.index(card))
            self.ours, _ = RULES.apply(self.ours, turn % 4, f"deal {turn % 4} {card}")

    @property
    def seat(self):
        return self.theirs.current_player()

    def step_of(self, action):
        return f"{self.ours.phase} {CARDS[action]}"

    def take(self, step):
        self.ours, _ = RULES.apply(self.ours, self.seat, step)
        self.theirs.apply_action(CARDS.index(step.split()[1]))
        if len(self.ours.trick) == 4:
            self.ours, _ = RULES.apply(self.ours, RULES.deciders(self.ours)[0], "take")
