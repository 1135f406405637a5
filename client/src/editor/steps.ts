/** What each kind of step can act on, and how it starts. */

import type { Design, DesignZone, PlainStep } from "../protocol";
import { deckOf, holds, isHeap, isPersonal } from "./design";

export type Verb = PlainStep["do"];

export const VERBS: Verb[] = [
  "recall",
  "shuffle",
  "deal",
  "turn_up",
  "move",
  "roll",
  "count",
  "end_turn",
  "new_deal",
];

export function sourcesFor({ zones }: Design, verb: Verb): DesignZone[] {
  const suits: Partial<Record<Verb, (zone: DesignZone) => boolean>> = {
    recall: (zone) => isHeap(zone) && !!zone.contents?.length,
    shuffle: isHeap,
    deal: (zone) => isHeap(zone) && !isPersonal(zone),
    roll: (zone) => holds(zone, ({ kind }) => kind === "dice"),
    count: (zone) => holds(zone, ({ kind }) => kind === "counter"),
  };
  return zones.filter(suits[verb] ?? (() => true));
}

export function targetsFor({ zones }: Design, { do: verb, zone }: PlainStep): DesignZone[] {
  if (verb === "deal") return zones.filter(isPersonal);
  return verb === "move" || verb === "turn_up" ? zones.filter(({ id }) => id !== zone) : [];
}

/** Returns the step as it is most often wanted, unless the table has nothing for it to act on. */
export function newStep(design: Design, verb: Verb): PlainStep | undefined {
  if (verb === "end_turn") return { do: verb };
  if (verb === "new_deal") return design.play_settings?.deal && { do: verb };
  const sources = sourcesFor(design, verb);
  const zone = (sources.find((each) => each === deckOf(design)) ?? sources[0])?.id;
  if (!zone) return undefined;
  const step = { do: verb, zone };
  const targets = targetsFor(design, step);
  if (verb === "count") return { ...step, count: 1 };
  if (verb === "turn_up") {
    const open = targets.find((each) => !isPersonal(each) && each.visible !== "nobody");
    return { ...step, count: 1, to: open?.id };
  }
  if (verb !== "deal" && verb !== "move") return step;
  const to = (targets.find(({ kind }) => kind === "hand") ?? targets[0])?.id;
  return to ? { ...step, to, count: verb === "deal" ? 7 : 1 } : undefined;
}
