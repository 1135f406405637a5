"""Gets the kernel compiled without making anybody wait for it.

Compiling takes most of a minute, once. A process of its own does it, at low priority, into the
user's cache folder, from which any later process loads the result in about a second.
"""

import atexit
import logging
import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from threading import Lock, Thread
from typing import Any

import psutil
from platformdirs import user_cache_path

from tapete.engine.games.beltrain import cards, debts, stations

FOLDER_VARIABLE = "TAPETE_CACHE"
DONE = "done"

log = logging.getLogger(__name__)
_loading = Lock()
_kernel: Any = None


def ready() -> Any:
    """Return the module `compiled`, or `None` if it has not been loaded."""
    return _kernel


def wait() -> Any:
    """Return the module `compiled`, after compiling or loading it here if need be."""
    global _kernel
    with _loading:
        if not _kernel:
            kernel = import_module(f"{__package__}.compiled")
            kernel.prepare()
            if folder := cache_folder():
                (folder / DONE).touch()
            _kernel = kernel
    return _kernel


def is_cached() -> bool:
    folder = cache_folder()
    return bool(folder and (folder / DONE).exists())


@cache
def start() -> None:
    """Begin to make the kernel ready, and return at once."""
    atexit.register(_loading.acquire)  # The interpreter must not end while LLVM is at work.
    Thread(target=_prepare, name="kernel", daemon=True).start()


def _prepare() -> None:
    try:
        if not (folder := cache_folder()):
            raise OSError("there is no folder to write it to")
        if not is_cached():
            _compile_apart(folder)
        wait()
    except Exception as fault:
        log.warning("hard plays without search, as its kernel cannot be compiled: %s", fault)


def _compile_apart(folder: Path) -> None:
    command = [sys.executable, "-P", "-m", __name__, str(os.getpid())]
    environment = {**os.environ, FOLDER_VARIABLE: str(folder.parent)}
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, env=environment
    ) as compiler:
        if status := compiler.wait():
            raise OSError(f"the compiler ended with status {status}")


@cache
def cache_folder() -> Path | None:
    """Return a writable folder for this very source: numba notices a change in only one file."""
    name = f"beltrain-{_digest()}"
    for parent in (_usual_cache, _private_temporary):
        with suppress(OSError, RuntimeError):
            folder = parent() / name
            folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()
            return folder
    return None


def _usual_cache() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or user_cache_path("tapete"))


def _private_temporary() -> Path:
    """The cache holds code to run, so a folder that others could have filled will not do."""
    if not hasattr(os, "getuid"):
        raise OSError("folders have no owner here")
    folder = Path(gettempdir(), f"tapete-{os.getuid()}")
    folder.mkdir(0o700, exist_ok=True)
    status = folder.lstat()
    if status.st_uid != os.getuid() or status.st_mode & 0o077:
        raise PermissionError(f"{folder} is open to other users")
    return folder


def _digest() -> str:
    here = Path(__file__).resolve().parent
    constants = (cards.CARDS, cards.ROW_LENGTH, stations.PRICE, stations.MOST_GOODS)
    debt_constants = (debts.TOLL, debts.REFUND, debts.REFUND_OF_A_COLOUR)
    setting = (here, sys.version, version("numba"), constants, debt_constants)
    sources = b"".join(
        path.read_bytes() for path in sorted(here.glob("*.py")) if path.stem != "loading"
    )
    return sha256(repr(setting).encode() + sources).hexdigest()[:16]


def _end_with_parent(pid: int) -> None:
    """It polls, because on Windows a thread that waits on a pipe hangs the import of numpy."""
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(1)


if __name__ == "__main__":
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, whose end is ours.
    if hasattr(os, "nice"):
        os.nice(19)
    for parent in sys.argv[1:]:
        Thread(target=_end_with_parent, args=[int(parent)], daemon=True).start()
    wait()
