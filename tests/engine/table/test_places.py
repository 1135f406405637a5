"""Snapping to edges and corners, the names of places, ranges, and the log's places."""

from math import dist, sqrt
from random import Random

import pytest

from tapete.engine.messages import Message
from tapete.engine.table.components import Box, Grid, Region, Slot, Zone
from tapete.engine.table.geometry import cell_centre, snap
from tapete.engine.table.places import distance, place_name
from tests.engine.sitting import Sitting

PITCH = 30 * sqrt(3)
CELLS = {"square": (60, 60), "hex-columns": (PITCH, 60), "hex-rows": (60, PITCH)}


@pytest.mark.parametrize("kind", CELLS)
@pytest.mark.parametrize("edges", [False, True])
@pytest.mark.parametrize("corners", [False, True])
def test_a_grid_attracts_to_its_centres_and_to_just_the_points_asked_for(kind, edges, corners):
    grid = Grid(kind, *CELLS[kind], edges=edges, corners=corners)
    zone, rng = Zone("map", grids=(grid,)), Random(1)
    centres = [cell_centre(grid, column, row) for column in range(-4, 5) for row in range(-4, 5)]
    reached = set()
    for _ in range(200):
        point = rng.uniform(-100, 100), rng.uniform(-100, 100)
        spot = snap(zone, point)
        assert dist(spot, point) < 43
        reached.add(round(min(dist(spot, centre) for centre in centres)))
    corner = 42 if kind == "square" else 35
    assert reached == {0, 30 * edges, corner * corners}


@pytest.mark.parametrize("kind", ["hex-columns", "hex-rows"])
def test_each_ring_of_hexagons_is_one_step_farther(kind):
    grid = Grid(kind, *CELLS[kind])
    zone = Zone("map", grids=(grid,))
    centres = [cell_centre(grid, column, row) for column in range(-6, 7) for row in range(-6, 7)]
    for start in (cell_centre(grid, 0, 0), cell_centre(grid, -1, 1)):
        ranges = [distance(zone, start, end) for end in centres]
        assert [ranges.count(steps) for steps in range(4)] == [1, 6, 12, 18]


def test_a_place_is_named_in_each_language_of_its_region():
    coast = Region({"en": "Coast", "es": "Costa"}, Box(0, 0, 50, 50), pattern="{cell}, {name}")
    zone = Zone("map", regions=(coast,), slots=(Slot(10, 10, name="Vigo"),))

    assert place_name(zone, (12, 12)) == {"en": "Vigo, Coast", "es": "Vigo, Costa"}
    assert place_name(zone, (90, 90)) == ""


def test_the_log_names_the_squares_of_a_move():
    table = Sitting("chess", 2, level="free")
    king = table.find("white-king", "board")
    pawn = next(p for p in table.inside("board") if p.face == "white-pawn" and p.x == king.x)

    def told(piece, zone, **point):
        change = table.send(0, "move", piece=piece.id, zone=zone, **point)
        return change.frames[-1].events[-1].values

    e4 = {"x": pawn.x, "y": pawn.y - 2 * (king.y - pawn.y)}
    route = Message("table.start-end", {"start": "e2", "end": "e4"})
    assert told(pawn, "board", **e4)["route"] == route
    assert told(pawn, "table")["start"] == Message("table.at", {"place": "e4"})
    queen = table.find("white-queen", "spares")
    assert told(queen, "board", **e4)["end"] == Message("table.at", {"place": "e4"})
