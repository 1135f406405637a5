"""The routes that read a list of cards, for a new game or for a custom deck."""

from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from flask import Blueprint, request
from msgspec import Struct

from tapete.engine.modules import limits
from tapete.engine.modules.decks import deck_option, read_deck
from tapete.engine.modules.lists.rows import Sheet, is_workbook
from tapete.engine.modules.making import Card, card_of
from tapete.engine.modules.spreadsheet import Choices, Reading, read_cards
from tapete.server.library import job_runner, jobs
from tapete.server.runtime import in_thread
from tapete.server.web.context import find_module
from tapete.server.web.routing import route, services

blueprint = Blueprint("card_lists", __name__)


class DeckQuery(Choices, frozen=True):
    option: str | None = None


class Cards(Struct):
    cards: list[Card]
    ignored: list[str]
    warnings: list[str]
    reading: Reading


class Deck(Struct):
    deck: dict[str, int]
    warnings: list[str]
    reading: Reading


@route(
    blueprint,
    "POST",
    "/api/maker/cards",
    body="text/csv",
    query=Choices,
    answer=Cards,
    max_bytes=limits.WORKBOOK_BYTES,
    rate="list",
)
def read_card_list(query: Choices) -> Cards:
    """Read a CSV, a workbook or a typed list as cards."""
    listed = in_thread(read_cards, _source(query), query)
    return Cards(list(map(card_of, listed.cards)), listed.ignored, listed.warnings, listed.reading)


@route(
    blueprint,
    "POST",
    "/api/modules/<module_id>/deck",
    body="text/csv",
    query=DeckQuery,
    answer=Deck,
    max_bytes=limits.WORKBOOK_BYTES,
    rate="list",
)
def read_custom_deck(module_id: str, query: DeckQuery) -> Deck:
    """Read a list of cards as the value of a game's deck option."""
    module = find_module(module_id)
    option = deck_option(module, query.option)
    deck, listed = in_thread(read_deck, module, option, _source(query), query)
    return Deck(deck, listed.warnings, listed.reading)


def _source(choices: Choices) -> bytes | Sheet:
    """A workbook is opened in a worker, since a small one can ask for any amount of memory."""
    data = request.get_data()
    if not is_workbook(data):
        return data
    with TemporaryDirectory(prefix="tapete-") as scratch:
        book, rows = Path(scratch, "book"), Path(scratch, "rows")
        in_thread(book.write_bytes, data)
        job_runner.finish(jobs.ReadSheet(str(book), choices.sheet, str(rows)), services().settings)
        return msgspec.json.decode(in_thread(rows.read_bytes), type=Sheet)
