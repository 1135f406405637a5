from random import Random

import pytest
from msgspec import Struct

from tapete.ai.hints import search_hint
from tapete.ai.players import search_player
from tapete.ai.search.ismcts import rank
from tapete.engine.games.hearts import RULES as HEARTS
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import play, start
from tapete.engine.rules import Chance
from tapete.engine.struct_rules import OpenRules
from tests.ai.budgets import ticks
from tests.engine.games.hearts.positions import ending, first, plays


class Heap(Struct, frozen=True):
    left: int
    turn: int = 0


class Nim(OpenRules[Heap]):
    """Take one to three, and win with the last. `gamble` wins one time in five, or else loses."""

    state_type = Heap
    start = lay_out = read_back = None

    def winners(self, heap):
        return [] if heap.left else [1 - heap.turn]

    def deciders(self, heap):
        return [heap.turn] if heap.left > 0 else []

    def legal(self, heap, seat):
        return ["gamble", *"123"[: heap.left]]

    def chance(self, heap):
        return Chance({"win": 1, "lose": 4}, heap.turn) if heap.left < 0 else None

    def apply(self, heap, seat, step):
        ends = {"gamble": Heap(-1, seat), "win": Heap(0, 1 - seat), "lose": Heap(0, seat)}
        return ends.get(step) or Heap(heap.left - int(step), 1 - seat), []


def ranked(rules, state, seat, looks):
    legal = rules.legal(state, seat)
    return rank(rules, rules.view(state, seat), seat, legal, Random(0), ticks(looks))


@pytest.mark.parametrize(("left", "step"), [(5, "1"), (6, "2"), (7, "3"), (9, "1")])
def test_it_expects_the_best_reply(left, step):
    assert ranked(Nim(), Heap(left), 0, 20_000)[0].step == step


def test_it_weighs_chance_and_gambles_when_all_else_loses():
    best = ranked(Nim(), Heap(4), 0, 10_000)[0]

    assert best[:2] == ("gamble", pytest.approx(0.2, abs=0.05))


def test_it_plays_with_hidden_hands():
    state = ending("2D", "3D", "4D", "QS 5S", trick="KS 2S 3S", taker=1, scores=(0, 99, 50, 5))

    assert [step for step, *_ in ranked(HEARTS, state, 3, 2000)] == plays("QS 5S")


def test_it_decides_while_others_are_deciding_too():
    state = first(0, "pass")

    estimates = ranked(HEARTS, state, 2, 3000)

    assert sorted(step for step, *_ in estimates) == sorted(HEARTS.legal(state, 2))
    assert all(0 < value < 1 for _, value, *_ in estimates)


def test_a_game_that_never_ends_does_not_keep_it_past_its_time():
    class Endless(Nim):
        def apply(self, heap, seat, step):
            return Heap(9, 1 - seat), []

    assert [value for _, value, *_ in ranked(Endless(), Heap(9), 0, 500)] == [None] * 4


def test_it_plays_and_advises_in_beltrain_through_the_interface_alone():
    rules, rng = load_module("beltrain").rules, Random(0)
    player, advised = search_player(rules, rng, 1), []

    def decide(view, seat, legal):
        advice = search_hint(rules, view, seat, legal, rng, 1)
        assert sorted(each.step for each in advice) == sorted(legal)
        advised.append(advice)
        step = player(view, seat, legal)
        assert step in legal
        return step

    game = play(rules, start(rules, 3), [decide] * 3, rng)
    while len(advised) < 40:
        next(game)
