"""Finds Chromium for the browser tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

from tests.support import debian

# The headless shell is the same engine without a window, and costs far less to run.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def system_chromium():
    """Return the browser's path, or None to use the one that Playwright manages."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def install():
    if debian.can_install():
        debian.install(NAMES[0], "fonts-liberation")
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not system_chromium():
    install()
