import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.support.server"]

SHARED = Path(__file__).parents[2] / "shared"
IN_CI = bool(os.environ.get("CI"))

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if IN_CI:
        return
    if item.get_closest_marker("shared") and not SHARED.is_dir():
        pytest.skip("needs the sample files in ../shared")
    if item.get_closest_marker("install"):
        pytest.skip("slow; set CI=true to run it")


@pytest.fixture(scope="session")
def shared():
    return SHARED
