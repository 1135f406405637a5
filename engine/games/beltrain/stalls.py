"""Noticing that nobody can reach the goal as things stand."""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from msgspec import Struct

from tapete.engine.games.beltrain.cards import COLOURS, STATIONS, TITLES, Card
from tapete.engine.games.beltrain.goals import companies_win
from tapete.engine.games.beltrain.state import SET_UP, BelTrainState
from tapete.engine.games.beltrain.stations import PRICE
from tapete.engine.messages import Message

CAUSES = ("deck", "titles", "route", "bank")
"""From the most lasting to the least. The first that is enough to stop everybody is named."""

_in_order = itemgetter(*COLOURS)


class Stake(Struct, frozen=True):
    titles: tuple[str, ...]
    stops: tuple[str, ...]
    tokens: tuple[int, ...]


class Outlook(NamedTuple):
    """All that decides a stall. Most steps leave it as it was. Tokens are in `COLOURS` order."""

    goal: str
    cards: frozenset[Card]
    supply: int
    stakes: tuple[Stake, ...]


def stalled(state: BelTrainState) -> Message | None:
    if state.winners or state.options.round_limit or state.phase in SET_UP:
        return None
    stakes = [
        Stake(
            player.titles,
            tuple(player.pending.stops) if player.pending else (),
            _in_order(player.tokens),
        )
        for player in state.players
        if not player.out
    ]
    cards = frozenset((*state.deck, *state.row, *state.discard, *state.drawn))
    cause = _cause(Outlook(state.options.goal, cards, state.options.bank, tuple(stakes)))
    if cause == "bank" and _tokens_circulate(cards, stakes):
        return Message("stalled.bank", {"passing": True})
    return Message(f"stalled.{cause}") if cause else None


def _tokens_circulate(cards: frozenset[Card], stakes: list[Stake]) -> bool:
    """Tunnels and rent take tokens from whoever hoards them, in the ordinary course of play."""
    stations = {title for card, title in STATIONS.items() if card in cards}
    return "tunnel" in cards or any(stations.intersection(stake.titles) for stake in stakes)


@lru_cache(maxsize=2048)
def _cause(outlook: Outlook) -> str | None:
    if _somebody_can_win(outlook, CAUSES):
        return None
    return next(c for n, c in enumerate(CAUSES, 1) if not _somebody_can_win(outlook, CAUSES[:n]))


def _somebody_can_win(outlook: Outlook, causes: tuple[str, ...]) -> bool:
    goal, cards, supply, stakes = outlook
    stations = {title for card, title in STATIONS.items() if card in cards}
    if goal == "last-standing":
        return bool(stations) or "tunnel" in cards
    sources = COLOURS if "inspector" in cards else {TITLES[title] for title in stations}
    held = map(sum, zip(*(stake.tokens for stake in stakes), strict=True))
    to_be_had = [
        (supply - count if "bank" in causes else supply) if colour in sources else 0
        for colour, count in zip(COLOURS, held, strict=True)
    ]
    unowned = stations.difference(*(stake.titles for stake in stakes if "titles" in causes))

    def can_win(stake: Stake) -> bool:
        reach = {colour: stake.tokens[n] + to_be_had[n] for n, colour in enumerate(COLOURS)}
        if goal == "children":
            return all(reach.values())
        if "route" in causes and not stations.issuperset(stake.stops):
            return False
        for_sale = {title for title in unowned if reach[TITLES[title]] >= PRICE}
        return companies_win(goal, for_sale.union(stake.titles))

    return any(map(can_win, stakes))
