/** What can be added to a design, each ready to use as it comes. */

import { texts } from "texts:editor";
import type { Design, DesignZone, PlainStep, Stock } from "../protocol";
import {
  boxOf,
  deckOf,
  freeId,
  freeName,
  isHeap,
  isPersonal,
  MOST,
  type Part,
  sharedZones,
  withPlaySettings,
  withZone,
} from "./design";
import { freeSpot } from "./placing";

const COLOURS = {
  red: "#c4242b",
  blue: "#24508f",
  green: "#2c7a45",
  yellow: "#eab63e",
  black: "#20242e",
  white: "#fffdf6",
};
type Colour = keyof typeof COLOURS;

export function newStock(kind: Exclude<Stock["kind"], "cards">, others = 0): Stock {
  const { names } = texts();
  if (kind === "deck") return { kind, deck: "cards", without: ["joker"] };
  if (kind === "dice") return { kind, count: 2 };
  if (kind === "counter")
    return { kind, name: others ? `${names.counter} ${others + 1}` : names.counter };
  const colours = Object.keys(COLOURS) as Colour[];
  const colour = colours[others % colours.length] ?? "red";
  // A token bears its name, so that nobody needs to tell the colours apart.
  return { kind, name: names.colours[colour], colour: COLOURS[colour], count: 10 };
}

export function stocksOf({ zones }: Design, kind: Stock["kind"]): number {
  return zones.flatMap(({ contents = [] }) => contents).filter((each) => each.kind === kind).length;
}

function chips(worth: number, colour: Colour, count: number): Stock {
  const name = texts().names.chip({ value: worth });
  return { kind: "tokens", name, colour: COLOURS[colour], count, worth };
}

type Makings = Omit<DesignZone, "id" | "name">;

const TRAY = { width: 110, height: 56 };
const ZONES = {
  deck: () => ({ kind: "pile", visible: "nobody", contents: [newStock("deck")] }),
  cards: () => ({ kind: "pile", visible: "nobody" }),
  discard: (design) => ({ kind: "pile", refills: deckOf(design)?.id }),
  hand: () => ({ kind: "hand", visible: "owner" }),
  melds: () => ({ kind: "melds", each_seat: true, width: 260, height: 100 }),
  won: () => ({ kind: "pile", each_seat: true, visible: "nobody" }),
  row: () => ({ kind: "row", width: 280, height: 94 }),
  area: () => ({ kind: "area", width: 200, height: 110 }),
  board: () => ({ kind: "area", width: 352, height: 352, grid: { columns: 8, rows: 8 } }),
  tokens: (design) => ({
    ...TRAY,
    kind: "area",
    contents: [0, 1].map((more) => newStock("tokens", stocksOf(design, "tokens") + more)),
  }),
  chips: () => ({
    ...TRAY,
    kind: "area",
    width: 130,
    each_seat: true,
    total: "worth",
    contents: [chips(5, "red", 10), chips(25, "green", 6), chips(100, "black", 3)],
  }),
  dice: () => ({ ...TRAY, kind: "row", contents: [newStock("dice")] }),
  counter: (design) => ({
    ...TRAY,
    kind: "row",
    width: 70,
    contents: [newStock("counter", stocksOf(design, "counter"))],
  }),
  bag: () => ({ kind: "bag", visible: "nobody" }),
} satisfies Record<string, (design: Design) => Makings>;

export type ZoneAddition = keyof typeof ZONES;
export type Addition = ZoneAddition | "deal" | "button" | "pad" | "turns";

export const GROUPS = {
  cards: ["deck", "cards", "discard", "hand", "melds", "won"],
  play: ["deal", "pad", "turns", "button"],
  pieces: ["board", "tokens", "chips", "dice", "counter"],
  places: ["row", "area", "bag"],
} as const satisfies Record<string, Addition[]>;

export function blankDesign(name: string): Design {
  return { format: 1, name, zones: [] };
}

/** A table can have only one of some things. */
export function isPresent({ zones, play_settings }: Design, addition: Addition): boolean {
  if (addition === "hand") return zones.some(({ kind }) => kind === "hand");
  return (
    (addition === "deal" || addition === "pad" || addition === "turns") &&
    !!play_settings?.[addition]
  );
}

/** Returns the design with the addition and whatever that needs, and the new part. */
export function withAddition(design: Design, addition: Addition): [Design, Part] {
  if (addition === "turns")
    return [withPlaySettings(design, { turns: true }), { setting: "turns" }];
  if (addition === "pad")
    return [withPlaySettings(design, { pad: { target: 100 } }), { setting: "pad" }];
  if (addition === "deal") return [withDeal(design), { setting: "deal" }];
  if (addition === "button") return withNewButton(design, texts().names.button);
  const makings: Makings = ZONES[addition](design);
  const id = freeId(addition, design.zones);
  const zone = { ...makings, id, name: freeName(texts().names[addition], design.zones) };
  let added = { ...design, zones: [...design.zones, placed(design, zone)] };
  const deal = design.play_settings?.deal;
  if (addition === "discard" && deal && !deal.turn_up)
    added = withPlaySettings(added, { deal: { ...deal, turn_up: id } });
  if (addition === "deck" || addition === "cards") added = withNeeded(added, "hand");
  if (addition === "dice" && (design.buttons?.length ?? 0) < MOST.buttons)
    [added] = withNewButton(added, texts().step.verbs.roll, [{ do: "roll", zone: id }]);
  return [added, { zone: id }];
}

function withNewButton(design: Design, name: string, steps?: PlainStep[]): [Design, Part] {
  const { buttons = [] } = design;
  const added = { id: freeId("button", buttons), name: freeName(name, buttons), steps };
  return [{ ...design, buttons: [...buttons, added] }, { button: added.id }];
}

/** A zone that stops being each player's own needs a spot in the middle. */
export function withOwners(design: Design, zone: DesignZone, each_seat: boolean): Design {
  return withZone(design, zone.id, placed(design, { ...zone, each_seat }));
}

function placed(design: Design, zone: DesignZone): DesignZone {
  if (isPersonal(zone)) return zone;
  return { ...zone, ...freeSpot(sharedZones(design).map(boxOf), boxOf(zone)) };
}

function withNeeded(design: Design, addition: Addition): Design {
  return isPresent(design, addition) ? design : withAddition(design, addition)[0];
}

function withDeal(before: Design): Design {
  const design = withNeeded(deckOf(before) ? before : withAddition(before, "deck")[0], "hand");
  const zone = deckOf(design)?.id;
  const discards = sharedZones(design).find((each) => isHeap(each) && each.refills === zone);
  return withPlaySettings(design, { deal: { zone, count: 7, turn_up: discards?.id } });
}
