"""How a hand is laid down in OpenSpiel, with an independent search for the best lay-offs."""

import pyspiel

from tapete.ai.games.gin_rummy.peer import FIRST_MELD, PASS

UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)


def lay(theirs, melds):
    """The peer has no run of more than five cards."""
    for meld in melds:
        cards = sorted(meld)
        while cards:
            length = 3 if len(cards) > 5 else len(cards)
            act(theirs, FIRST_MELD + UTILS.meld_to_int(cards[:length]))
            cards = cards[length:]
    act(theirs, PASS)


def act(theirs, action):
    assert action in theirs.legal_actions()
    theirs.apply_action(action)


def defend(theirs):
    """Try every order of lay-offs that the peer allows, and play out the best."""
    seat = theirs.current_player()
    hand, melds = set(theirs.hands()[seat]), theirs.layed_melds()[1 - seat]

    def ways(laid):
        yield laid
        for card in hand.intersection(UTILS.all_layoffs(melds, laid)) - set(laid):
            yield from ways([*laid, card])

    laid = []
    if not theirs.finished_layoffs():
        laid = min(ways([]), key=lambda way: UTILS.min_deadwood(sorted(hand - set(way))))
        for action in (*laid, PASS):
            act(theirs, action)
    lay(theirs, UTILS.best_meld_group(sorted(hand - set(laid))))
