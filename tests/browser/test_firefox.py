"""One whole game in the system's Firefox, through Mozilla's own driver."""

import os
import shutil
import socket

import pytest
from marionette_driver import By
from marionette_driver.errors import ElementClickInterceptedException, StaleElementException
from marionette_driver.marionette import Marionette

from tests.browser.beltrain import against_ai
from tests.support.server import PATIENCE, wait_until

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
OPEN_STEP = '[data-step]:not([aria-disabled="true"])'
NOTING_ERRORS = """
  document.body.dataset.errors = "";
  addEventListener("error", ({ message }) => (document.body.dataset.errors += message));"""


@pytest.fixture
def firefox(tmp_path):
    if not FIREFOX and not os.environ.get("CI"):
        pytest.skip("needs Firefox")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    browser = Marionette(
        port=port, bin=FIREFOX, headless=True, gecko_log=str(tmp_path / "gecko.log")
    )
    try:
        browser.start_session()
        browser.timeout.implicit = PATIENCE
        yield browser
    finally:
        browser.instance.close(clean=True)


def test_a_whole_game_is_played_in_firefox(server, firefox):
    table = against_ai(server, goal="colours-1", round_limit=3)
    firefox.navigate(server.url)
    firefox.execute_script("""localStorage["tapete.1.speed"] = '"instant"'""")
    firefox.navigate(f"{server.url}/t/{table.id}#token={table.seats[0].token}")
    firefox.execute_script(NOTING_ERRORS)
    presses = []

    def has_ended():
        try:
            found = firefox.find_element(By.CSS_SELECTOR, f"{OPEN_STEP}, .play-end")
            if not (step := found.get_attribute("data-step")):
                return True
            found.click()
            presses.append(step)
        except (StaleElementException, ElementClickInterceptedException):
            pass  # The screen has moved on.
        return False

    wait_until(has_ended, 2 * PATIENCE)

    assert "roll" in presses
    assert table.host.view()["winners"]
    assert firefox.find_element(By.CSS_SELECTOR, ".piece").rect["width"] > 0
    assert firefox.find_element(By.TAG_NAME, "body").get_attribute("data-errors") == ""
