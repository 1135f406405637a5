/** Which pieces stand for which of a seat's choices. */

import { byZone } from "../../board";
import type { Choice, Piece } from "../../protocol";

export const concerns = (piece: Piece) => (choice: Choice) =>
  choice.source === piece.zone && (!choice.face || choice.face === piece.face);

/** Of pieces that are alike and lie together, the top one stands for all. */
export function movable(pieces: readonly Piece[], choices: Choice[]): Piece[] {
  const zones = byZone(pieces);
  const tops = choices.flatMap((choice) => {
    const inSource = zones.get(choice.source ?? "") ?? [];
    return inSource.findLast((piece) => concerns(piece)(choice)) ?? [];
  });
  return [...new Set(tops)];
}

/** Returns the pieces as they would lie after a choice's drag. */
export function previewed(pieces: readonly Piece[], choice: Choice): readonly Piece[] {
  const [moved] = movable(pieces, [choice]);
  const zone = choice.target;
  const onTop = { zone, z: Number.MAX_SAFE_INTEGER };
  return pieces.map((piece) =>
    piece === moved && zone ? ({ ...piece, ...onTop } as Piece) : piece,
  );
}

/** Returns the ids of the topmost pieces with these faces, in each zone. */
export function markedIn(pieces: readonly Piece[], marked: Record<string, string[]> = {}) {
  const zones = byZone(pieces);
  return Object.entries(marked).flatMap(([zone, faces]) => {
    const left = [...(zones.get(zone) ?? [])];
    return faces.flatMap((face) => {
      const index = left.findLastIndex((piece) => piece.face === face);
      return index < 0 ? [] : left.splice(index, 1).map(({ id }) => id);
    });
  });
}
