"""Vassal's key commands. Each becomes a signal, and a real keystroke a shortcut as well."""

import re

from tapete.engine.modules.vassal.sequences import Fields, split

MAX_NAME = 80

# Java writes each modifier as two bits, of which old modules set only one.
_MODIFIERS = (("Ctrl", 0x082), ("Alt", 0x208), ("Shift", 0x041), ("Meta", 0x104))
_SPECIAL = {
    8: "Delete", 9: "Tab", 10: "Enter", 27: "Escape", 32: "Space", 33: "PageUp", 34: "PageDown",
    35: "End", 36: "Home", 37: "ArrowLeft", 38: "ArrowUp", 39: "ArrowRight", 40: "ArrowDown",
    106: "*", 107: "+", 127: "Delete", 155: "Insert", 192: "`", 222: "'",
    **{111 + number: f"F{number}" for number in range(1, 13)},
}  # fmt: skip
_PRINTED = {*range(44, 94)} - {ord("@")}  # Only events begin with that sign.
_MODIFIED = re.compile(r"^((Ctrl|Alt|Shift|Meta)\+)*")
_NAMED = "key "
CONTROL = 130


def key(text: str, modifiers: int = CONTROL) -> str:
    """Return the signal for `code,modifiers[,name]` or for one letter, or "" for no key."""
    parts = text.split(",")
    if len(parts) > 2 and parts[2]:
        return _NAMED + parts[2][:MAX_NAME]
    if len(parts) > 1:
        numbers = Fields(text, ",")
        return _stroke(int(numbers.number(0)), int(numbers.number(1)))
    return _stroke(ord(text[0]), modifiers) if text.strip("\0") else ""


def keys(text: str) -> list[str]:
    """Decode a list of keys, which old modules write as a run of letters."""
    written = split(text, ",") if text.find(",") > 0 else list(text)
    return [each for each in map(key, written) if each]


def key_in(fields: Fields, index: int, letter: str = "") -> str:
    """Return the key in a field. Modules from before that field have Ctrl and a letter."""
    return key(fields.text(index, letter))


def shortcut(signal: str) -> str | None:
    """Only a real keystroke is one: not a named key, an event or one of the importer's signals."""
    name = _MODIFIED.sub("", signal)
    is_key = name in _SPECIAL.values() or (len(name) == 1 and ord(name) in _PRINTED)
    return signal if is_key else None


def _stroke(code: int, modifiers: int) -> str:
    if not code:
        return ""
    name = _SPECIAL.get(code) or (chr(code) if code in _PRINTED else f"#{code}")
    return "+".join([*(word for word, bits in _MODIFIERS if modifiers & bits), name])
