/** Where a dropped piece will come to rest. It foretells `snap` in the engine, which decides. */

import { contains, type Point } from "../board";
import type { Grid, Zone } from "../protocol";

const USUAL_REACH = 30;
const NEIGHBOURS = [0, -1, 1];

/** Returns the nearest slot in reach, or else the centre of the cell, if there is either. */
export function snap(zone: Zone, point: Point): Point | undefined {
  const distance = ({ x, y }: Point) => Math.hypot(x - point.x, y - point.y);
  const slots = zone.slots?.filter((slot) => distance(slot) <= (slot.reach ?? USUAL_REACH)) ?? [];
  const grid = zone.grids?.find((each) => covers(each, point));
  const targets = slots.length || !grid ? slots : centresNear(grid, point);
  const [nearest] = targets.sort((a, b) => distance(a) - distance(b));
  const round = (length: number) => Math.round(length * 100) / 100;
  return nearest && { x: round(nearest.x), y: round(nearest.y) };
}

function covers({ box, outline }: Grid, point: Point): boolean {
  return (!box || contains(box, point)) && (!outline || encloses(outline, point));
}

function encloses(corners: [number, number][], { x, y }: Point): boolean {
  const crossed = corners.filter(([x1, y1], index) => {
    const [x2, y2] = corners.at(index - 1) ?? [x1, y1];
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossed.length % 2 === 1;
}

function centresNear({ kind, dx, dy, x = 0, y = 0 }: Grid, point: Point): Point[] {
  const around = (middle: number) => NEIGHBOURS.map((step) => Math.round(middle) + step);
  const stagger = (line: number) => Math.abs(line % 2) / 2;
  return around((point.x - x) / dx).flatMap((column) =>
    around((point.y - y) / dy).map((row) => ({
      x: x + dx * (column + (kind === "hex-rows" ? stagger(row) : 0)),
      y: y + dy * (row + (kind === "hex-columns" ? stagger(column) : 0)),
    })),
  );
}
