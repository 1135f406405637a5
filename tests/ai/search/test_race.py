from random import Random

import pytest

from tapete.ai.search.race import Estimate, Prior, race
from tests.ai.budgets import ticks


def test_luck_that_all_steps_share_does_not_hide_a_small_edge():
    rng, worth = Random(0), {"a": 0.0, "b": 0.2, "c": 0.1, "d": -1.0}

    def trial(steps):
        luck = rng.gauss(0, 100)
        return [worth[step] + luck for step in steps]

    ranked = race(list(worth), trial, ticks(10))

    assert [each.step for each in ranked] == ["b", "c", "a", "d"]
    assert ranked[0].value - ranked[-1].value == pytest.approx(1.2)


def test_poor_steps_stop_using_time():
    fields = []

    def trial(steps):
        fields.append(len(steps))
        return [int(step) for step in steps]

    race(list("12345678"), trial, ticks(30))

    assert sorted(set(fields)) == [2, 4, 8]


@pytest.mark.parametrize(("looks", "best"), [(5, "guess"), (50, "rival")])
def test_a_head_start_gives_way_to_enough_evidence(looks, best):
    assert race(["guess", "rival"], lambda steps: [0, 1], ticks(looks), 10)[0].step == best


def test_with_no_time_the_steps_keep_their_order_and_get_no_estimate():
    assert race(["a", "b"], None, ticks(0)) == [Estimate("a", None), Estimate("b", None)]


@pytest.mark.parametrize(("gaps", "best"), [([1, 1, -1], "guess"), ([1, 1, 0], "rival")])
def test_with_caution_only_a_steady_lead_overrules_the_first_step(gaps, best):
    results = iter([0, gap] for gap in gaps)

    ranked = race(["guess", "rival"], lambda steps: next(results, None), ticks(9), caution=1.2)

    assert ranked[0].step == best


def test_with_a_prior_only_close_steps_are_tried_and_the_race_ends_once_one_is_left():
    worth, tried = {"guess": 0, "close": 1, "far": 9}, []

    def trial(steps):
        tried.append(list(steps))
        return [worth[step] for step in steps]

    ranked = race(list(worth), trial, ticks(1000), prior=Prior([0.5, 0.4, -1], 4, margin=1))

    assert [each.step for each in ranked] == ["close", "guess", "far"]
    assert tried == [["guess", "close"]] * 8
