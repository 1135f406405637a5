"""Keeps the counts of rate limits in this process.

The library's own memory storage starts a thread every 10 ms, which looks at every count.
"""

import time
from collections import defaultdict, deque

from limits.storage import Storage


class Windows(Storage):
    STORAGE_SCHEME = None
    base_exceptions = ValueError

    def __init__(self) -> None:
        super().__init__()
        self._counts: dict[str, int] = {}
        self._ends: dict[str, float] = {}
        self._oldest_first: dict[int, deque[tuple[float, str]]] = defaultdict(deque)
        """The open windows of each length."""

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        now, windows = time.time(), self._oldest_first[expiry]
        while windows and windows[0][0] <= now:
            self.clear(windows.popleft()[1])
        if key not in self._counts:
            self._counts[key], self._ends[key] = 0, now + expiry
            windows.append((now + expiry, key))
        self._counts[key] += amount
        return self._counts[key]

    def get(self, key: str) -> int:
        return self._counts[key] if self.get_expiry(key) > time.time() else 0

    def get_expiry(self, key: str) -> float:
        return self._ends.get(key, 0)

    def clear(self, key: str) -> None:
        self._counts.pop(key, None)
        self._ends.pop(key, None)

    def reset(self) -> None:
        for kept in (self._counts, self._ends, self._oldest_first):
            kept.clear()

    def check(self) -> bool:
        return True
