import msgspec
import pytest

from tapete.engine.messages import Refusal
from tapete.engine.modules.manifest import Manifest
from tapete.engine.modules.module import Module
from tests.engine.sitting import CARDS, MANIFEST, Sitting


@pytest.fixture
def table():
    return Sitting()


def refused(table, *command, **fields):
    with pytest.raises(Refusal) as caught:
        table.send(*command, **fields)
    return caught.value.code


def faces(table, zone):
    return [piece.face for piece in table.inside(zone)]


def put(table, zone, x, y):
    table.send(0, "move", piece=table.top("supply").id, zone=zone, x=x, y=y)
    return table.top(zone)


def stack_of_three(table):
    table.send(0, "split", zone="deck", count=3)
    return [piece for piece in table.inside("table") if piece.face in CARDS]


def test_a_draw_takes_from_the_top(table):
    order = faces(table, "deck")
    table.send(1, "draw", zone="deck", count=2)
    assert faces(table, "hand-1") == [order[-1], order[-2]]
    assert faces(table, "deck") == order[:-2]


def test_a_deal_goes_round_the_table(table):
    order = faces(table, "deck")[::-1]
    table.send(0, "deal", zone="deck", count=2)
    assert [faces(table, f"hand-{n}") for n in range(3)] == [order[n:6:3] for n in range(3)]


def test_a_deal_skips_an_empty_chair(table):
    table.send(0, "deal", zone="deck", count=10, vacant=[1])
    assert [len(table.inside(f"hand-{n}")) for n in range(3)] == [10, 0, 10]


@pytest.mark.parametrize("name", ["note", "counter"])
def test_a_card_with_the_id_of_a_tool_leaves_the_tool_in_the_box(name):
    manifest = MANIFEST | {"faces": [*MANIFEST["faces"], {"id": name}]}
    table = Sitting(Module(msgspec.convert(manifest, Manifest), bytes), level="free")
    table.send(0, "add", face=f"table.{name}", zone="table")
    table.send(0, "add", face=name, zone="table")
    assert (table.find(f"table.{name}").prop, table.find(name).prop) == (True, False)


def test_drawing_more_than_there_is_takes_nothing(table):
    assert refused(table, 0, "draw", zone="deck", count=21) == "too-few"
    assert len(table.inside("deck")) == 20


def test_a_cut_moves_the_top_to_the_bottom(table):
    order = faces(table, "deck")
    table.send(0, "cut", zone="deck", count=5)
    assert faces(table, "deck") == order[-5:] + order[:-5]


@pytest.mark.parametrize(
    ("zone", "dropped", "rests"),
    [
        ("squares", (60, 110), (75, 125)),
        ("hexes", (55, 20), (60, 35)),
        ("hexes", (115, 20), (120, 0)),
        ("table", (890, 910), (900, 900)),
        ("table", (700, 700), (700, 700)),
        ("table", (-50, 5000), (0, 1000)),
    ],
)
def test_a_piece_snaps_to_a_cell_or_slot_and_stays_on_the_table(table, zone, dropped, rests):
    piece = put(table, zone, *dropped)
    assert (piece.x, piece.y) == rests


def test_snapping_sets_a_piece_beside_one_that_it_would_hide(table):
    spots = {(piece.x, piece.y) for piece in (put(table, "squares", 60, 60) for _ in range(5))}
    assert len(spots) == 5
    assert all(abs(x - 75) < 25 and abs(y - 75) < 25 for x, y in spots)


def test_a_card_slides_under_a_token_that_it_would_cover(table):
    chip = put(table, "table", 505, 505)
    card = table.top("deck")
    table.send(0, "move", piece=card.id, zone="table", x=500, y=500)
    assert table.moment.pieces[card.id].z < chip.z


def test_a_selection_keeps_its_formation(table):
    die, unit = table.find("die"), table.find("unit")
    table.send(0, "move", piece=die.id, pieces=[unit.id], zone="table", x=150, y=400)
    assert (table.find("unit").x, table.find("unit").y) == (350, 400)


def test_flipping_a_whole_stack_reverses_it(table):
    pile = stack_of_three(table)
    table.send(0, "flip", piece=pile[0].id, pieces=[piece.id for piece in pile])
    after = [piece for piece in table.inside("table") if piece.face in CARDS]
    assert [piece.face for piece in after] == [piece.face for piece in reversed(pile)]
    assert not any(piece.down for piece in after)


def test_a_stacked_piece_joins_the_pile_beneath_it(table):
    pile, card = stack_of_three(table), table.top("deck")
    table.send(0, "stack", piece=card.id, onto=pile[-1].id)
    table.send(0, "draw", piece=pile[0].id, count=4)
    assert faces(table, "hand-0") == [card.face, *(piece.face for piece in reversed(pile))]


def test_a_card_can_go_anywhere_in_a_pile_again_and_again(table):
    for _ in range(80):  # More halvings of one gap than a float can take.
        order = faces(table, "deck")
        table.send(0, "move", piece=table.top("deck").id, zone="deck", index=1)
        assert faces(table, "deck") == [order[0], order[-1], *order[1:-1]]


def test_an_endless_supply_gives_copies_and_takes_them_back(table):
    table.send(0, "draw", zone="supply", count=4)
    table.send(0, "move", piece=table.top("hand-0").id, zone="supply")
    assert (len(table.inside("supply")), len(table.inside("hand-0"))) == (1, 3)


def test_a_supply_does_not_swallow_other_pieces(table):
    assert refused(table, 0, "move", piece=table.find("die").id, zone="supply") == "wrong-supply"


def test_a_finite_bag_runs_out(table):
    table.send(0, "draw", zone="bag", count=6)
    assert sorted(faces(table, "hand-0")) == ["chip"] * 3 + ["gem"] * 3
    assert refused(table, 0, "draw", zone="bag") == "too-few"


def test_a_recall_gathers_the_deck_from_hands_and_table(table):
    table.send(0, "deal", zone="deck", count=3)
    stack_of_three(table)
    table.send(2, "recall", zone="deck")
    assert sorted(faces(table, "deck")) == CARDS
    assert all(piece.down for piece in table.inside("deck"))


def test_a_hand_sorts_into_the_order_of_the_faces(table):
    table.send(0, "draw", zone="deck", count=8)
    table.send(0, "sort", zone="hand-0")
    assert faces(table, "hand-0") == sorted(faces(table, "hand-0"))


def test_a_die_shows_each_of_its_sides(table):
    results = set()
    for _ in range(20):
        table.send(0, "roll", piece=table.find("die").id)
        results.add(table.news()[0]["values"]["results"][0]["values"]["face"])
    assert results == {"chip", "gem"}


def test_a_counter_counts_and_a_layer_stops_at_its_end(table):
    table.send(0, "add", face="counter", zone="table")
    table.send(0, "adjust", piece=table.find("counter").id, by=-3)
    table.send(0, "adjust", piece=table.find("unit").id, layer=0, by=5)
    assert (table.find("counter").value, table.find("unit").levels) == (-3, (2,))


def test_a_locked_piece_stays_but_its_copy_is_free(table):
    unit = table.find("unit").id
    table.send(0, "lock", piece=unit)
    assert refused(table, 1, "move", piece=unit, zone="discard") == "locked"
    assert refused(table, 1, "delete", piece=unit) == "locked"
    table.send(1, "clone", piece=unit)
    assert [piece.locked for piece in table.inside("table") if piece.face == "unit"] == [1, 0]


def test_only_its_holder_moves_a_piece_in_the_air(table):
    die = table.find("die").id
    assert refused(table, 1, "move", piece=die, zone="discard", held={die: 0}) == "held"
    table.send(1, "move", piece=table.find("unit").id, zone="discard", held={die: 0})
    table.send(0, "move", piece=die, zone="discard", held={die: 0})
    assert faces(table, "discard") == ["unit", "die"]


def test_a_card_can_be_given_to_a_hand_from_which_another_is_being_dragged(table):
    table.send(0, "draw", zone="deck", count=3)
    table.send(1, "move", piece=table.top("deck").id, zone="discard")
    dragged, known = table.top("hand-0").id, {piece.id for piece in table.inside("hand-0")}

    table.send(1, "give", piece=table.top("discard").id, seat=0, held={dragged: 0})

    assert known & {piece.id for piece in table.inside("hand-0")} == {dragged}
    table.send(0, "move", piece=dragged, zone="discard", held={dragged: 0})


def test_a_chessman_captures_the_other_side_and_makes_room_for_its_own():
    table = Sitting("chess", seats=2, level="free")
    start = table.moment.pieces
    queen, own, enemy = (
        table.find(f, "board") for f in ("white-queen", "white-pawn", "black-rook")
    )

    table.send(0, "move", piece=queen.id, zone="board", x=enemy.x + 9, y=enemy.y)
    assert faces(table, "captured-black") == ["black-rook"]
    assert (table.top("board").x, table.top("board").y) == (enemy.x, enemy.y)
    table.send(0, "undo")
    assert table.moment.pieces == start

    table.send(0, "move", piece=queen.id, zone="board", x=own.x, y=own.y)
    assert len({(piece.x, piece.y) for piece in table.inside("board")}) == 32


def test_spectators_do_not_play_and_only_the_host_resets(table):
    assert refused(table, None, "shuffle", zone="deck") == "forbidden"
    table.send(0, "deal", zone="deck", count=3)
    assert refused(table, 0, "reset") == "host-only"
    table.send(None, "reset", host=True)
    assert sorted(faces(table, "deck")) == CARDS


def test_undo_restores_one_gesture_and_leaves_later_moves(table):
    table.send(0, "draw", zone="deck", count=4)
    hand = table.inside("hand-0")
    table.send(0, "move", piece=hand[1].id, zone="table", x=500, y=500, up=False)
    table.send(1, "move", piece=table.find("die").id, zone="discard")
    table.send(0, "undo")
    assert table.inside("hand-0") == hand
    assert faces(table, "discard") == ["die"]


def test_undo_is_refused_once_somebody_has_moved_those_pieces(table):
    die = table.find("die").id
    table.send(0, "move", piece=die, zone="discard")
    table.send(1, "move", piece=die, zone="squares")
    assert refused(table, 0, "undo") == "moved-since"


def test_undo_goes_back_gesture_by_gesture(table):
    start = table.moment.pieces
    for x in (200, 400, 600):
        table.send(0, "move", piece=table.find("die").id, zone="table", x=x, y=300)
    for _ in range(3):
        table.send(0, "undo")
    assert table.moment.pieces == start
    assert refused(table, 0, "undo") == "nothing-to-undo"


@pytest.mark.parametrize("kind", ["draw", "deal", "shuffle", "cut", "search"])
def test_undoing_chance_or_a_look_needs_consent_and_is_announced(table, kind):
    table.send(0, kind, zone="deck")
    assert refused(table, 0, "undo") == "needs-consent"
    table.send(0, "undo", agreed=True)
    assert table.news()[0]["key"] == "match.undone-openly"
