/** The views on screen, and the way between their units and the window's pixels. */

import type { Box, Piece } from "../protocol";
import { extentOf, isDrawn, rotationOf, type Sprite } from "./arrange";
import type { Camera } from "./camera";
import {
  centreOf,
  contains,
  fromZone,
  intoZone,
  isArea,
  isHeap,
  type Plot,
  type Point,
} from "./plan";

export interface Surface {
  /** The window onto `world`, whose CSS pixels are table units. */
  frame: HTMLElement;
  world: HTMLElement;
  plots: Plot[];
  sprites: Sprite[];
  camera?: Camera;
}

/** A place on the table: `x` and `y` are in the coordinates of `zone`. */
export interface Spot extends Point {
  zone: string;
  /** The topmost piece there. */
  piece?: Piece;
  /** In a row or a hand, the place between its pieces. */
  index?: number;
  /** It is the element that stands in for a zone, so `x` and `y` mean nothing. */
  anchor?: boolean;
}

/** A point of a zone or, without `x` and `y`, its middle. */
export type Place = { zone: string } & Partial<Point>;

/** Returns where a place lies among some plots, if it does. */
export function pointOf(plots: Plot[], { zone, x, y }: Place): Point | undefined {
  const plot = plots.find((each) => each.zone.id === zone);
  if (!plot) return undefined;
  const [given, middle] = [fromZone(plot, { x: x ?? 0, y: y ?? 0 }), centreOf(plot)];
  return { x: x === undefined ? middle.x : given.x, y: y === undefined ? middle.y : given.y };
}

/** Where a piece appears in the window. */
export interface Pose extends Point {
  width: number;
  rotation: number;
}

/** Measures a surface once, for any number of conversions. */
export function lensOf({ world }: Surface) {
  const { left, top, width } = world.getBoundingClientRect();
  // The world element is a fixed ruler, which all that is drawn overflows.
  const scale = width / RULER || 1;
  const toWindow = ({ x, y }: Point) => ({ x: left + x * scale, y: top + y * scale });
  return {
    scale,
    toWindow,
    toWorld: ({ x, y }: Point) => ({ x: (x - left) / scale, y: (y - top) / scale }),
    pose: (sprite: Sprite): Pose => ({
      ...toWindow(sprite),
      width: sprite.width * scale,
      rotation: rotationOf(sprite),
    }),
  };
}

export const RULER = 100;

export function elementOf({ world }: Surface, id: string): HTMLElement | null {
  return world.querySelector(`[data-piece="${CSS.escape(id)}"]`);
}

export function anchorOf(zone: string): HTMLElement | null {
  return document.querySelector(`[data-anchor~="${CSS.escape(zone)}"]`);
}

export const allAnchors = () => [...document.querySelectorAll<HTMLElement>("[data-anchor]")];

export function windowBox(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

export const middleOf = (element: Element) => centreOf(windowBox(element));

interface Search {
  /** Pieces that are in the air, and so in nobody's way. */
  without?: ReadonlySet<string>;
  /** Zones that win over the others at the same point. */
  prefer?: readonly string[];
}

/** Returns what lies at a point of the window on one surface. */
export function spotOn(surface: Surface, point: Point, search: Search = {}): Spot | null {
  const at = lensOf(surface).toWorld(point);
  const under = surface.plots.filter((plot) => contains(plot, at));
  const preferred = under.findLast(({ zone }) => search.prefer?.includes(zone.id));
  const plot = preferred ?? under.at(-1) ?? nearest(surface.plots, at);
  if (!plot) return null;
  const others = surface.sprites.filter(
    ({ piece }) => piece.zone === plot.zone.id && !search.without?.has(piece.id),
  );
  const piece = others.findLast((sprite) => isDrawn(sprite) && covers(sprite, at))?.piece;
  const inLine = !isArea(plot.zone) && !isHeap(plot.zone);
  const index = inLine ? placeInLine(others, at) : undefined;
  return { zone: plot.zone.id, ...intoZone(plot, at), piece, index };
}

/** Returns what lies at a point of the window, among all surfaces and anchors. */
export function spotAt(
  surfaces: Iterable<Surface>,
  anchors: HTMLElement[],
  point: Point,
  search: Search,
) {
  const anchor = anchors.findLast((element) => contains(windowBox(element), point));
  const area = ({ frame }: Surface) => frame.offsetWidth * frame.offsetHeight;
  const [surface] = [...surfaces]
    .filter(({ frame }) => contains(windowBox(frame), point))
    .sort((a, b) => area(a) - area(b));
  if (surface && (!anchor || anchor.contains(surface.frame))) {
    return { surface, spot: spotOn(surface, point, search) };
  }
  const zones = anchor?.dataset.anchor?.split(" ") ?? [];
  const zone = zones.find((id) => search.prefer?.includes(id)) ?? zones[0];
  return { spot: zone ? { zone, x: 0, y: 0, anchor: true } : null };
}

function covers(sprite: Sprite, { x, y }: Point): boolean {
  if (Math.abs(x - sprite.x) > sprite.width + sprite.height) return false;
  const angle = (rotationOf(sprite) * Math.PI) / 180;
  const [dx, dy, cos, sin] = [x - sprite.x, y - sprite.y, Math.cos(angle), Math.sin(angle)];
  const upright = { x: sprite.x + dx * cos + dy * sin, y: sprite.y - dx * sin + dy * cos };
  return contains(extentOf(sprite), upright);
}

function placeInLine(sprites: Sprite[], at: Point): number {
  const rise = Math.min(...sprites.map(({ y }) => Math.abs(y - at.y)));
  const lineY = sprites.find(({ y }) => Math.abs(y - at.y) === rise)?.y ?? 0;
  return sprites.filter(({ x, y }) => y < lineY || (y === lineY && x < at.x)).length;
}

/** Beside the zones, a point belongs to the closest one that is not nested in another. */
function nearest(plots: Plot[], at: Point): Plot | undefined {
  const distance = (plot: Plot) => Math.hypot(centreOf(plot).x - at.x, centreOf(plot).y - at.y);
  const outermost = plots.filter((plot) => !plots.some(({ zone }) => zone.id === plot.zone.parent));
  return outermost.sort((a, b) => distance(a) - distance(b))[0];
}
