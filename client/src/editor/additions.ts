/** What can be added to a design, each ready to use as it comes. */

import { texts } from "texts:editor";
import type { Design, DesignZone, Stock } from "../protocol";
import {
  boxOf,
  deckOf,
  freeId,
  freeName,
  isHeap,
  isPersonal,
  type Part,
  sharedZones,
  withPlaySettings,
  withZone,
} from "./design";
import { freeSpot } from "./placing";

export const COLOURS = ["#c4242b", "#24508f", "#2c7a45", "#eab63e", "#20242e", "#fffdf6"] as const;

export function newStock(kind: Exclude<Stock["kind"], "cards">, others = 0): Stock {
  const { names } = texts();
  const colour = COLOURS[others % COLOURS.length] ?? COLOURS[0];
  if (kind === "deck") return { kind, deck: "cards", without: ["joker"] };
  if (kind === "dice") return { kind, count: 2 };
  const name = (stem: string) => (others ? `${stem} ${others + 1}` : stem);
  if (kind === "counter") return { kind, name: name(names.counter) };
  return { kind, name: name(names.token), colour, count: 10 };
}

const chips = (): Stock[] =>
  [5, 25, 100].map((value, index) => ({
    kind: "tokens",
    name: texts().names.chip({ value }),
    colour: COLOURS[2 * index] ?? COLOURS[0],
    count: [10, 6, 3][index],
    value,
  }));

type Makings = Omit<DesignZone, "id" | "name">;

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
  tokens: () => ({ kind: "area", width: 110, height: 56, contents: [newStock("tokens")] }),
  chips: () => ({ kind: "area", each_seat: true, width: 140, height: 56, contents: chips() }),
  dice: () => ({ kind: "row", width: 110, height: 56, contents: [newStock("dice")] }),
  counter: () => ({ kind: "row", width: 70, height: 56, contents: [newStock("counter")] }),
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
export function withAddition(design: Design, addition: Addition): [Design, Part | undefined] {
  if (addition === "turns") return [withPlaySettings(design, { turns: true }), undefined];
  if (addition === "pad")
    return [withPlaySettings(design, { pad: { target: 100 } }), { custom: "pad" }];
  if (addition === "deal") return [withDeal(design), { custom: "deal" }];
  if (addition === "button") {
    const buttons = design.buttons ?? [];
    const added = { id: freeId("button", buttons), name: freeName(texts().names.button, buttons) };
    return [{ ...design, buttons: [...buttons, added] }, { button: added.id }];
  }
  const makings: Makings = ZONES[addition](design);
  const id = freeId(addition, design.zones);
  const zone = { ...makings, id, name: freeName(texts().names[addition], design.zones) };
  let added = { ...design, zones: [...design.zones, placed(design, zone)] };
  const deal = design.play_settings?.deal;
  if (addition === "discard" && deal && !deal.turn_up)
    added = withPlaySettings(added, { deal: { ...deal, turn_up: id } });
  if (addition === "deck" || addition === "cards") added = withNeeded(added, "hand");
  return [added, { zone: id }];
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
