from collections import Counter

import msgspec
import pytest

from tapete.engine.modules.discovery import load_module
from tapete.engine.modules.module import Module
from tapete.engine.modules.references import check_references
from tapete.engine.modules.set_ups import SeenPiece, SeenTable, copy_with_set_up, opening_pieces

CARDS = load_module("cards")


def saved(*pieces, in_deck=51):
    deck = [SeenPiece("deck", back="card-back", down=True, z=z) for z in range(in_deck)]
    return copy_with_set_up(CARDS, SeenTable("Patience", 2, (*pieces, *deck)), {"patience"})


def secrets(in_hand, peeked):
    return (
        SeenPiece("table", "ace-spades", "card-back", x=300, y=200, rotation=90),
        SeenPiece("hand-0", in_hand, "card-back"),
        SeenPiece("table", peeked, "card-back", x=400, y=200, down=True, label="trump"),
    )


def test_a_set_up_is_the_same_whatever_its_saver_alone_could_see():
    assert saved(*secrets("2-clubs", "king-hearts")) == saved(*secrets(None, None))
    assert b"trump" not in msgspec.json.encode(saved(*secrets("2-clubs", "king-hearts")))


def test_a_set_up_keeps_places_and_every_card_and_returns_hands_to_the_deck():
    manifest = saved(*secrets("2-clubs", None))
    check_references(Module(manifest, CARDS.read))

    assert manifest.id == "patience-2"
    assert Counter(each.face for each in manifest.pieces) == Counter(
        each.face for each in CARDS.manifest.pieces
    )
    assert Counter(each.zone for each in manifest.pieces) == {"deck": 52, "table": 2}
    shown, hidden = (each for each in manifest.pieces if each.zone == "table")
    assert (shown.face, shown.x, shown.rotation, shown.blind) == ("ace-spades", 300, 90, False)
    assert (hidden.x, hidden.up, hidden.blind) == (400, False, True)


@pytest.mark.parametrize(("size", "jokers"), [(52, 0), (54, 2), (108, 4)])
def test_hidden_cards_come_from_the_opening_of_the_tables_size(size, jokers):
    assert sum("joker" in each.face for each in saved(in_deck=size).pieces) == jokers


def test_the_box_of_a_game_with_rules_holds_what_they_lay_out():
    faces = Counter(each.face for each in opening_pieces(load_module("beltrain"), 3))

    assert (faces["depot"], faces["token-red"], faces["train-2"], faces["train-3"]) == (4, 6, 1, 0)
