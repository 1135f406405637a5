"""Every verdict that the table could ask for next, so that a phone answers without the network."""

from msgspec import Struct
from msgspec.structs import replace

from tapete.engine.games.beltrain.cards import COLOURS, TITLES
from tapete.engine.games.beltrain.debts import TOLL, debt_steps, refund_colours
from tapete.engine.games.beltrain.ledger.book import Book, Owing
from tapete.engine.games.beltrain.state import Debt
from tapete.engine.games.beltrain.stations import Verdict, owner_of, value_with, verdict
from tapete.engine.messages import Json


class Ruling(Struct, frozen=True):
    """A verdict, and the name of the rule that says so."""

    delivers: bool
    completes: bool
    landlord: int | None
    may_buy: bool
    rule: str


def ruling(book: Book, seat: int, title: str) -> Ruling:
    found = verdict(book.buyers(), seat, title)
    return Ruling(*found, _rule(book, seat, title, found))


def _rule(book: Book, seat: int, title: str, found: Verdict) -> str:
    if found.landlord is not None:
        return "rent-free" if found.delivers else "rent"
    if (owner := owner_of(book.players, title)) is not None:
        return "own" if owner == seat else "not-running"
    if found.may_buy:
        return "for-sale"
    return "one-pending" if book.players[seat].pending and not found.completes else "too-dear"


def income(book: Book, colour: str, value: int) -> int:
    return min(value, book.bank[colour]) if book.counting else value


def refund_due(book: Book, owing: Owing) -> list[str]:
    return refund_colours(book.bank, owing.debt.taken) if book.counting else []


def outlook(book: Book) -> Json:
    """`values` and `income` go by the tracks beside a station, and `debts` by the amount less 1."""
    cap, seats = book.options.payout_cap, range(len(book.players))
    values = [value_with(tracks, cap) for tracks in range(cap)]
    amounts = range(1, cap + 1)
    return {
        "bank": book.bank,
        "toll": TOLL,
        "values": values,
        "income": {colour: [income(book, colour, each) for each in values] for colour in COLOURS},
        "rulings": [{title: ruling(book, seat, title) for title in TITLES} for seat in seats],
        "debts": [[_remedies(book, seat, Debt(each)) for each in amounts] for seat in seats],
        "remedies": _next_remedies(book, book.owing) if book.owing else [],
    }


def _remedies(book: Book, seat: int, debt: Debt) -> list[str]:
    """Customs cards are not recorded, so anybody may turn out to hold one."""
    return debt_steps(replace(book.players[seat], customs=1), debt)


def _next_remedies(book: Book, owing: Owing) -> list[str]:
    takes = [f"take {colour}" for colour in refund_due(book, owing)]
    return takes or _remedies(book, owing.seat, owing.debt)
