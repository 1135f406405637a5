"""A simple policy for playouts: points for tokens and titles, and a look along the row.

A spare token is worth 1 point. The other weights began as estimates and were tuned by play.
"""

from tapete.ai.games.beltrain.kernel.facts import (
    colours_among,
    colours_held,
    nearest_clocks,
    of_colour,
    roll_end,
    roll_limits,
    route_on_row,
    signal_places,
    station_value,
    stations_ahead,
    steps_to_goal,
    titles_held,
    wanted_titles,
    wealth,
)
from tapete.ai.games.beltrain.kernel.game import (
    AGAIN,
    AHEAD,
    BEHIND,
    BUY,
    CHILDREN,
    CLAIM,
    COLLECT,
    CUSTOMS,
    DEPOT,
    DISSOLVE,
    ENTERING,
    FAR,
    INSPECTOR,
    LAST_STANDING,
    LAY,
    LAYING,
    NOBODY,
    PAY,
    PLAY_CUSTOMS,
    ROLLING,
    TAKE,
    TRACK,
    TUNNEL,
    WAIVE,
    PackedState,
    clone,
    first,
    size,
)
from tapete.ai.games.beltrain.kernel.rules import legal, swap, take
from tapete.engine.games.beltrain.cards import ROW_LENGTH
from tapete.engine.games.beltrain.stations import PRICE

SAVING = 1.1
"""What a token adds by counting towards a price, times its number: the third counts most."""
DENIAL = 0.5
"""What a token adds when the bank runs short of its colour."""
RUIN = 50.0
"""The cost of having no tokens."""
RISK = 0.27
RISK_PER_LANDLORD = 0.055
"""The share of that cost which each token leaves, and what a rival's company adds to it."""
COMPANY = 39.0
"""A title that the goal needs."""
SCARCITY = 40.0
"""What it adds to be the last of a colour that cannot be done without."""
RENTS = 13.0
"""Any title."""
STOP = 21.0
"""The cost of a route's first stop."""
NEXT_STOP = 15.0
"""And of each other."""
IN_REACH = 0.4
"""The share of a stop's cost that is saved if its station lies ahead."""
EXPRESS = 0.5
DELIVERY = 15.0
LAST_DELIVERY = 24.0
PASSING = 0.5
"""With express deliveries, the share of one that is credited for being about to pass it."""
CUSTOMS_CARD = 3.0
INSPECTION = 2.2
SECOND_ROLL = 0.8
NEXT_TURN = 0.16
"""The share of a card's worth that comes from having it ahead."""
PAST_SIGNAL = 0.55
LEAD = 0.06
"""The cost of each place ahead: the rearmost train lays the sweep."""
RIVALRY = 0.8
"""What the rivals' points count for, together, against one's own."""
LAST_ROUNDS = 20
DECISIVE = 1000.0


def careful_step(game: PackedState) -> int:
    steps = legal(game)
    if not steps & steps - 1:
        return first(steps)
    if game.phase == LAYING:
        plan = clone(game)
        lay_carefully(plan)
        return LAY + plan.row[game.length + 1]
    best, most = 0, -1e9
    while steps:
        step = first(steps)
        steps &= steps - 1
        points = _step_points(game, step)
        if points > most:
            best, most = step, points
    return best


def settle(game: PackedState) -> None:
    """Take the careful step in each decision until chance is next."""
    while game.phase >= ENTERING:
        if game.phase == LAYING:
            lay_carefully(game)
        else:
            take(game, careful_step(game))


def lay_carefully(game: PackedState) -> None:
    """Lay all of a sweep's cards, keeping each swap of two that helps the sweeper."""
    start = game.length + 1
    game.length, game.phase = ROW_LENGTH, ROLLING
    if start == ROW_LENGTH:
        return
    most = _sweep_points(game)
    for one in range(start, ROW_LENGTH):
        for other in range(one + 1, ROW_LENGTH + 1):
            if game.row[one] != game.row[other]:
                swap(game, one, other)
                points = _sweep_points(game)
                if points > most:
                    most = points
                else:
                    swap(game, one, other)


def _sweep_points(game: PackedState) -> float:
    points = 0.0
    for turn in range(game.movers):
        seat = game.order[turn]
        weight = 1.0 if seat == game.active else -RIVALRY / max(game.movers - 1, 1)
        signals = signal_places(game, colours_held(game, seat))
        points += weight * _roll_points(game, seat, game.at[seat], signals, 1, 6)
    return points


def _step_points(game: PackedState, step: int) -> float:
    seat = game.active
    place = game.at[seat]
    if step >= DISSOLVE:
        return -_title_points(game, seat, step - DISSOLVE, game.stops[seat])
    if step >= PLAY_CUSTOMS:
        return _token_step_points(game, step)
    if step == BUY:
        return _purchase_points(game, seat, game.row[place])
    if step == COLLECT:
        return _income_points(game, seat, game.row[place] // 3, station_value(game, place))
    if step in (CLAIM, WAIVE):
        return 1.0 if step == CLAIM else 0.0
    return _move_points(game, step)


def _move_points(game: PackedState, step: int) -> float:
    seat, view = game.active, clone(game)
    place, lowest, highest = game.at[seat], 1, 6
    if step == FAR:
        for rear in range(1, game.length // 2 + 1):
            swap(view, rear, game.length + 1 - rear)
    if game.phase == ENTERING:
        lowest = highest = game.die
    if step in (AHEAD, BEHIND):
        behind, ahead = nearest_clocks(game, place)
        place = ahead if step == AHEAD else behind
    signals = signal_places(view, colours_held(game, seat))
    if step == AGAIN or game.phase == ENTERING:
        return _roll_points(view, seat, place, signals, lowest, highest)
    return _rest_points(game, seat, place, signals)


def _token_step_points(game: PackedState, step: int) -> float:
    """Weigh a token taken or paid, which may also change the signals that stop the train."""
    seat = game.active
    held = colours_held(game, seat)
    if step == PLAY_CUSTOMS:
        # Less the first token's worth, since the other steps are charged for only that one.
        return _debt_points(game, seat, game.owed) - CUSTOMS_CARD - 1
    if step >= PAY:
        colour = step - PAY
        count = game.tokens[seat][colour]
        points = -_token_points(game, seat, colour, count)
        if game.creditor != NOBODY:
            gift = game.tokens[game.creditor][colour] + 1
            points -= RIVALRY / 2 * (_token_points(game, game.creditor, colour, gift) - 1)
        if count == 1 and not titles_held(game, seat) & of_colour(colour):
            held &= ~(1 << colour)
    else:
        colour = step - TAKE
        points = _token_points(game, seat, colour, game.tokens[seat][colour] + 1)
        held |= 1 << colour
    signals, before = signal_places(game, held), signal_places(game, colours_held(game, seat))
    if signals != before:
        points += _rest_points(game, seat, game.at[seat], signals)
        points -= _rest_points(game, seat, game.at[seat], before)
    return points


def _roll_points(
    game: PackedState, seat: int, start: int, signals: int, lowest: int, highest: int
) -> float:
    """Return the mean worth of some rolls: the card at which each ends, and those ahead of it."""
    front, back = roll_limits(signals, game.length, start)
    ends = 0  # Four bits a place.
    for roll in range(lowest, highest + 1):
        ends += 1 << 4 * roll_end(start, roll, front, back)
    total = ahead = 0.0
    for place in range(game.length, first(ends) // 4 - 1, -1):
        gain, count = _stop_points(game, seat, place), ends >> 4 * place & 15
        if game.express and game.stops[seat] >> game.row[place] & 1 and start < place <= front:
            total += PASSING * gain * _beyond(ends, place)
        total += count * (gain + NEXT_TURN * ahead - LEAD * place)
        ahead = PAST_SIGNAL * ahead if signals >> place & 1 else ahead + gain
    return total / (highest - lowest + 1)


def _beyond(ends: int, place: int) -> int:
    """Add up the counts, of four bits each, for the places past this one."""
    return (ends >> 4 * (place + 1)) % 15


def _rest_points(game: PackedState, seat: int, start: int, signals: int) -> float:
    """Return the worth of ending a turn at a place."""
    ahead = 0.0
    for place in range(game.length, start, -1):
        gain = _stop_points(game, seat, place)
        ahead = PAST_SIGNAL * ahead if signals >> place & 1 else ahead + gain
    return NEXT_TURN * ahead - LEAD * start


def _stop_points(game: PackedState, seat: int, place: int) -> float:
    card = game.row[place]
    if card < TRACK:
        return _station_points(game, seat, place)
    if card == TUNNEL:
        return -_debt_points(game, seat, 1)
    if card == INSPECTOR:
        return INSPECTION
    if card == DEPOT:
        return SECOND_ROLL
    return CUSTOMS_CARD if card == CUSTOMS else 0.0


def _station_points(game: PackedState, seat: int, place: int) -> float:
    title, stops = game.row[place], game.stops[seat]
    if stops >> title & 1:
        return DELIVERY if stops & stops - 1 else LAST_DELIVERY
    value = station_value(game, place)
    if (game.operative & ~game.companies[seat]) >> title & 1:
        return -_debt_points(game, seat, value)
    income = _income_points(game, seat, title // 3, value)
    if stops or game.sold >> title & 1 or game.tokens[seat][title // 3] < PRICE:
        return income
    return max(income, _purchase_points(game, seat, title))


def _purchase_points(game: PackedState, seat: int, title: int) -> float:
    means = wealth(game, seat)
    risk = _danger(game, seat, means - PRICE + 2) - _danger(game, seat, means)
    return _title_points(game, seat, title, route_on_row(game)) - PRICE - risk


def _title_points(game: PackedState, seat: int, title: int, route: int) -> float:
    """Return the worth of a title to a seat, less that of its route unless it is operative."""
    if game.goal == CHILDREN:
        return 0.0
    others = titles_held(game, seat) & ~(1 << title)
    wanted, points = wanted_titles(game, seat, others), RENTS
    closing = 0 < game.last_round < game.round + LAST_ROUNDS
    if wanted >> title & 1 or closing:
        points += COMPANY
        choice = size(colours_among(wanted)) - steps_to_goal(game, seat, others)
        if choice <= 0 and game.goal != LAST_STANDING:
            left = size(wanted & of_colour(title // 3) & (~game.sold | 1 << title))
            points += SCARCITY / max(left, 1)
    if game.companies[seat] >> title & 1 or not route:
        return points
    if route & ~game.stations:
        return -DECISIVE
    in_reach = size(route & stations_ahead(game, game.at[seat]))
    cost = STOP + NEXT_STOP * (size(route) - 1 - IN_REACH * in_reach)
    return points - cost * (EXPRESS if game.express else 1.0) * (1.5 if closing else 1.0)


def _income_points(game: PackedState, seat: int, colour: int, value: int) -> float:
    count, held = min(value, game.bank[colour]), game.tokens[seat][colour]
    points = 0.0
    for number in range(held + 1, held + count + 1):
        points += _token_points(game, seat, colour, number)
    return points


def _token_points(game: PackedState, seat: int, colour: int, number: int) -> float:
    """Return the worth of a seat's first, second or later token of a colour."""
    if game.goal == CHILDREN:
        missing = steps_to_goal(game, seat, 0) + (number <= game.tokens[seat][colour])
        return 1.0 if number > 1 else DELIVERY if missing > 1 else DECISIVE
    for_sale = of_colour(colour) & game.stations & ~game.sold
    if not for_sale:
        return 1.0
    points = 1 + DENIAL / (1 + game.bank[colour])
    if number <= PRICE and for_sale & wanted_titles(game, seat, titles_held(game, seat)):
        points += SAVING * number
    return points


def _debt_points(game: PackedState, seat: int, amount: int) -> float:
    means = wealth(game, seat)
    loss = amount + _danger(game, seat, means - amount) - _danger(game, seat, means)
    return min(loss, 2 * CUSTOMS_CARD) if game.customs[seat] else loss


def _danger(game: PackedState, seat: int, means: int) -> float:
    """A gambler's ruin: the cost of facing tolls and rents with only so many tokens."""
    if means < 0:
        return 2 * RUIN
    landlords = size(game.operative & ~game.companies[seat])
    return RUIN * min(RISK + RISK_PER_LANDLORD * landlords, 0.8) ** min(means + 1, 30)
