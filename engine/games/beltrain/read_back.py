"""Pieces in zones as a state."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from tapete.engine.games.beltrain.cards import CARDS, COLOURS, DIE, ROW_LENGTH, Card, Counts
from tapete.engine.games.beltrain.corrections import carry_on
from tapete.engine.games.beltrain.layout import place_zone
from tapete.engine.games.beltrain.position import by_colour, check
from tapete.engine.games.beltrain.state import (
    SET_UP,
    SWEEP,
    BelTrainState,
    Pending,
    Player,
    seats_in,
)
from tapete.engine.games.beltrain.wording import refusal
from tapete.engine.messages import Refusal
from tapete.engine.rules import Layout

Zones = Mapping[str, Sequence[str]]

_KINDS_IN = {
    "deck": ("card",),
    "discard": ("card",),
    "sweep": ("card",),
    "start": ("train",),
    "row": ("card", "train"),
    "bank": ("token",),
    "titles": ("title",),
    "tokens": ("token",),
    "companies": ("title",),
    "pending": ("title", "goods"),
    "customs": ("customs",),
}
"""What belongs in each zone, by the first word of the zone's id and of the face's."""


def read_back(layout: Layout, last: BelTrainState) -> BelTrainState:
    """The bank and the deck are whatever is nowhere else, so their own pieces are not counted."""
    zones = {zone: list(_faces(layout, zone)) for zone in layout}
    players = [_player(zones, seat, was) for seat, was in enumerate(last.players)]
    _check_nothing_is_guessed(layout, players, last)
    returned = [seat for seat in seats_in(players) if seat not in last.order]
    state = replace(
        last,
        players=players,
        row=_row(zones, last),
        order=(*last.order, *returned),
        discard=tuple(zones.get("discard", ())),
        drawn=tuple(zones.get("sweep", ())),
        die=_die(layout, last.die),
    )
    check(state, "bad-position")
    return carry_on(state, last, "bad-position")


def _check_nothing_is_guessed(
    layout: Layout, players: Sequence[Player], last: BelTrainState
) -> None:
    """A piece that has merely slipped or gone missing must not found a company or end the game."""
    holding_goods = [
        zone
        for zone, items in layout.items()
        if any(str(item).startswith("goods-") for item in items)
        and zone.partition("-")[0] not in ("goods", "pending", "row")
    ]
    for seat, (now, was) in enumerate(zip(players, last.players, strict=True)):
        completed = was.pending and was.pending.company in now.companies
        for zone in holding_goods:
            if completed or zone == f"companies-{seat}":
                raise _fault("stray-goods", zone=zone)
        ruined = seat == last.active and last.debt and was.wealth < last.debt.amount
        if now.out and not (was.out or ruined) and len(seats_in(players)) == 1:
            raise _fault("no-train", seat=seat)


def _fault(name: str, **values: object) -> Refusal:
    return refusal("bad-position", name, **values)


def _faces(layout: Layout, zone: str) -> Iterator[str]:
    """Yield the faces in a zone that count. The die and spare goods may lie anywhere."""
    kinds = _KINDS_IN.get(zone.partition("-")[0], ())
    for item in layout[zone]:
        face = item if isinstance(item, str) else item[0]
        kind = face.partition("-")[0]
        if kind in kinds or (face in CARDS and "card" in kinds):
            yield face
        elif face in CARDS:
            # It may lie face down, so it is not named.
            raise _fault("stray-card", zone=zone)
        elif kind in ("token", "title", "train"):
            raise _fault(f"stray-{kind}", zone=zone)


def _die(layout: Layout, otherwise: int) -> int:
    items = (item for zone in layout.values() for item in zone if not isinstance(item, str))
    return next((side + 1 for face, side in items if face == "die" and side + 1 in DIE), otherwise)


def _row(zones: Zones, last: BelTrainState) -> list[Card]:
    row: list[Card] = []
    for place in range(1, ROW_LENGTH + 1):
        cards = [face for face in zones.get(place_zone(place), ()) if face in CARDS]
        if cards[1:]:
            raise _fault("two-cards", place=place)
        row.append(cards[0] if cards else None)
    shortest = 1 if last.phase in SWEEP else len(last.row)
    if last.phase in SET_UP:
        shortest = last.options.opening_cards
    while len(row) > shortest and row[-1] is None:
        row.pop()
    return row


def _player(zones: Zones, seat: int, was: Player) -> Player:
    places = [
        place
        for place in range(ROW_LENGTH + 1)
        for face in zones.get(place_zone(place), ())
        if face == f"train-{seat}"
    ]
    if places[1:]:
        raise _fault("two-trains", seat=seat)
    tokens = _count(zones.get(f"tokens-{seat}", ()), "token")
    companies = list(_count(zones.get(f"companies-{seat}", ()), "title").elements())
    founding = list(_count(zones.get(f"pending-{seat}", ()), "title").elements())
    route = by_colour(_count(zones.get(f"pending-{seat}", ()), "goods"))
    for title in [] if route else founding:
        # Only a title that had goods can have delivered them.
        if was.pending is None or title != was.pending.company:
            raise _fault("no-goods", seat=seat, title=title)
    player = Player(
        at=places[0] if places else 0,
        tokens={colour: tokens[colour] for colour in COLOURS},
        companies=tuple(sorted(companies if route else companies + founding)),
        pending=_pending(seat, founding, route),
        customs=len(zones.get(f"customs-{seat}", ())),
    )
    has_nothing = player == Player()
    if not places and not has_nothing:
        raise _fault("no-train", seat=seat)
    player.out = has_nothing and (was.out or not places)
    return player


def _pending(seat: int, titles: Sequence[str], route: Counts) -> Pending | None:
    if not route:
        return None
    if len(titles) != 1:
        raise _fault("two-pending" if titles else "goods-alone", seat=seat)
    return Pending(titles[0], route)


def _count(faces: Sequence[str], kind: str) -> Counter[str]:
    prefix = f"{kind}-"
    return Counter(face.removeprefix(prefix) for face in faces if face.startswith(prefix))
