"""Drawing from the deck, and filling gaps in the row."""

from collections import Counter

from tapete.engine.games.beltrain.state import BelTrainState, Events, Phase, event


def await_draw(state: BelTrainState, phase: Phase) -> Events:
    """A card must be drawn. Only now does an empty deck take the discards back."""
    state.phase = phase
    if not state.deck:
        state.deck, state.discard = dict(Counter(state.discard)), ()
        yield event("shuffle")


def take_from_deck(state: BelTrainState, card: str) -> Events:
    """A real deck may differ from ours, so a card that ours lacks joins the game."""
    copies = state.deck.get(card, 0)
    if copies > 1:
        state.deck[card] -= 1
    elif copies:
        del state.deck[card]
    else:
        yield event("unlisted", card=card, warning=True)


def fill_gap(state: BelTrainState, card: str) -> Events:
    """Put a drawn card in the rearmost gap."""
    yield from take_from_deck(state, card)
    index = state.row.index(None)
    state.row[index] = card
    yield event("place", card=card, place=index + 1)
