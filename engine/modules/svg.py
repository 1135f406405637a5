"""Makes a stranger's SVG harmless: it keeps its drawing, and loses scripts and outside links."""

import re
from xml.etree.ElementTree import Element, ParseError, register_namespace, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from tapete.engine.modules import limits
from tapete.engine.modules.faults import fault, too_large

SVG = "http://www.w3.org/2000/svg"
register_namespace("", SVG)
register_namespace("xlink", "http://www.w3.org/1999/xlink")

_DRAWING = re.compile(
    r"svg|g|a|defs|symbol|use|switch|title|desc|style|image|marker|pattern|mask|clipPath"
    r"|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath"
    r"|linearGradient|radialGradient|stop|filter|fe[A-Z]\w+"
)
_INSIDE = re.compile(r"#|data:image/(png|jpe?g|gif|webp)[;,]")
_OUTSIDE_STYLE = re.compile(r"""@import[^;]*;?|url\((?![\s"']*(#|data:))[^)]*\)?""", re.IGNORECASE)
_LENGTH = re.compile(r"\s*(\d*\.?\d+(?:[eE][+-]?\d{1,2})?)\s*([a-z]*)\s*")
_TOO_MANY = f"has more than {limits.SVG_ELEMENTS:,} elements"
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}


def parse_svg(name: str, data: bytes) -> Element:
    """Return the harmless part of the drawing."""
    if len(data) > limits.SVG_BYTES:
        raise too_large(name, limits.SVG_BYTES)
    if data.count(b"<") > 2 * limits.SVG_ELEMENTS:  # Too many tags to be worth parsing.
        raise fault(name, _TOO_MANY)
    try:
        root = fromstring(data)
    except DefusedXmlException as danger:
        raise fault(name, "defines XML entities; save it as plain SVG") from danger
    except (ParseError, ValueError, LookupError) as damage:
        raise fault(name, f"is not valid SVG: {damage}") from damage
    if _svg_tag(root) != "svg":
        raise fault(name, "is not a PNG, JPEG, GIF, WebP or SVG image")
    if sum(1 for _ in root.iter()) > limits.SVG_ELEMENTS:
        raise fault(name, _TOO_MANY)
    _disarm(name, root, limits.SVG_DEPTH)
    return root


def clean_svg(name: str, data: bytes) -> bytes:
    cleaned: bytes = tostring(parse_svg(name, data), encoding="utf-8")
    return cleaned


def svg_size(root: Element) -> tuple[float, float]:
    """Return the drawing's size in pixels, or the size that browsers give to one without."""
    width, height = (_pixels(root.get(side, "")) for side in ("width", "height"))
    view = [_pixels(number) for number in root.get("viewBox", "").replace(",", " ").split()[2:]]
    view_width, view_height = view if len(view) == 2 else (0, 0)
    return width or view_width or 300, height or view_height or 150


def _pixels(length: str) -> float:
    found = _LENGTH.fullmatch(length[:40])
    return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0


def _svg_tag(element: Element) -> str:
    return element.tag.removeprefix(f"{{{SVG}}}")


def _disarm(name: str, element: Element, depth: int) -> None:
    if not depth:
        raise fault(name, f"nests its elements more than {limits.SVG_DEPTH} deep")
    tag = _svg_tag(element)
    element.tag = f"{{{SVG}}}{tag}"
    element.attrib = {
        key: _OUTSIDE_STYLE.sub("none", value)
        for key, value in element.attrib.items()
        if _is_harmless(key.rpartition("}")[2].lower(), value)
    }
    element[:] = [child for child in element if _DRAWING.fullmatch(_svg_tag(child))]
    if tag == "style":
        element.text = _OUTSIDE_STYLE.sub("", element.text or "")
    for child in element:
        _disarm(name, child, depth - 1)


def _is_harmless(attribute: str, value: str) -> bool:
    if attribute == "href":
        return bool(_INSIDE.match(value))
    return not attribute.startswith("on") and attribute != "base"
