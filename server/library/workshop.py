"""The routes that upload, make and print modules."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Annotated, Literal

import msgspec
from flask import Blueprint, Response, request
from msgspec import Meta, Struct

from tapete.engine.messages import Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.decks import deck_option, read_deck
from tapete.engine.modules.faults import too_large
from tapete.engine.modules.making import Card, Recipe, card_of
from tapete.engine.modules.printing.order import Order
from tapete.engine.modules.set_ups import SeenTable
from tapete.engine.modules.spreadsheet import read_cards
from tapete.server.decoding import decode
from tapete.server.library import jobs, running
from tapete.server.library.lookup import find
from tapete.server.runtime import in_thread
from tapete.server.web.routing import may_upload, reply, route, services, throttle

blueprint = Blueprint("workshop", __name__)

LINES = "application/x-ndjson"
_JSON_BYTES = 4 * limits.MB
_CHUNK = 256 * 1024
# The tables' database shares the disk, and matters more than any upload.
_SPARE_DISK = 200 * limits.MB


class UploadQuery(Struct):
    name: Annotated[str, Meta(max_length=200)] = "the upload"
    language: Literal["en", "es"] = "en"


class DeckQuery(Struct):
    option: str | None = None


class Cards(Struct):
    cards: list[Card]
    ignored: list[str]


class Deck(Struct):
    deck: dict[str, int]


@route(
    blueprint,
    "POST",
    "/api/modules",
    body="application/zip",
    query=UploadQuery,
    answer=jobs.News,
    status=201,
    max_bytes=limits.ARCHIVE_BYTES,
)
def upload_module(query: UploadQuery) -> Response:
    """Install a module's zip, or import a Vassal module."""

    def receive(scratch: Path) -> jobs.Job:
        _save(request.stream, scratch / "upload")
        return jobs.Upload(str(scratch / "upload"), query.name, query.language)

    return _install(receive)


@route(
    blueprint,
    "POST",
    "/api/maker/module",
    body="multipart/form-data",
    answer=jobs.News,
    status=201,
    max_bytes=limits.ARCHIVE_BYTES,
)
def make_module() -> Response:
    """Make and install a module from the JSON field `recipe` and the files `images`."""

    def receive(scratch: Path) -> jobs.Job:
        request.max_form_parts = limits.CSV_ROWS + 2
        request.max_form_memory_size = _JSON_BYTES
        recipe = decode(request.form.get("recipe", "").encode(), Recipe, _JSON_BYTES)
        files = {}
        for number, image in enumerate(request.files.getlist("images")):
            _save(image.stream, scratch / str(number))
            files[image.filename or ""] = str(scratch / str(number))
        return jobs.Make(recipe, files)

    return _install(receive)


@route(
    blueprint,
    "POST",
    "/api/modules/<module_id>/set-ups",
    body=SeenTable,
    answer=jobs.News,
    status=201,
    max_bytes=_JSON_BYTES,
)
def save_set_up(module_id: str, body: SeenTable) -> Response:
    """Save a view's pieces as an arrangement of an installed module, or as a built-in's copy."""
    return _install(lambda _: jobs.SaveSetUp(find(module_id).id, body))


@route(
    blueprint, "POST", "/api/maker/cards", body="text/csv", answer=Cards, max_bytes=limits.CSV_BYTES
)
def read_card_list() -> Cards:
    """Read a CSV of names, texts and counts."""
    throttle("upload")
    listed = in_thread(read_cards, request.get_data())
    return Cards(list(map(card_of, listed.cards)), listed.ignored)


@route(
    blueprint,
    "POST",
    "/api/modules/<module_id>/deck",
    body="text/csv",
    query=DeckQuery,
    answer=Deck,
    max_bytes=limits.CSV_BYTES,
)
def read_custom_deck(module_id: str, query: DeckQuery) -> Deck:
    """Read a CSV as the value of a game's deck option."""
    throttle("upload")
    module = find(module_id)
    return Deck(in_thread(read_deck, module, deck_option(module, query.option), request.get_data()))


@route(blueprint, "POST", "/api/modules/<module_id>/print", body=Order, answer="application/pdf")
def print_and_play(module_id: str, body: Order) -> Response:
    """Make a PDF of a module's cards and tokens."""
    throttle("print")
    module = find(module_id)
    with TemporaryDirectory(prefix="tapete-") as scratch:
        file = Path(scratch, "print.pdf")
        running.finish(jobs.Print(module.id, body, str(file)), services().settings)
        pdf = in_thread(file.read_bytes)
    headers = {"Content-Disposition": f'attachment; filename="{module.id}.pdf"'}
    return Response(pdf, mimetype="application/pdf", headers=headers)


def _install(receive: Callable[[Path], jobs.Job]) -> Response:
    """Answer when the job is done or, if the client accepts lines, with its news as they come."""
    settings = services().settings
    _admit(settings.data)
    with ExitStack() as cleanup:
        job = receive(Path(cleanup.enter_context(TemporaryDirectory(prefix="tapete-"))))
        if request.accept_mimetypes.best != LINES:
            return reply(running.finish(job, settings), 201)
        news = cleanup.enter_context(closing(running.follow(job, settings)))
        lines = _lines(chain([next(news)], news))
        response = Response(lines, mimetype=LINES, headers={"X-Accel-Buffering": "no"})
        response.call_on_close(cleanup.pop_all().close)
        return response


def _admit(data_dir: Path) -> None:
    if not may_upload():
        raise Refusal("forbidden", "this server's operator does not let you add modules")
    throttle("upload")
    if (request.content_length or 0) > limits.ARCHIVE_BYTES:
        raise too_large("the upload", limits.ARCHIVE_BYTES)
    if shutil.disk_usage(data_dir).free < 2 * (request.content_length or 0) + _SPARE_DISK:
        raise Refusal("storage", "the server has no room for another module")


def _lines(news: Iterator[jobs.News]) -> Iterator[bytes]:
    return (msgspec.json.encode(each) + b"\n" for each in news)


def _save(source: IO[bytes], path: Path) -> None:
    with path.open("wb") as file:
        while chunk := source.read(_CHUNK):
            in_thread(file.write, chunk)
