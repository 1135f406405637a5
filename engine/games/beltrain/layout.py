"""A state as pieces in zones.

A step leaves most of the table as it was, so each part is laid out once and then remembered.
"""

from functools import lru_cache

from tapete.engine.games.beltrain.cards import ROW_LENGTH, TITLES, Card
from tapete.engine.games.beltrain.state import State
from tapete.engine.rules import Item, Layout

Zones = dict[str, tuple[Item, ...]]
Tally = tuple[tuple[str, int], ...]

REMEMBERED = 1024
"""Enough for the tables that one process serves."""


def place_zone(place: int) -> str:
    return f"row-{place}" if place else "start"


_PLACES = [place_zone(place) for place in range(ROW_LENGTH + 1)]


def lay_out(state: State) -> Layout:
    zones = _row(*state.row).copy()
    owned: tuple[str, ...] = ()
    for seat, player in enumerate(state.players):
        zones[_PLACES[player.at]] += (f"train-{seat}",)
        plan = player.pending and (player.pending.company, (*player.pending.route.items(),))
        zones |= _holdings(seat, (*player.tokens.items(),), player.companies, plan, player.customs)
        owned += player.titles
    zones |= _bank(*state.bank.items())
    zones["deck"] = _deck((*state.deck,), (*state.deck.values(),))
    zones["discard"] = state.discard
    zones["sweep"] = state.drawn
    zones["titles"] = _for_sale(owned)
    zones["die"] = (("die", state.die - 1),)
    return zones


@lru_cache(REMEMBERED)
def _row(*row: Card) -> Zones:
    cards = {_PLACES[place]: (card,) for place, card in enumerate(row, 1) if card}
    return {place: cards.get(place, ()) for place in _PLACES}


@lru_cache(REMEMBERED * 2)
def _holdings(
    seat: int,
    tokens: Tally,
    companies: tuple[str, ...],
    plan: tuple[str, Tally] | None,
    customs: int,
) -> Zones:
    return {
        f"tokens-{seat}": _pieces("token", tokens),
        f"companies-{seat}": tuple(f"title-{title}" for title in companies),
        f"pending-{seat}": (f"title-{plan[0]}", *_pieces("goods", plan[1])) if plan else (),
        f"customs-{seat}": ("customs",) * customs,
    }


@lru_cache(REMEMBERED)
def _bank(*tokens: tuple[str, int]) -> Zones:
    return {f"bank-{colour}": (f"token-{colour}",) * count for colour, count in tokens}


@lru_cache(REMEMBERED)
def _deck(cards: tuple[str, ...], copies: tuple[int, ...]) -> tuple[Item, ...]:
    deck: list[str] = []
    for card, count in zip(cards, copies, strict=True):
        deck += [card] * count
    return (*sorted(deck),)


@lru_cache(REMEMBERED)
def _for_sale(owned: tuple[str, ...]) -> tuple[Item, ...]:
    return tuple(f"title-{title}" for title in TITLES if title not in owned)


def _pieces(kind: str, counts: Tally) -> tuple[Item, ...]:
    pieces: tuple[Item, ...] = ()
    for colour, count in counts:
        pieces += (f"{kind}-{colour}",) * count
    return pieces
