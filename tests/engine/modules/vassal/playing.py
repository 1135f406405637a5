"""A table with a small Vassal module, at which a test plays by the names in its menus."""

from tapete.engine.match import Viewer
from tapete.engine.table.components import in_language
from tests.engine.modules.vassal.building import a_map, imported, piece, stack
from tests.engine.sitting import Sitting

NAMES = ("Ann", "Bob")


class Played(Sitting):
    def __init__(self, *elements, seed=0, arrangement=None, **options):
        self.imported = imported(*elements, **options)
        super().__init__(self.imported.module, 2, seed, level="free", arrangement=arrangement)

    def context(self, **given):
        return super().context(names=NAMES, **given)

    def all(self, name="Unit"):
        """Return the pieces in play with this basic name, from the top down."""
        zones = self.imported.zones
        in_play = (each for each in self.moment.pieces.values() if not zones[each.zone].endless)
        found = (each for each in in_play if self._read("BasicName", each.id) == name)
        return sorted(found, key=lambda each: -each.z)

    def piece(self, name="Unit"):
        return self.all(name)[0]

    def place(self, name="Unit"):
        found = self.piece(name)
        return found.zone, found.x, found.y

    def read(self, prop, name="Unit"):
        """Return a property of a piece or, if `name` is None, of the table."""
        return self._read(prop, name and self.piece(name).id)

    def commands(self, name="Unit", seat=0, zone=None):
        target = self.piece(name).id if name and not zone else None
        return self.match.menu(self.moment, Viewer(seat), target, zone, NAMES).commands

    def menu(self, name="Unit", seat=0, zone=None):
        usable = (each for each in self.commands(name, seat, zone) if each.name and each.enabled)
        return [in_language(each.name, "en") for each in usable]

    def use(self, words, name="Unit", seat=0, zone=None, answers=()):
        """Use the command with this name or shortcut, and return what it reports."""
        (chosen,) = {
            each.id
            for each in self.commands(name, seat, zone)
            if words in (in_language(each.name, "en"), each.shortcut)
        }
        target = {"zone": zone} if zone else {"piece": self.piece(name).id} if name else {}
        if answers:
            asking = {"type": "invoke", "command": chosen, **target}
            self.send(seat, "answer", command=asking, answers=answers)
        else:
            self.send(seat, "invoke", command=chosen, **target)
        return self.reports(seat)

    def press(self, words, **options):
        return self.use(words, None, **options)

    def drag(self, x, y, name="Unit", zone="main", seat=0):
        self.send(seat, "move", piece=self.piece(name).id, zone=zone, x=x, y=y)
        return self.reports(seat)

    def reports(self, seat=0):
        told = (each for each in self.news(seat) if each["key"] == "automation.report")
        return [in_language(each["values"]["text"], "en") for each in told]

    def shown(self, name="Unit", seat=0):
        wanted = self.piece(name).id
        return next((each for each in self.view(seat)["pieces"] if each["id"] == wanted), None)

    def _read(self, prop, piece_id):
        return self.match.evaluate(self.moment, f'raw("{prop}")', piece_id, 0)


def played(*traits, beside=(), on_map=(), **basic):
    """Return a table with one piece, "Unit", at 100, 200."""
    return Played(a_map(stack(piece(*traits, **basic)), *on_map), *beside)
