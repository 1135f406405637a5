/** What letting go of pieces on a spot means. */

import {
  bodyOf,
  isArea,
  isLoose,
  type Point,
  type Spot,
  sizeOf,
  withinZone,
  zoneOf,
} from "../board";
import type { Piece, Zone } from "../protocol";
import type { Placing } from "./predict";
import { snap } from "./snap";
import { naming, type TableStore } from "./store";

/** A piece stacks when its centre is within this part of the other's size from that one's. */
const STACKING_REACH = 0.2;
/** Pieces that a module set out by hand may be this far off the centres of their cells. */
const SAME_CELL = 4;

export function placing(store: TableStore, pieces: Piece[], spot: Spot): Placing {
  const move = { type: "move", ...naming(pieces), zone: spot.zone } as const;
  const zone = zoneOf(store.module, spot.zone);
  if (!zone || !isArea(zone)) return { ...move, index: spot.index };
  if (zone.melds) {
    const meld = spot.piece && !pieces.includes(spot.piece) && spot.piece;
    return meld ? { type: "stack", ...naming(pieces), onto: meld.id } : move;
  }
  const under = baseFor(store, pieces, zone, spot);
  if (under) return { type: "stack", ...naming(pieces), onto: under.id };
  if (spot.anchor) return move;
  const { x, y } = withinZone(store.module, zone, spot);
  return { ...move, x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 };
}

/** The piece on which others would stack: the one aimed at, or the one in the cell aimed at. */
function baseFor(store: TableStore, pieces: Piece[], zone: Zone, spot: Spot): Piece | undefined {
  if (spot.anchor) return undefined;
  const cell = snap(zone, spot) ?? spot;
  const lead = pieces[0];
  // Pieces that lie apart keep their formation, unless they are aimed squarely at another.
  const together = pieces.every(({ x, y }) => x === lead?.x && y === lead?.y);
  const occupant = store
    .inZone(zone.id)
    .findLast(
      (piece) => distance(piece, cell) < SAME_CELL && !pieces.some(({ id }) => id === piece.id),
    );
  if (together && occupant && stacksOn(store, pieces, occupant, cell)) return occupant;
  return spot.piece && stacksOn(store, pieces, spot.piece, spot) ? spot.piece : undefined;
}

const distance = ({ x = 0, y = 0 }: Piece, point: Point) => Math.hypot(x - point.x, y - point.y);

function stacksOn({ module }: TableStore, pieces: Piece[], under: Piece, spot: Point): boolean {
  const base = bodyOf(module, under);
  const kind = base?.kind ?? "card";
  const alike = [under, ...pieces].every((piece) => {
    const body = bodyOf(module, piece);
    return body?.stacks !== false && (body?.kind ?? "card") === kind;
  });
  const { width, height } = sizeOf(base);
  const reach = Math.min(width, height) * STACKING_REACH * (kind === "token" ? 2 : 1);
  const near = distance(under, spot) <= reach;
  return alike && near && !under.locked && !isLoose(under) && ["card", "token"].includes(kind);
}
