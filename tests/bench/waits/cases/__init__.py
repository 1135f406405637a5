from tests.bench.waits.cases import commands, devices, editor, modules, scripts, tables
from tests.bench.waits.cases.registry import CASES

__all__ = ["CASES", "commands", "devices", "editor", "modules", "scripts", "tables"]
