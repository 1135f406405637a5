"""Brisca for training, and the model's inputs. A card is ten times its suit plus its strength.

Trumps are always the first suit, and the inputs treat the others as one.
"""

from collections.abc import Iterable
from random import randrange

from tapete.ai.packed import (
    GAINS,
    HANDS,
    MOST_SEATS,
    OVER,
    OWN,
    SEATS,
    STOCK,
    TURN,
    Packed,
    Simulator,
    deal_hands,
    draw,
    members,
    packed,
    size,
    unseen_by,
)
from tapete.engine.games.brisca import cards
from tapete.engine.games.brisca.rules import Deal

TRICK, TOP, TAKER, TURNED_UP, POINTS = range(OWN, OWN + 5)
"""The trick's cards, the best of them, who played it, the card under the stock, and the totals."""
RANKS, HALF, TRUMPS, EACH_SUIT = 10, 60, (1 << 10) - 1, sum(1 << 10 * suit for suit in range(4))
WORTH = tuple(cards.RANKS.values())
_NUMBERS = {
    trumps: {
        card: RANKS * ((cards.SUITS.index(suit) - first) % 4) + cards.STRENGTH[card]
        for card, suit in cards.SUIT.items()
    }
    for first, trumps in enumerate(cards.SUITS)
}


def pack(game: Deal) -> Packed:
    trumps, trick = cards.SUIT.get(game.trump_card, cards.SUITS[0]), game.trick

    def mask(held: Iterable[str]) -> int:
        return sum(1 << _NUMBERS[trumps][card] for card in held)

    top = cards.best(trick, trumps) if trick else ""
    lead = [_NUMBERS[trumps][top], game.player_of(top)] if top else [0, 0]
    totals = [cards.points(game.taken(seat)) for seat in range(game.seats)]
    totals += [0] * (MOST_SEATS - game.seats)
    return packed(game, mask, [mask(trick), *lead, mask(game["trump"]), *totals])


def deal(game: Packed) -> None:
    game[STOCK] = EACH_SUIT * TRUMPS ^ (game[SEATS] == 3) << RANKS * randrange(4)
    trumps = members(game[STOCK] & TRUMPS)
    game[TURNED_UP] = 1 << trumps[randrange(len(trumps))]
    game[STOCK] ^= game[TURNED_UP]
    deal_hands(game, 3)


def moves(game: Packed) -> int:
    return game[HANDS + game[TURN]]


def play(game: Packed, card: int) -> None:
    seat = game[TURN]
    if not game[TRICK] or beating(game[TOP]) >> card & 1:
        game[TOP], game[TAKER] = card, seat
    game[HANDS + seat] ^= 1 << card
    game[TRICK] |= 1 << card
    game[TURN] = game[TAKER] if size(game[TRICK]) == game[SEATS] else (seat + 1) % game[SEATS]


def settle(game: Packed) -> None:
    seats = game[SEATS]
    if size(game[TRICK]) < seats:
        return
    game[POINTS + game[TAKER]] += points(game[TRICK])
    game[TRICK] = 0
    for place in range(seats if game[TURNED_UP] else 0):
        card = 1 << draw(game) if game[STOCK] else game[TURNED_UP]
        game[HANDS + (game[TAKER] + place) % seats] |= card
        game[TURNED_UP] &= ~card
    if not game[HANDS]:
        game[TURN] = OVER
        for seat in range(seats):
            game[GAINS + seat] = total(game, seat) > best_rival(game, seat)


def describe(game: Packed, seat: int) -> list[float]:
    seats, hand, unseen, played = (
        game[SEATS],
        game[HANDS + seat],
        unseen_by(game, seat),
        size(game[TRICK]),
    )
    own, rival, hidden = total(game, seat), best_rival(game, seat), max(size(unseen), 1)
    is_open, top = 0 < played < seats, game[TOP]
    side = (1.0 if are_partners(game, game[TAKER], seat) else -1.0) * is_open
    holds = side * (1 - size(beating(top) & unseen) / hidden) ** (3.0 * (seats - played))
    worth, stock = points(game[TRICK]) / 10 * is_open, size(game[STOCK] | game[TURNED_UP])
    left = (points(unseen | hand | game[TURNED_UP]) + 10 * worth) / (2 * HALF)
    masters = 0
    for card in members(hand & ~TRUMPS):
        masters |= (beating(card) & unseen & ~TRUMPS == 0) << card
    found = [
        own / HALF - 0.5, rival / HALF - 0.5, (own - rival) / 25,
        max(-3.0, min((own - rival) / (5 + 50 * left), 3.0)),
        own > HALF, rival > HALF, 2 * left - 1, stock / 17 - 1,
        side, worth, holds, holds * worth,
        is_open * points(beating(top) & unseen & ~TRUMPS) / 20,
        points(game[TURNED_UP]) / 10, size(hand & TRUMPS), points(hand & ~TRUMPS) / 10,
        points(masters) / 10, hand & EACH_SUIT * 0b11111 & ~TRUMPS != 0,
        size(unseen & TRUMPS) / hidden * 3, points(unseen & ~TRUMPS) / hidden / 2,
    ]  # fmt: skip
    for place in range(seats):
        other = (seat + place) % seats
        found += [
            total(game, other) / HALF,
            played == place + 1,
            played == seats and game[TAKER] == other,
        ]
    for rank in range(RANKS):
        plain, is_top = size(hand & EACH_SUIT << rank & ~TRUMPS), side * (top % RANKS == rank)
        found += [
            hand >> rank & 1,
            plain,
            (unseen >> rank & 1) / 2,
            is_top * (top < RANKS),
            is_top * (top >= RANKS),
            stock == rank * seats,
        ]
    return found


def beating(card: int) -> int:
    higher = TRUMPS << card // RANKS * RANKS & -2 << card
    return higher | TRUMPS * (card >= RANKS)


def points(held: int) -> int:
    found = 0
    for rank in range(5, RANKS):
        found += WORTH[rank] * size(held & EACH_SUIT << rank)
    return found


def are_partners(game: Packed, one: int, other: int) -> bool:
    return one == other or (game[SEATS] == 4 and one % 2 == other % 2)


def total(game: Packed, seat: int) -> int:
    """Return the points of a seat's side, with those of a trick that it has yet to gather."""
    found, is_full = 0, size(game[TRICK]) == game[SEATS]
    for each in range(game[SEATS]):
        if are_partners(game, each, seat):
            found += game[POINTS + each] + (
                points(game[TRICK]) if is_full and each == game[TAKER] else 0
            )
    return found


def best_rival(game: Packed, seat: int) -> int:
    return max(total(game, (seat + 1) % game[SEATS]), total(game, (seat - 1) % game[SEATS]))


SIMULATOR = Simulator(
    pack, deal, moves, play, settle, describe, (beating, points, are_partners, total, best_rival)
)
