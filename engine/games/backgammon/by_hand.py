"""Reads men, dice and a cube that people have moved by hand."""

from tapete.engine.games.backgammon.board import MEN, Board, Dice, hops, moved, unspent
from tapete.engine.games.backgammon.state import CUBE, CUBE_ZONES, PLACES, SIDES, BackgammonState
from tapete.engine.kit import parts
from tapete.engine.kit.pieces import bad_position
from tapete.engine.rules import Layout
from tapete.engine.table.layout import split

_STAKES = (1, 2, 4, 8, 16, 32, 64)


def read_cube(layout: Layout, last: BackgammonState) -> tuple[Layout, BackgammonState]:
    """Return the layout with the cube as a plain piece, and `last` with the cube as it lies."""
    found = [(z, split(i)[1]) for z, items in layout.items() for i in items if split(i)[0] == CUBE]
    rest = {z: [item for item in items if split(item)[0] != CUBE] for z, items in layout.items()}
    game = last.copy()
    if game.options["cube"]:
        if len(found) != 1 or found[0][0] not in CUBE_ZONES or found[0][1] not in _STAKES:
            raise bad_position("fault.cube", "the cube is astray, or shows no power of two")
        [(zone, game.cube)] = found
        game.zones |= dict.fromkeys(CUBE_ZONES, ()) | {zone: (CUBE,)}
        rest[zone].append(CUBE)
    return rest, game


def dice_shown(layout: Layout) -> Dice:
    items = [split(item) for each in layout.values() for item in each]
    dice = sorted((side + 1 for face, side in items if face == parts.DIE.id), reverse=True)
    return tuple(dice) if len(dice) == 2 else ()


def check_men(game: BackgammonState) -> None:
    for zone, held in game.zones.items():
        allowed = {side for side, places in zip(SIDES, PLACES, strict=True) if zone in places}
        if set(held) - allowed - {CUBE}:
            raise bad_position("fault.astray", f"a piece does not belong in {zone}", zone=zone)
        if len(set(held)) > 1:
            raise bad_position("fault.mixed", f"both sides are on {zone}", zone=zone)
    for seat, side in enumerate(SIDES):
        if (count := sum(game[zone].count(side) for zone in PLACES[seat])) != MEN:
            raise bad_position("fault.men", f"{side} has {count} men", player=seat, found=count)


def follow_roll(game: BackgammonState, last: BackgammonState) -> bool:
    """Spend the dice that lead from `last` to where the men now stand, if any do."""
    goal = game.board(last.turn)
    level: set[tuple[Board, Dice]] = {(last.board(last.turn), last.left)}
    while level:
        if reached := [dice for board, dice in level if board == goal]:
            game.left, game.dice = min(reached), last.dice
            return True
        level = {(moved(b, hop), unspent(d, hop)) for b, d in level for hop in hops(b, d)}
    return False
