/** The line that somebody stretches across a map, to measure it. Only they see it. */

import { type Point, type Spot, zoneOf } from "../../board";
import { snap } from "../snap";
import type { TableStore } from "../store";

/** A drag gives both ends. A tap gives the end if there is a start, or else the start. */
export function stretch({ thread }: TableStore, from: Spot, to?: Point) {
  const { loose, ...old } = thread.peek() ?? {};
  const ending = !to && old.from?.zone === from.zone && !old.to;
  thread.value = ending ? { loose, from: old.from, to: from } : { loose, from, to };
}

export function endsOf({ module, thread }: TableStore) {
  const { from, to = from, loose } = thread.value ?? {};
  const zone = from && zoneOf(module, from.zone);
  if (!zone || !to) return undefined;
  // Slots and the points of an irregular grid attract from afar, which would bend the line.
  const cells = { id: zone.id, grids: zone.grids?.map((grid) => ({ ...grid, points: [] })) };
  const placed = (point: Point) => (!loose && snap(cells, point)) || point;
  return { zone, from: placed(from), to: placed(to) };
}
