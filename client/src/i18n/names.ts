/** What zones and faces are called. A module need not name them, and people never read an id. */

import { texts as kinds } from "texts:zoneKinds";
import type { Face, Zone } from "../protocol";
import { localise } from "./language";

export type NameOf = (seat: number | null) => string;

export function zoneName(zone: Zone, nameOf: NameOf): string {
  const name = localise(zone.name) || kinds()[zone.kind ?? "area"];
  const owner = zone.owner === undefined ? "" : nameOf(zone.owner);
  return `${name} `.startsWith(`${owner} `) || !owner ? name : `${name} (${owner})`;
}

export function faceName(face: Face): string {
  return localise(face.name) || localise(face.text) || face.id.replace(/[-_]/g, " ");
}
