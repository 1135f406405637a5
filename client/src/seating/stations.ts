/** Where each person sits. */

import type { Box } from "../protocol";
import { centred, cut, inset, sideBySide } from "./boxes";

/** A seat's part of the table: its name, and a shelf for what lies by it. */
export interface Station {
  seat: number;
  box: Box;
  plate: Box;
  shelf: Box;
  /** In degrees clockwise from the bottom, as seen from the middle. */
  bearing: number;
}

export interface Ring {
  stations: Station[];
  /** What is left between the stations. */
  middle: Box;
  /** The room under the stations at the sides, if there are any. */
  below?: [Box, Box];
}

interface Needs {
  seats: number;
  bottom: number;
  /** The height of a shelf, or 0 if nothing lies by anybody. */
  shelf: number;
  /** Nothing lies by the seat at the bottom, whose name then takes the shelf's room. */
  bare: boolean;
  /** The middle needs all the width that a phone has. */
  broad: boolean;
}

export const GAP = 5;
export const WIDE = 620;
const PLATE = { width: 168, height: 38 };
const NARROWEST = 84;
/** From this width on, the shelf is beside the name and not under it. */
const IN_LINE = 230;

export function seatRound(table: Box, { seats, bottom, shelf, bare, broad }: Needs): Ring {
  const wide = table.width >= WIDE;
  const rivals = Array.from({ length: seats - 1 }, (_, index) => (bottom + 1 + index) % seats);
  const perSide = rivals.length < 3 || (broad && !wide) ? 0 : rivals.length < 6 ? 1 : 2;
  const heightAt = (width: number) =>
    width >= IN_LINE ? Math.max(PLATE.height, shelf) + 4 : PLATE.height + (shelf && shelf + 4);
  const place = (seat: number, box: Box): Station => {
    const shelved = shelf && !(bare && seat === bottom);
    const [plate, rest] =
      box.width >= IN_LINE
        ? cut(box, "left", shelved ? Math.min(PLATE.width, box.width * 0.55) : box.width)
        : cut(box, "top", PLATE.height);
    const bearing = (360 * ((seat - bottom + seats) % seats)) / seats;
    return { seat, box, plate, shelf: inset(rest, 2), bearing };
  };

  const ownWidth = Math.min(table.width, 480);
  let [foot, middle] = cut(table, "bottom", heightAt(ownWidth), GAP);
  const stations = [place(bottom, centred(foot, ownWidth, foot.height))];

  const above = rivals.slice(perSide, rivals.length - perSide);
  const perRow = Math.max(1, Math.floor((table.width + GAP) / (NARROWEST + GAP)));
  for (let first = 0; first < above.length; first += perRow) {
    const row = above.slice(first, first + perRow);
    const most = row.length === 1 ? 480 : 320;
    const width = Math.min(most, (table.width + GAP) / row.length - GAP);
    [foot, middle] = cut(middle, "top", heightAt(width), GAP);
    const boxes = sideBySide(foot, Array(row.length).fill(width), GAP);
    stations.push(...row.map((seat, index) => place(seat, boxes[index] ?? foot)));
  }
  if (!perSide) return { stations, middle };

  const width = wide ? 170 : NARROWEST;
  const sides = [rivals.slice(0, perSide).reverse(), rivals.slice(-perSide)];
  const [left, right] = sides.map((side, index) => {
    let column: Box;
    [column, middle] = cut(middle, index ? "right" : "left", width, GAP);
    const spare = column.height - side.length * (heightAt(width) + GAP);
    [, column] = cut(column, "top", Math.max(0, spare * 0.28));
    for (const seat of side) {
      [foot, column] = cut(column, "top", heightAt(width), GAP);
      stations.push(place(seat, foot));
    }
    return column;
  });
  return { stations, middle, below: left && right && [left, right] };
}
