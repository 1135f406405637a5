"""Vassal's delimited lists, and the numbers and colours written in them.

Nothing here fails: a value that is missing or malformed becomes its default.
"""

import math
import re

MAX_NUMBER = 100_000
"""Far beyond any real board, and small enough that a few added up are still a coordinate."""

MAX_WHOLE = 999_999_999

_COLOUR = re.compile(r"(\d{1,3}),(\d{1,3}),(\d{1,3})(?:,(\d{1,3}))?", re.ASCII)


def split(text: str, delimiter: str) -> list[str]:
    """Decode one level of a list. A backslash escapes the delimiter, but never a backslash."""
    escaped = "\\" + delimiter
    if escaped not in text:
        return [unquote(token) for token in text.split(delimiter)]
    tokens = re.split(rf"(?<!\\){re.escape(delimiter)}", text)
    return [unquote(token.replace(escaped, delimiter)) for token in tokens]


def unquote(token: str) -> str:
    return token[1:-1] if len(token) > 1 and token[0] == token[-1] == "'" else token


def clamp(value: float, low: float = -MAX_NUMBER, high: float = MAX_NUMBER) -> float:
    return max(low, min(high, value))


def to_number(text: str) -> float | None:
    try:
        value = float(text)
    except ValueError:
        return None
    return clamp(value) if math.isfinite(value) else None


def number_or(text: str, default: float) -> float:
    value = to_number(text)
    return default if value is None else value


def to_colour(text: str) -> str | None:
    """Return `r,g,b` as `#rrggbb`, or None for no colour or a wholly transparent one."""
    found = _COLOUR.fullmatch(text.replace(" ", ""))
    if not found or found[4] == "0":
        return None
    return "#" + "".join(f"{min(255, int(part)):02x}" for part in found.groups()[:3])


class Fields:
    """A list read by position. Newer versions of Vassal only append fields."""

    def __init__(self, text: str, delimiter: str = ";") -> None:
        self.tokens = split(text, delimiter)

    def text(self, index: int, default: str = "") -> str:
        return self.tokens[index] if index < len(self.tokens) else default

    def number(self, index: int, default: float = 0) -> float:
        return number_or(self.text(index), default)

    def whole(self, index: int, default: int = 0) -> int:
        """Return a whole number, which may be as large as Java's."""
        text = self.text(index).strip()
        is_whole = re.fullmatch(r"[-+]?\d{1,10}", text, re.ASCII)
        return int(clamp(int(text), -MAX_WHOLE, MAX_WHOLE)) if is_whole else default

    def flag(self, index: int, default: bool = False) -> bool:
        return {"true": True, "false": False}.get(self.text(index), default)

    def array(self, index: int) -> list[str]:
        return split(self.text(index), ",")
