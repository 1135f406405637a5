"""A state as pieces in zones."""

from collections.abc import Sequence
from itertools import chain, repeat, zip_longest

from tapete.engine.games.beltrain.cards import ROW_LENGTH, TITLES, Counts
from tapete.engine.games.beltrain.state import BelTrainState, Player
from tapete.engine.rules import Item, Layout

Zones = dict[str, list[Item]]

PLACES = range(ROW_LENGTH + 1)


def place_zone(place: int) -> str:
    return f"row-{place}" if place else "start"


def lay_out(state: BelTrainState) -> Layout:
    zones = _places(state, PLACES)
    for seat, player in enumerate(state.players):
        zones[f"tokens-{seat}"] = _pieces("token", player.tokens)
        zones |= _papers(seat, player)
    zones |= _bank(state.bank)
    zones |= {"deck": _deck(state.deck), "discard": [*state.discard], "sweep": [*state.drawn]}
    zones |= {"titles": _for_sale(state), "die": [("die", state.die - 1)]}
    return zones


def lay_out_changes(before: BelTrainState, state: BelTrainState) -> Layout:
    """Lay out the zones that a step has touched: for most, a die and two places in the row."""
    zones: Zones = {}
    places, colours = set(), set()
    for seat, (was, player) in enumerate(zip(before.players, state.players, strict=True)):
        if was == player:
            continue
        if was.at != player.at:
            places |= {was.at, player.at}
        if was.tokens != player.tokens:
            zones[f"tokens-{seat}"] = _pieces("token", player.tokens)
            colours |= {colour for colour, _ in was.tokens.items() ^ player.tokens.items()}
        if _has_other_papers(was, player):
            zones |= _papers(seat, player) | {"titles": _for_sale(state)}
    if state.row != before.row:
        cards = zip_longest(before.row, state.row)
        places.update(place for place, (was, card) in enumerate(cards, 1) if was != card)
    if places:
        zones = _places(state, sorted(places)) | zones
    if colours:
        zones |= _bank({colour: count for colour, count in state.bank.items() if colour in colours})
    return zones | _piles(before, state)


def _piles(before: BelTrainState, state: BelTrainState) -> Zones:
    zones: Zones = {}
    if state.deck != before.deck:
        zones["deck"] = _deck(state.deck)
    if state.discard != before.discard:
        zones["discard"] = [*state.discard]
    if state.drawn != before.drawn:
        zones["sweep"] = [*state.drawn]
    if state.die != before.die:
        zones["die"] = [("die", state.die - 1)]
    return zones


def _places(state: BelTrainState, places: Sequence[int]) -> Zones:
    zones: Zones = {}
    for place in places:
        card = state.row[place - 1] if 0 < place <= len(state.row) else None
        zones[place_zone(place)] = [card] if card else []
    for seat, player in enumerate(state.players):
        if player.at in places:
            zones[place_zone(player.at)].append(f"train-{seat}")
    return zones


def _papers(seat: int, player: Player) -> Zones:
    plan = player.pending
    pending = [f"title-{plan.company}", *_pieces("goods", plan.route)] if plan else []
    return {
        f"companies-{seat}": [f"title-{title}" for title in player.companies],
        f"pending-{seat}": pending,
        f"customs-{seat}": ["customs"] * player.customs,
    }


def _has_other_papers(was: Player, player: Player) -> bool:
    papers = was.companies, was.pending, was.customs
    return papers != (player.companies, player.pending, player.customs)


def _bank(tokens: Counts) -> Zones:
    return {f"bank-{colour}": [f"token-{colour}"] * count for colour, count in tokens.items()}


def _deck(copies: Counts) -> list[Item]:
    return [*sorted(chain.from_iterable(map(repeat, copies, copies.values())))]


def _for_sale(state: BelTrainState) -> list[Item]:
    owned = {title for player in state.players for title in player.titles}
    return [f"title-{title}" for title in TITLES if title not in owned]


def _pieces(kind: str, counts: Counts) -> list[Item]:
    pieces: list[Item] = []
    for colour, count in counts.items():
        pieces += [f"{kind}-{colour}"] * count
    return pieces
