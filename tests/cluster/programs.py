"""Finds PostgreSQL, Redis and nginx. Run as a program, it installs those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support import debian

CONDA = Path(sys.prefix, "services")
PACKAGES = {
    # program: (Debian's package, conda-forge's)
    "initdb": ("postgresql", "postgresql"),
    "redis-server": ("redis-server", "redis-server"),
    "nginx": ("nginx-light", "nginx"),
    "openssl": ("openssl", "openssl"),
}


def locate(name):
    postgresql = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [os.environ["PATH"], "/usr/sbin", *postgresql, CONDA / "bin", CONDA / "sbin"]
    return shutil.which(name, path=os.pathsep.join(map(str, folders)))


def find(name):
    path = locate(name)
    assert path, f"{name} is missing; run: make services"
    return Path(path).resolve()


def install(missing):
    apt, conda = zip(*(PACKAGES[name] for name in missing), strict=True)
    if debian.can_install():
        debian.install(*apt)
    elif manager := next(filter(shutil.which, ("micromamba", "mamba", "conda")), None):
        verb = "install" if CONDA.exists() else "create"
        subprocess.run([manager, verb, "-qy", "-p", CONDA, "-c", "conda-forge", *conda], check=True)
    else:
        packages = " ".join(apt)
        print(f"The cluster needs more programs: sudo apt-get install {packages}", file=sys.stderr)


def missing():
    return [name for name in PACKAGES if not locate(name)]


if __name__ == "__main__" and missing():
    install(missing())
