"""How a key passes through a piece's traits, and on to other pieces."""

import pytest

from tapete.engine.automation import limits
from tapete.engine.messages import Refusal
from tests.engine.modules.vassal.building import a_map, board, deck, layer, piece, stack, tag
from tests.engine.modules.vassal.playing import Played, played
from tests.engine.modules.vassal.writing import (
    changes,
    dynamic,
    entry,
    fields,
    global_key,
    globals_of,
    key,
    keys,
    marks,
    mask,
    report,
    roster,
    set_global,
    target,
    to,
    trigger,
)

NORTH = tag("Zone", globals_of(Depth=0), name="North", path="0,0;800,0;800,300;0,300")
ZONED = [board(tag("ZonedGrid", NORTH))]


def test_triggers_and_reports_act_after_the_other_traits_from_the_inside_out():
    game = played(
        report("Go", "outer $N$"),
        dynamic("N", Go="I,1", more="I,10"),
        trigger("", "more", "{N == 1}", watches="Go"),
        report("Go", "inner $oldN$ to $N$ by $menuCommand$"),
    )

    assert game.use("Go") == ["inner 0 to 1 by Go", "outer 11"]


@pytest.mark.parametrize(
    ("kind", "count", "passes"),
    [("counted", "{1 + 1}", ["3", "5"]), ("counted", 0, []), ("while", "", ["3", "5"]),
     ("until", "", ["3", "5", "7"])],
)  # fmt: skip
def test_a_loop_counts_its_passes_between_its_two_keys(kind, count, passes):
    loop = key("pre"), key("post"), kind, "{I < 7}", "I > 5", count, True, "I", 3, 2
    reports = report("pre", "<"), report("each", "$I$"), report("post", ">")

    assert played(trigger("Go", "each", loop=loop), *reports).use("Go") == ["<", *passes, ">"]


def test_a_report_may_cycle_through_its_texts():
    game = played((report("Go", "", "", "one,two"), "0"), trigger("Go", ""))

    assert [game.use("Go") for _ in range(3)] == [["one"], ["two"], ["one"]]


@pytest.mark.parametrize(
    ("limits", "value"), [("true,0,3,false", "3"), ("true,0,3,true", "1"), ("false,0,3,true", "5")]
)
def test_limits_bind_an_increment_of_a_number(limits, value):
    game = played(dynamic("N", "2", limits, Add="I,3"), "calcProp;Twice;{N * 2}")

    game.use("Add")

    assert (game.read("N"), game.read("Twice")) == (value, str(int(value) * 2))


@pytest.mark.parametrize(("how", "answer"), [("R,How many?", "3"), (r"E,Which?,2\,3", "3")])
def test_a_property_may_ask_for_its_value(how, answer):
    game = played(dynamic("N", "1", "true,0,5,false", Set=how))

    with pytest.raises(Refusal, match="asks"):
        game.use("Set")
    with pytest.raises(Refusal):
        game.use("Set", answers=["9"])
    game.use("Set", answers=[answer])
    assert game.read("N") == answer


def test_a_property_sheet_is_shown_and_changed():
    game = played(("propertysheet;0Motto~3Wounds;Sheet;P;0", "Onwards~2/5"))

    game.send(0, "property", piece=game.piece().id, name="Wounds", value="3")

    assert (game.read("Motto"), game.read("Wounds")) == ("Onwards", "3")


def test_a_global_property_is_set_in_the_zone_the_map_or_the_module_and_never_made():
    setting = [set_global(name, Go="I,1") for name in ("Depth", "Rain", "Score", "Unset")]
    unit = piece(*setting, set_global("Rain", "Named Map", "Rear", Go=to("{Score + 5}")))
    game = Played(
        a_map(stack(unit), globals_of(Rain=0), boards=ZONED),
        a_map(stack(piece(name="Far")), globals_of(Rain=0), name="Rear"),
        globals_of(Score=0, Depth=9),
    )

    game.use("Go")

    assert [game.read(name) for name in ("Depth", "Rain", "Score", "Unset")] == ["1", "1", "1", ""]
    assert (game.read("Rain", "Far"), game.read("Depth", "Far")) == ("6", "9")


@pytest.mark.parametrize(("action", "listed"), [("Hide", ["Go"]), ("Disable", ["Go", "Add"])])
def test_a_restriction_stops_a_key_for_the_traits_inside_it(action, listed):
    game = played(
        trigger("Go", "Add"),
        report("Add", "outside"),
        fields("hideCmd", "", action, "{N > 0}", keys("Add")),
        dynamic("N", Add="I,1"),
    )

    game.use("Add")

    assert ([each.name for each in game.commands()], game.menu()) == (listed, ["Go"])
    assert (game.use("Go"), game.read("N")) == (["outside"], "1")


def test_restricted_access_keeps_other_sides_from_commands_and_moves():
    game = played(
        "restrict;Red;false;true", dynamic("N", Add="I,1"), beside=[roster("Red", "Blue")]
    )

    assert (game.menu(seat=0), game.menu(seat=1)) == (["Add"], [])
    with pytest.raises(Refusal, match="may not"):
        game.drag(5, 5, seat=1)


def test_of_the_entries_with_one_key_the_first_that_is_not_hidden_is_shown():
    def named(words):
        return fields("macro", "", words, key("go"), "", "", keys("add"))

    hiding = fields("hideCmd", "", "Hide", "{N > 0}", keys("go"))
    game = played("submenu;More;Add", named("A"), hiding, named("Longer"), dynamic("N", Add="I,1"))

    assert [(each.menu, each.name) for each in game.commands()] == [(["More"], "Add"), ([], "A")]


def test_an_action_button_is_a_place_on_the_piece_that_sends_a_key():
    game = played(fields("button", key("add"), -20, -10, 40, 20, "Add"), dynamic("N", add="I,1"))
    (spot,) = game.imported.face.hotspots

    game.send(0, "invoke", piece=game.piece().id, command=spot.signal)

    assert (spot.box.width, game.read("N")) == (40, "1")


def test_the_key_that_takes_off_another_s_mask_goes_no_further_in():
    game = played(report("Flip", "$oldPieceName$>$newPieceName$"), mask(), report("Flip", "in"))
    unmaskable = tag("GlobalOptions", nonOwnerUnmaskable="Always")
    lax = played(report("Flip", "out"), mask(), report("Flip", "in"), beside=[unmaskable])

    assert game.use("Flip") == ["in", "Unit>Unknown"]
    assert (game.menu(seat=1), game.read("PieceName")) == ([], "Unit(Unknown)")
    assert (lax.use("Flip"), lax.use("Flip", seat=1)) == (["in", "out"], ["out"])


def receiver(name, kind="red"):
    return piece(report("hit", "$BasicName$"), marks(Kind=kind, Str=len(name)), name=name)


@pytest.mark.parametrize(
    ("choice", "reached"),
    [
        ({}, "Unit Mate Near South Top Under Far"),
        ({"where": '{Kind == "$Kind$" && Str == 4}'}, "Unit Mate"),
        ({"where": "Kind = blue"}, "Near"),
        ({"of_deck": 1}, "Unit Mate Near South Top Far"),
        ({"of_deck": 0, "among": target("CURMAP")}, "Unit Mate Near South"),
        ({"reach": 60}, "Mate Near"),
        ({"among": target("CURSTACK")}, "Unit Mate"),
        ({"among": target("CURZONE")}, "Unit Mate Near"),
        ({"among": target("MAP", "Rear")}, "Far"),
        ({"among": target("DECK", name="Events"), "of_deck": "{Str - 3}"}, "Top"),
        ({"among": target("LOCATION", "Main", "offboard")}, "South"),
        ({"among": target(match=("Str", "$Str$", "GREATER"))}, "South Under"),
        ({"among": target(match=("Kind", "b.*", "MATCH"))}, "Near"),
        ({"quiet": True}, ""),
    ],
)
def test_a_global_key_command_reaches_the_pieces_that_it_matches(choice, reached):
    unit = piece(global_key("Go", "hit", **choice), report("hit", "Unit"), marks(Kind="red", Str=4))
    main = a_map(
        stack(unit, receiver("Mate")),
        stack(receiver("Near", "blue"), x=150),
        stack(receiver("South"), y=500),
        deck(receiver("Under"), receiver("Top"), shuffle="Never"),
        boards=ZONED,
    )

    said = Played(main, a_map(stack(receiver("Far")), name="Rear")).use("Go")

    assert said == reached.split()


def test_each_piece_is_tested_when_its_turn_comes_and_may_be_given_values():
    counting = set_global("Hits", hit="I,1"), dynamic("By", ""), report("hit", "$By$")
    sender = piece(global_key("Go", "hit", "{Hits < 2}", sets="By:$BasicName$"))
    game = Played(a_map(stack(sender, *[piece(*counting, name="Foe")] * 3)), globals_of(Hits=0))

    assert game.use("Go") == ["Unit", "Unit"]


def test_pieces_on_boards_that_are_not_in_use_are_out_of_play():
    north = stack(piece(global_key("Go", "hit")), receiver("Here"), owningBoard="North")
    others = [stack(receiver(name), owningBoard=name) for name in ("South", "Deleted")]
    boards = [
        tag("setup", "MainBoardPicker\tNorth\t0\t0"),
        board(name="North"),
        board(name="South"),
    ]
    game = Played(a_map(north, *others, boards=boards))

    assert (game.use("Go"), game.all("Deleted")) == (["Here"], [])


def test_a_piece_sets_a_property_of_others():
    setting = fields("setpieceprop", "N", "false,0,100,false", changes(Go="I,2"), "", "", "{N > 0}")
    others = [piece(dynamic("N", value), name=f"At {value}") for value in "01"]
    game = Played(a_map(stack(piece(setting), *others)))

    game.use("Go")

    assert (game.read("N", "At 0"), game.read("N", "At 1")) == ("0", "3")


def test_attached_pieces_are_read_and_commanded():
    finding = *entry("Join"), *entry("Part"), "{Str < 5}", False, 1, True, "", -1, ""
    attachment = fields("attach", "crew", "", *finding, *[""] * 5, "clear", False, False)
    sums = '{SumAttach("crew", "Str") + "," + MaxAttach("crew", "Str") + "," + '
    sums += 'GetAttachProperty("crew", "Kind", "Mate")}'
    ordering = global_key("Go", "hit", among=target("CURATTACH"))
    unit = piece(report("Join Part", sums), attachment, ordering)
    game = Played(
        a_map(stack(unit, receiver("Mate", "blue"), receiver("Top"), receiver("Stranger")))
    )

    assert (game.use("Join"), game.use("Go")) == (["7,4,blue"], ["Mate", "Top"])
    assert (game.use("Part"), game.use("Go")) == (["0,0,"], [])


def test_a_replacement_may_take_over_the_state_of_like_traits():
    shared = dynamic("N", Add="I,1"), layer("a.png,b.png", f4="Up", f28=key("Up"), f19="Step")
    other = piece(*shared, report("born", "$BasicName$ $N$ $Step_Level$"), name="Heir")
    game = played(fields("replace", *entry("Go"), other, "null", 0, 0, True, key("born")), *shared)
    game.use("Add")
    game.use("Up")

    assert (game.use("Go"), game.all()) == (["Heir 1 2"], [])


@pytest.mark.parametrize(
    ("traits", "cause"),
    [
        ([trigger("Go", "add Go")], "without end"),
        (["calcProp;Loop;{Loop + 1}", report("Go", "$Loop$"), trigger("Go", "add")], "without end"),
        (
            [trigger("Go", "add a", loop=("", "", "while")), "clone;;" + key("c"),
             trigger("a", "c", loop=("", "", "while"))],
            "too much work",
        ),
    ],
)  # fmt: skip
def test_a_module_that_runs_away_changes_nothing_and_is_named(traits, cause, monkeypatch):
    monkeypatch.setattr(limits, "WORK", 200_000)
    game = played(*traits, dynamic("N", add="I,1"))

    with pytest.raises(Refusal, match=f"“Go” failed on Unit.*{cause}"):
        game.use("Go")

    assert (len(game.changes), game.read("N")) == (1, "0")


def test_a_command_with_all_that_it_sets_off_is_one_entry_and_one_undo():
    foe = piece(set_global("Hits", hit="I,1"), "delete;;" + key("hit"), name="Foe")
    game = Played(a_map(stack(piece(global_key("Go", "hit")), foe, foe)), globals_of(Hits=0))
    opening = game.moment

    game.use("Go")
    assert (len(game.changes), len(game.frames()), game.read("Hits")) == (2, 1, "2")
    game.send(0, "undo")

    assert (game.moment.pieces, game.read("Hits")) == (opening.pieces, "0")
