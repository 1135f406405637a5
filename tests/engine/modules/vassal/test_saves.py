import pytest

from tests.engine.modules.vassal.building import (
    a_map,
    board,
    deck,
    imported,
    piece,
    stack,
    tag,
    vsav,
    zipped,
)

SET_UP = tag("PredefinedSetup", name="1944", file="1944.vsav", useFile="true")


def with_save(save, *elements):
    return imported(*(elements or [a_map()]), SET_UP, files={"1944.vsav": save})


def test_a_set_up_replaces_the_at_start_pieces_but_keeps_the_palette():
    palette = tag("PieceWindow", tag("PieceSlot", piece(name="Spare")), name="Box")
    save = vsav(piece(name="Saved", key="1", at="Main;30;40"))
    game = with_save(save, a_map(stack(piece(name="Usual"))), palette)

    assert game.where() == [("Usual", "main", 100, 200), ("Spare", "box", 0, 0)]
    assert set(game.where(game.module.placements(2, "1944"))) == {
        ("Saved", "main", 30, 40),
        ("Spare", "box", 0, 0),
    }


def test_members_take_the_place_and_order_of_their_stack_or_deck():
    save = vsav(
        *(piece(name=f"P{key}", key=str(key)) for key in range(1, 6)),
        "+/8/stack/Map0;30;40;2;1;@@0",
        "+/9/deck;true;;50;50;Always;Never;;;;;;;Events/Main;300;400;true;4,3",
        "+/10/stack/null;0;0;5",
    )
    game = with_save(save, a_map(deck()))

    assert game.where() == [
        ("P4", "events", 0, 0),
        ("P3", "events", 0, 0),
        ("P2", "main", 30, 40),
        ("P1", "main", 30, 40),
    ]
    assert [each.up for each in game.pieces] == [False, False, True, True]
    assert game.report["warnings"] == [
        "No pieces start on the maps, so tables open with the set-up “1944”."
    ]


def test_a_set_up_may_choose_other_boards():
    save = vsav("MainBoardPicker\tB\t0\t0\tA\t0\t1", piece(key="1", at="Main;30;900"))
    game = with_save(save, a_map(boards=[board(name="A"), board(name="B")]))

    assert game.where() == [("Unit", "main-b-a", 30, 900)]
    assert game.zones["main-b-a"].box.height == 1200


def test_an_old_set_up_may_be_bare_text():
    save = f"begin_save\x1b{piece(key='1', at='Main;1;2')}\x1bend_save"

    assert with_save(save).where() == [("Unit", "main", 1, 2)]


def test_set_ups_are_named_after_their_menus_and_unlisted_saves_are_offered_too():
    menu = tag("PredefinedSetup", SET_UP, name="West", isMenu="true", useFile="true")
    blank = tag("PredefinedSetup", name="Free", file="gone.vsav", useFile="false")
    game = imported(
        a_map(stack(piece())), menu, blank, files={"1944.vsav": vsav(), "extra.vsav": vsav()}
    )

    assert [each.name for each in game.manifest.arrangements] == ["West / 1944", "extra"]
    assert game.report["warnings"] == []


@pytest.mark.parametrize(
    "save",
    [b"", b"PK\x03\x04 cut short", zipped({"other": ""}), zipped({"savedGame": "!VCSKa7zz"})],
    ids=["empty", "cut", "other-zip", "not-hex"],
)
def test_a_broken_set_up_is_left_out_with_a_warning(save):
    game = with_save(save)

    assert game.manifest.arrangements == ()
    assert game.report["warnings"] == [
        "The saved game “1944” is damaged or too large, and was left out."
    ]


def test_what_a_save_loses_is_reported():
    game = with_save(vsav(piece(key="1", at="Moon;0;0"), "+/2", "LOG\tM/1/Main"))

    assert game.full_report.skipped == {"logged move": 1}
    assert game.report["warnings"][:2] == [
        "The saved game “1944” has pieces that cannot be read: 1.",
        "The saved game “1944” has pieces on a map that the module lacks: 1.",
    ]
