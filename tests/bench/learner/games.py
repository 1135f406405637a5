"""Small games of four kinds that give the AI no help, each with the player that its author would
write. They use only what the first release of `Rules` had.
"""

from msgspec import Struct
from msgspec.structs import replace

from tapete.engine.messages import Event
from tapete.engine.play import sample
from tapete.engine.rules import Chance
from tapete.engine.struct_rules import OpenRules, StructRules
from tapete.engine.table.components import Face, Zone
from tests.ai.toys import Bare, manifest, without


def changed(values, index, value):
    return (*values[:index], value, *values[index + 1 :])


class Track(Struct, frozen=True):
    pawns: tuple[tuple[int, ...], ...] = ((0,) * 4,) * 2
    """How far each has come: 0 is the yard, and `HOME` the end."""
    turn: int = 0
    die: int = 0


RING, HOME, SAFE = 28, 29, 7
COLOURS = ("red", "blue")


def square(seat, far):
    return (far - 1 + seat * RING // 2) % RING


class Race(Bare, OpenRules[Track]):
    """Four pawns each go once round a ring. A lone pawn that is hit off a safe square restarts."""

    state_type = Track
    manifest = manifest(
        "race",
        2,
        [*(Face(colour, "token") for colour in COLOURS), Face("die", "counter")],
        [Zone("die"), *(Zone(f"square-{n}") for n in range(RING))]
        + [Zone(f"{name}-{s}", owner=s) for name in ("yard", "home") for s in (0, 1)],
    )

    def start(self, seats, options):
        return Track()

    def winners(self, game):
        return [seat for seat in (0, 1) if game.pawns[seat][0] == HOME]

    def deciders(self, game):
        return [game.turn] if game.die else []

    def chance(self, game):
        rolls = {f"die {pips}": 1 for pips in range(1, 7)}
        return None if game.die or self.winners(game) else Chance(rolls, game.turn, "roll")

    def legal(self, game, seat):
        starts = sorted(set(game.pawns[seat]) - {HOME})
        return [f"move {far}" for far in starts if self.rivals(game, seat, far) < 2] or ["pass"]

    def rivals(self, game, seat, far):
        """Count the pawns that a move would land on."""
        if (to := far + game.die) >= HOME or square(seat, to) % SAFE == 0:
            return 0
        return game.pawns[1 - seat].count((to - 1 + RING // 2) % RING + 1)

    def apply(self, game, seat, step):
        verb, _, number = step.partition(" ")
        if verb == "die":
            return replace(game, die=int(number)), [Event("rolled", {"pips": number})]
        own, other = list(game.pawns[seat]), list(game.pawns[1 - seat])
        if verb == "move":
            far = int(number)
            if self.rivals(game, seat, far):
                other[other.index((far + game.die - 1 + RING // 2) % RING + 1)] = 0
            own[own.index(far)] = min(far + game.die, HOME)
        pawns = (tuple(sorted(own)), tuple(sorted(other)))
        turn = seat if game.die == 6 else 1 - seat
        return Track(pawns[::-1] if seat else pawns, turn), [Event(verb, {"seat": seat})]

    def lay_out(self, game):
        zones = {zone.id: [] for zone in self.manifest.zones} | {"die": [("die", game.die)]}
        for seat, pawns in enumerate(game.pawns):
            for far in pawns:
                ends = {0: f"yard-{seat}", HOME: f"home-{seat}"}
                zones[ends.get(far, f"square-{square(seat, far)}")].append(COLOURS[seat])
        return zones


def racer(rules, rng, think_ms):
    """Hit if it can, or else reach safety, or else run with the leading pawn."""

    def decide(view, seat, legal):
        game = rules.imagine(view, seat, rng)

        def worth(step):
            to = (far := int(step.split()[1])) + game.die
            return rules.rivals(game, seat, far), to >= HOME or square(seat, to) % SAFE == 0, far

        return max(legal, key=worth)

    return decide


class Pits(Struct, frozen=True):
    seeds: tuple[int, ...] = (4, 4, 4, 4, 4, 4, 0) * 2
    turn: int = 0


class Kalah(Bare, OpenRules[Pits]):
    state_type = Pits
    manifest = manifest("kalah", 2, [Face("seed", "token")], [Zone(f"pit-{n}") for n in range(14)])

    def start(self, seats, options):
        return Pits()

    def winners(self, game):
        stores = game.seeds[6::7]
        return [s for s in (0, 1) if stores[s] == max(stores)] if sum(stores) == 48 else []

    def deciders(self, game):
        return [] if self.winners(game) else [game.turn]

    def legal(self, game, seat):
        return [f"sow {pit}" for pit in range(7 * seat, 7 * seat + 6) if game.seeds[pit]]

    def apply(self, game, seat, step):
        seeds, at, store = list(game.seeds), int(step.split()[1]), 7 * seat + 6
        held, seeds[at] = seeds[at], 0
        while held:
            if (at := (at + 1) % 14) != 19 - store:
                seeds[at], held = seeds[at] + 1, held - 1
        if 7 * seat <= at < store and seeds[at] == 1 and seeds[12 - at]:
            seeds[store], seeds[at], seeds[12 - at] = seeds[store] + 1 + seeds[12 - at], 0, 0
        if not any(seeds[:6]) or not any(seeds[7:13]):
            seeds = [*[0] * 6, sum(seeds[:7]), *[0] * 6, sum(seeds[7:])]
        return Pits(tuple(seeds), seat if at == store else 1 - seat), [Event("sowed", {})]

    def lay_out(self, game):
        return {f"pit-{pit}": ["seed"] * count for pit, count in enumerate(game.seeds)}


def playouts(rules, rng, think_ms):
    """Take the step that wins most of eight random games."""

    def wins(state, seat):
        while not (winners := rules.winners(state)):
            chance = rules.chance(state)
            mover = chance.seat if chance else rules.deciders(state)[0]
            step = sample(chance, rng) if chance else rng.choice(rules.legal(state, mover))
            state, _ = rules.apply(state, mover, step)
        return (seat in winners) / len(winners)

    def decide(view, seat, legal):
        world = rules.imagine(view, seat, rng)
        after = {step: rules.apply(world, seat, step)[0] for step in legal}
        return max(legal, key=lambda step: sum(wins(after[step], seat) for _ in range(8)))

    return decide


class Offer(Struct, frozen=True):
    cards: tuple[tuple[int, ...], ...] = ((),) * 3
    chips: tuple[int, ...] = (11,) * 3
    card: int = 0
    pot: int = 0
    turn: int = 0


CARDS, TURNED_UP = range(3, 36), 24


def penalty(cards):
    return sum(card for card in cards if card - 1 not in cards)


class Refusals(Bare, OpenRules[Offer]):
    """Three seats pay a chip to refuse a card, or take it with the chips. A run counts its lowest
    card, chips count against cards, and the least wins.
    """

    state_type = Offer
    manifest = manifest(
        "refusals",
        3,
        [Face("chips", "counter"), *(Face(f"card-{n}") for n in CARDS)],
        [Zone("offer"), *(Zone(f"row-{s}", owner=s) for s in range(3))],
    )

    def start(self, seats, options):
        return Offer()

    def winners(self, game):
        if sum(map(len, game.cards)) < TURNED_UP:
            return []
        totals = [penalty(game.cards[seat]) - game.chips[seat] for seat in range(3)]
        return [seat for seat in range(3) if totals[seat] == min(totals)]

    def deciders(self, game):
        return [game.turn] if game.card else []

    def chance(self, game):
        if game.card or len(taken := sum(game.cards, ())) == TURNED_UP:
            return None
        return Chance({f"turn {card}": 1 for card in CARDS if card not in taken}, game.turn)

    def legal(self, game, seat):
        return ["take", "pay"] if game.chips[seat] else ["take"]

    def apply(self, game, seat, step):
        if step == "pay":
            chips = changed(game.chips, seat, game.chips[seat] - 1)
            return Offer(game.cards, chips, game.card, game.pot + 1, (seat + 1) % 3), []
        if step == "take":
            cards = changed(game.cards, seat, tuple(sorted((*game.cards[seat], game.card))))
            return Offer(
                cards, changed(game.chips, seat, game.chips[seat] + game.pot), turn=seat
            ), []
        return replace(game, card=int(step.split()[1])), []

    def lay_out(self, game):
        rows = {
            f"row-{seat}": [*(f"card-{n}" for n in cards), ("chips", game.chips[seat])]
            for seat, cards in enumerate(game.cards)
        }
        return rows | {"offer": [*[f"card-{game.card}"] * bool(game.card), ("chips", game.pot)]}


def miser(rules, rng, think_ms):
    """Take a card once it costs little, and sooner when short of chips."""

    def decide(view, seat, legal):
        held = view["cards"][seat]
        cost = penalty([*held, view["card"]]) - penalty(held) - view["pot"]
        return "take" if cost <= (12 if view["chips"][seat] < 4 else 8) else "pay"

    return decide


POINTS = {"2": 0, "4": 0, "5": 0, "6": 0, "7": 0, "J": 2, "Q": 3, "K": 4, "3": 10, "A": 11}
STRENGTH = {rank: place for place, rank in enumerate(POINTS)}
PACK = tuple(rank + suit for suit in "oceb" for rank in POINTS)


class Deal(Struct, frozen=True):
    stock: tuple[str, ...] = PACK
    hands: tuple[tuple[str, ...], ...] = ((), ())
    won: tuple[tuple[str, ...], ...] = ((), ())
    trick: tuple[str, ...] = ()
    trump: str = ""
    turn: int = 0


def beats(card, led, trump):
    return STRENGTH[card[0]] > STRENGTH[led[0]] if card[1] == led[1] else card[1] == trump[1]


class Tricks(Bare, StructRules[Deal]):
    """Brisca for two: hands of three, a trump, no duty to follow suit, and 120 points to share."""

    state_type = Deal
    manifest = manifest(
        "tricks",
        2,
        map(Face, PACK),
        [Zone("stock", "pile", visible="nobody"), Zone("trump"), Zone("trick")]
        + [Zone(f"hand-{s}", "hand", owner=s) for s in (0, 1)]
        + [Zone(f"won-{s}", "pile", visible="nobody", owner=s) for s in (0, 1)],
    )

    def start(self, seats, options):
        return Deal()

    def points(self, game):
        return [sum(POINTS[card[0]] for card in won) for won in game.won]

    def winners(self, game):
        if len(game.won[0]) + len(game.won[1]) < len(PACK):
            return []
        return [seat for seat, total in enumerate(self.points(game)) if total >= 60]

    def chance(self, game):
        if not game.trump:
            return Chance({f"trump {card}": 1 for card in game.stock})
        if game.trick or not game.stock or len(game.hands[1 - game.turn]) == 3:
            return None
        seat = game.turn if len(game.hands[game.turn]) < 3 else 1 - game.turn
        return Chance({f"draw {card}": 1 for card in game.stock}, seat, secret=True)

    def deciders(self, game):
        is_dealt = game.trick or not game.stock or len(game.hands[1 - game.turn]) == 3
        return [game.turn] if is_dealt and game.hands[game.turn] else []

    def legal(self, game, seat):
        return [f"play {card}" for card in game.hands[seat]]

    def apply(self, game, seat, step):
        verb, card = step.split()
        if verb == "trump":
            return replace(game, trump=card, stock=without(game.stock, card)), []
        if verb == "draw":
            hands = changed(game.hands, seat, tuple(sorted((*game.hands[seat], card))))
            if not (stock := without(game.stock, card)):
                hands = changed(hands, 1 - seat, tuple(sorted((*hands[1 - seat], game.trump))))
            return replace(game, hands=hands, stock=stock), []
        hands = changed(game.hands, seat, without(game.hands[seat], card))
        log = [Event("played", {"seat": seat, "card": card})]
        if not game.trick:
            return replace(game, hands=hands, trick=(card,), turn=1 - seat), log
        taker = seat if beats(card, game.trick[0], game.trump) else 1 - seat
        won = changed(game.won, taker, (*game.won[taker], *game.trick, card))
        return replace(game, hands=hands, won=won, trick=(), turn=taker), log

    def view(self, game, seat):
        return {
            "hand": [] if seat is None else list(game.hands[seat]),
            "held": [len(hand) for hand in game.hands],
            "won": [list(won) for won in game.won],
            "points": self.points(game),
            **{"trick": list(game.trick), "trump": game.trump, "turn": game.turn},
            "stock": len(game.stock),
        }

    def imagine(self, view, seat, rng):
        won = tuple(map(tuple, view["won"]))
        seen = {*view["hand"], *view["trick"], *won[0], *won[1]}
        seen |= {view["trump"]} if view["stock"] else set()
        unseen = [card for card in PACK if card not in seen]
        rng.shuffle(unseen)
        hands = tuple(
            tuple(sorted(view["hand"] if each == seat else [unseen.pop() for _ in range(count)]))
            for each, count in enumerate(view["held"])
        )
        return Deal(tuple(unseen), hands, won, tuple(view["trick"]), view["trump"], view["turn"])

    def lay_out(self, game):
        trump = [game.trump] if game.stock and game.trump else []
        zones = {"stock": game.stock, "trump": trump, "trick": game.trick}
        for seat in (0, 1):
            zones |= {f"hand-{seat}": game.hands[seat], f"won-{seat}": game.won[seat]}
        return zones


def greedy(rules, rng, think_ms):
    """Win in suit, trump only for points, and otherwise throw the cheapest card."""

    def decide(view, seat, legal):
        trump, led = view["trump"], next(iter(view["trick"]), None)
        hand = sorted(view["hand"], key=lambda c: (POINTS[c[0]] + 6 * (c[1] == trump[1]), c))
        winning = [card for card in hand if led and beats(card, led, trump)]
        if plain := [c for c in winning if c[1] != trump[1] and POINTS[c[0]] + POINTS[led[0]]]:
            return f"play {plain[-1]}"
        return f"play {winning[0] if winning and POINTS[led[0]] else hand[0]}"

    return decide


RIVALS = {Race: racer, Kalah: playouts, Refusals: miser, Tricks: greedy}
