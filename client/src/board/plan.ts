/** Where a module's zones lie, in the units of their map. */

import type { Box, Face, Module, Piece, Zone } from "../protocol";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A zone in its place. `stretch` turns the zone's own coordinates into the plot's. */
export interface Plot extends Box {
  zone: Zone;
  stretch: Point;
  /** It is seen from its far side. */
  turned?: boolean;
  /** The size of its pieces, as a multiple of their own. */
  scale?: number;
  /** Sets its pieces out, in place of the zone's own way. */
  lay?(placed: Placed[]): void;
  /** It has no cloth or outline, unless it is lit. */
  bare?: boolean;
  /** Its name is written in it while it is empty, and over it if it is a row. */
  caption?: boolean;
  /** Its pieces are counted, although they lie side by side. */
  counted?: boolean;
}

/** A piece with its centre at `x`, `y`, and turned by `turn` degrees beyond its own rotation. */
export interface Placed extends Point, Size {
  piece: Piece;
  turn?: number;
}

export const CARD: Size = { width: 63, height: 88 };
const PLAIN_MAP: Size = { width: 900, height: 600 };

const faceIndexes = new WeakMap<Module, Map<string, Face>>();

export function faceOf(module: Module, id: string | null | undefined): Face | undefined {
  const index = faceIndexes.get(module) ?? new Map(module.faces.map((face) => [face.id, face]));
  faceIndexes.set(module, index);
  return id ? index.get(id) : undefined;
}

export function zoneOf(module: Module, id: string): Zone | undefined {
  return module.zones.find((zone) => zone.id === id);
}

/** The face that gives a piece its size and kind: its own or, if that is hidden, its back. */
export function bodyOf(module: Module, piece: Piece): Face | undefined {
  return faceOf(module, piece.face ?? piece.back);
}

export function sizeOf(face: Face | undefined): Size {
  return { width: face?.width ?? CARD.width, height: face?.height ?? CARD.height };
}

/** Such a card is read by its corner, and can be sorted by suit or by rank. */
export const isPlayingCard = (face: Face | undefined) =>
  Object.keys(face?.markers ?? {}).some((name) => name.toLowerCase() === "rank");

export const isArea = (zone: Zone) => (zone.kind ?? "area") === "area";
export const isHeap = (zone: Zone) => zone.kind === "pile" || zone.kind === "bag";
export const mapsOf = ({ zones }: Module) =>
  zones.filter((zone) => !zone.parent && !zone.place && isArea(zone));
export const traysOf = ({ zones }: Module) =>
  zones.filter((zone) => !(zone.parent || zone.place || zone.under || isArea(zone)));

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;
}

export function union(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

export function fromZone(plot: Plot, { x, y }: Point): Point {
  const point = { x: plot.x + x * plot.stretch.x, y: plot.y + y * plot.stretch.y };
  return plot.turned ? opposite(plot, point) : point;
}

function opposite(box: Box, { x, y }: Point): Point {
  return { x: 2 * box.x + box.width - x, y: 2 * box.y + box.height - y };
}

/** Returns a map's plots as they lie for somebody across the table. */
export function fromFarSide(plots: Plot[]): Plot[] {
  const whole = union(plots);
  return plots.map((plot) => {
    const corner = opposite(whole, { x: plot.x + plot.width, y: plot.y + plot.height });
    return { ...plot, ...corner, turned: true };
  });
}

export function intoZone(plot: Plot, point: Point): Point {
  const { x, y } = plot.turned ? opposite(plot, point) : point;
  return { x: (x - plot.x) / plot.stretch.x, y: (y - plot.y) / plot.stretch.y };
}

/** Returns the zones with all that is nested in them, parents first. `size` reshapes the first. */
export function plan(module: Module, ids: readonly string[], portrait: boolean, size?: Size) {
  const boxOf = (zone: Zone) =>
    (portrait && !openingOf(module, zone) && zone.portrait) || ownBox(module, zone);

  function cornerOf(zone: Zone): Point {
    const parent = zone.parent && zoneOf(module, zone.parent);
    if (!parent) return { x: 0, y: 0 };
    const corner = cornerOf(parent);
    return { x: corner.x + boxOf(zone).x, y: corner.y + boxOf(zone).y };
  }

  function plots(zone: Zone): Plot[] {
    const { width, height } = (zone.id === ids[0] && size) || boxOf(zone);
    const own = ownBox(module, zone);
    const stretch = { x: width / own.width, y: height / own.height };
    const nested = module.zones.filter(({ parent }) => parent === zone.id);
    return [{ zone, ...cornerOf(zone), width, height, stretch }, ...nested.flatMap(plots)];
  }

  return ids.flatMap((id) => zoneOf(module, id) ?? []).flatMap(plots);
}

/** A map that is not rearranged for an upright phone may name the part to show there first. */
export function openingOf({ zones }: Module, zone: Zone): Box | undefined {
  const rearranged = zones.some(({ parent, portrait }) => parent === zone.id && portrait);
  return zone.parent || !isArea(zone) || rearranged ? undefined : zone.portrait;
}

function ownBox(module: Module, zone: Zone): Box {
  if (zone.box) return zone.box;
  const corner = { x: 0, y: 0 };
  if (!isArea(zone)) {
    return { ...corner, width: CARD.width * (isHeap(zone) ? 1 : 7) + 8, height: CARD.height + 8 };
  }
  const nested = module.zones.filter(({ parent }) => parent === zone.id);
  const contents = [...nested, ...(zone.pictures ?? [])].flatMap(({ box }) => box ?? []);
  return union([{ ...corner, ...(contents.length ? CARD : PLAIN_MAP) }, ...contents]);
}

export function middleOfZone(module: Module, zone: Zone): Point {
  return centreOf({ ...ownBox(module, zone), x: 0, y: 0 });
}

/** The closest point of a zone, in its own coordinates. Its very corner is for loose pieces. */
export function withinZone(module: Module, zone: Zone, { x, y }: Point): Point {
  const { width, height } = ownBox(module, zone);
  return { x: clamp(x, 1, width), y: clamp(y, 1, height) };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
