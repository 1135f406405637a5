"""Noticing that nobody can reach the goal as things stand."""

from collections.abc import Set

from tapete.engine.games.beltrain.cards import COLOURS, STATIONS, TITLES
from tapete.engine.games.beltrain.goals import companies_win
from tapete.engine.games.beltrain.state import SET_UP, Player, State
from tapete.engine.games.beltrain.stations import PRICE
from tapete.engine.messages import Message

CAUSES = ("deck", "titles", "route", "bank")
"""From the most lasting to the least. The first that is enough to stop everybody is named."""


def stalled(state: State) -> Message | None:
    if state.winners or state.options.round_limit or state.phase in SET_UP:
        return None
    cards = state.all_cards().keys()
    players = [player for player in state.players if not player.out]

    def stops_everybody(causes: Set[str]) -> bool:
        return not any(_can_win(state, player, cards, causes) for player in players)

    if not stops_everybody(set(CAUSES)):
        return None
    cause = next(c for n, c in enumerate(CAUSES, 1) if stops_everybody(set(CAUSES[:n])))
    return Message(f"stalled.{cause}")


def _can_win(state: State, player: Player, cards: Set[str], causes: Set[str]) -> bool:
    stations = {STATIONS[card] for card in cards if card in STATIONS}
    goal = state.options.goal
    if goal == "last-standing":
        return bool(stations) or "tunnel" in cards
    sources = COLOURS if "inspector" in cards else {TITLES[title] for title in stations}
    bank = state.bank if "bank" in causes else dict.fromkeys(COLOURS, state.options.bank)
    within_reach = {c: player.tokens[c] + (bank[c] if c in sources else 0) for c in COLOURS}
    if goal == "children":
        return all(within_reach.values())
    if "route" in causes and player.pending and not stations.issuperset(player.pending.stops):
        return False
    taken = {title for each in state.players for title in each.titles if "titles" in causes}
    for_sale = {title for title in stations - taken if within_reach[TITLES[title]] >= PRICE}
    return companies_win(goal, for_sale.union(player.titles))
