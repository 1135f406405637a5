"""The client: one page for every address, and its files."""

import mimetypes
import re
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, request, send_file
from werkzeug.security import safe_join

from tapete.engine.messages import Refusal

blueprint = Blueprint("pages", __name__)

STATIC = Path(str(files("tapete.client"))) / "static"
HASHED = re.compile(r"-[A-Z0-9]{8}\.")
BASE = re.compile(r'<base href="[^"]*"')
PRECOMPRESSED = {"br": ".br", "gzip": ".gz"}
FOR_GOOD = "public, max-age=31536000, immutable"

# Some systems' own tables have these wrong, and browsers then refuse the files.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("application/manifest+json", ".webmanifest")
mimetypes.add_type("image/svg+xml", ".svg")


@blueprint.get("/")
@blueprint.get("/devices")
@blueprint.get("/internet")
def outer_page() -> Response:
    return _page("./")


@blueprint.get("/<any(t, editor, rules):kind>/<name>")
def inner_page(kind: str, name: str) -> Response:
    return _page("../")


@blueprint.get("/static/<path:name>")
def static_file(name: str) -> Response:
    path = _file(name)
    encoding = next(
        (
            encoding
            for encoding, suffix in PRECOMPRESSED.items()
            if request.accept_encodings[encoding] and Path(f"{path}{suffix}").is_file()
        ),
        None,
    )
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    response = send_file(
        f"{path}{PRECOMPRESSED.get(encoding or '', '')}", kind, download_name=path.name
    )
    if encoding:
        response.content_encoding = encoding
    response.vary.add("Accept-Encoding")
    response.headers["Cache-Control"] = FOR_GOOD if HASHED.search(name) else "no-cache"
    return response


def _page(base: str) -> Response:
    """Return the page with a relative base, which is right under any path prefix."""
    html = BASE.sub(f'<base href="{base}"', _file("index.html").read_text("utf-8"), count=1)
    return Response(html, mimetype="text/html", headers={"Cache-Control": "no-cache"})


def _file(name: str) -> Path:
    path = safe_join(str(STATIC), name) if len(name) < 200 else None
    if path and Path(path).is_file():
        return Path(path)
    hint = "" if STATIC.is_dir() else "; the client has not been built"
    raise Refusal("not-found", f"there is no file {name!r:.60}{hint}")
