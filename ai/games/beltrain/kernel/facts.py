"""Questions about a game, which change nothing."""

from tapete.ai.games.beltrain.kernel.game import (
    ALL_TITLES,
    CHILDREN,
    CLOCK,
    DEPOT,
    LAST_STANDING,
    NUMBER_ONES,
    ONE_COLOUR,
    SEVERAL_COLOURS,
    SIGNAL,
    SIGNAL_COLOURS,
    TRACK,
    PackedState,
    first,
    size,
)
from tapete.engine.games.beltrain.stations import MOST_GOODS


def of_colour(colour: int) -> int:
    """Return a colour's three titles."""
    return 7 << 3 * colour


def colours_among(titles: int) -> int:
    """Return the title numbered 1 of each colour that occurs among these."""
    return (titles | titles >> 1 | titles >> 2) & NUMBER_ONES


def wealth(game: PackedState, seat: int) -> int:
    tokens = game.tokens[seat]
    return tokens[0] + tokens[1] + tokens[2] + tokens[3]


def titles_held(game: PackedState, seat: int) -> int:
    return game.companies[seat] | game.pending[seat]


def colours_held(game: PackedState, seat: int) -> int:
    tokens, titles, held = game.tokens[seat], titles_held(game, seat), 0
    for colour in range(4):
        held |= ((tokens[colour] | titles >> 3 * colour & 7) > 0) << colour
    return held


def signal_places(game: PackedState, held: int) -> int:
    """Return the places whose signals stop a holder of these colours."""
    places = 0
    for place in range(1, game.length + 1):
        card = game.row[place]
        if SIGNAL <= card < DEPOT and SIGNAL_COLOURS[card - SIGNAL] & held:
            places |= 1 << place
    return places


def roll_limits(signals: int, length: int, start: int) -> tuple[int, int]:
    """Return the furthest place for a roll from `start`, and the rearmost for its rebound."""
    ahead = signals >> start + 1
    if ahead:
        signal = start + 1 + first(ahead)
        return signal, signal
    back = length - 1
    while back > 1 and not signals >> back & 1:
        back = back - 1 if signals else 1
    return length, max(back, 1)


def roll_end(start: int, roll: int, front: int, back: int) -> int:
    """Return where a roll ends. On a row that is not full, this leaves out a second rebound."""
    return min(start + roll, max(2 * front - start - roll, back))


def station_value(game: PackedState, place: int) -> int:
    row = game.row
    track, rear, front = TRACK + row[place] // 3, place, place
    while row[rear - 1] == track:
        rear -= 1
    while row[front + 1] == track:
        front += 1
    return min(1 + front - rear, game.payout_cap)


def route_on_row(game: PackedState) -> int:
    """Return the stations at which a company bought now would have to deliver."""
    symbols = 0  # Four bits a colour.
    for place in range(1, game.length + 1):
        card = game.row[place]
        if TRACK <= card < SIGNAL:
            symbols += 1 << 4 * (card - TRACK)
        elif SIGNAL <= card < DEPOT:
            pair = SIGNAL_COLOURS[card - SIGNAL]
            symbols += (1 << 4 * first(pair)) + (1 << 4 * first(pair & pair - 1))
    stops = 0
    for colour in range(4):
        goods = min(symbols >> 4 * colour & 15, MOST_GOODS)
        stops |= 1 << goods >> 1 << 3 * colour
    return stops


def stations_ahead(game: PackedState, start: int) -> int:
    titles = 0
    for place in range(start + 1, game.length + 1):
        titles |= 1 << game.row[place]
    return titles & ALL_TITLES


def nearest_clocks(game: PackedState, place: int) -> tuple[int, int]:
    """Return the nearest other clocks, rear first. One is given twice; with none, `place` is."""
    for distance in range(1, game.length):
        behind, ahead = place - distance, place + distance
        clock_behind = behind > 0 and game.row[behind] == CLOCK
        clock_ahead = game.row[ahead] == CLOCK
        if clock_behind or clock_ahead:
            return behind if clock_behind else ahead, ahead if clock_ahead else behind
    return place, place


def steps_to_goal(game: PackedState, seat: int, titles: int) -> int:
    """Return how many companies a seat would lack with these, or colours in the children's game."""
    if game.goal == SEVERAL_COLOURS:
        return max(game.goal_count - size(colours_among(titles & game.goal_titles)), 0)
    if game.goal == LAST_STANDING:
        return size(game.playing) - 1
    most = 0
    for colour in range(4):
        if game.goal == CHILDREN:
            most += game.tokens[seat][colour] > 0
        else:
            most = max(most, size(titles & of_colour(colour)))
    return game.goal_count - most


def wanted_titles(game: PackedState, seat: int, titles: int) -> int:
    """Return the titles, for sale or not, that would bring a holder of these nearer the goal."""
    if game.goal == SEVERAL_COLOURS:
        colours = colours_among(titles & game.goal_titles)
        return game.goal_titles & ~(7 * colours) if size(colours) < game.goal_count else 0
    if game.goal != ONE_COLOUR:
        return game.goal_titles & ~titles
    wanted, best = 0, -9
    for colour in range(4):
        three = of_colour(colour)
        hope = size(three & titles) - 2 * size(three & game.sold & ~titles_held(game, seat))
        if hope >= best:
            wanted, best = three | (wanted if hope == best else 0), hope
    return wanted & ~titles
