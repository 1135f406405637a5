/** Where a zone goes: when it is new, and when it is let go near another. */

import { clamp, type Point, type Size } from "../board/plan";
import type { Box } from "../protocol";
import { LENGTH } from "./design";

const GAP = 14;
/** What a phone shows at a comfortable size. */
export const CLOTH: Size = { width: 380, height: 220 };
const PULL = 6;

function touches(a: Box, b: Box): boolean {
  const across = a.x < b.x + b.width + GAP && b.x < a.x + a.width + GAP;
  return across && a.y < b.y + b.height + GAP && b.y < a.y + a.height + GAP;
}

/** Returns the free spot beside or under the other zones that keeps the table most compact. */
export function freeSpot(taken: Box[], { width, height }: Size): Point {
  if (taken.length === 0) return { x: Math.max(GAP, 110 - width), y: GAP };
  const spots = taken.flatMap((box) => [
    { x: box.x + box.width + GAP, y: box.y },
    { x: box.x, y: box.y + box.height + GAP },
    { x: GAP, y: box.y + box.height + GAP },
  ]);
  const cost = ({ x, y }: Point) =>
    Math.max(1, (x + width) / CLOTH.width, (y + height) / CLOTH.width) * 1e6 + y * 100 + x;
  const free = spots.filter(
    (spot) => !taken.some((box) => touches(box, { ...spot, width, height })),
  );
  const { x, y } = free.sort((a, b) => cost(a) - cost(b))[0] ?? { x: GAP, y: GAP };
  return { x: Math.min(x, LENGTH.most), y: Math.min(y, LENGTH.most) };
}

/** Returns the box moved by this much, lined up with an edge of another if it comes close. */
export function moved(box: Box, by: Point, others: Box[] = []): Box {
  const along = (axis: "x" | "y", side: "width" | "height") => {
    const wanted = Math.round(box[axis] + by[axis]);
    const lines = others.flatMap((other) => [other[axis], other[axis] + other[side] - box[side]]);
    return lines.find((line) => Math.abs(line - wanted) <= PULL) ?? wanted;
  };
  return { ...box, x: along("x", "width"), y: along("y", "height") };
}

export function resized(box: Box, by: Point): Box {
  const length = (wanted: number) => clamp(Math.round(wanted), LENGTH.least, LENGTH.most);
  return { ...box, width: length(box.width + by.x), height: length(box.height + by.y) };
}
