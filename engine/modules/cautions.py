"""What a person is told about a module that was installed all the same."""

from collections.abc import Iterable

from tapete.engine.modules.module import Module
from tapete.engine.texts import platform_texts


def cautions(module: Module, thinned: Iterable[str] = (), language: str = "en") -> list[str]:
    """`thinned` names the set-ups that lost pieces."""
    words, guess = platform_texts("cautions")[language], module.guessed_encoding
    lines = [words["encoding"].format(guess)] if guess else []
    return lines + [words["set-up"].format(name) for name in thinned]
