"""Reads catalogues: the platform's, which lie here, and each game's, in its `texts/` folder.

A catalogue is one `LANGUAGE.json`. It holds texts by key, and sections of further texts.
"""

from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from typing import TYPE_CHECKING, Literal

import msgspec

from tapete.engine.messages import Json

_PLATFORM = "tapete.engine"


@cache
def _catalogues(package: str) -> dict[str, dict[str, str | Json]]:
    """English comes first, because a reader who finds none of their own takes the first."""
    found = {
        file.name.removesuffix(".json"): file
        for file in (files(package) / "texts").iterdir()
        if file.name.endswith(".json")
    }
    catalogues = {
        language: msgspec.json.decode(found[language].read_bytes(), type=dict[str, str | Json])
        for language in sorted(found, key=lambda language: (language != "en", language))
    }
    for catalogue in catalogues.values():
        if isinstance(catalogue.get("client"), dict):
            del catalogue["client"]  # The client's build reads it.
    return catalogues


def read_texts(package: str | None, section: str | None = None) -> dict[str, dict[str, str]]:
    """Return the texts of a package's `texts/LANGUAGE.json` files, or a section's, by language."""
    texts = {}
    for language, catalogue in _catalogues(str(package)).items():
        entries = catalogue.get(section) if section else catalogue
        if isinstance(entries, dict):
            texts[language] = {key: text for key, text in entries.items() if isinstance(text, str)}
    return texts


def platform_texts(section: str) -> dict[str, dict[str, str]]:
    return read_texts(_PLATFORM, section)


def manifest_texts(package: str | None) -> Callable[..., dict[str, str]]:
    """Return the function that gives a text of the section `manifest` in every language."""
    return partial(_in_each_language, read_texts(package, "manifest"))


def _in_each_language(
    texts: dict[str, dict[str, str]], key: str, /, **values: object
) -> dict[str, str]:
    found = {"en": texts["en"][key]} | {code: own[key] for code, own in texts.items() if key in own}
    return {code: text.format(**values) if values else text for code, text in found.items()}


part_name = partial(_in_each_language, platform_texts("parts"))
"""Returns what the platform calls a zone, a piece or an action, in every language."""

LANGUAGES = tuple(_catalogues(_PLATFORM))
if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]
