"""Hints and the review, as a player meets them."""

from playwright.sync_api import expect

from tests.browser import visits
from tests.browser.beltrain import button, log, sit, staged, step
from tests.browser.devices import assert_accessible, remember

NEARLY = {"at": 1, "tokens": {"red": 1, "green": 1, "yellow": 1}}


def at_the_inspector(server):
    """Either seat wins by taking a blue token, and seat 0 is about to take one."""
    table = staged(server, NEARLY, NEARLY, options={"goal": "children"})
    table.seats[0].step("roll 2")
    return table


def seated(page, table, seat):
    remember(page, speed="instant")
    return sit(page, table, seat)


def test_a_hint_explains_the_choices_tells_the_table_and_plays_one(server, devices):
    table = at_the_inspector(server)
    page, rival = seated(devices.phone("es"), table, 0), seated(devices.desktop(), table, 1)
    expect(button(rival, "Hint")).to_be_disabled()

    button(page, "Pista").tap()

    best = page.locator("[data-advice]").first
    expect(best).to_contain_text("100")
    expect(best).to_contain_text("partida")
    expect(log(rival)).to_contain_text("Player 1 takes a hint.")
    assert_accessible(page)
    best.tap()
    expect(page.get_by_role("heading", name="¡Has ganado!")).to_be_visible()


def test_a_table_that_forbids_hints_has_no_button(server, devices):
    table = at_the_inspector(server)
    page = seated(devices.desktop(), table, 0)
    expect(step(page, "take blue")).to_be_visible()
    page.keyboard.press("h")
    expect(page.locator("[data-advice]")).to_have_count(4)

    table.host.send("settings", hints=False)

    expect(button(page, "Hint")).to_have_count(0)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_review_leads_to_the_costly_moment_and_back(server, page):
    table = at_the_inspector(server)
    for seat, taken in ((0, "take red"), (1, "roll 2"), (1, "take blue")):
        table.seats[seat].step(taken)

    visits.pick(visits.take_seat(page, table, 0), "Show the drawn table")
    button(page, "Review: was it luck or skill?").click()

    expect(page.locator(".coach-slip dd b")).to_have_text("Take a blue token")
    expect(page.locator(".play-plot .mark")).to_have_count(1)
    assert_accessible(page)
    button(page, "See the moment").click()
    expect(page.locator(".bt-table")).to_have_attribute("data-phase", "inspector")
    decision = page.get_by_role("complementary", name="Player 1 is about to decide")
    expect(decision.locator("dd")).to_contain_text(["Take a red token", "Take a blue token"])
    expect(log(page)).not_to_contain_text("red token")
    button(page, "Back to the table").click()
    button(page.locator(".coach-seats"), "Player 2").click()
    expect(page.get_by_text("No decision cost much.")).to_be_visible()
