from collections import Counter
from random import Random

from tapete.ai.games.draughts.peer import GAME, picture, their_picture
from tapete.engine.games.draughts import RULES
from tapete.engine.play import start

GAMES = 1000


def our_turns(game, seat):
    """Return the game after each whole turn, by the squares that the turn visits."""
    turns = {}
    for step in RULES.legal(game, seat):
        path, child = "".join(step.split()[1:]), RULES.advance(game.copy(), seat, step)
        rest = our_turns(child, seat) if child.jumper else {"": child}
        turns |= {path + more: end for more, end in rest.items()}
    return turns


def their_turns(theirs, seat):
    turns = {}
    for action in theirs.legal_actions():
        path, child = theirs.action_to_string(action), theirs.child(action)
        rest = their_turns(child, seat) if child.current_player() == seat else {"": child}
        turns |= {path + more: end for more, end in rest.items()}
    return turns


def play_turn(game, theirs, rng):
    """Where pieces can be taken, compare every resulting position. Elsewhere squares say it all."""
    seat = game.turn
    assert theirs.current_player() == seat
    steps = RULES.legal(game, seat)
    if steps[0].startswith("jump"):
        ours, peers = our_turns(game, seat), their_turns(theirs, seat)
        ends = {path: picture(end) for path, end in ours.items()}
        assert ends == {path: their_picture(end) for path, end in peers.items()}
        path = rng.choice(list(ours))
        return ours[path], peers[path]
    actions = {theirs.action_to_string(action): action for action in theirs.legal_actions()}
    paths = {step[5:].replace(" ", ""): step for step in steps}
    assert paths.keys() == actions.keys()
    path = rng.choice(list(paths))
    theirs.apply_action(actions[path])
    return RULES.advance(game, seat, paths[path]), theirs


def test_turns_and_results_agree_with_openspiel_on_1000_games():
    ends = Counter()
    for seed in range(GAMES):
        rng, game, theirs = Random(seed), start(RULES, 2), GAME.new_initial_state()
        while not (theirs.is_terminal() or RULES.winners(game)):
            game, theirs = play_turn(game, theirs, rng)
        assert picture(game) == their_picture(theirs), seed
        if any(theirs.returns()):
            assert list(game.scores) == [max(0, each) for each in theirs.returns()], seed
            ends["won"] += 1
        elif theirs.is_terminal():  # It draws after 20 moves each with no capture, even by men.
            last = [theirs.action_to_string(0, action) for action in theirs.history()[-40:]]
            assert all(abs(int(path[1]) - int(path[3])) == 1 for path in last), seed
            ends["drawn by the peer"] += 1
        else:  # It knows no draw by repetition.
            assert (game.scores, len(game.quiet) >= 8) == ((0, 0), True), seed
            ends["drawn by us"] += 1
    assert ends["won"] > 0.8 * GAMES, ends
