"""Positions of games on the kit that use the French deck, written as `AS 10H QD`."""

from tapete.engine.play import start

RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def cards(words):
    return [f"{RANKS.get(word[:-1], word[:-1])}-{SUITS[word[-1]]}" for word in words.split()]


def dealt(rules, hands, upcard, **options):
    """Return the first deal, with seat 0 to the dealer's left."""
    game = start(rules, len(hands), options)
    game.draws = ()
    for seat, hand in enumerate(hands):
        for card in cards(hand):
            game.move(card, "deck", f"hand-{seat}")
    game.draw("deck", "discard")
    return after(rules, game, f"deal discard {upcard}")


def after(rules, game, *steps):
    """Take steps, whose last word may be a card's short name. `events` are those of the last."""
    for step in steps:
        *words, last = step.split()
        step = " ".join([*words, *(cards(last) if last[-1] in SUITS else [last])])
        chance = rules.chance(game)
        assert step in (chance.outcomes if chance else rules.legal(game, game.turn))
        game, _ = rules.apply(game, chance.seat if chance else game.turn, step)
    return game


def by_hand(rules, game, *drags):
    """Read back the table after each `(card, source, target)` has been moved without the rules."""
    layout = {zone: list(held) for zone, held in rules.lay_out(game).items()}
    for card, source, target in drags:
        layout[source].remove(*cards(card))
        layout[target] += cards(card)
    return rules.read_back(layout, game)


def shorten_stock(game, count):
    """Bury the rest of the stock under the discards."""
    stock = game["deck"]
    game.zones |= {"deck": stock[:count], "discard": stock[count:] + game["discard"]}
    return game
