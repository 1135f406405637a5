/** Which pieces stand for which of a seat's choices. */

import { byZone } from "../board";
import type { Choice, Piece } from "../protocol";

/** A choice that names no source is about any piece with its face that is not yet at its target. */
export const concerns =
  (piece: Piece) =>
  ({ source, face, target }: Choice) =>
    (source ? source === piece.zone : !!face && !!target && target !== piece.zone) &&
    (!face || face === piece.face);

export const choicesOf = (choices: Choice[], piece: Piece | undefined) =>
  piece ? choices.filter(concerns(piece)) : [];

export const targetsIn = (choices: Choice[]) => choices.flatMap(({ target }) => target ?? []);

export const targetsOf = (choices: Choice[], piece: Piece | undefined) =>
  targetsIn(choicesOf(choices, piece));

/** Of pieces that are alike and lie together, the top one stands for all. */
export function movable(pieces: readonly Piece[], choices: Choice[]): Piece[] {
  const zones = choices.length > 0 ? [...byZone(pieces).values()] : [];
  const tops = choices.flatMap((choice) =>
    zones.flatMap((inZone) => inZone.findLast((piece) => concerns(piece)(choice)) ?? []),
  );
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
