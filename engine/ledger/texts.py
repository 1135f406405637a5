"""Words that every ledger shares, and refusals that are worded by a ledger's texts."""

import re
from collections.abc import Mapping

from tapete.engine.messages import Message, Refusal
from tapete.engine.texts import platform_texts

TEXTS = platform_texts("ledger")
_PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w.-]+))?\}")


def refusal(key: str, own: Mapping[str, str] = {}, /, **values: object) -> Refusal:
    """Return a refusal whose English text gives seats and fields as a program writes them."""

    def spell(found: re.Match[str]) -> str:
        value = values.get(found[1], "")
        return f"seat {value}" if found[2] == "seat" else str(value)

    template = own.get(key) or TEXTS["en"].get(key, key)
    return Refusal("illegal-step", _PLACEHOLDER.sub(spell, template), Message(key, values))
