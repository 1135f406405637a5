/** Questions about a design, and changes to it that keep its parts fitting together. */

import { localise } from "../i18n/language";
import { picturesIn } from "../maker/draft";
import type { Box, Design, DesignButton, DesignZone, Stock } from "../protocol";

export const MOST = { zones: 60, buttons: 30, steps: 30, contents: 16, tests: 8, seats: 8 };
export const LENGTH = { least: 20, most: 4000 };
export const CARD_ZONE = { width: 63, height: 88 };

export type Setting = "deal" | "turns" | "pad";

/** A zone, a button, or one of the play settings. */
export type Part = { zone: string } | { button: string } | { setting: Setting | "rules" };

export const isPersonal = (zone: DesignZone) => !!zone.each_seat || zone.kind === "hand";
export const isHeap = ({ kind }: DesignZone) => kind === "pile" || kind === "bag";
export const isDeck = ({ kind }: Stock) => kind === "deck" || kind === "cards";
export const holds = (zone: DesignZone, test: (stock: Stock) => boolean) =>
  zone.contents?.some(test) ?? false;
export const sharedZones = ({ zones }: Design) => zones.filter((zone) => !isPersonal(zone));
/** What lies by each player's name, from left to right. A hand lies apart. */
export const placeOf = ({ zones }: Design) =>
  zones.filter(({ each_seat, kind }) => each_seat && kind !== "hand");
export const usualOf = ({ usual = 4 }: Design) => usual;

export function boxOf({ x = 0, y = 0, ...zone }: DesignZone): Box {
  return { x, y, width: zone.width ?? CARD_ZONE.width, height: zone.height ?? CARD_ZONE.height };
}

/** The pile from which people would expect to deal. */
export function deckOf(design: Design): DesignZone | undefined {
  const heaps = sharedZones(design).filter(isHeap);
  return heaps.find((zone) => holds(zone, isDeck)) ?? heaps[0];
}

export function freeId(stem: string, parts: { id: string }[]): string {
  const ids = new Set(parts.map(({ id }) => id));
  let number = 1;
  while (ids.has(number === 1 ? stem : stem + number)) number++;
  return number === 1 ? stem : stem + number;
}

export function freeName(name: string, parts: (DesignZone | DesignButton)[]): string {
  const names = new Set(parts.map((part) => localise(part.name)));
  let number = 1;
  while (names.has(number === 1 ? name : `${name} ${number}`)) number++;
  return number === 1 ? name : `${name} ${number}`;
}

export function withZone(design: Design, id: string, changes: Partial<DesignZone>): Design {
  const zones = design.zones.map((zone) => (zone.id === id ? { ...zone, ...changes } : zone));
  return mended({ ...design, zones });
}

export function withButton(design: Design, id: string, changes: Partial<DesignButton>): Design {
  const buttons = design.buttons?.map((each) => (each.id === id ? { ...each, ...changes } : each));
  const endsTurn = changes.steps?.some((step) => step.do === "end_turn");
  return { ...(endsTurn ? withPlaySettings(design, { turns: true }) : design), buttons };
}

export function withPlaySettings(design: Design, changes: Design["play_settings"]): Design {
  return { ...design, play_settings: { ...design.play_settings, ...changes } };
}

/** A zone that is pushed past the left or the top edge pushes the others the opposite way. */
export function withBox(design: Design, id: string, box: Box): Design {
  const [dx, dy] = [Math.max(0, -box.x), Math.max(0, -box.y)];
  const zones = design.zones.map((zone) => {
    const { x, y, width, height } = zone.id === id ? box : boxOf(zone);
    const within = (offset: number) => Math.min(LENGTH.most, offset);
    return { ...zone, x: within(x + dx), y: within(y + dy), width, height };
  });
  return { ...design, zones };
}

export function withSwapped(design: Design, a: DesignZone, b: DesignZone): Design {
  return { ...design, zones: design.zones.map((zone) => (zone === a ? b : zone === b ? a : zone)) };
}

/** The steps that name the zone go with it. */
export function withoutZone(design: Design, id: string): Design {
  const buttons = design.buttons?.map((button) => ({
    ...button,
    steps: button.steps?.filter(({ zone, to }) => zone !== id && to !== id),
  }));
  return mended({ ...design, zones: design.zones.filter((zone) => zone.id !== id), buttons });
}

/** Drops the settings that a change to a zone has left without meaning. */
function mended(design: Design): Design {
  const shared = (id?: string) => sharedZones(design).find((zone) => zone.id === id);
  const zones = design.zones.map((zone): DesignZone => {
    const visible = zone.visible === "owner" && !isPersonal(zone) ? "nobody" : zone.visible;
    return {
      ...zone,
      visible,
      refills: zone.kind === "pile" ? shared(zone.refills)?.id : undefined,
      total: visible === "nobody" ? undefined : zone.total,
      ...(zone.kind !== "area" && { picture: undefined, grid: undefined }),
    };
  });
  const deal = design.play_settings?.deal;
  if (!deal) return { ...design, zones };
  const named = shared(deal.zone ?? "deck");
  const deck = named && isHeap(named) ? named : deckOf(design);
  const turn_up = shared(deal.turn_up)?.id;
  return withPlaySettings(
    { ...design, zones },
    { deal: deck && { ...deal, zone: deck.id, turn_up } },
  );
}

/** Returns the names of the author's own pictures. */
export function picturesOf({ zones }: Design): string[] {
  const ofStock = (stock: Stock) =>
    stock.kind === "cards"
      ? picturesIn(stock.recipe)
      : (stock.kind === "tokens" && stock.image) || [];
  const ofZone = ({ picture, contents = [] }: DesignZone) => [
    ...(picture ? [picture] : []),
    ...contents.flatMap(ofStock),
  ];
  return [...new Set(zones.flatMap(ofZone))];
}
