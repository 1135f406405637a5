"""Decodes a piece into its traits, and expands the prototypes among them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from operator import sub
from typing import NamedTuple
from zlib import crc32

from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.sequences import Fields, split, unquote

MAX_TRAITS = 2000
MAX_PROTOTYPE_DEPTH = 50
MAX_FILLED_BYTES = 20_000_000
"""Of all prototypes with parameters, since each set of values makes another copy."""
_PARAMETER = re.compile(r"\$([^$;]+)\$")
CARRIED = {
    "basicName": "name",
    "obs": "mask",
    "hide": "invisibility",
    "emb": "layer",
    "emb2": "layer",
    "rotate": "rotate",
    "pivot": "rotate",
    "label": "label",
    "mark": "marker",
    "locmsg": "translatable message",
    "PROP": "dynamic property",
    "calcProp": "calculated property",
    "setprop": "set global property",
    "setpieceprop": "set global property",
    "macro": "trigger",
    "report": "report",
    "globalkey": "global key command",
    "globalhotkey": "global hotkey",
    "attach": "attachment",
    "hideCmd": "restrict commands",
    "restrict": "restricted access",
    "submenu": "submenu",
    "menuSeparator": "menu separator",
    "button": "action button",
    "propertysheet": "property sheet",
    "table": "property sheet",
    "clone": "clone",
    "delete": "delete",
    "immob": "does not stack",
    "return": "return to deck",
    "sendto": "send to location",
    "locCommand": "send to location",
    "translate": "move fixed distance",
    "placemark": "place marker",
    "replace": "replace with other",
    "markmoved": "mark when moved",
    "mat": "mat",
    "matPiece": "cargo",
    "prototype": "prototype",
}
"""The kinds of trait that come through, and what the report calls them."""
KEYS_ONLY = ("footprint", "deselect", "playSound", "AreaOfEffect")
"""These keep their places in the menu, since other traits may act on their keys."""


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
        return _fields(self.type)


_fields = lru_cache(maxsize=4096)(Fields)


Traits = tuple[Trait, ...]
"""From the outermost trait inwards. The last is the basic piece."""


class Decoded(NamedTuple):
    id: str
    traits: Traits
    """Only those of the kinds in `CARRIED` and `KEYS_ONLY`, and the basic piece."""
    kinds: list[str]
    """Of every trait around the basic piece."""


def decode_piece(text: str) -> Decoded:
    """Decode `+/id/type/state`."""
    parts = split(text.lstrip(), "/")
    if len(parts) < 4 or parts[0] != "+":
        raise BrokenPiece
    types, states = unnest(parts[2]), unnest(parts[3])
    states += [""] * (len(types) - len(states))
    kinds = [each.partition(";")[0] for each in types[:-1]]
    kept = [place for place, kind in enumerate(kinds) if kind in CARRIED or kind in KEYS_ONLY]
    traits = tuple(Trait(types[place], states[place]) for place in [*kept, len(kinds)])
    return Decoded(parts[1], traits, kinds)


def serial(piece_id: str) -> int:
    """Return the number by which others refer to a piece of a saved game."""
    return crc32(piece_id.encode()) % 999_999_999 + 1


def unnest(text: str) -> list[str]:
    """Return the heads of nested pairs, `head TAB rest`.

    Each level escapes the tabs of the rest once more. Counting those backslashes takes one
    pass, where decoding level by level would copy the text once for each trait.
    """
    if text.count("\t") >= MAX_TRAITS:
        raise BrokenPiece
    *chunks, last = text.split("\t")
    heads = [chunk.rstrip("\\") for chunk in chunks]
    escapes = list(map(sub, map(len, chunks), map(len, heads)))
    # Nearly always, nothing is quoted and no trait holds a tab of its own.
    if escapes == list(range(len(chunks))) and "\t'" not in f"\t{text}":
        return [*heads, last]
    return list(_unnest_slowly(chunks, last))


def _unnest_slowly(chunks: list[str], last: str) -> Iterator[str]:
    depth = 0
    head = ""
    for chunk in chunks:
        if depth and not head and chunk.startswith("'") and last.endswith("'"):
            chunk, last = chunk[1:], last[:-1]  # The rest was quoted as a whole.
        escapes = len(chunk) - len(chunk.rstrip("\\"))
        if escapes > depth:
            head += chunk[: -depth - 1] + "\t"
        else:
            yield unquote(head + chunk[: len(chunk) - escapes])
            head = ""
            depth += 1
    yield unquote(head + last) if depth else head + last


class Prototypes:
    """Named lists of traits, which pieces and other prototypes include."""

    def __init__(self, definitions: Mapping[str, Traits], report: Report) -> None:
        self._definitions = definitions
        self._report = report
        self._filled_bytes = 0
        self._expanded: dict[tuple[str, str], Traits] = {}

    def expand(self, traits: Traits, within: tuple[str, ...] = ()) -> Traits:
        expanded: list[Trait] = []
        for trait in traits:
            if trait.kind == "prototype":
                expanded += self._traits_of(trait.fields.text(1), trait.fields.text(2), within)
            else:
                expanded.append(trait)
            if len(expanded) > MAX_TRAITS:
                raise BrokenPiece
        return tuple(expanded)

    def _traits_of(self, name: str, parameters: str, within: tuple[str, ...]) -> Traits:
        if name not in self._definitions:
            self._report.warn("missing-prototype", name)
            return ()
        if name in within or len(within) >= MAX_PROTOTYPE_DEPTH:
            self._report.warn("prototype-cycle" if name in within else "deep-prototype", name)
            return ()
        if (name, parameters) not in self._expanded:
            self._expanded[name, parameters] = self._expand_definition(name, parameters, within)
        return self._expanded[name, parameters]

    def _expand_definition(self, name: str, parameters: str, within: tuple[str, ...]) -> Traits:
        try:
            traits = self._definitions[name][:-1]
            return self.expand(self._filled(traits, parameters), (*within, name))
        except BrokenPiece:
            self._report.warn("deep-prototype", name)
            return ()

    def _filled(self, traits: Traits, parameters: str) -> Traits:
        """Put the values of `name=value,…` in place of each `$name$`."""
        if not parameters:
            return traits
        self._charge(len(parameters) + sum(len(each.type) + len(each.state) for each in traits))
        pairs = (Fields(each, "=") for each in split(parameters, ","))
        values = {pair.text(0): pair.text(1) for pair in pairs if len(pair.tokens) > 1}

        def value(found: re.Match[str]) -> str:
            words = values.get(found[1], found[0])
            self._charge(len(words))
            return words

        return tuple(Trait(*(_PARAMETER.sub(value, text) for text in each)) for each in traits)

    def _charge(self, size: int) -> None:
        self._filled_bytes += size
        if self._filled_bytes > MAX_FILLED_BYTES:
            raise BrokenPiece
