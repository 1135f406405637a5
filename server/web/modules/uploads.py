"""What the routes that add or change a module share: who may, and how files arrive."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, TypeVar

import msgspec
from flask import Response, request
from msgspec import Struct
from werkzeug.exceptions import RequestEntityTooLarge

from tapete.engine.messages import Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.discovery import packaged_modules
from tapete.engine.modules.faults import too_large
from tapete.engine.texts import Language
from tapete.server.jsonio.decoding import decode
from tapete.server.library import job_runner, jobs
from tapete.server.runtime import in_thread
from tapete.server.web.routing import may_upload, reply, services, throttle

LINES = "application/x-ndjson"
JSON_BYTES = 4 * limits.MB
_FORM_LIMITS = (
    f"a game may have {JSON_BYTES // limits.MB} MB of text, {2 * limits.CSV_ROWS:,} images "
    f"and {limits.ARCHIVE_BYTES // limits.MB} MB in all, and this one has more"
)
_CHUNK = 256 * 1024
# The tables' database shares the disk, and matters more than any upload.
_SPARE_DISK = 200 * limits.MB

Shape = TypeVar("Shape")


class MakeQuery(Struct):
    replace: str | None = None
    """The id of the installed module of which this is a new version."""
    language: Language = "en"


def install(receive: Callable[[Path], jobs.Job]) -> Response:
    """Answer when the job is done or, if the client accepts lines, with its news as they come."""
    settings = services().settings
    admit()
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


def read_form(field: str, shape: type[Shape], scratch: Path) -> tuple[Shape, dict[str, str]]:
    """Return the form's JSON field, and the path at which each of its `images` has been put."""
    request.max_form_parts = 2 * limits.CSV_ROWS + 2
    request.max_form_memory_size = JSON_BYTES
    try:
        form = request.form
    except RequestEntityTooLarge:
        raise Refusal("too-large", _FORM_LIMITS) from None
    value = decode(form.get(field, "").encode(), shape, JSON_BYTES)
    files = {}
    for number, image in enumerate(request.files.getlist("images")):
        save(image.stream, scratch / str(number))
        files[image.filename or ""] = str(scratch / str(number))
    return value, files


def installed(module_id: str) -> str:
    if module_id in packaged_modules():
        raise Refusal("bad-input", f"{module_id} is built in, and cannot be changed or removed")
    if module_id not in in_thread(services().library.ids):
        raise Refusal("not-found", f"there is no module {module_id!r:.60}")
    return module_id


def require_permission() -> None:
    if not may_upload():
        raise Refusal("forbidden", "this server's operator does not let you add or change modules")


def permit() -> None:
    require_permission()
    throttle("upload")


def admit() -> None:
    permit()
    size = request.content_length or 0
    if size > limits.ARCHIVE_BYTES:
        raise too_large("the upload", limits.ARCHIVE_BYTES)
    if shutil.disk_usage(services().settings.data).free < 2 * size + _SPARE_DISK:
        raise Refusal("storage", "the server has no room for another module")


def save(source: IO[bytes], path: Path) -> None:
    with path.open("wb") as file:
        while chunk := source.read(_CHUNK):
            in_thread(file.write, chunk)


def _lines(news: Iterator[jobs.News]) -> Iterator[bytes]:
    return (msgspec.json.encode(each) + b"\n" for each in news)
