"""Crazy eights for training, and the model's inputs. A card is 13 times its suit, plus its rank."""

from collections.abc import Iterable

from tapete.ai.packed import (
    GAINS,
    HANDS,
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
from tapete.engine.games.crazy_eights import cards
from tapete.engine.games.crazy_eights.state import Deal

PILE, TOP, SUIT, PHASE, DIRECTION, OWED, PASSES, DUE, DRAWER = range(OWN, OWN + 9)
UNTIL, RESHUFFLES, TWOS, QUEENS, ACES = range(OWN + 9, OWN + 14)
"""The options. Each of the last three holds the cards that have that effect."""
PLAYING, DRAWN, PAYING, CALLING = range(4)
CALL, DRAW, PASS = 52, 56, 57
"""The moves that are not cards. There is a call for each suit."""
RANKS, ONE_SUIT, EACH_SUIT = 13, (1 << 13) - 1, sum(1 << 13 * suit for suit in range(4))
EIGHTS = EACH_SUIT << 7
_NUMBER = {card: number for number, card in enumerate(cards.SUIT)}
_PHASES = {"deal": PLAYING, "play": PLAYING, "drawn": DRAWN, "paying": PAYING, "call": CALLING}


def pack(game: Deal) -> Packed:
    pile, options = game["discard"], game.options
    top = [_NUMBER[game.top], cards.SUITS.index(game.suit)] if pile else [0, 0]
    turn = [_PHASES[game.phase], game.direction, game.owed, game.passes]
    due = [len(game.draws) if pile else 0, game.mover or 0]
    rules = [options["draw"] == "until", options["reshuffle"]]
    effects = [bool(game.effect(f"{rank}-clubs")) for rank in ("2", "queen", "ace")]
    ranks = [is_on * EACH_SUIT << rank for is_on, rank in zip(effects, (1, 11, 0), strict=True)]
    return packed(game, _mask, [_mask(pile), *top, *turn, *due, *rules, *ranks])


def _mask(held: Iterable[str]) -> int:
    return sum(1 << _NUMBER[card] for card in held)


def deal(game: Packed) -> None:
    deal_hands(game, 7 if game[SEATS] == 2 else 5)
    top = draw(game)
    game[PILE], game[TOP], game[SUIT] = 1 << top, top, top // RANKS
    game[PHASE] = CALLING if game[PILE] & EIGHTS else PLAYING


def moves(game: Packed) -> int:
    if game[PHASE] == CALLING:
        return 0b1111 << CALL
    plays = game[HANDS + game[TURN]] & (fitting(game) | EIGHTS)
    if game[OWED]:
        plays = game[HANDS + game[TURN]] & game[TWOS] * (game[PHASE] == PLAYING)
    elif plays & ~EIGHTS:  # Or else self-play learns to hoard, and deals never end.
        return plays
    if game[STOCK] and game[PHASE] != DRAWN:
        return plays | 1 << DRAW
    return plays | (game[PHASE] == DRAWN or game[OWED] > 0 or plays == 0) << PASS


def play(game: Packed, move: int) -> None:
    seat, places = game[TURN], 1
    if move == PASS:
        game[PASSES] = 0 if game[PHASE] == DRAWN or game[OWED] else game[PASSES] + 1
        game[OWED] = 0
    elif move == DRAW:
        count = min(max(game[OWED], 1), size(game[STOCK]))
        game[DUE], game[DRAWER], game[PASSES] = count, seat, 0
        if game[OWED] > count and can_reshuffle(game):
            game[PHASE], game[OWED], places = PAYING, game[OWED] - count, 0
        elif game[OWED]:
            game[OWED] = 0
        else:
            game[PHASE], places = game[PHASE] if game[UNTIL] else DRAWN, 0
    elif move >= CALL:
        game[SUIT] = move - CALL
    else:
        places = lay(game, move)
    if places:
        game[PHASE], game[TURN] = PLAYING, (seat + places * game[DIRECTION]) % game[SEATS]


def lay(game: Packed, card: int) -> int:
    """Put a card on the pile, and return how many places the turn moves on."""
    bit = 1 << card
    game[HANDS + game[TURN]] ^= bit
    game[PILE], game[TOP], game[SUIT], game[PASSES] = game[PILE] | bit, card, card // RANKS, 0
    if not game[HANDS + game[TURN]]:
        game[PHASE], game[OWED] = PLAYING, 0
        return 0
    game[PHASE], game[OWED] = CALLING, game[OWED] + 2 if bit & game[TWOS] else 0
    game[DIRECTION] *= -1 if bit & game[ACES] else 1
    return 0 if bit & EIGHTS else 2 if bit & game[QUEENS] else 1


def settle(game: Packed) -> None:
    for _ in range(game[DUE]):
        game[HANDS + game[DRAWER]] |= 1 << draw(game)
    game[DUE] = 0
    if not game[STOCK] and game[PHASE] != CALLING and can_reshuffle(game):
        game[STOCK], game[PILE] = game[PILE] ^ 1 << game[TOP], 1 << game[TOP]
    if game[HANDS + game[TURN]] and game[PASSES] < game[SEATS]:
        return
    game[TURN], least, held = OVER, 1000, 0
    for seat in range(game[SEATS]):
        least, held = min(least, points(game[HANDS + seat])), held + points(game[HANDS + seat])
    for seat in range(game[SEATS]):
        game[GAINS + seat] = (points(game[HANDS + seat]) == least) * (held - least * game[SEATS])


def describe(game: Packed, seat: int) -> list[float]:
    hand, hidden = game[HANDS + seat], unseen_by(game, seat)
    own, unseen, count = hand & ~EIGHTS, hidden & ~EIGHTS, max(size(hidden), 1)
    eights, wild, is_call = size(hand & EIGHTS), size(hidden & EIGHTS), game[PHASE] == CALLING
    fit = 0 if is_call else fitting(game)
    covered, ranks, suits, fewest = 0, 0, 0, 52
    for card in members(own):
        covered |= ONE_SUIT << card // RANKS * RANKS | EACH_SUIT << card % RANKS
        ranks, suits = ranks | 1 << card % RANKS, suits | 1 << card // RANKS
    found = [is_call, game[DUE] > 0, min(size(game[STOCK]), 10) / 10, game[DIRECTION] < 0]
    for place in range(game[SEATS]):
        each = (seat + place * game[DIRECTION]) % game[SEATS]
        held = size(game[HANDS + each]) + game[DUE] * (each == game[DRAWER])
        fewest = min(fewest, max(held, 1)) if place else fewest
        misses = (1 - (size(unseen & fit) + wild) / count) ** float(held) * (place > 0)
        found += [
            min(held, 14) / 3 - 1.5,
            2 / (1 + held),
            held == 0,
            held == 1,
            held == 2,
            held == 3,
            each == game[TURN],
            misses,
        ]
    left = 0b1111
    for _ in range(4):  # The suits, the seat's longest first.
        suit = longest(left, own, unseen)
        left, its = left ^ 1 << suit, ONE_SUIT << RANKS * suit
        found += [
            min(size(own & its), 6) / 2,
            size(unseen & its) / count * 4,
            suit == game[SUIT] and not is_call,
        ]
    suit = 0 if is_call else ONE_SUIT << RANKS * game[SUIT]
    found += [
        eights, eights > 0, eights / fewest, wild / 2, wild / count * 5, eights > 0 and fewest == 1,
        points(own) / 25, points(own) / 15 / fewest, size(own) == 1, own == 0,
        size(own & suit) / 2, size(own & fit & ~suit), own & fit == 0,
        size(unseen & fit) / count * 4,
        size(suits) - 2, size(own) - size(ranks), size(covered & unseen) / count * 2,
        size(covered & unseen & fit) / max(size(unseen & fit), 1), points(unseen) / count / 6,
        game[OWED] / 2, size(own & game[TWOS]), size(own & game[QUEENS]), size(own & game[ACES]),
        size(unseen & game[TWOS]) / 4, game[UNTIL],
    ]  # fmt: skip
    return found


def longest(suits: int, own: int, unseen: int) -> int:
    best = 0
    for suit in members(suits):
        its = ONE_SUIT << RANKS * suit
        best = max(best, 4 * (16 * size(own & its) + 15 - size(unseen & its)) + suit)
    return best % 4


def fitting(game: Packed) -> int:
    return (ONE_SUIT << RANKS * game[SUIT] | EACH_SUIT << game[TOP] % RANKS) & ~EIGHTS


def can_reshuffle(game: Packed) -> bool:
    return game[RESHUFFLES] > 0 and size(game[PILE]) > 1


def points(held: int) -> int:
    found = 42 * size(held & EIGHTS)
    for rank in range(RANKS):
        found += min(rank + 1, 10) * size(held & EACH_SUIT << rank)
    return found


SIMULATOR = Simulator(
    pack, deal, moves, play, settle, describe, (lay, longest, fitting, can_reshuffle, points)
)
