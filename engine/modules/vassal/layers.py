"""Reads the layer trait, in its old and its new encoding."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tapete.engine.modules.vassal.scripts.keys import CONTROL, key
from tapete.engine.modules.vassal.sequences import Fields, clamp
from tapete.engine.modules.vassal.traits import Trait

MAX_LEVELS = 1000
MAX_LETTERS = 26


class Control(NamedTuple):
    """One of a layer's commands. Old layers may have several keys for it."""

    name: str = ""
    keys: tuple[str, ...] = ()


NO_CONTROL = Control()


@dataclass(frozen=True)
class LayerTrait:
    images: list[str]
    level_names: list[str]
    x: float
    y: float
    activate: Control
    increase: Control
    decrease: Control
    reset: Control
    reset_level: str
    switches: bool
    random: Control = NO_CONTROL
    name: str = ""
    loops: bool = True
    scale: float = 1
    follows: str = ""
    first_value: int = 1
    shown_if: tuple[str, bool] | None = None

    def affixes(self, level: int) -> tuple[str, bool, str]:
        """A level's name replaces the piece's, or joins it where it has a `+`.

        Return what goes before the piece's name, whether that is dropped, and what goes after.
        """
        own = self.level_names[level] if 0 <= level < len(self.level_names) else ""
        before, joins, after = own.partition("+")
        return before, bool(own) and not joins, "" if before else after.partition("+")[0]


def parse_layer(trait: Trait) -> LayerTrait:
    return _parsed(trait.type)


@lru_cache(maxsize=512)
def _parsed(written: str) -> LayerTrait:
    return (_old_layer if written.startswith("emb;") else _new_layer)(Fields(written))


def _letters(name: str, letters: str, modifiers: int = CONTROL) -> Control:
    signals = (key(letter, modifiers) for letter in letters[:MAX_LETTERS])
    return Control(name, tuple(filter(None, signals)))


def _stroke(name: str, written: str) -> Control:
    return Control(name, tuple(filter(None, [key(written)])))


def _old_layer(fields: Fields) -> LayerTrait:
    activation = Fields(fields.text(1))
    levels = [Fields(level, ",") for level in fields.tokens[9:]][:MAX_LEVELS]
    return LayerTrait(
        images=[level.text(0) for level in levels] or [""],
        level_names=[level.text(1) for level in levels],
        x=fields.number(7),
        y=fields.number(8),
        activate=_letters(fields.text(2).removeprefix("_"), activation.text(0).upper()[:1]),
        increase=_letters(fields.text(4), fields.text(3).upper()[:1]),
        decrease=_letters(fields.text(6), fields.text(5).upper()[:1]),
        reset=_stroke(activation.text(1), activation.text(2)),
        reset_level=activation.text(3, "0"),
        switches=bool(activation.text(0)),
    )


def _new_layer(fields: Fields) -> LayerTrait:
    has_keystrokes = fields.number(25) > 0
    activate, increase, decrease = (
        _stroke(fields.text(at), fields.text(stroke))
        if has_keystrokes
        else _letters(fields.text(at), fields.text(at + 2), fields.whole(at + 1, CONTROL))
        for at, stroke in ((1, 27), (4, 28), (7, 29))
    )
    follows = (fields.text(23) or "{}") if fields.flag(22) else ""
    condition = fields.text(32) if follows else ""
    return LayerTrait(
        images=fields.array(16)[:MAX_LEVELS],
        level_names=fields.array(17)[:MAX_LEVELS],
        x=fields.number(14),
        y=fields.number(15),
        activate=activate,
        increase=increase,
        decrease=decrease,
        reset=_stroke(fields.text(10), fields.text(11)),
        reset_level=fields.text(12, "1"),
        switches=not fields.flag(26, default=True) if has_keystrokes else bool(fields.text(3)),
        random=_stroke(fields.text(21), fields.text(20)),
        name=fields.text(19),
        loops=fields.flag(18, default=True),
        scale=clamp(fields.number(31, 1), 0.01, 100),
        follows=follows,
        first_value=fields.whole(24, 1),
        shown_if=(condition, fields.text(33) != "false") if condition else None,
    )


def stored_level(trait: Trait) -> int:
    """Return a layer's level, counted from 1, which is negative while it is off."""
    spec = parse_layer(trait)
    level = Fields(trait.state).whole(0, -1 if spec.switches else 1)
    return int(clamp(abs(level), 1, len(spec.images))) * (1 if level > 0 else -1)
