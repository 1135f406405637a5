"""Frames a WebSocket's messages, and compresses only once what several clients get alike.

A compressed message refers to those before it, so it suits only the clients that got the very same
ones. Such clients share one compressor. A message that refers to nothing suits every client, and
so brings together those whose pasts have differed.
"""

from collections.abc import Sequence
from typing import NamedTuple

from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame, Opcode

WORTH_COMPRESSING = 100
# An update repeats much of the last few, so a small window does nearly as well as a large one.
SETTINGS = {"level": 6, "memLevel": 4}
DEFLATE = ServerPerMessageDeflateFactory(
    client_no_context_takeover=True, server_max_window_bits=12, compress_settings=SETTINGS
)

History = list[PerMessageDeflate]
"""Stands for the messages that a client has had. Whoever next compresses takes its compressor."""


class _Terms(NamedTuple):
    """What a client has agreed to in its handshake."""

    no_context_takeover: bool
    window_bits: int


class _Compressed(NamedTuple):
    frame: bytes
    terms: _Terms
    follows: History | None
    """`None` if it refers to no earlier message."""
    leads_to: History


class SharedMessage:
    """A message that several clients get, one after the other."""

    def __init__(self, text: bytes) -> None:
        self.text = text
        self.compressed: _Compressed | None = None


class Framer:
    """One connection's. Its calls must not overlap, though they may come from any thread."""

    def __init__(self, agreed: Sequence[Extension]) -> None:
        self._terms: _Terms | None = None
        self._history: History = []
        self.for_reading: list[Extension] = []
        """The extensions without their compressor, which would only take memory."""
        for each in agreed:
            assert isinstance(each, PerMessageDeflate)
            self._terms = _Terms(each.local_no_context_takeover, each.local_max_window_bits)
            reading = each.remote_no_context_takeover, True, each.remote_max_window_bits, 15
            self.for_reading.append(PerMessageDeflate(*reading))

    def frame(self, text: bytes) -> bytes:
        if self._terms is None or len(text) <= WORTH_COMPRESSING:
            return Frame(Opcode.TEXT, text).serialize(mask=False)
        return self._compress(text, self._terms).frame

    def frame_shared(self, message: SharedMessage) -> bytes:
        done = message.compressed
        if done is None and self._terms and len(message.text) > WORTH_COMPRESSING:
            message.compressed = self._compress(message.text, self._terms)
            return message.compressed.frame
        if done and done.terms == self._terms:
            if done.follows is None or done.follows is self._history:
                self._history = done.leads_to
                return done.frame
            done.leads_to.clear()  # The next message then starts afresh, and suits this client too.
        return self.frame(message.text)

    def _compress(self, text: bytes, terms: _Terms) -> _Compressed:
        follows: History | None = self._history
        try:
            deflate = self._history.pop()
        except IndexError:
            follows = None
            deflate = PerMessageDeflate(
                True, terms.no_context_takeover, 15, terms.window_bits, SETTINGS
            )
        self._history = [deflate]
        frame = Frame(Opcode.TEXT, text).serialize(mask=False, extensions=[deflate])
        return _Compressed(frame, terms, follows, self._history)
