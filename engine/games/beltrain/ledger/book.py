"""What the ledger remembers. It knows nothing of the row or the deck."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from tapete.engine.games.beltrain import position
from tapete.engine.games.beltrain.cards import COLOURS, Counts
from tapete.engine.games.beltrain.goals import winners_among
from tapete.engine.games.beltrain.settings import Settings
from tapete.engine.games.beltrain.state import Debt, Player, bank_of
from tapete.engine.games.beltrain.stations import PRICE
from tapete.engine.games.beltrain.wording import refusal

Round = Annotated[int, Meta(ge=1, le=2**53)]


class Owing(Struct, frozen=True):
    """A debt for which a company has been dissolved, and which is not paid yet."""

    seat: int
    debt: Debt


class Book(Struct):
    options: Settings
    players: list[Player]
    order: tuple[int, ...]
    counting: bool
    """Tokens are counted too. Otherwise every player's count stays at nothing."""
    round: Round = 1
    routes: dict[str, Counts] = {}
    """Each title's whole route when it was last bought, to show what has been delivered."""
    owing: Owing | None = None
    winners: tuple[int, ...] = ()
    unstarted: tuple[int, ...] = ()
    """The seats whose starting token counts, and has not been entered."""
    tied: tuple[int, ...] = ()
    """Who is level on companies at the round limit, while nobody has said who has most tokens."""

    @property
    def bank(self) -> Counts:
        return bank_of(self.players, self.options.bank)

    def copy(self) -> "Book":
        return replace(self, players=[player.copy() for player in self.players])

    def buyers(self) -> list[Player]:
        """Return the players as a station sees them. Uncounted tokens are taken to be enough."""
        if self.counting:
            return self.players
        return [replace(each, tokens=dict.fromkeys(COLOURS, PRICE)) for each in self.players]


class Sheets(Struct, forbid_unknown_fields=True):
    """The ledger's notation for a position. Players are written as in the referee's."""

    players: list[Player]
    order: tuple[int, ...] | UnsetType = UNSET
    round: Round = 1
    counting: bool = False


def must_count(options: Settings) -> bool:
    return options.goal == "children"


def corrected(book: Book, sheets: Sheets) -> Book:
    """Return the book that holds these sheets, or refuse them as any impossible position is."""
    if len(sheets.players) != len(book.players):
        raise refusal("bad-input", "seats", seats=len(book.players))
    counting = sheets.counting or must_count(book.options)
    given = [
        replace(p, at=0, customs=0, tokens=p.tokens if counting else {}) for p in sheets.players
    ]
    checked = position.state_at(position.Position([None], given, sheets.order), book.options)
    players = checked.players
    untouched = [
        now.pending.company
        for now, before in zip(players, book.players, strict=True)
        if now.pending and now.pending == before.pending
    ]
    routes = {title: route for title, route in book.routes.items() if title in untouched}
    winners = tuple(winners_among(players, book.options.goal))
    return Book(book.options, players, checked.order, counting, sheets.round, routes, None, winners)
