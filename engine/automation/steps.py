"""The steps of a script, as a manifest holds them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from tapete.engine.table.components import Expression, Template, Text

Name = Annotated[str, Meta(min_length=1, max_length=300)]
Variable = Annotated[str, Meta(pattern=r"^[A-Za-z_]\w*\Z", max_length=100)]


class BaseStep(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="do",
    tag=str.lower,
):
    """A step, whose `do` is its class's name in lower case."""

    when: Expression | None = None
    """The step is skipped unless this is true."""


class OnPieces(BaseStep, frozen=True, kw_only=True):
    """Acts on `pieces`, or on those of a zone from the top down, or else on the subject."""

    pieces: Expression | None = None
    source: Template | None = field(default=None, name="from")
    """The id of a zone."""
    where: Expression | None = None
    """Tested on each piece when its turn comes."""
    count: Expression | None = None
    """The most pieces on which to act."""
    per_pile: Expression | None = None
    """The most on which to act in any one pile."""


class Set(BaseStep, frozen=True):
    """Give a property a `value`, or change it `by` an amount within its limits."""

    property: Template
    value: Expression | None = None
    by: Expression | None = None
    of: Expression | None = None
    """The piece, region, zone or table at which the search for the property begins."""


class Let(BaseStep, frozen=True):
    """Give a variable a value for the rest of this script and all that it sets off."""

    name: Variable
    value: Expression
    lasting: bool = False
    """It keeps the value after this script, until the command is over."""


class Signal(OnPieces, frozen=True):
    """Send a signal to the subject, or to the chosen pieces, zones or table."""

    name: Template


class Call(BaseStep, frozen=True):
    """Run a routine on the same subject."""

    routine: Name


class If(BaseStep, frozen=True):
    """Run `then` if the `test` is true, and `else` if it is not."""

    test: Expression
    then: "Steps" = ()
    otherwise: "Steps" = field(default=(), name="else")


class Repeat(BaseStep, frozen=True):
    """Run steps some `times`, or `while` a condition holds. `@pass` counts from 1."""

    steps: "Steps"
    times: Expression | None = None
    condition: Expression | None = field(default=None, name="while")


class Each(OnPieces, frozen=True):
    """Run steps with each of the pieces as the subject."""

    steps: "Steps"


class EachSeat(BaseStep, frozen=True, tag="each_seat"):
    """Run steps with `@seat` as each seat that is taken."""

    steps: "Steps"


class Stop(BaseStep, frozen=True):
    """Leave this handler or routine."""


class Refuse(BaseStep, frozen=True):
    """Leave the table as it was before the command, and tell the sender why."""

    text: Text


class Remember(BaseStep, frozen=True):
    """Make `@before` the subject as it is at this instant."""


class Move(OnPieces, frozen=True):
    """Put pieces in the zone `to`, by default their own map: on top, or at `x`, `y` in an area."""

    to: Template | None = None
    x: Expression | None = None
    y: Expression | None = None
    snap: bool = True
    up: Expression | None = None
    """Whether they arrive face up. By default the zones decide."""
    bottom: bool = False
    """They go under the pieces that are there."""


class Restack(BaseStep, frozen=True):
    """Put the subject just over another piece in the order of its zone, or `under` it."""

    beside: Expression
    """With "", it goes to the bottom."""
    under: bool = False


class Create(BaseStep, frozen=True):
    """Bring in a piece with this `face`, or a copy of the subject, and run `steps` on it."""

    face: Template | None = None
    to: Template | None = None
    x: Expression | None = None
    y: Expression | None = None
    snap: bool = True
    bottom: bool = False
    steps: "Steps" = ()


class Replace(OnPieces, frozen=True):
    """Give pieces another face. They keep their places and their stored properties."""

    face: Template


class Delete(OnPieces, frozen=True):
    """Take pieces out of the game."""


class Flip(OnPieces, frozen=True):
    """Turn pieces over, or so that `up` holds."""

    up: Expression | None = None


class Show(OnPieces, frozen=True):
    """Let a seat, by default the sender's, see pieces that lie face down."""

    seat: Expression | None = None
    stop: bool = False
    """The seat sees them no longer."""


class Conceal(OnPieces, frozen=True):
    """Make pieces invisible to all but some `seats`, by default the sender's."""

    seats: Expression | None = None
    stop: bool = False
    """Everybody sees them again."""


class Rotate(OnPieces, frozen=True):
    """Turn pieces clockwise `by` some degrees, or `to` an angle."""

    by: Expression = 0
    to: Expression | None = None


class Count(OnPieces, frozen=True):
    """Change counters, dice or one `layer` of each piece: `by` an amount, or `to` a value."""

    by: Expression = 0
    to: Expression | None = None
    layer: Annotated[int, Meta(ge=0)] | None = None


class Label(OnPieces, frozen=True):
    """Write on pieces."""

    text: Template


class Roll(OnPieces, frozen=True):
    """Roll the dice among the pieces or, with `sides`, some `dice` that are not on the table.

    The results are `@rolls` and `@total`.
    """

    sides: Expression | None = None
    dice: Expression = 1
    silent: bool = False
    """The log does not give the results."""


class Shuffle(BaseStep, frozen=True):
    """Put a zone's pieces in random order."""

    zone: Template


class Arrange(BaseStep, frozen=True):
    """Give a zone's pieces the order of a list, which runs from the top down."""

    zone: Template
    order: Expression


class Deal(BaseStep, frozen=True):
    """Deal `count` pieces to each seat that is taken: into its hand, or into the zone `to`."""

    source: Template = field(name="from")
    count: Expression = 1
    to: Template | None = None


class Recall(BaseStep, frozen=True):
    """Bring back every piece that belongs in a pile at the start."""

    zone: Template


class Report(BaseStep, frozen=True):
    """Write in the log, for everybody or for the seats in `to`. An empty text writes nothing."""

    text: Text
    to: Expression | None = None


class Ask(BaseStep, frozen=True):
    """Ask the sender for a value, which becomes the variable `name`."""

    prompt: Text
    name: Variable = "answer"
    kind: Literal["text", "number", "choice"] = "text"
    options: Expression | None = None
    """A list from which to choose."""
    value: Expression | None = None
    """What is offered at first."""
    minimum: Expression | None = None
    maximum: Expression | None = None


class EndTurn(BaseStep, frozen=True, tag="end_turn"):
    """Move a turn track on, or `back`."""

    track: Name | None = None
    back: bool = False


class NewDeal(BaseStep, frozen=True, tag="new_deal"):
    """Gather, shuffle and deal as the table's "New deal" does."""


Step = (
    Set | Let | Signal | Call | If | Repeat | Each | EachSeat | Stop | Refuse | Remember | Move
    | Restack | Create | Replace | Delete | Flip | Show | Conceal | Rotate | Count | Label | Roll
    | Shuffle | Arrange | Deal | Recall | Report | Ask | EndTurn | NewDeal
)  # fmt: skip
Steps = tuple[Step, ...]
