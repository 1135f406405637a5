"""Cuts a text file or a workbook's sheet into rows of cells."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import islice
from typing import NamedTuple

from msgspec import Struct
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from tapete.engine.messages import Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.encoding import decode_text
from tapete.engine.modules.faults import too_large
from tapete.engine.modules.lists.cells import headings, is_count, tidy, typed
from tapete.engine.modules.lists.wording import Doubt, csv_fault

HEADER_WITHIN = 20
_DELIMITERS = ",;\t|"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_ROWS = 2 * limits.CSV_ROWS  # Titles, notes and sums are rows too.


class Row(NamedTuple):
    line: int
    cells: list[str]


class Sheet(Struct, frozen=True):
    """A workbook's sheet, and the names of all those that hold anything."""

    rows: list[Row]
    name: str
    names: list[str]


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_sheet(data: bytes, name: str | None = None) -> Sheet:
    """Read the sheet of this name, or the likeliest. A few far cells can take gigabytes."""
    if len(data) > limits.WORKBOOK_BYTES:
        raise too_large("the spreadsheet", limits.WORKBOOK_BYTES)
    try:
        if data.startswith(_ZIP):
            Archive(data).close()  # It refuses a zip bomb.
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        shown = (
            book.get_sheet_by_name(each.name, load_merged_cells=False)
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
        )
        sheets = {each.name: each for each in shown if each.height}
    except (SystemExit, KeyboardInterrupt):
        raise
    except BaseException as damage:  # A panic in the library's Rust is no `Exception`.
        raise csv_fault("not-text") from damage
    if not sheets:
        raise csv_fault("empty")
    if (name := name or max(sheets, key=lambda each: _known_headings(sheets[each]))) not in sheets:
        raise csv_fault("no-sheet", value=name)
    values = enumerate(sheets[name].to_python(skip_empty_area=False), 1)
    rows = _kept(Row(line, [_written(cell) for cell in row]) for line, row in values)
    if sum(len(cell) for row in rows for cell in row.cells) > limits.CSV_BYTES:
        raise too_large("the sheet's text", limits.CSV_BYTES)
    return Sheet(rows, name, [*sheets])


def read_lines(data: bytes, encoding: str | None, doubts: list[Doubt]) -> tuple[list[Row], str]:
    """Return the rows of a CSV or of a typed list, and its encoding."""
    if len(data) > limits.CSV_BYTES:
        raise too_large("the CSV", limits.CSV_BYTES)
    decoded = decode_text(data, encoding)
    text = decoded.text
    if text.count("\0") > len(text) / 1000 + 1 or text.startswith(("%PDF", "{\\rtf")):
        raise csv_fault("not-text")
    text = text.replace("\0", "")  # Some exports end a text with one.
    lines = text.split("\n")
    if not (encoding or decoded.is_unicode):
        doubts.append(("encoding", decoded.encoding, *_first_accent(lines)))
    doubts += [("garbled", at, decoded.encoding) for at, t in enumerate(lines, 1) if "\ufffd" in t]
    if delimiter := _delimiter(text[:20_000].split("\n")):
        return _kept(_records(lines, delimiter, doubts)), decoded.encoding
    return _kept(Row(at, [line]) for at, line in enumerate(lines, 1)), decoded.encoding


def _known_headings(sheet: CalamineSheet) -> int:
    """Count up to two, so that the first list wins, but a sheet of notes does not."""
    rows = sheet.to_python(nrows=HEADER_WITHIN)
    return max(min(2, len(headings([str(cell) for cell in row]))) for row in rows)


def _written(value: object) -> str:
    is_whole = isinstance(value, float) and value.is_integer()
    return unicodedata.normalize("NFC", f"{value:.0f}" if is_whole else str(value))


def _first_accent(lines: list[str]) -> tuple[str, int]:
    for at, line in enumerate(lines, 1):
        if not line.isascii():
            return next(word for word in re.split(r'[ ,;|\t"]', line) if not word.isascii()), at
    return lines[0], 1


def _kept(rows: Iterable[Row]) -> list[Row]:
    tidied = (Row(line, [tidy(cell) for cell in _within(line, cells)]) for line, cells in rows)
    filled = (row for row in tidied if not re.fullmatch(r"|sep=.?|```\w*", "".join(row.cells)))
    kept = list(islice(filled, _MOST_ROWS + 1))
    if len(kept) > _MOST_ROWS:
        raise csv_fault("too-many", limit=limits.CSV_ROWS)
    return kept


def _within(line: int, cells: list[str]) -> list[str]:
    if any(cells[limits.CSV_COLUMNS :]):
        raise csv_fault("too-wide", line, limit=limits.CSV_COLUMNS)
    if any(len(cell) > limits.CELL_LENGTH for cell in cells):
        raise _too_long(line)
    return cells[: limits.CSV_COLUMNS] if any(cells) else []


def _too_long(line: int) -> Refusal:
    return csv_fault("too-long", line, limit=limits.CELL_LENGTH)


def _delimiter(lines: list[str]) -> str | None:
    """Return the one that finds most headings, or splits most evenly. A typed list has none."""
    lines = [line for line in lines if line.strip()]

    def merit(delimiter: str) -> tuple[int, int, bool]:
        rows = [row for row in csv.reader(lines, delimiter=delimiter) if len(row) > 1]
        known = max((len(headings(row)) for row in rows[:HEADER_WITHIN]), default=0)
        is_even = len(rows) == len(lines) and len({len(row) for row in rows}) == 1
        return known, sum(any(map(is_count, row)) for row in rows), is_even

    best = max(_DELIMITERS, key=merit)
    known, counts, _ = merit(best)
    is_typed = 2 * sum(bool(typed(tidy(line))) for line in lines) >= len(lines)
    is_quoted = all(line.startswith('"') for line in lines)
    return None if is_typed and not (known or counts or is_quoted) else best


def _records(lines: list[str], delimiter: str, doubts: list[Doubt]) -> Iterator[Row]:
    # The last line comes back alone unless an open quotation mark has swallowed it.
    source = [*(f"{line}\n" for line in lines), "\0"]
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            if cells == ["\0"]:
                return
            if cells and cells[-1].endswith("\0"):
                raise csv_fault("quotes", start + 1)
            row, written = Row(start + 1, cells), lines[start : reader.line_num]
            yield _unquoted(row, written, delimiter, doubts) if '"' in "".join(written) else row
            start = reader.line_num
    except csv.Error as error:  # A cell has outgrown the reader's limit.
        is_one_line = reader.line_num == start + 1
        raise _too_long(start + 1) if is_one_line else csv_fault("quotes", start + 1) from error


def _unquoted(row: Row, written: list[str], delimiter: str, doubts: list[Doubt]) -> Row:
    """The reader lets any later quotation mark close an open one, and drops those in `"Big" Al`."""
    apart = [line.split(delimiter) for line in written]
    try:
        snug = (re.sub(r'" +', '"', line) + "\n" for line in written)
        list(csv.reader(snug, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        if len(written) > 1 or len(apart[0]) != len(row.cells):
            raise csv_fault("quotes", row.line) from None
        return Row(row.line, [re.sub(r'^ *"([^"]*)" *$', r"\1", cell) for cell in apart[0]])
    is_counted = any(map(is_count, row.cells))
    if len(written) > 1 and all(
        any(map(is_count, cells)) if is_counted else len(cells) == len(row.cells) > 1
        for cells in apart
    ):
        doubts.append(("merged", row.line, row.line + len(written) - 1))
    return row
