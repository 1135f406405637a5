import { isLoose } from "../board";
import type { Piece } from "../protocol";

/** A change of more pieces than this is a new position, not a move. */
const MOST_TRACED = 12;

/** The places that pieces have left and reached on the cloth, for whoever was looking away. */
export function trailOf(before: Piece[], after: Piece[]): Piece[] {
  const places = new Map(before.map((piece) => [piece.id, piece]));
  const moves = after.flatMap((now) => {
    const was = places.get(now.id);
    const moved = was && (was.zone !== now.zone || was.x !== now.x || was.y !== now.y);
    return moved && !isLoose(now) ? [[was, now]] : [];
  });
  return moves.length > MOST_TRACED ? [] : moves.flat().filter((piece) => !isLoose(piece));
}
