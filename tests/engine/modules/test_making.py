from io import BytesIO

import pypdfium2 as pdfium
import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from tapete.engine.messages import Refusal
from tapete.engine.modules.images import upright_size
from tapete.engine.modules.making import Card, Recipe, card_of, make_manifest, recipe_of
from tapete.engine.modules.module import Module
from tapete.engine.modules.printing.booklet import print_module
from tapete.engine.modules.printing.order import Order
from tapete.engine.modules.spreadsheet import read_cards
from tests.engine.modules.samples import MISREAD, png


def made(images, *cards, **recipe):
    def measure(name):
        return upright_size(name, images[name])

    return Module(make_manifest("game", Recipe("Game", cards, **recipe), measure), images.get)


def page(module, number):
    """Return a printed page, at a pixel a millimetre."""
    file = BytesIO()
    print_module(module, Order(), file)
    return pdfium.PdfDocument(file.getvalue())[number].render(scale=25.4 / 72).to_pil()


def test_a_card_with_two_faces_has_its_own_back():
    listed = read_cards((MISREAD / "two-faces.csv").read_bytes())

    faces = made({}, *map(card_of, listed.cards)).faces

    assert faces[faces["old-mill"].back].name == "Ruined Mill"
    assert faces["ferry"].back == "card-back"


def test_a_recipe_comes_back_from_its_manifest_unless_that_was_edited():
    cards = (
        Card("Mill", back="Ruin"),
        Card("Ruin", "Lose.", 0),
        Card("A", image="a", back_image="a"),
    )
    manifest = made({"a": png(size=(90, 30))}, *cards).manifest

    again = made({"a": png(size=(90, 30))}, *recipe_of(manifest).cards)

    assert again.manifest == manifest
    assert again.faces[again.faces["mill"].back].text == "Lose."
    assert recipe_of(replace(manifest, credit="Mine")) is None


def test_no_picture_is_squashed():
    turned, exif = BytesIO(), Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (88, 63)).save(turned, "JPEG", exif=exif)
    images = {"wide": png(size=(200, 100)), "square": png(size=(9, 9)), "turned": turned.getvalue()}

    faces = made(images, *(Card(name, image=name) for name in images)).faces

    sizes = [(faces[name].width, faces[name].height) for name in images]
    assert sizes == [(88, 44), (63, 63), (63, 88)]


def test_an_upright_back_is_printed_on_its_side_behind_a_landscape_card():
    images = {"wide": png(size=(200, 100)), "back": png("red")}

    red, green, _ = page(made(images, Card(image="wide"), back="back"), 3).convert("RGB").split()

    left, top, right, bottom = ImageChops.subtract(red, green, offset=-128).getbbox()
    assert (right - left, bottom - top) == pytest.approx((61.5, 44), abs=2)


def test_a_16_bit_grey_image_is_printed_in_grey():
    images = {"grey": (MISREAD / "grey-16-bit.png").read_bytes()}

    shades = page(made(images, Card(image="grey")), 2).convert("L").histogram()

    assert sum(shades[20:200]) > 500


def test_too_many_copies_are_refused_as_cards():
    with pytest.raises(Refusal, match=r"^the deck has 12,000 cards"):
        made({}, Card("Sun", count=6000), Card("Moon", count=6000))
