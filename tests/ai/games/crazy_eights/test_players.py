from random import Random

from tapete.ai.hints import hint
from tapete.ai.players import make_player
from tapete.engine.games.crazy_eights import RULES
from tests.ai.games.duel import wins
from tests.engine.games.card_positions import after, dealt


def chosen(game):
    player = make_player("crazy-eights", "normal", Random(0), 1)
    return player(RULES.view(game, 0), 0, RULES.legal(game, 0))


def test_normal_beats_random_play():
    assert wins("crazy-eights", "normal", "random", 8) >= 7


def test_normal_saves_its_eight_and_turns_to_its_long_suit():
    game = dealt(RULES, ["8C KH 5S 3S 9S", "2D 3D 4D"], "5H")
    assert chosen(game) == "play 5-spades"
    assert chosen(after(RULES, game, "play 8C")) == "call spades"


def test_hard_never_draws_with_a_plain_card_to_play_and_a_hint_puts_that_last():
    game = dealt(RULES, ["8C KH 5S 3S 9S", "2D 3D 4D"], "5H")
    view, legal = RULES.view(game, 0), RULES.legal(game, 0)

    *plays, last = hint("crazy-eights", view, 0, legal, Random(0), 0)

    assert make_player("crazy-eights", "hard", Random(0), 0)(view, 0, legal) != "draw"
    assert (last.step, last.chance) == ("draw", None)
    assert all(each.chance for each in plays)


def test_normal_attacks_a_player_who_is_nearly_out():
    assert chosen(dealt(RULES, ["2H KH 5S 3S 9S", "3D"], "5H", twos=True)) == "play 2-hearts"
