"""What a person is told about a module that was installed all the same."""

from collections.abc import Iterable

from tapete.engine.modules.module import Module

_ENCODING = (
    "module.json is not in UTF-8, so its encoding was guessed: {}. Check its accents.",
    "module.json no está en UTF-8 y se ha supuesto la codificación {}. Revisa sus acentos.",
)
_SET_UP = (
    "The set-up “{}” was kept, less the pieces that do not fit this version.",
    "Se conserva la disposición «{}», sin las piezas que no encajan en esta versión.",
)


def cautions(module: Module, thinned: Iterable[str] = (), language: str = "en") -> list[str]:
    """`thinned` names the set-ups that lost pieces."""
    spanish, guess = language == "es", module.guessed_encoding
    lines = [_ENCODING[spanish].format(guess)] if guess else []
    return lines + [_SET_UP[spanish].format(name) for name in thinned]
