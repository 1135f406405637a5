"""Changes to stored properties."""

from tapete.engine.automation import limits, steps
from tapete.engine.automation.faults import Fault, Overrun
from tapete.engine.automation.holders import Holder, PieceHolder, Snapshot
from tapete.engine.automation.model import Property
from tapete.engine.automation.queries import holder as as_holder
from tapete.engine.automation.runner import Runner
from tapete.engine.automation.values import Value, add, number, text, whole
from tapete.engine.automation.world import World

_UNDECLARED = Property()
_LONGEST_NAME = 300


def set_property(runner: Runner, step: steps.Set) -> None:
    start = runner.subject if step.of is None else runner.value(step.of)
    if start == "":
        return
    name = runner.render(step.property)
    holder = as_holder(start).owner_of(name) or start

    def new_value(_: None) -> Value:
        if step.by is None:
            return "" if step.value is None else runner.value(step.value)
        total = add(number(holder.find(name)), number(runner.value(step.by)))
        return limited(runner, holder, name, total)

    value, exposure = runner.watched(new_value, None)
    # What a hidden piece tells itself is hidden along with it, and shown along with it.
    secret = bool(exposure) and not (holder is runner.subject and holder.secrecy)
    store(runner, holder, name, text(value), secret)


def limited(world: World, holder: Holder, name: str, value: Value) -> Value:
    declared = holder.traits.properties.get(name, _UNDECLARED)
    low, high = (
        None if limit is None else whole(world.calculate(holder, limit))
        for limit in (declared.minimum, declared.maximum)
    )
    if declared.wraps and low is not None and high is not None and low <= high:
        return low + (value - low) % (high - low + 1)
    value = value if high is None else min(value, high)
    return value if low is None else max(value, low)


def store(world: World, holder: Holder, name: str, value: str, secret: bool = False) -> None:
    """A `secret` value is left out of the copies of a running game."""
    declared, stored = holder.traits.properties.get(name, _UNDECLARED), holder.stored
    if declared.formula is not None or isinstance(holder, Snapshot):
        raise Fault(f"the property {name!r:.60} cannot be set")
    old, secret = stored.get(name), secret and not declared.label
    world.spend(5 + len(stored) // 20 + len(value) // 4)
    if old is None or len(value) > len(old):
        world.spend(len(stored) // 10)
        size = sum(map(len, stored)) + sum(map(len, stored.values())) + len(name) + len(value)
        if size > limits.STORED or len(name) > _LONGEST_NAME:
            raise Overrun("text")
    if not isinstance(holder, PieceHolder):
        if holder.key:
            world.local_names.add(name)
        world.draft.set_property(holder.key, name, value, secret)
    elif old != value or secret != (name in holder.piece.secrets):
        secrets = holder.piece.secrets
        if secret or secrets:
            secrets = tuple(sorted({*secrets, name} if secret else {*secrets} - {name}))
        holder.change(properties=stored | {name: value}, secrets=secrets)
