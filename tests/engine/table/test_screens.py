"""The piles of a private map, such as those from which a plan is made, are one zone to others."""

import json

import msgspec
import pytest

from tapete.engine.modules.manifest import Manifest
from tapete.engine.modules.module import Module
from tests.engine.sitting import BOX, CARDS, MANIFEST, Sitting, follow

OWN = {"visible": "owner", "owner": 0}
PILES = ("attack", "retreat", "plan")
SCREENED = {
    **MANIFEST,
    "zones": [
        *MANIFEST["zones"],
        {"id": "tent", "box": BOX, **OWN},
        *({"id": pile, "kind": "pile", "parent": "tent", "box": BOX, **OWN} for pile in PILES),
    ],
    "pieces": [{"face": card, "zone": PILES[n % 2]} for n, card in enumerate(CARDS)],
}


@pytest.fixture
def table():
    return Sitting(Module(msgspec.convert(SCREENED, Manifest), bytes), level="free")


def test_others_notice_nothing_of_a_move_between_its_piles(table):
    before = table.view(0)
    table.send(0, "move", piece=table.top("attack").id, zone="plan")

    assert table.frames(1) == table.frames(None) == []
    assert {piece["zone"] for piece in table.view(1)["pieces"]} == {"tent"}
    assert follow(before, table.frames(0)) == table.view(0)
    assert len(table.inside("plan")) == 1


@pytest.mark.parametrize("kind", ["move", "peek", "draw", "shuffle", "cut", "split", "search"])
def test_no_gesture_names_one_of_its_piles(table, kind):
    before, card = table.view(1), table.top("attack").id
    table.send(0, kind, piece=card, **({"zone": "table"} if kind == "move" else {}))

    assert "attack" not in json.dumps(table.frames(1))
    assert follow(before, table.frames(1)) == table.view(1)


def test_a_public_card_is_lost_among_all_of_its_piles(table):
    table.send(0, "move", piece=table.top("attack").id, zone="discard")
    before = set(table.moment.pieces)
    table.send(0, "move", piece=table.top("discard").id, zone="attack")

    assert before.isdisjoint(table.moment.pieces)
    assert "attack" not in json.dumps(table.frames(1))
