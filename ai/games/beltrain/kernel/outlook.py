"""The features that look along the row: where a train may stop, and what it would find there."""

from tapete.ai.games.beltrain.kernel.evaluator import PLACE, ROUNDS, Evaluator, write, write_outlook
from tapete.ai.games.beltrain.kernel.facts import (
    colours_held,
    nearest_clocks,
    of_colour,
    roll_end,
    roll_limits,
    signal_places,
    station_value,
    stations_ahead,
)
from tapete.ai.games.beltrain.kernel.game import (
    CHILDREN,
    CLOCK,
    CUSTOMS,
    DEPOT,
    DRAWING,
    GAP,
    INSPECTOR,
    PLACES,
    RESHUFFLE,
    TRACK,
    TUNNEL,
    PackedState,
    size,
)
from tapete.engine.games.beltrain.cards import ROW_LENGTH
from tapete.engine.games.beltrain.stations import PRICE

SWEEP = 2
"""How many cards a sweep is taken to bring while trains have yet to move."""
DELIVERY, PURCHASE, INCOME, DEBT, MOTION = 0, 3, 9, 15, 17
"""Where each kind of outcome starts, among the figures for a stop."""


def look_ahead(
    game: PackedState, evaluator: Evaluator, seat: int, wait: int, rearmost: int, route: int
) -> None:
    """Describe a seat's next rounds. `wait` is the turns until its own, negative once past."""
    features, start, held = evaluator.features[seat], game.at[seat], colours_held(game, seat)
    signals = signal_places(game, held)
    _follow_train(game, evaluator, start, signals, wait >= 0, rearmost)
    rest, rear = float(start), 1.0 * (start == rearmost)
    if wait >= 0:
        rest = rear = 0.0
        for place in range(1, ROW_LENGTH + 1):
            rest += evaluator.odds[0, place] * place
            rear += evaluator.odds[0, place] * (place <= rearmost)
    sweeps = game.phase == DRAWING and wait == 0
    values = (
        wait >= 0, wait == 0, sweeps * (ROW_LENGTH - game.length) / 3, start / 4, rest / 4, rear,
        rearmost / 4, size(route) / 2, size(signals >> start + 1) / 2,
    )  # fmt: skip
    write(features, PLACE, values)
    _list_outcomes(game, evaluator, seat, held, signals, route)
    write_outlook(evaluator, features)


def _follow_train(
    game: PackedState,
    evaluator: Evaluator,
    start: int,
    signals: int,
    yet_to_move: bool,
    rearmost: int,
) -> None:
    """Fill in the odds. Sweeps make the row longer; places keep the numbers that they have now."""
    for turn in range(ROUNDS):
        for place in range(PLACES):
            evaluator.odds[turn, place] = 0.0
    first_turn = 0 if yet_to_move else 1
    _spread(evaluator, first_turn, signals, ROW_LENGTH + first_turn * (rearmost - 1), start, 1.0)
    for turn in range(first_turn + 1, ROUNDS):
        rear = rearmost + SWEEP * (turn - 1)
        for place in range(1, PLACES):
            chance = evaluator.odds[turn - 1, place]
            if chance and game.row[place] != RESHUFFLE:  # After which the row tells nothing.
                end = nearest_clocks(game, place)[0] if game.row[place] == CLOCK else place
                _spread(evaluator, turn, signals, ROW_LENGTH + min(rear, end) - 1, end, chance)


def _spread(
    evaluator: Evaluator, turn: int, signals: int, length: int, start: int, chance: float
) -> None:
    front, back = roll_limits(signals, length, start)
    for roll in range(1, 7):
        evaluator.odds[turn, roll_end(start, roll, front, back)] += chance / 6


def _list_outcomes(
    game: PackedState, evaluator: Evaluator, seat: int, held: int, signals: int, route: int
) -> None:
    stops, tokens, start = game.stops[seat], game.tokens[seat], game.at[seat]
    wanted, rented = evaluator.wanted[seat] & ~game.sold, game.operative & ~game.companies[seat]
    for_sale = 0
    for colour in range(4):
        for_sale |= of_colour(colour) * (not stops and tokens[colour] >= PRICE) & ~game.sold
    targets = _places_of(game, stops | for_sale & wanted)
    dangers, passed = _places_of(game, rented & ~stops | 1 << TUNNEL), 0
    for place in range(1, PLACES):
        passed += place - 1 > start and stops >> game.row[place - 1] & 1
        if not evaluator.odds[0, place] + evaluator.odds[1, place] + evaluator.odds[2, place]:
            continue
        card, outcomes = game.row[place], evaluator.outcomes[place]
        delivers = stops >> card & 1
        values = 4 * delivers, 4 * delivers * (size(stops) == 1), 2 * passed * game.express
        write(outcomes, DELIVERY, values)

        buys, length = (for_sale & wanted) >> card & 1, size(route)
        in_reach = size(route & stations_ahead(game, place)) if buys else 0
        purchase = (
            4 * buys, 4 * buys * (length == 0), 4 * buys * (length <= 1), 4 * buys * (length <= 2),
            4 * in_reach / max(length, 1), 2 * ((for_sale & ~wanted) >> card & 1) / (1 + length),
        )  # fmt: skip
        write(outcomes, PURCHASE, purchase)

        count = lack = new_colour = 0
        if card < TRACK and not (stops | rented) >> card & 1:
            colour = card // 3
            count = min(station_value(game, place), game.bank[colour])
            price = PRICE if wanted & of_colour(colour) else int(game.goal == CHILDREN)
            lack, new_colour = max(price - tokens[colour], 0), int(count and not held >> colour & 1)
        income = (
            2 * count, 2 * min(count, lack), 4 * (0 < lack <= count), 2 * new_colour,
            2 * (card == INSPECTOR), 2 * (card == CUSTOMS),
        )  # fmt: skip
        write(outcomes, INCOME, income)

        debt = 0
        if dangers >> place & 1:
            debt = 1 if card == TUNNEL else station_value(game, place)
        write(
            outcomes,
            DEBT,
            (2 * debt, 4 * (debt > evaluator.wealth[seat] and not game.customs[seat])),
        )

        reach = _rolls_from(place, signals) if card == DEPOT else 0
        motion = (
            2 * (card == DEPOT), _hits(reach, targets), _hits(reach, dangers) / 2,
            2 * (card == RESHUFFLE), signals >> place & 1, card == GAP, place / 8,
        )  # fmt: skip
        write(outcomes, MOTION, motion)


def _places_of(game: PackedState, cards: int) -> int:
    places = 0
    for place in range(1, ROW_LENGTH + 1):
        places |= (cards >> game.row[place] & 1) << place
    return places


def _rolls_from(start: int, signals: int) -> int:
    """Return where the six rolls end: a set of places for each, in eight bits."""
    front, back = roll_limits(signals, ROW_LENGTH, start)
    ends = 0
    for roll in range(1, 7):
        ends = ends << 8 | 1 << roll_end(start, roll, front, back)
    return ends


def _hits(ends: int, places: int) -> int:
    """Count the rolls that end at one of some places."""
    return size(ends & places * 0x01_01_01_01_01_01)
