"""Joins a correction with whatever was entered while it was being drafted."""

from typing import Any

from tapete.engine.table.texts import refusal


def merged(base: Any, mine: Any, theirs: Any, *, overrule: bool = False) -> Any:
    """Join both sets of changes to `base`, and refuse a clash or let `mine` win it."""
    if base == theirs:
        return mine
    if mine in (base, theirs):
        return theirs
    if all(isinstance(each, dict) for each in (base, mine, theirs)):
        joined = {
            key: merged(*(each.get(key, ...) for each in (base, mine, theirs)), overrule=overrule)
            for key in theirs | mine
        }
        return {key: value for key, value in joined.items() if value is not ...}
    if all(_holds_objects(each) for each in (base, mine, theirs)):
        if theirs[: len(base)] == base:
            return mine + theirs[len(base) :]
        if len(base) == len(mine) == len(theirs):
            return [
                merged(*each, overrule=overrule) for each in zip(base, mine, theirs, strict=True)
            ]
    if overrule:
        return mine
    raise refusal("stale", "overtaken")


def _holds_objects(value: Any) -> bool:
    """A list of names or numbers, such as a row of cards, is one fact."""
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)
