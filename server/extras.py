"""Drivers that a plain server does without."""

from collections.abc import Iterator
from contextlib import contextmanager

from tapete.engine.messages import Refusal


@contextmanager
def needing_extra(extra: str, feature: str) -> Iterator[None]:
    """Turn a failed import into advice on what to install."""
    try:
        yield
    except ModuleNotFoundError as fault:
        advice = f"install Tapete with its extra [{extra}]"
        raise Refusal("bad-input", f"{feature} needs the package {fault.name}; {advice}") from None
