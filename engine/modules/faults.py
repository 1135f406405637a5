"""The refusals that a faulty module earns."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from tapete.engine.messages import Refusal
from tapete.engine.modules.limits import megabytes
from tapete.engine.modules.manifest import MANIFEST_FILE, Manifest, in_language

_PLACE = re.compile(rf"^{re.escape(MANIFEST_FILE)}(?:, at (?:faces\[(\d+)\])?\S*)?: ", re.MULTILINE)


def fault(where: str, cause: str) -> Refusal:
    """`where` is a file's name, followed by the place in it if that is known."""
    return Refusal("bad-module", f"{where:.200}: {cause}")


def too_large(where: str, limit: int) -> Refusal:
    return Refusal("too-large", f"{where:.200}: is larger than the limit of {megabytes(limit)}")


@contextmanager
def unwritten(manifest: Manifest) -> Iterator[None]:
    """For a manifest that no person wrote, name the card or the game instead of a place in it."""

    def subject(found: re.Match[str]) -> str:
        name = manifest.faces[int(found[1])].name if found[1] else ""
        return f"{in_language(name or manifest.name, 'en'):.80}: "

    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.code, _PLACE.sub(subject, str(refusal)), refusal.reason) from refusal
