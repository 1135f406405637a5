"""Differences between JSON values.

An edit is `[path, value]`, which sets, or `[path]`, which removes a key. RFC 6902 says the same
in about twice the bytes, and every move sends and stores some of these.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress, count, repeat
from operator import ne
from typing import Any

Edit = list[Any]
Path = list[str | int]

_ABSENT = repeat(object())


def diff(old: Any, new: Any, *path: str) -> list[Edit]:
    """Return the edits that lead from one value to another, which lie at `path` in a document."""
    edits: list[Edit] = []
    if old != new:
        _EDITORS.get(type(new), _replace)(edits, old, new, [*path])
    return edits


def _replace(edits: list[Edit], old: Any, new: Any, path: Path) -> None:
    edits.append([path, new])


def _edit_dict(edits: list[Edit], old: Any, new: dict[str, Any], path: Path) -> None:
    if type(old) is not dict:
        edits.append([path, new])
        return
    kept, differs = len(new), map(ne, new.values(), map(old.get, new, _ABSENT))
    for key, value in compress(new.items(), differs):
        if key not in old:
            edits.append([[*path, key], value])
            kept -= 1
        elif type(value) in _EDITORS:
            _EDITORS[type(value)](edits, old[key], value, [*path, key])
        else:
            edits.append([[*path, key], value])
    if kept < len(old):
        edits += [[[*path, key]] for key in old if key not in new]


def _edit_list(edits: list[Edit], old: Any, new: list[Any], path: Path) -> None:
    if type(old) is not list or not 0 < len(old) <= len(new):
        edits.append([path, new])
        return
    changed = [*compress(count(), map(ne, old, new))]
    if (len(changed) + len(new) - len(old)) * 3 > len(new) + 2:  # The whole list is shorter.
        edits.append([path, new])
        return
    for index in changed:
        _EDITORS.get(type(new[index]), _replace)(edits, old[index], new[index], [*path, index])
    if len(old) < len(new):
        edits += [[[*path, index], new[index]] for index in range(len(old), len(new))]


_EDITORS: dict[type, Callable[[list[Edit], Any, Any, Path], None]] = {
    dict: _edit_dict,
    list: _edit_list,
}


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
