"""Installs the Debian packages that tests need. Run as a program, it takes their names."""

import os
import shutil
import subprocess
import sys


def can_install():
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def install(*packages):
    # What Debian recommends beside a browser is a whole desktop, and a sync for each file is slow.
    options = ["-y", "-qq", "--no-install-recommends", "-o", "Dpkg::Options::=--force-unsafe-io"]
    env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", *options, *packages], check=True, env=env)


if __name__ == "__main__":
    install(*sys.argv[1:])
