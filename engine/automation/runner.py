"""Delivers signals, and runs the steps that decide what happens next."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tapete.engine.automation import limits, steps
from tapete.engine.automation.attributes import ATTRIBUTES
from tapete.engine.automation.draft import TracedDraft
from tapete.engine.automation.faults import Fault, Overrun
from tapete.engine.automation.holders import Holder, PieceHolder, Snapshot
from tapete.engine.automation.model import Guard
from tapete.engine.automation.program import Program
from tapete.engine.automation.queries import holder as as_holder
from tapete.engine.automation.values import Value, listed, text, whole
from tapete.engine.automation.world import World
from tapete.engine.table.components import Expression
from tapete.engine.table.pieces import Piece

Effect = Callable[["Runner", Any], object]
"""Carries out a step. It returns true to leave the script."""
STEP_COST = 3


class Runner(World):
    def __init__(
        self,
        program: Program,
        draft: TracedDraft,
        effects: dict[type, Effect],
        names: Sequence[str] = (),
        answers: Sequence[str] | None = (),
    ) -> None:
        super().__init__(program, draft, names, acts=True)
        self.answers = None if answers is None else iter(answers)
        """Those that the sender has given, if there is a sender to ask."""
        self.created = 0
        self.reports = 0
        self.of_move = False
        """Reports describe a person's own move."""
        self.drawn_from: dict[str, None] = {}
        """The piles that pieces have left."""
        self._effects = CONTROL | effects

    def send(self, holder: Holder, signal: str, **variables: Value) -> None:
        if holder.gone or not (chain := holder.traits.chain(signal)):
            return
        outer = self.subject, self.source, self.variables
        if holder is not self.subject:
            self.subject, self.source = holder, self.subject
        self.variables = self.variables | variables if variables else self.variables
        self.exposure |= holder.secrecy
        self.spend(len(chain))
        late = []
        for link in chain:
            if isinstance(link, Guard):
                if self.passes(link.when):
                    break
            elif link.late:
                late.append(link)
            elif self.passes(link.when):
                self.script(link.steps)
        for link in reversed(late):
            if self.passes(link.when):
                self.script(link.steps)
        self.subject, self.source, self.variables = outer

    def script(self, script: steps.Steps) -> None:
        """Run steps whose variables end with them."""
        variables = self.variables
        self.deeper()
        self.run(script)
        self.variables = variables
        self.depth -= 1

    def run(self, script: steps.Steps) -> bool:
        """Say whether a step has asked to stop."""
        for step in script:
            self.spend(STEP_COST)
            if (step.when is None or self.passes(step.when)) and self._effects[type(step)](
                self, step
            ):
                return True
        return False

    def run_on(self, holder: Holder, script: steps.Steps) -> bool:
        outer = self.subject, self.source
        self.subject, self.source = holder, self.subject
        stopped = self.run(script)
        self.subject, self.source = outer
        return stopped

    def chosen(self, step: steps.OnPieces) -> Iterator[Holder]:
        """Yield what a step acts on. Each is tested only when its turn comes."""
        left, most = self.amount(step.count, limits.LIST), self.amount(step.per_pile, limits.LIST)
        subject, source, where = self.subject, self.source, step.where
        taken: Counter[str] = Counter()
        for each in self._candidates(step):
            if left <= 0:
                return
            if as_holder(each).gone:
                continue
            is_piled = step.per_pile is not None and ATTRIBUTES["kind"](each) in ("pile", "bag")
            pile = ATTRIBUTES["zone"](each) if is_piled else ""
            if pile and taken[pile] >= most:
                continue
            if where is not None:
                self.subject, self.source = each, subject
                passed = self.passes(where)
                self.subject, self.source = subject, source
                if not passed:
                    continue
            if pile:
                taken[pile] += 1
            left -= 1
            self.spend(1)
            yield each

    def amount(self, expression: Expression | None, default: int) -> int:
        return default if expression is None else whole(self.value(expression))

    def watched(self, work: Callable[[Any], Value], source: object) -> tuple[Value, int]:
        """Return a value, and from whom that which it was made of is hidden."""
        earlier, self.exposure = self.exposure, 0
        try:
            return work(source), self.exposure
        finally:
            self.exposure |= earlier

    def bind(self, name: str, value: Value) -> None:
        self.spend(len(self.variables) // 10)
        self.variables = self.variables | {name: value}

    def moved(self, holder: PieceHolder, origin: Piece | None, by_hand: bool) -> Value:
        """Tell a piece, and the zone that it has entered, of a move. Return the piece as it was."""
        was = Snapshot(self, origin) if origin else ""
        zone = holder.piece.zone
        if origin and self.program.zones[origin.zone].kind != "area":
            self.drawn_from[origin.zone] = None
        self.send(holder, "@moved", origin=was, by_hand=by_hand)
        if not (origin and origin.zone == zone):
            self.send(self.zone(zone), "@entered", piece=holder, origin=was, by_hand=by_hand)
        return was

    def tell_emptied(self) -> None:
        while self.drawn_from:
            del self.drawn_from[zone := next(iter(self.drawn_from))]
            self.spend(STEP_COST)
            if not self.draft.contents(zone):
                self.send(self.zone(zone), "@emptied")

    def _candidates(self, step: steps.OnPieces) -> Sequence[Any]:
        if step.pieces is not None:
            found = listed(self.value(step.pieces))
        elif step.source is not None:
            found = self.inside(self.zone(self.render(step.source)).key)
        else:
            return [self.subject]
        self.spend(len(found) // 10)
        return found


def _let(runner: Runner, step: steps.Let) -> None:
    value, exposure = runner.watched(runner.value, step.value)
    runner.tainted[step.name] = exposure
    if step.lasting:
        runner.lasting[step.name] = value
    if not step.lasting or step.name in runner.variables:
        runner.bind(step.name, value)


def _signal(runner: Runner, step: steps.Signal) -> None:
    signal = runner.render(step.name)
    for holder in runner.chosen(step):
        runner.send(holder, signal)


def _call(runner: Runner, step: steps.Call) -> None:
    if (routine := runner.program.automation.routines.get(step.routine)) is None:
        raise Fault(f"there is no routine {step.routine!r:.60}")
    runner.script(routine)


def _repeat(runner: Runner, step: steps.Repeat) -> bool:
    outer = runner.variables.get("pass", "")
    for number in range(runner.amount(step.times, limits.WORK)):
        runner.spend(STEP_COST)
        runner.bind("pass", number + 1)
        if not runner.passes(step.condition):
            break
        if runner.run(step.steps):
            return True
    runner.bind("pass", outer)
    return False


def _each(runner: Runner, step: steps.Each) -> bool:
    for holder in runner.chosen(step):  # noqa: SIM110 (a generator would deepen the stack)
        if runner.run_on(holder, step.steps):
            return True
    return False


def _each_seat(runner: Runner, step: steps.EachSeat) -> bool:
    outer, stopped = runner.seat, False
    for seat in runner.seats:
        runner.seat = seat
        runner.spend(1)
        if stopped := runner.run(step.steps):
            break
    runner.seat = outer
    return stopped


def _remember(runner: Runner, step: object) -> None:
    if isinstance(subject := runner.subject, PieceHolder):
        subject.before = Snapshot(runner, subject.piece)


def check_created(runner: Runner) -> None:
    runner.created += 1
    if runner.created > limits.NEW_PIECES:
        raise Overrun("pieces")


def seats_in(runner: Runner, expression: Expression | None) -> tuple[int, ...]:
    """Return the seats that an expression names, by default the sender's."""
    named = listed(runner.value("@seat" if expression is None else expression))
    seats = {whole(each) for each in named if text(each)}
    return tuple(sorted(seats & set(range(runner.draft.equipment.seats))))


CONTROL: dict[type, Effect] = {
    steps.Let: _let,
    steps.Signal: _signal,
    steps.Call: _call,
    steps.If: lambda runner, step: runner.run(
        step.then if runner.passes(step.test) else step.otherwise
    ),
    steps.Repeat: _repeat,
    steps.Each: _each,
    steps.EachSeat: _each_seat,
    steps.Stop: lambda runner, step: True,
    steps.Remember: _remember,
}
