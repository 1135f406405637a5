"""A piece's name, which its layers, labels and masks change from the inside out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from tapete.engine.automation.model import Property
from tapete.engine.modules.vassal.layers import parse_layer
from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.expressions import is_java
from tapete.engine.modules.vassal.scripts.keys import key_in
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.parts import Setting
from tapete.engine.modules.vassal.scripts.writing import EMPTY, joined, listed, named, quoted, raw

MAX_LENGTH = 15_000
MAX_CHANGES = 40
_USUAL_FORMAT = "$pieceName$ ($label$)"

Reader = Literal["sender", "opponent", "anybody who sees it"]


class Titles:
    def __init__(self, settings: Sequence[Setting], library: Library) -> None:
        self.properties: dict[str, Property] = {}
        """The name after each trait that changes it."""
        self._settings = [each for each in reversed(settings) if each.trait.kind in _NAMERS]
        self._library = library

    def name(self, basic: str, reader: Reader) -> str:
        """`basic` is the expression for its name before any change."""
        name, changes = basic, 0
        for setting in self._settings:
            changed = self._changed(setting, name, reader)
            if changed != name and len(changed) < MAX_LENGTH and changes < MAX_CHANGES:
                step = self._library.state(changed)
                self.properties[step] = Property(formula=changed)
                name, changes = raw(step), changes + 1
        return name

    def _changed(self, setting: Setting, inner: str, reader: Reader) -> str:
        fields = setting.trait.fields
        match setting.trait.kind:
            case "emb" | "emb2":
                return _by_level(setting, inner)
            case "label":
                name = self._labelled(setting, inner)
                if reader == "opponent" and name != inner and self._is_over_mask(setting):
                    return f"{named(own.MASKED)} ? {self._blanked(setting, inner)} : ({name})"
                return name
            case "obs" if reader != "anybody who sees it":
                back = fields.text(5, "?")
                shown = joined([inner, quoted(f"({back})")])
                masked = (
                    f"Obscured ? {quoted(back)} : {shown}" if reader == "sender" else quoted(back)
                )
                return f"{named(own.MASKED)} ? ({masked}) : {inner}"
            case "hide" if reader != "anybody who sees it":
                shown = joined([inner, quoted(f"({fields.text(2)})")])
                hidden = f'(@seen ? {shown} : "")' if reader == "sender" else EMPTY
                return f"@concealed ? {hidden} : {inner}"
        return inner

    def _is_over_mask(self, setting: Setting) -> bool:
        inside = self._settings[: self._settings.index(setting)]
        return any(each.trait.kind == "obs" for each in inside)

    def _blanked(self, setting: Setting, inner: str) -> str:
        """A label over a mask must not spell out the properties that the mask hides."""

        def filled(source: str, otherwise: str, **known: str) -> str:
            scope = self._library.scope.of_receiver(lambda name: known.get(name, EMPTY))
            return otherwise if is_java(source) else scope.text(source)

        label = filled(setting.trait.state.strip(), EMPTY)
        written = setting.trait.fields.text(12, _USUAL_FORMAT)
        name = filled(written, inner, pieceName=inner, PieceName=inner, label=label)
        return name if setting.trait.state.strip() else inner

    def _labelled(self, setting: Setting, inner: str) -> str:
        fields, text = setting.trait.fields, raw(setting.state)
        written = fields.text(12, _USUAL_FORMAT)
        known = {"pieceName": inner, "PieceName": inner, "label": text}
        name = replace(self._library.scope, known=known).text(written)
        if fields.flag(18) or setting.trait.state.strip() or name == inner:
            return name
        return f'{text} == "" ? {inner} : {name}' if key_in(fields, 1) else inner


_NAMERS = ("emb", "emb2", "label", "obs", "hide")


def _by_level(setting: Setting, inner: str) -> str:
    spec, value = parse_layer(setting.trait), named(setting.state)
    if not any(spec.level_names[: len(spec.images)]):
        return inner
    before, drops, after = zip(*map(spec.affixes, range(len(spec.images))), strict=True)

    def chosen(words: Sequence[str]) -> str:
        return f"{listed(map(quoted, ['', *words]))}[max(0, {value})]" if any(words) else EMPTY

    dropped = chosen(["x" * each for each in drops])
    kept = inner if dropped == EMPTY else f'({dropped} == "" ? {inner} : "")'
    return joined([chosen(before), kept, chosen(after)])
