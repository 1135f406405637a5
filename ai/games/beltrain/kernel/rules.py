"""The rules again, from the first roll on, without events. A test holds the two versions equal."""

from tapete.ai.games.beltrain.kernel.facts import (
    colours_held,
    nearest_clocks,
    route_on_row,
    station_value,
    steps_to_goal,
    titles_held,
    wealth,
)
from tapete.ai.games.beltrain.kernel.game import (
    AGAIN,
    AHEAD,
    AT_CLOCK,
    AT_DEPOT,
    AT_INSPECTOR,
    AT_STATION,
    BEHIND,
    BUY,
    CLAIM,
    CLAIMING,
    CLOCK,
    COLLECT,
    CUSTOMS,
    DEPOT,
    DISSOLVE,
    DRAWING,
    ENTERING,
    FAR,
    FILLING,
    GAP,
    IN_DEBT,
    INSPECTOR,
    LAY,
    LAYING,
    NEAR,
    NOBODY,
    OVER,
    PAY,
    PLAY_CUSTOMS,
    REFUNDING,
    RESHUFFLE,
    ROLLING,
    SIGNAL,
    SIGNAL_COLOURS,
    STAY,
    TAKE,
    TRACK,
    TUNNEL,
    WAIVE,
    PackedState,
    size,
)
from tapete.engine.games.beltrain.cards import ROW_LENGTH
from tapete.engine.games.beltrain.debts import REFUND, REFUND_OF_A_COLOUR, TOLL
from tapete.engine.games.beltrain.stations import PRICE


def decider(game: PackedState) -> int:
    return game.creditor if game.phase == CLAIMING else game.active


def legal(game: PackedState) -> int:
    """Return the steps of the decision at hand."""
    phase = game.phase
    if phase == AT_STATION:
        return 1 << COLLECT | _may_buy(game) << BUY
    if phase in (AT_INSPECTOR, REFUNDING):
        return _colours_to_take(game) << TAKE
    if phase == IN_DEBT:
        return _debt_steps(game)
    if phase == LAYING:
        cards = 0
        for place in range(game.length + 1, ROW_LENGTH + 1):
            cards |= 1 << game.row[place]
        return cards << LAY
    if phase == AT_DEPOT:
        return 1 << AGAIN | 1 << STAY
    if phase == AT_CLOCK:
        return 1 << AHEAD | 1 << BEHIND
    return 1 << CLAIM | 1 << WAIVE if phase == CLAIMING else 1 << NEAR | 1 << FAR


def roll(game: PackedState, result: int) -> None:
    game.die = result
    game.rolls += 1
    if game.round == 1 and game.turn == 0 and not game.at[game.active]:
        game.phase = ENTERING
    elif _move(game):
        _end_turn(game)


def draw(game: PackedState, card: int) -> None:
    game.deck[card] -= 1
    game.deck_size -= 1
    game.draws += 1
    game.row[_first_gap(game)] = card
    if game.phase == DRAWING:
        _continue_sweep(game)
    elif _refill(game):
        _end_turn(game)


def take(game: PackedState, step: int) -> None:
    if step >= LAY:
        _lay(game, step - LAY)
    elif step == AGAIN:
        game.phase = ROLLING
    elif _trade(game, step) if step >= PLAY_CUSTOMS else _choose(game, step):
        _end_turn(game)


# The functions from here to `_end_turn` return whether the turn is over and the game is not.


def _choose(game: PackedState, step: int) -> bool:
    seat = game.active
    place = game.at[seat]
    if step == COLLECT:
        colour = game.row[place] // 3
        _from_bank(game, colour, min(station_value(game, place), game.bank[colour]))
        return _goes_on(game, seat)
    if step == BUY:
        title = game.row[place]
        _from_bank(game, title // 3, -PRICE)
        game.sold |= 1 << title
        game.pending[seat] = 1 << title
        return _set_route(game, route_on_row(game))
    if step in (AHEAD, BEHIND):
        behind, ahead = nearest_clocks(game, place)
        game.at[seat] = ahead if step == AHEAD else behind
    if step == FAR:
        for rear in range(1, game.length // 2 + 1):
            swap(game, rear, game.length + 1 - rear)
    if step in (NEAR, FAR):
        return _move(game)
    return _demand(game) if step == CLAIM else True


def _trade(game: PackedState, step: int) -> bool:
    seat = game.active
    game.fresh = 0
    if step == PLAY_CUSTOMS:
        game.customs[seat] -= 1
        game.discard[CUSTOMS] += 1
        return True
    if step >= DISSOLVE:
        _give_up(game, 1 << step - DISSOLVE)
    elif step >= PAY:
        return _pay(game, step - PAY)
    else:
        _from_bank(game, step - TAKE, 1)
        if game.phase == AT_INSPECTOR:
            return _goes_on(game, seat)
        game.refunded[step - TAKE] += 1
        if not _goes_on(game, seat):
            return False
    game.phase = REFUNDING
    if _colours_to_take(game):
        return False
    for colour in range(4):
        game.refunded[colour] = 0
    return _demand(game)


def _move(game: PackedState) -> bool:
    seat = game.active
    place, heading, entered, held = game.at[seat], 1, 0, colours_held(game, seat)
    for _ in range(game.die):
        if not 1 <= place + heading <= game.length:
            heading = -heading
        place += heading
        card = game.row[place]
        entered |= 1 << card
        if SIGNAL <= card < DEPOT and SIGNAL_COLOURS[card - SIGNAL] & held:
            break
    game.at[seat] = place
    passed = entered & ~(1 << game.row[place]) & game.stops[seat]
    if game.express and passed and not _set_route(game, game.stops[seat] & ~passed):
        return False
    return _land(game, place)


def _land(game: PackedState, place: int) -> bool:
    card = game.row[place]
    if card < TRACK:
        return _stop_at_station(game, place)
    if card == DEPOT:
        game.phase = AT_DEPOT
        return False
    if card == INSPECTOR and _colours_to_take(game):
        game.phase = AT_INSPECTOR
        return False
    if card == TUNNEL:
        game.owed, game.fresh = TOLL, 1
        return _demand(game)
    if card == CLOCK:
        behind, ahead = nearest_clocks(game, place)
        if behind != ahead:
            game.phase = AT_CLOCK
            return False
        game.at[game.active] = ahead
    elif card == RESHUFFLE:
        _clear_row(game)
        return _refill(game)
    elif card == CUSTOMS:
        game.customs[game.active] += 1
        game.row[place] = GAP
        return _refill(game)
    return True


def _stop_at_station(game: PackedState, place: int) -> bool:
    seat, title = game.active, 1 << game.row[place]
    delivers = game.stops[seat] & title
    if delivers and not _set_route(game, game.stops[seat] & ~title):
        return False
    if not game.operative & ~game.companies[seat] & title:
        game.phase = AT_STATION
        return False
    if delivers:
        return True
    game.owed, game.fresh = station_value(game, place), 1
    for owner in range(game.seats):
        if game.companies[owner] & title:
            game.creditor = owner
    if game.claim_rent:
        game.phase = CLAIMING
        return False
    return _demand(game)


def _set_route(game: PackedState, stops: int) -> bool:
    seat = game.active
    game.stops[seat] = stops
    if not stops:
        game.companies[seat] |= game.pending[seat]
        game.operative |= game.pending[seat]
        game.pending[seat] = 0
    return _goes_on(game, seat)


def _pay(game: PackedState, colour: int) -> bool:
    game.owed -= 1
    _to_creditor(game, colour, 1)
    return (game.creditor == NOBODY or _goes_on(game, game.creditor)) and _demand(game)


def _demand(game: PackedState) -> bool:
    game.phase = IN_DEBT
    if not game.owed:
        return True
    if _debt_steps(game):
        return False
    seat = game.active
    for colour in range(4):
        _to_creditor(game, colour, game.tokens[seat][colour])
    game.discard[CUSTOMS] += game.customs[seat]
    game.customs[seat] = game.at[seat] = 0
    game.playing &= ~(1 << seat)
    if not game.playing & game.playing - 1:
        game.winners, game.phase = game.playing, OVER
        return False
    return game.creditor == NOBODY or _goes_on(game, game.creditor)


def _goes_on(game: PackedState, seat: int) -> bool:
    """End the game if this seat has met the goal."""
    if steps_to_goal(game, seat, game.companies[seat]):
        return True
    game.winners, game.phase = 1 << seat, OVER
    return False


def _refill(game: PackedState) -> bool:
    if _first_gap(game) > game.length:
        return True
    _await_draw(game, FILLING)
    return False


def _end_turn(game: PackedState) -> None:
    game.owed, game.creditor, game.fresh, game.rolls = 0, NOBODY, 0, 0
    for turn in range(game.turn + 1, game.movers):
        if game.playing >> game.order[turn] & 1:
            game.turn, game.active, game.phase = turn, game.order[turn], ROLLING
            return
    if game.last_round and game.round >= game.last_round:
        game.winners, game.phase = leaders(game), OVER
    else:
        _order_next_round(game)
        _sweep(game)


def leaders(game: PackedState) -> int:
    """Return who would win at the round limit."""
    seats, best = 0, 0
    for seat in range(game.seats):
        score = (size(game.companies[seat]) << 16) + wealth(game, seat)
        if game.playing >> seat & 1 and score >= best:
            seats, best = 1 << seat | (seats if score == best else 0), score
    return seats


def _order_next_round(game: PackedState) -> None:
    order, count = game.order, 0
    for turn in range(game.movers):
        seat, slot = order[turn], count
        if game.playing >> seat & 1:
            while slot and game.at[order[slot - 1]] >= game.at[seat]:
                order[slot] = order[slot - 1]
                slot -= 1
            order[slot] = seat
            count += 1
    game.movers, game.turn, game.active = count, 0, order[0]
    game.round += 1


def _sweep(game: PackedState) -> None:
    row, behind = game.row, max(game.at[game.active] - 1, 0)
    for place in range(1, behind + 1):
        game.discard[row[place]] += 1
    for place in range(1, ROW_LENGTH + 1):
        row[place] = row[place + behind]
    for turn in range(game.movers):
        game.at[game.order[turn]] -= behind
    game.length -= behind
    _continue_sweep(game)


def _continue_sweep(game: PackedState) -> None:
    if game.row[ROW_LENGTH] == GAP:
        _await_draw(game, DRAWING)
    else:
        game.phase = LAYING if game.length < ROW_LENGTH else ROLLING


def _lay(game: PackedState, card: int) -> None:
    game.length += 1
    place = game.length
    while game.row[place] != card:
        place += 1
    for behind in range(place - 1, game.length - 1, -1):
        swap(game, behind, behind + 1)
    _continue_sweep(game)


def swap(game: PackedState, one: int, other: int) -> None:
    row = game.row
    row[one], row[other] = row[other], row[one]


def _await_draw(game: PackedState, phase: int) -> None:
    game.phase = phase
    if not game.deck_size:
        for card in range(GAP):
            game.deck[card], game.discard[card] = game.discard[card], 0
            game.deck_size += game.deck[card]


def _first_gap(game: PackedState) -> int:
    place = 1
    while game.row[place] != GAP:
        place += 1
    return place


def _clear_row(game: PackedState) -> None:
    occupied = 0
    for seat in range(game.seats):
        occupied |= 1 << game.at[seat]
    for place in range(1, game.length + 1):
        if not occupied >> place & 1:
            game.discard[game.row[place]] += 1
            game.row[place] = GAP


def _may_buy(game: PackedState) -> bool:
    seat = game.active
    title = game.row[game.at[seat]]
    free = not game.sold >> title & 1 and not game.pending[seat]
    return free and game.tokens[seat][title // 3] >= PRICE


def _debt_steps(game: PackedState) -> int:
    seat = game.active
    steps = 1 << PLAY_CUSTOMS if game.customs[seat] and game.fresh else 0
    if wealth(game, seat) < game.owed:
        return steps | titles_held(game, seat) << DISSOLVE
    for colour in range(4):
        steps |= (game.tokens[seat][colour] > 0) << PAY + colour
    return steps


def _colours_to_take(game: PackedState) -> int:
    colours = taken = 0
    for colour in range(4):
        taken += game.refunded[colour]
        colours |= (game.bank[colour] > 0 and game.refunded[colour] < REFUND_OF_A_COLOUR) << colour
    return colours if taken < REFUND else 0


def _from_bank(game: PackedState, colour: int, count: int) -> None:
    game.tokens[game.active][colour] += count
    game.bank[colour] -= count


def _to_creditor(game: PackedState, colour: int, count: int) -> None:
    game.tokens[game.active][colour] -= count
    if game.creditor == NOBODY:
        game.bank[colour] += count
    else:
        game.tokens[game.creditor][colour] += count


def _give_up(game: PackedState, title: int) -> None:
    seat = game.active
    if game.pending[seat] == title:
        game.pending[seat] = game.stops[seat] = 0
    game.companies[seat] &= ~title
    game.operative &= ~title
    game.sold &= ~title
