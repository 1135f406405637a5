"""Before the first roll: blind tokens, the first player and the opening row."""

from tapete.engine.games.beltrain.cards import COLOURS, Card
from tapete.engine.games.beltrain.draws import await_draw
from tapete.engine.games.beltrain.settings import Settings
from tapete.engine.games.beltrain.state import BelTrainState, Events, Player, event


def new_game(seats: int, settings: Settings) -> BelTrainState:
    row: list[Card] = [None] * settings.opening_cards
    players = [Player() for _ in range(seats)]
    return BelTrainState(
        settings, players, row, settings.cards(), tuple(range(seats)), phase="token"
    )


def blind_tokens(state: BelTrainState) -> list[str]:
    """Return the colours left in the set from which the active seat draws."""
    earlier = state.players[state.active - state.active % len(COLOURS) : state.active]
    return [
        colour
        for colour, count in state.bank.items()
        if count and not any(player.tokens[colour] for player in earlier)
    ]


def deal_token(state: BelTrainState, colour: str) -> Events:
    state.player.tokens[colour] += 1
    yield event("token", seat=state.active, colour=colour)
    await_token(state)


def await_token(state: BelTrainState) -> None:
    """Turn to the next player with no token or, when all have one, to the lot."""
    waiting = [seat for seat, player in enumerate(state.players) if not player.wealth]
    state.active = waiting[0] if waiting else 0
    state.phase = "token" if waiting and blind_tokens(state) else "first"


def choose_first(state: BelTrainState, seat: str) -> Events:
    first, seats = int(seat), len(state.players)
    state.active, state.order = first, (*range(first, seats), *range(first))
    yield event("first", seat=first)
    yield from open_row(state)


def open_row(state: BelTrainState) -> Events:
    if None in state.row:
        yield from await_draw(state, "open")
    else:
        state.phase = "roll"
