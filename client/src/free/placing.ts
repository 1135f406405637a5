/** What letting go of pieces on a spot means. */

import {
  bodyOf,
  faceOf,
  isArea,
  isLoose,
  middleOfZone,
  type Point,
  type Spot,
  sizeOf,
  withinZone,
  zoneOf,
} from "../board";
import type { Piece } from "../protocol/match";
import type { Zone } from "../protocol/module";
import { type Desk, naming } from "./desk";
import type { Placing } from "./predict";
import { snap } from "./snap";

/** A piece stacks when its centre is within this part of the other's size from that one's. */
const STACKING_REACH = 0.2;
/** Pieces that a module set out by hand may be this far off the centres of their cells. */
const SAME_CELL = 4;
const GAP = 4;
const AROUND = [0, 1, -1].flatMap((down) =>
  [0, 1, -1, 2, -2].map((across) => [across, down] as const),
);

export function placing(desk: Desk, pieces: Piece[], spot: Spot): Placing {
  const move = { type: "move", ...naming(pieces), zone: spot.zone } as const;
  const zone = zoneOf(desk.module, spot.zone);
  if (!zone || !isArea(zone)) return { ...move, index: spot.index };
  const under = baseFor(desk, pieces, zone, spot);
  if (under) return { type: "stack", ...naming(pieces), onto: under.id };
  const { x, y } = spot.anchor
    ? middleOfZone(desk.module, zone)
    : withinZone(desk.module, zone, spot);
  return { ...move, x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 };
}

/** The piece on which others would stack: the one aimed at, or the one in the cell aimed at. */
function baseFor(desk: Desk, pieces: Piece[], zone: Zone, spot: Spot): Piece | undefined {
  if (spot.anchor) return undefined;
  const cell = snap(zone, spot) ?? spot;
  const lead = pieces[0];
  // Pieces that lie apart keep their formation, unless they are aimed squarely at another.
  const together = pieces.every(({ x, y }) => x === lead?.x && y === lead?.y);
  const occupant = desk
    .inZone(zone.id)
    .findLast(
      (piece) => distance(piece, cell) < SAME_CELL && !pieces.some(({ id }) => id === piece.id),
    );
  if (together && occupant && stacksOn(desk, pieces, occupant, cell)) return occupant;
  return spot.piece && stacksOn(desk, pieces, spot.piece, spot) ? spot.piece : undefined;
}

const distance = ({ x = 0, y = 0 }: Piece, point: Point) => Math.hypot(x - point.x, y - point.y);

function stacksOn({ module }: Desk, pieces: Piece[], under: Piece, spot: Point): boolean {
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

/** A place near the middle of an area where a piece covers no other, if there is one. */
export function freeSpot(desk: Desk, zone: Zone, piece?: Pick<Piece, "face" | "back">) {
  const middle = middleOfZone(desk.module, zone);
  const { width, height } = sizeOf(faceOf(desk.module, piece?.face ?? piece?.back));
  const spots = AROUND.map(([across, down]) => ({
    x: Math.round(middle.x + across * (width + GAP)),
    y: Math.round(middle.y + down * (height + GAP)),
  })).filter(({ x, y }) => x > 0 && y > 0 && x < 2 * middle.x && y < 2 * middle.y);
  const isFree = (spot: typeof middle) =>
    desk
      .inZone(zone.id)
      .every(({ x = 0, y = 0 }) => Math.abs(x - spot.x) >= width || Math.abs(y - spot.y) >= height);
  return { zone: zone.id, ...(spots.find(isFree) ?? middle) };
}
