"""Rate limits that all workers count together."""

import math
import time
from collections.abc import Callable

from limits import RateLimitItem, RateLimitItemPerSecond
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import Redis, RedisError

from tapete.server import runtime
from tapete.server.rate_limits import RATES, RateLimited, Rates

AT_THE_OWNER = ("command", "chat", "settings", "live", "sync")
"""These are for a seat or a socket, all of whose messages reach one worker anyway."""
REST_SECONDS = 1
AT_ONCE = 4


class SharedRates(Rates):
    """While Redis does not answer, each worker counts alone."""

    def __init__(self, factor: int, redis: Redis) -> None:
        super().__init__(factor)
        storage = RedisStorage("redis://", redis.connection_pool, key_prefix="tapete:rate")
        self._shared = FixedWindowRateLimiter(storage)
        self._shared_limits = {
            kind: RateLimitItemPerSecond(amount * factor, seconds, namespace=kind)
            for kind, (amount, seconds, _) in RATES.items()
            if kind not in AT_THE_OWNER
        }
        self._asking = runtime.new_gate(AT_ONCE)
        self._resting_until = 0.0

    def spend(self, kind: str, *who: str) -> None:
        if not self._ask(self._shared.hit, kind, who):
            super().spend(kind, *who)

    def check(self, kind: str, *who: str) -> None:
        if not self._ask(self._shared.test, kind, who):
            super().check(kind, *who)

    def _ask(self, allows: Callable[..., bool], kind: str, who: tuple[str, ...]) -> bool:
        """Refuse if Redis says so, and return whether it had a say."""

        def ask(limit: RateLimitItem) -> None:
            if not allows(limit, *who):
                seconds = self._shared.get_window_stats(limit, *who).reset_time - time.time()
                raise RateLimited(RATES[kind][2], max(1, math.ceil(seconds)))

        if kind not in self._shared_limits:
            return False
        with self._asking:
            if time.monotonic() < self._resting_until:
                return False
            try:
                runtime.in_thread(ask, self._shared_limits[kind])
            except RedisError:
                self._resting_until = time.monotonic() + REST_SECONDS
                return False
        return True
