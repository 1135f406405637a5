import pytest

from tapete.engine.table.components import Box, MenuItem
from tests.engine.modules.vassal.building import (
    a_map,
    board,
    deck,
    image,
    imported,
    layer,
    one_piece,
    piece,
    prototype,
    stack,
    tag,
)

MASK = "obs;70,130;back.png;Turn over;B;Unknown unit;player:"


def test_a_piece_is_as_large_as_its_image():
    game = one_piece(name="Tank", files={"images/unit.png": image(70, 40)})

    assert (game.face.name, game.face.width, game.face.height) == ("Tank", 70, 40)
    assert game.module.read(game.face.image) == image(70, 40)


def test_pieces_that_are_alike_share_a_face():
    game = imported(a_map(stack(piece(), piece(), piece(name="Other"))))

    assert [each.face for each in game.pieces] == ["unit", "unit", "other"]


@pytest.mark.parametrize(("state", "up"), [("null", True), ("null;", True), ("nobody", False)])
def test_a_mask_is_a_back_and_its_state_the_facing(state, up):
    game = one_piece((MASK, state))

    assert game.module.faces[game.face.back].name == "Unknown unit"
    assert game.menu["Turn over"].action == "flip"
    assert game.pieces[0].up is up


def test_a_layer_keeps_its_level_offset_scale_and_commands():
    game = one_piece(
        layer("a.png,,b.png", "3", f4="Promote", f7="Demote", f28="1", f29="2", f14=10, f31=0.5),
        image="",
    )

    first, blank, _ = game.face.layers[0].levels
    assert (first.box, blank) == (Box(-2.5, -12.5, 25, 25), None)
    assert game.pieces[0].levels == (2,)
    assert [(name, item.by) for name, item in game.menu.items()] == [("Promote", 1), ("Demote", -1)]
    assert (game.face.image, game.face.width, game.face.height) == (None, 45, 25)


@pytest.mark.parametrize(("state", "levels"), [("-1", ()), ("1", (1,))])
def test_a_layer_that_can_be_switched_off_has_an_empty_first_level(state, levels):
    game = one_piece(("emb2;Reduce;2;R;;2;;;2;;;;1;false;0;0;a.png;;true", state))

    assert game.face.layers[0].levels[0] is None
    assert game.pieces[0].levels == levels
    assert game.face.menu == (MenuItem("Reduce", "layer"),)


def test_the_old_layer_encoding_is_read():
    game = one_piece(("emb;;;];Up;[;Down;3;4;a.png,First;b.png,+ (hurt)", "2"))

    assert game.face.name == "Unit (hurt)"
    assert game.face.layers[0].levels[1].box == Box(-22, -21, 50, 50)
    assert list(game.menu) == ["Up", "Down"]


def test_a_layer_that_follows_a_property_is_turned_by_that_property_s_commands():
    game = one_piece(
        (r"PROP;Step;true,0,2,false;Lose a step:1\,0:I\,1,Rebuild:2\,0:P\,0", "2"),
        layer("a.png,b.png,c.png", f22="true", f23="{Step}", f24=0),
    )

    assert game.pieces[0].levels == (2,)
    assert (game.menu["Lose a step"].by, game.menu["Rebuild"].to) == (1, 0)
    assert game.full_report.skipped == {}


def test_a_layer_that_only_a_script_would_turn_can_be_turned_by_hand():
    game = one_piece(layer("a.png,b.png,c.png", f19="Morale", f22="true", f23="{exit(1) + 2}"))

    assert list(game.menu) == ["Morale +", "Morale −"]
    assert game.full_report.skipped == {"script expression": 1}


@pytest.mark.parametrize(
    ("trait", "rotation", "steps"),
    [
        (("rotate;6;93,130;91,130;Right;Left", "2"), 120, {"Right": 60, "Left": -60}),
        (("rotate;1;82,130;Turn", "30.0"), 330, {"Turn ↻": 15, "Turn ↺": -15}),
    ],
)
def test_facings_count_clockwise_and_free_rotation_anticlockwise(trait, rotation, steps):
    game = one_piece(trait)

    assert game.pieces[0].rotation == rotation
    assert {name: item.by for name, item in game.menu.items()} == steps


def test_a_rotation_turns_only_the_layers_inside_it():
    game = one_piece(layer("a.png"), ("rotate;6", "1"), layer("b.png"))

    assert [each.upright for each in game.face.layers] == [False, True]
    assert not one_piece(layer("a.png")).face.layers[0].upright


def test_a_fixed_label_shows_properties_where_the_trait_puts_it():
    game = one_piece(
        ("label;;Change;10;;255,0,0;t;0;c;0;b;c", "$Army$-$BasicName$"), ("mark;Army", "3")
    )

    (picture,) = game.face.layers[0].levels
    assert (picture.text, picture.colour, picture.size) == ("3-Unit", "#ff0000", 10)
    assert picture.box == Box(-18, -37, 36, 12)
    assert (game.face.markers, game.face.menu) == ({"Army": "3"}, ())


def test_a_label_that_shows_a_property_has_a_level_for_each_of_its_values():
    game = one_piece(
        ("label;;Change;10", "$Fuel$"),
        (r"PROP;Fuel;true,0,3,false;Burn:1\,0:I\,-1,Fill:2\,0:P\,3", "2"),
    )

    assert [level.text for level in game.face.layers[0].levels] == ["0", "1", "2", "3"]
    assert (game.pieces[0].levels, game.menu["Burn"].by, game.menu["Fill"].to) == ((2,), -1, 3)


def test_a_label_whose_property_the_player_types_is_editable():
    game = one_piece(
        ("label;;Change;10", "$VP$"), (r"PROP;VP;true,0,3;Score:1\,0:R\,How many?", "2")
    )

    assert (game.pieces[0].label, game.menu["Score"].action) == ("2", "label")


def test_layers_whose_commands_share_a_name_are_told_apart():
    layers = [layer("a.png,b.png", f4="Up", f28="1", f19=name) for name in ("Armour", "Speed")]

    assert list(one_piece(*layers).menu) == ["Up (Armour)", "Up (Speed)"]


def test_an_editable_label_is_the_piece_s_own_and_loses_its_html():
    game = one_piece(("label;76,130;Name it;10", "<html><b>Old</b> Guard<script>x</script>"))

    assert game.pieces[0].label == "Old Guard"
    assert game.face.layers[0].levels[0].label
    assert game.menu["Name it"].action == "label"


def test_commands_keep_their_names_and_those_with_none_stay_out_of_the_menu():
    game = one_piece("delete;Eliminate;68,130", "clone;Recruit;67,130", "delete;;1,0")

    assert game.face.menu == (MenuItem("Eliminate", "delete"), MenuItem("Recruit", "clone"))


@pytest.mark.parametrize(
    ("trait", "stacks", "locked"),
    [("immob;;N", False, False), ("immob;n;N", False, True), ("immob;i;V;L", True, True)],
)
def test_does_not_stack_may_also_lock(trait, stacks, locked):
    game = one_piece(trait)

    assert (game.face.stacks, game.pieces[0].locked) == (stacks, locked)


@pytest.mark.parametrize(
    ("trait", "zones"),
    [
        ("return;Discard;68,130;Used", ["used"]),
        ('return;Discard;68,130;;;;2;false;{"Used"}', ["used"]),
        ("return;Discard;68,130;;Which deck?", ["events", "used"]),
    ],
)
def test_return_to_deck_names_a_deck_or_offers_each(trait, zones):
    game = imported(a_map(deck(piece(trait)), deck(name="Used")))

    assert [item.zone for item in game.face.menu] == zones


@pytest.mark.parametrize(
    ("rest", "point"),
    [
        ("30;40;;;2;0;5;0;;L", (50, 60)),
        (";;;;0;0;0;0;;Z;Camp", (60, 70)),
        (";;;;0;0;0;0;;R;;Well", (17, 28)),
    ],
)
def test_send_to_location_finds_a_point_a_zone_or_a_region(rest, point):
    well = tag("RegionGrid", tag("Region", name="Well", originx=7, originy=8))
    camp = tag("ZonedGrid", tag("Zone", well, name="Camp", path="0,0;100,0;100,100;0,100"))
    rear = a_map(name="Rear", boards=[board(camp)], edgeWidth=10, edgeHeight=20)

    item = one_piece(f"sendto;Retire;82,130;Rear;Field;{rest}", beside=[rear]).menu["Retire"]

    assert (item.zone, (item.x, item.y)) == ("rear", point)


def test_a_computed_destination_is_reported_and_not_guessed():
    game = one_piece("sendto;Advance;1,0;Main;Field;{CurrentX + 1};{CurrentY}")

    assert game.face.menu == ()
    assert game.full_report.skipped == {"computed or unknown destination": 1}


def test_prototypes_nest():
    definitions = [prototype("Army", "prototype;Any"), prototype("Any", (MASK, "null"))]

    assert list(one_piece("prototype;Army", beside=definitions).menu) == ["Turn over"]


def test_a_prototype_that_is_missing_or_includes_itself_earns_a_warning():
    definitions = [prototype("A", "prototype;B", "clone;Copy"), prototype("B", "prototype;A")]
    game = one_piece("prototype;A", "prototype;Gone", beside=definitions)

    assert list(game.menu) == ["Copy"]
    assert game.report["warnings"] == [
        "The prototype “A” includes itself; the cycle was cut there.",
        "The prototype “Gone” is used but never defined.",
    ]


def test_prototypes_that_multiply_are_cut_short():
    doubling = [prototype(f"P{n}", *[f"prototype;P{n + 1}"] * 2) for n in range(40)]
    game = one_piece("prototype;P0", beside=[*doubling, prototype("P40", "clone;")])

    assert len(game.pieces) == 1
    assert "too many traits" in game.report["warnings"][0]
