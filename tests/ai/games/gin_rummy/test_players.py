from random import Random

import pytest

from tapete.ai.games.gin_rummy import rate
from tapete.ai.players import make_player
from tapete.engine.games.gin_rummy import RULES
from tests.ai.games.duel import wins
from tests.engine.games.card_positions import after, dealt

HAND = "5S 6S 7S QC QD 9H 2H 3C 4D AD"
RIVAL = "8S 9S JS 10C 10D 10H AC 2C KC 6D"


def chosen(game):
    legal = RULES.legal(game, 0)
    step = make_player("gin-rummy", "normal", Random(0), 1)(RULES.view(game, 0), 0, legal)
    return step, rate(RULES, game, 0, [step])[0].reason.key


def test_normal_beats_easy():
    assert wins("gin-rummy", "normal", "easy", 4) == 4


@pytest.mark.parametrize(
    ("upcard", "steps", "expected"),
    [
        ("4S", [], ("take 4-spades", "hint.take-meld")),
        ("KH", [], ("pass", "hint.pass")),
        ("4S", ["take 4S"], ("discard 9-hearts", "hint.shed")),
        ("QH", [], ("take queen-hearts", "hint.take-knock")),
        ("QH", ["take QH"], ("knock", "hint.knock")),
    ],
)
def test_normal_takes_what_melds_keeps_a_pair_and_knocks(upcard, steps, expected):
    assert chosen(after(RULES, dealt(RULES, [HAND, RIVAL], upcard), *steps)) == expected


def test_hard_keeps_its_pair_and_its_low_cards_with_no_time_to_search():
    game = after(RULES, dealt(RULES, [HAND, RIVAL], "4S"), "take 4S")
    hard = make_player("gin-rummy", "hard", Random(0), 0)
    assert hard(RULES.view(game, 0), 0, RULES.legal(game, 0)) == "discard 9-hearts"
