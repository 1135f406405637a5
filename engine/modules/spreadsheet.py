"""Reads a list of cards from a CSV, as spreadsheets and people really save it."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple

from msgspec import Struct

from tapete.engine.messages import Message, Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.encoding import decode_text
from tapete.engine.modules.faults import too_large

_HEADINGS = {
    "name": "name|card|card name|title|id|card id|label|nombre|carta|titulo|nombre de la carta",
    "text": "text|card text|description|effect|rules|texto|descripcion|efecto|reglas",
    "count": "count|copies|quantity|qty|amount|item count|copias|cantidad|cant|unidades|ejemplares",
    "image": "image|picture|file|imagen|archivo|fichero",
    "colour": "colour|color",
}
_COLUMNS = {word: column for column, words in _HEADINGS.items() for word in words.split("|")}
_COLOURS = {
    "#c4242b": "red rojo roja",
    "#d9772a": "orange naranja",
    "#eab63e": "yellow amarillo amarilla",
    "#2c7a45": "green verde",
    "#24508f": "blue azul",
    "#6b3fa0": "purple violet morado morada violeta",
    "#ee9fbd": "pink rosa",
    "#8a5a2f": "brown marron",
    "#9aa0a6": "grey gray gris",
    "#20242e": "black negro negra",
    "#ffffff": "white blanco blanca",
}
_FAULTS = {
    "not-text": "this is not a CSV file; in your spreadsheet, choose Save as CSV",
    "empty": "the file lists no cards",
    "too-many": "the file has more than {limit} cards",
    "no-name-column": "line {line}: no column is headed 'name'",
    "twice": "line {line}: two columns are headed {value!r}",
    "quotes": "line {line}: a quotation mark is never closed",
    "extra": "line {line}: {value!r} is under no heading; put quotes around text with commas",
    "no-name": "line {line}: the card has no name",
    "count": "line {line}: the count {value!r} is not a whole number from 0 to {limit}",
    "colour": "line {line}: {value!r} is no colour; write one such as red or #c4242b",
    "unknown-card": "line {line}: there is no card {value!r}",
}
_COUNT = re.compile(
    r"[x×+]?\s*(\d{1,9}(?:[.,]0{1,2})?|\d(?:[.,]\d{1,9})?e\+?0?\d)\s*[x×]?", re.IGNORECASE
)
_TOTAL = re.compile(r"(grand |sub ?)?total(es|s| general)?|suma?")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\u200b\ufeff]")
_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 20


class CardRow(Struct, frozen=True):
    line: int
    name: str
    text: str = ""
    count: int = 1
    image: str = ""
    colour: str = ""


class CardList(Struct, frozen=True):
    cards: list[CardRow]
    ignored: list[str]
    """The headings of columns that mean nothing here."""


class _Row(NamedTuple):
    line: int
    cells: list[str]


def csv_fault(kind: str, line: int = 0, value: str = "", limit: int = 0) -> Refusal:
    values = {"line": line, "value": value[:60], "limit": limit}
    return Refusal("bad-input", _FAULTS[kind].format(**values), Message(f"csv.{kind}", values))


def fold(words: str) -> str:
    """Return words without their case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", plain))


def read_cards(data: bytes) -> CardList:
    if len(data) > limits.CSV_BYTES:
        raise too_large("the CSV", limits.CSV_BYTES)
    text = decode_text(data).text
    if "\0" in text or data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise csv_fault("not-text")
    rows = list(_rows(text, _delimiter(text)))
    header = _header(rows)
    body = [row for row in rows if _is_below(row, header) and not _is_remark(row)]
    if not body:
        raise csv_fault("empty")
    if len(body) > limits.CSV_ROWS:
        raise csv_fault("too-many", limit=limits.CSV_ROWS)
    columns = _named_columns(header) if header else _guessed_columns(body)
    headings = header.cells if header else []
    width = len(headings) or max(columns.values()) + 1
    cards = [_card(row, columns, width) for row in body]
    ignored = [cell for at, cell in enumerate(headings) if cell and at not in columns.values()]
    return CardList(_without_total(cards), ignored)


def _rows(text: str, delimiter: str) -> Iterator[_Row]:
    # The last line comes back alone unless an open quotation mark has swallowed it.
    reader = csv.reader(StringIO(f"{text}\n\0"), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == ["\0"]:
                return
            if cells and cells[-1].endswith("\0"):
                raise csv_fault("quotes", line)
            tidy = [_tidy(cell) for cell in cells]
            if any(tidy) and not re.fullmatch(r"sep=.?|```\w*", "".join(tidy)):
                yield _Row(line, tidy)
            line = reader.line_num + 1
    except csv.Error as error:
        raise csv_fault("quotes", line) from error


def _tidy(cell: str) -> str:
    cell = _INVISIBLE.sub("", cell).replace("\xa0", " ").strip()
    # Spreadsheets guard text with a formula or an apostrophe.
    return re.sub(r"""^="(.*)"$|^'(?=[-+=@]|\d+$)""", lambda found: found[1] or "", cell)


def _delimiter(text: str) -> str:
    """Return the delimiter that finds most headings, or else splits the lines most evenly."""

    def merit(delimiter: str) -> tuple[int, int, int]:
        start = text[:20_000].splitlines()
        rows = [row for row in csv.reader(start, delimiter=delimiter) if any(row)]
        headings = max((len(_headings(row)) for row in rows[:_HEADER_WITHIN]), default=0)
        counts = sum(any(_COUNT.fullmatch(cell.strip()) for cell in row) for row in rows)
        is_even = len({len(row) for row in rows}) == 1 and len(rows[0]) > 1
        return headings, counts, is_even

    return max(_DELIMITERS, key=merit)


def _headings(cells: list[str]) -> dict[int, str]:
    words = (fold(re.sub(r"\([^()]*\)", "", cell[:60])) for cell in cells)
    return {at: _COLUMNS[word] for at, word in enumerate(words) if word in _COLUMNS}


def _header(rows: list[_Row]) -> _Row | None:
    """Return the row with most headings: titles and notes may stand above it."""
    candidates = [row for row in rows[:_HEADER_WITHIN] if not any(map(_COUNT.fullmatch, row.cells))]
    best = max(candidates, key=lambda row: len(_headings(row.cells)), default=None)
    if best is None or not _headings(best.cells):
        return None
    # In a bare list, a card that is called "Colour" must not swallow the cards above it.
    above = max((_filled(row) for row in rows if row.line < best.line), default=0)
    return best if len(_headings(best.cells)) > 1 or _filled(best) > above else None


def _filled(row: _Row) -> int:
    return sum(map(bool, row.cells))


def _is_below(row: _Row, header: _Row | None) -> bool:
    return header is None or (row.line > header.line and row.cells != header.cells)


def _named_columns(header: _Row) -> dict[str, int]:
    columns: dict[str, int] = {}
    # An `id` column names the cards only when no other does.
    headings = sorted(_headings(header.cells).items(), key=lambda each: _is_id(header, each[0]))
    for at, column in headings:
        first = columns.setdefault(column, at)
        if first != at and fold(header.cells[first]) == fold(header.cells[at]):
            raise csv_fault("twice", header.line, header.cells[at])
    if "name" not in columns and "text" not in columns:
        raise csv_fault("no-name-column", header.line)
    return columns


def _is_id(header: _Row, at: int) -> bool:
    return fold(header.cells[at]).endswith("id")


def _guessed_columns(rows: list[_Row]) -> dict[str, int]:
    """With no headings, the last column of numbers is the count; the others are name and text."""
    filled: dict[int, list[str]] = {}
    for row in rows:
        for at, cell in enumerate(row.cells):
            if cell:
                filled.setdefault(at, []).append(cell)
    used = sorted(filled)
    numeric = [at for at in used if _is_mostly_numbers(filled[at])]
    count = {"count": numeric[-1]} if numeric and len(used) > 1 else {}
    words = [at for at in used if at not in count.values()]
    return dict(zip(("name", "text"), words, strict=False)) | count


def _is_mostly_numbers(cells: list[str]) -> bool:
    return 2 * sum(bool(_COUNT.fullmatch(cell)) for cell in cells) >= len(cells)


def _is_remark(row: _Row) -> bool:
    is_rule = all(re.fullmatch(r"[-=:]{3,}", cell) for cell in row.cells if cell)
    return is_rule or (row.cells[0].startswith("# ") and not any(map(_COUNT.fullmatch, row.cells)))


def _card(row: _Row, columns: dict[str, int], width: int) -> CardRow:
    if extra := [cell for cell in row.cells[width:] if cell]:
        raise csv_fault("extra", row.line, extra[0])
    cells = {column: row.cells[at] for column, at in columns.items() if at < len(row.cells)}
    name, written = " ".join(cells.pop("name", "").split()), cells.pop("count", "") or "1"
    if not (name or cells.get("text") or cells.get("image")):
        raise csv_fault("no-name", row.line)
    if cells.get("colour"):
        cells["colour"] = _colour(row.line, cells["colour"])
    return CardRow(row.line, name, count=_count(row.line, written), **cells)


def _count(line: int, written: str) -> int:
    found = _COUNT.fullmatch(written)
    count = float(found[1].replace(",", ".")) if found else -1.0
    if not (count.is_integer() and 0 <= count <= limits.PIECES):
        raise csv_fault("count", line, written, limits.PIECES)
    return int(count)


def _colour(line: int, written: str) -> str:
    if digits := re.fullmatch(r"#?([0-9a-fA-F]{6})", written):
        return f"#{digits[1].lower()}"
    for colour, names in _COLOURS.items():
        if fold(written) in names.split():
            return colour
    raise csv_fault("colour", line, written)


def _without_total(cards: list[CardRow]) -> list[CardRow]:
    *others, last = cards
    is_total = _TOTAL.fullmatch(fold(last.name)) and last.count == sum(c.count for c in others)
    return others if others and is_total else cards
