"""Turns pictures into versions that take little ink."""

from PIL import Image
from reportlab.graphics.shapes import Group, Shape, SolidShape, String
from reportlab.lib.colors import Color, Whiter, white

_GREY = Color(0.35, 0.35, 0.35)
_PALE = 0.85
_STRONG = 0.35
_TINT = 0.14
_SMALL_SHARE = 0.07
_OUTLINE_SHARE = 0.005


def wash(image: Image.Image) -> Image.Image:
    return Image.blend(image, Image.new("RGB", image.size, "white"), 0.6)


def outline(group: Group, area: float) -> None:
    """Make line art of a drawing that covers `area`. Small marks, such as pips, stay solid."""
    a, b, c, d, *_ = group.transform
    area /= abs(a * d - b * c) or 1
    for shape in group.contents:
        if isinstance(shape, Group):
            outline(shape, area)
        elif isinstance(shape, String):
            shape.fillColor = _visible(shape.fillColor)
        elif isinstance(shape, SolidShape):
            _outline_shape(shape, area)


def _outline_shape(shape: SolidShape, area: float) -> None:
    fill, share = shape.fillColor, _area(shape) / area
    # A stroke in the colour of the fill only rounds its corners.
    shape.strokeColor = (
        None if shape.strokeColor == fill and share >= _SMALL_SHARE else _visible(shape.strokeColor)
    )
    if not isinstance(fill, Color) or (share < _SMALL_SHARE and not _is_pale(fill)):
        return
    # A tint keeps a strong colour known, since it may be a suit.
    shape.fillColor = Whiter(fill, _TINT) if max(fill.rgb()) - min(fill.rgb()) > _STRONG else white
    # Pale details stood out against a colour that is now gone; pale grounds need no line.
    if shape.strokeColor is None and (share < 0.25 or not _is_pale(fill)):
        shape.strokeColor = _visible(fill)
        shape.strokeWidth = _OUTLINE_SHARE * area**0.5


def _area(shape: Shape) -> float:
    try:
        left, bottom, right, top = shape.getBounds()
    except (ValueError, TypeError):  # A path with no points has no bounds.
        return 0
    return float((right - left) * (top - bottom))


def _is_pale(colour: Color) -> bool:
    return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue > _PALE


def _visible(colour: Color | None) -> Color | None:
    return _GREY if isinstance(colour, Color) and _is_pale(colour) else colour
