import pytest

from tapete.engine.messages import Refusal
from tapete.engine.options import Option, validate

OPTIONS = [
    Option("goal", "choice", "short", choices=("short", "long")),
    Option("limit", "integer", None, minimum=1, maximum=9),
    Option("express", "flag", False),
    Option("deck", "deck", None, choices=("ace",), maximum=4),
]


def test_options_left_out_take_their_defaults():
    expected = {"goal": "short", "limit": 3, "express": False, "deck": None}
    assert validate(OPTIONS, {"limit": 3}) == expected


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([], "must be an object"),
        ({"gaol": "long"}, "unknown option 'gaol'"),
        ({"goal": None}, "goal must be one of short, long"),
        ({"limit": True}, "limit must be a whole number from 1 to 9"),
        ({"limit": 10}, "from 1 to 9, not 10"),
        ({"express": 1}, "express must be true or false"),
        ({"deck": {"king": 1}}, "unknown card 'king'"),
        ({"deck": {"ace": 5}}, "wrong count for ace"),
    ],
)
def test_a_refusal_names_the_cause(given, cause):
    with pytest.raises(Refusal, match=cause):
        validate(OPTIONS, given)
