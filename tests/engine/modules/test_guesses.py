"""A list is read rightly, or with a warning that says what was guessed, or is refused."""

import pytest

from tapete.engine.messages import Refusal
from tapete.engine.modules.decks import deck_option, read_deck
from tapete.engine.modules.discovery import load_module
from tapete.engine.modules.spreadsheet import Choices, read_cards
from tests.engine.modules.samples import HARVEST, MISREAD


def read(source, **choices):
    is_file = source.endswith((".csv", ".txt"))
    listed = read_cards(
        (MISREAD / source).read_bytes() if is_file else source.encode(), Choices(**choices)
    )
    return {card.name: card.count for card in listed.cards}, "\n".join(listed.warnings)


@pytest.mark.parametrize(
    ("source", "cards", "warning"),
    [
        ("spanish-capitals-cp1252.csv", {"Águila": 2, "Ídolo": 1}, "guessed: cp1252"),
        ("cp1250.csv", {"Łódź": 2, "Żyto": 20}, "guessed: cp1250"),
        ("french.csv", {"Dragon": 2, "Blé": 20}, "3 (“Nombre”) was taken for the copies"),
        ("no-head-3text.csv", {"Dragon": 2, "Wheat": 20}, "3 (“Burn a field”) is not used"),
        ("total-cards.csv", {"Dragon": 2, "Wheat": 20}, "Line 4 was skipped, as a sum"),
        ("total-mid.csv", {"Dragon": 2, "Wheat": 20, "Crow": 3}, "Line 6 was skipped"),
        ("Meine Karten\nKarte;Anzahl\nDrache;2", {"Drache": 2}, "Line 2 was taken for the head"),
        ("名前,枚数\n竜,2\n麦,20", {"竜": 2, "麦": 20}, "(“枚数”) was taken for the copies"),
        ("Name,Anzahl\nDrache,2", {"Drache": 1}, "(“Anzahl”) holds numbers but is not used"),
        ("name,count\nTotal,5\nSun,2\nMoon,3", {"Sun": 2, "Moon": 3}, "Line 2 was skipped"),
        ("name,count\nSun,2\nMoon,3\n,5", {"Sun": 2, "Moon": 3}, "Line 4 was skipped"),
        ("name,count\nSun,2\nTotal,9", {"Sun": 2, "Total": 9}, "may be a sum"),
        ("name,count\nA,2\nB,20\nGesamt,22", {"A": 2, "B": 20, "Gesamt": 22}, "may be a sum"),
        ("name,text,count\nSun,,2\nMoon,3", {"Sun": 2, "Moon": 1}, "Line 3 gives no count"),
        ('name,text,count\nA,"Go,2\nB,Stop",3', {"A": 3}, "Lines 2 to 3 are one card"),
        ("4 Old Mill\n2 Jack, the Lad", {"Old Mill": 4, "Jack, the Lad": 2}, "“4 Old Mill”"),
        ("Old Mill: 4\nFerry (2)", {"Old Mill": 4, "Ferry": 2}, "taken for the copies"),
        ("Deck\n4x Mill\n2x Ferry\nCrow", {"Mill": 4, "Ferry": 2, "Crow": 1}, "gives no count"),
        ("Farms (6)\n4x Mill\n2x Ferry", {"Mill": 4, "Ferry": 2}, "Line 1 was skipped"),
    ],
)
def test_a_guess_is_told(source, cards, warning):
    found, warnings = read(source)

    assert found == cards
    assert warning in warnings


@pytest.mark.parametrize(
    ("source", "cards"),
    [
        ("deck-list.txt", {"Old Mill": 4, "Ferry": 2, "Odd Brew: Sour (First Box)": 1}),
        ("two-faces.csv", {"Old Mill": 2, "Ferry": 1}),
        ("Old Mill x4\n2× Jack, the Lad", {"Old Mill": 4, "Jack, the Lad": 2}),
        ("name\n7 Wonders\n2 Fast", {"7 Wonders": 1, "2 Fast": 1}),
        ("name,count\nA,1\nB,1\nC,2\nTotal War,3", {"A": 1, "B": 1, "C": 2, "Total War": 3}),
        ('name,text,count\n"Big" Al,Go,2\nB,"Go, go\nand stop, now",3', {'"Big" Al': 2, "B": 3}),
        ("name,count\nBMW\0,2\n+,2\n\x1a", {"BMW": 2, "+": 2}),
    ],
)
def test_a_clean_list_has_no_warning(source, cards):
    assert read(source) == (cards, "")


def test_each_guess_can_be_overruled():
    assert "encoding was guessed" in read("cp1251.csv")[1]
    assert read("cp1251.csv", encoding="Windows-1251") == ({"Дракон": 2, "Wheat": 20}, "")
    assert read("no-head-3text.csv", columns=",name,,count") == ({"Creature": 2, "Crop": 20}, "")
    assert read("Nom\nDragon", headed=True, columns="name") == ({"Dragon": 1}, "")
    assert read("7 Wonders", typed=False)[0] == {"7 Wonders": 1}


def test_a_stray_byte_is_told_and_then_found():
    assert "encoding was guessed" in read("utf8-one-bad.csv")[1]

    cards, warnings = read("utf8-one-bad.csv", encoding="utf-8", language="es")

    assert (cards["Dragón"], warnings[:10]) == (2, "La línea 3")


@pytest.mark.parametrize(
    ("source", "choices", "cause"),
    [
        ("open-quote.csv", {}, "line 2: a quotation mark is never closed"),
        ("Sun", {"encoding": "punycode"}, "there is no encoding 'punycode'"),
        ("Sun", {"columns": "name,name"}, "at most once"),
        ("Sun", {"columns": "name,count"}, "there is no column 2"),
        ("Sun,2", {"columns": ",count"}, "no column holds the cards' names"),
        pytest.param("a," * 101, {}, "more than 100 columns", id="wide"),
        pytest.param("a" * 200_000, {}, "more than 20000 characters", id="long"),
    ],
)
def test_what_cannot_be_read_is_refused(source, choices, cause):
    with pytest.raises(Refusal, match=cause):
        read(source, **choices)


def test_a_deck_takes_its_counts_under_any_heading():
    module, data = load_module("beltrain"), (MISREAD / "beltrain-deck-card-number.csv").read_bytes()

    deck, listed = read_deck(module, deck_option(module), data)

    assert sum(deck.values()) == 49
    assert listed.warnings == ["Column 2 (“Number”) was taken for the copies."]


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
def test_a_workbook_gives_the_cards_of_its_csv(suffix):
    listed = read_cards(HARVEST.with_suffix(suffix).read_bytes(), Choices(sheet="Cards"))

    assert (listed.cards, listed.warnings) == (read_cards(HARVEST.read_bytes()).cards, [])


def test_other_sheets_and_formulas_without_a_value_are_told():
    data = HARVEST.with_suffix(".xlsx").read_bytes()

    other = read_cards(data, Choices(sheet="Expansion"))

    assert read_cards(data).warnings == ["Only the sheet “Cards” was read, and not “Expansion”."]
    assert [(card.name, card.count) for card in other.cards] == [("7", 3), ("Crow", 1)]
    assert other.warnings == ["Line 3 gives no count, so “Crow” has one copy."]
