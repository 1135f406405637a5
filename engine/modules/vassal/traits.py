"""Decodes a piece into its traits, and expands the prototypes among them."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import NamedTuple

from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.sequences import Fields, split, unquote

MAX_TRAITS = 2000
MAX_PROTOTYPE_DEPTH = 50


class BrokenPiece(Exception):
    """Carries no text, because a piece from a saved game can hold a password."""


class Trait(NamedTuple):
    type: str
    state: str = ""

    @property
    def kind(self) -> str:
        return self.type.partition(";")[0]

    @property
    def fields(self) -> Fields:
        return Fields(self.type)


Traits = tuple[Trait, ...]
"""From the outermost trait inwards. The last is the basic piece."""


def decode_piece(text: str) -> tuple[str, Traits]:
    """Return the id and the traits of `+/id/type/state`."""
    parts = split(text.lstrip(), "/")
    if len(parts) < 4 or parts[0] != "+":
        raise BrokenPiece
    types = list(_unnest(parts[2]))
    states = list(_unnest(parts[3]))[: len(types)]
    return parts[1], tuple(Trait(*pair) for pair in zip_longest(types, states, fillvalue=""))


def _unnest(text: str) -> Iterator[str]:
    """Yield the heads of nested pairs, `head TAB rest`.

    Each level escapes the tabs of the rest once more. Counting those backslashes takes one
    pass, where decoding level by level would copy the text once for each trait.
    """
    *chunks, last = text.split("\t")
    depth = 0
    head = ""
    for index, chunk in enumerate(chunks):
        if depth and not head and chunk.startswith("'") and last.endswith("'"):
            chunk, last = chunk[1:], last[:-1]  # The rest was quoted as a whole.
        escapes = len(chunk) - len(chunk.rstrip("\\"))
        if escapes > depth:
            head += chunk[: -depth - 1] + "\t"
        else:
            yield unquote(head + chunk[: len(chunk) - escapes])
            head = ""
            depth += 1
        if index >= MAX_TRAITS * 5 or depth >= MAX_TRAITS:
            raise BrokenPiece
    yield unquote(head + last) if depth else head + last


class Prototypes:
    """Named lists of traits, which pieces and other prototypes include."""

    def __init__(self, definitions: Mapping[str, Traits], report: Report) -> None:
        self._definitions = definitions
        self._report = report
        self._expanded: dict[str, Traits] = {}

    def expand(self, traits: Traits, within: tuple[str, ...] = ()) -> Traits:
        expanded: list[Trait] = []
        for trait in traits:
            if trait.kind == "prototype":
                expanded += self._traits_of(trait.fields.text(1), within)
            else:
                expanded.append(trait)
            if len(expanded) > MAX_TRAITS:
                raise BrokenPiece
        return tuple(expanded)

    def _traits_of(self, name: str, within: tuple[str, ...]) -> Traits:
        if name not in self._definitions:
            self._report.warn("missing-prototype", name)
            return ()
        if name in within or len(within) >= MAX_PROTOTYPE_DEPTH:
            self._report.warn("prototype-cycle" if name in within else "deep-prototype", name)
            return ()
        if name not in self._expanded:
            self._expanded[name] = self._expand_definition(name, within)
        return self._expanded[name]

    def _expand_definition(self, name: str, within: tuple[str, ...]) -> Traits:
        try:
            return self.expand(self._definitions[name][:-1], (*within, name))
        except BrokenPiece:
            self._report.warn("deep-prototype", name)
            return ()
