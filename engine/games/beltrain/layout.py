"""A state as pieces in zones."""

from functools import cache
from itertools import chain, repeat

from tapete.engine.games.beltrain.cards import COLOURS, ROW_LENGTH, TITLES, Counts
from tapete.engine.games.beltrain.state import State
from tapete.engine.rules import Item, Layout

# Every step is laid out, so the names are spelled only once.
_PLACES = ("start", *(f"row-{place}" for place in range(1, ROW_LENGTH + 1)))
_TITLES = {title: f"title-{title}" for title in TITLES}
_TOKENS = {colour: f"token-{colour}" for colour in COLOURS}
_GOODS = {colour: f"goods-{colour}" for colour in COLOURS}
_BANKS = {colour: f"bank-{colour}" for colour in COLOURS}


def place_zone(place: int) -> str:
    return f"row-{place}" if place else "start"


def lay_out(state: State) -> Layout:
    for_sale = _TITLES.copy()
    zones: dict[str, list[Item]] = {place: [] for place in _PLACES}
    for place, card in enumerate(state.row, 1):
        if card:
            zones[_PLACES[place]].append(card)
    for seat, player in enumerate(state.players):
        train, tokens, companies, pending, customs = _names_for(seat)
        zones[_PLACES[player.at]].append(train)
        zones[tokens] = _pieces(_TOKENS, player.tokens)
        zones[companies] = [*map(for_sale.pop, player.companies)]
        zones[pending] = []
        if plan := player.pending:
            zones[pending] = [for_sale.pop(plan.company), *_pieces(_GOODS, plan.route)]
        zones[customs] = ["customs"] * player.customs
    for colour, count in state.bank.items():
        zones[_BANKS[colour]] = [_TOKENS[colour]] * count
    zones["deck"] = [*sorted(chain.from_iterable(map(repeat, state.deck, state.deck.values())))]
    zones["discard"] = [*state.discard]
    zones["sweep"] = [*state.drawn]
    zones["titles"] = [*for_sale.values()]
    zones["die"] = [("die", state.die - 1)]
    return zones


@cache
def _names_for(seat: int) -> list[str]:
    return [f"{name}-{seat}" for name in ("train", "tokens", "companies", "pending", "customs")]


def _pieces(faces: dict[str, str], counts: Counts) -> list[Item]:
    pieces: list[Item] = []
    for colour, count in counts.items():
        pieces += [faces[colour]] * count
    return pieces
