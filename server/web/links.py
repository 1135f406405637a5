"""A Socket.IO client's link to its table, apart from how its messages travel."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from msgspec import Struct

from tapete.engine.messages import Refusal
from tapete.engine.table.actions import Ref
from tapete.server.jsonio.decoding import decode
from tapete.server.rate_limits import Rates
from tapete.server.rooms.commands import Command, Envelope
from tapete.server.tables.audience import Connection
from tapete.server.tables.live import Live
from tapete.server.tables.registry import Tables


class Auth(Struct):
    table: Ref
    token: str = ""
    offers: bool = False
    """The client takes its seat's offer from an update's `offers`, so updates can be shared."""


class Attention(Struct):
    looking: bool


class Client(NamedTuple):
    id: str
    send: Callable[[str, object], None]
    """Queues an event. It never waits for the client."""
    close: Callable[[Refusal], None]


class Link(Protocol):
    def start(self) -> None:
        """Send the client its view, and from then on what happens."""

    def receive(self, event: str, data: bytes) -> object:
        """Return the answer to a client's message, or refuse it."""

    def end(self) -> None:
        """The client has gone."""


Dial = Callable[[Auth, Client], Link]
"""Admits a client to a table, or refuses."""


class TableLink:
    """A link to a table in this process."""

    def __init__(self, tables: Tables, rates: Rates, auth: Auth, client: Client) -> None:
        self._rates = rates
        self._id = client.id
        self._table = tables.get(auth.table)
        caller = self._table.identify(auth.token)
        self._table.audience.check_room_for(caller)
        self._connection = Connection(auth.token, caller, client.send, client.close, auth.offers)

    def start(self) -> None:
        self._table.connect(self._connection)

    def end(self) -> None:
        self._table.disconnect(self._connection)

    def receive(self, event: str, data: bytes) -> object:
        table, connection = self._table, self._connection
        match event:
            case "command":
                envelope, command = decode(data, Envelope), decode(data, Command)
                return {"seq": table.submit(connection.credentials, envelope, command, connection)}
            case "live":
                self._rates.spend("live", self._id)
                table.hands.relay(connection, decode(data, Live), table.state)
            case "sync":
                self._rates.spend("sync", self._id)
                table.sync(connection)
            case "attention":
                self._rates.spend("live", self._id)
                table.attend(connection, looking=decode(data, Attention).looking)
            case _:
                known = "command, live, sync, attention"
                raise Refusal(
                    "bad-input", f"the message is malformed, or its event is not: {known}"
                )
        return {}
