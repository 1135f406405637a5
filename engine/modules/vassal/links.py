"""Puts the pictures to which an SVG links inside it, since a stored SVG may link to nothing."""

import re
from base64 import b64encode
from collections.abc import Callable
from html import unescape
from urllib.parse import unquote

from tapete.engine.modules import limits
from tapete.engine.modules.images import SVG_TYPE, media_type

_LINK = re.compile(rb"""(<(?:\w{1,20}:)?(?:image|use)\s[^<>]*?href\s*=\s*)("[^"<]*"|'[^'<]*')""")


def with_links_inside(svg: bytes, read: Callable[[str], bytes]) -> tuple[bytes, list[str]]:
    """Return the drawing, and the links that are lost. `read` gives no bytes for a missing file."""
    lost: list[str] = []
    room = limits.SVG_BYTES - len(svg)

    def embed(found: re.Match[bytes]) -> bytes:
        nonlocal room
        name = unquote(unescape(found[2][1:-1].decode(errors="replace")))
        if name.startswith(("#", "data:")):
            return found[0]
        data = read(name) if room > 0 else b""
        address = f'"data:{media_type(data)};base64,'.encode() + b64encode(data) + b'"'
        room -= len(address)
        if room < 0 or media_type(data) == SVG_TYPE:
            lost.append(name)
            return found[0]
        return found[1] + address

    return _LINK.sub(embed, svg), lost
