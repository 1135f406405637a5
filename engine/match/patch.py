"""Differences between JSON values.

An edit is `[path, value]`, which sets, or `[path]`, which removes a key. RFC 6902 says the same
in about twice the bytes, and every move sends and stores some of these.
"""

from collections.abc import Iterable, Sequence
from typing import Any

Edit = list[Any]


def diff(old: Any, new: Any) -> list[Edit]:
    return [] if old == new else _edits(old, new, [])


def _edits(old: Any, new: Any, path: list[str | int]) -> list[Edit]:
    """Return what turns one value into another that differs from it."""
    edits: list[Edit] = []
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in new.items():
            if key not in old:
                edits.append([[*path, key], value])
            elif old[key] != value:
                edits += _edits(old[key], value, [*path, key])
        if not old.keys() <= new.keys():
            edits += [[[*path, key]] for key in old if key not in new]
        return edits
    if isinstance(old, list) and isinstance(new, list) and 0 < len(old) <= len(new):
        changed = [index for index, value in enumerate(old) if value != new[index]]
        if (len(changed) + len(new) - len(old)) * 3 <= len(new) + 2:  # Or the list is shorter.
            for index in changed:
                edits += _edits(old[index], new[index], [*path, index])
            return edits + [[[*path, index], new[index]] for index in range(len(old), len(new))]
    return [[path, new]]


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
