"""Counts the taps of the recorded game in a ledger that counts tokens. Run it with pytest."""

from tests.browser.companion.test_recorded_game import keep_the_ledger

pytest_plugins = ["tests.browser.conftest"]


def test_the_docs_state_the_taps(devices, server):
    keep_the_ledger(devices, server, counting=True)
