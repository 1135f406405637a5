"""Games with no client code of their own, played on the generic screen."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, remember, sit
from tests.browser.seated import take_an_offer

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "shut-the-box"


def test_a_deal_of_hearts_is_played_on_a_phone(server, devices):
    table = server.create("hearts", ["human", *["ai:normal"] * 3], options={"target": 1})
    page, me = devices.phone(reduced_motion="reduce"), table.seats[0]
    remember(page, speed="instant")
    sit(page, table, 0)

    expect(page.locator('.piece.lit[data-in="hand-0"]')).to_have_count(13)
    expect(page.get_by_text("Choose 3 cards to pass to")).to_be_visible()
    assert page.locator("[data-face]:not(.piece-counter)").count() == 13
    assert_accessible(page)
    while take_an_offer(page, me):
        pass

    expect(page.locator(".play-standings li")).to_have_count(4)
    expect(page.locator('.piece[data-in="last"]')).to_have_count(4)


@pytest.mark.install
def test_the_tutorial_game_installs_as_its_own_package_and_plays_against_ai(
    start_server, devices, tmp_path
):
    source, site = shutil.copytree(EXAMPLE, tmp_path / "source"), tmp_path / "site"
    install = ["install", "--quiet", "--no-deps", "--target", site, source]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    table = start_server(env={"PYTHONPATH": path}).create("shut-the-box", ["human", "ai:normal"])
    page, me = devices.desktop(reduced_motion="reduce"), table.seats[0]
    remember(page, speed="instant")
    sit(page, table, 0)

    while take_an_offer(page, me):
        pass

    [winner] = me.view()["winners"]
    expect(page.locator(f'.piece[data-in="box-{winner}"]')).to_have_count(0)
    expect(page.locator(".play-prompt")).to_contain_text("win")
