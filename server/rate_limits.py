"""How often a client may do each thing."""

import math
import time
from dataclasses import dataclass

from cachetools import TTLCache

from tapete.engine.messages import Refusal

RATES = {
    # kind: (how many, in how many seconds, of what)
    "request": (5000, 5, "requests"),
    "create": (120, 60, "new tables"),
    "join": (120, 60, "attempts to join"),
    "code": (10, 60, "wrong codes"),
    "password": (10, 60, "wrong passwords"),
    "settings": (60, 60, "changes of settings"),
    "command": (1000, 5, "commands"),
    "chat": (10, 10, "chat messages"),
    "live": (120, 1, "live messages"),
    "sync": (20, 5, "requests for the whole view"),
    "hint": (60, 60, "hints"),
    "review": (10, 60, "reviews"),
    "menu": (300, 5, "requests for a menu"),
    "export": (30, 60, "exports"),
    "import": (20, 60, "imports"),
    "qr": (60, 60, "QR codes"),
    "subscribe": (240, 60, "changes of notices"),
    "new-link": (20, 3600, "new private links"),
    "link": (120, 60, "uses of a private link"),
    "upload": (30, 60, "uploads"),
    "list": (120, 60, "lists of cards"),
    "preview": (600, 60, "previews of a design"),
    "rehearsal": (60, 60, "questions about a real table"),
    "print": (30, 60, "print-outs"),
}


class RateLimited(Refusal):
    def __init__(self, what: str, retry_after: int) -> None:
        super().__init__("rate-limited", f"too many {what}; try again in {retry_after} s")
        self.retry_after = retry_after


@dataclass
class Window:
    """What is left of one sender's allowance, and when it is renewed."""

    left: int
    ends: float


class Rates:
    def __init__(self, factor: int) -> None:
        self._factor = factor
        self._windows = {
            kind: TTLCache[tuple[str, ...], Window](math.inf, seconds, time.monotonic)
            for kind, (_, seconds, _) in RATES.items()
        }

    def spend(self, kind: str, *who: str) -> None:
        """Count one use, and refuse if it is one too many."""
        if window := self._open_window(kind, who):
            window.left -= 1
        else:
            amount, seconds, _ = RATES[kind]
            self._windows[kind][who] = Window(amount * self._factor - 1, time.monotonic() + seconds)

    def check(self, kind: str, *who: str) -> None:
        """Refuse if no use is left. For guesses, of which only the wrong ones are counted."""
        self._open_window(kind, who)

    def _open_window(self, kind: str, who: tuple[str, ...]) -> Window | None:
        try:
            window = self._windows[kind][who]
        except KeyError:
            return None
        if window.left <= 0:
            raise RateLimited(RATES[kind][2], max(1, math.ceil(window.ends - time.monotonic())))
        return window
