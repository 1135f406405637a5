import json

import pytest

from tapete.engine.messages import Refusal
from tapete.engine.table.components import Placement
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.gestures import set_out
from tapete.engine.table.pieces import Equipment
from tests.engine.sitting import CARDS, Sitting


@pytest.fixture
def table():
    table = Sitting()
    table.send(0, "draw", zone="deck", count=5)
    return table


def cards_known_to(table, seat):
    received = json.dumps([table.view(seat), table.frames(seat)])
    return {card for card in CARDS if card in received}


def ids(table, zone):
    return {piece.id for piece in table.inside(zone)}


def test_only_its_owner_sees_a_hand(table):
    assert cards_known_to(table, 0) == {piece.face for piece in table.inside("hand-0")}
    assert cards_known_to(table, 1) == cards_known_to(table, None) == set()


@pytest.mark.parametrize("kind", ["flip", "peek", "delete", "clone"])
def test_nobody_else_reaches_into_a_hand(table, kind):
    with pytest.raises(Refusal, match="Only its owner"):
        table.send(1, kind, piece=table.top("hand-0").id)


def test_sorting_a_hand_sends_others_no_pieces(table):
    table.send(0, "sort", zone="hand-0")
    assert any("pieces" in frame for frame in table.frames(0))
    assert table.frames(1) == []


def test_a_search_does_not_allow_sorting_the_deck(table):
    table.send(1, "search", zone="deck")
    with pytest.raises(Refusal, match="faces you can see"):
        table.send(1, "sort", zone="deck")


def test_nothing_follows_a_card_through_a_shuffle(table):
    card = table.top("deck").id
    table.send(0, "flip", piece=card)
    table.send(0, "label", piece=card, text="marked")
    table.send(0, "rotate", piece=card, degrees=90)
    table.send(1, "search", zone="deck")
    before = ids(table, "deck")

    table.send(0, "shuffle", zone="deck")

    assert ids(table, "deck").isdisjoint(before)
    assert cards_known_to(table, 1) == set()
    assert "marked" not in json.dumps(table.view(1))
    assert list(table.frames(1)[0]["pieces"]) == sorted(table.frames(1)[0]["pieces"])


def test_a_public_card_is_lost_among_the_hand_that_takes_it(table):
    card = table.top("deck").id
    table.send(0, "move", piece=card, zone="discard")
    before = ids(table, "hand-0")
    table.send(0, "move", piece=card, zone="hand-0")
    assert ids(table, "hand-0").isdisjoint({card, *before})


def test_a_piece_is_lost_in_the_bag_that_takes_it(table):
    before = ids(table, "bag")
    table.send(0, "move", piece=table.find("die").id, zone="bag")
    assert ids(table, "bag").isdisjoint(before)


def test_a_peek_is_for_one_seat_and_is_logged_for_all(table):
    card = table.top("deck")
    table.send(1, "peek", piece=card.id)
    assert cards_known_to(table, 1) == {card.face}
    assert cards_known_to(table, 2) == set()
    assert [event["key"] for event in table.news(2)] == ["table.peeked"]


def test_a_card_is_shown_to_one_seat(table):
    card = table.top("hand-0")
    table.send(0, "show", piece=card.id, seat=2)
    assert (cards_known_to(table, 2), cards_known_to(table, 1)) == ({card.face}, set())


def test_a_search_ends(table):
    table.send(1, "search", zone="deck")
    assert len(cards_known_to(table, 1)) == 15
    table.send(1, "search", zone="deck", done=True)
    assert cards_known_to(table, 1) == set()


def test_a_die_rolled_in_a_hand_is_secret(table):
    table.send(0, "move", piece=table.find("die").id, zone="hand-0")
    table.send(0, "roll", piece=table.find("die", "hand-0").id)
    assert table.news(1)[0]["values"]["results"] == [{"key": "table.secret"}]


def test_blind_pieces_swap_faces_and_keep_their_places(table):
    module = table.match.module
    draft = PiecesDraft(Equipment(module.faces, module.zones(3), 3), {}, None, table.rng)
    set_out(draft, [Placement(c, "table", x=x, up=False, blind=True) for x, c in enumerate(CARDS)])
    laid = draft.inside("table")
    assert [piece.x for piece in laid] == list(range(20))
    assert sorted(piece.face for piece in laid) == CARDS != [piece.face for piece in laid]
