"""Words for what happens on any table, whatever the module."""

import json
from importlib.resources import files

from tapete.engine.messages import Message, Refusal

TEXTS: dict[str, dict[str, str]] = {
    language: json.loads(files(__package__).joinpath(f"texts.{language}.json").read_bytes())
    for language in ("en", "es")
}


def refusal(code: str, key: str | None = None, **values: object) -> Refusal:
    """Return a refusal whose text and reason come from `refusal.KEY`, by default its code."""
    key = f"refusal.{key or code}"
    text = TEXTS["en"][key].replace("{seat:seat}", "seat {seat}").format(**values)
    return Refusal(code, text, Message(key, values))
