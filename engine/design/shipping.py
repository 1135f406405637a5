"""Makes a built-in module of a package's `design.json`."""

from importlib.resources import files

import msgspec

from tapete.engine.design.building import build_manifest
from tapete.engine.design.model import Design
from tapete.engine.design.pictures import supplied_picture
from tapete.engine.modules.manifest import Manifest
from tapete.engine.modules.module import image_places

_COVER = "cover.svg"


def shipped(package: str, cover: str) -> tuple[Manifest, dict[str, str]]:
    """Return the package's `MANIFEST` and `PICTURES`. The cover is SVG text."""
    design = msgspec.json.decode((files(package) / "design.json").read_bytes(), type=Design)
    manifest = build_manifest(package.rpartition(".")[2], design, cover=_COVER)
    found = {name: supplied_picture(name) for _, name in image_places(manifest)}
    return manifest, {name: data.decode() for name, data in found.items() if data} | {_COVER: cover}
