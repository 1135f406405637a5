"""The refusals and warnings that a list of cards can earn."""

from typing import Literal

from tapete.engine.messages import Message, Refusal

Language = Literal["en", "es"]
MAX_WARNINGS = 50

_FAULTS = {
    "not-text": "this is not a CSV file, nor a sound spreadsheet; save it as CSV, .xlsx or .ods",
    "empty": "the file lists no cards",
    "too-many": "the file has more than {limit} cards",
    "too-wide": "line {line}: there are more than {limit} columns",
    "too-long": "line {line}: a cell has more than {limit} characters",
    "no-sheet": "there is no sheet {value!r}",
    "no-name-column": "no column holds the cards' names; head one 'name'",
    "twice": "line {line}: two columns are headed {value!r}",
    "quotes": "line {line}: a quotation mark is never closed",
    "extra": "line {line}: {value!r} is under no heading; put quotes around text with commas",
    "no-name": "line {line}: the card has no name",
    "count": "line {line}: the count {value!r} is not a whole number from 0 to {limit}",
    "colour": "line {line}: {value!r} is no colour; write one such as red or #c4242b",
    "unknown-card": "line {line}: there is no card {value!r}",
}
_WARNINGS = {
    "encoding": (
        "The file is not in UTF-8, so its encoding was guessed: {}. Check “{}” in line {}.",
        "El archivo no está en UTF-8 y se ha supuesto la codificación {}. Revisa «{}» (línea {}).",
    ),
    "garbled": (
        "Line {} has a character that cannot be read in the encoding {}.",
        "La línea {} tiene un carácter ilegible en la codificación {}.",
    ),
    "sheet": (
        "Only the sheet “{}” was read, and not “{}”.",
        "Solo se ha leído la hoja «{}», y no «{}».",
    ),
    "merged": (
        "Lines {} to {} are one card, because of a quotation mark.",
        "Las líneas {} a {} son una sola carta, por unas comillas.",
    ),
    "headed": (
        "Line {} was taken for the headings: “{}”.",
        "La línea {} se ha tomado por el encabezado: «{}».",
    ),
    "skipped": (
        "Line {} was skipped, as a title or a note: “{}”.",
        "Se ha omitido la línea {}, por ser un título o una nota: «{}».",
    ),
    "typed": (
        "Numbers such as that of “{}” were taken for the copies.",
        "Los números como el de «{}» se han tomado por las copias.",
    ),
    "name": (
        "Column {} (“{}”) was taken for the names.",
        "La columna {} («{}») se ha tomado por los nombres.",
    ),
    "text": (
        "Column {} (“{}”) was taken for the texts.",
        "La columna {} («{}») se ha tomado por los textos.",
    ),
    "count": (
        "Column {} (“{}”) was taken for the copies.",
        "La columna {} («{}») se ha tomado por las copias.",
    ),
    "unused": ("Column {} (“{}”) is not used.", "La columna {} («{}») no se usa."),
    "uncounted": (
        "Column {} (“{}”) holds numbers but is not used, so each card has one copy.",
        "La columna {} («{}») tiene números pero no se usa, así que hay una copia de cada carta.",
    ),
    "no-count": (
        "Line {} gives no count, so “{}” has one copy.",
        "La línea {} no da una cantidad, así que hay una copia de «{}».",
    ),
    "total": (
        "Line {} was skipped, as a sum of other lines: “{}”.",
        "Se ha omitido la línea {}, por ser una suma de otras: «{}».",
    ),
    "maybe-total": (
        "Line {} was taken for a card, but may be a sum: “{}”.",
        "La línea {} se ha tomado por una carta, pero puede ser una suma: «{}».",
    ),
    "more": ("There are {} more warnings.", "Hay {} avisos más."),
}

Doubt = tuple[str, *tuple[str | int, ...]]
"""A warning's key, and its values."""


def csv_fault(kind: str, line: int = 0, value: str = "", limit: int = 0) -> Refusal:
    values = {"line": line, "value": value[:60], "limit": limit}
    return Refusal("bad-input", _FAULTS[kind].format(**values), Message(f"csv.{kind}", values))


def worded(doubts: list[Doubt], language: Language) -> list[str]:
    if len(doubts) > MAX_WARNINGS:
        doubts = [*doubts[:MAX_WARNINGS], ("more", len(doubts) - MAX_WARNINGS)]
    return [
        _WARNINGS[key][language == "es"].format(*(" ".join(str(v)[:60].split()) for v in values))
        for key, *values in doubts
    ]
