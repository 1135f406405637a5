import time

from tapete.server.windows import Windows


def test_a_window_counts_until_it_ends_and_is_then_forgotten(monkeypatch):
    clock = [100]
    monkeypatch.setattr(time, "time", lambda: clock[0])
    windows = Windows()

    assert [windows.incr("ana", 5), windows.incr("ana", 5), windows.incr("bea", 60)] == [1, 2, 1]
    assert (windows.get("ana"), windows.get_expiry("ana"), windows.get("eva")) == (2, 105, 0)

    clock[0] = 105
    assert (windows.get("ana"), windows.get("bea")) == (0, 1)
    assert windows.incr("eva", 5) == 1
    assert windows.get_expiry("ana") == 0
    assert windows.incr("ana", 5) == 1
