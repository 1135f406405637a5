"""Interrupts a call that does not return, on the event loop or in a thread, on any platform.

A watched call costs one entry in a dictionary. A thread of this file does the timing.
"""

import ctypes
import logging
import signal
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import Struct

log = logging.getLogger(__name__)

TICK_SECONDS = 0.05
IGNORED_INTERRUPTIONS = 20
SECONDS_FOR_A_REPEAT = 0.25
"""Whatever has overrun once is trusted less, since its caller will probably try again."""


class Overrun(BaseException):
    """Raised inside a call that took too long. As it is no `Exception`, few handlers take it."""


class _Call(Struct, gc=False):
    name: str
    seconds_left: float
    interruptions: int = 0


_calls: dict[int, _Call] = {}
_aiming = False


def watched(
    function: Callable[..., Any],
    name: str,
    seconds: float,
    on_fault: Callable[[BaseException], None] = lambda fault: None,
) -> Callable[..., Any]:
    """Return a function that raises `Overrun` after so long. It must not wait for another task.

    `on_fault` is given whatever is raised, and may raise something else in its place.
    """

    def call(*args: Any, **kwargs: Any) -> Any:
        nonlocal seconds
        thread, this = threading.get_ident(), _Call(name, seconds)
        try:
            try:
                _calls[thread] = this
                return function(*args, **kwargs)
            finally:
                del _calls[thread]
                if this.interruptions:
                    _await_interruption()
        except BaseException as fault:
            if isinstance(fault, Overrun):
                seconds = min(seconds, SECONDS_FOR_A_REPEAT)
            on_fault(fault)
            raise

    return call


@cache
def start() -> None:
    """Begin to watch. Only the main thread may call this."""
    if hasattr(signal, "pthread_kill"):
        signal.signal(signal.SIGURG, lambda *_: None)
    threading.Thread(target=_patrol, name="watchdog", daemon=True).start()


def _await_interruption() -> None:
    """Let one that is on its way arrive here, and not in the caller's code."""
    time.sleep(0)
    while _aiming:
        time.sleep(0)


def _patrol() -> None:
    # Ticks are counted, not the clock, so a laptop that slept or a frozen process blames nobody.
    while True:
        time.sleep(TICK_SECONDS)
        for thread, call in _calls.copy().items():
            call.seconds_left -= TICK_SECONDS
            if call.seconds_left < 0:
                _interrupt(thread, call)
                if call.interruptions == IGNORED_INTERRUPTIONS:
                    log.error("%s does not return, and ignores being interrupted", call.name)


def _interrupt(thread: int, call: _Call) -> None:
    global _aiming
    _aiming = True
    call.interruptions += 1
    if _calls.get(thread) is call:
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread), ctypes.py_object(Overrun)
        )
        # The exception waits for Python code to run, and a signal ends a sleep or a wait.
        if hasattr(signal, "pthread_kill") and thread == threading.main_thread().ident:
            signal.pthread_kill(thread, signal.SIGURG)
    _aiming = False
