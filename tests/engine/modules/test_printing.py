"""The PDF as a reader sees it. Lengths are millimetres, from the bottom left of a page."""

from collections import Counter
from dataclasses import replace
from functools import cache
from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import ImageStat
from pypdfium2.raw import FPDF_PAGEOBJ_FORM

from tapete.engine.modules.discovery import load_module
from tapete.engine.modules.printing.booklet import print_module
from tapete.engine.modules.printing.order import Order

MM = 72 / 25.4
FORM_SIDE = 100
POKER = (63, 88)
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
TRANSLUCENT = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">
<rect width="63" height="88" fill="#fff"/><rect width="63" height="88" fill-opacity="0.5"/></svg>"""


def printed(module, **order):
    file = BytesIO()
    print_module(module, Order(**order), file)
    return pdfium.PdfDocument(file.getvalue())


@cache
def beltrain(paper, language, ink_saving=False):
    return printed(load_module("beltrain"), paper=paper, language=language, ink_saving=ink_saving)


def pictures(page):
    """Return the left, bottom, width and height of each piece on a page."""
    matrices = [each.get_matrix() for each in page.get_objects([FPDF_PAGEOBJ_FORM], max_depth=1)]
    boxes = [(m.e, m.f, m.a * FORM_SIDE, m.d * FORM_SIDE) for m in matrices]
    return [tuple(round(length / MM, 1) for length in box) for box in boxes]


def sizes(pdf, first=2):
    return Counter(box[2:] for index in range(first, len(pdf), 2) for box in pictures(pdf[index]))


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


def darkness(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def rendered(page, pixels_a_mm=1):
    return page.render(scale=pixels_a_mm / MM).to_pil()


BOTH = pytest.mark.parametrize(("paper", "language"), [("a4", "en"), ("letter", "es")])


@BOTH
def test_beltrain_has_every_piece_at_its_size_in_millimetres(paper, language):
    pdf = beltrain(paper, language)

    assert {tuple(round(side / MM, 1) for side in page.get_size()) for page in pdf} == {
        PAPERS[paper]
    }
    assert sizes(pdf) == {POKER: 49, (45, 30): 12, (30, 21): 8, (20, 20): 44, (16, 16): 48}


@BOTH
def test_each_route_card_has_its_back_behind_it_and_nothing_leaves_the_paper(paper, language):
    pdf, (paper_width, paper_height) = beltrain(paper, language), PAPERS[paper]

    for index in range(2, len(pdf), 2):
        faces, backs = pictures(pdf[index]), pictures(pdf[index + 1])
        cards = [box for box in faces if box[2:] == POKER]
        flipped = [(paper_width - x - width, y, width, height) for x, y, width, height in cards]
        assert backs == [pytest.approx(box, abs=0.11) for box in flipped]
        for x, y, width, height in faces:
            assert min(x, y, paper_width - x - width, paper_height - y - height) >= 7


def test_a_cut_mark_stands_at_each_edge_of_the_cards():
    page, scale = beltrain("a4", "en")[2], 8
    image, cards = rendered(page, scale).convert("L"), pictures(page)
    above = (297 - max(y + height for _, y, _, height in cards) - 2.5) * scale

    marked = [x / scale for x in range(8 * scale, image.width) if image.getpixel((x, above)) < 200]

    edges = {x + side for x, _, width, _ in cards for side in (0, width)}
    assert {round(x * 2) / 2 for x in marked} == edges == {10.5, 73.5, 136.5, 199.5}


@pytest.mark.parametrize(
    ("paper", "language", "last_heading"), [("a4", "en", "Winning"), ("letter", "es", "Victoria")]
)
def test_the_whole_aid_is_on_one_page_and_the_credit_on_every_sheet(paper, language, last_heading):
    pdf = beltrain(paper, language)

    assert last_heading in words(pdf[1])
    for index in (0, 1, *range(2, len(pdf), 2)):
        assert "Yuyu" in words(pdf[index])
        assert "BY.NC.ND.SA" in words(pdf[index])


def test_the_ink_saving_version_has_the_same_pieces_in_under_half_the_ink():
    full, saving = beltrain("a4", "en"), beltrain("a4", "en", ink_saving=True)

    def ink(pdf):
        return sum(darkness(rendered(pdf[index], 3)) for index in (2, 3))

    assert sizes(saving) == sizes(full)
    assert ink(saving) < ink(full) / 2


def test_a_custom_deck_and_fewer_players_change_the_counts():
    options = {"deck": {"depot": 10, "station-red-1": 5}, "decks": 2}

    counts = sizes(printed(load_module("beltrain"), seats=3, options=options))

    assert (counts[POKER], counts[30, 21], counts[20, 20]) == (30, 3, 24)


def test_a_data_module_prints_and_its_translucent_art_stays_translucent():
    pdf = printed(replace(load_module("cards"), read=lambda name: TRANSLUCENT))

    assert sizes(pdf) == sizes(pdf, first=3) == {POKER: 54}
    assert darkness(rendered(pdf[2]).crop((20, 30, 60, 90))) == pytest.approx(0.5, abs=0.02)


def test_the_contents_are_named_and_the_aid_shows_a_track():
    pdf = beltrain("a4", "en")

    assert "Red token ×11" in words(pdf[0])
    assert "Track Nothing happens here" in words(pdf[1])
    assert "At this table" not in words(pdf[1])


def test_the_aid_gives_the_rules_that_the_table_has_agreed():
    options = {"goal": "colours-2", "payout_cap": 4, "opening_cards": 6, "express": True}

    aid = words(printed(load_module("beltrain"), seats=2, options=options)[1])

    for agreed in ("Express deliveries: yes", "Lay 6 cards", "up to 4", "goal: Companies in two"):
        assert agreed in aid
    assert "all four colours" not in aid
