"""The kit, through brisca and through a small game on a grid."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tapete.engine.conformance import check
from tapete.engine.games.brisca import RULES as BRISCA
from tapete.engine.kit import Move, SquareGrid, ZoneRules
from tapete.engine.messages import Refusal
from tapete.engine.modules.discovery import load_module, packaged_modules
from tapete.engine.modules.manifest import Manifest, Seats
from tapete.engine.modules.module import Module
from tapete.engine.modules.parsing import validate_manifest
from tapete.engine.modules.references import check_references
from tapete.engine.play import play, sample, start
from tapete.engine.table.components import Box, Face, Placement, Zone

FIXTURES = Path(__file__).parents[2] / "fixtures"
GRID = SquareGrid(3, 5)
ON_THE_KIT = [m for m in packaged_modules() if isinstance(load_module(m).rules, ZoneRules)]


class Hop(ZoneRules):
    """Each turn is two steps up the board, and the first to the top wins."""

    manifest = Manifest(
        1,
        "hop",
        "Hop",
        (Face("man-0", "token"), Face("man-1", "token")),
        (Zone("board", box=Box(0, 0, 30, 50)), *GRID.zones("board", 10)),
        seats=Seats(2, 2, 2),
        pieces=(Placement("man-0", "a1"), Placement("man-1", "c1")),
    )
    texts = {"en": {"step.hop": "Hop"}}

    def deal(self, game):
        game.dice = ()

    def moves(self, game, seat):
        here = next(cell for cell in GRID if f"man-{seat}" in game[cell])
        if len(game.dice) == 2 or here.endswith("5"):
            return [Move("confirm")]
        ahead = filter(None, (GRID.beside(here, across, 1) for across in (-1, 0, 1)))
        return [Move(f"hop {cell}", f"man-{seat}", here, cell, tentative=True) for cell in ahead]

    def play(self, game, seat, move):
        game.dice = (*game.dice, 1) if move.verb == "hop" else ()
        if move.verb == "confirm":
            game.turn = game.after(seat)
            if any(f"man-{seat}" in game[cell] for cell in ("a5", "b5", "c5")):
                game.end_deal({seat: 1})


HOP = Hop()


def after(rules, game, *steps):
    for step in steps:
        game, _ = rules.apply(game, game.turn, step)
    return game


def dealt(seats, seed=0, steps=0):
    rng, game = Random(seed), start(BRISCA, seats)
    while (chance := BRISCA.chance(game)) or (steps := steps - 1) >= 0:
        step = sample(chance, rng) if chance else rng.choice(BRISCA.legal(game, game.turn))
        game, _ = BRISCA.apply(game, chance.seat if chance else game.turn, step)
    return game


@pytest.mark.parametrize("module_id", ON_THE_KIT)
def test_a_built_in_game_on_the_kit_is_sound_in_both_languages(module_id):
    module = load_module(module_id)
    validate_manifest(module.manifest)
    check_references(module)

    assert set(module.rules.texts) == {"en", "es"}
    assert check(module, games=3) == []


@pytest.mark.parametrize("module_id", ON_THE_KIT)
def test_every_saved_state_of_a_built_in_game_opens_and_plays_on(module_id):
    rules, rng = load_module(module_id).rules, Random(0)
    fixtures = sorted((FIXTURES / f"{module_id}-state").glob("*.json"))

    assert fixtures
    for saved in (json.loads(each.read_text()) for each in fixtures):
        game = rules.load(saved)
        assert rules.dump(game)["state"].items() >= saved["state"].items()
        assert next(play(rules, game, [lambda view, seat, legal: legal[0]] * game.seats, rng))


def test_a_game_on_a_grid_passes_the_conformance_checks():
    assert check(Module(Hop.manifest, read=None, rules=HOP)) == []


def test_each_tentative_step_is_taken_back_in_turn_until_the_turn_is_confirmed():
    opening = start(HOP, 2)
    one = after(HOP, opening, "hop b2")
    two = after(HOP, one, "hop c3")

    assert HOP.legal(two, 0) == ["confirm", "back"]
    assert HOP.onward(HOP.legal(two, 0)) == ["confirm"]
    assert after(HOP, HOP.load(HOP.dump(two)), "back") == one
    assert after(HOP, two, "back", "back") == opening
    assert "back" not in HOP.legal(after(HOP, two, "confirm"), 1)


@pytest.mark.parametrize("seed", range(10))
def test_an_imagined_deal_has_every_card_and_keeps_those_seen_in_their_piles(seed):
    game = dealt(4, seed, steps=22)
    guess = BRISCA.imagine(BRISCA.view(game, 1), 1, Random(seed))

    assert Counter(c for held in guess.zones.values() for c in held) == game.zoning.box
    assert guess.hand(1) == game.hand(1)
    assert [guess[f"won-{s}"] for s in range(4)] == [game[f"won-{s}"] for s in range(4)]
    assert [guess.hand(s) for s in (0, 2, 3)] != [game.hand(s) for s in (0, 2, 3)]


def test_beside_real_cards_a_card_that_another_holds_is_offered_and_its_holder_is_asked():
    game, _ = BRISCA.apply(start(BRISCA, 2), 0, "deal hand-0 1-cups")
    theirs = next(chance for chance in BRISCA.chances(game) if chance.seat == 1)
    assert len(BRISCA.enterable(game, theirs)) == 40

    game, events = BRISCA.apply(game, 1, "deal hand-1 1-cups")

    assert (game.hand(0), game.hand(1)) == ((), ("1-cups",))
    assert [(e.key, e.seen_by) for e in events] == [("kit.clash", None), ("kit.queried", (0,))]
    assert sum(draw.target == "hand-0" for draw in game.draws) == 3


def test_a_card_played_by_hand_is_read_back_with_the_turn_and_a_lost_one_is_refused():
    game = dealt(2)
    layout = dict(BRISCA.lay_out(game))
    card, *rest = layout["hand-1"]

    read = BRISCA.read_back(layout | {"hand-1": rest, "trick-1": [card]}, game)
    assert (read.leader, read.turn) == (1, 0)
    with pytest.raises(Refusal) as refused:
        BRISCA.read_back(layout | {"hand-1": rest}, game)
    assert refused.value.reason.key == "kit.fault.missing"


def test_one_partner_s_counter_sets_the_total_of_both():
    game = dealt(4)
    layout = {**BRISCA.lay_out(game), "score-2": [("score", 1)]}

    assert BRISCA.read_back(layout, game).scores == (1, 0, 1, 0)
