"""Turns the HTML of Vassal's chat and labels into plain words, as a script runs."""

import re
from html import unescape

from tapete.engine.automation import steps as do
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.vassal.scripts.writing import call, only_if, quoted

MAX_ENTITIES = 60
ALERT = "\u26a0\u2063"
"""Words that begin so are for the sender alone."""
_TAG = quoted(r"</?[A-Za-z!][^<>]*>")
_BREAK = quoted(r"(?i)<(br|p|/p|div|/div|tr|li|hr)\b[^<>]*>")
_ENTITY = re.compile(r"&(?:amp;)?(#?\w{2,8};)")


def unmarked(text: str, source: str) -> str:
    """Return a label's text without markup, if its `source` has any."""
    if "<html>" not in source.lower():
        return text
    words = call("replace_all", call("replace_all", text, _BREAK, quoted("\n")), _TAG, '""')
    for entity in _entities(source):
        words = call("replace", words, quoted(entity), quoted(unescape(entity)))
    return call("trim", words)


def saying(xml: str, shows_html: bool) -> Steps:
    """Return the routine that logs `@say`. A sign before it chooses a colour, and allows HTML."""

    def becomes(value: str, when: str | None = None) -> do.Let:
        return do.Let("say", value, when=when)

    untagged = call("replace_all", call("replace_all", "@say", _BREAK, '" "'), _TAG, '""')
    entities = [
        becomes(call("replace", "@say", quoted(entity), quoted(unescape(entity))))
        for entity in _entities(xml)
    ]
    return (
        becomes("trim(@say)"),
        do.Stop(when='@say == ""'),
        do.Let("coloured", 'contains("|!?~`", substring(@say, 0, 1))'),
        becomes("substring(@say, 1)", "@coloured"),
        becomes(untagged, 'contains(@say, "<")' + " && @coloured" * (not shows_html)),
        *only_if('contains(@say, "&")', *entities),
        do.If(
            call("starts", "@say", quoted(ALERT)),
            (do.Report("{trim(@say)}", to="@seat"),),
            (do.Report("{trim(@say)}"),),
        ),
    )


def _entities(source: str) -> list[str]:
    """The ampersand's own comes last, or it would make others."""
    found = dict.fromkeys(f"&{name}" for name in _ENTITY.findall(source))
    known = [each for each in found if each != "&amp;" and unescape(each) != each]
    return [*known[:MAX_ENTITIES], "&amp;"]
