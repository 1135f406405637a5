"""Large JSON, a part at a time.

A thread keeps the interpreter, and so the event loop, for the whole of one call into msgspec.
"""

from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict, fields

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


def decode_as(data: bytes | Raw, shape: Any) -> Any:
    """Return a typed value that the server has written: a large one by its fields or items."""
    origin, given = get_origin(shape), get_args(shape)
    if len(data) <= PART_BYTES:
        return _decoder(shape).decode(data)
    if origin in (Union, UnionType) and given[1:] == (NoneType,):
        return decode_as(data, given[0])
    if origin is tuple and given[1:] == (...,):
        return tuple(decode_as(each, given[0]) for each in _array(data))
    if origin is dict:
        return {key: decode_as(each, given[1]) for key, each in _object(data).items()}
    if isinstance(shape, type) and issubclass(shape, Struct):
        parts = _object(data)
        present = (each for each in fields(shape) if each.encode_name in parts)
        return shape(
            **{each.name: decode_as(parts[each.encode_name], each.type) for each in present}
        )
    return _decoder(shape).decode(data)


def encode_struct(value: Struct, long_field: str) -> bytes:
    """Return the JSON of a struct that has other fields beside its long one."""
    rest, parts = asdict(value), [b'{"%s":[' % long_field.encode()]
    for number, item in enumerate(rest.pop(long_field)):
        parts += (b"," if number else b""), msgspec.json.encode(item)
    return b"".join([*parts, b"],", msgspec.json.encode(rest)[1:]])  # It frees the interpreter.


def _in_parts(value: object) -> object:
    if not isinstance(value, list) or len(value) <= PART_ITEMS:
        return value
    starts = range(0, len(value), PART_ITEMS)
    parts = [msgspec.json.encode(value[at : at + PART_ITEMS])[1:-1] for at in starts]
    return Raw(b"[%b]" % b",".join(parts))


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)
