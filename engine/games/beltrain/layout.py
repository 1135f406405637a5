"""A state as pieces in zones."""

from collections import Counter

from tapete.engine.games.beltrain.cards import ROW_LENGTH, TITLES, Counts
from tapete.engine.games.beltrain.state import Player, State
from tapete.engine.rules import Item, Layout


def place_zone(place: int) -> str:
    return f"row-{place}" if place else "start"


def lay_out(state: State) -> Layout:
    owned = {title for player in state.players for title in player.titles}
    zones: dict[str, list[Item]] = {
        "deck": [*sorted(Counter(state.deck).elements())],
        "discard": [*state.discard],
        "sweep": [*state.drawn],
        "titles": [f"title-{title}" for title in TITLES if title not in owned],
        "die": [("die", state.die - 1)],
        **{place_zone(place): [] for place in range(ROW_LENGTH + 1)},
        **{f"bank-{colour}": _pieces("token", {colour: n}) for colour, n in state.bank.items()},
    }
    for place, card in enumerate(state.row, 1):
        zones[place_zone(place)] += [card] if card else []
    for seat, player in enumerate(state.players):
        zones[place_zone(player.at)].append(f"train-{seat}")
        zones |= _belongings(seat, player)
    return zones


def _belongings(seat: int, player: Player) -> dict[str, list[Item]]:
    pending = player.pending
    return {
        f"tokens-{seat}": _pieces("token", player.tokens),
        f"companies-{seat}": [f"title-{title}" for title in player.companies],
        f"pending-{seat}": (
            [f"title-{pending.company}", *_pieces("goods", pending.route)] if pending else []
        ),
        f"customs-{seat}": ["customs"] * player.customs,
    }


def _pieces(kind: str, counts: Counts) -> list[Item]:
    return [f"{kind}-{colour}" for colour, count in counts.items() for _ in range(count)]
