"""Socket.IO's packets, read so that whatever a client sends gets an answer."""

import re
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw
from socketio import packet

ANY_EVENT = "message"
MALFORMED = (ANY_EVENT, "", b"")

_PLAIN_EVENT = re.compile(rf"{packet.EVENT}([0-9]{{1,15}})?(?=\[)")
_encode = msgspec.json.Encoder().encode
_decode_event = msgspec.json.Decoder(tuple[str, Raw]).decode


def event(name: str, data: object) -> bytes:
    return b"%d%b" % (packet.EVENT, _encode((name, data)))


def acknowledgement(number: int, answer: object) -> bytes:
    return b"%d%d[%b]" % (packet.ACK, number, _encode(answer))


def plain_event(message: str) -> tuple[int | None, str, bytes] | None:
    """Return the number, name and data of a well-formed event that has one argument."""
    if not (head := _PLAIN_EVENT.match(message)):
        return None
    try:
        name, data = _decode_event(message[head.end() :])
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None
    return int(head[1]) if head[1] else None, name, bytes(data)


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
