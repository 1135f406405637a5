"""Reads a manifest that a person wrote, and says where it is wrong."""

import json
from collections import Counter
from typing import Any

import msgspec

from tapete.engine.modules import limits
from tapete.engine.modules.encoding import decode_text
from tapete.engine.modules.faults import fault, too_large
from tapete.engine.modules.json_faults import shape_fault, syntax_fault
from tapete.engine.modules.manifest import MANIFEST_FILE, Manifest

_TOO_DEEP = f"nests more than {limits.MANIFEST_DEPTH} deep"


def parse_manifest(data: bytes, encoding: str | None = None) -> Manifest:
    return read_manifest(data, encoding)[0]


def read_manifest(data: bytes, encoding: str | None = None) -> tuple[Manifest, str]:
    """Return the manifest, and its encoding if that was a guess."""
    if len(data) > limits.MANIFEST_BYTES:
        raise too_large(MANIFEST_FILE, limits.MANIFEST_BYTES)
    decoded = decode_text(data, encoding)
    document = _parse_json(decoded.text)
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version not in (1, 2):
        cause = f"this version of Tapete reads format 1 or 2, not {version!r:.20}"
        raise fault(f"{MANIFEST_FILE}, at format", cause)
    return validate_manifest(document), "" if encoding or decoded.is_unicode else decoded.encoding


def validate_manifest(document: object) -> Manifest:
    """Check the types and ranges of a manifest, even one that was built in Python."""
    try:
        return msgspec.json.decode(msgspec.json.encode(document), type=Manifest)
    except msgspec.ValidationError as error:
        place, cause = shape_fault(error)
        raise fault(MANIFEST_FILE + (place and f", at {place}"), cause) from error
    except UnicodeEncodeError as error:
        raise fault(MANIFEST_FILE, "holds half of a \\u surrogate pair") from error


def _parse_json(text: str) -> object:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        place = f"{MANIFEST_FILE}, line {error.lineno}, column {error.colno}"
        raise fault(place, syntax_fault(text[: error.pos], text[error.pos :])) from error
    except RecursionError as error:
        raise fault(MANIFEST_FILE, _TOO_DEEP) from error
    except ValueError as error:
        raise fault(MANIFEST_FILE, "holds a number with too many digits") from error
    if _nests_deeper(document, limits.MANIFEST_DEPTH):
        raise fault(MANIFEST_FILE, _TOO_DEEP)
    return document


def _number(written: str) -> float:
    """JSON Schema counts 2.0 as an integer."""
    number = float(written)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        owner = f" with the id {fields['id']!r:.60}" if "id" in fields else ""
        raise fault(MANIFEST_FILE, f"an object{owner} has the field {key!r:.60} twice")
    return fields


def _nests_deeper(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return not depth or any(_nests_deeper(child, depth - 1) for child in children)
