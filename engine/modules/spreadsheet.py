"""Reads a list of cards, as spreadsheets and people really save it. Each guess earns a warning."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, cast

import msgspec
from msgspec import Meta, Struct

from tapete.engine.messages import Message, Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.lists.cells import Role, colour_in, count_in, fold, is_count, typed
from tapete.engine.modules.lists.columns import (
    Column,
    cell_at,
    columns_of,
    find_header,
    find_roles,
    summary,
)
from tapete.engine.modules.lists.rows import Row, Sheet, is_workbook, read_lines, read_sheet
from tapete.engine.modules.lists.wording import Doubt, csv_fault, worded
from tapete.engine.texts import Language

_ROLES = ("name", "text", "count", "colour", "image", "back")
_SUM = r"(grand |sub ?)?total(es|s)?|suma?"
_ONLY_A_SUM = re.compile(rf"({_SUM})( general| cards| (de )?cartas)?|cards|cartas|")
_SECTION = re.compile(r"(//|#).*|.*:|\[.*\]|(main ?)?deck|sideboard|mazo", re.IGNORECASE)
# Small counts add up to the last one by chance.
_TELLING_SUM = 10


class Choices(Struct, frozen=True):
    """What a person has said about a list. Whatever is left out is worked out from the file."""

    encoding: Annotated[str, Meta(max_length=40)] | None = None
    sheet: Annotated[str, Meta(max_length=200)] | None = None
    columns: Annotated[str, Meta(max_length=1000)] | None = None
    """Each column's role, with commas between, and nothing for one that is not used."""
    headed: bool | None = None
    typed: bool | None = None
    """The lines of a single column hold their counts, as `4x Old Mill` does."""
    language: Language = "en"
    """That of the warnings."""


class Reading(Struct):
    """How a list was read, in the terms in which `Choices` can change that."""

    encoding: str | None = None
    sheet: str | None = None
    sheets: list[str] = []
    headed: bool = False
    typed: bool | None = None
    columns: list[Column] = []


class CardRow(Struct, frozen=True):
    line: int
    name: str
    text: str = ""
    count: int = 1
    image: str = ""
    colour: str = ""
    back: str = ""
    properties: dict[str, str] = {}
    """Its cells in the other columns, by their headings."""


class CardList(Struct, frozen=True):
    cards: list[CardRow]
    warnings: list[str]
    reading: Reading

    @property
    def ignored(self) -> list[str]:
        """The headings of the columns that have no role."""
        return [each.heading for each in self.reading.columns if each.heading and not each.role]


def read_cards(
    source: bytes | Sheet, choices: Choices | None = None, needs_counts: bool = False
) -> CardList:
    """With `needs_counts`, a column of numbers is the counts, whatever its heading."""
    choices, reading = choices or Choices(), Reading()
    doubts: list[Doubt] = []
    with telling(reading):
        rows = _rows(source, choices, reading, doubts)
        header, body = _split(rows, choices, doubts)
        reading.headed = header is not None
        if counted := _typed_rows(header, body, choices, reading, doubts):
            header, body, roles = None, counted, _chosen_roles("name,count")
        else:
            roles = _roles(header, body, choices, reading, needs_counts, doubts)
        cards = _without_sums([_card(row, roles, header) for row in body], doubts)
        if len(cards) > limits.CSV_ROWS:
            raise csv_fault("too-many", limit=limits.CSV_ROWS)
    if "count" in roles:
        bare = {row.line for row in body if not cell_at(row, roles["count"])}
        doubts += [("no-count", card.line, card.name) for card in cards if card.line in bare]
    return CardList(cards, worded(doubts, choices.language), reading)


@contextmanager
def telling(reading: Reading) -> Iterator[None]:
    """Add the reading to a refusal, since another choice may be its cure."""
    try:
        yield
    except Refusal as refusal:
        if reason := refusal.reason:
            values = reason.values | {"reading": msgspec.to_builtins(reading)}
            refusal.reason = Message(reason.key, values)
        raise


def _rows(
    source: bytes | Sheet, choices: Choices, reading: Reading, doubts: list[Doubt]
) -> list[Row]:
    if isinstance(source, bytes) and not is_workbook(source):
        rows, reading.encoding = read_lines(source, choices.encoding, doubts)
        return rows
    sheet = source if isinstance(source, Sheet) else read_sheet(source, choices.sheet)
    reading.sheet, reading.sheets = sheet.name, sheet.names
    if len(sheet.names) > 1 and not choices.sheet:
        doubts.append(("sheet", sheet.name, ", ".join(n for n in sheet.names if n != sheet.name)))
    return sheet.rows


def _split(rows: list[Row], choices: Choices, doubts: list[Doubt]) -> tuple[Row | None, list[Row]]:
    """Return the headings and the rows of cards."""
    rows = [row for row in rows if not re.fullmatch(r"[-=:]{3,}", "".join(row.cells))]
    header = None
    if rows and choices.headed:
        header = find_header(rows, []) or rows[0]
    elif choices.headed is None:
        header = find_header(rows, doubts)
    body = []
    for row in rows:
        is_note = row.cells[0].startswith("# ") and not any(map(is_count, row.cells))
        if header and row.cells == header.cells:
            continue
        if is_note or (header and row.line < header.line):
            doubts.append(("skipped", row.line, summary(row)))
        else:
            body.append(row)
    if not body:
        raise csv_fault("empty")
    return header, body


def _typed_rows(
    header: Row | None, body: list[Row], choices: Choices, reading: Reading, doubts: list[Doubt]
) -> list[Row]:
    """Return names and counts, if the list is one column of lines such as `4x Old Mill`."""
    if len({at for row in body for at, cell in enumerate(row.cells) if cell}) > 1:
        return []
    lines = [(row.line, summary(row), typed(summary(row))) for row in body]
    certain = [text for _, text, each in lines if each and each.is_certain]
    loose = [text for _, text, each in lines if each and not each.is_certain]
    if not (certain or loose):
        return []
    is_usual = not header and 2 * len(certain + loose) >= len(lines)
    reading.typed = (is_usual or bool(certain)) if choices.typed is None else choices.typed
    if not reading.typed:
        return []
    if choices.typed is None and (loose or not is_usual):
        doubts.append(("typed", (loose or certain)[0]))
    rows = []
    for line, text, each in lines:
        # Beside `4x Old Mill`, `Creatures (12)` heads a section.
        is_tally = text.endswith(")") and text in loose and 2 * len(loose) < len(lines)
        if is_tally or (not each and _SECTION.fullmatch(text)):
            doubts.append(("skipped", line, text))
        else:
            rows.append(Row(line, [each.name, each.count_written] if each else [text]))
    return rows


def _roles(
    header: Row | None,
    body: list[Row],
    choices: Choices,
    reading: Reading,
    needs_counts: bool,
    doubts: list[Doubt],
) -> dict[Role, int]:
    reading.columns = columns = columns_of(header, body)
    if choices.columns is None:
        roles, guesses = find_roles(header, columns, body, needs_counts)
        doubts += guesses
    else:
        roles = _chosen_roles(choices.columns)
    for role, at in roles.items():
        if at >= len(columns):
            raise Refusal("bad-input", f"there is no column {at + 1}, to take for the {role}")
        columns[at].role = role
    if not roles.keys() & {"name", "text", "image"}:
        raise csv_fault("no-name-column")
    return roles


def _chosen_roles(written: str) -> dict[Role, int]:
    words = [word.strip().lower() for word in written.split(",")]
    for word in filter(None, words):
        if word not in _ROLES or words.count(word) > 1:
            choices = f"each of {', '.join(_ROLES)} at most once"
            raise Refusal("bad-input", f"the columns cannot have {word!r:.40}; give {choices}")
    return {cast(Role, word): at for at, word in enumerate(words) if word}


def _card(row: Row, roles: dict[Role, int], header: Row | None) -> CardRow:
    if header and (extra := [cell for cell in row.cells[len(header.cells) :] if cell]):
        raise csv_fault("extra", row.line, extra[0])
    cells: dict[str, str] = {role: cell_at(row, at) for role, at in roles.items()}
    name, written = " ".join(cells.pop("name", "").split()), cells.pop("count", "") or "1"
    if cells.get("colour"):
        cells["colour"] = colour_in(row.line, cells["colour"])
    count = count_in(row.line, written)
    return CardRow(row.line, name, count=count, properties=_properties(row, roles, header), **cells)


def _properties(row: Row, roles: dict[Role, int], header: Row | None) -> dict[str, str]:
    """Of two columns with one heading, the second is told apart by its number."""
    found: dict[str, str] = {}
    for at, cell in enumerate(header.cells if header else ()):
        if (heading := " ".join(cell.split())) and at not in roles.values():
            heading = heading[: limits.HEADING_LENGTH - 4]
            found[f"{heading} {at + 1}" if heading in found else heading] = cell_at(row, at)
    return {heading: value for heading, value in found.items() if value}


def _without_sums(rows: list[CardRow], doubts: list[Doubt]) -> list[CardRow]:
    """A sum is known by its figure together with its label. One of the two is only a doubt."""
    labels = [None if row.image else fold((row.name or row.text)[:100]) for row in rows]
    is_named = [label is not None and bool(_ONLY_A_SUM.fullmatch(label)) for label in labels]
    whole = sum(row.count for row, named in zip(rows, is_named, strict=True) if not named)
    cards: list[CardRow] = []
    so_far = section = 0
    for row, label, named in zip(rows, labels, is_named, strict=True):
        is_bare = not (row.image or (row.name and row.text))
        hinted = is_bare and re.search(rf"\b({_SUM})\b", label or "") and len(cards) > 1
        if label == "" and (row.name or row.text):  # A name of signs alone, such as "+".
            named = False
        figures = (so_far, section, whole) if named else (so_far, section) if hinted else ()
        if row.count and row.count in figures:
            doubts.append(("total", row.line, f"{row.name or row.text} {row.count}"))
            section = 0
            continue
        if not (row.name or row.text or row.image):
            raise csv_fault("no-name", row.line)
        is_last = row is rows[-1] and len(cards) > 1
        if is_bare and (named or (is_last and row.count == so_far >= _TELLING_SUM)):
            doubts.append(("maybe-total", row.line, f"{row.name or row.text} {row.count}"))
        cards.append(row)
        so_far, section = so_far + row.count, section + row.count
    return cards
