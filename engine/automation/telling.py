"""The steps that speak to people: reports, questions and refusals."""

from tapete.engine.automation import limits, steps
from tapete.engine.automation.faults import Overrun
from tapete.engine.automation.holders import FROM_SENDER, FROM_SOME
from tapete.engine.automation.runner import Runner, seats_in
from tapete.engine.automation.syntax import parse_template
from tapete.engine.automation.values import Value, listed, text, typed, whole
from tapete.engine.messages import Event, Json, Message, Refusal
from tapete.engine.table.components import Text, in_language
from tapete.engine.table.texts import refusal

_MOST_OPTIONS = 1_000


def count_report(runner: Runner) -> None:
    runner.reports += 1
    if runner.reports > limits.REPORTS:
        raise Overrun("reports")


def report(runner: Runner, step: steps.Report) -> None:
    words, exposure = runner.watched(runner.render_text, step.text)
    if not in_language(words, "en").strip():
        return
    count_report(runner)
    runner.spend(len(words) if isinstance(words, str) else sum(map(len, words.values())))
    runner.draft.revealed |= bool((exposure | runner.subject.secrecy) & FROM_SENDER)
    values: Json = {"seat": runner.draft.seat, "text": words}
    if runner.of_move:
        values["of_move"] = True
    audience = None if step.to is None else seats_in(runner, step.to)
    runner.draft.events.append(Event("automation.report", values, audience))


def refuse(runner: Runner, step: steps.Refuse) -> None:
    words = _harmless(runner, step.text)
    reason = Message("automation.report", {"text": words})
    raise Refusal("refused", in_language(words, "en"), reason)


def ask(runner: Runner, step: steps.Ask) -> None:
    """Take the next answer. With none left, the command ends here and is sent again with one."""
    options = [] if step.options is None else listed(runner.value(step.options))
    if len(options) > _MOST_OPTIONS:
        raise Overrun("list")
    low, high = (
        None if limit is None else whole(runner.value(limit))
        for limit in (step.minimum, step.maximum)
    )
    offered = "" if step.value is None else text(runner.value(step.value))
    if runner.answers is None or (step.kind == "choice" and not options):
        runner.bind(step.name, typed(offered) if step.kind == "number" else offered)
        return
    if (answer := next(runner.answers, None)) is None:
        question: Json = {
            "prompt": _harmless(runner, step.prompt),
            "kind": step.kind,
            "options": [text(runner.weighed(each)) for each in options],
            "value": "" if runner.draft.revealed else offered,
            "minimum": low,
            "maximum": high,
        }
        asked = f"this command asks: {in_language(question['prompt'], 'en')}"
        raise Refusal("needs-answer", asked, Message("automation.question", question))
    runner.tainted[step.name] = FROM_SOME if step.kind == "text" else 0  # It may be a secret order.
    runner.bind(step.name, _understood(step, answer, options, low, high))


def _understood(
    step: steps.Ask, answer: str, options: list[Value], low: int | None, high: int | None
) -> Value:
    if step.kind == "text":
        return answer
    if step.kind == "choice":
        for option in options:
            if text(option) == answer:
                return option
        raise refusal("bad-input", "not-an-option")
    value = typed(answer.strip())
    if type(value) not in (int, float):
        raise refusal("bad-input", "not-a-number")
    if (low is not None and value < low) or (high is not None and value > high):
        limit = low if low is not None and value < low else high
        raise refusal("bad-input", "past-limit", limit=limit)
    return value


def _harmless(runner: Runner, template: Text) -> Text:
    """Fill in words that leave no trace, unless that would be a free look at a roll or a draw."""
    if not runner.draft.revealed:
        return runner.render_text(template)
    if isinstance(template, str):
        return _blanked(template)
    return {language: _blanked(each) for language, each in template.items()}


def _blanked(template: str) -> str:
    parts = parse_template(template).children
    return "".join(text(part.detail) if part.kind == "constant" else "…" for part in parts)
