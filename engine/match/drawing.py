"""At assist a deck is really there, so a draw takes the cards that lie on top of it."""

from collections import Counter
from random import Random
from typing import Any

from tapete.engine.match.game import ConfiguredGame
from tapete.engine.match.moment import Moment
from tapete.engine.play import sample
from tapete.engine.rules import Chance, Layout
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.layout import split
from tapete.engine.table.pieces import Piece, bottom_up

MAX_TRIES = 500
"""Outcomes tried in search of the one that takes the top of a deck."""


def shuffle_decks(draft: PiecesDraft) -> None:
    """Give a random order to the zones that nobody sees into, to which the rules give none."""
    for zone in draft.equipment.zones.values():
        if zone.audience == "nobody":
            draft.scramble(draft.inside(zone.id))


def outcome(game: ConfiguredGame, moment: Moment, chance: Chance, rng: Random) -> str:
    """Return an outcome at random or, if it is a draw from a deck, the one that takes its top."""
    step = sample(chance, rng)
    decks = _decks(game, moment, chance) if moment.level == "assist" else {}
    if not decks:
        return step
    rules, state, before = game.rules, game.state(moment), game.layout(moment)
    after = rules.lay_out(rules.apply(state, chance.seat, step)[0])
    for zone, deck in decks.items():
        if count := _taken(before, after, zone).total():
            top = Counter(piece.face for piece in deck[-count:])
            for other in _likeliest_first(game, state, chance, deck[-1].face, rng):
                tried = rules.lay_out(rules.apply(state, chance.seat, other)[0])
                if _taken(before, tried, zone) == top:
                    return other
    return step


def _decks(game: ConfiguredGame, moment: Moment, chance: Chance) -> dict[str, list[Piece]]:
    """Return the decks that somebody has looked at, or whose top has the odds of this chance."""
    found: dict[str, list[Piece]] = {}
    for piece in moment.pieces.values():
        zone = game.equipment.zones[piece.zone]
        if zone.audience == "nobody" and zone.kind != "bag" and not piece.prop:
            found.setdefault(zone.id, []).append(piece)
    return {
        zone: bottom_up(deck)
        for zone, deck in found.items()
        if any(piece.shown_to for piece in deck) or _has_the_odds(deck, chance)
    }


def _has_the_odds(deck: list[Piece], chance: Chance) -> bool:
    weights, copies = chance.outcomes.values(), Counter(piece.face for piece in deck).values()
    total = sum(weights)
    return sorted(n * len(deck) for n in weights) == sorted(n * total for n in copies)


def _taken(before: Layout, after: Layout, zone: str) -> Counter[str]:
    old, new = (Counter(split(item)[0] for item in each.get(zone, ())) for each in (before, after))
    return old - new


def _likeliest_first(
    game: ConfiguredGame, state: Any, chance: Chance, face: str, rng: Random
) -> list[str]:
    def names_it(step: str) -> bool:
        return face in step.split() or game.rules.describe(state, chance.seat, step).face == face

    steps = rng.sample(list(chance.outcomes), len(chance.outcomes))
    return sorted(steps, key=names_it, reverse=True)[:MAX_TRIES]
