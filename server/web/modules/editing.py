"""The routes that upload, make, change and print modules."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Annotated

import msgspec
from flask import Blueprint, Response, request
from msgspec import Meta, Struct
from werkzeug.exceptions import RequestEntityTooLarge

from tapete.engine.messages import Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.discovery import packaged_modules
from tapete.engine.modules.faults import too_large
from tapete.engine.modules.making import Recipe, recipe_of
from tapete.engine.modules.printing.order import Order
from tapete.engine.modules.set_ups import SeenTable
from tapete.engine.texts import Language
from tapete.server.jsonio.decoding import decode
from tapete.server.library import job_runner, jobs
from tapete.server.runtime import in_thread
from tapete.server.web.context import find_module
from tapete.server.web.routing import may_upload, reply, route, services, throttle

blueprint = Blueprint("workshop", __name__)

LINES = "application/x-ndjson"
_JSON_BYTES = 4 * limits.MB
_FORM_LIMITS = (
    f"a game may have {_JSON_BYTES // limits.MB} MB of text, {2 * limits.CSV_ROWS:,} images "
    f"and {limits.ARCHIVE_BYTES // limits.MB} MB in all, and this one has more"
)
_CHUNK = 256 * 1024
# The tables' database shares the disk, and matters more than any upload.
_SPARE_DISK = 200 * limits.MB


class UploadQuery(Struct):
    name: Annotated[str, Meta(max_length=200)] = "the upload"
    language: Language = "en"
    encoding: Annotated[str, Meta(max_length=40)] | None = None


class MakeQuery(Struct):
    replace: str | None = None
    """The id of the installed module of which this is a new version."""
    language: Language = "en"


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
        return jobs.Upload(str(scratch / "upload"), query.name, query.language, query.encoding)

    return _install(receive)


@route(
    blueprint,
    "POST",
    "/api/maker/module",
    body="multipart/form-data",
    query=MakeQuery,
    answer=jobs.News,
    status=201,
    max_bytes=limits.ARCHIVE_BYTES,
)
def make_module(query: MakeQuery) -> Response:
    """Make and install a module from the JSON field `recipe` and the files `images`."""

    def receive(scratch: Path) -> jobs.Job:
        request.max_form_parts = 2 * limits.CSV_ROWS + 2
        request.max_form_memory_size = _JSON_BYTES
        try:
            form = request.form
        except RequestEntityTooLarge:
            raise Refusal("too-large", _FORM_LIMITS) from None
        recipe = decode(form.get("recipe", "").encode(), Recipe, _JSON_BYTES)
        files = {}
        for number, image in enumerate(request.files.getlist("images")):
            _save(image.stream, scratch / str(number))
            files[image.filename or ""] = str(scratch / str(number))
        replaces = _installed(query.replace) if query.replace else None
        return jobs.Make(recipe, files, replaces, query.language)

    return _install(receive)


@route(blueprint, "GET", "/api/modules/<module_id>/recipe", answer=Recipe)
def get_recipe(module_id: str) -> Recipe:
    """Get the recipe of a module that was made from one, to edit it."""
    if recipe := in_thread(recipe_of, find_module(module_id).manifest):
        return recipe
    raise Refusal("not-found", f"{module_id} is more than a deck of cards; edit its zip instead")


@route(blueprint, "PATCH", "/api/modules/<module_id>", body=jobs.Revision, answer=jobs.News)
def revise_module(module_id: str, body: jobs.Revision) -> jobs.News:
    """Rename an installed module, or remove some of its set-ups."""
    _admit(services().settings.data)
    return job_runner.finish(jobs.Revise(_installed(module_id), body), services().settings)


@route(blueprint, "DELETE", "/api/modules/<module_id>", status=204)
def remove_module(module_id: str) -> None:
    """Stop offering an installed module. Its tables go on."""
    _permit()
    in_thread(services().library.remove, _installed(module_id))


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
    return _install(lambda _: jobs.SaveSetUp(find_module(module_id).id, body))


@route(blueprint, "POST", "/api/modules/<module_id>/print", body=Order, answer="application/pdf")
def print_and_play(module_id: str, body: Order) -> Response:
    """Make a PDF of a module's cards and tokens."""
    throttle("print")
    module = find_module(module_id)
    with TemporaryDirectory(prefix="tapete-") as scratch:
        file = Path(scratch, "print.pdf")
        job_runner.finish(jobs.Print(module.id, body, str(file)), services().settings)
        pdf = in_thread(file.read_bytes)
    headers = {"Content-Disposition": f'attachment; filename="{module.id}.pdf"'}
    return Response(pdf, mimetype="application/pdf", headers=headers)


def _install(receive: Callable[[Path], jobs.Job]) -> Response:
    """Answer when the job is done or, if the client accepts lines, with its news as they come."""
    settings = services().settings
    _admit(settings.data)
    with ExitStack() as cleanup:
        scratch = TemporaryDirectory(prefix="tapete-")
        cleanup.callback(in_thread, scratch.cleanup)  # It may hold thousands of images.
        job = receive(Path(scratch.name))
        if request.accept_mimetypes.best != LINES:
            return reply(job_runner.finish(job, settings), 201)
        news = cleanup.enter_context(closing(job_runner.follow(job, settings)))
        lines = _lines(chain([next(news)], news))
        response = Response(lines, mimetype=LINES, headers={"X-Accel-Buffering": "no"})
        response.call_on_close(cleanup.pop_all().close)
        return response


def _installed(module_id: str) -> str:
    if module_id in packaged_modules():
        raise Refusal("bad-input", f"{module_id} is built in, and cannot be changed or removed")
    if module_id not in in_thread(services().library.ids):
        raise Refusal("not-found", f"there is no module {module_id!r:.60}")
    return module_id


def _permit() -> None:
    if not may_upload():
        raise Refusal("forbidden", "this server's operator does not let you add or change modules")
    throttle("upload")


def _admit(data_dir: Path) -> None:
    _permit()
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
