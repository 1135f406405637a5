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
    edits: list[Edit] = []
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in new.items():
            if key not in old:
                edits.append([[*path, key], value])
            elif old[key] != value:
                edits += diff(old[key], value, (*path, key))
        return edits + [[[*path, key]] for key in old if key not in new]
    if isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        for index, value in enumerate(new):
            if index >= len(old):
                edits.append([[*path, index], value])
            elif old[index] != value:
                edits += diff(old[index], value, (*path, index))
        if len(edits) * 3 <= len(new) + 2 or len(edits) == 1:  # Else the whole list is shorter.
            return edits
    return [[list(path), new]]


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
