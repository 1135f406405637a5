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


def test_a_page_fetches_another_language_only_when_it_is_chosen(server, devices):
    page = sit(devices.phone("es"), server.create("beltrain", ["human"] * 2), 0)
    fetched = """() => [...new Set(performance.getEntries()
                   .flatMap(({ name }) => name.match(/texts-(\\w+)-/)?.[1] ?? []))]"""
    expect(page.get_by_text("Ronda 1").first).to_be_visible()
    assert page.evaluate(fetched) == ["es"]

    page.get_by_role("button", name="Menú").click()
    page.get_by_role("menuitem", name="English").click()

    expect(page.get_by_text("Round 1").first).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("menuitem", name="Settings").click()
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
