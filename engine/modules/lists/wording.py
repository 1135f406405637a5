"""The refusals and warnings that a list of cards can earn."""

from tapete.engine.messages import Message, Refusal
from tapete.engine.texts import Language, platform_texts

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
_WARNINGS = platform_texts("lists")

Doubt = tuple[str, *tuple[str | int, ...]]
"""A warning's key, and its values."""


def csv_fault(kind: str, line: int = 0, value: str = "", limit: int = 0) -> Refusal:
    values = {"line": line, "value": value[:60], "limit": limit}
    return Refusal("bad-input", _FAULTS[kind].format(**values), Message(f"csv.{kind}", values))


def worded(doubts: list[Doubt], language: Language) -> list[str]:
    if len(doubts) > MAX_WARNINGS:
        doubts = [*doubts[:MAX_WARNINGS], ("more", len(doubts) - MAX_WARNINGS)]
    return [
        _WARNINGS[language][key].format(*(" ".join(str(v)[:60].split()) for v in values))
        for key, *values in doubts
    ]
