"""Where a train goes. Place 1 is the rear of the row, and 0 is off it."""

from collections.abc import Set

from tapete.engine.games.beltrain.cards import SIGNALS, TITLES, Card, Row
from tapete.engine.games.beltrain.state import Player


def colours_held(player: Player) -> set[str]:
    """Return the colours for which a signal stops this player's train."""
    held = {colour for colour, count in player.tokens.items() if count}
    return held.union(TITLES[title] for title in player.titles)


def travel(row: Row, start: int, roll: int, held: Set[str]) -> list[int]:
    """Return the places that a train enters, in order."""
    path: list[int] = []
    place, heading = start, 1
    for _ in range(roll):
        if not 1 <= place + heading <= len(row):
            heading = -heading
        place += heading
        path.append(place)
        # Checked on entry, so a train can leave the signal on which it starts.
        if not held.isdisjoint(SIGNALS.get(row[place - 1], ())):
            break
    return path


def why_stopped(signal: Card, player: Player) -> str:
    """Name something of the player's that a signal stops: `token-red` or `title-red`."""
    held = colours_held(player)
    colour = next(colour for colour in SIGNALS[signal] if colour in held)
    return f"token-{colour}" if player.tokens[colour] else f"title-{colour}"


def nearest_clocks(row: Row, place: int) -> list[int]:
    """Return the other clocks at the least distance, rear first: none, one or two."""
    others = [each for each, card in enumerate(row, 1) if card == "clock" and each != place]
    least = min((abs(each - place) for each in others), default=0)
    return [each for each in others if abs(each - place) == least]
