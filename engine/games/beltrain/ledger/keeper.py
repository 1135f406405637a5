"""BelTrain's ledger behind the module interface."""

from typing import Any

import msgspec

from tapete.engine.games.beltrain.cards import COLOURS
from tapete.engine.games.beltrain.ledger.book import Book, Sheets, corrected, must_count
from tapete.engine.games.beltrain.ledger.entries import Entry
from tapete.engine.games.beltrain.ledger.recording import record
from tapete.engine.games.beltrain.ledger.verdicts import outlook
from tapete.engine.games.beltrain.settings import OPTIONS, settings_for
from tapete.engine.games.beltrain.state import Player
from tapete.engine.games.beltrain.wording import TEXTS
from tapete.engine.ledger import Ledger
from tapete.engine.messages import Event, Json, Refusal
from tapete.engine.modules.json_faults import plainly
from tapete.engine.options import validate
from tapete.engine.struct_rules import plain


class BelTrainLedger(Ledger[Book]):
    state_type = Book
    options = OPTIONS
    texts = TEXTS

    def start(self, seats: int, options: Json) -> Book:
        settings, players = settings_for(seats, options), [Player() for _ in range(seats)]
        order, counting = tuple(range(seats)), must_count(settings)
        return Book(settings, players, order, counting, unstarted=order if counting else ())

    def record(self, state: Book, entry: Json) -> tuple[Book, list[Event]]:
        book = state.copy()
        return book, list(record(book, _parse(entry, Entry, "entry")))

    def winners(self, state: Book) -> tuple[int, ...]:
        return state.winners

    def view(self, state: Book, seat: int | None) -> Json:
        return dict(plain(state) | plain(outlook(state)))

    def position(self, state: Book) -> Json:
        return dict(plain(Sheets(state.players, state.order, state.round, state.counting)))

    def edit(self, state: Book, position: Json) -> Book:
        return corrected(state, _parse(position, Sheets, "position"))

    def load(self, data: Json) -> Book:
        """A saved book may come from anybody's file, so nothing in it is taken on trust."""
        book = super().load(data)
        settings_for(len(book.players), validate(OPTIONS, plain(book.options)))
        tidy = corrected(book, Sheets(book.players, book.order, book.round, book.counting))
        named = [*book.winners, *book.unstarted, *book.tied]
        named += [book.owing.seat] if book.owing else []
        if (
            tidy.players != book.players
            or not set(named) <= set(range(len(book.players)))
            or not all(route.keys() <= set(COLOURS) for route in book.routes.values())
        ):
            raise Refusal("bad-input", "the saved ledger is damaged")
        return book


def _parse(data: Json, shape: Any, name: str) -> Any:
    try:
        return msgspec.convert(data, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("bad-input", f"{name}: {plainly(error)}") from error
