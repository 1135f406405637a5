from collections import Counter
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from msgspec.structs import asdict

from tapete.ai.games.beltrain.kernel import facts, heuristic, loading, playouts, rules
from tapete.ai.games.beltrain.kernel.evaluation import follow
from tapete.ai.games.beltrain.kernel.game import STEPS, clone, pack
from tapete.ai.games.beltrain.model import new_evaluator, shipped
from tapete.ai.games.beltrain.self_play import deal
from tapete.engine.games.beltrain import RULES, steps
from tapete.engine.games.beltrain.cards import CARDS, DIE
from tapete.engine.games.beltrain.movement import travel
from tapete.engine.games.beltrain.settings import GOALS
from tapete.engine.games.beltrain.state import SET_UP
from tapete.engine.play import sample, start
from tests.engine.games.beltrain.positions import OPENINGS, SEEDS, busy_game, random_play
from tests.engine.games.beltrain.positions import game as position_of


@pytest.fixture(scope="module")
def compiled():
    kernel = loading.wait()
    return SimpleNamespace(
        **{name: kernel.entry(getattr(rules, name)) for name in ("roll", "draw", "take", "legal")},
        form=kernel.game_record,
        fields=lambda record: {name: record[name].tolist() for name in record.dtype.names},
    )


def essence(fields):
    """Leave out the kernel's own luck, and the debt that a win leaves unpaid."""
    skipped = {"seed", "rolls", "draws"}
    if fields["winners"]:
        skipped |= {"owed", "creditor", "fresh", "refunded"}
    fields = fields | {"order": fields["order"][: fields["movers"]]}
    return {name: value for name, value in fields.items() if name not in skipped}


def play_both(compiled, state, seed, length):
    """Give both the same dice, draws and random decisions, and compare them after every step."""
    rng, state, verbs = Random(seed), state.copy(), set()
    while state.phase in SET_UP:
        list(steps.take(state, sample(steps.chance(state), rng)))
    game = compiled.form(pack(state))
    for _ in range(length):
        if state.winners:
            break
        chance = steps.chance(state)
        step = sample(chance, rng) if chance else rng.choice(steps.legal(state))
        verb, _, detail = step.partition(" ")
        if verb == "roll":
            compiled.roll(game, int(detail))
        elif verb == "draw":
            compiled.draw(game, CARDS.index(detail))
        else:
            assert compiled.legal(game) == sum(1 << STEPS.index(s) for s in steps.legal(state))
            compiled.take(game, STEPS.index(step))
        verbs |= {verb, *(event.key for event in steps.take(state, step))}
        assert essence(compiled.fields(game)) == essence(asdict(pack(state))), step
    return verbs


def near_the_goal(goal, seed):
    """A busy game in which one player is a delivery from winning."""
    position = RULES.position(busy_game(seed))
    if goal.startswith("company") or goal == "colours-1":
        for player in position["players"]:
            player["companies"] = []
    else:
        owned = {
            "colours-2": ["green-1"],
            "colours-3": ["green-1", "red-1"],
            "one-colour": ["yellow-2", "yellow-3"],
        }.get(goal, ["green-1", "red-1", "blue-1"])
        for player, titles in zip(position["players"], ([], ["red-2"], owned), strict=True):
            player["companies"] = titles
    company = goal.removeprefix("company-") if goal.startswith("company") else "yellow-1"
    position["players"][2] |= {
        "pending": {"company": company, "route": {"red": 2}},
        "tokens": {"yellow": 3},
    }
    options = {"goal": goal, "express": seed % 2 == 0, "claim_rent": seed % 3 == 0}
    return RULES.edit(start(RULES, 3, options), position)


@settings(max_examples=40)
@given(OPENINGS, SEEDS)
def test_the_kernel_equals_the_rules_under_any_options(compiled, opening, seed):
    play_both(compiled, opening, seed, 200)


def test_the_kernel_equals_the_rules_through_every_kind_of_step(compiled):
    seen = set().union(*(play_both(compiled, busy_game(seed), seed, 250) for seed in range(24)))

    assert seen >= {step.split()[0] for step in STEPS} - {"enter"}
    assert seen >= {"event.shuffle", "event.rent-free", "event.clear"}


@pytest.mark.parametrize("goal", ["last-standing", "children"])
def test_the_kernel_equals_the_rules_when_players_go_out(compiled, goal):
    owner = {"tokens": {"red": 1, "green": 1, "blue": 1}, "companies": ["red-1", "green-1"]}
    rivals = ({"tokens": {"yellow": 1}}, {"customs": 1}, {})
    cards = "depot tunnel station-red-1 track-red tunnel track-green station-green-1"
    opening = position_of(cards, owner, *rivals, goal=goal)
    seen = set().union(*(play_both(compiled, opening, seed, 60) for seed in range(30)))

    assert seen >= {"event.out", "event.win"}


@pytest.mark.parametrize("goal", [goal for goal in GOALS if goal != "last-standing"])
def test_the_kernel_equals_the_rules_at_the_end_of_a_game(compiled, goal):
    games = (play_both(compiled, near_the_goal(goal, seed), seed, 120) for seed in range(40))

    assert any("event.win" in seen for seen in games)


def test_the_shortcut_for_a_roll_ends_where_the_train_does():
    for signals in range(0, 256, 2):
        row = ["signal-red-blue" if signals >> place & 1 else "depot" for place in range(1, 8)]
        for place in range(8):
            limits = facts.roll_limits(signals, 7, place)
            ends = [facts.roll_end(place, roll, *limits) for roll in DIE]
            assert ends == [travel(row, place, roll, {"red"})[-1] for roll in DIE]


def test_the_dice_are_fair_and_follow_from_the_seed():
    game = deal(2, {}, Random(0))
    rolls = [playouts.random_below(game, playouts.DICE, index, 6) for index in range(18_000)]
    pairs = Counter(zip(rolls[::2], rolls[1::2], strict=True))

    assert len(pairs) == 36
    assert sum((count - 250) ** 2 / 250 for count in pairs.values()) < 70  # Chi squared.
    game.seed += 1
    assert rolls[:20] != [
        playouts.random_below(game, playouts.DICE, index, 6) for index in range(20)
    ]


def test_a_clone_shares_no_list_with_its_game():
    game = deal(8, {}, Random(0))
    copy = clone(game)

    assert copy == game
    for name, value in asdict(game).items():
        assert not isinstance(value, list) or getattr(copy, name) is not value
    assert copy.tokens[7] is not game.tokens[7]


def test_machine_code_judges_as_plain_python_does(kernel):
    evaluator, record = new_evaluator(shipped()), kernel.evaluator_record(new_evaluator(shipped()))
    states = [
        played.state for seed in range(3) for played in random_play(busy_game(seed), seed, 99)
    ]
    decisions = [pack(state) for state in states if RULES.deciders(state)]

    assert len(decisions) > 50
    for game in decisions:
        step = heuristic.careful_step(game)
        chance = kernel.follow(kernel.game_record(game), record, step)
        assert chance == pytest.approx(follow(game, evaluator, step), abs=1e-3)


def test_machine_code_plays_out_whole_games_in_which_each_seat_wins_its_share(kernel):
    game, results = deal(4, {"goal": "colours-1"}, Random(0)), np.empty((4, 300), np.float32)
    for seat in range(4):
        kernel.plain_trials(kernel.game_record(game), seat, 0, 1000, results[seat])

    assert (results.sum(axis=0) == 1).all()
    assert results.mean(axis=1).min() > 0.15
