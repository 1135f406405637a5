import csv
import unicodedata
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapete.engine.messages import Refusal
from tapete.engine.modules.decks import deck_option, read_deck
from tapete.engine.modules.discovery import load_module
from tapete.engine.modules.spreadsheet import read_cards
from tests.engine.modules.samples import HARVEST

CARDS = [
    ("Dragón", "Burn a field, then draw a card.", 2),
    ("Piña", "Worth 3 points; 5 with a basket.", 12),
    ('The "Old" Mill', "Grind: turn wheat into flour.", 1),
    ("Wheat", "", 20),
    ("Cigüeña", "¡Roba una carta!", 4),
]
PLAIN = HARVEST.read_text(encoding="utf-8")


def read(text, encoding="utf-8"):
    return [(each.name, each.text, each.count) for each in read_cards(text.encode(encoding)).cards]


def written(rows, **dialect):
    file = StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_any_usual_encoding_and_delimiter_gives_the_same_cards(encoding, delimiter):
    assert (
        read(written([("name", "text", "count"), *CARDS], delimiter=delimiter), encoding) == CARDS
    )


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("\n", "\r"),
        unicodedata.normalize("NFD", PLAIN),
        f"sep=,\n{PLAIN}",
        f"My game,,\nVersion 3, by me\n,,\n{PLAIN}\n,,\n",
        f"{PLAIN}Total,,39\n",
        f"```csv\n{PLAIN}```\n",
        PLAIN.replace("name,text,count", " NOMBRE ,Descripción,Cantidad (uds.)"),
        PLAIN.replace(",12", ",12.0").replace(",20", ",2E+01").replace(",4", ",x4"),
        PLAIN.partition("\n")[2],
        written([("", "Qty", "Card", "Effect"), *(("", n, name, text) for name, text, n in CARDS)]),
    ],
    ids=lambda text: text[:12],
)
def test_what_people_add_and_rearrange_changes_no_card(text):
    assert read(text) == CARDS


def test_a_bare_list_gives_one_of_each_even_if_a_name_is_also_a_heading():
    assert read("Sun\nColour\nMoon") == [("Sun", "", 1), ("Colour", "", 1), ("Moon", "", 1)]


def test_colours_are_read_and_unknown_columns_are_reported():
    listed = read_cards(b"name,cost,color\nSun,3,Amarillo\nMoon,1,#AABBCC")

    assert [card.colour for card in listed.cards] == ["#eab63e", "#aabbcc"]
    assert listed.ignored == ["cost"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name,count\nSun,1\n\nMoon,many", "line 4: the count 'many' is not a whole number"),
        ("name,count\nSun,1.000", "line 2: the count '1.000'"),
        ("name,count\nSun,-1", "line 2: the count '-1'"),
        ("name,text\nSun,Draw, then pass", "line 2: 'then pass' is under no heading"),
        ('name,text\nSun,"Draw\nMoon,Pass', "line 2: a quotation mark is never closed"),
        ("name,count,count\nSun,1,2", "line 1: two columns are headed 'count'"),
        ("name,count\n", "the file lists no cards"),
        ("name\n# a note", "the file lists no cards"),
        ("PK\x03\x04", "this is not a CSV file"),
        pytest.param("Sun\n" * 2001, "the file has more than 2000 cards", id="many"),
        pytest.param("S" * 2**21, "the CSV: is larger than the limit of 1 MB", id="large"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_line_and_cause(text, expected):
    with pytest.raises(Refusal) as refused:
        read(text)

    assert str(refused.value).startswith(expected)


@given(
    st.binary()
    | st.lists(st.sampled_from([*',;"\n\t #1é\x0c', "name", "count"])).map("".join).map(str.encode)
)
def test_any_bytes_give_cards_or_a_refusal(data):
    try:
        listed = read_cards(data)
    except Refusal:
        return
    assert listed.cards


def test_a_custom_deck_names_cards_by_id_or_in_either_language():
    module = load_module("beltrain")
    data = "carta;copias\nESTACION ROJA 1;2\nRed station 1;1\ndepot;4\nTúnel;3\nclock;0".encode(
        "cp1252"
    )

    assert read_deck(module, deck_option(module), data)[0] == {
        "station-red-1": 3,
        "depot": 4,
        "tunnel": 3,
    }
    with pytest.raises(Refusal, match="line 2: there is no card 'Dragon'"):
        read_deck(module, deck_option(module), b"depot,1\nDragon,2")
