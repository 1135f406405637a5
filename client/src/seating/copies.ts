/** Seats people round a module that does not place its zones, but has a copy of some for each seat. */

import { isArea, mapsOf } from "../board";
import type { Box, Module, Zone } from "../protocol";
import { isSeated } from "./roles";

/** The module with each seat's zones taken off the map, and that map. Nothing if it does not suit. */
export function seatCopies(module: Module): { module: Module; map: Zone } | undefined {
  // A game with rules says for itself where its zones lie.
  if (isSeated(module) || module.levels.includes("enforce")) return undefined;
  const copies = new Set(module.zones.filter((zone) => isCopy(module, zone)));
  const [map, other] = mapsOf(module).filter((zone) => !copies.has(zone));
  if (!map || other) return undefined;
  const moved = [...copies].filter((zone) => isClearOfArt(zone, map));
  // A board needs its room more than a ring of names, if all that people own is a hand.
  const hasBoard =
    map.pictures || module.zones.some((z) => z.parent === map.id && (z.pictures || z.grids));
  if (!moved.some(({ kind }) => kind !== "hand" || !hasBoard)) return undefined;
  const zones = module.zones.map((zone): Zone => {
    if (!moved.includes(zone)) return zone;
    return { ...zone, parent: undefined, place: zone.kind === "hand" ? undefined : "seat" };
  });
  return { module: { ...module, zones }, map };
}

/** A mat with its own art, grid or zones would be too small by a seat, and stays where it is. */
function isCopy({ zones }: Module, zone: Zone): boolean {
  const { id, owner, pictures, grids, slots } = zone;
  if (owner === undefined || (isArea(zone) && (pictures || grids || slots))) return false;
  const first = zones.find((each) => each.owner === 0 && pattern(each.id) === pattern(id));
  return !!first && id !== pattern(id) && !zones.some(({ parent }) => parent === id);
}

const pattern = (id: string) => id.replace(/\d/g, "#");

function isClearOfArt({ parent, box }: Zone, map: Zone): boolean {
  if (!parent) return true;
  return parent === map.id && !map.pictures?.some((each) => each.image && overlap(each.box, box));
}

function overlap(a: Box, b: Box | undefined): boolean {
  if (!b) return false;
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
