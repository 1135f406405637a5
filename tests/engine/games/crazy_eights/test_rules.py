import json
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

import pytest

from tapete.engine.games.crazy_eights import RULES
from tapete.engine.messages import Refusal
from tapete.engine.play import sample, start
from tapete.engine.rules import Drag
from tests.engine.games import card_positions
from tests.engine.games.card_positions import cards, shorten_stock

FIXTURE = Path(__file__).parents[3] / "fixtures" / "crazy-eights-state" / "v1.json"
HANDS = ["2H QH AH 8C 5S 9D", "2S 3D KC", "4C 8D 7H"]

after, by_hand = partial(card_positions.after, RULES), partial(card_positions.by_hand, RULES)


def dealt(hands=HANDS, starter="5H", **options):
    return card_positions.dealt(RULES, hands, starter, **options)


def offered(game):
    return set(RULES.legal(game, game.turn))


def plays(words):
    return {f"play {card}" for card in cards(words)}


def drawn(game):
    """Draw, and let the first cards of the stock come."""
    game = after(game, "draw")
    while chance := RULES.chance(game):
        game = after(game, next(iter(chance.outcomes)))
    return game


def test_a_card_matches_the_suit_or_the_rank_or_is_an_eight():
    assert offered(dealt()) == plays("2H QH AH 8C 5S") | {"draw"}
    assert RULES.explain(dealt(), 0, Drag("9-diamonds", "hand-0", "discard")).key == "why.match"


def test_the_called_suit_is_a_fact_and_replaces_the_eight_s_own():
    game = after(dealt(), "play 8C", "call diamonds")
    assert offered(game) == plays("3D") | {"draw"}
    assert RULES.view(game, None)["facts"][0]["values"]["suit"] == "diamonds"
    assert after(game, "play 3D").called is None


def test_the_dealer_calls_for_an_eight_that_is_turned_up():
    game = dealt(starter="8H")
    assert (game.turn, after(game, "call clubs").turn) == (2, 0)


@pytest.mark.parametrize("card", ["2H", "QH", "AH"])
def test_without_house_rules_twos_queens_and_aces_are_plain(card):
    game = after(dealt(), f"play {card}")
    assert (game.turn, game.owed, game.direction) == (1, 0, 1)


def test_a_queen_skips_and_an_ace_reverses():
    assert after(dealt(queens=True), "play QH").turn == 2
    assert after(dealt(HANDS[:2], queens=True), "play QH").turn == 0
    assert after(dealt(aces=True), "play AH", "play 7H").turn == 1


def test_twos_add_up_and_cost_the_turn_even_across_a_reshuffle():
    game = after(dealt(twos=True), "play 2H", "play 2S")
    assert offered(game) == {"draw"}

    game = drawn(after(drawn(shorten_stock(game, 1)), "shuffle"))

    assert (len(game.hand(2)), game.turn, game.owed) == (7, 0, 0)
    assert game["discard"] == ("2-spades",)


def test_one_card_is_drawn_or_as_many_as_it_takes():
    assert offered(drawn(dealt())) - plays("2H QH AH 8C 5S") == {"pass"}
    assert offered(drawn(dealt(draw="until"))) - plays("2H QH AH 8C 5S") == {"draw"}


def test_going_out_scores_the_other_hands_and_a_last_eight_calls_nothing():
    game = after(dealt(["8C", *HANDS[1:]], target=76), "play 8C", "out")
    assert (game.scores, RULES.winners(game)) == ((15 + 61, 0, 0), [0])


def test_a_blocked_deal_goes_to_the_lowest_hand():
    game = shorten_stock(dealt(["KC 2C", "AS 3D", "9D"], reshuffle=False), 0)
    assert after(game, "pass", "pass", "pass").scores == (0, 8 + 5, 0)
    assert offered(shorten_stock(dealt(["KH", "AS"], reshuffle=False), 0)) == plays("KH")


def test_cards_moved_by_hand_are_followed_and_can_be_put_back():
    played = by_hand(dealt(twos=True), ("2H", "hand-0", "discard"))
    assert (played.turn, played.owed) == (1, 2)

    paid = by_hand(by_hand(played, ("KS", "deck", "hand-1")), ("KH", "deck", "hand-1"))
    assert (paid.turn, paid.owed) == (2, 0)
    undone = by_hand(played, ("2H", "discard", "hand-0"))
    assert (undone.turn, undone.owed) == (0, 0)
    assert by_hand(dealt(), ("KS", "deck", "hand-2")).turn == 0


def test_a_hand_that_is_only_put_away_wins_nothing():
    with pytest.raises(Refusal) as refused:
        by_hand(dealt(["9D", "3D"]), ("9D", "hand-0", "deck"))
    assert refused.value.reason.key == "fault.empty"


@pytest.mark.parametrize("seed", range(30))
def test_random_matches_end_with_every_card_there_and_none_played_out_of_suit(seed):
    rng = Random(seed)
    flags = {name: rng.random() < 0.5 for name in ("twos", "queens", "aces", "reshuffle")}
    game = start(RULES, 2 + seed % 5, flags | {"draw": rng.choice(["one", "until"]), "target": 60})
    called = None
    for _ in range(20_000):
        if RULES.winners(game):
            break
        chance = RULES.chance(game)
        step = sample(chance, rng) if chance else rng.choice(RULES.legal(game, game.turn))
        verb, *words = step.split()
        if verb == "play":
            (rank, suit), (top_rank, top_suit) = words[0].split("-"), game.top.split("-")
            assert rank in ("8", top_rank) or suit == (called if top_rank == "8" else top_suit)
        called = words[0] if verb == "call" else called
        game = RULES.advance(game, chance.seat if chance else game.turn, step)

    assert Counter(card for held in game.zones.values() for card in held) == game.zoning.box
    assert {game.scores[seat] for seat in RULES.winners(game)} == {max(60, *game.scores)}


def test_a_saved_state_of_version_1_plays_on():
    game = RULES.load(json.loads(FIXTURE.read_text()))
    assert (game.turn, game.owed, offered(game)) == (1, 2, plays("2S") | {"draw"})
