"""Typed options. The lobby draws its form from them, and `validate` checks what comes back."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from tapete.engine.messages import Json, Refusal


class Option(Struct, frozen=True, omit_defaults=True):
    """One setting of a game. Its label is the text `option.NAME`, its help `option.NAME.help`.

    A `choice` is one of `choices`, each labelled `option.NAME.CHOICE`. A `deck` maps faces in
    `choices` to copies. `minimum` and `maximum` bound an `integer`, and each count in a `deck`.
    A default of `None` makes the option optional. An `amendable` one can change in mid-game.
    """

    name: str
    kind: Literal["choice", "integer", "flag", "deck"]
    default: Any = None
    choices: tuple[str, ...] = ()
    minimum: int = 0
    maximum: int = 1_000_000
    amendable: bool = False


def validate(options: Sequence[Option], given: object) -> Json:
    """Return a value for every option, or refuse with `bad-input` and the cause."""
    if not isinstance(given, Mapping):
        raise Refusal("bad-input", "options must be an object")
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            known = ", ".join(names) or "none"
            raise Refusal("bad-input", f"unknown option {name!r:.60}; the options are: {known}")
    values = {option.name: given.get(option.name, option.default) for option in options}
    for option in options:
        value = values[option.name]
        unset = value is None and option.default is None
        if not unset and (fault := _fault(option, value)):
            raise Refusal("bad-input", f"option {option.name} {fault}")
    return values


def _fault(option: Option, value: object) -> str | None:
    match option.kind:
        case "flag" if not isinstance(value, bool):
            return f"must be true or false, not {value!r:.60}"
        case "choice" if value not in option.choices:
            return f"must be one of {', '.join(option.choices)}, not {value!r:.60}"
        case "integer":
            return _count_fault(option, value)
        case "deck":
            return _deck_fault(option, value)
    return None


def _count_fault(option: Option, value: object) -> str | None:
    if type(value) is int and option.minimum <= value <= option.maximum:
        return None
    return f"must be a whole number from {option.minimum} to {option.maximum}, not {value!r:.60}"


def _deck_fault(option: Option, deck: object) -> str | None:
    if not isinstance(deck, Mapping):
        return "must map card ids to numbers of copies"
    for card, copies in deck.items():
        if card not in option.choices:
            return f"has the unknown card {card!r:.60}"
        if fault := _count_fault(option, copies):
            return f"has a wrong count for {card}: it {fault}"
    return None
