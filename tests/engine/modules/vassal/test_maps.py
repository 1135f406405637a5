import struct

import pytest
from msgspec.structs import replace

from tapete.engine.table.components import Box, Grid
from tapete.engine.table.geometry import snap
from tapete.engine.table.places import locate, place_name
from tests.engine.modules.vassal.building import (
    a_map,
    board,
    deck,
    image,
    imported,
    piece,
    stack,
    tag,
)

BOTH = "$name$ $gridLocation$"
WHOLE = Box(0, 0, 800, 600)
NORTH_AND_SOUTH = [board(name="North"), board(name="South", image="south.png")]
SOUTH = {"images/south.png": image(400, 300)}


def grids(*children):
    return imported(a_map(boards=[board(*children)])).zones["main"].grids


def test_a_stack_lies_on_its_board_after_the_padding_and_the_boards_before_it():
    setup = tag("setup", "MainBoardPicker\tNorth\t0\t0\tSouth/rev\t1\t0")
    stacks = stack(piece(name="A"), piece(name="B"), owningBoard="South"), stack(piece(name="C"))
    main = a_map(*stacks, boards=[setup, *NORTH_AND_SOUTH], edgeWidth=10, edgeHeight=20)
    game = imported(main, files=SOUTH)

    south = game.zones["main"].pictures[1]
    assert (south.box, south.rotation) == (Box(810, 20, 400, 300), 180)
    assert game.zones["main"].box == Box(0, 0, 1220, 640)
    assert game.where() == [
        ("A", "main", 910, 220),
        ("B", "main", 910, 220),
        ("C", "main", 110, 220),
    ]


def test_with_no_default_the_busiest_board_is_in_use_and_the_others_are_maps_of_their_own():
    stacks = [stack(piece(), owningBoard=name) for name in ("North", "South", "South")]
    game = imported(a_map(*stacks, boards=NORTH_AND_SOUTH), files=SOUTH)

    assert game.zones["main"].box == Box(0, 0, 400, 300)
    assert game.zones["main-north"].name == "Main: North"
    assert [each.zone for each in game.pieces] == ["main-north", "main", "main"]


def test_a_board_whose_image_is_missing_still_holds_its_pieces():
    game = imported(a_map(stack(piece(), x=3000, y=2000), boards=[board(image="gone.png")]))

    assert game.zones["main"].box == Box(0, 0, 3300, 2300)
    assert game.report["warnings"] == ["The image “gone.png” is not in the module."]


def test_a_map_grows_to_hold_what_starts_beyond_its_board():
    game = imported(a_map(stack(piece(), x=1000), deck(piece(), y=900)))

    assert game.zones["main"].box == Box(0, 0, 1025, 925)


def test_maps_are_found_in_folders_charts_and_an_author_s_own_classes():
    game = imported(
        tag("ModuleSubFolder", a_map(tag("MapSubFolder", stack(piece())))),
        tag("ChartWindow", tag("MapWidget", a_map(kind="WidgetMap", name="Score"))),
        a_map(kind="org.example.FancyMap", name="Fancy"),
    )

    assert {"main", "score", "fancy"} <= game.zones.keys()
    assert game.where() == [("Unit", "main", 100, 200)]
    assert game.full_report.skipped == {"Java: org.example.FancyMap": 1}


@pytest.mark.parametrize(
    ("kind", "extra", "expected"),
    [
        ("SquareGrid", {}, Grid("square", 60, 70, 5, 9, WHOLE)),
        ("HexGrid", {"visible": "true"}, Grid("hex-columns", 60, 70, 5, 9, WHOLE, drawn=True)),
        ("HexGrid", {"sideways": "true"}, Grid("hex-rows", 70, 60, 9, 5, WHOLE)),
        ("HexGrid", {"edgesLegal": "true"}, Grid("hex-columns", 60, 70, 5, 9, WHOLE, edges=True)),
        (
            "HexGrid",
            {"cornersLegal": "true"},
            Grid("hex-columns", 60, 70, 5, 9, WHOLE, corners=True),
        ),
    ],
)
def test_a_grid_attracts_to_the_points_that_it_did(kind, extra, expected):
    assert grids(tag(kind, dx=60, dy=70, x0=5, y0=9, **extra)) == (replace(expected, pixels=True),)


def test_a_zone_s_grid_comes_before_the_board_s():
    track = tag("Zone", tag("SquareGrid", dx=20, dy=20), path="10,10;110,10;110,30;10,30")
    own, background = grids(tag("ZonedGrid", tag("HexGrid", dx=60, dy=70), track))

    assert (own.box, background.box) == (Box(10, 10, 100, 20), WHOLE)


def test_a_zone_s_grid_ends_at_its_polygon():
    corner = tag("Zone", tag("SquareGrid", dx=100, dy=100), path="0,0;400,0;0,400")
    zoned = tag("ZonedGrid", tag("SquareGrid", x0=5, y0=5, dx=10, dy=10), corner)
    zone = imported(a_map(boards=[board(zoned)])).zones["main"]

    assert snap(zone, (121, 121)) == (100, 100)
    assert snap(zone, (321, 321)) == (325, 325)


def test_a_stack_at_the_very_corner_is_not_taken_for_one_without_a_place():
    assert imported(a_map(stack(piece(), x=0, y=0))).where() == [("Unit", "main", 1, 1)]


def test_regions_are_snap_points_and_turn_with_their_board():
    regions = tag("RegionGrid", tag("Region", name="Well", originx=100, originy=50), snapto="true")
    setup = tag("setup", "MainBoardPicker\tField/rev\t0\t0")
    (slot,) = imported(a_map(boards=[setup, board(regions)])).zones["main"].grids[0].points

    assert (slot.name, slot.x, slot.y) == ("Well", 700, 550)


@pytest.mark.parametrize(
    ("kind", "grid", "numbering", "location", "point"),
    [
        ("Square", {}, {"hType": "A", "hOff": 0, "vLeading": 0}, "C4", (125, 219)),
        ("Square", {}, {"first": "V", "sep": "-", "vDescend": "true"}, "02-01", (5, 569)),
        ("Hex", {}, {"stagger": "false"}, "0203", (65, 184)),
        ("Hex", {}, {"stagger": "true"}, "0203", (65, 114)),
        ("Hex", {"sideways": "true"}, {"stagger": "false"}, "0203", (184, 65)),
    ],
)
def test_a_stack_may_be_placed_by_the_name_of_a_cell(kind, grid, numbering, location, point):
    cells = tag(
        f"{kind}Grid", tag(f"{kind}GridNumbering", **numbering), dx=60, dy=70, x0=5, y0=9, **grid
    )
    start = stack(piece(), useGridLocation="true", location=location)

    game = imported(a_map(start, boards=[board(cells)]))
    upside_down = tag("setup", "MainBoardPicker\tField/rev\t0\t0")
    turned = imported(a_map(boards=[upside_down, board(cells)])).zones["main"]

    assert game.where() == [("Unit", "main", *point)]
    assert place_name(game.zones["main"], point) == location
    assert locate(game.zones["main"], location) == point
    assert place_name(turned, (800 - point[0], 600 - point[1])) == location


def test_a_zone_names_its_places_and_keeps_later_grids_out():
    squares = tag("SquareGrid", tag("SquareGridNumbering", sep="."), dx=10, dy=10)
    wells = tag("RegionGrid", tag("Region", name="Well", originx=190, originy=190))
    path = "0,0;{0},0;{0},{0};0,{0}".format
    zones = [
        tag("Zone", name="Camp", path=path(50)),
        tag("Zone", name="Ford", path=path(100), useParentGrid="true", locationFormat=BOTH),
        tag("Zone", wells, name="Oasis", path=path(200), locationFormat=BOTH),
    ]
    zone = imported(a_map(boards=[board(tag("ZonedGrid", squares, *zones))])).zones["main"]
    drops = [snap(zone, (at, at)) for at in (22, 72, 122, 222)]

    assert [x for x, _ in drops] == [22, 70, 190, 220]
    assert [place_name(zone, at) for at in drops] == ["Camp", "Ford 08.08", "Oasis Well", "23.23"]


def test_an_unknown_location_falls_back_on_the_coordinates_with_a_warning():
    game = imported(a_map(stack(piece(), useGridLocation="true", location="Atlantis")))

    assert game.where() == [("Unit", "main", 100, 200)]
    assert "Atlantis" in game.report["warnings"][0]


def test_a_map_s_layer_order_decides_what_lies_on_top():
    layering = tag("LayeredPieceCollection", property="Level", layerOrder="Ground,Air")
    pieces = [piece(("mark;Level", level), name=level) for level in ("Air", "Ground")]

    assert [name for name, *_ in imported(a_map(layering, stack(*pieces))).where()] == [
        "Ground",
        "Air",
    ]


def test_a_deck_keeps_its_place_order_and_settings():
    game = imported(
        a_map(
            deck(piece(name="Low"), piece(name="Top"), shuffle="Always", drawFaceUp="true"),
            deck(
                name="Used",
                faceDown="Never",
                shuffle="Never",
                reshufflable="true",
                reshuffleTarget="Events",
            ),
        )
    )

    events, used = game.zones["events"], game.zones["used"]
    assert (events.kind, events.parent, events.box) == ("pile", "main", Box(275, 375, 50, 50))
    assert (events.shuffled, events.mixed, events.facing, events.draw_up) == (
        True,
        True,
        "down",
        True,
    )
    assert (used.shuffled, used.facing) == (False, "up")
    assert [name for name, *_ in game.where()] == ["Low", "Top"]
    assert not any(card.up for card in game.pieces)


def roster(*sides):
    return tag("PlayerRoster", *(tag("entry", side) for side in sides))


def test_hands_and_private_windows_belong_to_their_sides():
    game = imported(
        roster("Solitaire", "Red", "Blue"),
        a_map(kind="PlayerHand", name="Blue cards", side="Blue,Solitaire", boards=[]),
        a_map(deck(), kind="PrivateMap", name="Plans", side="Red", visible="false"),
        a_map(kind="PrivateMap", name="Reserve", side="Red", visible="true"),
    )

    def seen_by(zone):
        return [seat for seat in (0, 1, 2, None) if game.zones[zone].is_open_to(seat)]

    assert (game.manifest.seats.names, game.manifest.seats.usual) == (
        ("Red", "Blue", "Solitaire"),
        2,
    )
    assert (game.zones["hand-1"].name, seen_by("hand-1")) == ("Blue cards", [1, 2])
    assert seen_by("plans") == seen_by("events") == [0]
    assert seen_by("reserve") == [0, 1, 2, None]


def test_a_side_beyond_the_last_seat_lends_its_sight_to_nobody():
    sides = [f"Power {number}" for number in range(9)]
    hands = [a_map(kind="PlayerHand", name=side, side=f"{side},Referee") for side in sides]
    notes = a_map(kind="PrivateMap", name="Notes", side="Referee")
    game = imported(roster("Referee", *sides), *hands, notes)

    def seen_by(zone):
        return [seat for seat in (*range(8), None) if game.zones[zone].is_open_to(seat)]

    assert [seen_by(f"hand-{seat}") for seat in range(8)] == [[seat] for seat in range(8)]
    assert seen_by("power-8") == seen_by("notes") == []


@pytest.mark.parametrize("seats", range(1, 9))
def test_every_seat_has_a_hand_and_no_piece_is_lost_for_want_of_a_seat(seats):
    hand = a_map(stack(piece()), kind="PlayerHand", name="Blue cards", side="Blue")
    module = imported(roster("Red", "Blue"), hand).module

    assert all(module.zones(seats)[f"hand-{seat}"].owner == seat for seat in range(seats))
    assert [each.zone for each in module.placements(seats)] == ["hand-1"]


def test_a_hand_s_boards_are_a_private_map_only_if_they_hold_decks_or_scenery():
    def hand(*pieces):
        return imported(a_map(stack(*pieces), kind="PlayerHand", name="Mine", side="Red"))

    furnished = hand(piece(name="Card"), piece("immob;n;V", name="Frame"))

    assert "mine-field" not in hand(piece()).zones
    assert set(furnished.where()) == {
        ("Card", "hand-0", 100, 200),
        ("Frame", "mine-field", 100, 200),
    }
    assert not furnished.zones["mine-field"].is_open_to(1)


def class_file(superclass):
    """Its constants are a long, which counts twice, a name, and the class of that name."""
    name = superclass.replace(".", "/").encode()
    constants = struct.pack(f">BqBH{len(name)}sBH", 5, 0, 1, len(name), name, 7, 3)
    return struct.pack(">IIH", 0xCAFEBABE, 52, 5) + constants + struct.pack(">3H", 0, 4, 4)


def test_an_author_s_class_works_as_the_component_that_it_extends():
    files = {
        "my/Secrets.class": class_file("my.Base"),
        "my/Base.class": class_file("VASSAL.build.module.PrivateMap"),
        "my/Loop.class": class_file("my.Loop"),
        "my/Cut.class": class_file("VASSAL.build.module.PrivateMap")[:30],
    }
    maps = (a_map(kind=f"my.{name}", name=name) for name in ("Secrets", "Loop", "Cut"))
    game = imported(*maps, files=files)

    assert [game.zones[each].visible for each in ("secrets", "loop", "cut")] == [
        "owner",
        None,
        None,
    ]
    assert game.full_report.skipped["Java: my.Secrets"] == 1
