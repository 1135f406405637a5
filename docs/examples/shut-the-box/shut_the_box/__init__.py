from itertools import product

from msgspec import Struct

from tapete.engine.messages import Event, Message
from tapete.engine.modules.manifest import Manifest, Seats
from tapete.engine.rules import Chance, Choice
from tapete.engine.struct_rules import OpenRules
from tapete.engine.table.components import Box, Face, PerSeat, Zone

TILES = (1, 2, 3, 4, 5, 6, 7, 8, 9)
PIPS = ("1", "2", "3", "4", "5", "6")

MANIFEST = Manifest(
    format=1,
    id="shut-the-box",
    name="Shut the Box",
    description="Shut tiles that add up to your roll. The first to shut all nine wins.",
    seats=Seats(minimum=2, maximum=4, usual=2),
    faces=(
        *(Face(str(tile), name=str(tile), colour="#f3e2b8", width=34, height=52) for tile in TILES),
        Face("die", kind="die", name="Die", sides=PIPS, width=44, height=44),
        Face("due", kind="counter", name="Left to shut", colour="#a82a22", width=44, height=44),
    ),
    zones=(
        Zone("table"),
        Zone("dice", kind="row", name="Roll", parent="table", box=Box(40, 8, 170, 68)),
        Zone("shut", kind="pile", name="Shut", parent="table", box=Box(230, 8, 70, 68)),
        Zone(
            "box-{seat}",
            kind="row",
            name="Box",
            parent="table",
            box=Box(0, 88, 340, 76),
            per_seat=PerSeat(dy=88, columns=1),
        ),
    ),
)

TEXTS = {
    "roll": "Roll",
    "dice": "Dice: {pips}",
    "rolled": "{seat:seat}: rolled {pips}.",
    "shut": "Shut {tile}",
    "stuck": "No tiles add up to {due}.",
}


class Position(Struct, frozen=True):
    boxes: tuple[tuple[int, ...], ...]  # Each seat's open tiles.
    turn: int = 0
    dice: tuple[int, ...] = ()
    due: int = 0  # What is left of the roll.


def shuttable(tiles, due):
    """Return the tiles that are part of some set that adds up to `due`."""
    return [
        tile
        for tile in tiles
        if tile == due or (tile < due and shuttable(set(tiles) - {tile}, due - tile))
    ]


class ShutTheBox(OpenRules[Position]):
    state_type = Position
    texts = {"en": TEXTS}

    def start(self, seats, options):
        return Position(boxes=(TILES,) * seats)

    def winners(self, game):
        return [seat for seat, tiles in enumerate(game.boxes) if not tiles]

    def deciders(self, game):
        return [game.turn] if game.due else []

    def legal(self, game, seat):
        return [f"shut {tile}" for tile in shuttable(game.boxes[seat], game.due)]

    def chance(self, game):
        if game.due or self.winners(game):
            return None
        dice = 2 if sum(game.boxes[game.turn]) > 6 else 1
        outcomes = {"dice " + " ".join(roll): 1 for roll in product(PIPS, repeat=dice)}
        return Chance(outcomes, seat=game.turn, prompt="roll")

    def apply(self, game, seat, step):
        verb, *words = step.split()
        boxes = list(game.boxes)
        if verb == "dice":
            dice = tuple(int(word) for word in words)
            due = sum(dice)
            events = [Event("rolled", {"seat": seat, "pips": words})]
        else:
            tile = int(words[0])
            boxes[seat] = tuple(each for each in boxes[seat] if each != tile)
            dice = game.dice
            due = game.due - tile
            events = [Event("shut", {"tile": tile})]
        if shuttable(boxes[seat], due):
            return Position(tuple(boxes), seat, dice, due), events
        if due:
            events.append(Event("stuck", {"due": due}))
        return Position(tuple(boxes), (seat + 1) % len(boxes), dice), events

    def describe(self, game, seat, step):
        verb, *words = step.split()
        if verb != "shut":
            return Choice(step, Message(verb, {"pips": words}))
        label = Message("shut", {"tile": words[0]})
        return Choice(step, label, face=words[0], source=f"box-{seat}", target="shut")

    def lay_out(self, game):
        layout = {"shut": [], "dice": [("die", pips - 1) for pips in game.dice]}
        layout["dice"].append(("due", game.due))
        for seat, tiles in enumerate(game.boxes):
            layout[f"box-{seat}"] = [str(tile) for tile in tiles]
            layout["shut"] += [str(tile) for tile in TILES if tile not in tiles]
        return layout

    def read_back(self, layout, last):
        boxes = tuple(
            tuple(tile for tile in TILES if str(tile) in layout[f"box-{seat}"])
            for seat in range(len(last.boxes))
        )
        due = last.due if shuttable(boxes[last.turn], last.due) else 0
        return Position(boxes, last.turn, last.dice, due)


RULES = ShutTheBox()
