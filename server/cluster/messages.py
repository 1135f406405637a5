"""What workers send one another. A `link` is one client's socket, as its own worker numbers it."""

from msgspec import Struct

from tapete.engine import messages
from tapete.server.web.links import Auth


class Content(Struct, tag=True, array_like=True):
    pass


class Request(Content):
    """An HTTP request. The answer is a `Piece`."""

    environ: dict[str, str]
    body: bytes


class More(Content):
    """Asks for the next `Piece` of a response."""

    stream: int


class Abandon(Content):
    stream: int


class Open(Content):
    link: int
    auth: Auth


class Start(Content):
    link: int


class Message(Content):
    """From a client. The answer is its acknowledgement, as JSON."""

    link: int
    event: str
    data: bytes


class End(Content):
    link: int


class Roll(Content):
    """Names the links that a worker still has. The answer is those that the owner does not."""

    links: list[int]


class Event(Content):
    """For a client. `data` is JSON."""

    link: int
    name: str
    data: bytes


class Fault(Struct):
    code: str
    message: str
    moved: bool
    reason: messages.Message | None = None


class Closed(Content):
    link: int
    fault: Fault


class Answer(Content):
    to: int
    result: bytes = b""
    fault: Fault | None = None


class BusMessage(Struct, array_like=True):
    sender: str
    number: int | None
    """Set if an answer is wanted."""
    content: (
        Request | More | Abandon | Open | Start | Message | End | Roll | Event | Closed | Answer
    )


class Piece(Struct):
    """Part of a response. `stream` is set if there is more, and the first has the head."""

    data: bytes
    stream: int | None
    status: str = ""
    headers: list[tuple[str, str]] = []
