from collections import Counter
from random import Random

from tapete.ai.games.gin_rummy.peer import GAME, KNOCK, NAMES, NUMBERS, PASS, action_of
from tapete.engine.games.gin_rummy import RULES
from tapete.engine.games.gin_rummy.melds import BIT, arrange, deadwood, faces, mask
from tapete.engine.play import start
from tests.engine.games.gin_rummy.melding import UTILS, defend, lay

DEALS = 1000


def lucky_card(game, seat, rng, luck):
    """Random hands are hardly ever good enough to knock, so take the best of a few cards."""
    hand = mask(game.hand(seat))
    cards = rng.sample(game["deck"], min(luck, len(game["deck"])))
    return min(cards, key=lambda card: deadwood(hand | BIT[card]))


def choose(game, legal, rng, care):
    if "knock" in legal and (rng.random() < 0.4 or not game.deadwood_of(game.turn)):
        return "knock"
    if rng.random() > care:
        return rng.choice(legal)
    if game.phase in ("discard", "knock"):
        left = game.left_by(game.turn)
        return f"discard {min(left, key=left.get)}"
    return "draw" if "draw" in legal else "pass"


def agreed_steps(theirs, game, legal, seen):
    """Check our steps against the peer's, and return those that both allow."""
    taken = {NUMBERS.get(game.taken)}  # The peer lets the card that was just taken go back.
    actions = set(theirs.legal_actions()) - taken
    differences = actions ^ set(map(action_of, legal))
    if differences:
        # It melds all eleven cards before it picks a discard, and so misses some knocks. Its own
        # count of each ten settles the matter.
        discards = set(UTILS.legal_discards(theirs.hands()[game.turn], 10)) - taken
        assert (differences, "knock" in legal) == ({KNOCK}, bool(discards))
        seen["missed knock" if discards else "knock with the card taken"] += 1
    return [step for step in legal if action_of(step) in actions]


def compare(seed, seen):
    rng, theirs, game = Random(seed), GAME.new_initial_state(), start(RULES, 2, {"target": 500})
    luck, care = (1, 0) if seed % 20 == 0 else (rng.choice((2, 4, 8)), 0.9)
    for zone in ["hand-0"] * 10 + ["hand-1"] * 10 + ["discard"]:
        seat = int(zone == "hand-1")
        card = lucky_card(game, seat, rng, luck)
        theirs.apply_action(NUMBERS[card])
        game = RULES.advance(game, seat, f"deal {zone} {card}")
    while game.stage == "playing":
        seat, legal = game.turn, RULES.legal(game, game.turn)
        assert seat == theirs.current_player()
        if legal == ["throw-in"]:  # The peer would still allow a knock with the last discard.
            assert theirs.current_phase().name == "WALL"
            step, action = "throw-in", PASS
        else:
            step = choose(game, agreed_steps(theirs, game, legal, seen), rng, care)
            action = action_of(step)
        theirs.apply_action(action)
        game = RULES.advance(game, seat, step)
        if step == "draw":
            card = lucky_card(game, seat, rng, luck)
            theirs.apply_action(NUMBERS[card])
            game = RULES.advance(game, seat, f"deal hand-{seat} {card}")
    seen.update(event.key for event in game.events)
    expected = [0, 0]
    if not theirs.is_terminal():
        least = UTILS.min_deadwood(theirs.hands()[seat])
        melds = arrange(mask(game.hand(seat))).melds
        lay(theirs, [[NUMBERS[card] for card in faces(meld)] for meld in melds])
        defend(theirs)
        assert theirs.deadwood()[seat] == least
        if theirs.deadwood()[1 - seat] == least > 0:  # The peer calls this no undercut.
            seen["tie"] += 1
            expected[1 - seat] = 25
    assert theirs.is_terminal()
    returns = [max(0, gain) + bonus for gain, bonus in zip(theirs.returns(), expected, strict=True)]
    assert list(game.scores) == returns, [[NAMES[c] for c in hand] for hand in theirs.hands()]


def test_moves_and_scores_agree_with_openspiel_on_a_thousand_deals():
    seen = Counter()
    for seed in range(DEALS):
        compare(seed, seen)

    print(seen)
    endings = ("scored.knock", "scored.gin", "scored.undercut", "scored.dead", "laid-off", "tie")
    assert all(seen[ending] >= 5 for ending in endings)
