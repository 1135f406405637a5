/** Melds lie spread, so that the corner of every card can be read. */

import type { Box, Module, Piece } from "../protocol";
import { bodyOf, type Placed } from "./plan";

/** In card widths: how much of a covered card shows, and the cloth between melds. */
const SHOWN = 0.31;
const BETWEEN = 0.2;
const MARGIN = 3;

/** The pieces that share a spot, each meld from the bottom up and the oldest first. */
function meldsOf<Item>(items: readonly Item[], pieceOf: (item: Item) => Piece): Item[][] {
  const melds = new Map<string, Item[]>();
  for (const item of items.toSorted((a, b) => (pieceOf(a).x ?? 0) - (pieceOf(b).x ?? 0))) {
    const { x, y } = pieceOf(item);
    const meld = melds.get(`${x} ${y}`) ?? [];
    melds.set(`${x} ${y}`, meld);
    meld.push(item);
  }
  return [...melds.values()];
}

/** Chips, and cards that lie face down as won tricks do, have nothing to show and stay stacked. */
export function isSpread(module: Module, piece: Piece): boolean {
  return !!piece.face && (bodyOf(module, piece)?.kind ?? "card") === "card";
}

function strideOf(module: Module, meld: Piece[]): number {
  if (!meld.some((piece) => isSpread(module, piece))) return 0;
  return meld.some((piece) => bodyOf(module, piece)?.stacks === false) ? 1 : SHOWN;
}

/** Returns the line on which each meld lies, and where on it. `room` is in card widths too. */
function flow(lengths: number[], room: number): { line: number; x: number }[] {
  let [line, x] = [0, 0];
  return lengths.map((length) => {
    if (x && x + length > room) [line, x] = [line + 1, 0];
    const place = { line, x };
    x += length + BETWEEN;
    return place;
  });
}

const lengthOf = (module: Module, meld: Piece[]) => 1 + (meld.length - 1) * strideOf(module, meld);

/** How many lines the melds need. With `spare`, there is also room to begin another. */
export function meldLines(module: Module, pieces: Piece[], room: number, spare: boolean): number {
  const lengths = meldsOf(pieces, (piece) => piece).map((meld) => lengthOf(module, meld));
  return (flow(spare ? [...lengths, 0.7] : lengths, room).at(-1)?.line ?? 0) + 1;
}

/** Sets the melds out like words on a page, and returns them. Lines overlap if they must. */
export function layMelds<Item extends Placed>(module: Module, items: Item[], box: Box): Item[][] {
  const melds = meldsOf(items, ({ piece }) => piece);
  const [card, tall] = [largest(items, "width"), largest(items, "height")];
  const room = (box.width - 2 * MARGIN) / card;
  const pieces = melds.map((meld) => meld.map(({ piece }) => piece));
  const lengths = pieces.map((meld) => Math.max(1, Math.min(room, lengthOf(module, meld))));
  const places = flow(lengths, room);
  const spareHeight = Math.max(0, box.height - tall);
  const top = Math.min(MARGIN, spareHeight / 2);
  const drop = Math.min(tall + MARGIN, (spareHeight - 2 * top) / (places.at(-1)?.line || 1));
  melds.forEach((meld, index) => {
    const { line = 0, x = 0 } = places[index] ?? {};
    const stride = ((lengths[index] ?? 1) - 1) / (meld.length - 1 || 1);
    meld.forEach((item, place) => {
      item.x = box.x + MARGIN + card * (x + 0.5 + place * stride);
      item.y = box.y + top + tall / 2 + line * drop;
    });
  });
  return melds;
}

const largest = (items: Placed[], side: "width" | "height") =>
  items.reduce((most, item) => Math.max(most, item[side]), 1);
