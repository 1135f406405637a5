"""Turns a list of cards into the value of a game's `deck` option."""

from collections import Counter

from tapete.engine.messages import Refusal
from tapete.engine.modules.lists.cells import fold
from tapete.engine.modules.lists.rows import Sheet
from tapete.engine.modules.lists.wording import csv_fault
from tapete.engine.modules.module import Module
from tapete.engine.modules.spreadsheet import CardList, Choices, read_cards, telling
from tapete.engine.options import Option

# People write "red and green signal" as often as "signal red green".
_FILLERS = {"and", "of", "the", "y", "de", "del", "el", "la"}


def deck_option(module: Module, name: str | None = None) -> Option:
    """Return the module's deck option of this name, or its first."""
    for option in module.rules.options if module.rules else ():
        if option.kind == "deck" and name in (None, option.name):
            return option
    raise Refusal("bad-input", f"{module.id} takes no such custom deck")


def read_deck(
    module: Module, option: Option, source: bytes | Sheet, choices: Choices | None = None
) -> tuple[dict[str, int], CardList]:
    """Return copies by card id, and the list, which may use ids or names in any language."""
    ids = {_key(name): card for card in option.choices for name in _names(module, card)}
    deck, listed = Counter[str](), read_cards(source, choices, needs_counts=True)
    with telling(listed.reading):
        for row in listed.cards:
            card = ids.get(_key(row.name))
            if card is None:
                raise csv_fault("unknown-card", row.line, row.name)
            deck[card] += row.count
            if deck[card] > option.maximum:
                raise csv_fault("count", row.line, str(deck[card]), option.maximum)
    return dict(+deck), listed


def _names(module: Module, card: str) -> list[str]:
    name = module.faces[card].name if card in module.faces else ""
    return [card, *filter(None, [name] if isinstance(name, str) else name.values())]


def _key(name: str) -> tuple[str, ...]:
    return tuple(sorted(word for word in fold(name).split() if word not in _FILLERS))
