"""Decodes text files as editors and spreadsheets save them."""

import codecs
import unicodedata

from charset_normalizer import from_bytes

_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decode_text(data: bytes) -> str:
    """Return the text, composed, with `\\n` between its lines."""
    text = data.decode(_encoding(data), errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\x1a")
    return unicodedata.normalize("NFC", text)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) / 5:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        return _legacy_encoding(data)
    return "utf-8"


def _legacy_encoding(data: bytes) -> str:
    # Detectors are unreliable on a few accents, so they only judge text in other scripts.
    letters = sum(chr(byte).isalpha() for byte in data if byte < 128)
    if sum(byte >= 128 for byte in data) > letters / 3 and (guess := from_bytes(data).best()):
        return guess.encoding
    return max(("cp1252", "mac-roman", "cp850"), key=lambda each: _plausibility(data, each))


def _plausibility(data: bytes, encoding: str) -> int:
    text = data.decode(encoding, errors="replace")
    return sum(map(text.count, "áéíóúñüçàèâêôãõäöß¿¡€“”’–—…"))
