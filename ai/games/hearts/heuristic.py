"""A club player's rules of thumb. They are `normal`, and how `hard` plays out its deals."""

from tapete.ai.games.hearts.position import (
    CATCHERS,
    CLUBS,
    FIRST_TRICK,
    GUARDS,
    HEARTS,
    PENALTIES,
    POINTS,
    QUEEN,
    SPADES,
    SUIT_OF,
    SUITS,
    Position,
    highest,
    lowest,
)

LAST = 3
"""Cards already in the trick when its last player acts."""
MOON_ALARM = 4
"""The hearts taken by one seat, with no point taken by another, at which the others step in."""


def choose_pass(hand: int) -> int:
    """Return the card that the hand can best do without."""
    guards = (hand & GUARDS).bit_count()
    if guards < 4 and (exposed := hand & QUEEN or hand & CATCHERS):
        return highest(exposed)
    burdens = [
        (_burden(held, suit), highest(held)) for suit in SUITS if (held := hand & suit & ~GUARDS)
    ]
    return max(burdens)[1] if burdens else highest(hand)


def _burden(held: int, suit: int) -> float:
    """Rate the top card of a holding: worse if it is high, and if the suit is short or all high."""
    if suit == SPADES:
        return 0  # They are well guarded, or they would have gone first.
    floor = lowest(suit).bit_length()
    top, bottom = held.bit_length() - floor, lowest(held).bit_length() - floor
    return top + bottom / 2 - 1.5 * held.bit_count() - (2 if suit == HEARTS else 0)


def choose(position: Position) -> int:
    """Return the card to play."""
    legal = position.legal()
    if not legal & (legal - 1):
        return legal
    hand = position.hands[position.turn]
    others = position.live ^ hand
    if position.shooter == position.turn:
        return _shoot(position, legal, others)
    if not position.played:
        return _lead(position, legal, others)
    if legal & position.led:
        return _follow(position, legal, others)
    return _discard(position, legal, others)


def is_threat(position: Position, seat: int) -> bool:
    """Say whether a rival is close to shooting the moon."""
    taken = position.taken[seat]
    hearts = taken if position.live & QUEEN or taken < POINTS[QUEEN] else taken - POINTS[QUEEN]
    return hearts >= MOON_ALARM and seat != position.turn and position.has_all_points(seat)


def _lead(position: Position, legal: int, others: int) -> int:
    voids = position.voids
    turn = position.turn
    void = voids[turn - 1] | voids[turn - 2] | voids[turn - 3]
    best, least = legal, 100.0
    for suit in SUITS:
        if held := legal & suit:
            card, cost = _suit_lead(held, suit, others, bool(void & suit))
            if cost < least:
                best, least = card, cost
    return best


def _suit_lead(held: int, suit: int, others: int, void_seen: bool) -> tuple[int, float]:
    """Return the card to lead from a suit, and roughly what it will cost."""
    out = others & suit
    count = out.bit_count()
    card = lowest(held & ~QUEEN or held)
    under = (out & (card - 1)).bit_count()
    followers = 1 if void_seen or count < 4 else 2
    winning = (under / count) ** followers if count else 1.0
    discards = 1.0 if void_seen or count < 4 else 0.5 if count < 7 else 0.15
    stake = 1 + discards * (9 if others & QUEEN else 2) + (3 if suit == HEARTS else 0)
    cost = winning * stake + 0.15 * held.bit_count()
    if suit != SPADES:
        safe = suit != HEARTS and count >= 8 and not void_seen
        return (highest(held), cost - 0.3) if safe else (card, cost)
    if card == QUEEN or (card & CATCHERS and others & QUEEN):
        return card, cost + 13 * winning
    if held & QUEEN or (held & CATCHERS and others & QUEEN):
        return card, cost + 2.5  # It would wear away the guards.
    return (highest(held), -1) if others & QUEEN else (card, cost)


def _follow(position: Position, legal: int, others: int) -> int:
    under = legal & (position.top - 1)
    harmless = legal & ~QUEEN
    cheap = 0 < position.pot < POINTS[QUEEN]
    if cheap and highest(harmless) > position.top and is_threat(position, position.winner):
        return highest(harmless)
    if under & QUEEN:
        return QUEEN
    if not position.pot and _is_safe(position, others):
        return highest(harmless)
    if under:
        return highest(under)
    if position.played == LAST:
        return highest(harmless)
    if others & QUEEN and legal & GUARDS:
        return highest(legal & GUARDS)
    beatable = others & position.led > lowest(harmless)
    return lowest(harmless) if beatable else highest(harmless)


def _is_safe(position: Position, others: int) -> bool:
    """Say whether points are unlikely to fall on this trick, so that a high card can go."""
    led = position.led
    if position.played == LAST:
        return True
    if position.live.bit_count() > FIRST_TRICK:
        return led == CLUBS
    if led == SPADES and others & QUEEN:
        return False
    waiting = LAST - position.played
    for later in range(1, waiting + 1):
        if position.voids[(position.turn + later) % 4] & led:
            return False
    return (others & led).bit_count() >= (6 if others & QUEEN else 4) + waiting


def _discard(position: Position, legal: int, others: int) -> int:
    if is_threat(position, position.winner) and legal & ~PENALTIES:
        return lowest(legal & ~PENALTIES)  # High cards may yet stop the moon.
    if legal & QUEEN:
        return QUEEN
    if others & QUEEN and legal & CATCHERS:
        return highest(legal & CATCHERS)
    best, worst = legal, -100.0
    for suit in SUITS:
        if held := legal & suit:
            card, out = highest(held), others & suit
            beaten = (out & (card - 1)).bit_count() + (out & (lowest(held) - 1)).bit_count()
            danger = beaten / (out.bit_count() + 1) - 0.2 * held.bit_count()
            danger += 0.25 if suit == HEARTS else -0.5 if card & GUARDS and others & QUEEN else 0
            if danger > worst:
                best, worst = card, danger
    return best


def _shoot(position: Position, legal: int, others: int) -> int:
    """Play for every point: lose the losers while tricks are clean, and win the rest."""
    if not position.played:
        tops = [highest(legal & suit) for suit in SUITS if legal & suit]
        return min(tops, key=lambda card: (others & SUIT_OF[card] & -card).bit_count())
    if not legal & position.led:
        spare = legal & ~PENALTIES or legal
        bottoms = [lowest(spare & suit) for suit in SUITS if spare & suit]
        return max(bottoms, key=lambda card: (others & SUIT_OF[card] & -card).bit_count())
    clean = not position.pot and position.live.bit_count() > 36
    if clean or highest(legal) < position.top:
        return lowest(legal)
    return lowest(legal & -position.top) if position.played == LAST else highest(legal)
