"""Puts what a step does into words."""

from collections.abc import Iterator, Sequence

from tapete.ai.games.hearts.heuristic import LAST, is_threat
from tapete.ai.games.hearts.position import (
    CATCHERS,
    GUARDS,
    HEARTS,
    QUEEN,
    SUIT_OF,
    Position,
    mask,
)
from tapete.ai.games.hearts.search import Verdict
from tapete.engine.games.hearts.cards import RANKS
from tapete.engine.games.hearts.state import PASS_SIZE, HeartsState
from tapete.engine.messages import Message


def reasons(table: HeartsState, seat: int, verdicts: Sequence[Verdict]) -> Iterator[Message]:
    """Give each motive once. A card that shares it is compared with the last one that did."""
    last: dict[str, str] = {}
    for verdict in verdicts:
        motive, name = _motive(table, seat, verdict), verdict.step.split()[1]
        key, values = "hint.points", {"motive": motive}
        if motive in last:
            key, values = "hint.like", {"card": last[motive], "but": _contrast(name, last[motive])}
        last[motive] = name
        yield Message(key, {**values, "count": round(verdict.forecast.points)})


def _contrast(name: str, other: str) -> str:
    own, theirs = (RANKS.index(each.split("-")[0]) for each in (name, other))
    return "suit" if own == theirs else "higher" if own > theirs else "lower"


def _motive(table: HeartsState, seat: int, verdict: Verdict) -> str:
    verb, name = verdict.step.split()
    card, player = mask([name]), table.players[seat]
    if verdict.shoots:
        return "moon"
    if verb == "pass":
        return _passing(card, mask(player.hand), PASS_SIZE - len(player.chosen))
    position = Position.of(table)
    return _following(position, card) if position.played else _leading(position, card)


def _passing(card: int, hand: int, passes_left: int) -> str:
    if card == QUEEN:
        return "pass-queen"
    if card & (CATCHERS | GUARDS):
        return "pass-spade" if card & CATCHERS else "pass-guard"
    if (hand & SUIT_OF[card]).bit_count() <= passes_left:
        return "pass-void"
    return "pass-high" if _is_high(card, SUIT_OF[card] & ~hand) else "pass-low"


def _leading(position: Position, card: int) -> str:
    others = position.live ^ position.hands[position.turn]
    if card & GUARDS and others & QUEEN:
        return "lead-queen"
    return "lead-high" if _is_high(card, SUIT_OF[card] & others) else "lead-low"


def _following(position: Position, card: int) -> str:
    follows = card & position.led
    if follows and card > position.top:
        if position.pot and is_threat(position, position.winner):
            return "stop-moon"
        if position.played < LAST:
            return "risk"
        return "take-points" if position.pot or card == QUEEN else "take-clean"
    if card == QUEEN:
        return "give-queen"
    return "duck" if follows else "give-heart" if card & HEARTS else "discard"


def _is_high(card: int, rivals: int) -> bool:
    return 2 * (rivals & (card - 1)).bit_count() >= rivals.bit_count()
