import pytest

from tapete.engine.table.components import Box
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
from tests.engine.modules.vassal.playing import played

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
    assert game.pieces[0].up is up


def test_a_layer_keeps_its_level_offset_scale_and_commands():
    steps = {"f4": "Promote", "f7": "Demote", "f28": "1", "f29": "2"}
    game = played(layer("a.png,,b.png", "3", **steps, f14=10, f31=0.5), image="")
    face = game.imported.face

    assert (face.layers[0].levels[0].box, face.layers[0].levels[1]) == (
        Box(-2.5, -12.5, 25, 25),
        None,
    )
    assert (face.image, face.width, face.height) == (None, 45, 25)
    assert (game.piece().levels, game.menu()) == ((2,), ["Promote", "Demote"])
    game.use("Promote")
    assert game.piece().levels == (0,)


@pytest.mark.parametrize(("state", "active"), [("-1", "true"), ("1", "false")])
def test_a_layer_can_be_switched_on_and_off(state, active):
    game = played(
        ("emb2;Reduce;2;R;;2;;;2;;;;1;false;0;0;a.png;;true;Hurt", state), "cmt;Hurt_Active"
    )

    game.use("Reduce")

    assert game.read("Hurt_Active") == active
    picture = game.imported.face.layers[0].levels[sum(game.piece().levels)]
    assert (picture is not None) == (active == "true")


def test_the_old_layer_encoding_is_read():
    game = played(("emb;;;];Up;[;Down;3;4;a.png,First;b.png,+ (hurt)", "2"))

    assert game.imported.face.layers[0].levels[1].box == Box(-22, -21, 50, 50)
    assert (game.shown()["name"], game.menu()) == ("Unit (hurt)", ["Up", "Down"])
    game.use("Ctrl+[")
    assert game.shown()["name"] == "First"


def test_a_layer_and_a_label_follow_a_property():
    game = played(
        ("label;;Change;10", "$Step$ left"),
        (r"PROP;Step;true,0,2,false;Lose a step:1\,0:I\,-1", "2"),
        layer("a.png,b.png,c.png", f22="true", f23="{Step}", f24=0),
    )

    assert (game.shown()["levels"][0], game.shown()["texts"][1]) == (2, "2 left")
    game.use("Lose a step")
    assert (game.shown()["levels"][0], game.shown()["texts"][1]) == (1, "1 left")


def test_an_expression_that_needs_java_is_reported_and_never_run():
    game = played(layer("a.png,b.png,c.png", f19="Morale", f22="true", f23="{exit(1) + 2}"))

    assert (game.menu(), game.shown()["levels"]) == ([], [0])
    assert game.imported.full_report.skipped == {"script expression": 1}


@pytest.mark.parametrize(
    ("trait", "answers", "rotations"),
    [
        (("rotate;6;93,130;91,130;Turn;Left", "2"), (), (120, 180)),
        (("rotate;1;82,130;Turn", "30.0"), ["45"], (330, 45)),
    ],
)
def test_facings_count_clockwise_and_free_rotation_anticlockwise(trait, answers, rotations):
    game = played(trait)
    first = game.piece().rotation

    game.use("Turn", answers=answers)

    assert (first, game.piece().rotation) == rotations


def test_a_rotation_turns_only_the_layers_inside_it():
    game = one_piece(layer("a.png"), ("rotate;6", "1"), layer("b.png"))

    assert [each.upright for each in game.face.layers] == [False, True]
    assert not one_piece(layer("a.png")).face.layers[0].upright


def test_a_label_shows_properties_where_the_trait_puts_it():
    game = played(
        ("label;;Change;10;;255,0,0;t;0;c;0;b;c", "$Army$-$BasicName$"), ("mark;Army", "3")
    )

    (picture,) = game.imported.face.layers[0].levels
    assert (game.shown()["texts"], picture.colour, picture.size) == (["3-Unit"], "#ff0000", 10)
    assert picture.box == Box(-18, -37, 36, 12)


def test_an_editable_label_loses_its_html_and_asks_for_new_words():
    game = played(("label;76,130;Name it;10", "<html><b>Old</b> Guard"))

    assert game.shown()["texts"] == ["Old Guard"]
    game.use("Name it", answers=["Young Guard"])
    assert game.shown()["texts"] == ["Young Guard"]


def test_commands_keep_their_names_and_keys_and_those_with_no_name_stay_out_of_the_menu():
    game = played("delete;Eliminate;68,130", "clone;Recruit;67,130", "delete;;69,195")

    assert game.menu() == ["Eliminate", "Recruit"]
    game.use("Ctrl+C")
    assert len(game.all()) == 2
    game.use("Ctrl+Shift+E")
    assert len(game.all()) == 1


@pytest.mark.parametrize(
    ("trait", "stacks", "locked"),
    [("immob;;N", False, False), ("immob;n", False, True), ("immob;i;V;L", True, True)],
)
def test_does_not_stack_may_also_lock(trait, stacks, locked):
    game = one_piece(trait)

    assert (game.face.stacks, game.pieces[0].locked) == (stacks, locked)


@pytest.mark.parametrize(
    ("trait", "answers"),
    [
        ("return;Discard;68,130;Used", ()),
        ('return;Discard;68,130;;;;2;false;{"Us" + "ed"}', ()),
        ("return;Discard;68,130;;Which deck?", ["Used"]),
    ],
)
def test_return_to_deck_names_a_deck_or_asks_for_one(trait, answers):
    game = played(trait, on_map=[deck(), deck(name="Used", x=500)])

    game.use("Discard", answers=answers)

    assert game.piece().zone == "used"


@pytest.mark.parametrize(
    ("rest", "point"),
    [
        ("30;40;;;2;0;5;0;;L", (50, 60)),
        ("{CurrentX + 1};{CurrentY};;;0;0;0;0;;L", (111, 220)),
        (";;;;0;0;0;0;;Z;Camp", (60, 70)),
        (";;;;0;0;0;0;;R;;Well", (17, 28)),
    ],
)
def test_send_to_location_finds_a_point_a_zone_or_a_region(rest, point):
    well = tag("RegionGrid", tag("Region", name="Well", originx=7, originy=8), snapto="false")
    camp = tag("ZonedGrid", tag("Zone", well, name="Camp", path="0,0;100,0;100,100;0,100"))
    rear = a_map(name="Rear", boards=[board(camp)], edgeWidth=10, edgeHeight=20)

    game = played(f"sendto;Retire;82,130;Rear;Field;{rest}", beside=[rear])
    game.use("Retire")

    assert game.place() == ("rear", *point)


def test_prototypes_nest():
    definitions = [prototype("Army", "prototype;Any"), prototype("Any", (MASK, "null"))]

    assert played("prototype;Army", beside=definitions).menu() == ["Turn over"]


def test_a_prototype_that_is_missing_or_includes_itself_earns_a_warning():
    definitions = [prototype("A", "prototype;B", "clone;Copy;C"), prototype("B", "prototype;A")]
    game = played("prototype;A", "prototype;Gone", beside=definitions)

    assert game.menu() == ["Copy"]
    assert game.imported.report["warnings"] == [
        "The prototype “A” includes itself; the cycle was cut there.",
        "The prototype “Gone” is used but never defined.",
    ]


def test_prototypes_that_multiply_are_cut_short():
    doubling = [prototype(f"P{n}", *[f"prototype;P{n + 1}"] * 2) for n in range(40)]
    game = one_piece("prototype;P0", beside=[*doubling, prototype("P40", "clone;")])

    assert len(game.pieces) == 1
    assert "too many traits" in game.report["warnings"][0]


def test_vassal_s_own_moved_mark_is_placed_from_the_centre_with_no_warning():
    game = one_piece("markmoved;moved.gif;35;-35;Mark Moved;77,130")

    [(_, mark)] = (each.levels for each in game.face.layers)
    assert (mark.box.x, mark.box.y) == (35, -35)
    assert game.report["warnings"] == []


def test_a_prototype_takes_parameters_and_passes_them_on():
    definitions = [
        prototype("Army", ("mark;Side", "$side$"), "prototype;Any;deed=Raise $side$"),
        prototype("Any", "clone;$deed$;67,130"),
    ]
    game = played("prototype;Army;side=Red,odd", "prototype;Army;side=Blue", beside=definitions)

    assert (game.read("Side"), game.menu()) == ("Red", ["Raise Red"])
    assert played("prototype;Army;side=Blue", beside=definitions).menu() == ["Raise Blue"]


def test_parameters_that_multiply_are_cut_short():
    growing = [prototype(f"P{n}", f"prototype;P{n + 1};a={'$a$' * 100}") for n in range(9)]
    game = played("clone;Copy;C", "prototype;P0;a=x", beside=growing)

    assert game.menu() == ["Copy"]
    assert "too many traits" in game.imported.report["warnings"][0]


def test_each_rotation_has_its_own_facing_and_the_piece_turns_by_their_sum():
    hull = "rotate;4;72,130;;Hull;;;;Hull;;74,130;Ahead;1;true", "1"
    turret = "rotate;6;84,130;85,130;Turret;Back;;;Turret", "1"
    game = played(hull, turret)

    def angles():
        return game.read("Hull_Facing"), game.read("Turret_Facing"), game.piece().rotation

    assert angles() == ("2", "2", 150)
    game.use("Hull")
    assert angles() == ("3", "2", 240)
    game.use("Back")
    game.use("Back")
    assert angles() == ("3", "6", 120)
    game.use("Ahead")
    assert angles() == ("1", "6", 300)


@pytest.mark.parametrize("trait", [MASK, "hide;70,130;Turn over;0,0,0;player:"])
def test_two_traits_that_hide_with_one_key_do_not_undo_each_other(trait):
    game = played((trait, "null"), (trait, "null"))

    for is_seen in False, True:
        game.use("Turn over")
        assert bool((game.shown(seat=1) or {}).get("face")) == is_seen


def test_a_piece_stays_masked_until_each_of_its_masks_is_off():
    game = played((MASK, "null"), ("obs;71,130;back.png;Fog;B;?;player:", "null"))

    for command, is_seen in (
        ("Fog", False),
        ("Turn over", False),
        ("Fog", False),
        ("Turn over", True),
    ):
        game.use(command)
        assert bool(game.shown(seat=1)["face"]) == is_seen


@pytest.mark.parametrize(
    ("odd", "warnings"),
    [
        ("delete;;64,0", []),
        ("calcProp;A;{new Date()}", ["“{new Date()}” could not be translated"]),
        pytest.param("mark;" + "a," * 200_000, ["“Unit” has over 300 kB"], id="large"),
    ],
)
def test_an_odd_trait_costs_only_itself(odd, warnings):
    game = played(odd, "clone;Copy;C")

    assert game.menu() == ["Copy"]
    for wanted, warning in zip(warnings, game.imported.report["warnings"], strict=True):
        assert wanted in warning
