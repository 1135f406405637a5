/** A guess at what a move will do. Facing, and making room, are left for the server's answer. */

import { isArea, middleOfZone, zoneOf } from "../board";
import type { Action, Module, Piece } from "../protocol";
import { snap } from "./snap";

export type Placing = Extract<Action, { type: "move" | "stack" }>;

const AFTER_ALL_MELDS = 1e6;

export function predict(module: Module, pieces: Piece[], action: Placing): Piece[] {
  const find = (id: string) => pieces.find((piece) => piece.id === id);
  const lead = find(action.piece);
  const place = action.type === "stack" ? find(action.onto) : snapped(module, action);
  const zone = place && zoneOf(module, place.zone);
  if (!lead || !zone) return pieces;
  const ids = new Set([action.piece, ...(action.pieces ?? [])]);
  const staying = pieces.filter((piece) => piece.zone === zone.id && !ids.has(piece.id));
  const heights = staying.map(({ z = 0 }) => z).sort((a, b) => a - b);
  const next = action.type === "move" ? heights[action.index ?? heights.length] : undefined;
  const floor = (next ?? (heights.at(-1) ?? 0) + 1) - 0.5;

  function moved(piece: Piece): Piece {
    const apart = action.type === "move" && piece.zone === lead?.zone && !zone?.melds;
    const along = (axis: "x" | "y") =>
      (place?.[axis] ?? 0) + (apart ? (piece[axis] ?? 0) - (lead?.[axis] ?? 0) : 0);
    // The pieces keep their order, all within the gap above `floor`.
    const z = floor + 0.25 - 0.25 / (2 + Math.max(0, piece.z ?? 0));
    return { ...piece, zone: zone?.id ?? piece.zone, x: along("x"), y: along("y"), z };
  }

  return pieces.map((piece) => (ids.has(piece.id) ? moved(piece) : piece));
}

function snapped(module: Module, move: Placing & { type: "move" }) {
  const zone = zoneOf(module, move.zone);
  if (!zone || !isArea(zone)) return move;
  if (zone.melds && move.x === undefined) return { ...move, x: AFTER_ALL_MELDS, y: 1 };
  const middle = middleOfZone(module, zone);
  const point = { x: move.x ?? middle.x, y: move.y ?? middle.y };
  return { ...move, ...(snap(zone, point) ?? point) };
}
