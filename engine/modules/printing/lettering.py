"""Sets people's words on a page. They are never read as markup. Lengths are millimetres."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from arabic_reshaper import reshape
from bidi import get_display
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

REGULAR, BOLD, DISPLAY = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSerif-Bold"
_LEADING = 1.28
_SHRINK = 0.95
_SMALLEST = 1.0
# These fonts are not embedded: PDF readers bring their own.
_EAST_ASIAN = {"shift_jis": "HeiseiKakuGo-W5", "gbk": "STSong-Light", "euc_kr": "HYGothic-Medium"}
_WORDS = re.compile(r"[\u2e80-\u9fff] *|[^ \u2e80-\u9fff]+ *")


class Passage(NamedTuple):
    text: str
    size: float
    font: str = REGULAR
    space_after: float = 0


class Line(NamedTuple):
    text: str
    size: float
    font: str
    height: float


def wrap(passages: Sequence[Passage], width: float, scale: float = 1) -> list[Line]:
    lines = []
    for text, size, font, space_after in passages:
        size *= scale
        broken = [each for part in _paragraphs(text) for each in _break(part, font, size, width)]
        lines += [Line(each, size, font, size * _LEADING) for each in broken]
        if broken:
            lines[-1] = lines[-1]._replace(height=size * _LEADING + space_after * scale)
    return lines


def height_of(lines: Sequence[Line]) -> float:
    return sum(line.height for line in lines)


def fit(passages: Sequence[Passage], width: float, height: float) -> list[Line]:
    """Wrap the passages, smaller if need be. What does not fit at the least size is cut off."""
    words = [
        (word, each) for each in passages for word in _WORDS.findall(each.text) if len(word) < 25
    ]
    widest = max((_width(word, each.font, each.size) for word, each in words), default=width)
    scale = min(1, width / max(widest, 1e-6))
    least = _SMALLEST / max(each.size for each in passages)
    while height_of(lines := wrap(passages, width, scale)) > height and scale > least:
        scale *= _SHRINK
    while height_of(lines) > height and len(lines) > 1:
        lines[-2:] = [lines[-2]._replace(text=f"{lines[-2].text[:-1]}…")]
    return lines


def write(
    canvas: Canvas, lines: Sequence[Line], x: float, top: float, *, centred: bool = False
) -> float:
    """Draw lines downward from `top`, with `x` at their left or middle, and return the bottom."""
    for line in lines:
        shown = get_display(line.text)
        left = x - centred * _width(shown, line.font, line.size) / 2
        text = canvas.beginText(left, top - line.size)
        for font, run in _runs(shown, line.font):
            text.setFont(font, line.size)
            text.textOut(run)
        canvas.drawText(text)
        top -= line.height
    return top


def _paragraphs(text: str) -> list[str]:
    printable = (
        each
        for each in text.replace("\t", " ")
        if each == "\n" or each.isprintable() or each == "\xa0"
    )
    return str(reshape(unicodedata.normalize("NFC", "".join(printable)))).splitlines()


def _break(text: str, font: str, size: float, width: float) -> Iterator[str]:
    line, used = "", 0.0
    for word in _WORDS.findall(text):
        for part in word if _width(word.rstrip(), font, size) > width else [word]:
            if line and used + _width(part.rstrip(), font, size) > width:
                yield line.rstrip()
                line, used = "", 0
            line, used = line + part, used + _width(part, font, size)
    yield line.rstrip()


def _width(text: str, font: str, size: float) -> float:
    return sum(stringWidth(run, name, size) for name, run in _runs(text, font))


def _runs(text: str, font: str) -> Iterator[tuple[str, str]]:
    for name, letters in groupby(text, lambda letter: _font_with(letter, font)):
        yield name, "".join(letters)


@cache
def _font_with(letter: str, preferred: str) -> str:
    for name in (preferred, BOLD if preferred == DISPLAY else REGULAR):
        if ord(letter) in _embedded(name).face.charToGlyph:
            return name
    for encoding, name in _EAST_ASIAN.items():
        if letter.encode(encoding, "ignore"):
            registerFont(UnicodeCIDFont(name))
            return name
    return preferred


@cache
def _embedded(name: str) -> TTFont:
    # Matplotlib, which draws our plots, brings these fonts to every platform.
    font = TTFont(name, str(files("matplotlib") / "mpl-data" / "fonts" / "ttf" / f"{name}.ttf"))
    registerFont(font)
    return font
