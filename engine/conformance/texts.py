"""Checks that all that the rules say can be put into words, in each of the module's languages."""

import re
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import msgspec

from tapete.engine.conformance.probe import Probe
from tapete.engine.messages import Message, Refusal
from tapete.engine.rules import Rules
from tapete.engine.table.texts import TEXTS

PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w.-]+))?\}")
VARIANTS = (".you.one", ".you", ".one")


def catalogue(rules: Rules[Any]) -> Iterator[str]:
    """Check the options' labels, and that no language lacks a text that another has."""
    labels = [f"option.{option.name}" for option in rules.options] + [
        f"option.{option.name}.{choice}"
        for option in rules.options
        if option.kind == "choice"
        for choice in option.choices
    ]
    used = [key for texts in rules.texts.values() for key in texts if not key.endswith(VARIANTS)]
    for language, texts in _languages(rules).items():
        for key in dict.fromkeys(labels + used):
            if key not in texts:
                yield f"no text `{key}` in `{language}`"


def offers(probe: Probe) -> Iterator[str]:
    """Check the labels and reasons that a position can bring up."""
    rules, state = probe.rules, probe.state
    steps = [(probe.seat, step) for step in probe.steps]
    for chance in rules.chances(state):
        prompt = [chance.prompt] if chance.prompt else []
        steps += [(chance.seat, step) for step in (*prompt, *rules.enterable(state, chance))]
    messages: list[Message | None] = [rules.describe(state, *each).label for each in steps]
    messages += [rules.explain(state, seat, drag) for seat, drag in probe.drags()]
    messages.append(rules.stalled(state))
    messages.append(msgspec.convert(rules.view(state, probe.seat).get("prompt"), Message | None))
    for damaged in probe.damaged_layouts():
        try:
            rules.read_back(damaged, state)
        except Refusal as refusal:
            messages.append(refusal.reason)
    yield from wording(rules, filter(None, messages))


def wording(rules: Rules[Any], messages: Iterable[Message]) -> Iterator[str]:
    languages = _languages(rules)
    for message in messages:
        for language, texts in languages.items():
            for gap in _gaps(texts, message):
                yield f"{gap} in `{language}`"


def _languages(rules: Rules[Any]) -> dict[str, Mapping[str, str]]:
    """English is needed in any case, since other languages fall back on it."""
    return {
        language: ChainMap(dict(rules.texts.get(language, {})), TEXTS.get(language, {}))
        for language in sorted({"en", *rules.texts})
    }


def _gaps(texts: Mapping[str, str], message: Message) -> Iterator[str]:
    if message.key not in texts:
        yield f"no text `{message.key}`"
        return
    for name, kind in PLACEHOLDER.findall(texts[message.key]):
        if name not in message.values:
            yield f"no value for `{{{name}}}` of the text `{message.key}`"
            continue
        given = message.values[name]
        for value in given if isinstance(given, list | tuple) else [given]:
            if kind == "message" and value:
                yield from _gaps(texts, msgspec.convert(msgspec.to_builtins(value), Message))
            elif kind not in ("", "seat", "face", "zone", "message"):
                yield from _gaps(texts, Message(f"{kind}.{value}"))
