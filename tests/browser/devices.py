"""Phones and desktops for the browser tests, and what any test may ask of a page."""

import json
import re
from pathlib import Path

AXE = Path(__file__).parents[2] / "client/node_modules/axe-core/axe.min.js"
PATIENCE_MS = 45_000
# Chromium maps this name to loopback, but treats it like any other address on plain HTTP.
LAN_HOST = "tapete.test"
SIZES = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
LOCALES = {"en": "en-GB", "es": "es-ES"}

# What Chromium itself writes to the console when a request fails.
REFUSALS = "Failed to load resource: the server responded with a status of 4"
OUTAGES = "Failed to load resource: net::|WebSocket connection to .* failed"


class Devices:
    """Console errors, uncaught exceptions and breaches of the security policy go to `errors`."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.tolerated = []
        self.reported = []

    def open(self, size, language="en", **options):
        context = self.browser.new_context(
            **{**SIZES[size], "locale": LOCALES[language], **options}
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda line: line.type == "error" and self.reported.append(line.text))
        context.on("weberror", lambda error: self.reported.append(error.error.stack))
        self.contexts.append(context)
        return context.new_page()

    def phone(self, language="en", **options):
        return self.open("phone", language, **options)

    def desktop(self, language="en", **options):
        return self.open("desktop", language, **options)

    def tolerate(self, *patterns):
        """Let a test that provokes `REFUSALS` or `OUTAGES` have them in its console."""
        self.tolerated += patterns

    @property
    def errors(self):
        return [e for e in self.reported if not any(re.search(p, e) for p in self.tolerated)]

    def close(self):
        for context in self.contexts:
            context.close()


def on_lan(url):
    """Return the address as a phone on the home network would have it: no secure context."""
    return re.sub(r"//[^:/]+", f"//{LAN_HOST}", url, count=1)


def remember(page, **stored):
    """Fill the client's storage, as a visit would have: `remember(page, speed="instant")`."""
    page.context.add_init_script(
        f"""if (location.host) for (const [key, value] of Object.entries({json.dumps(stored)}))
              localStorage[`tapete.1.${{key}}`] ??= JSON.stringify(value)"""
    )


def sit(page, table, *seats, host=False, url=None):
    """Open a table made through the API, holding these seats. The tokens still work elsewhere."""
    keys = [{"token": table.seats[seat].token, "role": seat} for seat in seats]
    if host:
        keys.append({"token": table.host.token, "role": "host"})
    remember(page, keyring=[{"table": table.id, "keys": keys}])
    page.goto(url or f"{table.server.url}/t/{table.id}")
    return page


def assert_accessible(page):
    """Fail on any serious or critical finding of axe-core, and on a page wider than its window."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text() + ";null")
    found = page.evaluate(
        """async () => {
          const ending = (each) => each.effect.getComputedTiming().endTime < 2000;
          await Promise.allSettled(document.getAnimations().filter(ending).map((a) => a.finished));
          const options = { resultTypes: ["violations"], preload: false };
          return (await axe.run(document, options)).violations;
        }"""
    )
    serious = [
        f"{rule['id']}: {node['html'][:200]}: {node['failureSummary']}"
        for rule in found
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"]
    ]
    assert not serious, "\n".join(serious)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
