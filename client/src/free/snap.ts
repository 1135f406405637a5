/** Where a dropped piece will come to rest. It foretells `snap` in the engine, which decides. */

import { contains, type Point } from "../board";
import type { Grid, Slot, Zone } from "../protocol";

const USUAL_REACH = 30;
const NEIGHBOURS = [0, -1, 1];

export const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function nearest<Each extends Point>(points: Each[], to: Point): Each | undefined {
  return points.toSorted((a, b) => apart(a, to) - apart(b, to))[0];
}

export function slotAt({ slots = [] }: Zone, point: Point): Slot | undefined {
  const inReach = slots.filter((slot) => apart(slot, point) <= (slot.reach ?? USUAL_REACH));
  return nearest(inReach, point);
}

export const gridAt = (zone: Zone, point: Point) => zone.grids?.find((each) => covers(each, point));

/** Returns the nearest slot in reach, or else the point of the grid, if there is either. */
export function snap(zone: Zone, point: Point): Point | undefined {
  const grid = gridAt(zone, point);
  const targets = grid && grid.snaps !== false ? attractions(grid, point) : [];
  const found = slotAt(zone, point) ?? nearest(targets, point);
  const round = (length: number) => Math.round(length * 100) / 100;
  return found && { x: round(found.x), y: round(found.y) };
}

export function covers({ box, outline }: Pick<Grid, "box" | "outline">, point: Point): boolean {
  return (!box || contains(box, point)) && (!outline || encloses(outline, point));
}

function encloses(corners: [number, number][], { x, y }: Point): boolean {
  const crossed = corners.filter(([x1, y1], index) => {
    const [x2, y2] = corners.at(index - 1) ?? [x1, y1];
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossed.length % 2 === 1;
}

export const odd = (line: number) => Math.abs(line % 2);

/** The centre of the cell in a column `x` and a row `y`. */
export function centreOfCell({ kind, dx = 1, dy = 1, x = 0, y = 0 }: Grid, cell: Point): Point {
  return {
    x: x + dx * (cell.x + (kind === "hex-rows" ? odd(cell.y) / 2 : 0)),
    y: y + dy * (cell.y + (kind === "hex-columns" ? odd(cell.x) / 2 : 0)),
  };
}

/** A point in columns and rows from the grid's own cell. */
export function inCells({ dx = 1, dy = 1, x = 0, y = 0 }: Grid, point: Point): Point {
  return { x: (point.x - x) / dx, y: (point.y - y) / dy };
}

export function centresNear(grid: Grid, point: Point): Point[] {
  const around = (middle: number) => NEIGHBOURS.map((step) => Math.round(middle) + step);
  const at = inCells(grid, point);
  return around(at.x).flatMap((x) => around(at.y).map((y) => centreOfCell(grid, { x, y })));
}

function attractions(grid: Grid, point: Point): Point[] {
  const { kind, dx = 1, dy = 1, x = 0, y = 0 } = grid;
  if (kind === "irregular") return grid.points ?? [];
  if (!grid.edges && !grid.corners) return centresNear(grid, point);
  const turn = (at: Point) => (kind === "hex-rows" ? { x: at.y, y: at.x } : at);
  const found = (kind === "square" ? onSquares : onHexagons)(grid, turn(inCells(grid, point)));
  return found.map(turn).map((at) => ({ x: x + at.x * dx, y: y + at.y * dy }));
}

const along = (value: number, pitch: number, offset: number) =>
  Math.round((value - offset) / pitch) * pitch + offset;

function onSquares({ edges, corners }: Grid, { x, y }: Point): Point[] {
  const line = Math.round(2 * y);
  const [middles, ends] = odd(line) ? [edges, corners] : [true, edges];
  return [{ x: along(x, middles && ends ? 0.5 : 1, middles ? 0 : 0.5), y: line / 2 }];
}

function onHexagons({ edges, corners }: Grid, { x, y }: Point): Point[] {
  const [column, row] = [Math.round(2 * x), Math.round(2 * y)];
  const edge = { x: column / 2, y: along(y, 1 / 2, odd(column) / 4) };
  const corner = { x: along(x, 2 / 3, odd(row) / 3), y: row / 2 };
  return [...(corners ? [corner] : []), ...(edges ? [edge] : [])];
}
