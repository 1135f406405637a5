"""Pieces come to rest where real ones would."""

from itertools import product

import pytest

from tests.engine.sitting import Sitting


def overlap(one, other):
    return abs(one.x - other.x) < 63 and abs(one.y - other.y) < 88


def squares(table):
    return [(piece.x, piece.y) for piece in table.inside("board")]


@pytest.mark.parametrize("count", [1, 3, 5])
def test_cards_played_with_no_aim_cover_no_earlier_ones(count):
    table = Sitting("cards", 2, level="free")
    for _ in range(5):
        earlier = table.inside("table")
        table.send(0, "draw", zone="deck", count=count)
        ids = [piece.id for piece in table.inside("hand-0")]
        table.send(0, "move", piece=ids[-1], pieces=ids, zone="table")
        played = [table.moment.pieces[each] for each in ids]
        assert not any(overlap(*pair) for pair in product(earlier, played))


def test_a_second_split_does_not_cover_the_first():
    table = Sitting("cards", 2, level="free")
    for _ in range(2):
        table.send(0, "split", zone="deck", count=1)
    assert not overlap(*table.inside("table"))


def test_a_chessman_dropped_on_its_own_side_goes_back():
    table = Sitting("chess", 2, level="free")
    before = table.moment.pieces
    queen, pawn = table.find("white-queen", "board"), table.find("white-pawn", "board")
    table.send(0, "move", piece=queen.id, zone="board", x=pawn.x + 5, y=pawn.y)
    assert table.moment.pieces == before


def test_spare_cloned_and_grouped_chessmen_each_get_a_square_of_the_board():
    table = Sitting("chess", 2, level="free")
    lines = {x for x, _ in squares(table)}
    rook, pawn = table.find("white-rook", "board"), table.find("black-pawn", "board")
    table.send(
        0, "move", piece=table.find("white-queen", "spares").id, zone="board", x=rook.x, y=rook.y
    )
    table.send(0, "clone", piece=rook.id)
    pair = [table.find("white-knight", "board").id]
    table.send(0, "move", piece=rook.id, pieces=pair, zone="board", x=pawn.x, y=pawn.y)
    assert len(set(squares(table))) == 34
    assert set(squares(table)) <= set(product(lines, lines))


def test_a_domino_dropped_on_another_stays_on_the_grid():
    table = Sitting("dominoes", 2, level="free")
    for _ in range(3):
        table.send(0, "move", piece=table.top("deck").id, zone="table", x=480, y=320)
    spots = {(piece.x, piece.y) for piece in table.inside("table")}
    assert len(spots) == 3
    assert all(x % 16 == y % 16 == 0 for x, y in spots)


def test_a_piece_that_makes_room_stays_on_the_table():
    table = Sitting("cards", 2, level="free")
    for _ in range(4):
        table.send(0, "move", piece=table.top("deck").id, zone="table", x=960, y=600)
    assert all(piece.x <= 960 and piece.y <= 600 for piece in table.inside("table"))


@pytest.mark.parametrize("zone", ["table", "deck"])
def test_a_locked_card_that_is_recalled_is_dealt_again(zone):
    table = Sitting("cards", 2, level="free")
    table.send(0, "move", piece=table.top("deck").id, zone=zone)
    table.send(0, "lock", piece=table.top(zone).id)
    table.send(0, "recall", zone="deck")
    table.send(0, "deal", zone="deck", count=27)
    assert table.inside("deck") == []
