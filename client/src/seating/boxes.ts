/** Cutting rectangles. All lengths here are pixels of the screen. */

import type { Box } from "../protocol";

export type Edge = "top" | "bottom" | "left" | "right";

/** Returns a strip along one edge of a box, and what is left beyond a gap. */
export function cut(box: Box, edge: Edge, length: number, gap = 0): [strip: Box, rest: Box] {
  const [start, size] =
    edge === "top" || edge === "bottom" ? (["y", "height"] as const) : (["x", "width"] as const);
  const taken = length && length + gap;
  const leads = edge === "top" || edge === "left";
  return [
    { ...box, [size]: length, [start]: box[start] + (leads ? 0 : box[size] - length) },
    { ...box, [size]: Math.max(1, box[size] - taken), [start]: box[start] + (leads ? taken : 0) },
  ];
}

export function centred(box: Box, width: number, height: number): Box {
  return {
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - height) / 2,
    width,
    height,
  };
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

/** Sets boxes of these widths side by side in the middle of a box, narrowed if they must be. */
export function sideBySide(box: Box, widths: number[], gap: number): Box[] {
  const gaps = gap * (widths.length - 1);
  const total = widths.reduce((sum, width) => sum + width, 0);
  const squeeze = Math.min(1, (box.width - gaps) / total);
  let { x } = centred(box, total * squeeze + gaps, 0);
  return widths.map((width) => {
    const placed = { ...box, x, width: width * squeeze };
    x += placed.width + gap;
    return placed;
  });
}
