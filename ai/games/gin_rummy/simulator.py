"""Gin for training, and the model's inputs. Cards have the bits that `melds.py` gives them.

Nobody breaks up a meld without need, so even random play ends in knocks. A knock always throws the
best card, and the defender lays off only what its best melds leave.
"""

from tapete.ai.packed import (
    GAINS,
    HANDS,
    OVER,
    OWN,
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
from tapete.engine.games.gin_rummy.melds import ALL, BIT, KNOCK_LIMIT, mask
from tapete.engine.games.gin_rummy.rules import HAND, WALL, Deal

PHASE, TOP, TAKEN, PASSED, GIN_BONUS, UNDERCUT_BONUS, KNOWN = range(OWN, OWN + 7)
"""`KNOWN` holds, for each seat, the cards that the other saw it take."""
OFFERED, REFUSED, DRAWING, DISCARDING, KNOCKING = range(5)
DRAW, TAKE, PASS, KNOCK = 13, 14, 15, 29
"""The moves that are not discards have the bits between the suits."""
ONE_SUIT = (1 << 13) - 1
EACH_SUIT = ALL // ONE_SUIT
ONES, TWOS, FOURS, EIGHTS = (
    EACH_SUIT * sum(1 << rank for rank in range(13) if min(rank + 1, 10) & digit)
    for digit in (1, 2, 4, 8)
)
"""The cards whose value has each binary digit."""
_PHASES = ("upcard", "stock", "draw", "discard", "knock")


def pack(game: Deal) -> Packed:
    turn = [_PHASES.index(game.phase), mask(game["discard"][-1:]), BIT.get(game.taken or "", 0)]
    bonuses = [game.options["gin_bonus"], game.options["undercut_bonus"]]
    known = [mask(game.known.get(f"hand-{seat}", ())) for seat in (0, 1)]
    return packed(game, mask, [*turn, game.turn == game.dealer, *bonuses, *known])


def deal(game: Packed) -> None:
    deal_hands(game, HAND)
    game[TOP] = 1 << draw(game)


def moves(game: Packed) -> int:
    if game[PHASE] == DISCARDING:
        hand = game[HANDS + game[TURN]]
        best = best_discard(hand, game[TAKEN])
        can_knock = value(loose(hand ^ best)) <= KNOCK_LIMIT
        return loose(hand) & ~game[TAKEN] | best | can_knock << KNOCK
    if game[PHASE] == OFFERED:
        return 1 << TAKE | 1 << PASS
    return 1 << DRAW | (game[PHASE] == DRAWING) << TAKE


def play(game: Packed, move: int) -> None:
    seat = game[TURN]
    if move == DRAW:
        game[PHASE] = DISCARDING
    elif move == TAKE:
        game[HANDS + seat] |= game[TOP]
        game[KNOWN + seat] |= game[TOP]
        game[PHASE], game[TAKEN] = DISCARDING, game[TOP]
    elif move == PASS:
        game[PHASE], game[PASSED], game[TURN] = REFUSED if game[PASSED] else OFFERED, 1, 1 - seat
    elif move == KNOCK:
        game[PHASE] = KNOCKING
    else:
        game[HANDS + seat] ^= 1 << move
        game[KNOWN + seat] &= ~(1 << move)
        game[PHASE], game[TOP], game[TAKEN], game[TURN] = DRAWING, 1 << move, 0, 1 - seat


def settle(game: Packed) -> None:
    seat = game[TURN]
    hand = game[HANDS + seat]
    if game[PHASE] == DISCARDING and size(hand) == HAND:
        game[HANDS + seat] |= 1 << draw(game)
    elif game[PHASE] == DRAWING and size(game[STOCK]) <= WALL:
        game[TURN] = OVER
    elif game[PHASE] == KNOCKING:
        hand ^= best_discard(hand, game[TAKEN])
        own, theirs = value(loose(hand)), loose(game[HANDS + 1 - seat])
        melded = (hand ^ loose(hand)) * (own > 0)
        other = value(
            theirs
            & ~runs(runs(melded) | theirs)
            & ~(ranks_held(melded ^ runs(melded), 3) * EACH_SUIT)
        )
        if own and own >= other:
            game[GAINS + 1 - seat] = own - other + game[UNDERCUT_BONUS]
        else:
            game[GAINS + seat] = other - own + game[GIN_BONUS] * (own == 0)
        game[TURN] = OVER


def describe(game: Packed, seat: int) -> list[float]:
    """A hand that has yet to discard is described as it is after its likeliest discard."""
    hand, theirs, is_mine = game[HANDS + seat], game[KNOWN + 1 - seat], game[TURN] == seat
    live, is_full, is_knock = (
        unseen_by(game, seat) & ~theirs,
        size(hand) > HAND,
        game[PHASE] == KNOCKING,
    )
    thrown = best_discard(hand, game[TAKEN]) if is_full else 0 if is_mine else game[TOP]
    hand &= ~thrown
    spare, count, stock = loose(hand), max(size(live), 1), size(game[STOCK]) / 31
    left, top, pairs = value(spare), highest(spare), outs(spare) & live
    hopes, lucky, mean, knocks, near, gins = outs(hand) & live, 0, 0, 0, 0, 0
    for card in members(hopes):
        rest = loose(hand | 1 << card)
        after = min(left, value(rest ^ highest(rest)))
        lucky, mean, gins = lucky + left - after, mean + after, gins + (after == 0)
        knocks, near = knocks + (after <= KNOCK_LIMIT), near + (after <= KNOCK_LIMIT + 7)
    for worth in range(1, 11):  # Any other draw at best takes the place of the highest loose card.
        cards = size(live & ~hopes & EACH_SUIT * (1 if worth < 10 else 0b1111) << worth - 1)
        after = min(left, left - value(top) + worth)
        mean += cards * after
        knocks, near = (
            knocks + cards * (after <= KNOCK_LIMIT),
            near + cards * (after <= KNOCK_LIMIT + 7),
        )
    unpaired, ways = 0, 0
    for card in members(spare):
        unpaired |= (pairs & ~outs(spare ^ 1 << card) == 0) << card
        ways += partners(1 << card, live | spare)
    found = [
        left / 15 - 2, (left / 10) ** 0.5 - 1.5, mean / count / 15 - 2, left * stock / 20 - 1,
        min(left, 20) / 10 - 2, left <= KNOCK_LIMIT, left == 0, knocks / count * 3,
        (knocks / count) ** 0.5, near / count * 2, gins / count * 8, value(top) / 5 - 2,
        value(highest(spare ^ top)) / 5 - 1, size(spare) / 2 - 2.5, size(spare) <= 4,
        size(hopes) / 3 - 1, lucky / count - 1, lucky / count * stock, size(pairs) / 3,
        size(unpaired) / 2 - 1, value(unpaired) / 12 - 1, ways / 12 - 1, size(hopes & ~pairs) / 2,
        partners(thrown, live | theirs) / 4, partners(thrown, live | theirs) * value(thrown) / 30,
        size(outs(theirs | thrown) & ~outs(theirs) & live) / 2, outs(theirs) & thrown != 0,
        0 < value(thrown) < 4, is_mine and not is_full, is_full,
        size(game[KNOWN + seat] & hand) / 2,
    ]  # fmt: skip
    for place in range(len(found) if is_knock else 0):
        found[place] = 0
    found += [
        is_knock, is_knock * left / 5, is_knock * (left == 0), is_knock * stock,
        is_knock * left * (1 - stock) / 3, 3 * stock - 2, stock * stock, size(game[STOCK]) < 8,
        size(theirs) / 2, size(theirs & ~loose(theirs)) / 3, game[PHASE] <= REFUSED,
    ]  # fmt: skip
    return found


def value(cards: int) -> int:
    low = size(cards & ONES) + 2 * size(cards & TWOS)
    return low + 4 * size(cards & FOURS) + 8 * size(cards & EIGHTS)


def highest(cards: int) -> int:
    ranks = ranks_held(cards, 1)
    while ranks & ranks - 1:
        ranks &= ranks - 1
    cards &= ranks * EACH_SUIT
    return cards & -cards


def ranks_held(cards: int, least: int) -> int:
    """Return the ranks of which there are at least one, two or three cards."""
    a, b, c, d = cards & ONE_SUIT, cards >> 16 & ONE_SUIT, cards >> 32 & ONE_SUIT, cards >> 48
    if least == 1:
        return a | b | c | d
    return a & b | c & d | (a | b) & (c | d) if least == 2 else a & b & (c | d) | c & d & (a | b)


def runs(cards: int) -> int:
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2


def outs(cards: int) -> int:
    up, down = cards << 1, cards >> 1
    found = up & up << 1 | down & down >> 1 | up & down | ranks_held(cards, 2) * EACH_SUIT
    return found & ALL & ~cards


def partners(card: int, cards: int) -> int:
    """Count the pairs among other cards with which one would make a meld."""
    alike, both = size(ranks_held(card, 1) * EACH_SUIT & cards & ~card), cards | card
    starts = both & both >> 1 & both >> 2 & (card | card >> 1 | card >> 2)
    return alike * (alike - 1) // 2 + size(starts)


def loose(hand: int) -> int:
    """Return what the best melds leave. Once the sets are chosen, every run is worth making."""
    rests, best = [hand], hand ^ runs(hand)
    for rank in members(ranks_held(hand, 3)):
        alike = hand & EACH_SUIT << rank
        for index in range(len(rests)):
            rests.append(rests[index] ^ alike)
            for card in members(alike * (size(alike) == 4)):
                rests.append(rests[index] ^ alike ^ 1 << card)
    for index in range(1, len(rests)):
        left = rests[index] ^ runs(rests[index])
        if value(left) < value(best):
            best = left
    return best


def best_discard(hand: int, taken: int) -> int:
    best = highest(loose(hand) & ~taken)
    if best and not (runs(hand) & ranks_held(hand, 3) * EACH_SUIT):
        return best
    least = 1000
    for card in members(hand & ~taken):
        left = value(loose(hand ^ 1 << card))
        if left < least:
            best, least = 1 << card, left
    return best


_HELPERS = (value, highest, ranks_held, runs, outs, partners, loose, best_discard)
SIMULATOR = Simulator(pack, deal, moves, play, settle, describe, _HELPERS)
