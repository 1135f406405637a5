"""What the engine says, as keys and values that each client puts into its own language."""

from typing import Any

from msgspec import Struct

Json = dict[str, Any]


class Message(Struct, frozen=True, omit_defaults=True):
    """A key in the module's texts, and the JSON values that fill its placeholders."""

    key: str
    values: Json = {}


class Event(Message, frozen=True, omit_defaults=True):
    """Something that happened, and why. Only the seats in `seen_by` get it; `None` is everybody."""

    seen_by: tuple[int, ...] | None = None


class Refusal(Exception):
    """Input that cannot be accepted. Its text is English, and `reason` can be translated."""

    def __init__(self, code: str, text: str, reason: Message | None = None) -> None:
        super().__init__(text)
        self.code = code
        self.reason = reason
