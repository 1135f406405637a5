"""Drops, and the traits that move pieces or bring them in."""

import json

import pytest

from tapete.engine.messages import Refusal
from tests.engine.modules.vassal.building import a_map, board, deck, image, piece, stack, tag
from tests.engine.modules.vassal.playing import Played, played
from tests.engine.modules.vassal.writing import (
    entry,
    fields,
    key,
    marks,
    mask,
    report,
    roster,
    send_to,
    trigger,
)

SQUARES = [board(tag("SquareGrid", tag("SquareGridNumbering", sep="."), dx=100, dy=100))]
REPORTS = {
    "moveWithinFormat": "$pieceName$: $previousLocation$ &rarr; $location$",
    "moveKey": key("moved"),
}
MOVED = "markmoved;/images/moved.gif;0;0;;", "false"
FIXED = "immob;;N"


def on_squares(*children, **attributes):
    return a_map(*children, boards=SQUARES, **REPORTS | attributes)


def test_a_drop_snaps_marks_reports_and_sends_the_map_s_key():
    unit = piece(report("moved", "from $OldX$,$OldY$ $Moved$ $Selected$"), MOVED)
    game = Played(on_squares(stack(unit), markUnmovedText="Clear"))

    assert game.drag(320, 390) == ["Unit: 02.03 → 04.05", "from 100,200 true true"]
    assert game.place() == ("main", 300, 400)
    game.press("Clear")
    assert game.read("Moved") == "false"


@pytest.mark.parametrize(("aim", "centre"), [((382, 435), (345, 465)), ((430, 420), (426, 418))])
def test_hexagons_lie_on_whole_pixels_as_in_vassal(aim, centre):
    grid = tag("HexGrid", dx=81, dy=93.5, x0=21, y0=-2)
    game = Played(a_map(stack(piece()), boards=[board(grid)]))

    game.drag(*aim)

    assert game.place()[1:] == centre


def test_a_piece_joins_the_stack_on_which_it_is_dropped_if_that_is_of_its_layer():
    layering = tag("LayeredPieceCollection", property="Level", layerOrder="Ground,Air")
    ground, air = marks(Level="Ground"), marks(Level="Air")
    stacks = stack(piece(ground, name="Tank"), x=300), stack(piece(air, name="Plane"), x=500)
    game = Played(a_map(layering, stack(piece(ground)), *stacks))

    game.drag(310, 215)
    assert (game.place(), game.read("StackPos", "Tank")) == (("main", 300, 200), "2")
    game.drag(510, 215)
    assert game.place() == ("main", 510, 215)
    assert game.piece().z < game.piece("Plane").z


def test_a_card_that_goes_back_to_its_deck_is_reported_unless_it_was_on_top():
    game = Played(on_squares(deck(piece(name="Low"), piece(name="Top"), shuffle="Never")))

    assert game.drag(310, 380, "Top") == []
    assert game.drag(310, 380, "Low") == ["Low: Events → Events"]
    assert game.top("events") == game.piece("Low")


def test_a_card_is_drawn_masked_for_its_drawer_unless_the_deck_says_otherwise():
    card = piece(mask())
    game = Played(a_map(deck(card), deck(piece(mask(), name="Open"), x=600, drawFaceUp="true")))

    game.drag(50, 50)
    game.drag(150, 50, "Open")

    assert [game.shown(seat=seat)["face"] is not None for seat in (0, 1)] == [True, False]
    assert game.shown("Open", seat=1)["face"]


def test_a_deck_may_refuse_a_piece_and_a_side():
    fussy = deck(restrictOption="true", restrictExpression="{Kind == 1}")
    owned = {"deckRestrictAccess": "true", "deckOwners": "Blue", "faceDown": "Never"}
    game = played(
        on_map=[fussy, deck(name="Theirs", x=600, **owned)], beside=[roster("Red", "Blue")]
    )

    for x, cause in (300, "does not take"), (600, "may not"):
        with pytest.raises(Refusal, match=cause):
            game.drag(x, 400)
    game.drag(600, 400, seat=1)
    assert game.piece().zone == "theirs"


def test_send_to_location_sends_the_map_s_key_without_a_report_and_can_send_back():
    unit = piece(report("moved", "at $LocationName$"), send_to("Go", 420, 90, back="Back"))
    game = Played(on_squares(stack(unit)))

    assert (game.menu(), game.use("Go"), game.place()) == (["Go"], ["at 05.02"], ("main", 400, 100))
    assert (game.use("Back"), game.place()) == (["at 02.03"], ("main", 100, 200))


@pytest.mark.parametrize(
    ("trait", "place"),
    [
        (send_to("Go", kind="G", place="04.02"), ("main", 300, 100)),
        (send_to("Go", kind="N", place='{BasicName == "Flag"}'), ("main", 200, 200)),
        (send_to("Go", 10, 20, map_name="Map1"), ("rear", 10, 20)),
        (send_to("Go", 300, 400), ("events", 0, 0)),
        (fields("return", *entry("Go"), "Deck0"), ("events", 0, 0)),
        (fields("translate", *entry("Go"), "{2 * 95}", 110), ("main", 300, 100)),
    ],
)
def test_a_command_finds_its_destination(trait, place):
    flags = [stack(piece(name="Flag"), x=x) for x in (700, 200)]
    game = Played(on_squares(stack(piece(trait, FIXED)), *flags, deck()), a_map(name="Rear"))

    game.use("Go")

    assert game.place() == place


def test_a_fixed_distance_turns_with_a_rotation_inside_it():
    game = played(fields("translate", *entry("Go"), 0, 60), ("rotate;4", "1"))

    game.use("Go")

    assert game.place() == ("main", 160, 200)


def test_a_multi_location_command_has_an_entry_for_each_region_that_it_admits():
    regions = [tag("Region", name=c, originx=50 * n, originy=9) for n, c in enumerate("ABC", 1)]
    admits = '{LocationOfCommand != "B"}'
    choosing = fields("locCommand", "", "locRegions", admits, "To $LocationOfCommand$", key("go"))
    unit = piece(choosing, send_to("go", kind="R", place="$LocationOfCommand$"))
    game = Played(a_map(stack(unit), boards=[board(tag("RegionGrid", *regions))]))

    assert game.menu() == ["To A", "To C"]
    game.use("To C")
    assert game.place() == ("main", 150, 9)


@pytest.mark.parametrize(
    ("spec", "offset", "under", "found"),
    [
        (piece(report("born", "born"), name="Smoke"), 0, 0, ((100, 200), "1")),
        (piece(report("born", "born"), name="Smoke"), 0, 1, ((100, 200), "2")),
        ("VASSAL.build.PieceWindow:Box/VASSAL.build.PieceSlot:Smoke", 90, 0, ((200, 100), "1")),
    ],
    ids=["above", "under", "from a palette"],
)
def test_a_marker_is_placed_and_sent_its_key(spec, offset, under, found):
    rest = False, key("born"), "", 7, under, False, False, "", 1
    placing = fields("placemark", *entry("Go"), spec, "null", offset, offset, *rest)
    slot = tag("PieceSlot", piece(report("born", "born"), name="Smoke"), entryName="Smoke")
    game = Played(on_squares(stack(piece(placing))), tag("PieceWindow", slot, name="Box"))

    assert game.use("Go") == ["born"]
    assert (game.place("Smoke")[1:], game.read("StackPos", "Smoke")) == found


@pytest.mark.parametrize(("placement", "position"), [(0, "1"), (1, "4"), (2, "2"), (3, "3")])
def test_a_marker_lies_at_an_end_of_the_stack_or_next_to_its_maker(placement, position):
    rest = "null", 0, 0, False, "", "", 7, placement
    placing = fields("placemark", *entry("Go"), piece(name="Smoke"), *rest)
    game = Played(on_squares(stack(piece(name="Low"), piece(placing), piece(name="High"))))

    game.use("Go")
    assert game.read("StackPos", "Smoke") == position


def test_a_mat_carries_its_cargo_until_that_leaves_it():
    counting = report("Count", '{SumMat("Str") + " on " + MatNumCargo}'), trigger("Count", "")
    tray = piece("mat;Tray", *counting, send_to("Go", 600, 100), name="Tray", image="big.png")
    cargo = stack(piece("matPiece;", marks(Str=3)), x=700, y=500)
    game = Played(on_squares(stack(tray), cargo), files={"images/big.png": image(180, 180)})

    game.drag(130, 170)
    assert (game.place(), game.read("CurrentMat")) == (("main", 130, 170), "Tray")
    game.drag(310, 410, "Tray")
    assert (game.place(), game.use("Count", "Tray")) == (("main", 330, 370), ["3 on 1"])
    game.use("Go", "Tray")
    assert game.place() == ("main", 630, 70)
    assert game.piece().z > game.piece("Tray").z
    game.drag(10, 510)
    assert (game.place(), game.use("Count", "Tray")) == (("main", 0, 500), ["0 on 0"])


def test_a_label_over_a_mask_does_not_name_what_the_mask_hides():
    label = "label;;;10", "$Power$ men"
    game = Played(on_squares(stack(piece(label, mask(), marks(Power=77)))))
    assert game.drag(200, 200)[0].startswith("Unit (77 men)")

    game.use("Flip")
    game.drag(300, 300)

    assert game.reports(seat=1)[0].startswith("Unknown ( men)")
    assert "77" not in json.dumps(game.shown(seat=1) | {"id": ""})


def test_the_move_of_an_invisible_piece_is_reported_without_its_name_or_places():
    unit = piece((fields("hide", key("Hide"), "Hide"), "null"))
    game = Played(on_squares(stack(unit), moveWithinFormat="Moved $pieceName$ to $location$"))
    game.use("Hide")

    game.drag(300, 300)

    assert (game.reports(seat=1), game.shown(seat=1)) == (["Moved ? to ?"], None)
    assert len(game.news(seat=1)) == 1


@pytest.mark.parametrize(
    ("of_zone", "of_cell", "name", "skipped"),
    [
        ('{name + ": " + gridLocation}', '{"r" + row}', "Camp: r03", 0),
        ('{gridLocation.endsWith("3") ? name.toUpperCase() : "No"}', "$gridLocation$", "CAMP", 0),
        ("$ModuleName$ $gridLocation$", "$column$", "Skirmish 02", 0),
        ("$gridLocation$", "{row * 2}", "02.03", 1),
    ],
)
def test_a_location_format_may_be_an_expression(of_zone, of_cell, name, skipped):
    numbering = tag("SquareGridNumbering", sep=".", locationFormat=of_cell)
    squares = tag("SquareGrid", numbering, dx=100, dy=100)
    camp = tag("Zone", squares, name="Camp", path="0,0;500,0;500,500;0,500", locationFormat=of_zone)
    game = Played(a_map(stack(piece()), boards=[board(tag("ZonedGrid", camp))]))

    assert game.read("LocationName") == name
    assert game.imported.full_report.skipped["script expression"] == skipped


def test_on_an_edge_between_squares_the_log_and_the_report_name_the_same_one():
    squares = tag("SquareGrid", tag("SquareGridNumbering"), dx=74.6, dy=74.6, edgesLegal="true")
    game = Played(a_map(stack(piece()), boards=[board(squares)]))

    game.drag(40, 70)

    assert (game.place(), game.read("LocationName")) == (("main", 37, 75), "0102")
    assert "0202" not in json.dumps(game.news(0))
