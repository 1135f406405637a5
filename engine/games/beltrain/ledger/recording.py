"""Checks an entry against the rules, and changes a book by it."""

from msgspec.structs import replace

from tapete.engine.games.beltrain import debts, goals, stations
from tapete.engine.games.beltrain.cards import COLOURS, SYMBOLS, TITLES
from tapete.engine.games.beltrain.ledger import entries
from tapete.engine.games.beltrain.ledger.book import Book, Owing
from tapete.engine.games.beltrain.ledger.verdicts import income, refund_due, ruling
from tapete.engine.games.beltrain.rounds import cards_behind, next_order
from tapete.engine.games.beltrain.state import Debt, Events, Player, event, seats_in
from tapete.engine.games.beltrain.wording import refusal
from tapete.engine.messages import Refusal


def record(book: Book, entry: entries.Entry) -> Events:
    """Yield what an entry means. A win leaves the rest of it undone."""
    # People may settle a debt without telling the ledger, so it never holds anything else up.
    owing, book.owing = book.owing, None
    tied, book.tied = book.tied, ()
    if isinstance(entry, entries.Tie):
        if not entry.seats or not set(entry.seats) <= set(tied):
            raise _fault("ledger.no-tie")
        yield from _finish(book, sorted(set(entry.seats)), "round-limit")
        return
    if isinstance(entry, entries.Round):
        yield from _end_round(book, entry)
        return
    _check_in(book, entry.seat)
    match entry:
        case entries.Take():
            yield from _take(book, entry, owing if owing and owing.seat == entry.seat else None)
        case entries.InDebt():
            yield from _settle(book, entry)
        case entries.AtStation():
            yield from _stop(book, entry)
    yield from _check_goal(book)


def _fault(name: str, **values: object) -> Refusal:
    return refusal("illegal-step", name, **values)


def _check_in(book: Book, seat: int) -> None:
    if seat not in seats_in(book.players):
        raise _fault("not-in", number=seat + 1)


def _check_goal(book: Book) -> Events:
    if not book.winners and (outcome := goals.outcome(book.players, book.options.goal)):
        yield from _finish(book, *outcome)


def _finish(book: Book, winners: list[int], why: str) -> Events:
    book.winners, book.owing = tuple(winners), None
    return goals.announce(book.players, winners, why)


def _stop(book: Book, entry: entries.AtStation) -> Events:
    seat, title = entry.seat, entry.title
    if title not in TITLES:
        raise refusal("bad-input", "unknown-title", id=title)
    found = ruling(book, seat, title)
    allowed = {
        entries.Deliver: found.delivers,
        entries.Collect: found.landlord is None,
        entries.Buy: found.may_buy,
    }
    if not allowed[type(entry)]:
        why = "no-goods" if isinstance(entry, entries.Deliver) else found.rule
        raise _fault(f"ledger.{why}", seat=seat, title=title)
    yield from stations.deliver(book.players[seat], seat, title)
    yield from _check_goal(book)
    if isinstance(entry, entries.Collect) and not book.winners:
        yield from _collect(book, entry)
    elif isinstance(entry, entries.Buy) and not book.winners:
        yield from _buy(book, entry)


def _collect(book: Book, entry: entries.Collect) -> Events:
    colour = TITLES[entry.title]
    value = stations.value_with(entry.tracks, book.options.payout_cap)
    count = income(book, colour, value)
    return stations.receive(_purse(book, entry.seat), entry.seat, colour, count, value)


def _buy(book: Book, entry: entries.Buy) -> Events:
    for card in entry.row:
        if card not in SYMBOLS:
            raise refusal("bad-input", "no-symbol", id=card)
    route, player = stations.route_on(entry.row), book.players[entry.seat]
    book.routes = {**book.routes, entry.title: route}
    yield from stations.purchase(player, entry.seat, entry.title, route)
    if not book.counting:
        player.tokens = Player().tokens


def _purse(book: Book, seat: int) -> Player:
    """Return whom to give a seat's tokens: its player or, if nobody counts, a stand-in."""
    return book.players[seat] if book.counting else Player()


def _take(book: Book, entry: entries.Take, owing: Owing | None) -> Events:
    seat, colour = entry.seat, entry.colour
    if colour not in COLOURS:
        raise refusal("bad-input", "unknown-colour", id=colour)
    refund = refund_due(book, owing) if owing else []
    if not book.bank[colour]:
        raise _fault("none-left", colour=colour)
    if refund and colour not in refund:
        raise _fault("two-of-a-colour")
    _purse(book, seat).tokens[colour] += 1
    if owing and refund:
        book.owing = Owing(seat, replace(owing.debt, taken=(*owing.debt.taken, colour)))
    name = "refund" if refund else "token" if seat in book.unstarted else "take"
    book.unstarted = tuple(each for each in book.unstarted if each != seat)
    yield event(name, seat=seat, colour=colour)


def _settle(book: Book, entry: entries.InDebt) -> Events:
    seat, debt = entry.seat, Debt(entry.amount, entry.creditor)
    if entry.creditor is not None:
        _check_in(book, entry.creditor)
    if entry.creditor == seat or entry.amount > book.options.payout_cap:
        raise _fault("no-such-debt", most=book.options.payout_cap)
    steps = debts.debt_steps(book.players[seat], debt)
    match entry:
        case entries.Pay():
            yield from _pay(book, entry, debt)
        case entries.Dissolve(title=title) if f"dissolve {title}" in steps:
            debts.give_up(book.players[seat], title)
            book.owing = Owing(seat, replace(debt, fresh=False))
            yield event("dissolve", seat=seat, title=title, notable=True)
        case entries.Dissolve():
            raise _fault("not-dissolvable")
        case _ if steps:
            raise _fault("not-out", seat=seat)
        case _ if seat in book.unstarted:
            raise _fault("ledger.unstarted", seat=seat)
        case _:
            yield from debts.drop_out(book.players, seat, debt)


def _pay(book: Book, entry: entries.Pay, debt: Debt) -> Events:
    if not book.counting:
        yield event("settled", seat=entry.seat)
        return
    if len(entry.colours) != debt.amount:
        raise _fault("whole-debt", count=debt.amount)
    for paid, colour in enumerate(entry.colours):
        left = replace(debt, amount=debt.amount - paid)
        if f"pay {colour}" not in debts.debt_steps(book.players[entry.seat], left):
            raise _fault("not-held", seat=entry.seat)
        yield from debts.hand_over(book.players, entry.seat, debt, colour)
        yield from _check_goal(book)
        if book.winners:
            return


def _end_round(book: Book, entry: entries.Round) -> Events:
    moved, places = [seat for seat, _ in entry.trains], dict(entry.trains)
    if sorted(moved) != seats_in(book.players):
        raise refusal("bad-input", "order")
    if (limit := book.options.round_limit) and book.round >= limit:
        leaders = goals.leaders(book.players)
        if len(leaders) > 1 and not book.counting:
            book.tied = tuple(leaders)
            yield event("tied", seats=leaders)
        else:
            yield from _finish(book, leaders, "round-limit")
        return
    book.order, book.round = next_order(moved, places), book.round + 1
    first = book.order[0]
    yield event("new-order", seat=first, order=list(book.order))
    behind = cards_behind(places[first])
    yield event("to-sweep" if behind else "no-sweep", seat=first, count=behind)
