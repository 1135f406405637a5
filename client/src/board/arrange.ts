/** Where each piece is drawn. */

import type { Box, Module, Piece } from "../protocol";
import { isSpread, layMelds } from "./melds";
import {
  bodyOf,
  centreOf,
  fromZone,
  isArea,
  isHeap,
  type Placed,
  type Plot,
  type Point,
  type Size,
  sizeOf,
} from "./plan";

/** A piece as drawn. */
export interface Sprite extends Placed {
  /** How many lie here, on the top piece of a pile or stack; otherwise 0. */
  count: number;
  /** Pieces above it in its pile or stack. */
  depth: number;
  /** It is a token on a card, from whose picture it must stand out. */
  riding?: boolean;
}

/** Of a pile or stack only this many are drawn, each a little off the one above. */
export const DEPTH_DRAWN = 3;
const MARGIN = 3;

export const isDrawn = (sprite: Sprite) => sprite.depth < DEPTH_DRAWN;

export function extentOf({ x, y, width, height }: Point & Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Returns each zone's pieces, from the bottom up. */
export function byZone(pieces: readonly Piece[]): Map<string, Piece[]> {
  const sorted = pieces.toSorted((a, b) => (a.z ?? 0) - (b.z ?? 0));
  return groupBy(sorted, (piece) => piece.zone);
}

export function withHandsSorted({ faces, zones }: Module, pieces: Map<string, Piece[]>) {
  const rank = ({ face }: Piece) => faces.findIndex(({ id }) => id === face);
  for (const { id, kind } of zones) {
    if (kind === "hand") pieces.get(id)?.sort((a, b) => rank(a) - rank(b));
  }
  return pieces;
}

/** Pieces at an area's very corner have no place of their own, and are laid out for it. */
export const isLoose = (piece: Piece) => !piece.x && !piece.y;

/** Pieces of an area that share this key are a stack. */
const stackKey = (piece: Piece) => `${piece.x} ${piece.y}`;

export function arrange(module: Module, plot: Plot, pieces: readonly Piece[]): Sprite[] {
  const { zone, scale = 1 } = plot;
  const sprites = pieces.map((piece) => {
    const { width, height } = sizeOf(bodyOf(module, piece));
    const size = { width: width * scale, height: height * scale };
    return { piece, ...centreOf(plot), ...size, count: 0, depth: 0 };
  });
  if (plot.lay) {
    plot.lay(sprites);
    return sprites;
  }
  if (zone.melds) return melded(module, plot, sprites);
  if (isArea(zone)) return scatter(module, plot, sprites);
  for (const sprite of sprites) shrinkInto(sprite, plot);
  if (isHeap(zone)) heap(sprites, zone.endless ? Number.POSITIVE_INFINITY : 1);
  else if (zone.spread) stackUp(sprites, plot);
  else line(sprites, plot);
  const last = sprites.at(-1);
  if (last && plot.counted) last.count = sprites.length;
  return sprites;
}

export const rotationOf = ({ piece, turn = 0 }: Placed) => (piece.rotation ?? 0) + turn;

/** Sets the sprites end to end from one edge. Once they must overlap, they are counted. */
function stackUp(sprites: Sprite[], plot: Plot) {
  const { spread } = plot.zone;
  const [along, size] =
    spread === "up" || spread === "down" ? (["y", "height"] as const) : (["x", "width"] as const);
  const forward = (spread === "down" || spread === "right") !== !!plot.turned;
  sprites.forEach((sprite, index) => {
    const step = Math.min(sprite[size], (plot[size] - sprite[size]) / (sprites.length - 1 || 1));
    const offset = sprite[size] / 2 + index * step;
    sprite[along] = plot[along] + (forward ? offset : plot[size] - offset);
    if (index && index === sprites.length - 1 && step < sprite[size] * 0.95)
      sprite.count = index + 1;
  });
}

function melded(module: Module, plot: Plot, sprites: Sprite[]): Sprite[] {
  for (const sprite of sprites) shrinkInto(sprite, plot);
  const melds = layMelds(module, sprites, plot);
  for (const meld of melds) if (!meld.some(({ piece }) => isSpread(module, piece))) heap(meld, 2);
  return melds.flat();
}

function scatter(module: Module, plot: Plot, sprites: Sprite[]): Sprite[] {
  const placed = sprites.filter(({ piece }) => !isLoose(piece));
  for (const sprite of placed) {
    Object.assign(sprite, fromZone(plot, { x: sprite.piece.x ?? 0, y: sprite.piece.y ?? 0 }));
  }
  // Scenery is drawn whole and in its place, whatever lies on it.
  const movable = placed.filter(({ piece }) => !piece.locked);
  // Beside a total, the height of each stack only hides what its chips are worth.
  const countedFrom = plot.zone.total ? Number.POSITIVE_INFINITY : 2;
  for (const stack of groupBy(movable, ({ piece }) => stackKey(piece)).values())
    heap(stack, countedFrom);

  const isFlat = ({ piece }: Sprite) =>
    ["card", "board"].includes(bodyOf(module, piece)?.kind ?? "card");
  const loose = sprites.filter(({ piece }) => isLoose(piece));
  const cards = loose.filter(isFlat);
  const tokens = loose.filter((sprite) => !isFlat(sprite));
  tokens.sort((a, b) => (a.piece.face ?? "").localeCompare(b.piece.face ?? ""));
  for (const sprite of loose) shrinkInto(sprite, plot);
  line(cards, plot);
  // The upper part of a card stays readable under the tokens on it.
  const lowerPart = { ...plot, y: plot.y + plot.height * 0.4, height: plot.height * 0.6 };
  line(tokens, cards.length ? lowerPart : plot);
  for (const token of tokens) token.riding = cards.length > 0;
  return [...cards, ...tokens, ...placed];
}

function shrinkInto(sprite: Sprite, { width, height }: Size) {
  const scale = Math.min(1, width / sprite.width, height / sprite.height);
  sprite.width *= scale;
  sprite.height *= scale;
}

function heap(sprites: Sprite[], countedFrom: number) {
  sprites.forEach((sprite, index) => {
    sprite.depth = sprites.length - 1 - index;
    if (sprite.depth === 0 && sprites.length >= countedFrom) sprite.count = sprites.length;
    const shift = Math.min(sprite.depth, DEPTH_DRAWN - 1) * Math.min(sprite.width, sprite.height);
    sprite.x += shift * 0.03;
    sprite.y += shift * 0.03;
  });
}

/** Sets the sprites side by side, in as many lines as fit, overlapping if they must. */
function line(sprites: Sprite[], box: Box) {
  if (sprites.length === 0) return;
  const tallest = Math.max(...sprites.map(({ height }) => height));
  const length = sprites.reduce((sum, { width }) => sum + width + MARGIN, -MARGIN);
  const room = Math.max(1, Math.floor(box.height / (tallest * 0.8)));
  const perLine = Math.ceil(sprites.length / Math.min(room, Math.ceil(length / box.width)));
  const lines = Array.from({ length: Math.ceil(sprites.length / perLine) }, (_, index) =>
    sprites.slice(index * perLine, (index + 1) * perLine),
  );
  const ys = spread(Array(lines.length).fill(tallest), box.y, box.height);
  lines.forEach((members, row) => {
    const widths = members.map(({ width }) => width);
    const xs = spread(widths, box.x, box.width);
    members.forEach((sprite, column) => {
      Object.assign(sprite, { x: xs[column], y: ys[row] });
    });
  });
}

/** Returns the centres of things of these lengths, set in the middle of a span. */
function spread(lengths: number[], start: number, span: number): number[] {
  const last = lengths.at(-1) ?? 0;
  const lead = lengths.reduce((sum, length) => sum + length + MARGIN, 0) - last - MARGIN;
  const squeeze = lead ? Math.max(0, Math.min(1, (span - 2 * MARGIN - last) / lead)) : 1;
  let edge = start + (span - lead * squeeze - last) / 2;
  return lengths.map((length) => {
    const centre = edge + length / 2;
    edge += (length + MARGIN) * squeeze;
    return centre;
  });
}

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
