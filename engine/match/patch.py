"""Differences between JSON values.

An edit is `[path, value]`, which sets, or `[path]`, which removes a key. RFC 6902 says the same
in about twice the bytes, and every move sends and stores some of these.
"""

from collections.abc import Iterable, Sequence
from typing import Any

Edit = list[Any]


def diff(old: Any, new: Any, path: Sequence[str | int] = ()) -> list[Edit]:
    if old is new or old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        return _diff_members(old, new, path) + [[[*path, key]] for key in old if key not in new]
    if isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        edits = _diff_members(dict(enumerate(old)), dict(enumerate(new)), path)
        if len(edits) * 3 <= len(new) + 2:  # Otherwise the whole list is shorter.
            return edits
    return [[list(path), new]]


def _diff_members(old: dict[Any, Any], new: dict[Any, Any], path: Sequence[Any]) -> list[Edit]:
    edits: list[Edit] = []
    for key, value in new.items():
        if key not in old:
            edits.append([[*path, key], value])
        elif old[key] != value:
            edits += diff(old[key], value, (*path, key))
    return edits


def patched(document: Any, edits: Iterable[Edit]) -> Any:
    """Return a document after some edits, sharing whatever they leave alone."""
    for path, *value in edits:
        document = _edited(document, path, value)
    return document


def _edited(node: Any, path: Sequence[Any], value: Sequence[Any]) -> Any:
    if not path:
        return value[0]
    key, copy = path[0], node.copy()
    if len(path) > 1:
        copy[key] = _edited(node[key], path[1:], value)
    elif not value:
        del copy[key]
    elif isinstance(copy, list) and key == len(copy):
        copy.append(value[0])
    else:
        copy[key] = value[0]
    return copy
