"""Playing tricks, and scoring them."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from tapete.engine.games.hearts.cards import (
    ALL_POINTS,
    OPENER,
    ORDER,
    POINTS,
    SUIT,
    Cards,
    in_order,
    points,
    without,
)
from tapete.engine.games.hearts.dealing import Result
from tapete.engine.games.hearts.state import SEATS, HeartsState, Player
from tapete.engine.messages import Event, Json, Message


def to_act(state: HeartsState) -> int:
    """Return who plays the next card or, once the trick is complete, who takes it."""
    if len(state.trick) < SEATS:
        return state.seat_at(len(state.trick))
    followed = [card for card in state.trick if SUIT[card] == SUIT[state.trick[0]]]
    return state.seat_at(state.trick.index(max(followed, key=ORDER.__getitem__)))


def is_broken(state: HeartsState) -> bool:
    """Say whether a heart or the queen of spades has been played."""
    return points(state.trick) > 0 or any(points(player.won) for player in state.players)


def duties(state: HeartsState) -> Iterator[tuple[Message, Callable[[str], bool]]]:
    """Yield each rule on the next card, with its test. A rule binds only a hand that can obey."""
    first_trick = not any(player.won for player in state.players)
    if state.trick:
        led = SUIT[state.trick[0]]
        yield Message("why.follow", {"suit": led}), lambda card: SUIT[card] == led
        if first_trick:
            yield Message("why.first-trick"), lambda card: not POINTS[card]
    elif first_trick:
        yield Message("why.opener"), lambda card: card == OPENER
    elif not is_broken(state):
        yield Message("why.unbroken"), lambda card: SUIT[card] != "hearts"


def playable(state: HeartsState) -> Cards:
    cards = state.players[to_act(state)].hand
    for _, obeys in duties(state):
        cards = tuple(filter(obeys, cards)) or cards
    return cards


def play(state: HeartsState, seat: int, card: str) -> Result:
    player = state.players[seat]
    events = [Event("played" if state.trick else "led", {"seat": seat, "card": card})]
    if POINTS[card] and not is_broken(state):
        events.append(Event("broken"))
    voids = tuple(sorted({*player.voids, *_voids_shown(state, card)}))
    state = state.with_player(seat, hand=without(player.hand, card), voids=voids)
    return replace(state, trick=(*state.trick, card)), events


def _voids_shown(state: HeartsState, card: str) -> Sequence[str]:
    if state.trick:
        return without([SUIT[state.trick[0]]], SUIT[card])
    only_hearts = SUIT[card] == "hearts" and not is_broken(state)
    return ("clubs", "diamonds", "spades") if only_hearts else ()


def take(state: HeartsState, seat: int) -> Result:
    """Gather a complete trick. It is a step of its own so that all four cards are seen."""
    trick, cost = state.trick, points(state.trick)
    taken = Event("took" if cost else "took-nothing", {"seat": seat, "count": cost})
    state = state.with_player(seat, won=in_order(state.players[seat].won + trick))
    state = replace(state, leader=seat, trick=(), last_trick=in_order(trick))
    if state.players[seat].hand:
        return state, [taken]
    state, events = score(state)
    return state, [taken, *events]


def penalties(taken: Sequence[int]) -> Sequence[int]:
    """Return what a deal adds to each score. Whoever takes every point shoots the moon."""
    return [ALL_POINTS - each for each in taken] if ALL_POINTS in taken else taken


def score(state: HeartsState) -> Result:
    taken = [points(player.won) for player in state.players]
    events = [Event("moon", {"seat": taken.index(ALL_POINTS)})] if ALL_POINTS in taken else []
    reasons = [{"key": event.key, "values": event.values} for event in events]
    for seat, added in enumerate(penalties(taken)):
        total = state.players[seat].score + added
        state = state.with_player(seat, score=total)
        events.append(Event("scored", {"seat": seat, "count": added, "total": total}))
    state, closing = close_deal(state, reasons)
    return state, events + closing


def close_deal(state: HeartsState, reasons: Sequence[Json] = ()) -> Result:
    """Go on from a deal that is scored: to the next, or to the end of the match."""
    sheet = {"deal": state.deal, "scores": state.scores, "reasons": list(reasons)}
    events = [Event("deal-over", sheet)]
    if max(state.scores) < state.target:
        players = tuple(Player(total) for total in state.scores)
        return HeartsState(state.target, players, state.deal + 1), events
    best = min(state.scores)
    events += [Event("won", {"seat": seat, "count": best}) for seat in lowest(state)]
    return replace(state, phase="over"), events


def lowest(state: HeartsState) -> list[int]:
    return [seat for seat, total in enumerate(state.scores) if total == min(state.scores)]
