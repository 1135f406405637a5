"""Says what is wrong with some JSON in its writer's terms, instead of the decoder's."""

import re

import msgspec

_KINDS = {
    "object": "fields in { }",
    "array": "a list",
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "null": "null",
    "bytes": "text",
}
_PHRASES = {
    r"^Object contains unknown field `(.*)`": r"there is no such field as '\1'",
    r"^Object missing required field `(.*)`": r"the field '\1' is missing",
    r"^Invalid (?:enum )?value (.*)": r"\1 is not one of the choices",
    r"^Expected `str` matching regex .*": "this text is not in the form that is needed",
    r"^Expected `str` of length (\S+ \d+)": r"must be text of \1 characters",
    r"^Expected `\w+` of length (\S+ \d+)": r"must have \1 items",
    r"^Expected `array` of (?:at least |at most )?length .*": "has the wrong number of items",
    r"^Expected `(?:int|float)` ([<>]=? \S+?)(?:\.0)?$": r"must be \1",
    r"^Expected (`.*?`), got `float`": r"must be \1, not a decimal number",
    r"^Expected (`.*?`), got (`.*?`)": r"must be \1, not \2",
    r"^Expected ": "must be ",
    r" >= ": " at least ",
    r" <= ": " at most ",
    r" > ": " more than ",
    r" < ": " less than ",
}


def shape_fault(error: msgspec.ValidationError) -> tuple[str, str]:
    """Return the place, such as `faces[1].width` or else nothing, and the cause."""
    cause, _, place = str(error).partition(" - at ")
    cause = cause[:300]
    for pattern, plain in _PHRASES.items():
        cause = re.sub(pattern, plain, cause)
    cause = re.sub(r"`([\w |]+)`", _kinds, cause)
    return re.sub(r"`|\$\.?", "", place)[:200], cause


def plainly(error: Exception) -> str:
    """Return a fault's place and cause as one phrase."""
    if not isinstance(error, msgspec.ValidationError):
        return f"{error!s:.200}"
    return ": ".join(filter(None, shape_fault(error)))


def syntax_fault(before: str, after: str) -> str:
    """Return why JSON cannot go on with `after`."""
    before = before.rstrip()
    if not after.strip():
        return "it ends too soon, as if cut short" if before else "it is empty"
    if before.endswith(",") and after[0] in "]}":
        return f"JSON allows no comma before {after[0]}"
    if after.startswith(("//", "/*", "#")):
        return "JSON allows no comments"
    if after[0] in "'“”‘’":
        return 'JSON needs straight double quotes: "'
    return f"it is not valid JSON at {after[:20]!r}"


def syntax_fault_in(data: bytes, error: msgspec.DecodeError) -> tuple[int, str]:
    """Return the line at which the decoder gave up, and why."""
    found = re.search(r"\(byte (\d+)\)", str(error))
    at = int(found[1]) if found else len(data)
    near = (data[max(0, at - 200) : at], data[at : at + 200])
    cause = syntax_fault(*(each.decode(errors="ignore") for each in near))
    return data.count(b"\n", 0, at) + 1, cause


def _kinds(found: re.Match[str]) -> str:
    return " or ".join(_KINDS.get(kind, kind) for kind in found[1].split(" | "))
