"""The deal and the pass."""

from collections import Counter

from msgspec.structs import replace

from tapete.engine.games.hearts.cards import DECK, OPENER, Cards, in_order, without
from tapete.engine.games.hearts.state import HAND_SIZE, PASS_SIZE, SEATS, HeartsState
from tapete.engine.messages import Event

Result = tuple[HeartsState, list[Event]]


def undealt(state: HeartsState) -> Cards:
    held = {card for player in state.players for card in player.hand}
    return tuple(card for card in DECK if card not in held)


def short_handed(state: HeartsState) -> list[int]:
    """Return the seats that are still owed cards, the next to get one first."""
    sizes = [len(player.hand) for player in state.players]
    return sorted((seat for seat in range(SEATS) if sizes[seat] < HAND_SIZE), key=sizes.__getitem__)


def is_last_and_empty(state: HeartsState, seat: int) -> bool:
    return not state.players[seat].hand and short_handed(state) == [seat]


def deal(state: HeartsState, seat: int, card: str) -> Result:
    """Add a card to a hand, even one that another holds: a refusal would give that hand away."""
    state = state.with_player(seat, hand=in_order((*state.players[seat].hand, card)))
    if short_handed(state):
        return state, []
    if undealt(state):
        return query_hands(state)
    dealt = Event(f"dealt.{state.direction}", {"deal": state.deal})
    if state.direction != "hold":
        return replace(state, phase="pass"), [dealt]
    return open_play(state), [dealt]


def undeal(state: HeartsState, seat: int, card: str) -> Result:
    return state.with_player(seat, hand=without(state.players[seat].hand, card)), []


def query_hands(state: HeartsState) -> Result:
    """Take back the cards that were entered twice, and others so that all give back as many.

    Whoever made the slip would otherwise learn who really holds the card.
    """
    copies = Counter(card for player in state.players for card in player.hand)
    count = max(sum(copies[card] > 1 for card in player.hand) for player in state.players)
    events = [Event("misdeal", {"count": count})]
    for seat, player in enumerate(state.players):
        queried = in_order(sorted(player.hand, key=lambda card: copies[card] == 1)[:count])
        state = state.with_player(seat, hand=without(player.hand, *queried))
        if queried:
            events.append(Event("queried", {"seat": seat, "cards": list(queried)}, (seat,)))
    return state, events


def choosing(state: HeartsState) -> list[int]:
    return [seat for seat, player in enumerate(state.players) if len(player.chosen) < PASS_SIZE]


def choose(state: HeartsState, seat: int, card: str) -> Result:
    """Set a card aside. Nobody sees what is passed to them until all have chosen."""
    player = state.players[seat]
    chosen = in_order((*player.chosen, card))
    state = state.with_player(seat, hand=without(player.hand, card), chosen=chosen)
    if len(chosen) < PASS_SIZE:
        return state, []
    ready = Event("ready", {"seat": seat})
    if choosing(state):
        return state, [ready]
    return exchange(state), [ready, *(_exchanged(state, each) for each in range(SEATS))]


def keep(state: HeartsState, seat: int, card: str) -> Result:
    player = state.players[seat]
    hand = in_order((*player.hand, card))
    return state.with_player(seat, hand=hand, chosen=without(player.chosen, card)), []


def exchange(state: HeartsState) -> HeartsState:
    players = tuple(
        replace(
            player,
            hand=in_order(player.hand + state.players[state.giver(seat)].chosen),
            chosen=(),
            passed=player.chosen,
        )
        for seat, player in enumerate(state.players)
    )
    return open_play(replace(state, players=players))


def _exchanged(state: HeartsState, seat: int) -> Event:
    values = {
        "seat": seat,
        "gave": list(state.players[seat].chosen),
        "receiver": state.receiver(seat),
        "got": list(state.players[state.giver(seat)].chosen),
        "giver": state.giver(seat),
    }
    return Event("exchanged", values, (seat,))


def open_play(state: HeartsState) -> HeartsState:
    leader = next(seat for seat, player in enumerate(state.players) if OPENER in player.hand)
    return replace(state, phase="play", leader=leader)
