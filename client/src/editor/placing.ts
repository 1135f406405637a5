/** Where a zone goes: when it is new, and when it is let go near another. */

import { clamp, type Point, type Size, union } from "../board/plan";
import type { Box } from "../protocol";
import { CARD_ZONE, LENGTH } from "./design";

const GAP = 14;
/** What a phone shows at a comfortable size: between the seats, and where a board has the screen. */
const COMFORT: Size = { width: 340, height: 170 };
const UPRIGHT: Size = { width: 340, height: 440 };
/** The least cloth that the editor shows: room for one line of cards. */
export const CLOTH: Size = { width: COMFORT.width, height: CARD_ZONE.height + 2 * GAP };
const PULL = 6;

function touches(a: Box, b: Box): boolean {
  const across = a.x < b.x + b.width + GAP && b.x < a.x + a.width + GAP;
  return across && a.y < b.y + b.height + GAP && b.y < a.y + a.height + GAP;
}

/** Returns the free spot next to another zone that keeps the table most compact. */
export function freeSpot(taken: Box[], { width, height }: Size): Point {
  // A first pile leaves room for a second, so that the pair lies in the middle.
  const span = Math.max(width, 2 * CARD_ZONE.width + GAP);
  const middle = (all: number, length: number) => Math.max(GAP, Math.round((all - length) / 2));
  const first = { x: middle(CLOTH.width, span), y: GAP };
  const spots = taken.flatMap((box) => [
    { x: box.x + box.width + GAP, y: box.y },
    { x: box.x - width - GAP, y: box.y },
    { x: box.x, y: box.y + box.height + GAP },
    { x: middle(CLOTH.width, width), y: box.y + box.height + GAP },
  ]);
  const room = taken.some((box) => box.height > COMFORT.height) ? UPRIGHT : COMFORT;
  const cost = (spot: Box) => {
    const whole = union([...taken, spot]);
    const zoom = Math.max(whole.width / room.width, whole.height / room.height, 1);
    return zoom * 1e6 + whole.height * 100 + whole.width;
  };
  const [best = first] = spots
    .map((spot) => ({ ...spot, width, height }))
    .filter((spot) => spot.x >= 0 && !taken.some((box) => touches(box, spot)))
    .sort((a, b) => cost(a) - cost(b));
  return { x: Math.min(best.x, LENGTH.most), y: Math.min(best.y, LENGTH.most) };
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
