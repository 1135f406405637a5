"""Words for what happens on any table, whatever the module."""

from tapete.engine.messages import Message, Refusal
from tapete.engine.texts import platform_texts

TEXTS = platform_texts("table")


def refusal(code: str, key: str | None = None, **values: object) -> Refusal:
    """Return a refusal whose text and reason come from `refusal.KEY`, by default its code."""
    key = f"refusal.{key or code}"
    text = TEXTS["en"][key].replace("{seat:seat}", "seat {seat}").format(**values)
    return Refusal(code, text, Message(key, values))
