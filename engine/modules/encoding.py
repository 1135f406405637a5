"""Turns the bytes of a file into text."""

import codecs
import unicodedata
from typing import NamedTuple

import chardet

from tapete.engine.messages import Refusal

ENCODINGS = (
    *("utf-8", "utf-16", "utf-16-le", "utf-16-be", "iso8859-1", "iso8859-2", "iso8859-15"),
    *(f"cp{page}" for page in (437, 850, 874, 932, 949, *range(1250, 1259))),
    *("mac-roman", "koi8-r", "koi8-u", "gb18030", "big5", "euc_jp"),
)
"""Those that a person may choose."""


class Decoded(NamedTuple):
    raw: str
    encoding: str

    @property
    def text(self) -> str:
        """The text, composed, with `\\n` between its lines."""
        text = self.raw.replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\x1a")
        return unicodedata.normalize("NFC", text)

    @property
    def is_unicode(self) -> bool:
        """Unicode is told by its form. Any other encoding that was not chosen is a guess."""
        return self.encoding.startswith(("ascii", "utf"))


def decode_text(data: bytes, encoding: str | None = None) -> Decoded:
    """Decode as the person chose, or else as chardet finds. Unreadable bytes become U+FFFD."""
    name = _chosen(encoding) if encoding else _detected(data)
    return Decoded(data.decode(name, errors="replace"), name)


def _detected(data: bytes) -> str:
    # Among the code pages of old Macs and DOS, a short list's few accents fit too many.
    era, length = chardet.EncodingEra.MODERN_WEB, len(data) + 1
    found = chardet.detect(data, encoding_era=era, max_bytes=length, compat_names=False)
    return found["encoding"] or "utf-8"


def _chosen(encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name
    except (LookupError, ValueError):
        name = ""
    if name not in ENCODINGS:
        choices = ", ".join(ENCODINGS)
        raise Refusal("bad-input", f"there is no encoding {encoding!r:.40}; choose from {choices}")
    return name
