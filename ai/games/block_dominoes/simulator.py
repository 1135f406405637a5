"""Dominoes for training, and the model's inputs. A move is twice a tile's number, plus an end."""

from collections.abc import Iterable
from random import randrange

from tapete.ai.packed import (
    GAINS,
    HANDS,
    MOST_SEATS,
    OVER,
    OWN,
    SEATS,
    TURN,
    Packed,
    Simulator,
    deal_hands,
    members,
    packed,
    size,
    unseen_by,
)
from tapete.engine.games.block_dominoes.rules import HAND_SIZE, Deal
from tapete.engine.games.block_dominoes.tiles import ENDS

SCORES_ALL, LEFT, RIGHT, LACKS = range(OWN, OWN + 4)
"""Whether the winners' own pips count, the open ends, and the tiles that each seat cannot hold."""
NUMBERS, NO_END, PASS = 7, 7, 2 * len(ENDS)
_BIT = {tile: 1 << place for place, tile in enumerate(ENDS)}
PIPS = tuple(map(sum, ENDS.values()))
SHOWING = (
    *(sum(_BIT[t] for t in ENDS if n in ENDS[t]) for n in range(NUMBERS)),
    sum(_BIT.values()),
)
DOUBLE = (*(_BIT[f"{number}-{number}"] for number in range(NUMBERS)), 0)
DOUBLES = sum(DOUBLE)
HIGH = tuple(high for high, _ in ENDS.values())


def pack(game: Deal) -> Packed:
    lacks = [0] * MOST_SEATS
    for seat, numbers in enumerate(game.lacks):
        for number in numbers:
            lacks[seat] |= SHOWING[number]
    ends = game.ends or (NO_END, NO_END)
    return packed(game, _mask, [game.options["scoring"] == "all", *ends, *lacks])


def _mask(tiles: Iterable[str]) -> int:
    return sum(map(_BIT.__getitem__, tiles))


def deal(game: Packed) -> None:
    """Half of the deals are the first of a match, which the highest double opens."""
    deal_hands(game, HAND_SIZE)
    for number in range(NUMBERS - 1, -1 if randrange(2) else NUMBERS, -1):
        for seat in range(game[SEATS]):
            if game[HANDS + seat] & DOUBLE[number]:
                game[TURN] = seat
                play(game, 2 * size(DOUBLE[number] - 1))
                return


def moves(game: Packed) -> int:
    found = 0
    for end in range(1 + (game[LEFT] != game[RIGHT])):
        for tile in members(game[HANDS + game[TURN]] & SHOWING[game[LEFT + end]]):
            found |= 1 << 2 * tile + end
    return found or 1 << PASS


def play(game: Packed, move: int) -> None:
    seat, tile = game[TURN], move // 2
    game[TURN] = (seat + 1) % game[SEATS]
    if move == PASS:
        game[LACKS + seat] |= fitting(game)
        return
    game[HANDS + seat] ^= 1 << tile
    if game[LEFT] == NO_END:
        game[LEFT], game[RIGHT] = HIGH[tile], PIPS[tile] - HIGH[tile]
    else:
        game[LEFT + move % 2] = PIPS[tile] - game[LEFT + move % 2]


def settle(game: Packed) -> None:
    even, odd = game[HANDS] | game[HANDS + 2], game[HANDS + 1] | game[HANDS + 3]
    last = (game[TURN] - 1) % game[SEATS]
    if game[HANDS + last] and (even | odd) & fitting(game):
        return
    game[TURN] = OVER
    if game[HANDS + last] and pips(even) == pips(odd):
        return
    side = int(pips(odd) < pips(even)) if game[HANDS + last] else last % 2
    for seat in range(side, game[SEATS], 2):
        game[GAINS + seat] = pips(even | odd if game[SCORES_ALL] else even if side else odd)


def describe(game: Packed, seat: int) -> list[float]:
    hand, unseen, fit = game[HANDS + seat], unseen_by(game, seat), fitting(game)
    count, shared, variety, control, stuck = size(hand), 0, 0, 0.0, 0.0
    for number in range(NUMBERS):
        if hand & SHOWING[number]:
            shared, variety = shared | SHOWING[number], variety + 1
            control += 1 / (1 + size(unseen & SHOWING[number]))
            stuck += (hand & DOUBLE[number] != 0) / max(
                size((hand | unseen) & SHOWING[number]) - 1.0, 0.5
            )
    found = [
        count / 2 - 2, count == 0, count == 1, count == 2, pips(hand) / 15 - 1.5, game[SCORES_ALL],
        game[LEFT] == game[RIGHT], size(hand & fit) / 2, hand & fit == 0, unseen & fit == 0,
        variety / 2 - 2, size(shared & unseen) / max(size(unseen), 1) * 2 - 1, control,
        size(hand & DOUBLES), stuck, (pips(unseen) - pips(hand)) / 40 - 1,
    ]  # fmt: skip
    for place in range(1, game[SEATS]):
        other = (seat + place) % game[SEATS]
        possible, count, passes = unseen & ~game[LACKS + other], size(game[HANDS + other]), 2.0
        for drawn in range(count):
            passes *= max(size(possible & ~fit) - drawn, 0) / max(size(possible) - drawn, 1)
        share = count / max(size(possible), 1)
        found += [
            count / 2 - 2,
            count == 1,
            count == 2,
            passes,
            share,
            share * pips(possible) / 20 - 1,
        ]
    # The ends come first, and then the other numbers; each of them with the seat's longest first.
    ends, rest = 1 << game[LEFT] | 1 << game[RIGHT], (1 << NUMBERS) - 1
    first = longest(ends, hand, unseen)
    order = [first, game[LEFT] + game[RIGHT] - first]
    for _ in range(4):
        order.append(longest(rest & ~ends, hand, unseen))
        rest ^= 1 << order[-1]
    for number in order:
        own, out, double = (
            size(hand & SHOWING[number]),
            size(unseen & SHOWING[number]),
            DOUBLE[number],
        )
        found += [
            own / 2, out / 2 - 1, own == 0, out == 0, out == 1, own / max(own + out, 1),
            hand & double != 0, unseen & double != 0, size(hand & fit & SHOWING[number]) / 2,
        ]  # fmt: skip
        for place in range(1, game[SEATS]):
            found.append(SHOWING[number] & ~game[LACKS + (seat + place) % game[SEATS]] == 0)
    return found


def longest(numbers: int, hand: int, unseen: int) -> int:
    best = 0
    for number in members(numbers):
        length = 32 * size(hand & SHOWING[number]) + 31 - size(unseen & SHOWING[number])
        best = max(best, 8 * length + number)
    return best % 8


def fitting(game: Packed) -> int:
    return SHOWING[game[LEFT]] | SHOWING[game[RIGHT]]


def pips(tiles: int) -> int:
    found = 0
    for number in range(1, NUMBERS):
        found += number * (size(tiles & SHOWING[number]) + size(tiles & DOUBLE[number]))
    return found


SIMULATOR = Simulator(pack, deal, moves, play, settle, describe, (longest, fitting, pips))
