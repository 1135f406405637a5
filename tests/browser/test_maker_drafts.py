"""What is dropped finds its place, what is guessed can be changed, and a draft is not lost."""

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible
from tests.engine.modules.samples import MISREAD, png

DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, type, bytes] of files)
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def drop(target, files):
    kind = {"png": "image/png", "csv": "text/csv"}
    target.evaluate(DROP, [(name, kind[name[-3:]], list(data)) for name, data in files.items()])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def counted(page, cards):
    expect(page.get_by_role("heading", name=f"{cards} cards")).to_be_visible()


def test_a_dropped_list_is_corrected_illustrated_kept_and_edited_later(server, devices):
    page = devices.phone()
    page.goto(server.url)
    expect(page.get_by_role("button", name="Add a game")).to_be_visible()
    drop(page.locator("main"), {"farm.csv": (MISREAD / "cp1251.csv").read_bytes()})
    expect(page.get_by_text("its encoding was guessed")).to_be_visible()
    page.get_by_label("Copies of Wheat").fill("10")
    page.get_by_label("Encoding").select_option("cp1251")
    expect(page.get_by_label("Copies of Дракон")).to_have_value("2")
    page.get_by_role("combobox", name="text").select_option("Back")
    expect(page.get_by_text("Back: Gain one coin")).to_be_visible()
    assert_accessible(page)

    drop(page.get_by_role("heading", name="Add a game"), {"wheat.png": png(), "Crow.png": png()})
    counted(page, 13)
    drop(page.get_by_role("heading", name="Add a game"), {"Owl.png": png(size=(88, 63))})
    counted(page, 14)
    for leave in (
        lambda: page.mouse.click(2, 2),
        lambda: page.keyboard.press("Escape"),
        page.go_back,
    ):
        leave()
        press(page, "Cancel")
    press(page, "Make the game")
    expect(page.get_by_text("The game is ready")).to_be_visible()

    page.goto(server.url)
    press(page, "Edit farm")
    page.get_by_label("Name of the game").fill("Barn")
    press(page, "Edit the cards")
    press(page, "Edit Crow")
    press(page, "Remove")
    counted(page, 13)
    press(page, "Save")
    expect(page.get_by_text("The game is ready")).to_be_visible()
    press(page, "Close")
    faces = {each.get("name"): each for each in server.get("/api/modules/farm").json()["faces"][:4]}
    assert list(faces) == ["Barn", "Дракон", "Wheat", "Owl"]
    assert (faces["Owl"]["width"], "image" in faces["Wheat"]) == (88, True)

    press(page, "Edit Barn")
    press(page, "Remove the game")
    press(page, "Remove")
    expect(page.get_by_role("button", name="Barn")).to_have_count(0)
