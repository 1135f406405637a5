"""What a seat knows, and the deals that would fit it."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tapete.engine.games.hearts.cards import DECK, OPENER, SUIT, SUITS, Cards, in_order
from tapete.engine.games.hearts.state import HAND_SIZE, SEATS, HeartsState, Player


class View(Struct, frozen=True):
    table: HeartsState
    """With the hands, chosen cards and passes of the other seats left empty."""
    held: tuple[int, ...]
    """How many cards each seat has in hand."""
    set_aside: tuple[int, ...]
    received: Cards = ()


def received(state: HeartsState, seat: int) -> Cards:
    """Return the cards that a seat was passed, until it has played its second.

    Its first may be played without asking, as the two of clubs is.
    """
    is_fresh = len(state.players[seat].hand) >= HAND_SIZE - 1
    return state.players[state.giver(seat)].passed if is_fresh else ()


def view_of(state: HeartsState, seat: int | None) -> View:
    players = tuple(
        player if each == seat else Player(score=player.score, won=player.won, voids=player.voids)
        for each, player in enumerate(state.players)
    )
    table = HeartsState(
        target=state.target,
        players=players,
        deal=state.deal,
        phase=state.phase,
        leader=state.leader,
        trick=state.trick,
        last_trick=state.last_trick,
    )
    return View(
        table,
        held=tuple(len(player.hand) for player in state.players),
        set_aside=tuple(len(player.chosen) for player in state.players),
        received=() if seat is None else received(state, seat),
    )


class Dealer:
    """Deals the unseen cards in ways that respect known voids and the cards that one passed."""

    def __init__(self, view: View, seat: int | None) -> None:
        table = view.table
        seen = {*table.trick, *(card for player in table.players for card in player.won)}
        self._known: list[Cards] = [player.hand + player.chosen for player in table.players]
        opening = table.phase == "play" and not seen
        if seat is not None:
            unplayed = tuple(card for card in table.players[seat].passed if card not in seen)
            self._known[table.receiver(seat)] += unplayed
        seen.update(*self._known)
        if opening and OPENER not in seen:
            self._known[table.leader] += (OPENER,)
            seen.add(OPENER)
        self._unseen = [card for card in DECK if card not in seen]
        self._room = [
            view.held[each] + view.set_aside[each] - len(self._known[each]) for each in range(SEATS)
        ]
        self._takers = {
            suit: [each for each in range(SEATS) if suit not in table.players[each].voids]
            for suit in SUITS
        }
        self._limits = list(self._crowded_groups())

    def deal(self, rng: Random) -> list[list[str]]:
        """Return the cards of each seat, in no order."""
        hands = [list(cards) for cards in self._known]
        room = list(self._room)
        slack = [spare for _, _, spare in self._limits]
        for card in rng.sample(self._unseen, len(self._unseen))[: sum(room)]:
            suit = SUIT[card]
            # Room that other suits cannot do without is not for this card.
            rivals = [i for i, (suits, _, _) in enumerate(self._limits) if suit not in suits]
            full = {each for i in rivals if not slack[i] for each in self._limits[i][1]}
            places = [each for each in self._takers[suit] if each not in full]
            seat = rng.choices(places, [room[each] for each in places])[0]
            hands[seat].append(card)
            room[seat] -= 1
            for i in rivals:
                slack[i] -= seat in self._limits[i][1]
        return hands

    def _crowded_groups(self) -> Iterator[tuple[Sequence[str], set[int], int]]:
        """Yield groups of suits that only some seats can take, those seats, and their spare room.

        By Hall's theorem, a deal can be finished as long as no group's spare room is negative.
        """
        for size in range(1, len(SUITS)):
            for suits in combinations(SUITS, size):
                seats = {each for suit in suits for each in self._takers[suit]}
                room = sum(self._room[each] for each in seats)
                if room < sum(self._room):
                    yield suits, seats, room - sum(SUIT[card] in suits for card in self._unseen)


def imagine(view: View, seat: int | None, rng: Random) -> HeartsState:
    table = view.table
    hands = Dealer(view, seat).deal(rng)
    players = tuple(
        player
        if each == seat
        else replace(player, hand=in_order(cards[:held]), chosen=in_order(cards[held:]))
        for each, (player, cards, held) in enumerate(
            zip(table.players, hands, view.held, strict=True)
        )
    )
    state = replace(table, players=players)
    if seat is None or not view.received:
        return state
    return state.with_player(state.giver(seat), passed=view.received)
