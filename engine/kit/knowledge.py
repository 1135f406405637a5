"""What a seat knows of the zones, and the ways in which the rest could lie."""

from collections import Counter, defaultdict
from functools import lru_cache
from random import Random

from tapete.engine.kit.state import ZoneState
from tapete.engine.kit.zoning import Faces, Zoning
from tapete.engine.messages import Json


def zones_seen(game: ZoneState, seat: int | None) -> Json:
    """Return the open zones whole and, of the others, how many pieces have each back."""
    zoning, is_open = game.zoning, game.zoning.open_to[seat].__contains__
    return {
        "zones": {zone: list(held) for zone, held in game.zones.items() if is_open(zone)},
        "hidden": {
            zone: _backs(zoning, held).copy()
            for zone, held in game.zones.items()
            if not is_open(zone)
        },
        "known": {zone: list(held) for zone, held in game.known.items()},
        "marked": {zone: list(held) for zone, held in game.marked.items() if is_open(zone)},
    }


@lru_cache(maxsize=4096)
def _backs(zoning: Zoning, held: Faces) -> dict[str, int]:
    """Most zones are as they were a step ago, and as the last seat saw them."""
    return dict(sorted(Counter(zoning.faces[face].back or "" for face in held).items()))


def deal_unseen(zoning: Zoning, view: Json, rng: Random) -> dict[str, Faces]:
    """Return the zones of a view, with the pieces that it hides dealt at random."""
    zones: dict[str, Faces] = {zone: tuple(held) for zone, held in view["zones"].items()}
    known = {zone: view["known"].get(zone, []) for zone in view["hidden"]}
    if not known:
        return zones
    in_sight = Counter(face for held in (*zones.values(), *known.values()) for face in held)
    unseen: dict[str, list[str]] = defaultdict(list)
    for face in (zoning.box - in_sight).elements():
        unseen[zoning.faces[face].back or ""].append(face)
    for pack in unseen.values():
        rng.shuffle(pack)
    for zone, backs in view["hidden"].items():
        lacking = Counter(backs) - Counter(zoning.faces[face].back or "" for face in known[zone])
        held = [*known[zone], *(unseen[back].pop() for back in lacking.elements())]
        rng.shuffle(held)
        zones[zone] = zoning.tidy(zone, held)
    return {zone: zones[zone] for zone in zoning.opening}


def could_be_in(game: ZoneState, zone: str, seat: int | None) -> Faces:
    """Return the faces that a zone could hold, for all that a seat can tell."""
    if zone in game.zoning.open_to[seat] or len(game.known.get(zone, ())) == len(game[zone]):
        return tuple(dict.fromkeys(game[zone]))
    unplaced = Counter(game.known.get(zone, ()))
    for each, held in game.zones.items():
        if each not in game.zoning.open_to[seat]:
            unplaced += Counter(held) - Counter(game.known.get(each, ()))
    backs = {game.zoning.faces[face].back for face in game[zone]}
    return tuple(f.id for f in game.zoning.faces.values() if f.id in unplaced and f.back in backs)
