"""Finds the modules that are Python packages: the built-in ones, and plug-ins.

Such a package holds a `module.json`, and may define `RULES` and `LEDGER`.
"""

from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from importlib.resources import files
from pkgutil import iter_modules

import msgspec

from tapete.engine import games
from tapete.engine.messages import Refusal
from tapete.engine.modules.manifest import MANIFEST_FILE, Manifest
from tapete.engine.modules.module import Module


@cache
def packaged_modules() -> dict[str, str]:
    """Return the package of each module, by the module's id."""
    plug_ins = {point.name: point.module for point in entry_points(group="tapete.modules")}
    built_in = {
        found.name.replace("_", "-"): f"{games.__name__}.{found.name}"
        for found in iter_modules(games.__path__)
    }
    return plug_ins | built_in


@cache
def load_module(module_id: str) -> Module:
    """Return a built-in module or a plug-in."""
    if module_id not in packaged_modules():
        raise Refusal("unknown-module", f"there is no module {module_id!r:.60}")
    package = import_module(packaged_modules()[module_id])
    folder = files(package)
    return Module(
        manifest=msgspec.json.decode((folder / MANIFEST_FILE).read_bytes(), type=Manifest),
        read=lambda name: (folder / name).read_bytes(),
        rules=getattr(package, "RULES", None),
        ledger=getattr(package, "LEDGER", None),
    )
