"""The routes that list modules and serve their files."""

import gzip

from flask import Blueprint, Response, request, send_file
from msgspec import Struct

from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.images import PDF_TYPE, SVG_TYPE, media_type
from tapete.engine.modules.module import Module
from tapete.engine.modules.schema import SCHEMA_FILE, manifest_schema
from tapete.server.library.description import (
    ModuleDetail,
    ModuleSummary,
    as_json,
    describe,
    summarise,
)
from tapete.server.runtime import in_thread
from tapete.server.web.context import find_module
from tapete.server.web.modules import card_lists, designs, editing, real_table
from tapete.server.web.routing import JSON, route, services, throttle

blueprint = Blueprint("modules", __name__)
blueprint.register_blueprint(editing.blueprint)
blueprint.register_blueprint(designs.blueprint)
blueprint.register_blueprint(real_table.blueprint)
blueprint.register_blueprint(card_lists.blueprint)

_SANDBOX = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox"
_FILE_HEADERS = {
    "Cache-Control": "public, max-age=31536000, immutable",
    "Content-Security-Policy": _SANDBOX,
    "X-Content-Type-Options": "nosniff",
    "Vary": "Accept-Encoding",
}


class Modules(Struct):
    modules: list[ModuleSummary]


@route(blueprint, "GET", "/api/modules", answer=Modules)
def list_modules() -> Modules:
    """List the modules, those with presets first."""
    library = services().library
    # A game's first summary imports its AI, so that belongs in the thread too.
    return Modules(in_thread(lambda: [summarise(module) for module in library.all()]))


@route(blueprint, "GET", "/api/modules/<module_id>", answer=ModuleDetail)
def get_module(module_id: str) -> Response:
    """Describe a module, with the zones of its usual number of seats."""
    module = find_module(module_id)
    return Response(in_thread(lambda: as_json(describe(module))), mimetype=JSON)


@route(blueprint, "GET", "/api/modules/<module_id>/files/<digest>/<path:name>", answer="image/*")
def get_module_image(module_id: str, digest: str, name: str) -> Response:
    """Get an image or a PDF that a version's manifest names."""
    module = find_module(module_id, digest)
    if name not in module.images:
        raise Refusal("not-found", f"{module_id} has no image {name!r:.100}")
    return in_thread(_image_response, module, name, request.accept_encodings["gzip"] > 0)


@route(blueprint, "GET", "/api/modules/<module_id>/archive", answer="application/zip")
def download_module(module_id: str) -> Response:
    """Download a module's manifest and images as a zip."""
    throttle("export")
    path = in_thread(services().library.archive, find_module(module_id).id)
    return send_file(path.resolve(), "application/zip", True, f"{module_id}.zip", conditional=False)


@route(blueprint, "GET", f"/api/{SCHEMA_FILE}", answer=Json)
def get_manifest_schema() -> Json:
    """Get the JSON Schema of a module's manifest."""
    return manifest_schema()


def _image_response(module: Module, name: str, may_compress: bool) -> Response:
    data = module.read(name)
    if name in module.pdfs:
        # A PDF can hold scripts, so it is saved and never shown as a page of this site.
        headers = _FILE_HEADERS | {"Content-Disposition": "attachment"}
        return Response(data, mimetype=PDF_TYPE, headers=headers)
    response = Response(data, mimetype=media_type(data), headers=_FILE_HEADERS)
    if may_compress and response.mimetype == SVG_TYPE:
        response.set_data(gzip.compress(data, 6, mtime=0))
        response.content_encoding = "gzip"
    return response
