"""What the server can ask of AI."""

from msgspec import Raw, Struct

from tapete.engine.messages import Json


class Ask(Struct, frozen=True, tag=True):
    module: str
    think_ms: int
    model: str | None
    """The file of the model that was trained for such a table."""

    @property
    def needs(self) -> tuple[str, ...]:
        """Names the code that a worker must have loaded to answer quickly."""
        return self.module, self.model or ""


class AskPlayer(Ask, frozen=True):
    difficulty: str

    @property
    def needs(self) -> tuple[str, ...]:
        return self.module, self.model or "", self.difficulty


class Prepare(AskPlayer, frozen=True):
    """Load the player, so that its first decision is as quick as the rest."""


class Decide(AskPlayer, frozen=True):
    """Return one of the legal steps."""

    view: Json
    seat: int
    legal: list[str]


class Advise(Ask, frozen=True):
    """Rank the legal steps."""

    view: Json
    seat: int
    legal: list[str]


class LookBack(Ask, frozen=True):
    """Review a finished game from its log entries, each with its `seq`."""

    seats: int
    entries: list[tuple[int, Raw]]


Request = Prepare | Decide | Advise | LookBack
