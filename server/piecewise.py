"""Large JSON, a part at a time.

A thread keeps the interpreter, and so the event loop, for the whole of one call into msgspec.
"""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Raw

PART_BYTES = 100_000

_object = msgspec.json.Decoder(dict[str, Raw]).decode
_array = msgspec.json.Decoder(list[Raw]).decode


def decode(data: bytes | Raw) -> Any:
    """Return the plain value of JSON that the server itself has written."""
    if len(data) > PART_BYTES:
        match bytes(memoryview(data)[:1]):
            case b"{":
                return {key: decode(each) for key, each in _object(data).items()}
            case b"[":
                return [decode(each) for each in _array(data)]
    return msgspec.json.decode(data)


def decode_struct(data: bytes, shape: Any, long_field: str, item: Any) -> Any:
    """Return a struct, one of whose fields is a long tuple of items."""
    fields, decode_item = _object(data), msgspec.json.Decoder(item).decode
    items = tuple(decode_item(each) for each in _array(fields[long_field]))
    rest = msgspec.json.decode(msgspec.json.encode(fields | {long_field: ()}), type=shape)
    return msgspec.structs.replace(rest, **{long_field: items})


def encoded(items: Sequence[object]) -> Any:
    """Return a list whose items are JSON already."""
    return [Raw(msgspec.json.encode(each)) for each in items]
