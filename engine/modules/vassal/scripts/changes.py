"""The ways in which a property is changed, and the loops of triggers and buttons."""

from collections.abc import Callable
from typing import NamedTuple

from tapete.engine.automation import steps as do
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.scripts.expressions import Scope
from tapete.engine.modules.vassal.scripts.writing import (
    assign,
    constant,
    listed,
    literally,
    named,
    only_if,
    strictly,
)
from tapete.engine.modules.vassal.sequences import Fields
from tapete.engine.texts import part_name

MAX_CHOICES = 200
MAX_PASSES = 501


class Limits(NamedTuple):
    numeric: bool = False
    low: int = 0
    high: int = 100
    wraps: bool = False

    @classmethod
    def parse(cls, text: str) -> "Limits":
        fields = Fields(text, ",")
        return cls(fields.flag(0), fields.whole(1), fields.whole(2, 100), fields.flag(3))


def change(
    written: str, old: str, limits: Limits, scope: Scope, tidies: bool = False
) -> tuple[Steps, str]:
    """Return the steps that find the new value, if any, and the expression for it.

    A property that `tidies` keeps a whole number without its leading zeros.
    """
    how = Fields(written or "P", ",")
    prompt = literally(plain(how.text(1))) or part_name("new-value")
    match how.text(0)[:1]:
        case "I":
            return (), _counted(old, scope.text(how.text(1, "1")), limits)
        case "R" if limits.numeric:
            ask = do.Ask(prompt, kind="number", value=old, minimum=limits.low, maximum=limits.high)
            return (ask,), "@answer"
        case "R":
            return (do.Ask(prompt, value=old),), "@answer"
        case "E":
            choices = listed(map(scope.text, how.array(2)[:MAX_CHOICES]))
            ask = do.Ask(prompt, kind="choice", options="@choices", value=old)
            return (
                do.Let("choices", f'where({choices}, text(@item) != "")'),
                do.Let("answer", old),
                *only_if("length(@choices) > 0", ask),
            ), "@answer"
    value = scope.refilled().text(how.text(1, "new value"))
    if not tidies or scope.keeps_zeros or constant(value) is not None:
        return (), value
    return (do.Let("untidy", value),), "(is_int(@untidy) ? text(int(@untidy)) : @untidy)"


def _counted(old: str, amount: str, limits: Limits) -> str:
    """The limits bind only this kind of change. One that is not a number changes nothing."""
    total = f'({old} == "" ? 0 : int({old})) + {strictly(amount)}'
    low, high = f"({limits.low})", f"({limits.high})"
    if limits.numeric and limits.wraps:
        span = f"({limits.high - limits.low + 1})"
        total = f"{low} + (({total} - {low}) % {span} + {span}) % {span}"
    elif limits.numeric:
        total = f"max({low}, min({high}, {total}))"
    return f"try({total}, {old})"


class Loop(NamedTuple):
    kind: str
    times: str
    condition: str
    """To go on, in a loop of the kind `while`, and to stop in one of the kind `until`."""
    before: str
    after: str
    counter: str
    start: str
    step: str

    def around(self, body: Steps, send: Callable[[str], Steps], scope: Scope) -> Steps:
        test = scope.condition(self.condition) or "true"
        passes = f"min({MAX_PASSES}, {scope.whole(self.times)})"
        done = {"while": "false", "until": test}.get(self.kind, "@passes >= @most")
        first = [assign(self.counter, scope.whole(self.start))] if self.counter else []
        advance = [assign(self.counter, f"{named(self.counter)} + @stride", "@more")] * len(first)
        each_pass = (
            *body,
            do.Let("passes", "@passes + 1"),
            do.Let("more", f"!({done}) && @passes < {MAX_PASSES}"),
            *advance,
        )
        return (
            *first,
            do.Let("stride", scope.whole(self.step)),
            *send(self.before),
            do.Let("most", 1 if self.kind in ("while", "until") else passes),
            do.Let("passes", 0),
            do.Let("more", "@most > 0"),
            do.Repeat(each_pass, condition=f"@more && {test}" if self.kind == "while" else "@more"),
            *send(self.after),
        )
