"""Cooperative tasks. Nothing outside this package knows whether eventlet or gevent runs them.

The standard library is not patched. A task runs until it waits on something from this file or on
a client, so code between two such waits needs no lock, and whatever blocks goes to `in_thread`.
"""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import ParamSpec, TypeVar, cast

from tapete.server.runtime import on_eventlet
from tapete.server.runtime.interface import Loop, Signal, Timer
from tapete.server.settings import needing_extra

__all__ = [
    "Gate", "Signal", "Timer", "in_thread", "later", "loop", "new_gate", "new_signal", "sleep",
    "spawn", "use",
]  # fmt: skip

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

loop: Loop = on_eventlet.LOOP


def use(name: str) -> None:
    """Choose the event loop, before any task is started."""
    global loop
    with needing_extra(name, f"--loop {name}"):
        loop = import_module(f"{__name__}.on_{name}").LOOP


class Gate:
    """Lets a number of tasks in at once. The others wait in order of arrival."""

    def __init__(self, width: int) -> None:
        self._free = width
        self._waiting: deque[Signal] = deque()

    def __enter__(self) -> None:
        if self._free:
            self._free -= 1
        else:
            self._waiting.append(turn := loop.new_signal())
            turn.wait()

    def __exit__(self, *_: object) -> None:
        if self._waiting:
            self._waiting.popleft().send(None)
        else:
            self._free += 1


def new_gate(width: int = 1) -> Gate:
    return Gate(width)


def new_signal() -> Signal:
    return loop.new_signal()


def spawn(task: Callable[[], object]) -> None:
    loop.spawn(task)


def later(seconds: float, task: Callable[[], object]) -> Timer:
    return loop.later(max(seconds, 0), task)


def sleep(seconds: float) -> None:
    loop.sleep(seconds)


def in_thread(
    work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    """Do something that blocks, while the other tasks go on. It must not start or wake a task."""
    if threading.current_thread() is not threading.main_thread():
        return work(*args, **kwargs)
    outcome, failure = loop.in_thread(partial(_attempt, partial(work, *args, **kwargs)))
    if failure:
        try:
            raise failure
        finally:
            del failure  # Or it and its traceback would hold each other until the next collection.
    return cast(Result, outcome)


def _attempt(work: Callable[[], object]) -> tuple[object, Exception | None]:
    """Hand a failure over as a value, since the loops' pools print those that they see."""
    try:
        return work(), None
    except Exception as failure:
        return None, failure
