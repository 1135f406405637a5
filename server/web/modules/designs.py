"""The routes of the table editor."""

from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, Response
from msgspec import Struct
from msgspec.structs import replace

from tapete.engine.design.building import build_manifest, design_of, revision_of
from tapete.engine.design.conditions import Trait, traits_of
from tapete.engine.design.model import Design
from tapete.engine.design.pictures import supplied_picture
from tapete.engine.messages import Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.images import SVG_TYPE
from tapete.engine.modules.module import Module
from tapete.engine.table.components import Placement
from tapete.server.library import job_runner, jobs
from tapete.server.library.description import ModuleDetail, describe
from tapete.server.library.library import TRIAL
from tapete.server.runtime import in_thread
from tapete.server.tables import creation
from tapete.server.web.context import check_capacity, find_module
from tapete.server.web.lobby import Created, welcome
from tapete.server.web.modules import uploads
from tapete.server.web.routing import route, services

blueprint = Blueprint("designs", __name__)

_PICTURES = "api/editor/pictures/"


class Preview(Struct):
    """A design as a table would start. The author's own pictures are not on the server."""

    module: ModuleDetail
    pieces: list[Placement]
    traits: list[Trait]


class KeptDesign(Struct):
    design: Design
    changed: bool
    """The module has been changed outside the editor, and building it again would undo that."""
    revision: str


class SaveQuery(uploads.MakeQuery):
    revision: str | None = None
    """With this, a module that has been changed since it had that revision is not replaced."""


@route(
    blueprint,
    "POST",
    "/api/editor/preview",
    body=Design,
    answer=Preview,
    max_bytes=uploads.JSON_BYTES,
    rate="preview",
)
def preview_design(body: Design) -> Preview:
    """Check a design and show its table, without storing anything."""
    uploads.require_permission()
    return in_thread(_preview, body)


@route(blueprint, "GET", f"/{_PICTURES}<path:name>", answer="image/*")
def get_supplied_picture(name: str) -> Response:
    """Get a picture of a built-in deck, a die or a chip, as a preview names it."""
    if picture := in_thread(supplied_picture, name):
        return Response(picture, mimetype=SVG_TYPE, headers={"Cache-Control": "max-age=3600"})
    raise Refusal("not-found", f"there is no picture {name!r:.100}")


@route(
    blueprint,
    "POST",
    "/api/editor/module",
    body="multipart/form-data",
    query=SaveQuery,
    answer=jobs.News,
    status=201,
    max_bytes=limits.ARCHIVE_BYTES,
)
def save_design(query: SaveQuery) -> Response:
    """Build and install a module from the JSON field `design` and the files `images`."""

    def receive(scratch: Path) -> jobs.Job:
        design, files = uploads.read_form("design", Design, scratch)
        replaces = uploads.installed(query.replace) if query.replace else None
        return jobs.Build(design, files, replaces, query.language, query.revision)

    return uploads.install(receive)


@route(
    blueprint,
    "POST",
    "/api/editor/trial",
    body="multipart/form-data",
    answer=Created,
    status=201,
    max_bytes=limits.ARCHIVE_BYTES,
)
def try_design() -> Created:
    """Start a table of a design, sent as for saving. The sender holds every seat."""
    uploads.admit()
    check_capacity()
    with TemporaryDirectory(prefix="tapete-") as scratch:
        design, files = uploads.read_form("design", Design, Path(scratch))
        news = job_runner.finish(jobs.BuildTrial(design, files), services().settings)
    module = find_module(TRIAL, news.digest)
    wish = creation.NewTable(module=TRIAL, seats=["human"] * design.usual)
    return welcome(creation.begin(services(), *in_thread(creation.lay_table, module, wish)))


@route(blueprint, "GET", "/api/modules/<module_id>/design", answer=KeptDesign)
def get_design(module_id: str) -> KeptDesign:
    """Get the design of a module that was built in the editor."""
    return in_thread(_kept, find_module(module_id))


def _kept(module: Module) -> KeptDesign:
    return KeptDesign(*design_of(module), revision_of(module.manifest))


def _preview(design: Design) -> Preview:
    module = Module(build_manifest(TRIAL, design), lambda _: b"")
    detail = replace(describe(module), files=_PICTURES)
    return Preview(detail, module.placements(design.usual), traits_of(module.manifest.faces))
