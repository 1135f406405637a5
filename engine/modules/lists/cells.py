"""What the cells of a list may say."""

import re
import unicodedata
from typing import Literal, NamedTuple

from tapete.engine.modules import limits
from tapete.engine.modules.lists.wording import csv_fault

Role = Literal["name", "text", "count", "colour", "image", "back"]

_HEADINGS: dict[Role, str] = {
    "name": "name|card|card name|title|id|card id|label|front"
    "|nombre|carta|titulo|nombre de la carta|anverso",
    "text": "text|card text|description|effect|rules|texto|descripcion|efecto|reglas",
    "count": "count|copies|quantity|qty|amount|item count|copias|cantidad|cant|unidades|ejemplares",
    "image": "image|picture|file|imagen|archivo|fichero",
    "colour": "colour|color",
    "back": "back|dorso|reverso",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split("|")}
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
_COUNT = re.compile(r"[x×+]? ?(\d{1,9}(?:[.,]0{1,2})?|\d(?:[.,]\d{1,9})?e\+?0?\d) ?[x×]?", re.I)
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\u200b\ufeff]")
# A count beside a name: first with the sign that leaves no doubt, then without.
_TYPED = (
    (True, re.compile(r"(?P<count>\d{1,5}) ?[x×] +(?P<name>.+)", re.I)),
    (True, re.compile(r"[x×](?P<count>\d{1,5}) +(?P<name>.+)")),
    (True, re.compile(r"(?P<name>.+) \(?[x×] ?(?P<count>\d{1,5})\)?")),
    (False, re.compile(r"(?P<count>\d{1,5}) +(?:[-–*] )?(?P<name>[^,;|\t].*)")),
    (False, re.compile(r"(?P<name>.+)(?:: ?| [-–=] | \(| X)(?P<count>\d{1,5})\)?")),
)


class Typed(NamedTuple):
    """A line such as `4x Old Mill`."""

    count_written: str
    name: str
    is_certain: bool


def fold(words: str) -> str:
    """Return words without their case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", plain))


def tidy(cell: str) -> str:
    cell = _INVISIBLE.sub("", cell).replace("\xa0", " ").strip()
    # Spreadsheets guard text with a formula or an apostrophe.
    return re.sub(r"""^="(.*)"$|^'(?=[-+=@]|\d+$)""", lambda found: found[1] or "", cell)


def headings(cells: list[str]) -> dict[int, Role]:
    """Return the role of each cell that is a known heading."""
    words = (fold(re.sub(r"\([^()]*\)", "", cell[:60])) for cell in cells[: limits.CSV_COLUMNS])
    return {at: _ROLES[word] for at, word in enumerate(words) if word in _ROLES}


def is_count(cell: str) -> bool:
    return bool(_COUNT.fullmatch(cell.strip()))


def typed(line: str) -> Typed | None:
    line = re.sub(r"^[-*•] +", "", line)
    for is_certain, pattern in _TYPED:
        if found := pattern.fullmatch(line):
            return Typed(found["count"], found["name"].strip(), is_certain)
    return None


def count_in(line: int, written: str) -> int:
    found = _COUNT.fullmatch(written)
    count = float(found[1].replace(",", ".")) if found else -1.0
    if not (count.is_integer() and 0 <= count <= limits.PIECES):
        raise csv_fault("count", line, written, limits.PIECES)
    return int(count)


def colour_name(colour: str) -> str:
    """Return the English word for a colour that a list can name, or else its code."""
    return _COLOURS.get(colour.lower(), colour.lower()).split()[0]


def colour_in(line: int, written: str) -> str:
    if digits := re.fullmatch(r"#?([0-9a-fA-F]{6})", written):
        return f"#{digits[1].lower()}"
    for colour, names in _COLOURS.items():
        if fold(written) in names.split():
            return colour
    raise csv_fault("colour", line, written)
