/** The hand of the person at the bottom. */

import type { Placed } from "../board";
import type { Box } from "../protocol";

/** However long a hand, this much of each card stays in reach of a finger. */
const LEAST_SHOWN = 22;
const BETWEEN = 4;
/** More cards than this are fanned, even where there is room to lay them apart. */
const APART = 6;
const BETWEEN_GROUPS = 0.75;
/** How far a group goes up, and the other cards down, in card heights. */
const RAISED = 0.055;
/** How far the second row is below the first, in card heights. */
export const ROW_DROP = 0.45;

export function rowsFor(count: number, cardWidth: number, room: number): number {
  return Math.min(3, Math.max(1, Math.ceil(((count - 1) * LEAST_SHOWN) / (room - cardWidth))));
}

/** Sets the cards out in rows, in the order of `groups`. A group of several stands high and apart. */
export function fan(sprites: Placed[], box: Box, rows: number, groups: string[][]) {
  const order = groups.flat();
  const rank = ({ piece }: Placed) => (order.indexOf(piece.face ?? "") + 1 || order.length + 1) - 1;
  sprites.sort((a, b) => rank(a) - rank(b));
  const several = groups.filter((group) => group.length > 1);
  const lasts = new Set(several.map((group) => group.at(-1)));
  const raised = new Set(several.flat());
  const perRow = Math.ceil(sprites.length / rows);
  for (let row = 0; row < rows; row++) {
    const cards = sprites.slice(row * perRow, (row + 1) * perRow);
    const strides = cards.slice(0, -1).map(({ piece }) => {
      return lasts.has(piece.face ?? "") ? 1 + BETWEEN_GROUPS : 1;
    });
    const length = strides.reduce((sum, stride) => sum + stride, 0);
    const { width = 0, height = 0 } = cards[0] ?? {};
    const widest = cards.length > APART && height < 2 * width ? width * 0.62 : width + BETWEEN;
    const step = Math.min(widest, (box.width - width) / (length || 1));
    let x = box.x + (box.width - step * length) / 2;
    cards.forEach((card, index) => {
      const lift = raised.has(card.piece.face ?? "") ? RAISED : raised.size ? -RAISED : 0;
      Object.assign(card, { x, y: box.y + height * (0.5 + row * ROW_DROP - lift) });
      x += step * (strides[index] ?? 0);
    });
  }
}
