from random import Random

from tapete.ai.games import hearts
from tapete.ai.hints import Advice
from tapete.ai.review import Move, review
from tapete.engine.games.hearts import RULES
from tests.engine.games.hearts.positions import ending, plays, take


def test_a_game_whose_hints_give_scores_is_reviewed_in_them(monkeypatch):
    good, bad = plays("2D KS")
    advice = [Advice(good, score=0), Advice(bad, score=-13)]
    monkeypatch.setattr(hearts, "HINT", lambda *arguments: advice)
    opening = ending("KS 2D", "QS 3D", "4D 2C", "5D 3C", taker=2, target=1)
    state, _ = take(opening, bad)
    while not RULES.winners(state):
        state, _ = take(state, RULES.legal(state, RULES.deciders(state)[0])[0])

    found = review("hearts", 4, [Move(0, opening, 0, bad), Move(1, state)], Random(0), 1e6)

    assert (found.unit, found.seats[0].cost, found.seats[0].luck) == ("score", 13, None)
    assert found.seats[0].mistakes[0].better.step == good
