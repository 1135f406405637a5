"""Redraws an image that a browser would show badly: too large for a phone, or turned by Exif."""

import math
from typing import NamedTuple

import pyvips

MAX_PIXELS = 25_000_000
MAX_SIDE = 16_000
MAX_SOURCE_PIXELS = 400_000_000
MAX_UNSTREAMED_PIXELS = 60_000_000
"""Interlaced images and GIFs cannot be decoded as a stream."""

_LOADERS = {
    "image/png": "pngload_buffer",
    "image/jpeg": "jpegload_buffer",
    "image/gif": "gifload_buffer",
}


class Redrawn(NamedTuple):
    """A JPEG, and the size of the image from which it was made."""

    data: bytes
    width: int
    height: int


def scale_for_phones(width: float, height: float) -> float:
    return min(1, math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / max(width, height))


def redraw(data: bytes, media_type: str) -> Redrawn | None:
    """Return None for an image that is damaged, or too large to decode in little memory."""
    if media_type not in _LOADERS:
        return None
    pyvips.cache_set_max(0)  # The cache would keep every source alive.
    try:
        image = getattr(pyvips.Image, _LOADERS[media_type])(data, access="sequential")
        streams = media_type != "image/gif" and "interlaced" not in image.get_fields()
        if image.width * image.height > (MAX_SOURCE_PIXELS if streams else MAX_UNSTREAMED_PIXELS):
            return None
        opaque = image.colourspace("srgb")
        if opaque.hasalpha():
            opaque = opaque.flatten(background=255)
        smaller = opaque.resize(scale_for_phones(image.width, image.height))
        jpeg = smaller.jpegsave_buffer(Q=88, subsample_mode="off", keep="none")
    except pyvips.Error:
        return None
    return Redrawn(jpeg, image.width, image.height)
