"""Differences between JSON values.

An edit is `[path, value]`, which sets, or `[path]`, which removes a key. RFC 6902 says the same
in about twice the bytes, and every move sends and stores some of these.
"""

from collections.abc import Iterable, Sequence
from itertools import compress, count
from operator import ne
from typing import Any

Edit = list[Any]

_CONTAINERS = (dict, list)


def diff(old: Any, new: Any) -> list[Edit]:
    edits: list[Edit] = []
    if old is not new and old != new:
        _add_edits(edits, old, new, [])
    return edits


def _add_edits(edits: list[Edit], old: Any, new: Any, path: list[str | int]) -> None:
    """Add what turns one value into another that differs from it."""
    if isinstance(new, dict) and isinstance(old, dict):
        added = 0
        for key, value in new.items():
            if key not in old:
                edits.append([[*path, key], value])
                added += 1
            elif value is not (was := old[key]) and value != was:
                if isinstance(value, _CONTAINERS):
                    _add_edits(edits, was, value, [*path, key])
                else:
                    edits.append([[*path, key], value])
        if len(old) + added > len(new):
            edits += [[[*path, key]] for key in old if key not in new]
        return
    if isinstance(new, list) and isinstance(old, list) and 0 < len(old) <= len(new):
        changed = [*compress(count(), map(ne, old, new))]
        if (len(changed) + len(new) - len(old)) * 3 <= len(new) + 2:  # Or the list is shorter.
            for index in changed:
                _add_edits(edits, old[index], new[index], [*path, index])
            for index in range(len(old), len(new)):
                edits.append([[*path, index], new[index]])
            return
    edits.append([path, new])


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
