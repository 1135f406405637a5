"""Heavy work on modules, as data for `worker.py`, which does it in a process of its own."""

from typing import Literal

from msgspec import Struct

from tapete.engine.messages import Json
from tapete.engine.modules.making import Recipe
from tapete.engine.modules.printing.order import Order
from tapete.engine.modules.set_ups import SeenTable


class Upload(Struct, tag=True):
    file: str
    label: str
    language: Literal["en", "es"]


class Make(Struct, tag=True):
    recipe: Recipe
    files: dict[str, str]


class SaveSetUp(Struct, tag=True):
    module: str
    table: SeenTable


class Print(Struct, tag=True):
    module: str
    order: Order
    file: str


Job = Upload | Make | SaveSetUp | Print


class Fault(Struct):
    code: str
    message: str


class News(Struct, omit_defaults=True):
    """A line from a job: the share that is done, or at the end its module or its error."""

    progress: float | None = None
    module: str | None = None
    report: Json | None = None
    error: Fault | None = None
