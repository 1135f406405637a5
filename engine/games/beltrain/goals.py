"""Winning."""

from collections.abc import Collection, Sequence

from tapete.engine.games.beltrain.cards import COLOURS, TITLES
from tapete.engine.games.beltrain.state import BelTrainState, Events, Player, event, seats_in


def companies_win(goal: str, companies: Collection[str]) -> bool:
    """Say whether these operative companies meet the goal."""
    kind, _, detail = goal.partition("-")
    colours = [TITLES[title] for title in companies]
    match kind:
        case "colours":
            return len(set(colours)) >= int(detail)
        case "company":
            return detail in companies
        case "one":
            return any(colours.count(colour) == 3 for colour in COLOURS)
        case "number":
            return all(f"{colour}-1" in companies for colour in COLOURS)
    return False


def meets_goal(goal: str, player: Player) -> bool:
    if goal == "children":
        return all(player.tokens.values())
    return companies_win(goal, player.companies)


def winners_among(players: Sequence[Player], goal: str) -> list[int]:
    """Return those who meet the goal, or the last player in."""
    seats = seats_in(players)
    return seats if len(seats) == 1 else [s for s in seats if meets_goal(goal, players[s])]


def leaders(players: Sequence[Player]) -> list[int]:
    """Return who wins at the round limit: most companies, then most tokens."""
    scores = {s: (len(players[s].companies), players[s].wealth) for s in seats_in(players)}
    return [seat for seat, score in scores.items() if score == max(scores.values())]


def fortunes(players: Sequence[Player]) -> list[int]:
    """Return a number a seat for plotting a game. It decides nothing."""
    return [p.wealth + 3 * len(p.titles) + 3 * len(p.companies) for p in players]


def outcome(players: Sequence[Player], goal: str) -> tuple[list[int], str] | None:
    """Return who has won and why, if anybody has."""
    if winners := winners_among(players, goal):
        return winners, goal if meets_goal(goal, players[winners[0]]) else "last-standing"
    return None


def check_goal(state: BelTrainState) -> Events:
    """End the game if somebody has won."""
    if found := outcome(state.players, state.options.goal):
        yield from finish(state, *found)


def finish(state: BelTrainState, winners: Sequence[int], why: str) -> Events:
    state.winners, state.phase, state.debt = tuple(winners), "over", None
    yield from announce(state.players, winners, why)


def announce(players: Sequence[Player], winners: Sequence[int], why: str) -> Events:
    for seat in winners:
        yield event("win", seat=seat, why=why, scores=fortunes(players), notable=True)
