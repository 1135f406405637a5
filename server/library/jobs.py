"""Heavy work on modules, as data for `worker.py`, which does it in a process of its own."""

from msgspec import Struct

from tapete.engine.design.model import Design
from tapete.engine.messages import Json, Message
from tapete.engine.modules.making import Recipe, Title
from tapete.engine.modules.printing.order import Order
from tapete.engine.modules.set_ups import SeenTable
from tapete.engine.table.components import Id
from tapete.engine.texts import Language


class Upload(Struct, tag=True):
    file: str
    label: str
    language: Language
    encoding: str | None


class Make(Struct, tag=True):
    recipe: Recipe
    files: dict[str, str]
    replaces: str | None
    language: Language


class Build(Struct, tag=True):
    design: Design
    files: dict[str, str]
    replaces: str | None
    language: Language
    revision: str | None
    """That which the module to be replaced must still have."""


class BuildTrial(Struct, tag=True):
    design: Design
    files: dict[str, str]


class Revision(Struct, forbid_unknown_fields=True):
    name: Title | None = None
    remove_set_ups: list[Id] = []


class Revise(Struct, tag=True):
    module: str
    revision: Revision


class ReadSheet(Struct, tag=True):
    workbook: str
    sheet: str | None
    file: str


class SaveSetUp(Struct, tag=True):
    module: str
    table: SeenTable


class Print(Struct, tag=True):
    module: str
    order: Order
    file: str


Job = Upload | Make | Build | BuildTrial | Revise | ReadSheet | SaveSetUp | Print


class Fault(Struct, omit_defaults=True):
    code: str
    message: str
    reason: Message | None = None


class News(Struct, omit_defaults=True):
    """A line from a job: the share that is done, or at the end its module or its error."""

    progress: float | None = None
    module: str | None = None
    digest: str | None = None
    """The version of a trial, which is on nobody's shelf."""
    revision: str | None = None
    """That of a module that has been built from a design."""
    report: Json | None = None
    warnings: list[str] = []
    encoding: str | None = None
    """That of `module.json`, if it was guessed."""
    error: Fault | None = None
