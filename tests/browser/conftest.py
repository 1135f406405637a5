"""Real Chromium, on devices that fail their test at any error in the console."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import system_chromium
from tests.browser.devices import LAN_HOST, PATIENCE_MS, Devices

CLIENT = Path(__file__).parents[2] / "client"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium():
    assert (CLIENT / "static/index.html").exists(), "build the client first: make client"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=system_chromium(),
            args=[f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"],
        )
        yield browser
        browser.close()


@pytest.fixture
def devices(chromium):
    """Opens pages, each on a device of its own: `devices.phone()`, `devices.desktop("es")`."""
    devices = Devices(chromium)
    yield devices
    devices.close()
    assert devices.errors == []


@pytest.fixture(params=["phone", "desktop"])
def page(request, devices):
    """Runs a test once at each size."""
    return devices.open(request.param)
