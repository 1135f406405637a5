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
  /** Every seat, clockwise. */
  order: readonly number[];
  bottom: number;
  /** How high a seat's shelf must be if it is this wide, or 0 if nothing lies by it. */
  shelf(seat: number, width: number): number;
  /** Nothing lies by the seat at the bottom, whose name then takes the shelf's room. */
  bare?: boolean;
  /** The most that a name beside a shelf, the station at the bottom and any other may take. */
  widths?: { plate: number; own: number; rival: number };
  /** The middle needs all the width that a phone has. */
  broad: boolean;
}

export const GAP = 5;
export const WIDE = 620;
const PLATE_HEIGHT = 38;
const USUAL = { plate: 168, own: 480, rival: 320 };
const NARROWEST = 84;
/** From this width on, the shelf is beside the name and not under it. */
const IN_LINE = 230;

export function seatRound(table: Box, needs: Needs): Ring {
  const { order, bottom, shelf, bare, broad, widths = USUAL } = needs;
  const wide = table.width >= WIDE;
  const start = order.indexOf(bottom);
  const rivals = [...order.slice(start + 1), ...order.slice(0, start)];
  const perSide = rivals.length < 3 || (broad && !wide) ? 0 : rivals.length < 6 ? 1 : 2;
  const plateAt = (width: number) => Math.min(widths.plate, width * 0.55);
  const heightAt = (width: number, row: number[]) => {
    const room = width - 4 - (width >= IN_LINE ? plateAt(width) : 0);
    const high = Math.max(...row.map((seat) => shelf(seat, room)));
    return width >= IN_LINE ? Math.max(PLATE_HEIGHT, high) + 4 : PLATE_HEIGHT + (high && high + 4);
  };
  const place = (seat: number, box: Box): Station => {
    const shelved = shelf(seat, box.width) && !(bare && seat === bottom);
    const [plate, rest] =
      box.width >= IN_LINE
        ? cut(box, "left", shelved ? plateAt(box.width) : box.width)
        : cut(box, "top", PLATE_HEIGHT);
    const bearing = (360 * (rivals.indexOf(seat) + 1)) / order.length;
    return { seat, box, plate, shelf: inset(rest, 2), bearing };
  };

  const ownWidth = Math.min(table.width, widths.own);
  let [foot, middle] = cut(table, "bottom", heightAt(ownWidth, [bottom]), GAP);
  const stations = [place(bottom, centred(foot, ownWidth, foot.height))];

  const above = rivals.slice(perSide, rivals.length - perSide);
  const perRow = Math.max(1, Math.floor((table.width + GAP) / (NARROWEST + GAP)));
  for (let first = 0; first < above.length; first += perRow) {
    const row = above.slice(first, first + perRow);
    const most = row.length === 1 ? widths.own : widths.rival;
    const width = Math.min(most, (table.width + GAP) / row.length - GAP);
    [foot, middle] = cut(middle, "top", heightAt(width, row), GAP);
    const boxes = sideBySide(foot, Array(row.length).fill(width), GAP);
    stations.push(...row.map((seat, index) => place(seat, boxes[index] ?? foot)));
  }
  if (!perSide) return { stations, middle };

  const width = wide ? 170 : NARROWEST;
  const sides = [rivals.slice(0, perSide).reverse(), rivals.slice(-perSide)];
  const [left, right] = sides.map((side, index) => {
    let column: Box;
    [column, middle] = cut(middle, index ? "right" : "left", width, GAP);
    const spare = column.height - side.length * (heightAt(width, side) + GAP);
    [, column] = cut(column, "top", Math.max(0, spare * 0.28));
    for (const seat of side) {
      [foot, column] = cut(column, "top", heightAt(width, side), GAP);
      stations.push(place(seat, foot));
    }
    return column;
  });
  return { stations, middle, below: left && right && [left, right] };
}
