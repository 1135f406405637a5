"""Draws faces and images. Each is stored once in the PDF, however often it appears."""

from io import BytesIO
from math import isclose
from typing import Any

from PIL import Image, ImageOps
from reportlab.graphics import renderPDF
from reportlab.lib.colors import HexColor, black, white
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from tapete.engine.modules.faults import fault
from tapete.engine.modules.images import SVG_TYPE, clean_image, media_type, open_raster
from tapete.engine.modules.manifest import in_language
from tapete.engine.modules.module import Module
from tapete.engine.modules.printing import ink
from tapete.engine.modules.printing.lettering import BOLD, Passage, fit, height_of, write
from tapete.engine.modules.printing.order import Order
from tapete.engine.table.components import Face, Picture

_FORM = 100
_MOST_PIXELS = (1500, 1500)


def _resources_in_use(canvas: Any) -> Any:
    """ReportLab leaves opacities and gradients out of a form's resources, which spoils the PDF."""
    resources: Any = PDFResourceDictionary()
    resources.basicFonts()
    resources.allProcs()
    resources.setShading(canvas._shadingUsed)
    resources.ExtGState = canvas._extgstate.getState() or {}
    resources.XObject = canvas._doc.xobjDict(canvas._formsinuse)
    return resources


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow clips 16-bit grey to white, where it should scale it."""
    if not image.mode.startswith("I"):
        return image
    shades = image.convert("I")
    grey = shades.point([shade >> 8 for shade in range(2**16)], "L")
    if (clear := grey.info.pop("transparency", None)) is not None:
        grey.putalpha(shades.point([255 * (shade != clear) for shade in range(2**16)], "L"))
    return grey


class Painter:
    """Draws on a canvas whose unit is the millimetre, with `x`, `y` at the bottom left."""

    def __init__(self, canvas: Canvas, module: Module, order: Order) -> None:
        self.canvas = canvas
        self._module = module
        self._order = order
        self._forms: dict[str, str] = {}

    def face(self, face: Face, x: float, y: float, width: float, height: float) -> None:
        canvas = self.canvas
        canvas.saveState()
        canvas.translate(x, y)
        edge = canvas.beginPath()
        edge.rect(0, 0, width, height)
        canvas.clipPath(edge, stroke=0)
        canvas.translate(width / 2, height / 2)
        # A back may have another shape than the card behind which it lies.
        if (face.width - face.height) * (width - height) < 0:
            canvas.rotate(90)
            width, height = height, width
        if face.image and not isclose(face.width / face.height, width / height, rel_tol=0.04):
            scale = min(width / face.width, height / face.height)
            width, height = face.width * scale, face.height * scale
        canvas.translate(-width / 2, -height / 2)
        if face.image:
            self.image(face.image, 0, 0, width, height)
        elif face.colour or not face.layers:
            self._plain(face, width, height)
        canvas.translate(width / 2, height / 2)
        canvas.scale(width / face.width, height / face.height)
        for picture in filter(None, (layer.levels[0] for layer in face.layers)):
            self._picture(picture)
        canvas.restoreState()

    def image(self, name: str, x: float, y: float, width: float, height: float) -> None:
        if name not in self._forms:
            self._forms[name] = f"image{len(self._forms)}"
            self._define(name)
        self.canvas.saveState()
        self.canvas.transform(width / _FORM, 0, 0, height / _FORM, x, y)
        self.canvas.doForm(self._forms[name])
        self.canvas.restoreState()

    def _define(self, name: str) -> None:
        data = clean_image(name, self._module.read(name))
        self.canvas.beginForm(self._forms[name], 0, 0, _FORM, _FORM)
        try:
            (self._vector if media_type(data) == SVG_TYPE else self._raster)(data)
        except Exception as damage:  # Decoders fail in many ways on a stranger's file.
            raise fault(name, "is damaged, and cannot be printed") from damage
        self.canvas.endForm(Resources=_resources_in_use(self.canvas))

    def _vector(self, data: bytes) -> None:
        drawing = svg2rlg(BytesIO(data))
        if self._order.ink_saving:
            ink.outline(drawing, drawing.width * drawing.height)
        self.canvas.scale(_FORM / drawing.width, _FORM / drawing.height)
        renderPDF.draw(drawing, self.canvas, 0, 0)

    def _raster(self, data: bytes) -> None:
        with open_raster(data) as opened:
            source = _in_eight_bits(opened)
            source.thumbnail(_MOST_PIXELS)
            upright = ImageOps.exif_transpose(source).convert("RGBA")
        flat = Image.new("RGB", upright.size, "white")
        flat.paste(upright, mask=upright)
        flat = ink.wash(flat) if self._order.ink_saving else flat
        stored = BytesIO()
        if upright.getchannel("A").getextrema() == (255, 255):
            flat.save(stored, "JPEG", quality=92, subsampling=0)
        else:
            flat.putalpha(upright.getchannel("A"))
            flat.save(stored, "PNG", compress_level=1)
        self.canvas.drawImage(ImageReader(stored), 0, 0, _FORM, _FORM, mask="auto")

    def _plain(self, face: Face, width: float, height: float) -> None:
        """Draw a face that has no image: its name and text, in a frame of its colour."""
        canvas, unit = self.canvas, min(width, height) / 63
        colour = HexColor(face.colour or "#777777")
        solid = face.colour is not None and not self._order.ink_saving
        canvas.setStrokeColor(colour)
        canvas.setFillColor(colour)
        canvas.setLineWidth(unit * (0.9 if face.colour else 0.3))
        inset = 3 * unit
        canvas.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, inset, fill=solid)
        is_dark = 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue < 0.5
        canvas.setFillColor(white if solid and is_dark else black)
        name, text = (in_language(each, self._order.language) for each in (face.name, face.text))
        passages = [
            Passage(name, unit * (6 if text else 9), BOLD, space_after=3 * unit * bool(text)),
            Passage(text, unit * 4),
        ]
        lines = fit(passages, width - 4 * inset, height - 4 * inset)
        write(canvas, lines, width / 2, (height + height_of(lines)) / 2, centred=True)

    def _picture(self, picture: Picture) -> None:
        canvas, box = self.canvas, picture.box
        canvas.saveState()
        canvas.translate(box.x + box.width / 2, -box.y - box.height / 2)
        canvas.rotate(-picture.rotation)
        frame = (-box.width / 2, -box.height / 2, box.width, box.height)
        text = "" if picture.label else in_language(picture.text, self._order.language)
        filled = picture.background and not (picture.label or self._order.ink_saving)
        if picture.background and filled:
            canvas.setFillColor(HexColor(picture.background))
            canvas.rect(*frame, stroke=0, fill=1)
        if picture.image:
            self.image(picture.image, *frame)
        canvas.setFillColor(
            black if self._order.ink_saving else HexColor(picture.colour or "#000000")
        )
        lines = fit([Passage(text, picture.size or box.height)], box.width, box.height)
        write(canvas, lines, 0, height_of(lines) / 2, centred=True)
        canvas.restoreState()
