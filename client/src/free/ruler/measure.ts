/** Names places and counts cells as `places.py` does in the engine, so that a ruler never waits. */

import type { Point } from "../../board";
import { localise } from "../../i18n/language";
import type { Grid, Zone } from "../../protocol";
import { apart, centresNear, covers, gridAt, inCells, nearest, odd, slotAt } from "../snap";

type Axis = NonNullable<NonNullable<Grid["numbering"]>["columns"]>;

const MOST_CROSSED = 200;
/** A line along the side of a cell is tried this far to each side of it, in cells. */
const HAIR = 0.002;
const SAMPLES_A_CELL = 40;

export function placeName(zone: Zone, point: Point): string {
  const cell = cellName(zone, point);
  const region = zone.regions?.find((each) => covers(each, point));
  if (!region) return cell;
  const parts: Record<string, string> = { name: localise(region.name), cell };
  return (region.pattern ?? "{name}").replace(/\{(name|cell)\}/g, (_, part) => parts[part] ?? "");
}

/** The grid of cells that holds both ends of a line. */
export function gridUnder(zone: Zone, from: Point, to: Point): Grid | undefined {
  const grid = zone.grids?.find((each) => covers(each, from) && covers(each, to));
  return grid?.kind === "irregular" ? undefined : grid;
}

export const centreAt = (grid: Grid, point: Point) =>
  nearest(centresNear(grid, point), point) ?? point;

export function range(grid: Grid, from: Point, to: Point): number {
  const [start, end] = [cellOf(grid, centreAt(grid, from)), cellOf(grid, centreAt(grid, to))];
  const slant = (axis: "x" | "y") => Math.floor(end[axis] / 2) - Math.floor(start[axis] / 2);
  const across = end.x - start.x - (grid.kind === "hex-rows" ? slant("y") : 0);
  const down = end.y - start.y - (grid.kind === "hex-columns" ? slant("x") : 0);
  const [a, b] = [Math.abs(across), Math.abs(down)];
  if (grid.kind !== "square") return Math.max(a, b, Math.abs(across + down));
  return grid.diagonals === false ? a + b : Math.max(a, b);
}

/** The centres of the cells between the ends. Along a side, the cells on both sides count. */
export function crossed(grid: Grid, from: Point, to: Point): Point[] {
  const size = Math.min(grid.dx ?? 1, grid.dy ?? 1);
  const length = apart(from, to);
  if (!length || length / size > MOST_CROSSED) return [];
  const way = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const step = size / SAMPLES_A_CELL;
  const keyOf = ({ x, y }: Point) => `${x} ${y}`;
  const found = new Map<string, { centre: Point; samples: number }>();
  for (let along = step / 2; along < length; along += step) {
    for (const aside of [size * HAIR, -size * HAIR]) {
      const x = from.x + way.x * along + way.y * aside;
      const centre = centreAt(grid, { x, y: from.y + way.y * along - way.x * aside });
      found.set(keyOf(centre), { centre, samples: (found.get(keyOf(centre))?.samples ?? 0) + 1 });
    }
  }
  for (const end of [from, to]) found.delete(keyOf(centreAt(grid, end)));
  // A line through a corner only touches the cells beside it.
  return [...found.values()].flatMap(({ centre, samples }) => (samples > 1 ? [centre] : []));
}

export function cornersOf({ kind, dx = 1, dy = 1 }: Grid, { x, y }: Point): Point[] {
  const hexagon = [2, 1, -1, -2, -1, 1].map((thirds, at) => ({
    x: thirds / 3,
    y: Math.sign(Math.round(Math.sin((at * Math.PI) / 3))) / 2,
  }));
  const square = [1, -1, -1, 1].map((side, at) => ({ x: side / 2, y: at < 2 ? 0.5 : -0.5 }));
  const turned = hexagon.map((corner) => ({ x: corner.y, y: corner.x }));
  const shape = kind === "square" ? square : kind === "hex-rows" ? turned : hexagon;
  return shape.map((corner) => ({ x: x + corner.x * dx, y: y + corner.y * dy }));
}

function cellOf(grid: Grid, point: Point): Point {
  const at = inCells(grid, point);
  const shift = (kind: Grid["kind"], line: number) =>
    grid.kind === kind ? odd(Math.round(line)) / 2 : 0;
  return {
    x: Math.round(at.x - shift("hex-rows", at.y)),
    y: Math.round(at.y - shift("hex-columns", at.x)),
  };
}

function cellName(zone: Zone, point: Point): string {
  const grid = gridAt(zone, point);
  const slot = slotAt(zone, point) ?? nearest(grid?.points ?? [], point);
  if (slot || !grid?.numbering) return localise(slot?.name);
  const { pattern = "{column}{row}", columns = {}, rows = {}, stagger = 0 } = grid.numbering;
  const { x, y } = cellOf(grid, point);
  const column = label(columns, x, grid.kind === "hex-rows" ? odd(y) * stagger : 0);
  const row = label(rows, y, grid.kind === "hex-columns" ? odd(x) * stagger : 0);
  return pattern.replaceAll("{column}", column).replaceAll("{row}", row);
}

function label({ start = 1, step = 1, letters, digits = 1 }: Axis, line: number, more: number) {
  const number = start + line * step + more;
  if (!letters) return (number < 0 ? "-" : "") + String(Math.abs(number)).padStart(digits, "0");
  const place = Math.abs(number - 1);
  const letter = String.fromCharCode((letters === "lower" ? 97 : 65) + (place % 26));
  return (number < 1 ? "-" : "") + letter.repeat(Math.min(Math.floor(place / 26) + 1, 20));
}
