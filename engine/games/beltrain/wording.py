"""The module's texts, and refusals that are worded by them."""

import re

from tapete.engine.messages import Message, Refusal
from tapete.engine.texts import read_texts

TEXTS = read_texts(__package__)
PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w.-]+))?\}")


def refusal(code: str, name: str, **values: object) -> Refusal:
    """Return a refusal whose English text gives seats and ids as a program wrote them."""

    def spell(found: re.Match[str]) -> str:
        value = f"{values[found[1]]!s:.60}"
        return f"seat {value}" if found[2] == "seat" else value

    key = f"reason.{name}"
    return Refusal(code, PLACEHOLDER.sub(spell, TEXTS["en"][key]), Message(key, values))
