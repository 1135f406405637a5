"""Deals for numba to play, since the rules are too slow for as many as training needs."""

import numpy as np
from numpy.typing import NDArray

from tapete.ai.games.hearts import features
from tapete.ai.games.hearts.features import INPUTS, WORTH, encode
from tapete.ai.games.hearts.position import DECK, HEARTS, OPENER, PENALTIES, QUEEN, SUITS
from tapete.ai.learning.network import Floats
from tapete.ai.learning.simulators import Layers, predict, self_play_of, td_targets
from tapete.engine.games.hearts.cards import ALL_POINTS
from tapete.engine.games.hearts.state import HAND_SIZE, PASS_SIZE, SEATS

Table = NDArray[np.int64]
"""Its rows are named below. The first four are by seat, and the last is a `Position`'s trick."""
HANDS, PASSED, TAKEN, VOIDS, TRICK = range(5)
LED, TOP, WINNER, POT, PLAYED = range(5)
Record = tuple[Floats, Floats, Floats, NDArray[np.int64]]
"""By seat and then by decision: the inputs, the best chances and the decay. Last, the counts."""

STEPS = PASS_SIZE + HAND_SIZE
EPSILON, TRACE_DECAY = 0.04, 0.7


def live(table: Table) -> int:
    return int(table[HANDS, 0] | table[HANDS, 1] | table[HANDS, 2] | table[HANDS, 3])


def legal(table: Table, seat: int) -> int:
    hand, cards = int(table[HANDS, seat]), live(table)
    if cards == DECK:
        return hand & OPENER
    if not table[TRICK, PLAYED]:
        return hand & ~HEARTS if cards & PENALTIES == PENALTIES and hand & ~HEARTS else hand
    is_first = sum([features.size(hand & suit) for suit in SUITS]) == HAND_SIZE
    return hand & int(table[TRICK, LED]) or (hand & ~PENALTIES if is_first else 0) or hand


def lay(table: Table, seat: int, card: int) -> int:
    """Play a card, and return who plays the next."""
    trick = table[TRICK]
    table[HANDS, seat] ^= card
    trick[POT] += 13 if card == QUEEN else card & HEARTS != 0
    if not trick[PLAYED]:
        trick[LED], trick[TOP] = sum([suit for suit in SUITS if suit & card]), 0
    if not card & trick[LED]:
        table[VOIDS, seat] |= trick[LED]
    elif card > trick[TOP]:
        trick[TOP], trick[WINNER] = card, seat
    trick[PLAYED] = (trick[PLAYED] + 1) % SEATS
    if trick[PLAYED]:
        return (seat + 1) % SEATS
    table[TAKEN, trick[WINNER]] += trick[POT]
    trick[POT] = 0
    return int(trick[WINNER])


def inputs_after(table: Table, seat: int, cards: list[int], passing: tuple[int, int]) -> Floats:
    inputs = np.zeros((len(cards), INPUTS), np.float32)
    for row, card in enumerate(cards):
        after = table.copy()
        if passing[1] < 0:
            lay(after, seat, card)
        else:
            after[HANDS, seat] ^= card
            after[PASSED, seat] |= card
        hand, trick = after[HANDS, seat], after[TRICK]
        others = (live(after) if passing[1] < 0 else DECK) ^ hand
        known = hand, others, after[PASSED, seat] & others
        so_far = trick[LED], trick[TOP], trick[WINNER], trick[POT], trick[PLAYED]
        encode(inputs[row], seat, known, passing, so_far, after[TAKEN], after[VOIDS])
    return inputs


def choose(
    player: tuple[Layers, Layers, float],
    table: Table,
    seat: int,
    passing: tuple[int, int],
    record: Record,
) -> int:
    held, cards = legal(table, seat) if passing[1] < 0 else int(table[HANDS, seat]), [0][:0]
    while held:
        cards.append(held & -held)
        held &= held - 1
    if len(cards) == 1:
        return cards[0]
    options = inputs_after(table, seat, cards, passing)
    outlooks = predict(player[0], player[1], options)
    best = chosen = int((outlooks @ WORTH).argmax())
    if np.random.random() < player[2]:
        chosen = np.random.randint(len(cards))
    inputs, chances, decays, counts = record
    for place in range(INPUTS):
        inputs[seat, counts[seat], place] = options[chosen, place]
    for outcome in range(len(WORTH)):
        chances[seat, counts[seat], outcome] = outlooks[best, outcome]
    decays[seat, counts[seat]] = TRACE_DECAY * (chosen == best)
    counts[seat] += 1
    return cards[chosen]


def play_deal(player: tuple[Layers, Layers, float], record: Record) -> Table:
    table, places, turn = np.zeros((5, 5), np.int64), np.random.randint(SEATS), 0
    for index, card in enumerate(np.random.permutation(SEATS * HAND_SIZE)):
        table[HANDS, index % SEATS] |= 1 << int(card)
    for step in range(SEATS * PASS_SIZE if places else 0):
        seat, left = step % SEATS, PASS_SIZE - 1 - step // SEATS
        card = choose(player, table, seat, (places, left), record)
        table[HANDS, seat] ^= card
        table[PASSED, seat] |= card
    for seat in range(SEATS):
        table[HANDS, seat] |= table[PASSED, (seat - places) % SEATS]
        turn = seat if table[HANDS, seat] & OPENER else turn
    while live(table) & PENALTIES or table[TRICK, POT]:
        turn = lay(table, turn, choose(player, table, turn, (places, -1), record))
    return table


def play(
    weights: Layers, biases: Layers, seed: int, explores: bool
) -> tuple[Floats, Floats, Floats, Floats]:
    """Play one deal. Each seat learns from its own decisions, as only those show what it knows."""
    np.random.seed(seed)
    inputs = np.zeros((SEATS, STEPS, INPUTS), np.float32)
    chances, targets, results = np.zeros((3, SEATS, STEPS, len(WORTH)), np.float32)
    decays, counts = np.zeros((SEATS, STEPS), np.float32), np.zeros(SEATS, np.int64)
    table = play_deal((weights, biases, EPSILON * explores), (inputs, chances, decays, counts))
    for seat in range(SEATS):
        result = np.zeros(len(WORTH), np.float32)
        for place in range(SEATS):
            points = table[TAKEN, (seat + place) % SEATS]
            result[place + SEATS * (points == ALL_POINTS)] = points / ALL_POINTS
        end = counts[seat]
        lesson = td_targets(chances[seat, :end], decays[seat], result, False)
        targets[seat, :end], results[seat, :end] = lesson
    used = np.array([seat * STEPS + step for seat in range(SEATS) for step in range(counts[seat])])
    return rows(inputs, used), rows(chances, used), rows(targets, used), rows(results, used)


def rows(by_seat: Floats, used: NDArray[np.int64]) -> Floats:
    return by_seat.copy().reshape(SEATS * STEPS, -1)[used]


_FEATURES = (encode, features.encode_suit, features.encode_trick, features.size)
SELF_PLAY = self_play_of(
    play,
    (live, legal, lay, inputs_after, choose, play_deal, rows, *_FEATURES),
    (INPUTS, 96, 32, len(WORTH)),
)
