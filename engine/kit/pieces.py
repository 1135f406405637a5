"""A kit's state as the pieces on the table, and back."""

from collections import Counter
from typing import TypeVar

from tapete.engine.kit.state import ZoneState
from tapete.engine.kit.zoning import SCORE
from tapete.engine.messages import Message, Refusal
from tapete.engine.rules import Item, Layout

Game = TypeVar("Game", bound=ZoneState)


def lay_out(game: ZoneState) -> Layout:
    layout: dict[str, tuple[Item, ...]] = dict(game.zones)
    for index, (zone, die) in enumerate(game.zoning.dice):
        layout[zone] += ((die, game.dice[index] - 1 if index < len(game.dice) else 0),)
    for seat, zone in game.zoning.score_zones.items():
        layout[zone] += ((SCORE, game.scores[seat]),)
    return layout


def read_back(layout: Layout, last: Game) -> Game:
    """Return `last` with its pieces where they now lie, and the totals that the counters show."""
    game = last.copy()
    for zone in last.zones:
        found = [item for item in layout.get(zone, ()) if isinstance(item, str)]
        if not game.zoning.rank.keys() >= set(found):
            raise bad_position("kit.fault.extra", "a piece is on the table that should not be")
        if found and not last[zone] and game.zoning.zones[zone].kind == "area":
            raise bad_position("kit.fault.astray", "a piece lies between the game's places")
        game.zones[zone] = game.zoning.tidy(zone, found)
    game.scores = tuple(_total(layout, last, seat) for seat in range(last.seats))
    if moved := {zone for zone in game.zones if game[zone] != last[zone]}:
        # To keep what is known of a hand would tell whether that hand has been changed.
        piles = {zone.id for zone in game.zoning.zones.values() if zone.audience == "nobody"}
        game.known = {zone: held for zone, held in last.known.items() if zone in piles - moved}
        game.marked, game.earlier = {}, ()
        gains = Counter({zone: len(game[zone]) - len(last[zone]) for zone in moved})
        game.draws = ()
        for draw in last.draws:  # A card that was dealt by hand is no longer due.
            gains[draw.target] -= 1
            game.draws += (draw,) * (gains[draw.target] < 0)
    return game


def check_pieces(game: ZoneState) -> None:
    found = Counter(face for held in game.zones.values() for face in held)
    if found - game.zoning.box:
        raise bad_position("kit.fault.extra", "a piece is on the table that should not be")
    if count := (game.zoning.box - found).total():
        raise bad_position("kit.fault.missing", f"pieces are missing: {count}", count=count)


def bad_position(key: str, text: str, **values: object) -> Refusal:
    return Refusal("bad-position", text, Message(key, values))


def _total(layout: Layout, last: ZoneState, seat: int) -> int:
    """Partners need change only one of their counters."""
    zones = [last.zoning.score_zones.get(each, "") for each in last.team_of(seat)]
    counters = [item for zone in zones for item in layout.get(zone, ()) if isinstance(item, tuple)]
    changed = {value for face, value in counters if face == SCORE} - {last.scores[seat]}
    if len(changed) > 1:
        raise bad_position("kit.fault.score", f"seat {seat} has two totals", player=seat)
    return changed.pop() if changed else last.scores[seat]
