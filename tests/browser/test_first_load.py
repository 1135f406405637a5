"""What a guest who follows a link must download before they can play."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import on_lan, sit

LIMIT = 150_000


@pytest.mark.parametrize("module", ["beltrain", "hearts", "cards"])
def test_a_table_loads_in_under_150_kb_without_its_images(server, devices, module):
    table, page = server.create(module, ["human"] * 4), devices.phone()

    # Over plain HTTP a browser takes only gzip, which is larger than Brotli.
    sit(page, table, 0, url=on_lan(table.url))
    expect(page.locator(".piece").first).to_be_visible()
    page.wait_for_load_state("networkidle")

    sizes = page.evaluate(
        """() => performance.getEntries()
             .filter(({ name, transferSize }) => transferSize && !/\\.(svg|png|webp)/.test(name))
             .map(({ transferSize }) => transferSize)"""
    )
    print(f"{module}: {sum(sizes):,} bytes in {len(sizes)} requests")
    assert len(sizes) > 3
    assert sum(sizes) < LIMIT
