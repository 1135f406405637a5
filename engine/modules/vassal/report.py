"""What an import brought through, what it left behind, and what was wrong with the module."""

from collections import Counter

from tapete.engine.messages import Json
from tapete.engine.modules.vassal.losses import loss_of
from tapete.engine.texts import platform_texts

MAX_WARNINGS = 200
MAX_QUOTED = 120
COUNTED = ("maps", "boards", "decks", "cards", "pieces")


class Report:
    def __init__(self) -> None:
        self.module = ""
        self.name = ""
        self.counts = dict.fromkeys(COUNTED, 0)
        self.imported: Counter[str] = Counter()
        self.skipped: Counter[str] = Counter()
        self._warnings: dict[tuple[str, ...], None] = {}
        self._expressions: dict[str, None] = {}

    def skip(self, kind: str, count: int = 1) -> None:
        if count:
            self.skipped[kind] += count

    def skip_expression(self, source: str) -> None:
        """Count and quote it once, however many pieces share it."""
        if source not in self._expressions:
            self._expressions[source] = None
            self.skip("script expression")

    def warn(self, key: str, *values: object) -> None:
        self._warnings[key, *(_quotable(str(value)) for value in values)] = None

    def summary(self, language: str = "en") -> Json:
        """Return the report as JSON, worded in a language of the platform's."""
        words = platform_texts("vassal")[language]
        kinds = platform_texts("vassal-kinds")[language]
        losses: Counter[str] = Counter()
        for kind, count in self.skipped.items():
            losses[loss_of(kind)] += count
        # Expressions come last, since there may be enough of them to crowd out all else.
        warnings = [*self._warnings, *(("expression", _quotable(e)) for e in self._expressions)]
        if len(warnings) > MAX_WARNINGS:
            warnings[MAX_WARNINGS:] = [("more", str(len(warnings) - MAX_WARNINGS))]
        return {
            "module": self.module,
            "name": self.name,
            **self.counts,
            "imported": _worded(self.imported, kinds),
            "skipped": _worded(losses, platform_texts("vassal-losses")[language]),
            "warnings": [words[key].format(*values) for key, *values in warnings],
        }


def _worded(counts: Counter[str], names: dict[str, str]) -> dict[str, int]:
    return {names.get(kind, kind): count for kind, count in counts.most_common() if count}


def _quotable(text: str) -> str:
    """A stranger's words are printed on a terminal, so they lose their control characters."""
    return "".join(char if char.isprintable() else " " for char in text[:MAX_QUOTED])
