"""Large JSON, a part at a time.

A thread keeps the interpreter, and so the event loop, for the whole of one call into msgspec.
"""

from functools import cache
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict

PART_BYTES = 100_000
PART_ITEMS = 500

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


def encode(value: object) -> bytes:
    """Return the JSON of a value. If it is an object, its long lists are written in parts."""
    if isinstance(value, dict):
        value = {key: _in_parts(each) for key, each in value.items()}
    return msgspec.json.encode(value)


def decode_struct(data: bytes, shape: Any, long_field: str, item: Any) -> Any:
    """Return a struct, one of whose fields is a long tuple of items."""
    fields = asdict(msgspec.json.decode(data, type=_with_raw_items(shape, long_field)))
    decode_item = msgspec.json.Decoder(item).decode
    return shape(**fields | {long_field: tuple(decode_item(each) for each in fields[long_field])})


def encode_struct(value: Struct, long_field: str) -> bytes:
    """Return the JSON of a struct that has other fields beside its long one."""
    fields, parts = asdict(value), [b'{"%s":[' % long_field.encode()]
    for number, item in enumerate(fields.pop(long_field)):
        parts += (b"," if number else b""), msgspec.json.encode(item)
    return b"".join([*parts, b"],", msgspec.json.encode(fields)[1:]])  # It frees the interpreter.


def _in_parts(value: object) -> object:
    if not isinstance(value, list) or len(value) <= PART_ITEMS:
        return value
    starts = range(0, len(value), PART_ITEMS)
    parts = [msgspec.json.encode(value[at : at + PART_ITEMS])[1:-1] for at in starts]
    return Raw(b"[%b]" % b",".join(parts))


@cache
def _with_raw_items(shape: Any, long_field: str) -> Any:
    return msgspec.defstruct(shape.__name__, [(long_field, list[Raw])], bases=(shape,))
