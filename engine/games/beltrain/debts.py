"""Owing tokens: customs, paying, dissolving and going out."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tapete.engine.games.beltrain.cards import COLOURS
from tapete.engine.games.beltrain.goals import check_goal
from tapete.engine.games.beltrain.rounds import end_turn
from tapete.engine.games.beltrain.state import BelTrainState, Debt, Events, Player, event

TOLL = 1
REFUND = 4
REFUND_OF_A_COLOUR = 2


def debt_steps(player: Player, debt: Debt) -> list[str]:
    """Return what a debtor may do. With nothing, the player is out."""
    customs = ["customs"] if player.customs and debt.fresh else []
    if player.wealth >= debt.amount:
        return customs + [f"pay {colour}" for colour in COLOURS if player.tokens[colour]]
    return customs + [f"dissolve {title}" for title in player.titles]


def refund_colours(bank: Mapping[str, int], taken: Sequence[str]) -> list[str]:
    """Return the colours that may still be taken for a dissolved company."""
    if len(taken) >= REFUND:
        return []
    return [c for c in COLOURS if bank[c] and taken.count(c) < REFUND_OF_A_COLOUR]


def give_up(player: Player, title: str) -> None:
    """Return a title to the bank. A pending company's route is lost with it."""
    if title in player.companies:
        player.companies = tuple(each for each in player.companies if each != title)
    else:
        player.pending = None


def hand_over(players: Sequence[Player], seat: int, debt: Debt, colour: str) -> Events:
    players[seat].tokens[colour] -= 1
    if debt.creditor is None:
        yield event("pay-bank", seat=seat, colour=colour)
    else:
        players[debt.creditor].tokens[colour] += 1
        yield event("pay", seat=seat, colour=colour, creditor=debt.creditor)


def drop_out(players: list[Player], seat: int, debt: Debt) -> Events:
    """Take a player out of the game. The creditor gets the tokens that are left."""
    if debt.creditor is not None:
        for colour, count in players[seat].tokens.items():
            players[debt.creditor].tokens[colour] += count
    players[seat] = Player(out=True)
    yield event("out", seat=seat, count=debt.amount, creditor=debt.creditor, notable=True)


def demand(state: BelTrainState, debt: Debt) -> Events:
    """Ask the active player for what is left of a debt."""
    state.debt, state.phase = debt, "debt"
    if not debt.amount:
        yield from end_turn(state)
    elif not debt_steps(state.player, debt):
        yield from _go_out(state, debt)


def play_customs(state: BelTrainState, debt: Debt) -> Events:
    state.player.customs -= 1
    state.discard += ("customs",)
    yield event("customs", seat=state.active, count=debt.amount)
    yield from end_turn(state)


def pay(state: BelTrainState, debt: Debt, colour: str) -> Events:
    yield from hand_over(state.players, state.active, debt, colour)
    yield from check_goal(state)
    if not state.winners:
        yield from demand(state, Debt(debt.amount - 1, debt.creditor, fresh=False))


def dissolve(state: BelTrainState, debt: Debt, title: str) -> Events:
    give_up(state.player, title)
    yield event("dissolve", seat=state.active, title=title, notable=True)
    yield from offer_refund(state, replace(debt, fresh=False))


def take_refund(state: BelTrainState, debt: Debt, colour: str) -> Events:
    state.player.tokens[colour] += 1
    yield event("refund", seat=state.active, colour=colour)
    yield from check_goal(state)
    if not state.winners:
        yield from offer_refund(state, replace(debt, taken=(*debt.taken, colour)))


def offer_refund(state: BelTrainState, debt: Debt) -> Events:
    if refund_colours(state.bank, debt.taken):
        state.debt, state.phase = debt, "refund"
    else:
        yield from demand(state, replace(debt, taken=()))


def _go_out(state: BelTrainState, debt: Debt) -> Events:
    state.discard += ("customs",) * state.player.customs
    yield from drop_out(state.players, state.active, debt)
    yield from check_goal(state)
    yield from end_turn(state)
