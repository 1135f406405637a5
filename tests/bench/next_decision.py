"""Times the wait from a press to the next decision on screen, at the fastest setting.

    python -m tests.bench.next_decision --decisions 300

A phone-sized Chromium plays default games of BelTrain against three `normal` AI seats on a real
server, at the instant speed with "Roll for me" on. The page's own clock runs from the click until
the frame that shows the next decision has been painted. The CPU time of the server, its AI and the
browser together says more on a busy machine.
"""

import tempfile
from statistics import median, quantiles

import click
import psutil
from playwright.sync_api import sync_playwright

from tests.browser.chromium import system_chromium
from tests.browser.devices import Devices, remember, sit
from tests.support.server import Server

TARGET_MS = 300

# Resolves to the wait, or to null if this seat has no decision left.
PRESS = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const offered = () => document.querySelector('[data-step]:not([aria-disabled="true"])');
  const ended = () => document.querySelector('.play-end, .bt-you [data-out="true"]');
  const newest = () => document.querySelector(".play-lines li:last-child");
  while (!offered() && !ended()) await frame();
  if (ended()) return null;
  const [before, start] = [newest(), performance.now()];
  (document.querySelector('[data-step="buy"]') ?? offered()).click();
  do await frame();
  while (!ended() && (newest() === before || !offered()));
  await new Promise((painted) => setTimeout(painted));
  return ended() ? null : performance.now() - start;
}"""


def cpu_ms():
    return 1000 * sum(sum(each.cpu_times()[:4]) for each in psutil.Process().children(True))


def waits_in_a_game(server, devices):
    seats = ["human", *["ai:normal"] * 3]
    table = server.create("beltrain", seats, options={"goal": "colours-1"}, autoroll=True)
    page = devices.phone()
    remember(page, speed="instant")
    sit(page, table, 0).wait_for_selector(".play-lines li")
    waits, before = [], cpu_ms()
    while (wait := page.evaluate(PRESS)) is not None:
        now = cpu_ms()
        waits.append((wait, now - before))
        before = now
    page.close()
    return waits


@click.command(help=__doc__)
@click.option("--decisions", default=300, help="Games are played until there are this many.")
def main(decisions):
    waits = []
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as p:
        devices = Devices(p.chromium.launch(executable_path=system_chromium()))
        while len(waits) < decisions:
            waits += waits_in_a_game(server, devices)
    waits, cpu = zip(*waits, strict=True)
    within = sum(wait <= TARGET_MS for wait in waits) / len(waits)
    click.echo(
        f"{len(waits)} decisions: median {median(waits):.0f} ms, "
        f"95th percentile {quantiles(waits, n=20)[-1]:.0f} ms, longest {max(waits):.0f} ms; "
        f"{within:.0%} within {TARGET_MS} ms. CPU: median {median(cpu):.0f} ms, "
        f"95th percentile {quantiles(cpu, n=20)[-1]:.0f} ms"
    )


if __name__ == "__main__":
    main()
