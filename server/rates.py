"""How often a client may do each thing."""

import math
import time

from limits import RateLimitItemPerSecond
from limits.strategies import FixedWindowRateLimiter

from tapete.engine.messages import Refusal
from tapete.server.windows import Windows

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
    "export": (30, 60, "exports"),
    "import": (20, 60, "imports"),
    "qr": (60, 60, "QR codes"),
    "upload": (30, 60, "uploads"),
    "print": (30, 60, "print-outs"),
}


class RateLimited(Refusal):
    def __init__(self, what: str, retry_after: int) -> None:
        super().__init__("rate-limited", f"too many {what}; try again in {retry_after} s")
        self.retry_after = retry_after


class Rates:
    def __init__(self, factor: int) -> None:
        self._limiter = FixedWindowRateLimiter(Windows())
        self._limits = {
            kind: RateLimitItemPerSecond(amount * factor, seconds, namespace=kind)
            for kind, (amount, seconds, _) in RATES.items()
        }

    def spend(self, kind: str, *who: str) -> None:
        """Count one use, and refuse if it is one too many."""
        if not self._limiter.hit(self._limits[kind], *who):
            raise self._refusal(kind, who)

    def check(self, kind: str, *who: str) -> None:
        """Refuse if no use is left. For guesses, of which only the wrong ones are counted."""
        if not self._limiter.test(self._limits[kind], *who):
            raise self._refusal(kind, who)

    def _refusal(self, kind: str, who: tuple[str, ...]) -> RateLimited:
        window = self._limiter.get_window_stats(self._limits[kind], *who)
        return RateLimited(RATES[kind][2], max(1, math.ceil(window.reset_time - time.time())))
