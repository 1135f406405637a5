"""A game as integers, and how a state of the readable rules becomes one.

Titles, cards, colours and steps are numbered. A set of titles, colours, seats or steps is a bit
mask. Lists have a fixed length, since compiled code sees a `PackedState` as a record.
"""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tapete.engine.games.beltrain.cards import CARDS, COLOURS, SIGNALS, TITLES, Card
from tapete.engine.games.beltrain.settings import SEATS
from tapete.engine.games.beltrain.state import BelTrainState, Debt

MOST_SEATS = SEATS[-1]
PLACES = 16
"""Room for place 0, the row, and the unknown cards beyond it."""
NOBODY = -1
MANY_ROUNDS = 2**29

# A station has the number of its title, and title 3 * colour + n - 1 is that colour's n.
TRACK, SIGNAL, DEPOT, INSPECTOR, TUNNEL, CLOCK, RESHUFFLE, CUSTOMS, GAP = 12, 16, *range(22, 29)
ALL_TITLES = (1 << TRACK) - 1
NUMBER_ONES = 0b001_001_001_001
SIGNAL_COLOURS = tuple(sum(1 << COLOURS.index(c) for c in pair) for pair in SIGNALS.values())

PHASES = (
    *("over", "roll", "fill", "draw"),
    *("enter", "depot", "station", "inspector", "clock", "claim", "debt", "refund", "lay"),
)
OVER, ROLLING, FILLING, DRAWING, ENTERING, AT_DEPOT, AT_STATION, AT_INSPECTOR = range(8)
AT_CLOCK, CLAIMING, IN_DEBT, REFUNDING, LAYING = range(8, 13)
"""From `ENTERING` on, a phase is a decision."""

STEPS = (
    *("enter near", "enter far", "again", "stay", "collect", "buy", "clock ahead", "clock behind"),
    *("claim", "waive", "customs"),
    *(f"take {colour}" for colour in COLOURS),
    *(f"pay {colour}" for colour in COLOURS),
    *(f"dissolve {title}" for title in TITLES),
    *(f"lay {card}" for card in CARDS),
)
NEAR, FAR, AGAIN, STAY, COLLECT, BUY, AHEAD, BEHIND, CLAIM, WAIVE, PLAY_CUSTOMS, TAKE = range(12)
PAY, DISSOLVE, LAY = TAKE + 4, TAKE + 8, TAKE + 20

SEVERAL_COLOURS, ONE_COLOUR, LAST_STANDING, CHILDREN = range(4)
"""Kinds of goal. The first is `goal_count` colours among the `goal_titles`."""


class PackedState(Struct):
    goal: int
    goal_titles: int
    goal_count: int
    express: int
    claim_rent: int
    payout_cap: int
    supply: int
    last_round: int
    """0 if there is no limit."""
    stations: int
    """The titles whose stations are in this game's cards."""

    seats: int
    playing: int
    """The seats that are not out."""
    at: list[int]
    tokens: list[list[int]]
    companies: list[int]
    pending: list[int]
    """A set of one title, or of none."""
    stops: list[int]
    """The stations that still wait for the pending company's goods."""
    customs: list[int]
    bank: list[int]
    sold: int
    operative: int

    row: list[int]
    """By place. A sweep's cards wait beyond `length` until they are laid."""
    length: int
    deck: list[int]
    discard: list[int]
    deck_size: int

    round: int
    order: list[int]
    movers: int
    """How many seats `order` holds."""
    turn: int
    """The index of the active seat in `order`."""
    active: int
    phase: int
    die: int
    winners: int

    owed: int
    creditor: int
    fresh: int
    refunded: list[int]

    seed: int = 0
    rolls: int = 0
    """In this turn. With `draws`, it says where we are in the luck that `seed` stands for."""
    draws: int = 0


def clone(game: PackedState) -> PackedState:
    """Return a copy. Compiled, it lives on the caller's stack, so it cannot be returned."""
    copy = replace(game)
    copy.at, copy.companies, copy.pending = game.at[:], game.companies[:], game.pending[:]
    copy.tokens, copy.bank = [held[:] for held in game.tokens], game.bank[:]
    copy.stops, copy.customs, copy.order = game.stops[:], game.customs[:], game.order[:]
    copy.row, copy.deck, copy.discard = game.row[:], game.deck[:], game.discard[:]
    copy.refunded = game.refunded[:]
    return copy


def size(members: int) -> int:
    return members.bit_count()


def first(members: int) -> int:
    """Return the lowest member of a set that is not empty."""
    return (members & -members).bit_length() - 1


_CARD_NUMBERS: dict[Card, int] = {None: GAP} | {card: n for n, card in enumerate(CARDS)}
_TITLE_BITS = {title: 1 << number for number, title in enumerate(TITLES)}
_STATION_BITS = {f"station-{title}": bit for title, bit in _TITLE_BITS.items()}
_PHASE_NUMBERS = {phase: number for number, phase in enumerate(PHASES)} | {"open": FILLING}
_NO_DEBT = Debt(0, fresh=False)


def pack(state: BelTrainState) -> PackedState:
    """Return a state as integers. A phase that only the readable rules have becomes a roll."""
    options, players, debt = state.options, state.players, state.debt or _NO_DEBT
    spare = [0] * (MOST_SEATS - len(players))
    tokens = [[player.tokens[colour] for colour in COLOURS] for player in players]
    companies = [_titles(player.companies) for player in players]
    pending = [_TITLE_BITS[p.pending.company] if p.pending else 0 for p in players]
    cards = [_CARD_NUMBERS[card] for card in (None, *state.row, *state.drawn)]
    deck, discard = [0] * GAP, [0] * GAP
    for card, copies in state.deck.items():
        deck[_CARD_NUMBERS[card]] = copies
    for card in state.discard:
        discard[_CARD_NUMBERS[card]] += 1
    now, limit = min(state.round, MANY_ROUNDS), options.round_limit
    return PackedState(
        *_goal(options.goal),
        express=options.express,
        claim_rent=options.claim_rent,
        payout_cap=options.payout_cap,
        supply=options.bank,
        last_round=now + min(max(limit - state.round, 0), MANY_ROUNDS) if limit else 0,
        stations=sum([bit for card, bit in _STATION_BITS.items() if options.deck.get(card)]),
        seats=len(players),
        playing=sum([1 << seat for seat, player in enumerate(players) if not player.out]),
        at=[player.at for player in players] + spare,
        tokens=tokens + [[0] * len(COLOURS) for _ in spare],
        companies=companies + spare,
        pending=pending + spare,
        stops=[_titles(p.pending.stops) if p.pending else 0 for p in players] + spare,
        customs=[player.customs for player in players] + spare,
        bank=[max(options.bank - sum(held), 0) for held in zip(*tokens, strict=True)],
        sold=sum(companies) | sum(pending),
        operative=sum(companies),
        row=cards + [GAP] * (PLACES - len(cards)),
        length=len(state.row),
        deck=deck,
        discard=discard,
        deck_size=sum(deck),
        round=now,
        order=[*state.order] + [0] * (MOST_SEATS - len(state.order)),
        movers=len(state.order),
        turn=state.order.index(state.active) if state.active in state.order else 0,
        active=state.active,
        phase=_PHASE_NUMBERS.get(state.phase, ROLLING),
        die=state.die,
        winners=sum([1 << seat for seat in state.winners]),
        owed=debt.amount,
        creditor=NOBODY if debt.creditor is None else debt.creditor,
        fresh=debt.fresh,
        refunded=[debt.taken.count(colour) for colour in COLOURS],
    )


def _titles(titles: Iterable[str]) -> int:
    return sum([_TITLE_BITS[title] for title in titles])


def _goal(goal: str) -> tuple[int, int, int]:
    kind, _, detail = goal.partition("-")
    match kind:
        case "colours":
            return SEVERAL_COLOURS, ALL_TITLES, int(detail)
        case "company":
            return SEVERAL_COLOURS, _TITLE_BITS[detail], 1
        case "number":
            return SEVERAL_COLOURS, NUMBER_ONES, len(COLOURS)
        case "one":
            return ONE_COLOUR, ALL_TITLES, 3
        case "last":
            return LAST_STANDING, ALL_TITLES, 0
    return CHILDREN, 0, len(COLOURS)
