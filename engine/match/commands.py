"""Everything that can change a match, as data."""

from typing import Annotated

from msgspec import Meta

from tapete.engine.automation.commands import Entry, Invoke, SetProperty
from tapete.engine.messages import Json
from tapete.engine.modules.module import Level
from tapete.engine.table.actions import Action, Add, Adjust, Delete, Move, Ref, Tagged
from tapete.engine.turns.commands import TurnCommand


class Step(Tagged, frozen=True):
    """Take one of the sender's legal steps or, `anyway`, any of their choices."""

    step: str
    anyway: bool = False
    more: Annotated[tuple[str, ...], Meta(max_length=20)] = ()
    """At a physical table, further steps of the same tap. All are taken, or none."""


class SetLevel(Tagged, frozen=True, tag="level"):
    """Switch between free, assist and enforce. Host only."""

    level: Level


class Undo(Tagged, frozen=True):
    """Take back the sender's last command; with manual chance, anybody's."""


class Redo(Tagged, frozen=True):
    """Take back the sender's last undo, if no person has played since."""


class Keep(Tagged, frozen=True):
    """At assist, carry on from the table as it stands."""


class Revert(Tagged, frozen=True):
    """At assist, put the pieces back where the rules have them."""


class Reset(Tagged, frozen=True):
    """Start again, at the free level from any of the module's arrangements. Host only."""

    arrangement: Ref | None = None


class Amend(Tagged, frozen=True):
    """Change amendable options, such as a round limit."""

    options: Json


class Edit(Tagged, frozen=True):
    """With manual chance, correct the game: by moving pieces, or to a whole `position`."""

    actions: Annotated[tuple[Move | Add | Delete | Adjust, ...], Meta(max_length=100)] = ()
    position: Json | None = None
    base: Json | None = None
    """The position from which this one was drafted. What has been entered since then is kept."""
    overrule: bool = False
    """Where this and what has been entered since clash, this stands."""


class Record(Tagged, frozen=True):
    """Write an entry in the table's ledger. The module says what an entry holds."""

    entry: Json


class Reply(Tagged, frozen=True, tag="answer"):
    """Send again a command that was refused with `needs-answer`, with every answer so far."""

    command: Invoke | Action | TurnCommand
    answers: Annotated[tuple[Entry, ...], Meta(max_length=100)]


Play = Step | Keep | Revert | Amend | Edit | Record | Action | TurnCommand | Invoke | SetProperty
Command = Play | Reply | SetLevel | Reset | Undo | Redo
