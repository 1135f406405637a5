"""At assist the pieces are real: a deck has a top, and a flag says what was done."""

import msgspec
import pytest

from tapete.engine.messages import Event
from tapete.engine.modules.manifest import Manifest
from tapete.engine.modules.module import Module
from tapete.engine.rules import Chance, Rules
from tests.engine.match.test_levels import at_the_start
from tests.engine.sitting import CARDS, MANIFEST, Sitting


class TakeOne(Rules):
    """One seat draws the deck out. Its steps name no face, and describe no drag."""

    def start(self, seats, options):
        return []

    def chance(self, state):
        left = {f"n{n}": 1 for n, card in enumerate(CARDS) if card not in state}
        return Chance(left, 0, prompt="draw") if left else None

    def apply(self, state, seat, step):
        return [*state, CARDS[int(step[1:])]], [Event("drew")]

    def winners(self, state):
        return [0] if len(state) == len(CARDS) else []

    def lay_out(self, state):
        return {"deck": [card for card in CARDS if card not in state], "hand-0": state}

    def read_back(self, layout, last):
        return list(layout["hand-0"])

    def deciders(self, state):
        return []

    def legal(self, state, seat):
        return []

    def view(self, state, seat):
        return {}

    def imagine(self, view, seat, rng):
        return []

    def dump(self, state):
        return {"hand": state}

    def load(self, data):
        return data["hand"]


def take_one(seed=0):
    zones = [zone | {"shuffled": False} for zone in MANIFEST["zones"]]
    manifest = msgspec.convert(MANIFEST | {"zones": zones}, Manifest)
    return Sitting(Module(manifest, bytes, TakeOne()), 2, seed, level="assist")


@pytest.mark.parametrize("seed", range(3))
def test_the_card_peeked_at_is_the_one_drawn_in_any_game(seed):
    table = take_one(seed)
    order = [piece.face for piece in table.inside("deck")]
    assert order != CARDS
    table.send(1, "peek", piece=table.inside("deck")[-2].id)
    for _ in range(3):
        table.send(0, "step", step="draw")
        assert table.top("hand-0").face == order.pop()


def test_a_card_put_on_the_deck_is_the_next_one_drawn():
    table = take_one()
    table.send(0, "step", step="draw")
    card = table.top("hand-0")
    table.send(0, "move", piece=card.id, zone="deck")
    table.send(0, "keep")
    table.send(0, "step", step="draw")
    assert table.top("hand-0").face == card.face


@pytest.mark.parametrize("seed", range(3))
def test_beltrain_draws_the_card_that_was_peeked_at(seed):
    table = Sitting("beltrain", 2, seed, level="assist")
    top = table.top("deck")
    table.send(0, "peek", piece=top.id)
    draws = []
    while not draws:
        table.play(1)
        draws = [f.step for f in table.changes[-1].frames if (f.step or "").startswith("draw ")]
    assert draws[0] == f"draw {top.face}"


def test_a_game_made_with_the_kit_deals_the_card_that_was_peeked_at():
    table = Sitting("brisca", 2, level="assist")
    order = [piece.face for piece in table.inside("deck")]
    table.send(0, "peek", piece=table.top("deck").id)
    table.play(2)
    assert [piece.face for piece in table.inside("deck")] == order[:-2]


def test_each_flag_says_who_did_what_and_tidying_adds_none():
    table = at_the_start("assist")
    table.send(1, "move", piece=table.top("bank-red").id, zone="tokens-1")
    table.send(0, "shuffle", zone="deck")
    table.send(0, "delete", piece=table.find("depot", "row-4").id)
    flags = [(each["seat"], each["deed"]["key"]) for each in table.view(0)["departures"]]
    assert flags == [(1, "table.moved"), (0, "table.deleted")]
