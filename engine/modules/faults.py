"""The refusals that a faulty module earns."""

from tapete.engine.messages import Refusal
from tapete.engine.modules.limits import megabytes


def fault(where: str, cause: str) -> Refusal:
    """`where` is a file's name, followed by the place in it if that is known."""
    return Refusal("bad-module", f"{where:.200}: {cause}")


def too_large(where: str, limit: int) -> Refusal:
    return Refusal("too-large", f"{where:.200}: is larger than the limit of {megabytes(limit)}")
