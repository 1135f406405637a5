"""Positions of Hearts, written short: `QS` is the queen of spades and `TH` the ten of hearts."""

from random import Random

from tapete.engine.games.hearts import RULES
from tapete.engine.games.hearts.cards import DECK, RANKS, SUITS, in_order
from tapete.engine.games.hearts.state import HeartsState, Player
from tapete.engine.play import play, start

RANK = dict(zip("23456789TJQKA", RANKS, strict=True))
SUIT = {suit[0].upper(): suit for suit in SUITS}


def cards(text):
    return tuple(f"{RANK[rank]}-{SUIT[suit]}" for rank, suit in text.split())


def ending(*hands, trick="", leader=0, taker=3, scores=(0, 0, 0, 0), target=100):
    """The end of a deal, in which `taker` has won every card that is not named."""
    named = cards(" ".join([*hands, trick]))
    won = tuple(card for card in DECK if card not in named)
    players = tuple(
        Player(scores[seat], in_order(cards(hand)), won=won if seat == taker else ())
        for seat, hand in enumerate(hands)
    )
    return HeartsState(target, players, phase="play", leader=leader, trick=cards(trick))


def random_states(seed, target=30):
    """Every state of a match of random play, from the first card dealt."""
    rng = Random(seed)
    players = [lambda view, seat, legal: rng.choice(legal)] * 4
    return [each.state for each in play(RULES, start(RULES, 4, {"target": target}), players, rng)]


def first(seed, phase):
    return next(state for state in random_states(seed, target=1) if state.phase == phase)


def take(state, *steps):
    """Take steps for whoever is to act, and return the state with all the events."""
    events = []
    for step in steps:
        seat = RULES.deciders(state)[0]
        assert step in RULES.legal(state, seat)
        state, more = RULES.apply(state, seat, step)
        events += more
    return state, events


def plays(text):
    return [f"play {card}" for card in cards(text)]
