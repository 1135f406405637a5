"""What the server can ask of a worker. Each request is a line of JSON, and so is its reply."""

from typing import Any

from msgspec import Struct

from tapete.engine.messages import Json


class Ask(Struct, frozen=True, tag=True):
    """Concerns one player: a module's AI of some level."""

    module: str
    level: str
    think_ms: int


class Prepare(Ask, frozen=True):
    """Load the player, so that its first decision is as quick as the rest."""


class Decide(Ask, frozen=True):
    """Return one of the legal steps."""

    view: Json
    seat: int
    legal: list[str]


Request = Prepare | Decide


class Reply(Struct, frozen=True):
    result: Any = None
    error: str | None = None
