"""Reads the JSON that clients send, within limits of size and nesting."""

import re
from functools import cache
from itertools import accumulate
from typing import Any

import msgspec

from tapete.engine.messages import Refusal
from tapete.engine.modules.encoding import decode_text
from tapete.engine.modules.json_faults import shape_fault, syntax_fault_in

MAX_BYTES = 64_000
MAX_DEPTH = 16

_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


def decode(data: bytes, shape: Any, max_bytes: int = MAX_BYTES, max_depth: int = MAX_DEPTH) -> Any:
    """Return `data` as a value of the msgspec type `shape`, or refuse and name the cause."""
    if len(data) > max_bytes:
        raise too_large(max_bytes)
    if not data.startswith((b'{"', b"{}")):  # What a program sends needs no second look.
        data = _as_utf8(data)
    if _nests_deeper(data, max_depth):
        raise Refusal("bad-input", f"the message is nested more than {max_depth} deep")
    try:
        return _decoder(shape).decode(data)
    except msgspec.ValidationError as fault:
        place, cause = shape_fault(fault)
        raise Refusal("bad-input", f"{place or 'the JSON'}: {cause}") from None
    except msgspec.DecodeError as fault:
        line, cause = syntax_fault_in(data, fault)
        raise Refusal("bad-input", f"the JSON, line {line}: {cause}") from None
    except UnicodeDecodeError:
        raise _not_unicode() from None


def too_large(max_bytes: int) -> Refusal:
    return Refusal("too-large", f"the message is larger than {max_bytes:,} bytes")


def _as_utf8(data: bytes) -> bytes:
    decoded = decode_text(data)
    if not decoded.is_unicode:  # These answers have no place in which to own up to a guess.
        raise _not_unicode()
    return decoded.raw.encode()


def _not_unicode() -> Refusal:
    return Refusal("bad-input", "the text is not in UTF-8; save it as UTF-8")


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)


def _nests_deeper(data: bytes, limit: int) -> bool:
    if data.count(b"[") + data.count(b"{") <= limit:
        return False
    # Strings without brackets go first, since splitting on every quote takes many times the size.
    structure = _ESCAPE.sub(b"", data).translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = b"".join(structure.split(b'"')[::2])
    return any(depth > limit for depth in accumulate(1 if b in b"[{" else -1 for b in brackets))
