"""Socket.IO's packets, read so that whatever a client sends gets an answer."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw
from socketio import packet

ANY_EVENT = "message"
MALFORMED = (ANY_EVENT, "", b"")


class Codec:
    """Stands in for the library's JSON, and leaves what clients send for `decode` to check.

    Every event reaches one handler, which always answers. Otherwise a malformed message would get
    silence, and an event named `disconnect` would run that handler.
    """

    @staticmethod
    def dumps(content: object, **_: object) -> str:
        return msgspec.json.encode(content).decode()

    @staticmethod
    def loads(text: str, **_: object) -> object:
        data = text.encode(errors="replace")
        if text.startswith("{"):
            return data
        with suppress(ValueError, msgspec.DecodeError, RecursionError):
            name, *rest = msgspec.json.decode(data, type=list[Raw])
            first = bytes(rest[0]) if rest else b"null"
            return ANY_EVENT, msgspec.json.decode(name, type=str), first
        return MALFORMED


class CheckedPacket(packet.Packet):  # type: ignore[misc]  # The library has no types.
    """What no client should send becomes a malformed event, and not a traceback in the log."""

    json = Codec
    uses_binary_events = False
    packet_type: int
    data: object

    def __init__(self, *args: Any, encoded_packet: str | bytes | None = None, **fields: Any):
        super().__init__(*args, **fields)
        if encoded_packet is None:
            return
        with suppress(ValueError, TypeError):
            self.decode(encoded_packet)
        is_event = self.packet_type == packet.EVENT and isinstance(self.data, tuple)
        if not is_event and self.packet_type not in (packet.CONNECT, packet.DISCONNECT):
            self.packet_type, self.data = packet.EVENT, MALFORMED
