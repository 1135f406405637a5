"""Finds a list's headings, and which column holds what."""

from collections.abc import Sequence

from msgspec import Struct

from tapete.engine.modules.lists.cells import Role, fold, headings, is_count
from tapete.engine.modules.lists.rows import HEADER_WITHIN, Row
from tapete.engine.modules.lists.wording import Doubt, csv_fault


class Column(Struct):
    heading: str
    sample: str
    """Its first cell that is not empty."""
    role: Role | None = None


def find_header(rows: list[Row], doubts: list[Doubt]) -> Row | None:
    """Return the row of headings. Titles and notes may stand above it."""
    if header := _known_header(rows):
        return header
    # In any language, headings are words that stand over a column of numbers.
    for at in _numeric(rows)[::-1]:
        first = next(n for n, row in enumerate(rows) if is_count(cell_at(row, at)))
        above = rows[first - 1]
        if 0 < first <= HEADER_WITHIN and _is_wordy(above) and cell_at(above, at):
            doubts.append(("headed", above.line, summary(above)))
            return above
    return None


def columns_of(header: Row | None, body: list[Row]) -> list[Column]:
    width = max(len(row.cells) for row in ([header] if header else body))
    samples = (next(filter(None, (cell_at(row, at) for row in body)), "") for at in range(width))
    return [
        Column(header.cells[at] if header else "", sample[:60]) for at, sample in enumerate(samples)
    ]


def find_roles(
    header: Row | None, columns: list[Column], body: list[Row], needs_counts: bool
) -> tuple[dict[Role, int], list[Doubt]]:
    """Go by the headings that are known, and by the cells where these do not give the names."""
    roles = _known_roles(header) if header else {}
    filled = [at for at, column in enumerate(columns) if column.sample]
    numeric = [at for at in _numeric(body) if at in filled and len(filled) > 1]
    words = [at for at in filled if at not in numeric and at not in roles.values()]
    # Spanish names are French numbers.
    if roles.get("name") in numeric and words and words[0] < roles["name"]:
        del roles["name"]
    spare = [at for at in numeric if at not in roles.values()]
    guesses: dict[Role, int] = {}
    is_unknown = "name" not in roles and bool(words or not roles)
    if spare and "count" not in roles and (is_unknown or needs_counts):
        guesses["count"] = spare.pop()
    if is_unknown:
        wanted: list[Role] = ["name"] if "text" in roles else ["name", "text"]
        guesses = dict(zip(wanted, words or spare, strict=False)) | guesses
    roles |= guesses
    doubts: list[Doubt] = [(role, at + 1, _label(columns[at])) for role, at in guesses.items()]
    for at in filled:
        if at not in roles.values():
            kind = "property" if columns[at].heading and not needs_counts else "unused"
            kind = "uncounted" if at in numeric and "count" not in roles else kind
            doubts.append((kind, at + 1, _label(columns[at])))
    return roles, doubts


def cell_at(row: Row, at: int) -> str:
    return row.cells[at] if at < len(row.cells) else ""


def summary(row: Row) -> str:
    return ", ".join(filter(None, row.cells))


def _label(column: Column) -> str:
    return column.heading or column.sample


def _known_header(rows: list[Row]) -> Row | None:
    candidates = [row for row in rows[:HEADER_WITHIN] if _is_wordy(row)]
    best = max(candidates, key=lambda row: len(headings(row.cells)), default=None)
    if best is None or not headings(best.cells):
        return None
    # In a bare list, a card that is called "Colour" must not swallow the cards above it.
    above = max((_filled(row) for row in rows if row.line < best.line), default=0)
    return best if len(headings(best.cells)) > 1 or _filled(best) > above else None


def _is_wordy(row: Row) -> bool:
    return not any(map(is_count, row.cells))


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _known_roles(header: Row) -> dict[Role, int]:
    roles: dict[Role, int] = {}
    words = [fold(cell[:60]) for cell in header.cells]
    # An `id` column names the cards only when no other does.
    known = sorted(headings(header.cells).items(), key=lambda each: words[each[0]].endswith("id"))
    for at, role in known:
        first = roles.setdefault(role, at)
        if first != at and words[first] == words[at]:
            raise csv_fault("twice", header.line, header.cells[at])
    return roles


def _numeric(rows: Sequence[Row]) -> list[int]:
    """Return the columns in which at least half of what is written is numbers."""
    balance: dict[int, int] = {}
    for row in rows:
        for at, cell in enumerate(row.cells):
            if cell:
                balance[at] = balance.get(at, 0) + (1 if is_count(cell) else -1)
    return sorted(at for at in balance if balance[at] >= 0)
