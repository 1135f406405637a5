/** Sorts a module's zones by where they lie on a table that people sit round. */

import { isArea, mapsOf } from "../board";
import type { Module, Zone } from "../protocol";

export interface Roles {
  /** A bare area, which is the whole table. */
  cloth?: Zone;
  boards: Zone[];
  chain?: Zone;
  middle: Zone[];
  tricks: Zone[];
  corners: Zone[];
  scores: Zone[];
  /** The hand of the seat at the bottom. */
  hand?: Zone;
  /** What lies by a seat's name. */
  beside(seat: number): Zone[];
}

/** Whether the module places its own zones round the table, and so needs no map. */
export const isSeated = ({ zones }: Module) => zones.some(({ place }) => place);

/** With `loose`, people move what they like, and so need the counters and what is put away. */
export function rolesOf(module: Module, bottom: number, loose: boolean): Roles {
  const maps = mapsOf(module);
  const isBare = ({ id, box, pictures }: Zone) =>
    !box && !pictures && !module.zones.some(({ parent }) => parent === id);
  const cloth = isSeated(module) ? maps.find(isBare) : undefined;
  const chain = module.zones.find(({ spread }) => spread === "chain");
  const others = module.zones.filter(
    (zone) => !zone.parent && !zone.under && zone !== chain && (zone.place || !isArea(zone)),
  );
  const placeOf = ({ place, kind, owner }: Zone) => {
    if (place === "score") return loose && "score";
    if (place === "away") return loose && "corner";
    if (place) return place;
    return kind === "hand" || (owner !== undefined && owner !== bottom) ? "seat" : "middle";
  };
  const at = (place: string) => others.filter((zone) => placeOf(zone) === place);
  const hand = at("seat").find(({ kind, owner }) => kind === "hand" && owner === bottom);
  return {
    cloth,
    boards: maps.filter((map) => map !== cloth),
    chain,
    middle: at("middle"),
    tricks: at("trick"),
    corners: at("corner"),
    scores: at("score"),
    hand,
    beside: (seat) => at("seat").filter((zone) => zone.owner === seat && zone !== hand),
  };
}
