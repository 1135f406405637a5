import re
from pathlib import Path

import pytest

from tapete.engine.games import beltrain
from tapete.engine.games.beltrain import RULES
from tapete.engine.games.beltrain.wording import PLACEHOLDER
from tapete.engine.play import start
from tapete.engine.rules import Drag
from tapete.engine.struct_rules import plain
from tests.engine.games.beltrain.positions import busy_game, legal, random_play

ENGLISH, SPANISH = RULES.texts["en"], RULES.texts["es"]
DRAGS = [
    *(Drag("train-0", "row-1", f"row-{place}") for place in (4, 7)),
    *(Drag(f"title-{title}", "titles", "companies-0") for title in ("red-1", "red-2", "yellow-1")),
    Drag("title-blue-1", "companies-0", "titles"),
    Drag("token-red", "bank-red", "tokens-0"),
    Drag("depot", "sweep", "row-1"),
]


def messages_at(state):
    view, chance = RULES.view(state, None), RULES.chance(state)
    steps = [*chance.outcomes, chance.prompt] if chance else legal(state)
    yield view["prompt"]
    yield from (each["outcome"] for each in view["rolls"])
    yield from (RULES.describe(state, None, step).label for step in steps if step)
    yield from (RULES.explain(state, state.active, drag) for drag in DRAGS)


def assert_can_be_said(message, texts):
    key, values = message["key"], message.get("values", {})
    assert key in texts
    for variant in (
        key,
        f"{key}.you",
        f"{key}.one",
        f"{key}.you.one",
        f"{key}.do",
        f"{key}.do.one",
    ):
        for name, kind in PLACEHOLDER.findall(texts.get(variant, "")):
            value = values[name]
            assert value is not None
            if kind == "message":
                assert_can_be_said(value, texts)
            elif kind not in ("", "seat", "zone"):
                each = value if isinstance(value, list) else [value]
                assert all(f"{kind}.{one}" in texts for one in each)


@pytest.mark.parametrize("seed", range(8))
def test_whatever_play_says_has_words_and_values_in_both_languages(seed):
    opening = busy_game(seed, round_limit=30) if seed else start(RULES, 3, {"goal": "children"})
    for played in random_play(opening, seed, 150):
        for message in plain([*played.events, *messages_at(played.state)]):
            assert_can_be_said(message, ENGLISH)
            assert_can_be_said(message, SPANISH)


def test_both_languages_have_the_same_keys_and_placeholders():
    def names(texts):
        return {key: set(PLACEHOLDER.findall(text)) for key, text in texts.items()}

    assert names(ENGLISH) == names(SPANISH)


def test_every_event_and_reason_in_the_source_has_words():
    source = "".join(path.read_text() for path in Path(beltrain.__file__).parent.glob("*.py"))
    events = re.findall(r'\bevent\(\s*"([\w-]+)"', source)
    reasons = re.findall(r'(?:_reason\(|_fault\(|refusal\([^,()]+, |yield )"([\w-]+)"', source)

    assert min(len(events), len(reasons)) > 30
    keys = {f"event.{name}" for name in events} | {f"reason.{name}" for name in reasons}
    assert keys <= ENGLISH.keys()


def test_every_option_and_goal_has_words():
    for option in RULES.options:
        assert {f"option.{option.name}", f"option.{option.name}.help"} <= ENGLISH.keys()
    for goal in RULES.options[0].choices:
        assert {f"option.goal.{goal}", f"why.{goal}"} <= ENGLISH.keys()
