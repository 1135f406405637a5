"""Tables of BelTrain in a chosen position, and the parts of its screen."""

from tests.browser import devices

ROW = [
    "track-red",
    "station-red-1",
    "inspector",
    "signal-green-blue",
    "tunnel",
    "station-blue-2",
    "depot",
]
# With no tunnel and no station, nobody can be put out.
SAFE_DECK = {"inspector": 6, "depot": 2, "track-red": 4, "signal-red-blue": 2, "clock": 2}


def staged(server, *players, row=ROW, options=None, **position):
    """Return a table where seat 0 is to roll. Its dice are entered by hand, so tests pick them."""
    seats = ["human"] * len(players)
    table = server.create("beltrain", seats, chance="manual", options=options or {})
    table.host.send("edit", position={"row": row, "players": players, "round": 2, **position})
    return table


def sit(page, table, *seats, **details):
    """Open the drawn table, which a staged game would otherwise leave for the companion."""
    devices.remember(page, drawn=True)
    return devices.sit(page, table, *seats, **details)


def against_ai(server, rivals=3, **options):
    seats = ["human", *["ai:easy"] * rivals]
    return server.create("beltrain", seats, options={"deck": SAFE_DECK, **options})


def step(page, name):
    return page.locator(f'[data-step="{name}"]')


def card(page, place):
    return page.locator(f'.piece[data-in="row-{place}"]')


def train(page, seat):
    return page.locator(f'.bt-engine[data-seat="{seat}"]')


def log(page):
    return page.locator(".play-log .play-lines")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def landings(page):
    """Return the place above which each roll is shown."""
    shown = page.locator(".bt-landings li").evaluate_all("(all) => all.map((li) => li.dataset)")
    return {int(roll): int(each["place"]) for each in shown for roll in each["rolls"].split()}
