"""Looks for reference cycles only when enough may have piled up.

Nearly all that the server drops is freed at once. Python's own schedule would still stop the loop
every few seconds, for up to 200 ms at 500 tables, to find a handful of objects.
"""

import gc
import sys
import time

from tapete.server import runtime

CHECK_SECONDS = 2
GROWTH = 2
LONGEST_WAIT_SECONDS = 600
"""A few objects can hold large buffers, which the count of objects does not show."""


def collect_sparingly() -> None:
    gc.freeze()
    gc.disable()
    runtime.spawn(_watch)


def _watch() -> None:
    while True:
        limit, due = sys.getallocatedblocks() * GROWTH, time.monotonic() + LONGEST_WAIT_SECONDS
        runtime.sleep(CHECK_SECONDS)
        while sys.getallocatedblocks() < limit and time.monotonic() < due:
            runtime.sleep(CHECK_SECONDS)
        gc.collect()
