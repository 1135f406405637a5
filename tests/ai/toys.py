"""Small games of different shapes that give the AI no help, and a way to install them."""

from msgspec import Struct
from msgspec.structs import replace

from tapete.engine.modules.manifest import Manifest, Seats
from tapete.engine.rules import Chance
from tapete.engine.struct_rules import OpenRules, StructRules
from tapete.engine.table.components import Face, Zone


def manifest(name, seats, faces, zones):
    return Manifest(1, name, name, tuple(faces), tuple(zones), seats=Seats(seats, seats, seats))


class Bare:
    texts = {"en": {}}

    def read_back(self, layout, last):
        return last


class Scores(Struct, frozen=True):
    banked: tuple[int, ...] = (0, 0)
    turn: int = 0
    pot: int = 0
    rolling: bool = True


class Pig(Bare, OpenRules[Scores]):
    """Roll to add to the pot, or hold to bank it. A one loses the pot."""

    state_type, goal = Scores, 50
    manifest = manifest("pig", 2, [Face("n", "counter")], map(Zone, ("bank-0", "bank-1", "pot")))

    def start(self, seats, options):
        return Scores()

    def winners(self, game):
        return [seat for seat in (0, 1) if game.banked[seat] >= self.goal]

    def deciders(self, game):
        return [] if game.rolling or self.winners(game) else [game.turn]

    def legal(self, game, seat):
        return ["again", "hold"]

    def chance(self, game):
        return Chance(dict.fromkeys("123456", 1), game.turn) if game.rolling else None

    def apply(self, game, seat, step):
        if step == "again":
            return replace(game, rolling=True), []
        if step not in ("hold", "1"):
            return replace(game, pot=game.pot + int(step), rolling=False), []
        banked = [n + game.pot * (s == seat and step == "hold") for s, n in enumerate(game.banked)]
        return Scores(tuple(banked), 1 - seat, rolling=max(banked) < self.goal), []

    def lay_out(self, game):
        return {f"bank-{s}": [("n", n)] for s, n in enumerate(game.banked)} | {
            "pot": [("n", game.pot)]
        }


class Heap(Struct, frozen=True):
    left: int = 14
    turn: int = 0


class Nim(Bare, OpenRules[Heap]):
    """Take one to three, and win with the last."""

    state_type = Heap
    manifest = manifest("nim", 2, [Face("n", "counter")], [Zone("heap")])

    def start(self, seats, options):
        return Heap()

    def winners(self, heap):
        return [] if heap.left else [1 - heap.turn]

    def deciders(self, heap):
        return [heap.turn] if heap.left else []

    def legal(self, heap, seat):
        return list("123"[: heap.left])

    def apply(self, heap, seat, step):
        return Heap(heap.left - int(step), 1 - seat), []

    def lay_out(self, heap):
        return {"heap": [("n", heap.left)]}


class Auction(Struct, frozen=True):
    hands: tuple[tuple[int, ...], ...] = ((1, 2, 3, 4, 5, 6),) * 3
    prizes: tuple[int, ...] = (1, 2, 3, 4, 5, 6)
    prize: int = 0
    bids: tuple[int, ...] = ()
    """Still in their hands, and secret until the last seat has bid."""
    won: tuple[int, ...] = (0, 0, 0)


class Goofspiel(Bare, StructRules[Auction]):
    """Three seats bid a card each, in secret, for a prize. The highest lone bid takes it."""

    state_type = Auction
    manifest = manifest(
        "goofspiel",
        3,
        [Face("n", "counter"), *(Face(str(n)) for n in range(1, 7))],
        [Zone("prize"), Zone("prizes")]
        + [Zone(f"{name}-{s}", owner=s) for name in ("cards", "won") for s in range(3)]
        + [Zone(f"bid-{s}", "hand", owner=s) for s in range(3)],
    )

    def start(self, seats, options):
        return Auction()

    def winners(self, game):
        return [s for s in range(3) if game.won[s] == max(game.won) and not game.hands[0]]

    def deciders(self, game):
        return [len(game.bids)] if game.prize else []

    def legal(self, game, seat):
        return [f"bid {card}" for card in game.hands[seat]]

    def chance(self, game):
        outcomes = {f"prize {each}": 1 for each in game.prizes}
        return Chance(outcomes) if outcomes and not game.prize else None

    def apply(self, game, seat, step):
        number = int(step.split()[1])
        if not game.prize:
            return replace(game, prize=number, prizes=without(game.prizes, number)), []
        if len(bids := (*game.bids, number)) < 3:
            return replace(game, bids=bids), []
        top = max((bid for bid in bids if bids.count(bid) == 1), default=0)
        won = tuple(n + game.prize * (bid == top) for n, bid in zip(game.won, bids, strict=True))
        return Auction(tuple(map(without, game.hands, bids)), game.prizes, won=won), []

    def view(self, game, seat):
        bids = [bid if each == seat else 0 for each, bid in enumerate(game.bids)]
        return self.dump(game)["state"] | {"bids": bids}

    def imagine(self, view, seat, rng):
        bids = [bid or rng.choice(view["hands"][each]) for each, bid in enumerate(view["bids"])]
        return self.load({"version": self.version, "state": view | {"bids": bids}})

    def lay_out(self, game):
        zones = {"prize": [("n", game.prize)], "prizes": [*map(str, game.prizes)]}
        zones |= {f"cards-{s}": [*map(str, hand)] for s, hand in enumerate(game.hands)}
        zones |= {f"won-{s}": [("n", won)] for s, won in enumerate(game.won)}
        return zones | {f"bid-{s}": [str(bid)] for s, bid in enumerate(game.bids)}


def without(cards, card):
    return tuple(each for each in cards if each != card)


def install(folder, games=(Pig, Nim, Goofspiel)):
    """Make the games plug-ins for any process that has `folder` and the project on its path."""
    points = ["[tapete.modules]"]
    for rules in games:
        name = rules.manifest.id
        (folder / f"toy_{name}").mkdir()
        (folder / f"toy_{name}" / "__init__.py").write_text(
            f"from {rules.__module__} import {rules.__name__} as Game\n"
            "RULES, MANIFEST = Game(), Game.manifest\n"
        )
        points.append(f"{name} = toy_{name}")
    (info := folder / "toys-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: toys\nVersion: 1\n")
    (info / "entry_points.txt").write_text("\n".join(points))
