"""Collects a module's behaviours and routines, each once however many pieces share it."""

from collections.abc import Hashable, Sequence
from functools import cache
from typing import Any

import msgspec

from tapete.engine.automation.model import Behaviour
from tapete.engine.automation.steps import Steps
from tapete.engine.modules import limits
from tapete.engine.modules.faults import fault
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.scripts.expressions import Scope


class Library:
    def __init__(self, root: Node, xml: str, sides: Sequence[str], report: Report) -> None:
        self.root = root
        self.report = report
        self.xml = xml
        self.sides = sides
        """Their names, by seat."""
        self.options = root.first("GlobalOptions") or Node("", {})
        keeps_zeros = self.options.flag("storeLeadingZeroIntegersAsStrings")
        self.scope = Scope(report, keeps_zeros=keeps_zeros)
        self.mentions = cache(xml.__contains__)
        """Whether a word occurs in the module. What no script reads need not be kept."""
        self.has_mats = self.mentions("matPiece;")
        self.has_roster = (root.first("PlayerRoster") or Node("", {})).first("entry") is not None
        self.has_closed_decks = any(
            deck.flag("deckRestrictAccess") for deck in root.find("DrawPile")
        )
        self.has_empty_keys = any(deck.flag("hotkeyOnEmpty") for deck in root.find("DrawPile"))
        self.behaviours: dict[str, Behaviour] = {}
        self.routines: dict[str, Steps] = {}
        self.markers: dict[str, str] = {}
        """A number for each definition of a piece that a command brings in."""
        self._names: dict[bytes, str] = {}
        self._states: dict[Hashable, str] = {}
        self._bytes = 0

    def add(self, behaviour: Behaviour) -> str:
        key = msgspec.json.encode(behaviour)
        if key not in self._names and not self._fits(key, Behaviour):
            return self.add(Behaviour())
        if key not in self._names:
            self._bytes += len(key)
            if self._bytes > limits.MANIFEST_BYTES:
                size = limits.megabytes(limits.MANIFEST_BYTES)
                raise fault("buildFile", f"the commands of its pieces pass {size}")
            self._names[key] = name = f"b{len(self._names)}"
            self.behaviours[name] = behaviour
        return self._names[key]

    def fitting(self, steps: Steps) -> Steps:
        """Return the steps, or none if one of them is too large for a manifest."""
        return steps if self._fits(msgspec.json.encode(steps), Steps) else ()

    def _fits(self, written: bytes, kind: Any) -> bool:
        try:
            msgspec.json.decode(written, type=kind)
        except msgspec.ValidationError:
            self.report.warn("large-script")
            return False
        return True

    def state(self, owner: Hashable) -> str:
        """Return the name of a property that belongs to this, and to nothing else."""
        return self._states.setdefault(owner, f"#{len(self._states)}")

    def marker(self, definition: str) -> str:
        return self.markers.setdefault(definition, str(len(self.markers)))

    def seats(self, sides: Sequence[str]) -> list[int]:
        return [seat for seat, name in enumerate(self.sides) if name in sides]
