from itertools import product

from msgspec import Struct

from tapete.engine.messages import Event, Message
from tapete.engine.modules.manifest import Manifest, Seats
from tapete.engine.rules import Chance, Choice
from tapete.engine.struct_rules import OpenRules
from tapete.engine.table.components import Box, Face, PerSeat, Zone

GOAL = "Shut tiles that add up to your roll. The first to shut all nine wins."
TILES, PIPS, SEATS = tuple(range(1, 10)), tuple("123456"), Seats(minimum=2, maximum=4, usual=2)
FACES = (
    *(Face(str(tile), name=str(tile), colour="#f3e2b8", width=34, height=52) for tile in TILES),
    Face("die", "die", "Die", sides=PIPS, width=44, height=44),
    Face("due", "counter", "Left to shut", colour="#a82a22", width=44, height=44),
)
ZONES = (
    Zone("table"),
    Zone("dice", "row", "Roll", "table", Box(40, 8, 170, 68)),
    Zone("shut", "pile", "Shut", "table", Box(230, 8, 70, 68)),
    Zone("box-{seat}", "row", "Box", "table", Box(0, 88, 340, 76), per_seat=PerSeat(0, 88, 1)),
)
MANIFEST = Manifest(1, "shut-the-box", "Shut the Box", FACES, ZONES, description=GOAL, seats=SEATS)
TEXTS = {"roll": "Roll", "dice": "Dice: {pips}", "rolled": "{seat:seat}: rolled {pips}."}
TEXTS |= {"shut": "Shut {tile}", "stuck": "No tiles add up to {due}."}


class Game(Struct, frozen=True):
    boxes: tuple[tuple[int, ...], ...]  # Each seat's open tiles.
    turn: int = 0
    dice: tuple[int, ...] = ()
    due: int = 0  # What is left of the roll.


def shuttable(tiles, due):
    return [t for t in tiles if t == due or (t < due and shuttable(set(tiles) - {t}, due - t))]


class ShutTheBox(OpenRules[Game]):
    state_type, texts = Game, {"en": TEXTS}

    def start(self, seats, options):
        return Game((TILES,) * seats)

    def winners(self, game):
        return [seat for seat, tiles in enumerate(game.boxes) if not tiles]

    def deciders(self, game):
        return [game.turn] if game.due else []

    def legal(self, game, seat):
        return [f"shut {tile}" for tile in shuttable(game.boxes[seat], game.due)]

    def chance(self, game):
        rolls = product(PIPS, repeat=2 if sum(game.boxes[game.turn]) > 6 else 1)
        outcomes = {"dice " + " ".join(roll): 1 for roll in rolls}
        return None if game.due or self.winners(game) else Chance(outcomes, game.turn, "roll")

    def apply(self, game, seat, step):
        verb, *words = step.split()
        numbers, boxes = tuple(map(int, words)), list(game.boxes)
        if verb == "dice":
            dice, due, log = numbers, sum(numbers), [Event("rolled", {"seat": seat, "pips": words})]
        else:
            boxes[seat] = tuple(tile for tile in boxes[seat] if tile not in numbers)
            dice, due, log = game.dice, game.due - numbers[0], [Event("shut", {"tile": words})]
        if shuttable(boxes[seat], due):
            return Game(tuple(boxes), seat, dice, due), log
        stuck = [Event("stuck", {"due": due})] if due else []
        return Game(tuple(boxes), (seat + 1) % len(boxes), dice), log + stuck

    def describe(self, game, seat, step):
        verb, *words = step.split()
        drag = (words[0], f"box-{seat}", "shut") if verb == "shut" else ()
        return Choice(step, Message(verb, {"pips": words, "tile": words}), *drag)

    def lay_out(self, game):
        zones = {f"box-{seat}": list(map(str, tiles)) for seat, tiles in enumerate(game.boxes)}
        zones["shut"] = [str(tile) for box in game.boxes for tile in TILES if tile not in box]
        return zones | {"dice": [*(("die", pips - 1) for pips in game.dice), ("due", game.due)]}

    def read_back(self, layout, last):
        found = [layout[f"box-{seat}"] for seat in range(len(last.boxes))]
        boxes = tuple(tuple(tile for tile in TILES if str(tile) in box) for box in found)
        due = last.due if shuttable(boxes[last.turn], last.due) else 0
        return Game(boxes, last.turn, last.dice, due)


RULES = ShutTheBox()
