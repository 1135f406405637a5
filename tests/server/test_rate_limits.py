import time

import pytest

from tapete.server.rate_limits import RateLimited, Rates


def test_a_window_counts_each_sender_until_it_ends(monkeypatch):
    clock = [100]
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])
    rates = Rates(factor=1)
    for _ in range(10):
        rates.check("chat", "ana")
        rates.spend("chat", "ana")
        clock[0] += 0.5

    for attempt in (rates.check, rates.spend):
        with pytest.raises(RateLimited) as refused:
            attempt("chat", "ana")
        assert refused.value.retry_after == 5
    rates.spend("chat", "bea")
    rates.spend("command", "ana")

    clock[0] = 110
    for _ in range(10):
        rates.spend("chat", "ana")
