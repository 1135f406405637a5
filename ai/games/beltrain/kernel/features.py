"""What the model is told about a seat. No feature names a colour or a seat, so all are alike."""

from tapete.ai.games.beltrain.kernel.evaluator import (
    PROGRESS,
    RESERVE,
    RIVALS,
    ROUTE,
    SAVINGS,
    TABLE,
    Evaluator,
    write,
)
from tapete.ai.games.beltrain.kernel.facts import (
    colours_among,
    colours_held,
    of_colour,
    route_on_row,
    stations_ahead,
    steps_to_goal,
    titles_held,
    wanted_titles,
    wealth,
)
from tapete.ai.games.beltrain.kernel.game import (
    CHILDREN,
    DRAWING,
    FILLING,
    LAST_STANDING,
    ONE_COLOUR,
    SEVERAL_COLOURS,
    TRACK,
    PackedState,
    size,
)
from tapete.ai.games.beltrain.kernel.outlook import SWEEP, look_ahead
from tapete.ai.games.beltrain.kernel.rules import leaders
from tapete.ai.learning.network import Floats
from tapete.engine.games.beltrain.cards import ROW_LENGTH
from tapete.engine.games.beltrain.stations import PRICE


def describe(game: PackedState, evaluator: Evaluator) -> None:
    """Fill in the features of each seat that is still in."""
    in_deck, in_row, route = 0, stations_ahead(game, 0), route_on_row(game)
    for title in range(TRACK):
        in_deck |= (game.deck[title] > 0) << title
    for seat in range(game.seats):
        evaluator.wanted[seat] = wanted_titles(game, seat, titles_held(game, seat))
        evaluator.missing[seat] = steps_to_goal(game, seat, game.companies[seat])
        evaluator.wealth[seat] = wealth(game, seat)
    moved = 0 if game.phase == DRAWING else game.turn + (game.phase == FILLING)
    rearmost = ROW_LENGTH if moved == game.movers else 1 + SWEEP
    for turn in range(moved):
        rearmost = min(rearmost, game.at[game.order[turn]] or ROW_LENGTH)
    for turn in range(game.movers):
        seat = game.order[turn]
        if game.playing >> seat & 1:
            features = evaluator.features[seat]
            _table(game, features)
            _rivals(game, evaluator, seat, features)
            _progress(game, evaluator, seat, features)
            _route(game, seat, in_deck, in_row, features)
            _savings(game, evaluator, seat, in_deck, features)
            _reserve(game, evaluator, seat, features)
            look_ahead(game, evaluator, seat, turn - moved, rearmost, route)


def _soon(game: PackedState) -> float:
    """Return a measure, up to 1, of how soon the deck will have been drawn."""
    return 8 / (8 + game.deck_size)


def _table(game: PackedState, features: Floats) -> None:
    seats, several = size(game.playing), game.goal == SEVERAL_COLOURS
    left = max(game.last_round - game.round, 0) if game.last_round else 1e9
    values = (
        2 / seats, seats == 2, seats / 8,
        several and game.goal_count == 4, several and game.goal_count == 1,
        several and size(game.goal_titles) < TRACK, game.goal == ONE_COLOUR,
        game.goal == LAST_STANDING, game.goal == CHILDREN,
        game.express, game.payout_cap - 3, min(game.supply / seats, 4) / 2,
        3 / (3 + left), 30 / (30 + left), min(game.deck_size, 60) / 40, _soon(game),
    )  # fmt: skip
    write(features, TABLE, values)


def _rivals(game: PackedState, evaluator: Evaluator, seat: int, features: Floats) -> None:
    nearest, last_stops, poorest, riches, count = 4, 0, 10, 0, 0
    for rival in range(game.seats):
        if rival != seat and game.playing >> rival & 1:
            nearest = min(nearest, evaluator.missing[rival])
            if game.stops[rival] and not evaluator.wanted[rival]:
                last_stops = max(last_stops, 5 - size(game.stops[rival]))
            poorest = min(poorest, evaluator.wealth[rival])
            riches += min(evaluator.wealth[rival], 15)
            count += 1
    landlords = size(game.operative & ~game.companies[seat])
    leads = game.last_round > 0 and leaders(game) >> seat & 1 > 0
    values = (
        nearest / 4, nearest == 1, last_stops / 4,
        poorest / 10, riches / (10 * max(count, 1)), landlords / 6, leads,
    )  # fmt: skip
    write(features, RIVALS, values)


def _progress(game: PackedState, evaluator: Evaluator, seat: int, features: Floats) -> None:
    titles, missing, wanted = (
        titles_held(game, seat),
        evaluator.missing[seat],
        evaluator.wanted[seat],
    )
    to_buy, companies = steps_to_goal(game, seat, titles), size(game.companies[seat])
    choice = wanted & game.stations & ~game.sold
    hopes = wanted & game.stations & ~game.operative
    if game.goal == SEVERAL_COLOURS:
        choice, hopes = colours_among(choice), colours_among(hopes)
    needed = to_buy if game.goal <= ONE_COLOUR else 0
    spare = size(choice) - needed
    values = (
        missing <= 1, missing <= 2, missing <= 3,
        to_buy == 0, to_buy <= 1, to_buy <= 2, to_buy <= 3,
        companies / 3, titles > 0, game.pending[seat] > 0 and to_buy == missing,
        spare < 0, max(min(spare, 3), -3) / 3, size(hopes) < needed,
    )  # fmt: skip
    write(features, PROGRESS, values)


def _route(game: PackedState, seat: int, in_deck: int, in_row: int, features: Floats) -> None:
    stops = game.stops[seat]
    count, coming, discarded = size(stops), size(stops & in_deck), size(stops & ~in_deck & ~in_row)
    wait = min(game.deck_size, 60) / 40
    values = (
        count > 0, count > 1, count > 2, count > 3, stops & ~game.stations > 0,
        size(stops & in_row) / 2, discarded / 2, discarded > 0,
        wait * coming / (coming + 1), wait * (discarded > 0), wait * size(stops & in_row),
        coming == count == 1, 2 * _soon(game) * coming / max(count, 1),
    )  # fmt: skip
    write(features, ROUTE, values)


def _savings(
    game: PackedState, evaluator: Evaluator, seat: int, in_deck: int, features: Floats
) -> None:
    """Describe the colours that the seat still needs, summed over those colours."""
    one = two = three = extra = affordable = coming = last = pair = most = 0
    short = shortfall = contested = ready_for_last = denied = lacking = 0
    for colour in range(4):
        tokens, titles = game.tokens[seat][colour], of_colour(colour)
        for_sale = titles & game.stations & ~game.sold
        seekers = buyers = 0
        for rival in range(game.seats):
            if rival != seat and game.playing >> rival & 1 and evaluator.wanted[rival] & for_sale:
                seekers += 1
                buyers += game.tokens[rival][colour] >= PRICE
        denied += min(tokens, 7) * (seekers > buyers)
        lacking += not tokens and not game.bank[colour]
        choice = size(for_sale & evaluator.wanted[seat])
        if choice:
            one, two, three = one + (tokens > 0), two + (tokens > 1), three + (tokens >= PRICE)
            extra, most = extra + (tokens > PRICE), max(most, min(tokens, PRICE))
            last, pair = last + (choice == 1), pair + (choice == 2)
            contested += buyers >= choice
            gap = max(PRICE - tokens - game.bank[colour], 0)
            short, shortfall = short + (gap > 0), shortfall + gap
            if tokens >= PRICE:
                affordable += choice
                coming += size(for_sale & evaluator.wanted[seat] & in_deck)
                ready_for_last += choice <= seekers
    values = (
        one / 2, two / 2, three / 2, three > 0, extra / 2, most / 3, affordable / 4, coming / 4,
        last / 2, pair / 2, contested / 2, ready_for_last / 2, _soon(game) * coming,
        short / 2, shortfall / 4, denied / 8, lacking / 2,
    )  # fmt: skip
    write(features, SAVINGS, values)


def _reserve(game: PackedState, evaluator: Evaluator, seat: int, features: Floats) -> None:
    means, bank, titles = evaluator.wealth[seat], game.bank, titles_held(game, seat)
    held, easily_shed = size(colours_held(game, seat)), 0
    for colour in range(4):
        easily_shed += game.tokens[seat][colour] == 1 and not titles & of_colour(colour)
    values = (
        means < 1, means < 2, means < 3, max(6 - means, 0) / 4, max(10 - means, 0) / 8,
        min(means, 25) / 10, min(game.customs[seat], 2),
        held / 4, held <= 1, held <= 2, easily_shed / 2, size(colours_among(titles)) / 4,
        min(bank[0] + bank[1] + bank[2] + bank[3], 20) / 10,
    )  # fmt: skip
    write(features, RESERVE, values)
