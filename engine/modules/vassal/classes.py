"""Finds which of Vassal's components an author's Java class extends. No code is ever run."""

import struct
from functools import cache

from tapete.engine.messages import Refusal
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.vassal.definition import Node

MAX_BYTES = 200_000
MAX_CLASSES = 200
MAX_ANCESTORS = 10

_MAGIC = b"\xca\xfe\xba\xbe"
_TEXT, _LONG, _DOUBLE = 1, 5, 6
_SIZES = {
    **dict.fromkeys((7, 8, 16, 19, 20), 2),
    15: 3,
    **dict.fromkeys((3, 4, 9, 10, 11, 12, 17, 18), 4),
    **dict.fromkeys((_LONG, _DOUBLE), 8),
}
"""The bytes in each other kind of constant."""


def mark_bases(root: Node, archive: Archive) -> None:
    """Let each element of an author's class stand for the standard one that it extends."""

    @cache
    def parent(name: str) -> str:
        file = name.replace(".", "/") + ".class"
        if file not in archive or parent.cache_info().currsize >= MAX_CLASSES:
            return ""
        try:
            return _superclass(archive.read(file, MAX_BYTES))
        except (Refusal, LookupError, struct.error):
            return ""

    for node in root.descendants():
        name = node.tag
        for _ in range(MAX_ANCESTORS):
            if "." not in name or name.startswith("VASSAL."):
                break
            name = parent(name)
        if name != node.tag and name.startswith("VASSAL.") and ".Abstract" not in name:
            node.base = name


def _superclass(data: bytes) -> str:
    """A class file begins with its constants, and then points at its superclass among them."""
    if not data.startswith(_MAGIC):
        return ""

    def number(at: int, within: bytes = data) -> int:
        return int(struct.unpack_from(">H", within, at)[0])

    constants, at = [b""], 10
    while len(constants) < number(8):
        kind = data[at]
        start, size = (at + 3, number(at + 1)) if kind == _TEXT else (at + 1, _SIZES[kind])
        constants += [data[start : start + size]] * (2 if kind in (_LONG, _DOUBLE) else 1)
        at = start + size
    name = constants[number(0, constants[number(at + 4)])]
    return name.decode(errors="replace").replace("/", ".")
