"""Positions in a line or two, and games played at random."""

from itertools import islice
from random import Random

from hypothesis import strategies as st

from tapete.engine.games.beltrain import RULES
from tapete.engine.games.beltrain.cards import CARDS
from tapete.engine.games.beltrain.settings import GOALS
from tapete.engine.play import play, start

PLAIN = "track-red track-green track-yellow track-blue track-red track-green track-yellow"


def row(cards=""):
    """Return these cards from the rear, and plain tracks up to the front."""
    given = cards.split()
    return given + PLAIN.split()[len(given) :]


def game(cards, *players, **options):
    """Return round 2 of a game in which seat 0 is about to roll. Trains are at 1 unless told."""
    seats = [{"at": 1, **player} for player in (*players, {}, {})[: max(len(players), 2)]]
    position = {"row": row(cards), "players": seats, "round": 2}
    return RULES.edit(start(RULES, len(seats), options), position)


def run(state, *steps):
    """Take these steps, and every one-option decision. Return the state and the events."""
    events, waiting = [], list(steps)
    while waiting or len(legal(state)) == 1:
        step = legal(state)[0] if len(legal(state)) == 1 else waiting.pop(0)
        chance = RULES.chance(state)
        assert step in (RULES.enterable(state, chance) if chance else legal(state))
        state, more = RULES.apply(state, None, step)
        events += more
    return state, events


def after(state, *steps):
    return run(state, *steps)[0]


def legal(state):
    return [step for seat in RULES.deciders(state) for step in RULES.legal(state, seat)]


def pending(company, **route):
    return {"company": company, "route": route}


@st.composite
def decks(draw):
    deck = draw(st.dictionaries(st.sampled_from(CARDS), st.integers(0, 4), max_size=16))
    filler = draw(st.sampled_from([card for card in CARDS if card != "customs"]))
    lacking = 14 - sum(copies for card, copies in deck.items() if card != "customs")
    return deck | {filler: deck.get(filler, 0) + max(lacking, 0)}


OPTIONS = st.fixed_dictionaries(
    {"goal": st.sampled_from(GOALS), "express": st.booleans(), "claim_rent": st.booleans()},
    optional={
        "opening_cards": st.sampled_from([6, 7]),
        "payout_cap": st.sampled_from([3, 4]),
        "bank": st.integers(3, 12),
        "decks": st.integers(1, 8),
        "round_limit": st.integers(1, 40),
        "deck": decks(),
    },
)
OPENINGS = st.builds(
    lambda seats, options: start(RULES, seats, options), st.integers(2, 8), OPTIONS
)
SEEDS = st.integers(0, 2**32)


def random_play(state, seed, steps):
    rng = Random(seed)
    players = [lambda view, seat, legal: rng.choice(legal)] * len(state.players)
    return list(islice(play(RULES, state, players, rng), steps))


def busy_game(seed, **options):
    """Return a game of three in which companies, rent and ruin are all close at hand."""
    players = (
        {"tokens": {"red": 3}, "companies": ["blue-1"], "customs": 1},
        {"tokens": {"green": 1}, "companies": ["red-2", "green-2", "green-3"]},
        {"companies": ["red-3", "blue-3"], "pending": pending("yellow-1", red=2, blue=1)},
    )
    cards = "depot station-red-2 station-red-1 clock station-blue-1 clock tunnel"
    return game(cards, *players, express=seed % 2 == 0, claim_rent=seed % 3 == 0, **options)
