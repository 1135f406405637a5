"""What a ledger asks. The companion draws these forms, and `read_entry` checks what comes back."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from tapete.engine.ledger.texts import refusal
from tapete.engine.messages import Json, Refusal

Kind = Literal["number", "seat-numbers", "team-numbers", "seat", "team", "choice", "flag"]


class Field(Struct, frozen=True, omit_defaults=True):
    """One question. Its label is the text `field.NAME`, and its help `field.NAME.help`."""

    name: str
    kind: Kind
    default: Any = None
    choices: tuple[str, ...] = ()
    """Each is labelled `field.NAME.CHOICE`."""
    minimum: int = 0
    maximum: int = 9999
    total: int | None = None
    """What the numbers of all seats, or of all teams, add up to."""
    optional: bool = False
    """`None` is an answer too, labelled `field.NAME.none`."""
    when: Mapping[str, Sequence[Any]] = {}
    """It is asked only if each of these earlier fields has one of these values."""


class Form(Struct, frozen=True):
    """One type of entry. Its button reads the text `form.NAME`."""

    name: str
    fields: Sequence[Field] = ()


def read_entry(forms: Sequence[Form], entry: Json, seats: int, teams: int | None = None) -> Json:
    """Return an entry's `type` and every field of its form, or refuse it with the cause.

    A field that is not asked is `None`.
    """
    form = next((each for each in forms if each.name == entry.get("type")), None)
    if form is None:
        known = ", ".join(each.name for each in forms)
        raise Refusal("bad-input", f"an entry's type must be one of: {known}")
    names = [field.name for field in form.fields]
    for name in entry:
        if name != "type" and name not in names:
            known = ", ".join(names) or "none"
            raise Refusal("bad-input", f"unknown field {name!r:.60}; the fields are: {known}")
    values: Json = {"type": form.name}
    for field in form.fields:
        given = entry.get(field.name)
        if all(values[other] in wanted for other, wanted in field.when.items()):
            count = teams or seats if field.kind.startswith("team") else seats
            values[field.name] = _read(field, given, count)
        elif given is None:
            values[field.name] = None
        else:
            others = " and ".join(field.when)
            raise Refusal("bad-input", f"field {field.name} does not go with this {others}")
    return values


def _read(field: Field, given: Any, count: int) -> Any:
    value = field.default if given is None and not field.optional else given
    if value is None and (field.optional or field.kind == "flag"):
        return None if field.optional else False
    if wanted := _fault(field, value, count):
        raise Refusal("bad-input", f"field {field.name} must be {wanted}, not {value!r:.60}")
    if not field.kind.endswith("-numbers"):
        return value
    if field.total is not None and sum(value) != field.total:
        raise refusal("ledger.total", field=field.name, sum=sum(value), total=field.total)
    return list(value)


def _fault(field: Field, value: Any, count: int) -> str | None:
    """Say what the value should have been, if it is not."""
    least, most = field.minimum, field.maximum
    match field.kind:
        case "flag":
            fits, wanted = isinstance(value, bool), "true or false"
        case "choice":
            fits, wanted = value in field.choices, f"one of {', '.join(field.choices)}"
        case "seat" | "team":
            fits, wanted = _within(value, 0, count - 1), f"a {field.kind} from 0 to {count - 1}"
        case "number":
            fits, wanted = _within(value, least, most), f"a whole number from {least} to {most}"
        case _:
            fits = isinstance(value, list | tuple) and len(value) == count
            fits = fits and all(_within(each, least, most) for each in value)
            wanted = f"a list of {count} whole numbers from {least} to {most}"
    return None if fits else wanted


def _within(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most
