import json
import os
import subprocess
import sys
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from tapete.ai.games.beltrain import CHANCES, HINT, reasons
from tapete.ai.games.beltrain.hard import no_model
from tapete.ai.games.beltrain.kernel import loading
from tapete.ai.games.beltrain.trials import refine
from tapete.ai.players import make_player
from tapete.ai.search.race import Prior, budgets_in_cpu_time
from tapete.engine.conformance.texts import wording
from tapete.engine.games.beltrain import RULES
from tapete.engine.play import play, start
from tests.engine.games.beltrain.positions import (
    OPENINGS,
    SEEDS,
    after,
    busy_game,
    game,
    legal,
    pending,
    random_play,
    row,
)


@pytest.fixture(params=["uncompiled", "kernel"])
def either(request):
    request.getfixturevalue(request.param)


def hints(state, think_ms=5, steps=None):
    (seat,) = RULES.deciders(state)
    with budgets_in_cpu_time():  # Or a busy machine would cut the search short.
        view = RULES.view(state, seat)
        return HINT(RULES, view, seat, steps or legal(state), Random(1), think_ms)


def best(state):
    advice = hints(state)[0]
    return advice.step, advice.reason.key


def at_a_depot(cards, player):
    return after(game(f"track-red depot {cards}", player, goal="colours-1"), "roll 1")


@settings(max_examples=20)
@given(OPENINGS, SEEDS)
def test_hard_takes_legal_steps_under_any_options_with_or_without_its_model(opening, seed):
    loading.wait()
    rng = Random(seed)
    players = [make_player("beltrain", "hard", rng, 1), no_model(RULES, rng, 1)] * 4
    state = opening
    for played in islice(play(RULES, opening, players, rng), 120):
        assert RULES.chance(state) or played.step in legal(state)
        state = played.state


def test_hard_knows_which_cards_are_left_but_not_their_order(kernel):
    def advice(state, order):
        shuffled = replace(state, deck={card: state.deck[card] for card in order(state.deck)})
        return hints(shuffled)

    state = at_a_depot("inspector clock tunnel", {"pending": pending("red-1", blue=2)})
    deck = {card: copies for card, copies in state.deck.items() if card != "station-blue-2"}
    discarded = replace(state, deck=deck, discard=("station-blue-2",))

    assert advice(state, sorted) == advice(state, reversed)
    assert advice(discarded, sorted)[0].chance < advice(state, sorted)[0].chance


def test_a_hint_rolls_again_for_a_delivery(either):
    carrier = {"tokens": {"red": 4}, "pending": pending("red-1", blue=2)}
    state = at_a_depot("track-red track-red station-blue-2", carrier)

    assert best(state) == ("again", "hint.for.delivery")
    assert hints(state)[1].reason.key == "hint.against.delivery"


def test_a_hint_stays_when_a_roll_could_ruin_the_player(either):
    assert best(at_a_depot("tunnel tunnel tunnel", {})) == ("stay", "hint.for.debt")


def test_a_hint_buys_a_company_that_wins_at_once(either):
    cards = "depot station-red-1 clock clock depot depot tunnel"
    state = after(game(cards, {"tokens": {"red": 3}}, goal="colours-1"), "roll 1")

    assert [(each.step, each.reason.key) for each in hints(state)] == [
        ("buy", "hint.wins"),
        ("collect", "hint.against.ending"),
    ]
    assert hints(state)[0].chance == 1


def test_a_hint_does_not_pay_a_rival_the_token_that_wins(either):
    owner = {"tokens": {"green": 1, "yellow": 1, "blue": 1}, "companies": ["blue-1"]}
    state = game("depot station-blue-1", {"tokens": {"red": 3, "green": 1}}, owner, goal="children")
    worst = hints(after(state, "roll 1"))[-1]

    assert (worst.step, worst.chance, worst.reason.key) == ("pay red", 0, "hint.loses")


def test_hints_rank_just_the_steps_asked_about_in_words_of_both_languages(either):
    states = [
        played.state for seed in range(3) for played in random_play(busy_game(seed), seed, 80)
    ]
    for state in (state for state in states if legal(state)[1:]):
        advice = hints(state, 1, legal(state)[-2:])

        assert sorted(each.step for each in advice) == sorted(legal(state)[-2:])
        assert 1 >= advice[0].chance >= advice[1].chance >= 0
        assert all(each.reason.key in texts for each in advice for texts in RULES.texts.values())


def test_no_two_choices_share_a_reason_and_only_a_move_places_a_train(either):
    states = [played.state for played in random_play(busy_game(1), 1, 150)]
    verbs = set()
    for state in (state for state in states if legal(state)[1:]):
        advice = [each for each in hints(state, 1) if 0 < each.chance < 1]
        verbs.add(verb := legal(state)[0].split()[0])

        assert len({repr(each.reason) for each in advice}) == len(advice)
        assert list(wording(RULES, [each.reason for each in advice])) == []
        if verb in ("lay", "take", "pay", "buy", "collect"):
            assert not any(each.reason.key.endswith(".place") for each in advice)
    assert {"lay", "take"} <= verbs


def test_every_reason_has_words():
    motives = (*reasons.MOTIVES, *reasons.TITLE_VERBS, "rivals", "search", "ending", "row")
    keys = {f"hint.{side}.{motive}" for side in ("for", "against") for motive in motives}

    assert keys <= RULES.texts["en"].keys()


@settings(max_examples=15)
@given(OPENINGS, SEEDS)
def test_chances_sum_to_one_in_every_phase(opening, seed):
    for state in (played.state for played in random_play(opening, seed, 60)):
        chances = CHANCES(RULES, RULES.view(state, None), None)

        assert sum(chances) == pytest.approx(1)
        assert not any(c for c, player in zip(chances, state.players, strict=True) if player.out)
        assert all(chances[seat] == 1 / len(state.winners) for seat in state.winners)


def test_chances_favour_whoever_has_more_companies():
    leader = {"tokens": {"blue": 4}, "companies": ["red-1", "green-1", "yellow-1"]}
    state = game("", {"tokens": {"red": 4}}, leader)

    assert CHANCES(RULES, RULES.view(state, None), None)[1] > 0.85


def test_trials_overrule_a_close_guess_and_are_not_spent_on_a_clear_one():
    def trials(index, seed, results):
        tried.add(index)
        results[:] = (0.5, 0.6, 0.9)[index]
        return 0.1 * len(results)

    tried = set()
    estimates = refine(Prior([0.5, 0.49, 0.1], 1, margin=0.05), trials, Random(0), 1000)

    assert estimates[1] > estimates[0] > estimates[2]
    assert tried == {0, 1}


def test_with_no_writable_cache_and_nothing_compiled_advice_comes_at_once(tmp_path):
    (tmp_path / "file").touch()
    (temporary := tmp_path / "temporary").mkdir()
    position = {"row": row("depot inspector"), "players": [{"at": 1}, {"at": 2}], "round": 2}
    position["players"][0]["tokens"] = {"green": 2}
    question = {"position": position, "options": {"goal": "colours-1"}, "steps": ["roll 1"]}
    result = subprocess.run(
        [Path(sys.executable).with_name("tapete"), "advise", "--level", "hard", "--think-ms", "5"],
        input=json.dumps(question),
        env=os.environ
        | {"TAPETE_CACHE": str(tmp_path / "file"), "TMPDIR": str(temporary)}
        | {"NUMBA_DISABLE_JIT": "1"},  # Were it to wait for the kernel, it would fail.
        capture_output=True,
        text=True,
    )

    assert (result.returncode, json.loads(result.stdout)) == (0, {"step": "take green"})


def test_the_fallback_cache_is_reused_unless_others_can_write_to_it(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TAPETE_CACHE", str(tmp_path / "file"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    find = loading.cache_folder.__wrapped__

    folder = find()
    assert folder.parent.parent == tmp_path
    assert find() == folder
    folder.parent.chmod(0o777)
    assert find() is None


def test_another_process_loads_the_compiled_kernel_in_the_background(kernel):
    script = (
        "import threading; from tapete.ai.games.beltrain.kernel import loading; loading.start()\n"
        "[each.join() for each in threading.enumerate() if each.name == 'kernel']\n"
        "print(len(loading.ready().follow.stats.cache_hits))"
    )

    assert subprocess.check_output([sys.executable, "-P", "-c", script], text=True) == "1\n"


def test_listing_the_levels_imports_neither_numpy_nor_numba():
    script = "import sys, tapete.ai.games.beltrain; print({'numpy', 'numba'} & set(sys.modules))"

    assert subprocess.check_output([sys.executable, "-P", "-c", script], text=True) == "set()\n"


def test_hard_finishes_a_game_before_its_kernel_is_compiled(uncompiled):
    rng = Random(2)
    players = [make_player("beltrain", "hard", rng)] * 3
    *_, last = islice(play(RULES, start(RULES, 3, {"goal": "children"}), players, rng), 2000)

    assert last.state.winners
