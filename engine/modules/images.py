"""Recognises and checks a module's images by their content, whatever they are called."""

import warnings
from io import BytesIO
from typing import NamedTuple

from PIL import ExifTags, Image

from tapete.engine.modules import limits
from tapete.engine.modules.faults import fault, too_large
from tapete.engine.modules.svg import clean_svg, parse_svg, svg_size

SVG_TYPE = "image/svg+xml"
PDF_TYPE = "application/pdf"
_SIGNATURES = {
    b"\x89PNG\r\n\x1a\n": "image/png",
    b"\xff\xd8\xff": "image/jpeg",
    b"GIF8": "image/gif",
    b"RIFF": "image/webp",
}
_TOO_MANY_PIXELS = (
    f"is larger than the limit of {limits.IMAGE_PIXELS // 10**6} megapixels "
    f"or {limits.IMAGE_SIDE:,} pixels a side"
)


class ImageFacts(NamedTuple):
    media_type: str
    width: float
    height: float


def media_type(data: bytes) -> str:
    """Return the type of an image that has been checked."""
    return next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), SVG_TYPE)


def inspect_image(name: str, data: bytes) -> ImageFacts:
    """Return an image's type and size in pixels, or refuse it. No pixels are decoded."""
    if len(data) > limits.FILE_BYTES:
        raise too_large(name, limits.FILE_BYTES)
    kind = media_type(data)
    if kind != SVG_TYPE:
        return ImageFacts(kind, *_raster_size(name, data))
    if b"<" not in data[:200]:
        raise fault(name, "is not a PNG, JPEG, GIF, WebP or SVG image")
    return ImageFacts(kind, *svg_size(parse_svg(name, data)))


def upright_size(name: str, data: bytes) -> tuple[float, float]:
    """Return the size as shown, which for a phone's photograph may be turned."""
    kind, width, height = inspect_image(name, data)
    if kind == "image/jpeg":
        with open_raster(data) as image:
            if image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8):
                return height, width
    return width, height


def clean_image(name: str, data: bytes) -> bytes:
    """Return the image as it is safe to store, serve and print, or refuse it."""
    is_svg = inspect_image(name, data).media_type == SVG_TYPE
    return clean_svg(name, data) if is_svg else data


def checked_pdf(name: str, data: bytes) -> bytes:
    """Return a PDF as it is, or refuse it. It is never opened here, and is served as a download."""
    if len(data) > limits.FILE_BYTES:
        raise too_large(name, limits.FILE_BYTES)
    if b"%PDF-" not in data[:1024]:
        raise fault(name, "is not a PDF")
    return data


def open_raster(data: bytes) -> Image.Image:
    with warnings.catch_warnings():
        # Our own limit applies, which lies between Pillow's warning and its error.
        warnings.simplefilter("ignore", Image.DecompressionBombWarning)
        return Image.open(BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"])


def _raster_size(name: str, data: bytes) -> tuple[int, int]:
    try:
        with open_raster(data) as image:
            width, height = image.size
    except Image.DecompressionBombError as danger:
        raise fault(name, _TOO_MANY_PIXELS) from danger
    except (OSError, ValueError, SyntaxError) as damage:
        raise fault(name, "is a damaged image") from damage
    if width * height > limits.IMAGE_PIXELS or max(width, height) > limits.IMAGE_SIDE:
        raise fault(name, _TOO_MANY_PIXELS)
    return width, height
