"""The routes that upload, make, change and print modules."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, Struct

from tapete.engine.messages import Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.making import Recipe, recipe_of
from tapete.engine.modules.printing.order import Order
from tapete.engine.modules.set_ups import SeenTable
from tapete.engine.texts import Language
from tapete.server.library import job_runner, jobs
from tapete.server.runtime import in_thread
from tapete.server.web.context import find_module
from tapete.server.web.modules import uploads
from tapete.server.web.routing import route, services, throttle

blueprint = Blueprint("workshop", __name__)


class UploadQuery(Struct):
    name: Annotated[str, Meta(max_length=200)] = "the upload"
    language: Language = "en"
    encoding: Annotated[str, Meta(max_length=40)] | None = None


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
        uploads.save(request.stream, scratch / "upload")
        return jobs.Upload(str(scratch / "upload"), query.name, query.language, query.encoding)

    return uploads.install(receive)


@route(
    blueprint,
    "POST",
    "/api/maker/module",
    body="multipart/form-data",
    query=uploads.MakeQuery,
    answer=jobs.News,
    status=201,
    max_bytes=limits.ARCHIVE_BYTES,
)
def make_module(query: uploads.MakeQuery) -> Response:
    """Make and install a module from the JSON field `recipe` and the files `images`."""

    def receive(scratch: Path) -> jobs.Job:
        recipe, files = uploads.read_form("recipe", Recipe, scratch)
        replaces = uploads.installed(query.replace) if query.replace else None
        return jobs.Make(recipe, files, replaces, query.language)

    return uploads.install(receive)


@route(blueprint, "GET", "/api/modules/<module_id>/recipe", answer=Recipe)
def get_recipe(module_id: str) -> Recipe:
    """Get the recipe of a module that was made from one, to edit it."""
    if recipe := in_thread(recipe_of, find_module(module_id).manifest):
        return recipe
    raise Refusal("not-found", f"{module_id} is more than a deck of cards; edit its zip instead")


@route(blueprint, "PATCH", "/api/modules/<module_id>", body=jobs.Revision, answer=jobs.News)
def revise_module(module_id: str, body: jobs.Revision) -> jobs.News:
    """Rename an installed module, or remove some of its set-ups."""
    uploads.admit()
    return job_runner.finish(jobs.Revise(uploads.installed(module_id), body), services().settings)


@route(blueprint, "DELETE", "/api/modules/<module_id>", status=204)
def remove_module(module_id: str) -> None:
    """Stop offering an installed module. Its tables go on."""
    uploads.permit()
    in_thread(services().library.remove, uploads.installed(module_id))


@route(
    blueprint,
    "POST",
    "/api/modules/<module_id>/set-ups",
    body=SeenTable,
    answer=jobs.News,
    status=201,
    max_bytes=uploads.JSON_BYTES,
)
def save_set_up(module_id: str, body: SeenTable) -> Response:
    """Save a view's pieces as an arrangement of an installed module, or as a built-in's copy."""
    return uploads.install(lambda _: jobs.SaveSetUp(find_module(module_id).id, body))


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
