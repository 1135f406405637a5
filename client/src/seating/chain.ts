/** Lays tiles end to end, as in dominoes, in a line that bends to fit a box. */

import type { Point } from "../board";
import type { Box } from "../protocol";

export type Ends = readonly [string, string];

/** A tile's centre, and its turn in degrees from upright. */
export interface Link extends Point {
  turn: number;
}

export interface Chain {
  /** The width of a tile, which is twice as long. */
  unit: number;
  first: Link;
  /** Each arm's tiles and, last, the place for its next one. */
  arms: Link[][];
}

const SMALLEST = 8;
const OPEN_PLACE: Ends = ["?", "!"];

/** The first tile's upper end leads into the first arm, which runs left and then up. */
export function layChain(box: Box, first: Ends | undefined, arms: Ends[][], most: number): Chain {
  const isDouble = !!first && first[0] === first[1];
  for (let unit = most; ; unit -= 1) {
    const reach = Math.max(3, box.width / 2 / unit);
    const laid = arms.map((tiles, arm) =>
      layArm([...tiles, OPEN_PLACE], first?.[arm], isDouble ? 0.5 : 1, arm ? 1 : -1, reach),
    );
    const ys = [0, ...laid.flat().map(({ y }) => y)];
    const [top, bottom] = [Math.min(...ys) - 1, Math.max(...ys) + 1];
    if ((bottom - top) * unit > box.height && unit > SMALLEST) continue;
    const inBox = ({ x, y, turn }: Link) => ({
      x: box.x + box.width / 2 + x * unit,
      y: box.y + box.height / 2 + (y - (top + bottom) / 2) * unit,
      turn,
    });
    const opening = inBox({ x: 0, y: 0, turn: isDouble ? 0 : -90 });
    return { unit, first: opening, arms: laid.map((links) => links.map(inBox)) };
  }
}

/** Lengths are tile widths from the chain's centre. `way` is 1 for right and down. */
function layArm(tiles: Ends[], end: string | undefined, from: number, way: number, reach: number) {
  let [x, y, heading, open] = [from * way, 0, way, end];
  return tiles.map(([upper, lower]): Link => {
    const flipped = upper === open ? 0 : 180;
    open = upper === open ? lower : upper;
    // Doubles that lay across in the other rows too would touch those of the first.
    const across = upper === lower && y === 0;
    const length = across ? 1 : 2;
    // One width stays free at the edge, for the tile that turns the corner.
    if (x * heading + length + 1 > reach) {
      const corner = { x: x + heading / 2, y: y + way / 2, turn: (way > 0 ? 0 : 180) + flipped };
      [x, y, heading] = [x + heading, y + 2 * way, -heading];
      return corner;
    }
    x += heading * length;
    return { x: x - (heading * length) / 2, y, turn: across ? 0 : flipped - 90 * heading };
  });
}
