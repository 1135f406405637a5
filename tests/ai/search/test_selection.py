from itertools import count, islice
from random import Random

import pytest
from msgspec.structs import replace

from tapete.ai.hints import hint, search_hint
from tapete.ai.packages import rules_of
from tapete.ai.players import difficulties, make_player, random_player
from tapete.ai.search import race
from tapete.ai.search.guide import NO_GUIDE, outcome
from tapete.ai.search.lookahead import Lookahead
from tapete.ai.search.selection import rank
from tapete.engine.games.block_dominoes.tiles import ENDS
from tapete.engine.play import play, start
from tests.ai.budgets import ticks
from tests.ai.toys import Auction, Goofspiel, Heap, Nim, Pig, Scores


@pytest.fixture
def counted_time():
    """Makes each look at the clock take a millisecond, so that a search can be repeated."""
    looks = count()
    before = race._CLOCK.set(lambda: next(looks))
    yield 1000
    race._CLOCK.reset(before)


def ranked(rules, state, seat, looks=50_000):
    view, legal = rules.view(state, seat), rules.legal(state, seat)
    return rank(rules, view, seat, legal, Random(0), ticks(looks), NO_GUIDE)


def random_states(rules, seats, seed):
    rng = Random(seed)
    players = [random_player(rules, rng, 0)] * seats
    return (each.state for each in play(rules, start(rules, seats), players, rng))


def test_the_end_of_a_game_is_played_exactly():
    best, *others = ranked(Nim(), Heap(10), 0)

    assert best[:3] == ("2", pytest.approx(1, abs=1e-3), 0)
    assert [(round(each.value, 3), each.close) for each in others] == [(0, False)] * 2


def test_alpha_beta_sees_past_a_guess_that_is_right_only_near_the_end():
    class Guessed(Nim):
        def prospects(self, heap):
            mover = 0.5 if heap.left > 36 else 0.9 if heap.left % 4 else 0.1
            return [mover, 1 - mover][:: -1 if heap.turn else 1]

    assert ranked(Guessed(), Heap(43), 0, 3000)[0].step == "3"


def test_dice_are_weighed_by_their_odds():
    def even(states):
        return [outcome(rules, state) or {0: 0.5, 1: 0.5} for state in states]

    rules, state = Pig(), Scores((45, 0), pot=1, rolling=False)
    search = Lookahead(rules, state, 0, 2, ticks(10_000), even)

    # A 4, 5 or 6 lets it hold and win.
    assert search.search(["again"], 0, 1) == {"again": pytest.approx(0.75, abs=0.02)}


def test_a_secret_is_not_solved_as_if_it_were_known():
    state = Auction(((1, 6), (1, 6), (2, 3)), (1,), prize=6, bids=(6, 1))

    assert all(each.error > 0 for each in ranked(Goofspiel(), state, 2, 2000))


@pytest.mark.parametrize(
    ("module", "seats"),
    [("brisca", 4), ("block-dominoes", 4), ("gin-rummy", 2), ("crazy-eights", 3), ("hearts", 4)],
)
def test_no_choice_changes_when_unseen_cards_are_dealt_again(module, seats, counted_time):
    rules, redealt = rules_of(module), 0

    def choice(difficulty, state, seat):
        player = make_player(module, difficulty, Random(1), 40 * counted_time)
        return player(rules.view(state, seat), seat, rules.legal(state, seat))

    states = (state for state in random_states(rules, seats, 0) if rules.deciders(state))
    for state in islice(states, 1, 25, 8):
        seat = rules.deciders(state)[0]
        other = rules.imagine(rules.view(state, seat), seat, Random(2))
        redealt += rules.lay_out(other) != rules.lay_out(state)
        for difficulty in difficulties(module):
            assert choice(difficulty, other, seat) == choice(difficulty, state, seat)
    assert redealt


def test_a_hint_gives_partners_the_chance_of_their_team(counted_time):
    rules = rules_of("brisca")
    *_, state = (s for s in random_states(rules, 4, 0) if rules.legal(s, s.turn)[1:])

    def chance(scores):
        state.scores, seat = scores, state.turn
        view, legal = rules.view(state, seat), rules.legal(state, seat)
        return hint("brisca", view, seat, legal, Random(0), 300 * counted_time)[0].chance

    state.options = {"target": 10}
    assert chance(tuple(8 * (seat in state.team_of(state.turn)) for seat in range(4))) > 0.8


def test_a_hint_owns_up_to_its_noise(counted_time):
    rules, state = Pig(), replace(Scores(), pot=12, rolling=False)
    hints = [
        search_hint(
            rules, rules.view(state, 0), 0, ["again", "hold"], Random(n), 4000 * counted_time
        )
        for n in range(8)
    ]
    chances = [each for advice in hints for each in advice if each.step == "hold"]
    mean = sum(each.chance for each in chances) / len(chances)

    assert sum(abs(each.chance - mean) <= each.margin < 0.5 for each in chances) >= 7
    assert sum(advice[1].close for advice in hints) >= 7


def test_no_sampled_world_gives_a_seat_a_number_on_which_it_has_passed():
    rules, passes = rules_of("block-dominoes"), 0
    for state in islice(random_states(rules, 4, 0), 300):
        world = rules.imagine(rules.view(state, 0), 0, Random(passes))
        for seat, numbers in enumerate(state.lacks):
            passes += len(numbers)
            assert not any(set(ENDS[tile]) & set(numbers) for tile in world.hand(seat))
    assert passes
