"""Finds the modules that are Python packages: the built-in ones, and plug-ins.

Such a package holds a `module.json` or defines `MANIFEST`. It may define `RULES`, `LEDGER`, and
`PICTURES`: SVG text by file name, for images that it draws or borrows instead of storing.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from importlib.resources import files
from pkgutil import iter_modules

from tapete.engine import games
from tapete.engine.messages import Refusal
from tapete.engine.modules.manifest import MANIFEST_FILE
from tapete.engine.modules.module import Module
from tapete.engine.modules.parsing import parse_manifest
from tapete.engine.rules import Rules


@cache
def packaged_modules() -> dict[str, str]:
    """Return the package of each module, by the module's id."""
    plug_ins = {point.name: point.module for point in entry_points(group="tapete.modules")}
    built_in = {
        found.name.replace("_", "-"): f"{games.__name__}.{found.name}"
        for found in iter_modules(games.__path__)
        if found.ispkg
    }
    return plug_ins | built_in


@cache
def load_module(module_id: str) -> Module:
    """Return a built-in module or a plug-in."""
    if module_id not in packaged_modules():
        raise Refusal("unknown-module", f"there is no module {module_id!r:.60}")
    try:
        module = _load_package(packaged_modules()[module_id])
    except (Exception, SystemExit) as failure:  # A plug-in can raise anything.
        raise _broken(module_id, str(failure) or type(failure).__name__) from failure
    if module.id != module_id:
        raise _broken(module_id, f"its manifest has the id {module.id!r}")
    if not all(isinstance(each, Rules | None) for each in (module.rules, module.ledger)):
        raise _broken(module_id, "RULES and LEDGER must be instances of Rules")
    return module


def _broken(module_id: str, cause: str) -> Refusal:
    return Refusal("broken-module", f"plug-in {module_id} cannot be loaded: {cause}")


def _load_package(name: str) -> Module:
    package = import_module(name)
    folder = files(package)
    pictures: Mapping[str, str] = getattr(package, "PICTURES", {})

    def read(name: str) -> bytes:
        return pictures[name].encode() if name in pictures else (folder / name).read_bytes()

    # Detecting an encoding takes 26 MB of models, which a server of built-in games can spare.
    encoding = "utf-8" if name.startswith(f"{games.__name__}.") else None
    manifest = getattr(package, "MANIFEST", None) or parse_manifest(read(MANIFEST_FILE), encoding)
    return Module(
        manifest=manifest,
        read=read,
        rules=getattr(package, "RULES", None),
        ledger=getattr(package, "LEDGER", None),
    )
